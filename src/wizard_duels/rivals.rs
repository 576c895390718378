//! The computer's wizards. They are one opponent with different data.

use super::marks::Mark;
use super::signatures::Signature;
use super::terms::{ShieldChance, Terms, even_terms};
use crate::text::Text;

/// Mana is in whole points here.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub decision_ticks: (u32, u32),
    pub shield: ShieldChance,
    pub rest_below_mana: u32,
    pub rest_ticks: (u32, u32),
    /// With less than this it also meditates through its waits between spells.
    pub meditates_below_mana: u32,
    pub heal_below_hp: u32,
    pub heal_percent: u32,
    pub follow_up_percents: FollowUps,
    pub lightning_above_mana: u32,
    /// One roll from 0 to 99 opens with Lightning, or else Ice, or else Fire.
    pub lightning_below_roll: u32,
    pub ice_below_roll: u32,
    /// The chance of Lightning at a player who is seen to have no shield for it.
    pub punish_percent: u32,
    /// The chance of casting their signature when it is due, and the longest wait after it.
    pub signature_percent: u32,
    pub after_signature_ticks: u32,
    /// Whether they know the answers to the player's signature.
    pub wary: bool,
    pub reading: Option<Reading>,
}

/// How a rival who watches the player's habits fights, while the player repeats themselves.
#[derive(Debug, Clone, Copy)]
pub struct Reading {
    /// They foresee a shot that is already two of the player's last so many.
    pub memory: usize,
    /// They quicken when one shot is the first number of the player's last so many.
    pub repeats: (usize, usize),
    pub decision_ticks: (u32, u32),
    /// The chance of taking a Fire to keep the shield, when something heavy tends to follow it.
    pub patience_percent: u32,
    /// The least mana for opening with Ice, and with Fire, at a ready shield.
    pub ice_mana: u32,
    pub fire_mana: u32,
}

/// The chance of following the first spell with the second.
#[derive(Debug, Clone, Copy)]
pub struct FollowUps {
    pub fire_ice: u32,
    pub fire_lightning: u32,
    pub ice_fire: u32,
    pub lightning_fire: u32,
}

/// A costume, a place and its music.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guise {
    Sorcerer,
    Apprentice,
    Firebrand,
    Widow,
    Hermit,
    Trickster,
    Archmage,
}

#[derive(Debug)]
pub struct Rival {
    /// Saves know a rival by this.
    pub id: &'static str,
    pub name: Text,
    pub title: Text,
    /// Their style, and the answer to it.
    pub advice: Text,
    pub place: Text,
    /// What they say before a match, after losing it, and after winning it.
    pub greeting: Text,
    pub concession: Text,
    pub boast: Text,
    pub marks: &'static [Mark],
    pub guise: Guise,
    pub signature: Signature,
    pub style: Style,
}

impl Rival {
    pub fn terms(&self, carried: Option<Signature>) -> Terms {
        Terms {
            foresight: self.style.reading.map(|reading| reading.memory),
            ..even_terms([carried, Some(self.signature)])
        }
    }
}

/// The opponent of the plain duel.
pub const DUELLIST: Style = crate::content!("wizard-duels/duellist");

pub static LADDER: &[Rival] = {
    use Guise::*;
    use Mark::*;
    use Signature::*;
    crate::content!("wizard-duels/rivals")
};
