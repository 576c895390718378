//! What the save keeps of this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::duel::{Command, Duel, Refusal, Winner};
use super::mind::Mind;
use super::quests::QUESTS;
use crate::engine::rule_set::Difficulty;
use crate::engine::save::Section;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub tutorial_seen: bool,
    pub difficulty: Difficulty,
    pub quick_duel: Option<Duel>,
    /// Quick duels, by difficulty.
    pub records: BTreeMap<String, Record>,
    /// Rounds, by the id of the player's card.
    pub ships: BTreeMap<String, Record>,
    pub campaign: Campaign,
}

impl Section for Progress {
    const KEY: &'static str = "cardDuel";
    const UNFINISHED: &'static [&'static [&'static str]] = &[&["quickDuel"], &["campaign", "duel"]];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Record {
    fn add(&mut self, winner: Winner) {
        let count = match winner {
            Winner::Player => &mut self.wins,
            Winner::Opponent => &mut self.losses,
            Winner::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// Where a duel is kept. Neither ever overwrites the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Slot {
    Quick,
    Campaign,
}

impl Progress {
    pub fn duel(&mut self, slot: Slot) -> &mut Option<Duel> {
        match slot {
            Slot::Quick => &mut self.quick_duel,
            Slot::Campaign => &mut self.campaign.duel,
        }
    }

    /// Runs a command, and if that ends the duel, counts it at once.
    pub fn run(&mut self, slot: Slot, command: &Command) -> Result<(), Refusal> {
        let duel = self.duel(slot).as_mut().ok_or(Refusal::NotStarted)?;
        duel.run(command)?;
        let (state, mind) = (duel.state().clone(), duel.log().opponent);
        let Some(winner) = state.winner.filter(|_| mind != Mind::Person) else { return Ok(()) };
        self.tutorial_seen = true;
        for round in state.round_results {
            self.ships.entry(round.player_card.id).or_default().add(round.winner);
        }
        match slot {
            Slot::Quick => self.records.entry(mind.name().to_owned()).or_default().add(winner),
            Slot::Campaign => self.campaign.settle(),
        }
        Ok(())
    }

    pub fn best(&self) -> Option<String> {
        let quick_wins = self.records.values().fold(0_u32, |sum, record| sum.saturating_add(record.wins));
        match (self.campaign.quests_won(), quick_wins) {
            (0, 0) => None,
            (0, 1) => Some("1 duel won".to_owned()),
            (0, wins) => Some(format!("{wins} duels won")),
            (quests, _) => {
                Some(format!("{quests} of {} quests · {} ships", QUESTS.len(), self.campaign.owned().len()))
            }
        }
    }
}
