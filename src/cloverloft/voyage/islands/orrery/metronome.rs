//! A metronome, which strikes the floor on one side and then the other. A dash jars it still for a while.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};

use super::SIGHT;
use super::beat::{BEAT_TICKS, Beat};
use super::brasswork::stood_up;
use super::grounds::{GILT, SILVER, polished};
use super::sounds::{JAR, TICK, TOCK};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, above, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::cloverloft::voyage::rules::tuning::{RUN, STAGGER_TICKS};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp, progress, smooth};
use crate::item;

/// A blow covers this far out from its middle, and this far to either side.
const REACH: f32 = 7.4;
const HALF_WIDTH: f32 = 2.2;
/// The share of a beat for which the arm lies where it fell.
const LYING: f32 = 0.32;
const JARRED_BEATS: u32 = 4;
const ARM: usize = 1;
const EYES: usize = 2;
const PIVOT: Vec3 = vec3(0.0, 0.7, 0.0);
const EARSHOT: f32 = 13.0;

item! {
    /// It strikes along the bearing `toward` on even beats, and the other way on odd ones. It bars a way 13 wide.
    Metronome { at: Vec3 = Vec3::ZERO, toward: f32 = 90.0 }
}

impl Item for Metronome {
    fn place(&self, course: &mut Course) {
        let (at, size) = (self.at + Vec3::Y * 5.0, vec3(2.4, 5.0, 2.4));
        Ground { at, size, round: true, ..Ground::USUAL }.lend(course);
        course.add(Striker { post: *self, wakes_on: 0 });
    }
}

pub struct Striker {
    post: Metronome,
    /// The first beat on which it strikes again.
    wakes_on: u32,
}

/// Which way the blow of this beat falls.
fn side(count: u32) -> f32 {
    if count.is_multiple_of(2) { 1.0 } else { -1.0 }
}

impl Device for Striker {
    fn tick(&mut self, world: &mut World) {
        let (at, Beat { count, share }) = (self.post.at, Beat::at(world.tick));
        let offset = world.feet() - at;
        let is_head_on = world.hero.facing.dot(-offset.xz().normalize_or_zero()) > 0.7;
        if world.hero.is_dashing() && is_head_on && world.meets(at, 1.7, 4.0).is_some() {
            self.wakes_on = count + 1 + JARRED_BEATS;
            (world.hero.dash_ticks, world.hero.stagger_ticks) = (0, STAGGER_TICKS);
            world.hero.body.set_pace(-world.hero.facing * 0.5 * RUN);
            world.noise(JAR, Fuss::Sparks, at);
        }
        if count < self.wakes_on || share > LYING {
            return;
        }
        let (way, is_falling) =
            (bearing(self.post.toward) * side(count), world.tick.is_multiple_of(BEAT_TICKS));
        if is_falling && offset.length() < EARSHOT {
            world.noise([TICK, TOCK][count as usize % 2], Fuss::Dust, at + above(way, 0.0) * 5.0);
        }
        // An arm that is lying can be jumped, but not one that is coming down.
        let height = if is_falling { 5.0 } else { 1.4 };
        let (out, aside) = (offset.xz().dot(way), offset.xz().perp_dot(way));
        if (0.5..REACH).contains(&out) && aside.abs() < HALF_WIDTH && (-1.0..height).contains(&offset.y) {
            world.hurt(at + above(way, 0.0) * out, 1);
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("metronome", self.post.at))
    }
}

