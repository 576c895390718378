//! How the Escapement looks: a moustached clock in a toothed wheel, under a rocking anchor.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::beat::{Beat, REST};
use super::brasswork::{BOB, ROD, stood_up};
use super::escapement::{Act, PINS, RADIUS, TEETH_HEIGHT, Works};
use super::grounds::{BRONZE, GILT, NAVY, SILVER, bob, circle, polished, wheel};
use super::hand;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp, progress};

const WHEEL: usize = 1;
const ANCHOR: usize = 2;
const BROWS: usize = 3;
const PUPILS: usize = 4;
const WHISKERS: [usize; 2] = [5, 6];
/// The middle of its face.
const FACE: Vec3 = vec3(0.0, 6.5, -16.5);
/// From where a ring is held up to its eye.
const RING_EYE: Vec3 = vec3(0.0, 1.4, 0.0);
const PIN_LENGTH: f32 = 15.0;

fn body(mesh: &mut Mesh) {
    mesh.matte(NAVY)
        .glowing(0.5)
        .printed(Print::Window, 3.0, 6.0)
        .block(vec3(0.0, -22.0, -4.0), vec3(10.0, 22.0, 5.0));
    stood_up(mesh, Vec3::ZERO, &mut |mesh| {
        polished(mesh, BRONZE).turned(24, &[(5.9, -0.5), (5.7, 0.7), (5.1, 0.5)]);
        polished(mesh, CREAM).printed(Print::Dial, 1.0, 1.0).face(&circle(24, 5.3, 0.4));
    });
    polished(mesh, GILT).bead(8, vec3(0.0, -0.5, 0.8), 0.75);
    for (side, whisker) in [-1.0, 1.0].into_iter().zip(WHISKERS) {
        let eye = vec3(1.9 * side, 1.3, 0.5);
        mesh.joint(0).glossy(INK).ball(12, eye, vec3(1.4, 1.4, 0.2));
        polished(mesh, SILVER.lighter(0.6)).ball(12, eye, vec3(1.2, 1.2, 0.5));
        polished(mesh.joint(PUPILS), CORAL).ball(8, eye + Vec3::Z * 0.45, vec3(0.6, 0.6, 0.2));
        mesh.glossy(INK).bead(6, eye + Vec3::Z * 0.5, 0.28);
        mesh.joint(BROWS).rod(4, eye + vec3(-1.4 * side, 0.7, 0.8), eye + vec3(1.5 * side, 1.8, 0.5), 0.38);
        mesh.joint(whisker).pointing(vec3(0.0, -0.9, 0.8), vec3(side, -0.45, 0.0), &mut |mesh| {
            mesh.turned(5, &[(0.2, 0.0), (0.22, 2.4), (0.65, 2.9), (0.0, 4.6)]);
        });
        let arm = |along: f32| Vec2::from_angle(FRAC_PI_2 - 1.25 * side * along).extend(0.0) * 10.6;
        polished(mesh.joint(ANCHOR), SILVER).wire([5, 10], 0.7, Vec3::Z, &arm);
        mesh.pointing(arm(1.0), vec3(-0.5 * side, -1.0, 0.0), &mut |mesh| {
            polished(mesh, CORAL).turned(4, &[(0.0, -1.0), (1.5, 0.2), (0.0, 3.6)]);
        });
    }
    polished(mesh, NAVY).bead(10, Vec3::Y * 10.6, 1.3);
    stood_up(mesh.joint(WHEEL), Vec3::Z * -0.5, &mut |mesh| wheel(mesh, 8.6, GILT, Some(NAVY)));
}

/// It runs up the y axis from its head.
fn pin(mesh: &mut Mesh) {
    polished(mesh, SILVER).rod(6, Vec3::ZERO, Vec3::Y * PIN_LENGTH, 0.24);
    polished(mesh, SAFFRON).bead(8, Vec3::ZERO, 0.7);
}

/// The pendulum's, from its bob up. It is behind, so that it never hides Wick.
fn rod(mesh: &mut Mesh) {
    let foot = vec3(0.0, -0.4, -BOB.z / 2.0);
    polished(mesh, BRONZE).rod(6, foot, foot.with_y(2.0 * ROD), 0.22);
    mesh.bead(8, foot, 0.6);
}

