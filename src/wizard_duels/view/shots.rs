//! Shots in flight, what they leave behind, and what they do on impact.

use glam::{Vec2, vec2};

use super::easel::{Easel, placed};
use super::kit::Kit;
use super::palette::Hue;
use super::sparks::Form::*;
use super::sparks::Sparks;
use super::stage::Stage;
use crate::engine::easing::{lerp, overshoot, progress};
use crate::wizard_duels::rules::{Projectile, Side};
use crate::wizard_duels::signatures::EMBER_FUSE_TICKS;
use crate::wizard_duels::tuning::Shot;

/// From a wizard's feet.
pub const EMBER_BED: Vec2 = vec2(34.0, -7.0);

/// A shot, where it is to be drawn.
#[derive(Clone, Copy)]
pub struct Flight {
    pub shot: Shot,
    pub at: Vec2,
    pub ground: Vec2,
    owner: Side,
    /// How far it is from its caster, and the share of its fuse that is left once it has landed.
    flown: f32,
    fuse: Option<f32>,
}

impl Flight {
    pub fn new(projectile: &Projectile, stage: &Stage, blend: f32, time: f32) -> Self {
        let Projectile { owner, shot, .. } = *projectile;
        let x = projectile.x as f32 + projectile.velocity() as f32 * blend;
        let mut at = stage.shot(x);
        let flown = at.distance(stage.palm(owner));
        let way = (flown / stage.palm(owner).distance(stage.palm(owner.other()))).min(1.0);
        let arc = 4.0 * way * (1.0 - way);
        at.y += match shot {
            Shot::Ember => lerp(0.0, EMBER_BED.y + 56.0, way * way) - 60.0 * arc,
            Shot::Bubble => arc * (7.0 * (time * 3.0).sin() - 8.0),
            // Opposing shots pass one over the other.
            _ => 7.0 * arc * owner.facing() as f32,
        };
        let fuse = projectile.has_arrived().then(|| projectile.fuse_ticks as f32 / EMBER_FUSE_TICKS as f32);
        Self { shot, at, ground: stage.ground(x), owner, flown, fuse }
    }

    /// A Feint gives no light, which is how it is told from an Explosion.
    pub fn light(&self) -> Option<(Hue, f32)> {
        let strength = match self.shot {
            Shot::Feint => return None,
            Shot::Bubble | Shot::Steam => 0.6,
            Shot::Explosion | Shot::Lightning => 1.25,
            _ => 1.0,
        };
        Some((Hue::of_shot(self.shot), strength))
    }

    pub fn draw(&self, easel: &Easel, kit: &Kit, slope: f32, time: f32) {
        let (art, facing) = (&kit.art, self.owner.facing() as f32);
        let grown = 0.45 + 0.55 * overshoot(progress(0.0, 26.0, self.flown));
        let flicker = if (time * 15.0).fract() < 0.5 { 1.0 } else { -1.0 };
        // A tail must not reach back through its caster.
        let trailing = |length: f32, size: f32, flip: f32| {
            let stretch = ((self.flown + 18.0) / length).min(1.0 + 0.07 * (time * 37.0).sin());
            placed(self.at, slope, vec2(facing * stretch, flip * grown) * size)
        };
        let spinning = |speed: f32| placed(self.at, time * speed * facing, Vec2::splat(grown));
        match self.shot {
            Shot::Fire => easel.put(&art.flame, trailing(58.0, 1.0, flicker), 1.0),
            Shot::Ice => easel.put(&art.shard, trailing(42.0, 1.0, 0.85 + 0.15 * (time * 14.0).sin()), 1.0),
            Shot::Lightning => easel.put(&art.bolt, trailing(110.0, 1.15, flicker), 1.0),
            Shot::Steam => easel.put(&art.cloud, spinning(5.0), 1.0),
            Shot::Explosion => {
                easel.put(&art.flame, trailing(100.0, 1.7, flicker), 1.0);
                easel.put(&art.core, spinning(7.0), 1.0);
            }
            Shot::Feint => easel.put(&art.feint, trailing(60.0, 1.0, 1.0), 1.0),
            Shot::Bubble => {
                let wobble = 0.08 * (time * 7.0).sin();
                easel.put(
                    &art.bubble,
                    placed(self.at, 0.0, vec2(facing * (1.0 + wobble), 1.0 - wobble) * grown),
                    1.0,
                );
            }
            Shot::Ember => match self.fuse {
                None => easel.put(&art.coal, spinning(12.0), 1.0),
                Some(fuse) => {
                    easel.put(
                        &art.coal,
                        placed(
                            self.at,
                            0.2 * (1.0 - fuse) * (time * 40.0).sin(),
                            Vec2::splat(1.5 - 0.5 * fuse),
                        ),
                        1.0,
                    );
                    easel.dial(self.at, 15.0 + 42.0 * fuse, 2.5, 1.0, Hue::Fire.color().lighter(0.5));
                }
            },
        }
    }

    pub fn leave_trail(&self, sparks: &mut Sparks, seconds: f32) {
        let (spray, per_second) = match self.shot {
            Shot::Fire | Shot::Ember => (Mote.spray(1, 4.0, 30.0, 0.4, -90.0), 16.0),
            Shot::Ice => (Mote.spray(1, 3.0, 12.0, 0.55, 70.0), 10.0),
            Shot::Lightning => (Streak.spray(1, 2.4, 170.0, 0.2, 0.0), 24.0),
            Shot::Steam => (Puff.spray(1, 8.0, 14.0, 0.5, -50.0), 9.0),
            Shot::Explosion => (Mote.spray(1, 6.0, 70.0, 0.45, 80.0), 22.0),
            Shot::Bubble | Shot::Feint => return,
        };
        sparks.trickle(spray, self.at, Vec2::splat(8.0), Hue::of_shot(self.shot), per_second * seconds);
    }
}

pub fn burst(sparks: &mut Sparks, shot: Shot, at: Vec2) {
    let (hue, force) = (Hue::of_shot(shot), shot.damage() as f32);
    let debris = match shot {
        Shot::Ice => Splinter.spray(9, 7.0, 210.0, 0.6, 420.0),
        Shot::Steam => Puff.spray(7, 17.0, 130.0, 0.7, -60.0),
        Shot::Bubble => Mote.spray(10, 4.5, 190.0, 0.55, 420.0),
        _ => Streak.spray(5 + shot.damage() / 5, 3.4, 260.0 + force * 6.0, 0.42, 360.0),
    };
    for spray in [
        Flare.once(46.0 + force, 0.35),
        Ring.once(24.0 + force * 1.3, 0.35),
        Impact.once(20.0 + force * 0.7, 0.16),
        debris,
    ] {
        sparks.spray(spray, at, hue);
    }
    if matches!(shot, Shot::Explosion | Shot::Ember) {
        sparks.spray(Flare.spray(4, 34.0, 170.0, 0.5, -120.0), at, Hue::Fire);
    }
}
