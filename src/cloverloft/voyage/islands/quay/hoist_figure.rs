//! How the Hoist looks: a glowering tin cab, a telescopic jib, and its key.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::grounds::{WHITEWASH, case};
use super::hoist::{Act, CARGO, CARGO_RADIUS, Crane, DECK, KEY, WAVE_SPEED, YARD};
use crate::cloverloft::scene::cast::boons;
use crate::cloverloft::scene::effects::STEAM;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, between, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};

const LIDS: usize = 1;
const WHEELS: [usize; 2] = [2, 3];
const CAB: Vec3 = vec3(0.0, 0.0, -3.4);
const EYE_HEIGHT: f32 = 5.4;
const WHEEL_HEIGHT: f32 = 3.0;
const MAST_TOP: f32 = 10.5;

fn cab(mesh: &mut Mesh) {
    mesh.glossy(INK).turned(16, &[(3.4, 0.0), (3.2, 0.7), (2.6, 0.9)]);
    mesh.glossy(SAFFRON)
        .printed(Print::Plates, 6.0, 2.0)
        .turned(16, &[(2.6, 0.9), (3.2, 2.0), (3.3, 6.0), (3.0, 7.0)]);
    mesh.glossy(COBALT).turned(16, &[(3.7, 6.8), (3.6, 7.2), (2.2, 8.4), (0.7, 8.8), (0.6, MAST_TOP)]);
    mesh.glossy(BRASS).bead(10, Vec3::Y * MAST_TOP, 1.0);
    mesh.glossy(INK).rod(8, vec3(-2.0, 7.5, -0.6), vec3(-2.4, 10.2, -0.6), 0.5);
    mesh.matte(INK).block(vec3(0.0, 2.4, 2.9), vec3(3.2, 1.2, 0.9));
    for tooth in -2..=2 {
        mesh.glossy(WHITEWASH).glowing(0.3).block(vec3(0.6 * tooth as f32, 2.55, 3.3), vec3(0.42, 0.9, 0.25));
    }
    for (side, wheel) in [-1.0, 1.0].into_iter().zip(WHEELS) {
        let eye = vec3(1.35 * side, EYE_HEIGHT, 3.0);
        mesh.joint(0).glossy(BRASS).hoop([4, 14], eye + Vec3::Z * 0.2, 1.0, 0.18);
        mesh.glossy(CREAM).glowing(0.7).ball(12, eye, vec3(0.95, 0.95, 0.5));
        mesh.glossy(CORAL).glowing(0.6).ball(8, eye + vec3(0.0, -0.15, 0.4), vec3(0.45, 0.45, 0.2));
        mesh.glossy(INK).bead(6, eye + vec3(0.0, -0.15, 0.5), 0.2);
        mesh.joint(LIDS).rod(4, eye + vec3(-side, 0.5, 0.7), eye + vec3(1.1 * side, 1.2, 0.3), 0.3);
        mesh.joint(wheel).pointing(vec3(3.3 * side, WHEEL_HEIGHT, 0.0), Vec3::X * side, &mut |mesh| {
            mesh.glossy(WALNUT).printed(Print::Thread, 1.0, 1.0).turned(12, &[(1.5, 0.0), (1.5, 1.3)]);
            mesh.glossy(BRASS).turned(12, &[(1.5, 1.3), (2.1, 1.3), (2.1, 1.7), (0.0, 1.9)]);
            mesh.around(8, &mut |mesh, _| mesh.block(vec3(0.0, 1.3, 2.3), vec3(0.7, 0.4, 0.6)));
        });
    }
}

/// The jib and the rope, each one unit up the y axis, and the pulley between them.
fn tackle(mesh: &mut Mesh) {
    for length in 0..8 {
        let [from, to] = [length, length + 1].map(|end| (0.6 - 0.035 * length as f32, end as f32 / 8.0));
        mesh.glossy([SAFFRON, INK][length % 2]).faceted(4, &[from, to]);
    }
    mesh.joint(1).matte(WALNUT).rod(5, Vec3::ZERO, Vec3::Y, 0.11);
    mesh.joint(2).glossy(BRASS).bead(8, Vec3::ZERO, 0.7);
}

fn cargo(mesh: &mut Mesh) {
    case(mesh, vec3(CARGO, CARGO - 0.4, CARGO), CORAL);
    mesh.around(4, &mut |mesh, _| {
        mesh.matte(WALNUT).rod(3, vec3(1.6, CARGO - 0.4, 1.6), Vec3::Y * (CARGO + 1.4), 0.08)
    });
}

pub struct HoistFigure {
    cab: Prop,
    tackle: Prop,
    cargo: Prop,
    key: Prop,
    pulley: Option<Vec3>,
    awake: f32,
    open: f32,
    laden: f32,
    spin: f32,
}

impl Figure for HoistFigure {
    type Of = Crane;

    fn new(_: &Crane, workshop: &mut Workshop) -> Self {
        Self {
            cab: workshop.make(Finish::Enamel, &cab),
            tackle: workshop.make_once(Default::default(), Finish::Matte, &tackle),
            cargo: workshop.make(Finish::Matte, &cargo),
            key: workshop.make(Finish::Enamel, &boons::golden_key),
            pulley: None,
            awake: 0.0,
            open: 0.0,
            laden: 1.0,
            spin: 0.0,
        }
    }

