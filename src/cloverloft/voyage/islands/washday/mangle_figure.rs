//! How the Mangle looks: a cast frame, two rollers for jaws, a flywheel, and its key.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3, vec3};

use super::dyes::LINEN;
use super::gust::streaks;
use super::mangle::{AIMED, Act, BODY, LINE, RAIL, SUDS_RADIUS, Wringer, YARD};
use super::roofs::board;
use crate::cloverloft::scene::cast::boons;
use crate::cloverloft::scene::effects::STEAM;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};

/// The middle of each roller, whose joint is one more than its index.
const ROLLERS: [Vec3; 2] = [vec3(0.0, 1.2, 0.8), vec3(0.0, 3.5, 0.8)];
const BROWS: usize = 3;
const TONGUE: usize = 4;
/// Low enough that the quilt does not hide its face.
const LINE_HEIGHT: f32 = 4.6;

fn machine(mesh: &mut Mesh) {
    mesh.matte(INK).block(vec3(0.0, 0.5, -0.8), vec3(6.0, 4.4, 2.0));
    mesh.glossy(DEEP_VERDIGRIS).printed(Print::Plates, 3.0, 1.0).block(Vec3::Y * 4.7, vec3(6.8, 1.9, 3.6));
    mesh.glossy(BRASS).block(Vec3::Y * 6.6, BODY.with_y(0.4));
    for side in [-1.0, 1.0] {
        mesh.joint(0).glossy(VERDIGRIS).printed(Print::Plates, 1.0, 3.0);
        mesh.block(vec3(3.15 * side, 0.3, 0.0), vec3(0.8, 4.5, 3.9));
        let eye = vec3(1.6 * side, 5.6, 1.8);
        mesh.glossy(BRASS).hoop([4, 12], eye, 0.9, 0.16);
        mesh.glossy(CREAM).glowing(0.7).ball(10, eye, vec3(0.85, 0.85, 0.45));
        mesh.glossy(CORAL).glowing(0.6).ball(8, eye + vec3(-0.1 * side, -0.1, 0.35), vec3(0.42, 0.42, 0.2));
        mesh.glossy(INK).bead(6, eye + vec3(-0.1 * side, -0.1, 0.45), 0.2);
        mesh.joint(BROWS).rod(4, eye + vec3(-1.1 * side, 0.35, 0.6), eye + vec3(side, 1.1, 0.4), 0.28);
    }
    for (index, middle) in ROLLERS.into_iter().enumerate() {
        mesh.joint(index + 1).pointing(middle, Vec3::X, &mut |mesh| {
            mesh.glossy(CORAL)
                .glowing(0.3)
                .printed(Print::Stripes, 5.0, 1.0)
                .turned(14, &[(1.15, -2.8), (1.15, 2.8)]);
        });
        let (side, radius) = [(-1.0, 1.1), (1.0, 2.3)][index];
        mesh.within(
            placed(middle + Vec3::X * 3.8 * side, Quat::from_rotation_y(FRAC_PI_2), radius),
            &mut |mesh| {
                mesh.glossy(SAFFRON).hoop([5, 16], Vec3::ZERO, 1.0, 0.13);
                for spoke in 0..3 {
                    let tip = Vec2::from_angle(spoke as f32 * 1.047).extend(0.0);
                    mesh.rod(4, -tip, tip, 0.08);
                }
            },
        );
    }
    let tongue = [(-2.6, 0.6, 3.0), (2.6, 0.6, 3.0), (2.2, 2.4, 1.6), (-2.2, 2.4, 1.6)];
    mesh.joint(TONGUE)
        .matte(SAFFRON)
        .glowing(0.4)
        .printed(Print::Harlequin, 3.0, 2.0)
        .paper(&tongue.map(Vec3::from));
}