/// It strikes along x.
fn model(mesh: &mut Mesh) {
    polished(mesh, GILT).faceted(4, &[(2.3, 0.0), (2.3, 0.4), (2.0, 0.5)]);
    mesh.glossy(MAPLE.mix(WALNUT, 0.45))
        .glowing(0.6)
        .printed(Print::Plates, 1.0, 1.0)
        .faceted(4, &[(2.0, 0.5), (0.9, 4.6)]);
    polished(mesh, GILT).faceted(4, &[(1.15, 4.5), (1.1, 4.8), (0.0, 5.3)]);
    mesh.around(2, &mut |mesh, _| {
        let scale = [(-0.7, 0.9, 1.38), (0.7, 0.9, 1.38), (0.45, 2.6, 1.06), (-0.45, 2.6, 1.06)];
        polished(mesh.joint(0), CREAM).printed(Print::Thread, 1.0, 1.5).face(&scale.map(Vec3::from));
        for side in [-1.0, 1.0] {
            let eye = vec3(0.48 * side, 3.4, 0.9);
            polished(mesh.joint(0), CREAM).ball(8, eye, vec3(0.46, 0.5, 0.26));
            mesh.glossy(INK).rod(
                3,
                eye + vec3(-0.4 * side, 0.3, 0.3),
                eye + vec3(0.5 * side, 0.7, 0.0),
                0.12,
            );
            mesh.joint(EYES).bead(6, eye + Vec3::Z * 0.18, 0.21);
        }
    });
    polished(mesh.joint(ARM), SILVER).rod(5, PIVOT, Vec3::Y * 7.6, 0.16);
    stood_up(mesh, Vec3::Y * 6.3, &mut |mesh| {
        polished(mesh, CORAL).turned(8, &[(0.0, -1.9), (0.85, -1.7), (0.7, 0.0), (0.85, 1.7), (0.0, 1.9)]);
    });
}

pub struct MetronomeFigure {
    prop: Prop,
    vigour: f32,
}

impl Figure for MetronomeFigure {
    type Of = Striker;

    fn new(_: &Striker, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.sketch(Distance::Near, Finish::Enamel, model), vigour: 1.0 }
    }

    fn draw(&mut self, striker: &Striker, moment: &mut Moment) {
        let (Beat { count, share }, look) = (Beat::shown(moment), moment.look());
        let (at, way) = (striker.post.at + moment.part.offset(), bearing(striker.post.toward));
        let will_strike = count + 1 >= striker.wakes_on;
        self.vigour = lerp(self.vigour, f32::from(will_strike), follow(14.0, moment.seconds));
        // It rises slowly, leans over its next blow, and falls at once.
        let lying = f32::from(count >= striker.wakes_on) * smooth(0.65, LYING, share);
        let lean = side(count) * (lying - 0.25 * smooth(0.5, 0.9, share) - 0.75 * progress(0.9, 1.0, share));
        let stage = &mut *moment.stage;
        let lean = lerp(0.1 * (stage.time * 16.0).sin(), lean, self.vigour);
        // Once Wick has passed it, it stands before the camera, and fades.
        let eye = stage.viewpoint.eye;
        let look = Look {
            opacity: 1.0 - 0.65 * progress(4.0, 6.0, moment.world.feet().distance(eye) - at.distance(eye)),
            ..look
        };
        let squash = Affine3A::from_scale(stretched(1.0 - 0.1 * self.vigour * progress(0.2, 0.0, share)));
        if let Some(mut pose) = stage.show(self.prop, placed(at, facing(way.perp()), 1.0) * squash, look) {
            pose.bend(ARM, about(PIVOT, Quat::from_rotation_z(-1.55 * lean), Vec3::ONE));
            pose.bend(EYES, Affine3A::from_translation(Vec3::X * -0.18 * side(count) * self.vigour));
        }
        if moment.part.lift < 1.0 || at.distance(stage.viewpoint.eye) > SIGHT {
            return;
        }
        // The next blow's mark runs out from its foot, and is whole as the arm falls.
        let fallen = f32::from(count >= striker.wakes_on && share < LYING);
        let coming = f32::from(will_strike) * progress(0.2, 0.9, share);
        for (way, length) in [(way * side(count), fallen), (way * -side(count), coming)] {
            let (along, across) = (above(way, 0.0) * length, above(way.perp(), 0.0));
            let middle = at + along * REACH / 2.0 + Vec3::Y * 0.2;
            stage.sprites.quad(
                Print::Scrap,
                middle,
                [along * 3.7, across * 4.2],
                Ink::Paint(CORAL.alpha(0.9)),
            );
        }
    }
}
