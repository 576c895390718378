//! The tin houses and towers of the quarters, and the pegs who live in them.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use glam::{Affine3A, Quat, Vec3, vec3};

use super::furniture::onion;
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, placed};
use crate::cloverloft::scene::stage::Pose;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::engine::color::Color;
use crate::engine::easing::{overshoot, progress};
use crate::engine::random::Random;

const STOREY: f32 = 2.9;
const DEPTH: f32 = 5.5;
const FIRST_PEG: usize = 1;
const SAILS: usize = 1;
const SAIL_HUB: Vec3 = vec3(0.0, 13.5, 2.9);

const WALLS: [Color; 7] = [CREAM, BUTTER, MINT, CORNFLOWER, LILAC, SAFFRON, SAND];
const ROOFS: [Color; 4] = [COBALT, DEEP_VERDIGRIS, VERDIGRIS, INK];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    Gabled,
    Hipped,
    Windmill,
    Domed,
    Spired,
}

#[derive(Debug, Clone, Copy)]
pub struct House {
    style: Style,
    width: f32,
    storeys: u32,
    wall: Color,
    roof: Color,
    /// Chooses its awning and its people.
    family: usize,
}

/// The few designs that the whole town is built from. Each is modelled once, and then copied.
pub struct Plans(Vec<(House, Option<Prop>)>);

impl Plans {
    pub const TOWERS: Range<usize> = 0..3;
    pub const TALL: Range<usize> = 3..6;
    pub const LOW: Range<usize> = 6..12;
    pub const MIDDLING: Range<usize> = 12..18;

    pub fn new(random: &mut Random) -> Self {
        let design = |plan: usize| {
            let dwelling = [Style::Gabled, Style::Gabled, Style::Hipped][plan % 3];
            let (style, width, storeys) = match plan {
                _ if Self::TOWERS.contains(&plan) => {
                    ([Style::Windmill, Style::Domed, Style::Spired][plan], 5.6, 4)
                }
                _ if Self::TALL.contains(&plan) => (Style::Hipped, 6.4, 4),
                _ if Self::LOW.contains(&plan) => (dwelling, 5.6, 2),
                _ => (dwelling, 5.6, 3 - plan as u32 % 2),
            };
            (House::new(style, width, storeys, random), None)
        };
        Self((0..Self::MIDDLING.end).map(design).collect())
    }

    pub fn build(&mut self, plan: usize, workshop: &mut Workshop) -> (House, Prop) {
        let (house, first) = &mut self.0[plan];
        let house = *house;
        let sketch = |workshop: &mut Workshop| {
            workshop.sketch(Distance::Middle, Finish::Matte, move |mesh| house.model(mesh))
        };
        (house, workshop.another(first, &sketch))
    }
}

impl House {
    pub fn new(style: Style, width: f32, storeys: u32, random: &mut Random) -> Self {
        Self {
            style,
            width,
            storeys,
            wall: random.pick(&WALLS),
            roof: random.pick(&ROOFS),
            family: random.below(12) as usize,
        }
    }

    pub fn model(&self, mesh: &mut Mesh) {
        match self.style {
            Style::Gabled | Style::Hipped => self.dwelling(mesh),
            Style::Windmill | Style::Domed | Style::Spired => self.tower(mesh),
        }
        if mesh.distance >= Distance::Far {
            mesh.drop_back(-0.8);
        }
    }

    /// `risen` is how far its street has come up. The pegs come to the windows at the last.
    pub fn animate(&self, pose: &mut Pose, risen: f32, time: f32) {
        match self.style {
            Style::Gabled | Style::Hipped => {
                for (who, window) in self.windows().into_iter().enumerate() {
                    let beat = time * 4.0 + (self.family + 2 * who) as f32;
                    let size =
                        overshoot(progress(0.7 + 0.1 * who as f32, 0.9 + 0.1 * who as f32, risen)).max(0.001);
                    let hop = Vec3::Y * 0.35 * beat.sin().max(0.0);
                    pose.bend(
                        FIRST_PEG + who,
                        placed(window + hop, Quat::from_rotation_z(0.16 * (0.5 * beat).sin()), 0.9 * size),
                    );
                }
            }
            Style::Windmill => {
                pose.bend(SAILS, about(SAIL_HUB, Quat::from_rotation_z(0.6 * time), Vec3::ONE))
            }
            Style::Domed | Style::Spired => {}
        }
    }

    /// Where its two pegs stand, each behind a little balcony.
    fn windows(&self) -> [Vec3; 2] {
        let side = if self.family.is_multiple_of(2) { 0.25 } else { -0.25 } * self.width;
        [(side, 1), (-side, self.storeys - 1)]
            .map(|(x, storey)| vec3(x, storey as f32 * STOREY + 0.3, DEPTH / 2.0 + 0.4))
    }

