//! A hatch, whose two leaves shiver, drop open on the beat, and shut again before the next.

use glam::{Quat, Vec2, Vec3, vec3};

use super::SIGHT;
use super::beat::{BEAT_TICKS, Beat};
use super::grounds::{BRONZE, GILT, INLAY, LAPIS, SILVER, circle, polished};
use super::sounds::CLAP;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{progress, smooth};
use crate::item;

const SIDE: f32 = 6.5;
/// The share of a beat for which it gives no footing.
const OPEN: f32 = 0.6;

item! {
    /// 6.5 square, with its hinges along the bearing `toward`. It opens on beat `on` of `every` so many,
    /// and bears a sun if that is the first, or else a moon.
    Hatch { at: Vec3 = Vec3::ZERO, toward: f32 = 0.0, on: f32 = 0.0, every: f32 = 2.0 }
}

impl Hatch {
    fn opens_on(&self, count: u32) -> bool {
        count % (self.every as u32).max(1) == self.on as u32
    }
}

impl Item for Hatch {
    fn place(&self, course: &mut Course) {
        let leaves = Ground { at: self.at, size: vec3(SIDE, 0.4, SIDE), through: true, ..Ground::USUAL };
        let solid = Ground { turn: self.toward, ..leaves }.lend(course);
        course.add(Trap { hatch: *self, solid });
    }
}

pub struct Trap {
    hatch: Hatch,
    solid: usize,
}

impl Device for Trap {
    fn tick(&mut self, world: &mut World) {
        let (at, Beat { count, share }) = (self.hatch.at, Beat::at(world.tick));
        let is_open = self.hatch.opens_on(count) && share < OPEN;
        world.solids[self.solid].present = !is_open;
        if is_open && world.tick.is_multiple_of(BEAT_TICKS) && at.distance(world.feet()) < 1.5 * SIDE {
            world.noise(CLAP, Fuss::None, at);
        }
    }
}

/// Each leaf is a joint, and bears half of the emblem.
fn model(mesh: &mut Mesh, is_sun: bool) {
    let (half, [field, emblem]) = (SIDE / 2.0, if is_sun { [SAFFRON, CREAM] } else { [SILVER, LAPIS] });
    mesh.around(2, &mut |mesh, leaf| {
        polished(mesh.joint(0), BRONZE).block(vec3(half, -0.4, 0.0), vec3(0.4, 0.5, SIDE));
        polished(mesh.joint(1 + leaf), field).printed(Print::Plates, 1.0, 1.0);
        mesh.block(vec3(half / 2.0, -0.3, 0.0), vec3(half - 0.06, 0.3, SIDE - 0.16));
        polished(mesh, emblem).face(&circle(16, if is_sun { 1.2 } else { 2.0 }, INLAY)[..=8]);
        if is_sun {
            for ray in 0..5 {
                let point =
                    |turn: f32, out: f32| compass(0.628 * (ray as f32 + turn)) * out + Vec3::Y * INLAY;
                mesh.face(&[point(0.15, 1.4), point(0.5, 2.5), point(0.85, 1.4)]);
            }
        } else {
            let shadow = Vec3::Z * if leaf == 0 { 0.8 } else { -0.8 };
            mesh.at(shadow, &mut |mesh| polished(mesh, field).face(&circle(16, 1.6, 2.0 * INLAY)[..=8]));
        }
        polished(mesh.joint(0), GILT).bead(6, vec3(half, 0.1, half - 0.3), 0.32);
    });
}

pub struct HatchFigure(Prop);

impl Figure for HatchFigure {
    type Of = Trap;

    fn new(trap: &Trap, workshop: &mut Workshop) -> Self {
        let is_sun = trap.hatch.on == 0.0;
        Self(workshop.sketch(Distance::Near, Finish::Matte, move |mesh| model(mesh, is_sun)))
    }

    fn draw(&mut self, Trap { hatch, .. }: &Trap, moment: &mut Moment) {
        let (Beat { count, share }, look) = (Beat::shown(moment), moment.look());
        let (at, stage) = (hatch.at + moment.part.offset(), &mut *moment.stage);
        let distance = at.distance(stage.viewpoint.eye);
        let open = f32::from(hatch.opens_on(count))
            * progress(0.0, 0.1, share)
            * smooth(OPEN + 0.04, OPEN - 0.15, share);
        let warning = f32::from(hatch.opens_on(count + 1)) * progress(0.3, 0.6, share);
        let angle = 1.45 * open + 0.03 * warning * (1.0 + (stage.time * 40.0).sin());
        if distance < 2.0 * SIGHT
            && let Some(mut pose) = stage.show(self.0, placed(at, facing(bearing(hatch.toward)), 1.0), look)
        {
            for (leaf, side) in [(1, 1.0), (2, -1.0)] {
                pose.bend(
                    leaf,
                    about(Vec3::X * side * SIDE / 2.0, Quat::from_rotation_z(side * angle), Vec3::ONE),
                );
            }
            for radius in [2.7, 3.0] {
                stage.sprites.mark(
                    Print::Ring,
                    at,
                    Vec2::Y * radius,
                    Ink::Paint(CORAL.alpha(warning * look.lit)),
                );
            }
        }
    }
}