    fn draw(&mut self, crane: &Crane, moment: &mut Moment) {
        let ease =
            |value: f32, goal: bool, haste| lerp(value, f32::from(goal), follow(haste, moment.seconds));
        self.awake = ease(self.awake, !matches!(crane.act, Act::Asleep | Act::Done), 3.0);
        self.open = ease(self.open, crane.act == Act::Bare, 6.0);
        self.laden = ease(self.laden, !matches!(crane.act, Act::Bare | Act::Reel | Act::Done), 16.0);
        let reeling = f32::from(matches!(crane.act, Act::Reel | Act::Done))
            * (1.0 - crane.ticks as f32 / 100.0).max(0.0);
        self.spin += moment.seconds * (self.awake * (2.0 + crane.phase as f32) - 25.0 * reeling);

        let (yard, look, time) = (crane.yard + moment.part.offset(), moment.look(), moment.stage.time);
        let (foot, load) = (yard + DECK + CAB, moment.between(crane.before, crane.load) + crane.yard);
        let watch = facing((load - foot).xz() * Vec2::new(0.35, 1.0));
        let turn = watch * Quat::from_rotation_z(0.12 * reeling * (time * 22.0).sin());
        let chug = stretched(0.92 + self.awake * (0.08 + 0.025 * (self.spin * 3.0).sin()));
        let place = placed(foot, turn, 1.0) * Affine3A::from_scale(chug);
        let lit =
            Look { lit: self.awake, flash: if moment.calm { 0.0 } else { 0.6 * reeling.powi(4) }, ..look };
        if let Some(mut pose) = moment.stage.show(self.cab, place, lit) {
            pose.bend(
                LIDS,
                Affine3A::from_translation(Vec3::Y * (0.5 * self.open - 0.8 * (1.0 - self.awake))),
            );
            for wheel in WHEELS {
                pose.bend(wheel, about(Vec3::Y * WHEEL_HEIGHT, Quat::from_rotation_x(self.spin), Vec3::ONE));
            }
        }
        let chimney = place.transform_point3(vec3(-2.4, 10.4, -0.6));
        moment.effects.stream(STEAM, 14.0 * self.awake * moment.seconds, chimney, &[CREAM]);

        let stage = &mut *moment.stage;
        let is_swinging = matches!(crane.act, Act::WarnSwing | Act::Swing);
        let over = vec3(lerp(load.x, yard.x, 0.75 * f32::from(is_swinging)), yard.y + 17.0, load.z);
        let pulley = self.pulley.map_or(over, |old| old.lerp(over, follow(9.0, moment.seconds)));
        self.pulley = Some(pulley);
        let hook = load + Vec3::Y * (CARGO + 1.4);
        // Shown at the hook, which is in the picture when the rest matters.
        if let Some(mut pose) = stage.show(self.tackle, Affine3A::from_translation(hook.midpoint(foot)), look)
        {
            let from_here = Affine3A::from_translation(-hook.midpoint(foot));
            pose.bend(0, from_here * between(place.transform_point3(Vec3::Y * MAST_TOP), pulley));
            pose.bend(1, from_here * between(hook, pulley));
            pose.bend(2, from_here * Affine3A::from_translation(pulley));
        }
        if self.laden > 0.05 {
            let hang = Quat::from_rotation_arc(Vec3::Y, (pulley - hook).normalize_or(Vec3::Y));
            let slung = placed(hook, hang, self.laden) * Affine3A::from_translation(load - hook);
            stage.show(self.cargo, slung, look);
        }
        let key = placed(
            yard + KEY + Vec3::Y * (0.9 + 1.1 * self.open),
            Quat::from_rotation_y(self.spin),
            1.0 + 0.8 * self.open,
        );
        stage.show(self.key, key, look);
        stage.sprites.upright(
            Print::Shaft,
            yard + KEY,
            [2.2, 9.0],
            Ink::Light(BUTTER.alpha(0.5 * self.open)),
        );
        if load.xz().distance(yard.xz()) < YARD.x {
            stage.shadow(load.with_y(yard.y), 1.0 + 1.8 * self.laden, load.y - yard.y);
        }
        warn(crane, stage);
    }
}

/// Marks the floor where the attack will fall.
fn warn(crane: &Crane, stage: &mut Stage) {
    let (at, is_aimed) = (crane.yard + crane.target, crane.share() >= 0.5 || crane.act == Act::Swing);
    let ink = Ink::Paint(CORAL.alpha(if is_aimed { 1.0 } else { 0.55 }));
    match crane.act {
        Act::WarnSwing | Act::Swing => {
            for step in -4..=4 {
                let at = at.with_x(crane.yard.x + step as f32 * 2.7);
                stage.sprites.mark(Print::Chevron, at, Vec2::X * -crane.side * CARGO_RADIUS * 1.1, ink);
            }
        }
        Act::WarnDrop | Act::Drop => {
            let filled = if crane.act == Act::Drop { 1.0 } else { crane.share() };
            stage.sprites.mark(Print::Ring, at, Vec2::Y * (CARGO_RADIUS + 1.0), ink);
            stage.sprites.mark(Print::Blot, at, Vec2::Y * (CARGO_RADIUS + 1.2) * filled, ink.faded(0.8));
        }
        Act::Rest if crane.phase > 0 => {
            let radius = CARGO_RADIUS + WAVE_SPEED * crane.ticks as f32;
            for puff in 0..44 {
                let at = at + compass(puff as f32 * std::f32::consts::TAU / 44.0) * radius;
                if (at - crane.yard).xz().abs().cmplt(YARD).all() {
                    stage.sprites.facing(Print::Puff, at + Vec3::Y * 0.5, 0.8, 0.0, Ink::Paint(CORAL));
                }
            }
        }
        _ => {}
    }
}