    fn dwelling(&self, mesh: &mut Mesh) {
        let (width, eaves, upper) = (self.width, self.storeys as f32 * STOREY, self.storeys as f32 - 1.0);
        mesh.matte(self.wall.darker(0.12))
            .printed(Print::Shop, 2.0, 1.0)
            .walls(Vec3::ZERO, vec3(width, STOREY, DEPTH));
        mesh.matte(self.wall)
            .printed(Print::Window, 2.0, upper)
            .walls(Vec3::Y * STOREY, vec3(width, eaves - STOREY, DEPTH));
        let (half, front) = (width / 2.0, DEPTH / 2.0);
        let awning = [
            vec3(-half, 2.3, front + 1.3),
            vec3(half, 2.3, front + 1.3),
            vec3(half, 3.1, front),
            vec3(-half, 3.1, front),
        ];
        mesh.matte(dye(self.family)).printed(Print::Stripes, 4.0, 1.0).paper(&awning);
        if self.style == Style::Gabled {
            self.gable(mesh, eaves);
        } else {
            let fit = Affine3A::from_scale(vec3(width, 1.0, DEPTH) / vec3(2.0, 1.0, 2.0));
            mesh.within(fit, &mut |mesh| {
                mesh.matte(CREAM).faceted(4, &[(1.42, eaves - 0.3), (1.65, eaves + 0.1)]);
                mesh.matte(self.roof).printed(Print::Shingles, 3.0, 1.5);
                mesh.faceted(4, &[(1.65, eaves + 0.1), (1.05, eaves + 2.4), (0.0, eaves + 3.8)]);
            });
        }
        mesh.matte(SAND).walls(vec3(0.3 * width, eaves + 1.0, -0.8), vec3(0.8, 3.0, 0.8));
        for (who, window) in self.windows().into_iter().enumerate() {
            if mesh.distance < Distance::Far {
                mesh.joint(0)
                    .matte(COBALT)
                    .printed(Print::Arcade, 3.0, 1.0)
                    .walls(window - Vec3::Y * 0.1, vec3(2.0, 0.8, 1.2));
            }
            peg::model(mesh.joint(FIRST_PEG + who), self.family + who);
        }
    }

    fn gable(&self, mesh: &mut Mesh, eaves: f32) {
        let (half, front, ridge) = (self.width / 2.0, DEPTH / 2.0, eaves + 0.72 * self.width);
        mesh.around(2, &mut |mesh, _| {
            mesh.matte(self.wall).face(&[
                vec3(-half, eaves, front),
                vec3(half, eaves, front),
                vec3(0.0, ridge, front),
            ]);
            let (out, low, high, end) = (half + 0.5, eaves - 0.4, ridge + 0.35, front + 0.5);
            mesh.matte(self.roof).printed(Print::Shingles, 3.0, 3.0);
            let (near, far) = (vec3(out, low, end), vec3(out, low, -end));
            mesh.face(&[near, far, vec3(0.0, high, -end), vec3(0.0, high, end)]);
            // Of its underside, the house hides all but the eaves.
            let inward = vec3(-out, high - low, 0.0) * 0.2;
            mesh.matte(self.roof.darker(0.15)).face(&[far, near, near + inward, far + inward]);
            for side in [-1.0, 1.0] {
                let board = [(out * side, low), (0.0, high), (0.0, high - 0.9), ((out - 0.55) * side, low)];
                let board = board.map(|(x, y)| vec3(x, y, end));
                mesh.matte(self.roof).face(&if side > 0.0 {
                    board
                } else {
                    [board[3], board[2], board[1], board[0]]
                });
            }
        });
        let attic = |x: f32, y: f32| vec3(x, eaves + y, front + 0.03);
        mesh.matte(self.wall).printed(Print::Window, 1.0, 1.0);
        mesh.face(&[attic(-1.1, 0.0), attic(1.1, 0.0), attic(1.1, 2.2), attic(-1.1, 2.2)]);
    }

    fn tower(&self, mesh: &mut Mesh) {
        let (radius, top) = (self.width / 2.0, self.storeys as f32 * STOREY);
        mesh.matte(self.wall)
            .printed(Print::Window, 1.0, self.storeys as f32)
            .faceted(6, &[(radius * 1.1, 0.0), (radius * 0.9, top)]);
        mesh.matte(COBALT)
            .printed(Print::Arcade, 2.0, 1.0)
            .faceted(6, &[(radius * 1.15, top - 0.4), (radius * 1.15, top + 0.9)]);
        mesh.glossy(self.roof).printed(Print::Shingles, 6.0, 4.0);
        match self.style {
            Style::Domed => onion(
                mesh.matte(dye(self.family)).printed(Print::Gores, 5.0, 1.0),
                14,
                radius * 1.15,
                top + 0.5,
            ),
            Style::Spired => {
                mesh.turned(12, &[(radius * 1.15, top + 0.8), (radius * 0.5, top + 3.5), (0.0, top + 9.0)]);
                mesh.matte(SAFFRON).paper(&[
                    Vec3::Y * (top + 8.6),
                    vec3(2.6, top + 9.3, 0.0),
                    Vec3::Y * (top + 10.0),
                ]);
            }
            _ => {
                mesh.turned(12, &[(radius * 1.1, top + 0.8), (radius * 0.8, top + 2.8), (0.0, top + 4.2)]);
                for sail in 0..4 {
                    mesh.joint(SAILS).within(
                        placed(SAIL_HUB, Quat::from_rotation_z(FRAC_PI_2 * sail as f32), 1.0),
                        &mut |mesh| {
                            let cloth = [
                                vec3(0.0, 1.0, 0.4),
                                vec3(0.0, 7.0, 0.4),
                                vec3(-2.0, 7.0, 0.4),
                                vec3(-1.4, 1.0, 0.4),
                            ];
                            mesh.matte(SAFFRON).printed(Print::Stripes, 4.0, 1.0).paper(&cloth);
                            mesh.matte(WALNUT).rod(3, Vec3::Z * 0.4, vec3(0.0, 7.3, 0.4), 0.16);
                        },
                    );
                }
            }
        }
    }
}
