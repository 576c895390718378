//! Draws the duel on canvas 2D, from its state and its events.
//!
//! The place is painted once, on a canvas of its own behind the fight's. All that moves is stamped
//! from pictures that were painted beforehand, so a frame builds no path, gradient or text.

mod actor;
mod costume;
mod drawing;
mod easel;
mod emblems;
mod fight;
mod figure;
mod gauges;
mod kit;
mod palette;
mod pictures;
mod pose;
mod reactions;
mod scenery;
mod shots;
mod sparks;
mod stage;
mod staging;

pub use easel::Bounds;
pub use gauges::Seat;
use glam::{Vec2, vec2};
pub use pictures::Picture;
pub use staging::Staging;
use web_sys::HtmlElement;

use self::actor::{Actor, Mood};
use self::easel::{Easel, Sprite, placed};
use self::gauges::{Cues, Gauges};
use self::kit::Kit;
use self::palette::Hue;
use self::scenery::Place;
use self::shots::Flight;
use self::sparks::{Form, Sparks};
use self::stage::Stage;
use super::controls::Move;
use super::rules::{Duel, Phase, Side, Wizard};
use crate::engine::easing::{follow, lerp, progress};
use crate::platform::canvas::Canvas;
use crate::platform::painter::Painter;

/// The moon starts to darken this long before healing ends.
const ECLIPSE_WARNING_TICKS: f32 = 300.0;
const SECONDS_BETWEEN_FIREWORKS: f32 = 0.55;

/// What a frame shows that the duel does not hold.
pub struct Asides<'a> {
    /// How far the present lies between two ticks.
    pub blend: f32,
    pub meditating: [bool; 2],
    pub wanted: &'a [Move],
    pub is_read: bool,
    /// Whether frames come late, so that the finer touches should be left out.
    pub is_strained: bool,
}

struct Painted {
    kit: Kit,
    wheel: Sprite,
    flake: Sprite,
    gauges: Option<[Gauges; 2]>,
}

pub struct View {
    canvas: Canvas,
    easel: Easel,
    backdrop: Painter,
    staging: Staging,
    stage: Stage,
    place: Place,
    painted: Option<Painted>,
    actors: [Actor; 2],
    guests: Vec<Actor>,
    guest_seconds: f32,
    sparks: Sparks,
    time: f32,
    eclipse: f32,
    shake: f32,
    slow_motion_seconds: f32,
    calm: bool,
}

impl View {
    pub fn new(canvas: HtmlElement, backdrop: HtmlElement, staging: Staging) -> Self {
        let canvas = Canvas::new(canvas);
        Self {
            easel: Easel::new(canvas.element()),
            canvas,
            backdrop: Painter::new(backdrop),
            stage: Stage::default(),
            place: scenery::of(staging.guise),
            painted: None,
            actors: [
                Actor::new(costume::hero(staging.outfit), 0.0),
                Actor::new(costume::of(staging.guise), 1.3),
            ],
            staging,
            guests: Vec::new(),
            guest_seconds: 0.0,
            sparks: Sparks::default(),
            time: 0.0,
            eclipse: 0.0,
            shake: 0.0,
            slow_motion_seconds: 0.0,
            calm: false,
        }
    }

    /// Takes up the canvas's size. Returns whether it has been blanked, and so must be staged again.
    pub fn fit(&mut self) -> bool {
        self.canvas.fit()
    }

    /// How far the eclipse has come, from 0 to 1.
    pub fn eclipse(&self) -> f32 {
        self.eclipse
    }

    /// Answers a press at once, whatever the rules make of it.
    pub fn press(&mut self, side: Side, pressed: Move) {
        if let Some(Painted { gauges: Some(gauges), .. }) = &mut self.painted {
            gauges[side].seals.press(pressed);
        }
    }

