//! What one wizard did in a match, and the one tip that it calls for.

use serde::{Deserialize, Serialize};

use super::rules::{Duel, Event, Phase, Refusal, Side};
use super::signatures::Signature;
use super::tuning::Shot;
use crate::text::wizard_duels as text;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The health that it really took.
    pub damage: u32,
    pub healed: u32,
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
    /// Explosions count too.
    pub lightnings: u32,
    /// The other wizard's signatures, and how many of them were met in the right way.
    pub signatures_faced: u32,
    pub answers: u32,
    /// Their shots that the rival saw coming.
    pub foreseen: u32,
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
                    self.lightnings += u32::from(matches!(shot, Shot::Lightning | Shot::Explosion));
                }
                Event::Hit(side, ..) if side == me => self.hits_taken += 1,
                Event::Hit(side, _, hp) | Event::Drained(side, hp) if side != me => self.damage += hp,
                Event::Conjured(side, _) if side != me => self.signatures_faced += 1,
                Event::Answered(side, _) if side == me => self.answers += 1,
                Event::Parried(side, _) if side != me => self.foreseen += 1,
                Event::Blocked(_, Shot::Feint) => {}
                Event::Blocked(side, _) if side == me => self.blocks += 1,
                Event::Blocked(..) => self.shots_stopped += 1,
                Event::Shielded(side) if side == me => self.shields += 1,
                Event::Healed(side, hp) if side == me => {
                    (self.heals, self.healed) = (self.heals + 1, self.healed + hp)
                }
                Event::Refused(side, Refusal::NotEnoughMana) if side == me => self.refused_for_mana += 1,
                _ => {}
            }
        }
    }

    /// The most basic thing that went wrong comes first. `faced` is the other wizard's signature.
    pub fn tip(&self, won: bool, faced: Option<Signature>) -> String {
        let Self { casts, shields, blocks, hits_taken, shots_stopped, refused_for_mana, .. } = *self;
        if casts == 0 {
            text::TIP_CAST.to_string()
        } else if self.meditation_ticks == 0 {
            text::TIP_MEDITATE.to_string()
        } else if shields == 0 && hits_taken > 0 {
            text::tip_shield(hits_taken)
        } else if self.foreseen > casts / 4 {
            text::tip_read(self.foreseen)
        } else if let Some(signature) =
            faced.filter(|_| self.signatures_faced >= 2 && self.answers < self.signatures_faced / 2)
        {
            text::tip_signature(self.signatures_faced, signature.name(), self.answers, signature.answer())
        } else if self.combos == 0 {
            text::TIP_COMBO.to_string()
        } else if blocks < shields.div_ceil(2) {
            text::tip_timing(shields, blocks)
        } else if refused_for_mana > casts {
            text::tip_mana(refused_for_mana)
        } else if self.steams == 0 && shots_stopped > casts / 3 {
            text::tip_steam(casts, shots_stopped)
        } else if !won && self.heals == 0 {
            text::TIP_HEAL.to_string()
        } else if hits_taken.div_ceil(2) > blocks {
            text::tip_block(blocks.saturating_add(hits_taken), blocks)
        } else {
            text::tip_punish(blocks, self.combos)
        }
    }
}
