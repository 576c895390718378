//! What one wizard did in a match, and the one tip that it calls for.

use super::rules::{Duel, Event, Phase, Refusal, Side};
use super::tuning::Shot;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub damage: u32,
    pub blocks: u32,
    pub combos: u32,
    pub casts: u32,
    pub steams: u32,
    pub shields: u32,
    pub heals: u32,
    pub hits_taken: u32,
    pub shots_stopped: u32,
    pub refused_for_mana: u32,
    pub meditation_ticks: u32,
    pub fighting_ticks: u32,
}

impl Tally {
    /// Call after each tick.
    pub fn watch(&mut self, duel: &Duel, me: Side) {
        self.fighting_ticks += u32::from(duel.phase == Phase::Fighting);
        self.meditation_ticks += u32::from(duel.arena.wizard(me).meditating);
        for &event in duel.events() {
            match event {
                Event::Cast(side, shot) if side == me => {
                    self.casts += 1;
                    self.combos += u32::from(shot.is_combo());
                    self.steams += u32::from(shot == Shot::Steam);
                }
                Event::Hit(side, _) if side == me => self.hits_taken += 1,
                Event::Hit(_, shot) => self.damage += shot.damage(),
                Event::Blocked(side, _) if side == me => self.blocks += 1,
                Event::Blocked(..) => self.shots_stopped += 1,
                Event::Shielded(side) if side == me => self.shields += 1,
                Event::Healed(side, _) if side == me => self.heals += 1,
                Event::Refused(side, Refusal::NotEnoughMana) if side == me => self.refused_for_mana += 1,
                _ => {}
            }
        }
    }

    /// The most basic thing that went wrong comes first.
    pub fn tip(&self, won: bool) -> String {
        let Self { casts, shields, blocks, hits_taken, shots_stopped, refused_for_mana, .. } = *self;
        if casts == 0 {
            "You cast nothing. Start with Fire: it is cheap, and half of every combo.".to_owned()
        } else if self.meditation_ticks == 0 {
            "You never meditated. Do it between spells, and mana returns five times as fast.".to_owned()
        } else if shields == 0 && hits_taken > 0 {
            format!("You took {hits_taken} hits and never shielded. Raise it just before a spell lands.")
        } else if self.combos == 0 {
            "You made no combo. Follow Fire with Lightning for an Explosion of 45.".to_owned()
        } else if 2 * blocks < shields {
            format!("Your {shields} shields stopped {blocks} of their spells. Wait until a spell is close.")
        } else if refused_for_mana > casts {
            format!("You were short of mana {refused_for_mana} times. Meditate up to 55 before a combo.")
        } else if self.steams == 0 && 3 * shots_stopped > casts {
            format!(
                "Shields stopped {shots_stopped} of your {casts} spells. Steam blinds, and the blind cannot shield."
            )
        } else if !won && self.heals == 0 {
            "You never healed. Heal at 45 or less, where one Explosion would finish you.".to_owned()
        } else if hits_taken > 2 * blocks {
            format!(
                "You blocked {blocks} of {} spells. Keep your shield for Lightning and Explosions.",
                blocks + hits_taken
            )
        } else {
            format!(
                "Spells blocked: {blocks}. Combos: {}. Next, send Lightning the moment their shield drops.",
                self.combos
            )
        }
    }
}
