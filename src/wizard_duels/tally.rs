//! What one wizard did in a match, and the one tip that it calls for.

use super::rules::{Duel, Event, Phase, Refusal, Side};
use super::tuning::Shot;
use crate::text::wizard_duels as text;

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
            text::TIP_CAST.to_string()
        } else if self.meditation_ticks == 0 {
            text::TIP_MEDITATE.to_string()
        } else if shields == 0 && hits_taken > 0 {
            text::tip_shield(hits_taken)
        } else if self.combos == 0 {
            text::TIP_COMBO.to_string()
        } else if 2 * blocks < shields {
            text::tip_timing(shields, blocks)
        } else if refused_for_mana > casts {
            text::tip_mana(refused_for_mana)
        } else if self.steams == 0 && 3 * shots_stopped > casts {
            text::tip_steam(shots_stopped, casts)
        } else if !won && self.heals == 0 {
            text::TIP_HEAL.to_string()
        } else if hits_taken > 2 * blocks {
            text::tip_block(blocks, blocks + hits_taken)
        } else {
            text::tip_punish(blocks, self.combos)
        }
    }
}
