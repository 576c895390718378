//! Everything in a level that a device may read or change.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::event::{Event, Fuss};
use super::hero::Hero;
use super::lamps::{Light, Part, Prize};
use super::solid::{Place, Solid, floor_below};
use super::swing::Hold;
use super::tuning::*;
use crate::engine::synth::Sound;

const MAX_EVENTS: usize = 64;

/// How Wick has met an enemy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Meeting {
    FromAbove,
    Dashing,
    Plainly,
}

pub struct World {
    /// The level's number, from 1 to 10.
    pub number: u32,
    pub tick: u32,
    pub hero: Hero,
    pub hp: u32,
    pub solids: Vec<Solid>,
    pub rings: Vec<Hold>,
    pub lamps: Vec<Light>,
    pub parts: Vec<Part>,
    pub prizes: Vec<Prize>,
    /// This tick's.
    pub events: Vec<Event>,
    pub finished: bool,
}

impl World {
    pub fn new(number: u32, hero: Hero) -> Self {
        Self {
            number,
            tick: 0,
            hero,
            hp: FULL_HP,
            solids: Vec::new(),
            rings: Vec::new(),
            lamps: Vec::new(),
            parts: vec![Part::FIRM],
            prizes: Vec::new(),
            events: Vec::with_capacity(MAX_EVENTS),
            finished: false,
        }
    }

    pub fn feet(&self) -> Vec3 {
        self.hero.body.feet
    }

    pub fn floor_below(&self, at: Vec3) -> Option<f32> {
        floor_below(&self.solids, at + Vec3::Y * STEP, 0.01).map(|(_, top)| top)
    }

    /// Whether Wick touches an upright cylinder that stands on `foot`, and how.
    pub fn meets(&self, foot: Vec3, radius: f32, height: f32) -> Option<Meeting> {
        let body = &self.hero.body;
        let is_near = body.feet.xz().distance(foot.xz()) < radius + RADIUS;
        (is_near && body.feet.y < foot.y + height && body.feet.y + HEIGHT > foot.y).then(|| {
            if body.ground.is_none() && body.velocity.y < 0.0 && body.before.y > foot.y + 0.4 * height {
                Meeting::FromAbove
            } else if self.hero.is_dashing() {
                Meeting::Dashing
            } else {
                Meeting::Plainly
            }
        })
    }

    /// Knocks Wick away from a place, unless still immune. Returns whether it did.
    pub fn hurt(&mut self, from: Vec3, hits: u32) -> bool {
        let hero = &mut self.hero;
        if hero.immune_ticks > 0 || self.finished {
            return false;
        }
        hero.body.set_pace((hero.body.feet - from).xz().normalize_or(-hero.facing) * RUN);
        (hero.immune_ticks, hero.stagger_ticks) = (IMMUNE_TICKS, STAGGER_TICKS);
        (hero.dash_ticks, hero.swing) = (0, None);
        self.hp = self.hp.saturating_sub(hits * HIT);
        self.events.push(Event::Hurt);
        true
    }

    pub fn noise(&mut self, sound: &'static Sound, fuss: Fuss, at: Vec3) {
        self.events.push(Event::Noise(sound, fuss, at));
    }

    pub fn light(&mut self, index: usize) {
        let lamp = &mut self.lamps[index];
        lamp.ticks_lit = 0;
        if !lamp.lit && !lamp.capped {
            lamp.lit = true;
            self.events.push(Event::LampLit(index));
        }
    }

    pub fn finish(&mut self) {
        if !std::mem::replace(&mut self.finished, true) {
            self.events.push(Event::Finished);
        }
    }

    pub(super) fn stand(&mut self, feet: Vec3, facing: Vec2, assisted: bool) {
        self.hero = Hero::new(feet, facing, assisted);
        self.hero.body.travel(&self.solids);
    }

    /// Burns the lamps, and puts every solid and ring where it is on this tick.
    pub(super) fn turn(&mut self) {
        for lamp in &mut self.lamps {
            lamp.ticks_lit += u32::from(lamp.lit);
            lamp.lit &= !lamp.capped && (lamp.burn_ticks == 0 || lamp.ticks_lit < lamp.burn_ticks);
        }
        self.parts.iter_mut().for_each(|part| part.advance(&self.lamps));
        for solid in &mut self.solids {
            let (part, (moved, angle)) = (&self.parts[solid.part], solid.moves.at(self.tick as f32));
            let mut turn = solid.home.turn;
            if angle != 0.0 {
                turn = Vec2::from_angle(-angle * solid.moves.axis.y.signum()).rotate(turn);
            }
            (solid.before, solid.risen) = (solid.place, part.is_up());
            solid.place = Place { at: solid.home.at + moved + part.offset(), turn };
        }
        for ring in &mut self.rings {
            let part = &self.parts[ring.part];
            (ring.before, ring.risen) = (ring.at, part.is_up());
            ring.at = ring.home + ring.moves.at(self.tick as f32).0 + part.offset();
        }
    }
}
