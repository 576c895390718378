//! How the Bellows looks: pleated leather between two boards, a brass snout, and its key.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::bellows::{AIMED, Act, Blower, DECK, KEY, MIRRORS, MOST_GLOBES, NOZZLE, YARD};
use super::kilns::GLASS;
use super::{marble, mirror};
use crate::cloverloft::scene::cast::boons;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{above, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};

const LUNG: usize = 1;
const HEAD: usize = 2;
const LUNG_HEIGHT: f32 = 3.6;
const BODY: Vec3 = vec3(0.0, 0.0, -4.6);
/// How much larger than modelled its lung and head are shown.
const GIRTH: f32 = 1.4;

/// About the middle of its body's foot.
fn body(mesh: &mut Mesh) {
    let mouth = NOZZLE - DECK - BODY + vec3(0.0, 1.3, 0.4);
    for side in [-1.0, 1.0] {
        let bend = |along: f32| {
            let round = Vec2::from_angle(std::f32::consts::PI * along);
            vec3(
                side * (3.0 * (1.0 - along) + 4.6 * round.y),
                lerp(mouth.y, 1.0, 0.5 + 0.5 * round.x),
                mouth.z * (1.0 - (1.0 - along).powi(2)),
            )
        };
        mesh.glossy(BRASS).glowing(0.5).wire([6, 14], 0.6, Vec3::Z, &bend);
    }
    mesh.pointing(mouth, Vec3::Z, &mut |mesh| {
        mesh.glossy(BRASS).glowing(0.4).turned(12, &[(1.9, -0.6), (1.0, 0.8), (1.4, 1.3)]);
        mesh.glossy(FLAME).glowing(1.0).turned(12, &[(1.4, 1.3), (0.0, 0.9)]);
    });
    mesh.glossy(MAPLE).glowing(0.3).turned(14, &[(3.2, 0.0), (4.0, 0.1), (4.0, 0.4), (0.0, 0.4)]);
    let pleats: Vec<_> =
        (0..=8).map(|fold| ([2.9, 3.8][fold % 2], LUNG_HEIGHT * fold as f32 / 8.0)).collect();
    mesh.joint(LUNG).matte(GLASS[2].darker(0.35)).glowing(0.4).faceted(10, &pleats);
    mesh.joint(HEAD)
        .glossy(MAPLE)
        .glowing(0.4)
        .turned(14, &[(2.8, -0.1), (4.1, 0.0), (4.1, 0.4), (3.2, 0.5)]);
    mesh.glossy(BRASS)
        .glowing(0.4)
        .printed(Print::Plates, 6.0, 1.0)
        .turned(14, &[(3.2, 0.5), (3.0, 2.2), (1.8, 3.3), (0.0, 3.6)]);
    for side in [-1.0, 1.0] {
        let eye = vec3(1.3 * side, 1.6, 2.8);
        mesh.glossy(CREAM).glowing(0.9).ball(10, eye, vec3(0.9, 0.9, 0.5));
        mesh.glossy(CORAL).glowing(0.8).ball(8, eye + Vec3::Z * 0.4, vec3(0.45, 0.45, 0.2));
        mesh.glossy(INK).bead(6, eye + Vec3::Z * 0.5, 0.2);
        mesh.rod(4, eye + vec3(-side, 0.5, 0.6), eye + vec3(side, 1.2, 0.1), 0.28);
        mesh.glossy(MAPLE).glowing(0.4).rod(6, vec3(3.5 * side, 0.2, 0.0), vec3(6.0 * side, 2.0, 0.0), 0.4);
        mesh.bead(8, vec3(6.0 * side, 2.0, 0.0), 0.8);
    }
}

pub struct BellowsFigure {
    body: Prop,
    key: Prop,
    mirrors: Vec<Prop>,
    globes: Vec<Prop>,
    breath: f32,
}

impl Figure for BellowsFigure {
    type Of = Blower;

    fn new(_: &Blower, workshop: &mut Workshop) -> Self {
        Self {
            body: workshop.make(Finish::Enamel, &body),
            key: workshop.make(Finish::Enamel, &boons::golden_key),
            mirrors: workshop.make_many(MIRRORS.len(), Finish::Enamel, &mirror::model),
            globes: workshop.make_many(MOST_GLOBES, Finish::Enamel, &marble::model),
            breath: 0.4,
        }
    }