/// Where teeth stand, in the half of the dial that lies along z.
fn sockets() -> impl Iterator<Item = Vec3> {
    [(2.2, 2), (5.2, 5), (8.2, 7), (11.2, 9)].into_iter().flat_map(|(radius, count)| {
        (0..count).map(move |tooth| compass(PI * ((tooth as f32 + 0.5) / count as f32 - 0.5)) * radius)
    })
}

fn teeth(mesh: &mut Mesh) {
    for at in sockets() {
        mesh.at(at, &mut |mesh| polished(mesh, CORAL).turned(5, &[(1.2, 0.0), (0.0, TEETH_HEIGHT)]));
    }
}

pub struct EscapementFigure {
    body: Prop,
    pins: Vec<Prop>,
    hand: Prop,
    teeth: Prop,
    bob: Prop,
    rod: Prop,
    awake: f32,
    spin: f32,
    /// How far out each blade is.
    blades: [f32; 2],
    /// The last bite's bearing, and how high its teeth still stand.
    bite: (f32, f32),
    /// What it was doing in the last frame.
    act: Act,
}

impl Figure for EscapementFigure {
    type Of = Works;

    fn new(_: &Works, workshop: &mut Workshop) -> Self {
        let first_pin = workshop.make(Finish::Enamel, &pin);
        Self {
            body: workshop.sketch(Distance::Near, Finish::Enamel, body),
            pins: workshop.several(PINS.len(), first_pin),
            hand: workshop.make(Finish::Matte, &|mesh| hand::model(mesh, RADIUS, 2)),
            teeth: workshop.make(Finish::Enamel, &teeth),
            bob: workshop.make(Finish::Matte, &|mesh| bob(mesh, BOB)),
            rod: workshop.make(Finish::Enamel, &rod),
            awake: 0.0,
            spin: 0.0,
            blades: [0.0; 2],
            bite: (0.0, 0.0),
            act: Act::Asleep,
        }
    }

    fn draw(&mut self, works: &Works, moment: &mut Moment) {
        let dial = works.dial + moment.part.offset();
        self.draw_body(works, dial, moment);
        self.draw_pins(works, dial, moment);
        self.draw_hand(works, dial, moment);
        self.draw_teeth(works, dial, moment);
        let (solid, look) = (&moment.world.solids[works.bob], moment.look());
        let (at, stage) = (solid.before.at.lerp(solid.place.at, moment.blend), &mut *moment.stage);
        let tilt = Quat::from_rotation_z(works.angle);
        stage.show(self.bob, Affine3A::from_translation(at), look);
        stage.show(self.rod, placed(at, tilt, 1.0), look);
        if works.act == Act::Lower {
            stage.sprites.upright(Print::Shaft, at, [3.4, 8.0], Ink::Light(BUTTER.alpha(0.4)));
            stage.sprites.mark(Print::Ring, at.with_y(dial.y), Vec2::Y * 4.4, Ink::Paint(SAFFRON));
        }
    }
}

impl EscapementFigure {
    fn draw_body(&mut self, works: &Works, dial: Vec3, moment: &mut Moment) {
        let (beat, time) = (Beat::shown(moment), moment.stage.time);
        let is_awake = !matches!(works.act, Act::Asleep | Act::Done);
        self.awake = lerp(self.awake, f32::from(is_awake), follow(3.0, moment.seconds));
        let reeling =
            f32::from(matches!(works.act, Act::Reel | Act::Done)) * progress(90.0, 0.0, works.ticks as f32);
        self.spin += moment.seconds * (1.5 * self.awake * f32::from(beat.share > REST) + 12.0 * reeling);
        let rock =
            self.awake * (2.0 * beat.stride() - 1.0) * if beat.count.is_multiple_of(2) { 1.0 } else { -1.0 };
        let gaze =
            (moment.world.hero.chest() - dial - FACE).normalize_or(Vec3::Z).with_z(0.0) * 0.7 * self.awake;
        let place = placed(dial + FACE, Quat::from_rotation_z(0.1 * reeling * (time * 20.0).sin()), 1.0);
        let look = moment.look();
        if let Some(mut pose) =
            moment.stage.show(self.body, place, Look { lit: look.lit * lerp(0.5, 1.0, self.awake), ..look })
        {
            pose.bend(WHEEL, Affine3A::from_rotation_z(-self.spin));
            pose.bend(ANCHOR, Affine3A::from_rotation_z(0.2 * rock));
            pose.bend(BROWS, Affine3A::from_translation(Vec3::Y * (self.awake - 1.0 + 1.2 * reeling)));
            pose.bend(PUPILS, Affine3A::from_translation(gaze));
            for (whisker, side) in WHISKERS.into_iter().zip([1.0, -1.0]) {
                pose.bend(whisker, Affine3A::from_rotation_z(0.15 * rock + side * 0.6 * (1.0 - self.awake)));
            }
        }
    }