/// Its rail, and the line across the yard.
fn fittings(mesh: &mut Mesh) {
    mesh.at(Vec3::Z * (RAIL - 0.3), &mut |mesh| board(mesh, vec3(2.0 * YARD.x, 1.0, 3.0)));
    let ends = [-1.0, 1.0].map(|side| vec3(side * (YARD.x + 0.6), LINE_HEIGHT, LINE));
    mesh.matte(CREAM).rod(3, ends[0], ends[1], 0.08);
    for end in ends {
        mesh.matte(WALNUT).rod(5, end.with_y(-2.0), end, 0.25);
        mesh.matte(BRASS).bead(7, end, 0.5);
    }
}

fn bait(mesh: &mut Mesh) {
    let cloth = [(-2.8, -3.8), (2.8, -3.8), (2.6, 0.0), (-2.6, 0.0)];
    mesh.matte(SAFFRON)
        .glowing(0.5)
        .printed(Print::Harlequin, 3.0, 3.0)
        .paper(&cloth.map(|(x, y)| vec3(x, y, 0.0)));
    for x in [-2.3, 0.0, 2.3] {
        mesh.matte(MAPLE).block(vec3(x, -0.4, 0.0), vec3(0.3, 0.9, 0.3));
    }
}

pub struct MangleFigure {
    machine: Prop,
    fittings: Prop,
    bait: Prop,
    key: Prop,
    awake: f32,
    jammed: f32,
    hung: f32,
    spin: f32,
}

impl Figure for MangleFigure {
    type Of = Wringer;

    fn new(_: &Wringer, workshop: &mut Workshop) -> Self {
        Self {
            machine: workshop.make(Finish::Enamel, &machine),
            fittings: workshop.make(Finish::Matte, &fittings),
            bait: workshop.make(Finish::Matte, &bait),
            key: workshop.make(Finish::Enamel, &boons::golden_key),
            awake: 0.0,
            jammed: 0.0,
            hung: 1.0,
            spin: 0.0,
        }
    }

