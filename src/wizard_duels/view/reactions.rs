//! What each event looks like. Every gesture and burst of the fight starts here.

use glam::{Vec2, vec2};

use super::View;
use super::palette::Hue;
use super::pose::{Gesture, POSES};
use super::shots::{self, EMBER_BED};
use super::sparks::Form::*;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::rules::{Event, Side};
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::tuning::{Shot, WALL_DISTANCE};

const SLOW_MOTION_SECONDS: f32 = 0.9;
const CHEST: Vec2 = vec2(14.0, -62.0);
const CAPTION: Vec2 = vec2(62.0, -104.0);

/// Every word that a fight can show.
pub fn captions() -> impl Iterator<Item = Text> {
    let common = [
        text::ARENA_STEAM,
        text::ARENA_EXPLOSION,
        text::ARENA_BLOCKED,
        text::ARENA_FOOLED,
        text::ARENA_FORESEEN,
        text::ARENA_RETURNED,
    ];
    common.into_iter().chain(Signature::ALL.map(Signature::praise))
}

pub fn wall_x(side: Side) -> f32 {
    (side.x() + side.facing() * WALL_DISTANCE) as f32
}

impl View {
    pub fn react(&mut self, event: Event) {
        let stage = self.stage;
        match event {
            Event::Cast(side, shot) => self.show_cast(side, shot),
            Event::Conjured(side, signature) => {
                let gesture = match signature {
                    Signature::Bubble => POSES.sweep,
                    Signature::Ember => POSES.throw,
                    Signature::Wall | Signature::Root => POSES.stamp,
                    Signature::Feint => POSES.heave,
                    Signature::Mirror => POSES.raise,
                };
                self.strike(side, gesture, Hue::of_signature(signature));
            }
            Event::Healed(side, hp) => {
                self.actors[side].perform(POSES.raise);
                self.sparks.spray(Flare.once(80.0, 0.7), stage.beside(side, CHEST), Hue::Leaf);
                self.sparks.spray(
                    Mote.spray(12, 5.0, 130.0, 0.9, -190.0),
                    stage.beside(side, vec2(0.0, -30.0)),
                    Hue::Leaf,
                );
                self.show_number(side, hp as i32);
            }
            Event::Hit(side, shot, hp) => {
                let actor = &mut self.actors[side];
                actor.perform(POSES.flinch);
                actor.gust(90.0 + 4.0 * shot.damage() as f32);
                actor.shown.hurt = 1.0;
                shots::burst(
                    &mut self.sparks,
                    shot,
                    stage.beside(side, if shot == Shot::Ember { EMBER_BED } else { CHEST }),
                );
                self.show_number(side, -(hp as i32));
                self.shake = self.shake.max(shot.damage() as f32 * 0.13);
            }
            Event::Blocked(side, shot) => {
                self.actors[side].shown.ripple = 1.0;
                self.actors[side].gust(110.0);
                let at = stage.beside(side, vec2(54.0, -64.0));
                self.sparks.spray(Streak.spray(8, 2.8, 300.0, 0.35, 300.0), at, Hue::of_shot(shot));
                self.sparks.spray(Ring.once(34.0, 0.3), at, Hue::Shield);
                self.show_word(
                    side,
                    if shot == Shot::Feint { text::ARENA_FOOLED } else { text::ARENA_BLOCKED },
                );
            }
            Event::Parried(side, shot) => {
                self.strike(side, POSES.sweep, Hue::Blast);
                self.sparks.spray(
                    Streak.spray(8, 2.8, 260.0, 0.4, -500.0),
                    stage.palm(side),
                    Hue::of_shot(shot),
                );
                self.show_word(side, text::ARENA_FORESEEN);
            }
            Event::Answered(side, signature) => {
                if signature == Signature::Feint {
                    self.sparks.spray(Mote.spray(10, 4.0, 150.0, 0.6, 160.0), stage.palm(side), Hue::Rose);
                }
                if side == Side::Player || self.staging.is_shared {
                    self.show_word(side, signature.praise());
                }
            }
            Event::Popped(x) => {
                self.sparks.spray(Ring.once(34.0, 0.25), stage.shot(x as f32), Hue::Rose);
                self.sparks.spray(Mote.spray(10, 3.5, 170.0, 0.5, 380.0), stage.shot(x as f32), Hue::Rose);
            }
            Event::WallBroke(side) => {
                self.sparks.spray(
                    Splinter.spray(14, 11.0, 230.0, 0.7, 520.0),
                    stage.shot(wall_x(side)),
                    Hue::Ice,
                );
                self.sparks.spray(Impact.once(34.0, 0.16), stage.shot(wall_x(side)), Hue::Ice);
            }
            Event::Reflected(side) => {
                self.strike(side, POSES.throw, Hue::White);
                self.show_word(side, text::ARENA_RETURNED);
            }
            Event::Drained(side, hp) => {
                self.actors[side].shown.hurt = 0.5;
                self.sparks.spray(
                    Mote.spray(4, 4.0, 90.0, 0.5, -160.0),
                    stage.beside(side.other(), vec2(0.0, -30.0)),
                    Hue::Leaf,
                );
                self.show_number(side, -(hp as i32));
            }
            Event::RoundEnded(winner) => {
                self.slow_motion_seconds = SLOW_MOTION_SECONDS;
                for loser in Side::BOTH.into_iter().filter(|&side| Some(side) != winner) {
                    self.actors[loser].perform(POSES.knockout);
                }
            }
            Event::Count(2) => self.actors.iter_mut().for_each(|actor| actor.perform(POSES.bow)),
            _ => {}
        }
    }

    fn show_cast(&mut self, side: Side, shot: Shot) {
        let (gesture, name) = match shot {
            Shot::Ice => (POSES.sweep, None),
            Shot::Lightning => (POSES.smite, None),
            Shot::Steam => (POSES.stamp, Some(text::ARENA_STEAM)),
            Shot::Explosion => (POSES.heave, Some(text::ARENA_EXPLOSION)),
            _ => (POSES.throw, None),
        };
        self.strike(side, gesture, Hue::of_shot(shot));
        name.into_iter().for_each(|name| self.show_word(side, name));
    }

    fn strike(&mut self, side: Side, gesture: Gesture, hue: Hue) {
        self.actors[side].perform(gesture);
        self.actors[side].gust(70.0);
        self.sparks.spray(Flare.once(44.0, 0.25), self.stage.palm(side), hue);
        self.sparks.spray(Ring.once(22.0, 0.22), self.stage.palm(side), hue);
    }

    fn show_number(&mut self, side: Side, number: i32) {
        let size = 15.0 + number.abs() as f32 * 0.3;
        self.sparks.spray(Number(number).caption(size), self.stage.beside(side, CAPTION), Hue::White);
    }

    fn show_word(&mut self, side: Side, word: Text) {
        self.sparks.spray(
            Word(word.words()).caption(12.5),
            self.stage.beside(side, CAPTION + Vec2::X * 22.0),
            Hue::White,
        );
    }

    /// One rocket of the ending, or of a victory.
    pub(super) fn send_up_firework(&mut self) {
        let random = &mut self.sparks.random;
        let at = vec2(random.spread(self.stage.reach), self.stage.horizon().y - random.range(60.0, 130.0));
        let hue = random.pick(&[Hue::Lightning, Hue::Rose, Hue::Ice, Hue::Leaf, Hue::Fire]);
        self.sparks.spray(Streak.spray(18, 2.6, 170.0, 1.0, 60.0), at, hue);
        self.sparks.spray(Ring.once(30.0, 0.5), at, hue);
    }
}
