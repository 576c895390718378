//! A sheet, pegged out flat, which throws whoever lands on it.

use glam::{Affine3A, Quat, Vec3, vec2, vec3};

use super::SIGHT;
use super::dyes::LINEN;
use super::sounds::{FLAP, UNPEG};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::items::{Ground, Motion};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::color::{Color, hex};
use crate::engine::easing::{follow, lerp};
use crate::item;

const USUAL_BOUNCE: f32 = 7.5;
/// Longer than any bounce, so that a loose sheet is good for only one.
const LOOSE_TICKS: u32 = 150;
const MAGENTA: Color = hex(0xd95fb8);
const CLOTH: usize = 1;

item! {
    /// One that throws higher than usual is a quilt. A `loose` one blows away for a while after each bounce.
    Sheet {
        at: Vec3 = Vec3::ZERO,
        width: f32 = 7.0,
        bounce: f32 = USUAL_BOUNCE,
        loose: bool = false,
        moves: Motion = Motion::USUAL,
        name: &'static str = "",
    }
}

impl Sheet {
    /// Returns its index among the solids.
    pub fn peg_out(&self, course: &mut Course) -> usize {
        let Self { at, width, bounce, moves, name, .. } = *self;
        let size = vec3(width, 0.4, width);
        let solid = Ground { at, size, bounce, moves, name, through: true, ..Ground::USUAL }.lend(course);
        course.add(Cloth { sheet: *self, solid, since_bounce: 2 * LOOSE_TICKS });
        solid
    }
}

impl Item for Sheet {
    fn place(&self, course: &mut Course) {
        self.peg_out(course);
    }
}

pub struct Cloth {
    sheet: Sheet,
    solid: usize,
    since_bounce: u32,
}

impl Device for Cloth {
    fn tick(&mut self, world: &mut World) {
        let (solid, feet) = (world.solids[self.solid], world.feet());
        self.since_bounce = self.since_bounce.saturating_add(1);
        let is_on = solid.present && solid.is_within(feet, 1.0) && (feet.y - solid.place.at.y).abs() < 0.1;
        if is_on && world.events.contains(&Event::Bounced) {
            self.since_bounce = 0;
            world.noise(if self.sheet.loose { UNPEG } else { FLAP }, Fuss::None, feet);
        }
        if self.sheet.loose {
            world.solids[self.solid].present = self.since_bounce >= LOOSE_TICKS;
        }
    }
}

fn model(mesh: &mut Mesh, sheet: Sheet) {
    let (half, (color, print)) = (
        sheet.width / 2.0,
        match sheet {
            Sheet { loose: true, .. } => (MAGENTA, Print::Tiles),
            Sheet { bounce, .. } if bounce > USUAL_BOUNCE => (SAFFRON, Print::Harlequin),
            _ => (VERDIGRIS.lighter(0.15), Print::Stripes),
        },
    );
    mesh.around(4, &mut |mesh, _| {
        let corner = vec3(half + 0.15, 0.0, half + 0.15);
        mesh.matte(CREAM).rod(3, corner, corner.with_x(-corner.x), 0.08);
        mesh.at(corner, &mut |mesh| {
            mesh.matte(MAPLE).turned(6, &[(0.1, -2.6), (0.34, -1.0), (0.3, 0.3), (0.18, 0.45)]);
            mesh.bead(6, Vec3::Y * 0.75, 0.4);
        });
    });
    mesh.joint(CLOTH).matte(color).glowing(0.45).printed(print, 4.0, 4.0).sheet([4, 4], &|across, up| {
        let at = vec2(across, up) * 2.0 - 1.0;
        let sag = (1.0 - at.x * at.x) * (1.0 - at.y * at.y);
        (
            vec3(at.x * half, -0.2 * sag, -at.y * half),
            vec3(-0.3 * at.x, 1.0, 0.3 * at.y).normalize(),
            vec2(across, up),
        )
    });
    // Its underside, for when it is overhead.
    let under = [(-half, -half), (half, -half), (half, half), (-half, half)];
    mesh.joint(CLOTH + 1).face(&under.map(|(x, z)| vec3(x, -0.3, z)));
    mesh.around(4, &mut |mesh, _| {
        for scallop in 0..4 {
            let hem = [(0.0, 0.0), (0.05, -0.7), (0.5, -1.1), (0.95, -0.7), (1.0, 0.0)];
            let place =
                |(x, y): (f32, f32)| vec3(half * ((scallop as f32 + x) / 2.0 - 1.0), y, half - 0.2 * y);
            mesh.matte(LINEN).glowing(0.5).paper(&hem.map(place));
        }
    });
}

pub struct SheetFigure {
    prop: Prop,
    spread: f32,
}

impl Figure for SheetFigure {
    type Of = Cloth;

    fn new(&Cloth { sheet, .. }: &Cloth, workshop: &mut Workshop) -> Self {
        Self {
            prop: workshop.sketch(Distance::Near, Finish::Matte, move |mesh| model(mesh, sheet)),
            spread: 1.0,
        }
    }

    fn draw(&mut self, cloth: &Cloth, moment: &mut Moment) {
        let (solid, loose) = (moment.world.solids[cloth.solid], cloth.sheet.loose);
        self.spread = lerp(self.spread, f32::from(solid.present), follow(12.0, moment.seconds));
        let (at, time) = (solid.before.at.lerp(solid.place.at, moment.blend), moment.stage.time);
        let is_seen = at.distance(moment.stage.viewpoint.eye) < SIGHT && (loose || self.spread > 0.05);
        let look = Look { opacity: f32::from(is_seen), ..moment.look() };
        let place = placed(at, Quat::IDENTITY, if loose { 1.0 } else { self.spread });
        if let Some(mut pose) = moment.stage.show(self.prop, place, look) {
            let age = cloth.since_bounce.min(LOOSE_TICKS) as f32;
            let dip = 9.0 * (-0.08 * age).exp() * (0.4 * age).cos() + 0.8 * (time * 2.5 + at.z).sin();
            // A loose sheet tumbles away downwind, and a new one is spread in its place.
            let whole = match loose && !solid.present {
                true => placed(
                    vec3(0.25, -0.06, 0.0) * age,
                    Quat::from_rotation_z(0.04 * age),
                    (1.0 - age / 60.0).max(0.001),
                ),
                false => placed(Vec3::ZERO, Quat::IDENTITY, self.spread.max(0.001)),
            };
            pose.bend(CLOTH, whole * Affine3A::from_scale(vec3(1.0, 1.0 + dip, 1.0)));
            pose.bend(CLOTH + 1, whole);
        }
    }
}