    /// `is_poised` is whether the computer's wizard is about to cast.
    pub fn advance(&mut self, real_seconds: f32, duel: &Duel, is_poised: bool, calm: bool) {
        self.calm = calm;
        self.slow_motion_seconds -= real_seconds;
        let seconds = real_seconds * lerp(1.0, 0.22, progress(0.0, 0.3, self.slow_motion_seconds));
        let ending = self.staging.ending;
        let launches = |time: f32| (time / SECONDS_BETWEEN_FIREWORKS) as u32;
        if ending == Some(3) && launches(self.time + seconds) > launches(self.time) {
            self.send_up_firework();
        }
        self.time += seconds;
        self.shake *= 1.0 - follow(9.0, real_seconds);
        let due = progress(
            ECLIPSE_WARNING_TICKS,
            0.0,
            duel.arena.eclipse_tick.saturating_sub(duel.arena.tick) as f32,
        );
        let due = if ending == Some(0) { 1.0 } else { due * f32::from(self.staging.seats.is_some()) };
        self.eclipse = if due == 0.0 && self.eclipse < 0.01 {
            0.0
        } else {
            lerp(self.eclipse, due, follow(2.5, seconds))
        };
        for side in Side::BOTH {
            let wizard = duel.arena.wizard(side);
            let has_won = duel.arena.wizard(side.other()).hp == 0 && wizard.hp > 0;
            let mood = match duel.phase {
                _ if has_won || (ending >= Some(2) && side == Side::Player) || ending == Some(3) => {
                    Mood::Triumphant
                }
                Phase::Fighting if is_poised && side == Side::Opponent => Mood::Poised,
                Phase::Fighting => Mood::Fighting,
                _ => Mood::Waiting,
            };
            let is_yielding = ending == Some(0) && side == Side::Opponent;
            let mut shown = *wizard;
            shown.hp *= u32::from(!is_yielding);
            self.actors[side].advance(seconds, &shown, mood);
            let motes = 9.0 * seconds * f32::from(wizard.meditating);
            self.sparks.trickle(
                Form::Mote.spray(1, 3.6, 8.0, 0.8, -330.0),
                self.stage.feet(side),
                vec2(38.0, 5.0),
                Hue::Violet,
                motes,
            );
            if let Some(Painted { gauges: Some(gauges), .. }) = &mut self.painted {
                gauges[side].advance(real_seconds, wizard);
            }
        }
        self.guest_seconds += seconds;
        for (place, guest) in self.guests.iter_mut().enumerate() {
            let cheers = self.guest_seconds > 0.45 * place as f32 + 0.6;
            guest.advance(
                seconds,
                &Wizard::new(100, 0),
                if cheers { Mood::Triumphant } else { Mood::Waiting },
            );
        }
        for projectile in &duel.arena.projectiles {
            Flight::new(projectile, &self.stage, 0.0, self.time).leave_trail(&mut self.sparks, seconds);
        }
        self.sparks.advance(seconds);
    }

    pub fn draw(&self, duel: &Duel, asides: &Asides) {
        let Some(painted) = self.painted.as_ref().filter(|_| !self.canvas.is_collapsed()) else { return };
        let (easel, stage) = (&self.easel, &self.stage);
        let page = placed(Vec2::ZERO, 0.0, self.canvas.pixels() / self.canvas.size());
        let shake = vec2((self.time * 71.0).sin(), (self.time * 53.0).cos() * 0.6)
            * self.shake
            * f32::from(!self.calm);
        easel.begin(self.canvas.pixels());
        easel.use_units(page * placed(stage.origin + shake * stage.scale, 0.0, Vec2::splat(stage.scale)));
        self.draw_stage(painted, duel, asides);
        let Some(gauges) = &painted.gauges else { return };
        for side in Side::BOTH.into_iter().filter(|_| duel.phase == Phase::Fighting) {
            gauges[side].badges.draw(
                easel,
                duel.arena.wizard(side),
                stage.feet(side),
                asides.is_read && side == Side::Opponent,
            );
        }
        easel.use_units(page);
        let pulse = if self.calm { 1.0 } else { (self.time * 9.0).sin().abs() };
        for side in Side::BOTH {
            let cues = Cues {
                eclipse: duel.arena.is_eclipsed(),
                foresight: duel.arena.foresight,
                meditating: asides.meditating[side],
                wanted: asides.wanted,
                pulse,
            };
            gauges[side].bars.draw(easel, &painted.kit, duel.arena.wizard(side));
            gauges[side].seals.draw(easel, &painted.kit, duel.arena.wizard(side), cues);
        }
    }
}
