//! A brass handbell under a paper rotor. It rings, with rings that can be seen, before it dives.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, above, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::engine::easing::{follow, lerp, overshoot};

const CUP: usize = 0;
const ROTOR: usize = 1;
const CLAPPER: usize = 2;
const HUB: Vec3 = vec3(0.0, 1.4, 0.0);
const RINGS_PER_SECOND: f32 = 2.5;

fn model(mesh: &mut Mesh) {
    let cup = [(0.74, -0.48), (0.58, -0.25), (0.5, 0.1), (0.44, 0.4), (0.26, 0.6), (0.0, 0.66)];
    mesh.glossy(BRASS).glowing(0.1).turned(14, &cup);
    mesh.glossy(CORAL).glowing(0.5).turned(14, &[(0.74, -0.68), (0.86, -0.62), (0.74, -0.46)]);
    mesh.matte(WALNUT.darker(0.4)).turned(14, &[(0.0, 0.0), (0.74, -0.68)]);
    mesh.glossy(WALNUT).turned(6, &[(0.16, 0.6), (0.09, 0.8), (0.17, 1.15), (0.05, 1.4)]);
    for side in [-1.0, 1.0] {
        let (inner, outer) = (vec3(0.06 * side, 0.02, 0.54), vec3(0.37 * side, 0.2, 0.37));
        mesh.matte(INK).paper(&[inner, vec3(0.3 * side, -0.12, 0.49), outer]);
    }
    mesh.joint(CLAPPER).glossy(CORAL).glowing(0.5).bead(6, Vec3::Y * -0.76, 0.22);
    mesh.joint(ROTOR).around(4, &mut |mesh, blade| {
        let corners =
            [HUB, HUB + vec3(0.3, -0.08, 0.85), HUB + vec3(0.0, 0.04, 1.3), HUB + vec3(-0.26, 0.14, 0.8)];
        mesh.matte([CREAM, CORAL][blade % 2]).glowing(0.3).paper(&corners);
    });
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Doing {
    #[default]
    Hovering,
    Ringing,
    Diving,
    Resting,
}

impl Doing {
    /// How far above the floor it flies.
    pub fn height(self) -> f32 {
        match self {
            Self::Hovering => 3.5,
            Self::Ringing => 3.9,
            Self::Diving => 1.4,
            Self::Resting => 7.0,
        }
    }
}

pub struct Bell {
    prop: Prop,
    floor: Vec3,
    doing: Doing,
    heading: Vec2,
    height: f32,
    ringing: f32,
    diving: f32,
    resting: f32,
    age: f32,
}

impl Bell {
    pub fn make(workshop: &mut Workshop, count: usize) -> Vec<Self> {
        let bell = |prop| Self {
            prop,
            floor: Vec3::ZERO,
            doing: Doing::Hovering,
            heading: Vec2::Y,
            height: Doing::Resting.height(),
            ringing: 0.0,
            diving: 0.0,
            resting: 0.0,
            age: 0.0,
        };
        let first = workshop.sketch(Distance::Near, Finish::Enamel, model);
        workshop.several(count, first).into_iter().map(bell).collect()
    }

    pub fn reset(&mut self) {
        self.age = 0.0;
    }

    pub fn at(&self) -> Vec3 {
        self.floor + Vec3::Y * self.height
    }

    pub fn advance(&mut self, seconds: f32, floor: Vec3, aim: Vec2, doing: Doing) {
        (self.floor, self.doing, self.age) = (floor, doing, self.age + seconds);
        let ease =
            |value: &mut f32, goal: f32, haste: f32| *value = lerp(*value, goal, follow(haste, seconds));
        ease(&mut self.height, doing.height(), if doing == Doing::Diving { 12.0 } else { 2.5 });
        ease(&mut self.ringing, f32::from(doing == Doing::Ringing), 14.0);
        ease(&mut self.diving, f32::from(doing == Doing::Diving), 14.0);
        ease(&mut self.resting, f32::from(doing == Doing::Resting), 3.0);
        self.heading = self.heading.lerp(aim, follow(10.0, seconds)).normalize_or(Vec2::Y);
    }

    pub fn draw(&self, stage: &mut Stage, index: usize) {
        let time = stage.time + index as f32 * 1.3;
        let at = self.at() + Vec3::Y * 0.15 * (time * 3.0).sin();
        let size = overshoot((2.0 * self.age).min(1.0)).max(0.01)
            * (1.05 + 0.15 * self.ringing - 0.2 * self.resting);
        let swing =
            |lag: f32| 0.5 * self.ringing * (time * 24.0 - lag).sin() + 0.08 * (time * 2.2 - lag).sin();
        let tilt = Quat::from_rotation_x(0.12 + 0.85 * self.diving - 0.3 * self.ringing);
        let look = Look { lit: 1.0 - self.resting, cold: 0.3 * self.resting, ..Look::LIT };
        if let Some(mut pose) = stage.show(self.prop, placed(at, facing(self.heading) * tilt, size), look) {
            let swung = |angle: f32| about(HUB * 0.7, Quat::from_rotation_z(angle), Vec3::ONE);
            pose.bend(CUP, swung(swing(0.0)));
            pose.bend(CLAPPER, swung(swing(0.9)));
            pose.bend(ROTOR, Affine3A::from_rotation_y(time * 15.0));
        }
        stage.shadow(self.floor, 1.05, self.height);
        for ring in 0..if self.ringing > 0.05 { 2 } else { 0 } {
            let age = (time * RINGS_PER_SECOND / 2.0 + ring as f32 / 2.0).fract();
            let ink = Ink::Paint(CORAL.alpha(self.ringing * (1.0 - age * age)));
            stage.sprites.facing(Print::Ring, at, 1.1 + 1.5 * age, 0.0, ink);
        }
    }

    /// Marks the floor along its dive, which has `length` still to go. `due` runs from 0 to 1 as it nears.
    pub fn mark_dive(&self, stage: &mut Stage, aim: Vec2, length: f32, due: f32) {
        const SPACING: f32 = 1.6;
        let count = (length / SPACING) as u32;
        for step in 1..=count {
            let (at, is_due) = (
                self.floor + above(aim, 0.0) * SPACING * step as f32,
                step as f32 <= due * count as f32 + 1.0,
            );
            stage.sprites.mark(
                Print::Chevron,
                at,
                aim * 1.1,
                Ink::Paint(CORAL.alpha(if is_due { 1.0 } else { 0.7 })),
            );
        }
    }
}