    /// A pin that has just been drawn tumbles away.
    fn draw_pins(&self, works: &Works, dial: Vec3, moment: &mut Moment) {
        let look = moment.look();
        for (index, (&prop, ring)) in self.pins.iter().zip(PINS).enumerate() {
            let is_falling = index + 1 == works.phase && matches!(works.act, Act::Reel | Act::Done);
            if index < works.phase && !is_falling {
                continue;
            }
            let flown = f32::from(is_falling) * works.ticks as f32 / 30.0;
            let head = ring + RING_EYE + works.drawn() * f32::from(index == works.phase);
            let socket = FACE + (ring - FACE).with_z(0.0).normalize() * 7.0;
            let turn = Quat::from_rotation_x(2.0 * flown)
                * Quat::from_rotation_arc(Vec3::Y, (socket - head).normalize());
            let at = dial + head + vec3(0.5 * ring.x, 12.0, 3.0) * flown;
            moment.stage.show(prop, placed(at, turn, progress(1.2, 0.6, flown).max(0.01)), look);
            if index == works.phase && matches!(works.act, Act::Lower | Act::Ride) {
                let (sprites, bounce) = (&mut moment.stage.sprites, 0.5 * (moment.stage.time * 5.0).sin());
                // A dark ground, so that its ring shows even before the face.
                sprites.facing(Print::Blot, at - vec3(0.0, 1.8, 1.5), 4.4, 0.0, Ink::Paint(INK.alpha(0.85)));
                sprites.glow(at - Vec3::Y, 2.5, BUTTER.alpha(0.6));
                sprites.facing(Print::Chevron, at - Vec3::Y * (3.0 + bounce), 1.0, 0.0, Ink::Paint(CREAM));
            }
        }
    }

    fn draw_hand(&mut self, works: &Works, dial: Vec3, moment: &mut Moment) {
        let (hand, beat, look) = (works.hand(), Beat::shown(moment), moment.look());
        let are_out = [matches!(works.act, Act::Sweep | Act::Scissor), hand.twin];
        for (blade, is_out) in self.blades.iter_mut().zip(are_out) {
            *blade = lerp(*blade, f32::from(is_out), follow(12.0, moment.seconds));
        }
        if let Some(mut pose) = moment.stage.show(self.hand, placed(dial, facing(hand.way(beat)), 1.0), look)
        {
            for (joint, out) in self.blades.into_iter().enumerate() {
                pose.bend(joint, Affine3A::from_scale(Vec3::splat(out.max(0.01))));
            }
        }
        if are_out[0] {
            hand.warn(beat, moment.stage);
        }
    }

    fn draw_teeth(&mut self, works: &Works, dial: Vec3, moment: &mut Moment) {
        let (share, look) = (Beat::shown(moment).share, moment.look());
        self.bite.1 = (self.bite.1 - 2.5 * moment.seconds).max(0.0);
        if let (Act::Bite(toward), true) = (self.act, self.act != works.act) {
            self.bite = (toward, 1.4);
        }
        self.act = works.act;
        if self.bite.1 > 0.0 {
            let height = Affine3A::from_scale(Vec3::ONE.with_y(self.bite.1.min(1.0)));
            moment.stage.show(self.teeth, placed(dial, facing(bearing(self.bite.0)), 1.0) * height, look);
        }
        if let Act::Bite(toward) = works.act {
            let (turn, sprites) = (facing(bearing(toward)), &mut moment.stage.sprites);
            for at in sockets().map(|at| dial + turn * at + Vec3::Y * 0.05) {
                sprites.mark(Print::Ring, at, Vec2::Y * 1.6, Ink::Paint(CORAL));
                sprites.mark(Print::Blot, at, Vec2::Y * (0.6 + 1.4 * share), Ink::Paint(CORAL));
            }
        }
    }
}
