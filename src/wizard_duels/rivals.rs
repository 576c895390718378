//! The computer's wizards. They are one opponent with different data.

use super::tuning::ShieldChance;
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
    pub reads_habits: bool,
}

/// The chance of following the first spell with the second.
#[derive(Debug, Clone, Copy)]
pub struct FollowUps {
    pub fire_ice: u32,
    pub fire_lightning: u32,
    pub ice_fire: u32,
    pub lightning_fire: u32,
}

/// A costume and a night sky, which the view draws.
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
    pub guise: Guise,
    pub style: Style,
}

/// The opponent of the plain duel.
pub const DUELLIST: Style = crate::content!("wizard-duels/duellist");

pub static LADDER: &[Rival] = {
    use Guise::*;
    crate::content!("wizard-duels/rivals")
};
