//! One round: two wizards, and the shots between them.

use super::event::Event;
use super::side::Side;
use super::wizard::{Intent, Refusal, Wizard};
use crate::wizard_duels::tuning::*;

/// The slowest shot crosses in 110 ticks and casts are 40 apart, so this is never outgrown.
const MAX_PROJECTILES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Projectile {
    pub owner: Side,
    pub shot: Shot,
    pub x: i32,
    /// The round's tick at its launch. With `owner`, this tells one projectile from another.
    pub launched: u32,
}

impl Projectile {
    pub fn velocity(&self) -> i32 {
        self.owner.facing() * self.shot.tenths_per_tick()
    }

    /// How far it still is from the wizard that it flies at.
    pub fn distance(&self) -> i32 {
        (self.owner.other().x() - self.x) * self.owner.facing()
    }

    pub fn ticks_to_impact(&self) -> u32 {
        ((self.distance() - HIT_DISTANCE).max(0) as u32).div_ceil(self.shot.tenths_per_tick() as u32)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Arena {
    pub wizards: [Wizard; 2],
    /// Oldest first.
    pub projectiles: Vec<Projectile>,
    pub tick: u32,
    pub eclipse_tick: u32,
}

impl Arena {
    pub fn new(wizards: [Wizard; 2], eclipse_tick: u32) -> Self {
        Self { wizards, projectiles: Vec::with_capacity(MAX_PROJECTILES), tick: 0, eclipse_tick }
    }

    pub fn wizard(&self, side: Side) -> &Wizard {
        &self.wizards[side]
    }

    pub fn is_eclipsed(&self) -> bool {
        self.tick >= self.eclipse_tick
    }

    pub fn incoming(&self, target: Side) -> impl Iterator<Item = &Projectile> {
        self.projectiles.iter().filter(move |projectile| projectile.owner != target)
    }

    pub(super) fn step(&mut self, intents: [Intent; 2], events: &mut Vec<Event>) {
        self.tick += 1;
        if self.tick == self.eclipse_tick {
            events.push(Event::Eclipse);
        }
        for projectile in &mut self.projectiles {
            projectile.x += projectile.velocity();
        }
        for (side, intent) in Side::BOTH.into_iter().zip(intents) {
            self.act(side, intent, events);
        }
        self.land_shots(events);
    }

    fn act(&mut self, side: Side, intent: Intent, events: &mut Vec<Event>) {
        let eclipse = self.is_eclipsed();
        let wizard = &mut self.wizards[side];
        wizard.run_timers();
        if intent.shield {
            events.push(match wizard.raise_shield() {
                Ok(()) => Event::Shielded(side),
                Err(refusal) => Event::Refused(side, refusal),
            });
        }
        if let Some(spell) = intent.cast.or(wizard.waiting_spell) {
            let (hp_before, waiting) = (wizard.hp, wizard.waiting_spell.take());
            match wizard.cast(spell, eclipse) {
                Ok(Some(shot)) => {
                    let x = side.x() + side.facing() * LAUNCH_DISTANCE;
                    self.projectiles.push(Projectile { owner: side, shot, x, launched: self.tick });
                    events.push(Event::Cast(side, shot));
                }
                Ok(None) => events.push(Event::Healed(side, wizard.hp - hp_before)),
                // Mana is judged as recovery ends, by when there may be enough.
                Err(Refusal::Recovering | Refusal::NotEnoughMana) if wizard.can_wait_for(spell) => {
                    wizard.waiting_spell = Some(spell);
                }
                Err(refusal) => {
                    // A stray press does not cost the spell that was waiting.
                    wizard.waiting_spell = intent.cast.and(waiting);
                    events.push(Event::Refused(side, refusal));
                }
            }
        }
        wizard.regain_mana(intent.meditate);
    }

    fn land_shots(&mut self, events: &mut Vec<Event>) {
        let landed = self.projectiles.extract_if(.., |projectile| projectile.distance() <= HIT_DISTANCE);
        for Projectile { owner, shot, .. } in landed {
            let target = owner.other();
            let wizard = &mut self.wizards[target];
            if wizard.shield_ticks > 0 {
                events.push(Event::Blocked(target, shot));
            } else {
                wizard.suffer(shot);
                events.push(Event::Hit(target, shot));
            }
        }
    }
}
