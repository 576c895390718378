//! How the Snuffer looks: a sooty silver cone with a scowl, on a brass arm with an elbow.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::bolt::StrikeFigure;
use super::grounds::PLUM;
use super::snuffer::{Act, Arm, CONE_HEIGHT, CONE_RADIUS};
use super::thimble_figure::{SILVER, ThimbleFigure, dizzy, scowl};
use super::yard::KEY;
use crate::cloverloft::scene::cast::boons;
use crate::cloverloft::scene::effects::{SPARKS, STEAM};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, between, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};

const SHOULDER: Vec3 = vec3(15.5, 14.0, -18.5);
/// Of the upper arm, and of the forearm.
const BONE: f32 = 18.0;

fn cone(mesh: &mut Mesh) {
    let side = |up: f32| (CONE_RADIUS * (1.0 - 0.92 * up / CONE_HEIGHT), up);
    mesh.matte(INK).turned(20, &[(0.0, 3.0), (CONE_RADIUS, 0.0)]);
    mesh.glossy(CORAL).glowing(0.5).turned(20, &[(CONE_RADIUS, 0.0), (CONE_RADIUS + 0.35, 0.25), side(0.7)]);
    mesh.glossy(SILVER).glowing(0.35).printed(Print::Plates, 6.0, 2.0).turned(20, &[side(0.7), side(4.6)]);
    mesh.glossy(BRASS).glowing(0.3).turned(20, &[side(4.6), (side(4.8).0 + 0.25, 4.8), side(5.1)]);
    mesh.glossy(PLUM).glowing(0.3).turned(20, &[side(5.1), side(CONE_HEIGHT)]);
    mesh.glossy(BRASS).glowing(0.3).bead(10, Vec3::Y * CONE_HEIGHT, 0.8);
    mesh.within(placed(Vec3::Y * 2.7, Quat::from_rotation_x(-0.3), 2.0), &mut |mesh| scowl(mesh, 0.95));
    for tooth in -2..=2 {
        mesh.within(Affine3A::from_rotation_y(0.22 * tooth as f32), &mut |mesh| {
            mesh.matte(INK).face(&[vec3(-0.3, 0.9, 2.74), vec3(0.3, 0.9, 2.74), vec3(0.0, 1.8, 2.46)]);
        });
    }
}

/// Two bones, each one unit up the y axis, an elbow, and the shoulder on its post.
fn arm(mesh: &mut Mesh) {
    for bone in 0..2 {
        for length in 0..6 {
            let girth = 0.55 - 0.15 * bone as f32 + 0.1 * (length % 2) as f32;
            let ends = [length, length + 1].map(|end| (girth, end as f32 / 6.0));
            mesh.joint(bone).glossy([BRASS, PLUM][length % 2]).glowing(0.3).faceted(6, &ends);
        }
    }
    mesh.joint(2).glossy(SILVER).glowing(0.3).bead(10, Vec3::ZERO, 1.2);
    mesh.joint(3).bead(10, Vec3::ZERO, 1.5);
    mesh.glossy(PLUM).glowing(0.3).turned(10, &[(1.8, KEY.y - SHOULDER.y), (1.0, -2.4), (0.8, 0.0)]);
    // It is posed far from where it is modelled, and this keeps it from being culled.
    for corner in [-BONE, BONE] {
        mesh.vertex(Vec3::splat(corner), Vec3::Y, Vec2::ZERO);
    }
}

pub struct SnufferFigure {
    cone: Prop,
    arm: Prop,
    key: Prop,
    thimble: ThimbleFigure,
    awake: f32,
    dazed: f32,
    squash: f32,
    heading: Vec2,
}

impl Figure for SnufferFigure {
    type Of = Arm;

    fn new(snuffer: &Arm, workshop: &mut Workshop) -> Self {
        Self {
            cone: workshop.sketch(Distance::Near, Finish::Enamel, cone),
            arm: workshop.make_once(Distance::Near, Finish::Enamel, &arm),
            key: workshop.make(Finish::Enamel, &boons::golden_key),
            thimble: ThimbleFigure::new(&snuffer.thimble, workshop),
            awake: 0.0,
            dazed: 0.0,
            squash: 0.0,
            heading: Vec2::Y,
        }
    }