    fn draw(&mut self, bellows: &Blower, moment: &mut Moment) {
        let (act, share, time) = (bellows.act, bellows.share(), moment.stage.time);
        let breath = match act {
            Act::Inhale | Act::Stoke => 0.6 + 0.7 * share,
            Act::Sweep | Act::Glare => 1.2 - 0.7 * share,
            Act::Wake => 0.8 + 0.2 * (time * 9.0).sin(),
            _ => 0.4 + 0.04 * (time * 2.0).sin(),
        };
        self.breath = lerp(self.breath, breath, follow(10.0, moment.seconds));
        let (yard, look, is_dazzled) =
            (bellows.yard + moment.part.offset(), moment.look(), act == Act::Dazzled);
        let (stage, lit) = (&mut *moment.stage, f32::from(!matches!(act, Act::Asleep | Act::Done)));
        if let Some(mut pose) =
            stage.show(self.body, Affine3A::from_translation(yard + DECK + BODY), Look { lit, ..look })
        {
            let reel = 0.15 * (time * 7.0).sin() * f32::from(is_dazzled || act == Act::Reel);
            pose.bend(LUNG, Affine3A::from_scale(vec3(GIRTH, self.breath, GIRTH)));
            pose.bend(HEAD, placed(Vec3::Y * LUNG_HEIGHT * self.breath, Quat::from_rotation_z(reel), GIRTH));
        }
        let open = f32::from(is_dazzled);
        stage.show(
            self.key,
            placed(
                yard + KEY + Vec3::Y * (0.9 + open),
                Quat::from_rotation_y(2.0 * time * lit),
                1.0 + 0.8 * open,
            ),
            look,
        );
        stage.sprites.upright(Print::Shaft, yard + KEY, [2.2, 9.0], Ink::Light(BUTTER.alpha(0.5 * open)));
        for (phase, (&prop, at)) in self.mirrors.iter().zip(MIRRORS).enumerate() {
            let is_lit = phase == bellows.phase && (is_dazzled || act == Act::Glare);
            let turn = Quat::from_rotation_y(if is_lit && is_dazzled { 0.04 * at.x } else { 0.9 });
            stage.show(prop, placed(yard + at, turn, 1.0), Look { lit: f32::from(is_lit), ..look });
            if is_lit && !is_dazzled {
                let glass = yard + at + Vec3::Y * mirror::GLASS_HEIGHT;
                beam(stage, yard + DECK + BODY + vec3(0.0, 5.0, 3.0), glass, Ink::Light(BUTTER));
                stage.sprites.glow(glass, 5.0, BUTTER.alpha(0.7));
                stage.sprites.mark(
                    Print::Ring,
                    yard + at,
                    Vec2::Y * (2.0 + 2.5 * (1.0 - share)),
                    Ink::Paint(SAFFRON),
                );
            }
        }
        for (&prop, way) in self.globes.iter().zip(bellows.fan()).filter_map(|(prop, way)| Some((prop, way?)))
        {
            if act == Act::Blow {
                let (ticks, axis) = (bellows.ticks as f32 - 1.0 + moment.blend, above(-way.perp(), 0.0));
                let at = bellows.globe(way, ticks) + Vec3::Y * marble::RADIUS;
                stage.show(
                    prop,
                    placed(
                        at,
                        Quat::from_axis_angle(axis, 0.2 * ticks),
                        (12.0 * (1.0 - share)).clamp(0.01, 1.0),
                    ),
                    look,
                );
            } else if act == Act::Inhale {
                let ink = Ink::Paint(CORAL.alpha(if share < AIMED { 0.7 } else { 1.0 }));
                let marks = (1..8).map(|step| bellows.globe(way, 12.0 * step as f32));
                for at in marks.filter(|at| (at.x - yard.x).abs() < YARD.x) {
                    stage.sprites.mark(Print::Chevron, at, way * 1.3, ink);
                }
            }
        }
        let nozzle = yard + NOZZLE + Vec3::Y * 0.6;
        if matches!(act, Act::Stoke | Act::Sweep) {
            let reach = if act == Act::Stoke { 14.0 * share } else { 26.0 };
            for puff in (1..=26).map(|puff| puff as f32) {
                let at = nozzle + above(bellows.aim, 0.0) * reach * puff / 26.0;
                stage.sprites.facing(
                    Print::Puff,
                    at,
                    0.75 + 0.15 * (time * 14.0 - puff).sin(),
                    puff,
                    Ink::Paint(CORAL),
                );
            }
        }
        stage.sprites.glow(nozzle + vec3(0.0, 0.7, 2.0), 4.0 * self.breath, FLAME.alpha(0.7 * lit));
    }
}

fn beam(stage: &mut Stage, from: Vec3, to: Vec3, ink: Ink) {
    let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
    let thick = half.cross(middle - stage.viewpoint.eye).normalize_or(Vec3::Y) * 1.3;
    stage.sprites.quad(Print::Blot, middle, [half * 1.3, thick], ink);
}