    fn draw(&mut self, mangle: &Wringer, moment: &mut Moment) {
        let ease =
            |value: f32, goal: bool, haste| lerp(value, f32::from(goal), follow(haste, moment.seconds));
        self.awake = ease(self.awake, !matches!(mangle.act, Act::Asleep | Act::Done), 3.0);
        self.jammed = ease(self.jammed, mangle.act == Act::Jam, 8.0);
        self.hung = ease(self.hung, mangle.is_sheet_out(), 12.0);
        let (speed, shudder) = match mangle.act {
            Act::Aim | Act::Wring => (14.0 * mangle.share(), 0.03 * mangle.share()),
            Act::Charge => (18.0, 0.02),
            Act::Back => (-10.0, 0.0),
            Act::Jam => (0.0, 0.012),
            Act::Reel | Act::Done => (-25.0 * self.awake, 0.1 * (1.0 - mangle.ticks as f32 / 90.0).max(0.0)),
            Act::Wake | Act::Asleep => (2.0 * self.awake, 0.0),
        };
        self.spin += moment.seconds * speed;

        let (yard, look, time) = (mangle.yard + moment.part.offset(), moment.look(), moment.stage.time);
        let foot = mangle.yard + moment.between(mangle.before, mangle.at);
        let chug = Affine3A::from_scale(stretched(0.92 + 0.08 * self.awake + 0.015 * self.spin.sin()));
        let place = placed(foot, Quat::from_rotation_z(shudder * (time * 34.0).sin()), 1.0) * chug;
        moment.effects.stream(
            STEAM,
            16.0 * self.awake * moment.seconds,
            foot + vec3(-2.8, 7.2, -1.0),
            &[CREAM],
        );
        let stage = &mut *moment.stage;
        if let Some(mut pose) = stage.show(self.machine, place, Look { lit: self.awake, ..look }) {
            for (index, way) in [-1.0, 1.0].into_iter().enumerate() {
                pose.bend(
                    index + 1,
                    about(ROLLERS[index], Quat::from_rotation_x(way * self.spin), Vec3::ONE),
                );
            }
            pose.bend(
                BROWS,
                Affine3A::from_translation(Vec3::Y * (0.5 * self.jammed + 0.7 * (self.awake - 1.0))),
            );
            let is_choking = mangle.has_swallowed && matches!(mangle.act, Act::Charge | Act::Back | Act::Jam);
            pose.bend(
                TONGUE,
                about(Vec3::Y * 2.4, Quat::IDENTITY, Vec3::splat(if is_choking { 1.0 } else { 0.01 })),
            );
        }
        stage.shadow(foot, 4.5, 0.2);
        stage.show(self.fittings, Affine3A::from_translation(yard), look);
        if self.hung > 0.05 {
            let hang = Mat3::from_cols(Vec3::X, vec3(0.0, self.hung, 0.15 * (time * 2.2).sin()), Vec3::Z);
            let at = yard + vec3(mangle.wash, LINE_HEIGHT, LINE);
            stage.show(self.bait, Affine3A::from_mat3_translation(hang, at), look);
            // Its lane on the floor, which is where to stand.
            for z in [-1.0, 3.0, 7.0] {
                let ink = Ink::Paint(SAFFRON.alpha(self.hung * self.awake));
                stage.sprites.mark(Print::Ring, yard + vec3(mangle.wash, 0.0, z), Vec2::Y * 1.5, ink);
            }
        }
        let top = foot + Vec3::Y * BODY.y;
        let key = placed(
            top + Vec3::Y * (0.7 + self.jammed),
            Quat::from_rotation_y(time * 2.0 * self.awake),
            1.0 + 0.8 * self.jammed,
        );
        stage.show(self.key, key, look);
        stage.sprites.upright(Print::Shaft, top, [2.2, 8.0], Ink::Light(BUTTER.alpha(0.5 * self.jammed)));
        if mangle.is_windy() || (mangle.phase == 2 && mangle.act == Act::Wake) {
            streaks(stage, yard, vec3(2.0 * YARD.y, 7.0, 2.0 * YARD.x), Vec2::NEG_X, 0.8);
        }
        warn(mangle, stage);
    }
}

/// Marks the floor where the attack will fall.
fn warn(mangle: &Wringer, stage: &mut Stage) {
    let (share, foot) = (mangle.share(), mangle.yard + mangle.at);
    match mangle.act {
        Act::Aim | Act::Charge | Act::Back => {
            let ink =
                Ink::Paint(CORAL.alpha(if mangle.act == Act::Aim && share < AIMED { 0.45 } else { 1.0 }));
            let way = if mangle.act == Act::Back { -1.0 } else { 1.0 };
            for z in (-3..=3).map(|step| step as f32 * 3.0).filter(|z| (z - mangle.at.z) * way > 0.0) {
                for x in [-2.4, 0.0, 2.4] {
                    stage.sprites.mark(
                        Print::Chevron,
                        foot.with_z(mangle.yard.z + z) + Vec3::X * x,
                        Vec2::Y * 1.3 * way,
                        ink,
                    );
                }
            }
        }
        Act::Wring => {
            for at in mangle.suds() {
                stage.sprites.mark(Print::Ring, at, Vec2::Y * (SUDS_RADIUS + 0.4), Ink::Paint(CORAL));
                stage.sprites.mark(
                    Print::Blot,
                    at,
                    Vec2::Y * (SUDS_RADIUS + 0.6) * share,
                    Ink::Paint(CORAL.alpha(0.8)),
                );
                let suds = (foot + Vec3::Y * 2.5).lerp(at, share) + Vec3::Y * 32.0 * share * (1.0 - share);
                stage.sprites.facing(Print::Puff, suds, 1.5, 5.0 * share, Ink::Paint(CORAL.mix(LINEN, 0.25)));
            }
        }
        _ => {}
    }
}