    fn draw(&mut self, snuffer: &Arm, moment: &mut Moment) {
        let ease =
            |value: f32, goal: bool, haste| lerp(value, f32::from(goal), follow(haste, moment.seconds));
        let (act, look, time) = (snuffer.act, moment.look(), moment.stage.time);
        self.awake = ease(self.awake, !matches!(act, Act::Asleep | Act::Done), 3.0);
        self.dazed = ease(self.dazed, matches!(act, Act::Dazed | Act::Reel), 6.0);
        self.squash = ease(self.squash, snuffer.from.y < 0.1 && snuffer.ticks < 6, 25.0);
        let yard = snuffer.yard + moment.part.offset();
        let at = moment.between(snuffer.before, snuffer.cone) + snuffer.yard;
        // It watches Wick, but never turns its face from the camera.
        let way = (moment.world.feet() - at).xz().normalize_or_zero() + Vec2::Y * 1.6;
        self.heading = self.heading.lerp(way, follow(5.0, moment.seconds));

        // Its swinging dies away as the daze does.
        let left = 1.0 - snuffer.ticks as f32 / snuffer.length() as f32;
        let lean = Quat::from_rotation_z(
            self.dazed * (0.06 + 0.4 * left) * (time * 5.0).sin() + 0.3 * (1.0 - self.awake),
        );
        let breath = stretched(1.0 + 0.025 * self.awake * (time * 4.0).sin() - 0.2 * self.squash);
        let place = placed(at, facing(self.heading), 1.0)
            * Affine3A::from_scale(breath)
            * about(Vec3::Y * CONE_HEIGHT, lean, Vec3::ONE);
        let (opacity, stage) = (moment.clarity(at, CONE_RADIUS - 0.5), &mut *moment.stage);
        stage.show(self.cone, place, Look { lit: self.awake, opacity, ..look });
        self.reach(yard + SHOULDER, place.transform_point3(Vec3::Y * CONE_HEIGHT), look, stage);
        let spin =
            Quat::from_rotation_y(time * 2.0 * (1 + snuffer.phase) as f32 * f32::from(act != Act::Done));
        stage.show(self.key, placed(yard + KEY + Vec3::Y * 2.0, spin, 1.8), look);
        stage.sprites.upright(
            Print::Shaft,
            yard + KEY,
            [2.2, 9.0],
            Ink::Light(BUTTER.alpha(0.5 * self.dazed)),
        );
        stage.shadow(at.with_y(yard.y), CONE_RADIUS + 1.0, at.y - yard.y);
        warn(snuffer, stage);
        match act {
            Act::Dazed => dizzy(moment, at + Vec3::Y * 6.5, 1.0 + 2.4 * left),
            Act::Rake => moment.effects.stream(SPARKS, 50.0 * moment.seconds, at, &[SAFFRON, CREAM]),
            Act::Rest => {
                moment.effects.stream(STEAM, 14.0 * moment.seconds, at + Vec3::Y * CONE_HEIGHT, &[LILAC])
            }
            _ => {}
        }
        if snuffer.phase > 0 {
            self.thimble.draw(&snuffer.thimble, moment);
        }
        StrikeFigure.draw(&snuffer.squall, moment);
    }
}

impl SnufferFigure {
    fn reach(&self, shoulder: Vec3, wrist: Vec3, look: Look, stage: &mut Stage) {
        let (middle, span) = (shoulder.midpoint(wrist), wrist - shoulder);
        let bend = (BONE * BONE - span.length_squared() / 4.0).max(1.0).sqrt();
        let elbow = vec3(1.0, 0.8, 0.0).reject_from(span).normalize_or(Vec3::Y) * 0.45 * bend;
        if let Some(mut pose) = stage.show(self.arm, Affine3A::from_translation(middle), look) {
            pose.bend(0, between(shoulder - middle, elbow));
            pose.bend(1, between(elbow, wrist - middle));
            pose.bend(2, Affine3A::from_translation(elbow));
            pose.bend(3, Affine3A::from_translation(shoulder - middle));
        }
    }
}

/// Marks the floor where the attack will fall, or where a dash will ring it.
fn warn(snuffer: &Arm, stage: &mut Stage) {
    let (at, share) = (snuffer.yard + snuffer.target, snuffer.ticks as f32 / snuffer.length() as f32);
    let ink = Ink::Paint(CORAL.alpha(if snuffer.is_aimed() { 1.0 } else { 0.55 }));
    match snuffer.act {
        Act::WarnSnuff | Act::WarnDrop | Act::Drop => {
            let filled = if snuffer.act == Act::Drop { 1.0 } else { share };
            stage.sprites.mark(Print::Ring, at, Vec2::Y * (CONE_RADIUS + 0.7), ink);
            stage.sprites.mark(Print::Blot, at, Vec2::Y * (CONE_RADIUS + 1.2) * filled, ink.faded(0.8));
        }
        Act::WarnRake | Act::Rake => {
            let (way, length) = (snuffer.target - snuffer.from).xz().normalize_and_length();
            for step in 0..(length / 2.6) as u32 {
                let at = at.move_towards(snuffer.yard + snuffer.from, 2.6 * step as f32);
                stage.sprites.mark(Print::Chevron, at, way * CONE_RADIUS, ink);
            }
        }
        Act::Rest => {
            let beat = (stage.time * 1.4).fract();
            let ink = Ink::Paint(SAFFRON.alpha(1.0 - beat));
            stage.sprites.mark(Print::Ring, at, Vec2::Y * (CONE_RADIUS + 0.8 + 2.5 * beat), ink);
        }
        _ => {}
    }
}
