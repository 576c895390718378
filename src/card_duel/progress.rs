//! What the save keeps of this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::duel::{Command, Duel, Refusal, Winner};
use super::{links, quests};
use crate::engine::link::Choice;
use crate::engine::rule_set::Difficulty;
use crate::engine::save::Section;
use crate::text::{Text, card_duel as text};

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
    const NAME: &'static str = "Card Duel";
    const PARTS: &'static [(&'static str, Text)] = &[
        ("quickDuel", text::SAVED_QUICK_DUEL),
        ("campaign.duel", text::SAVED_QUEST_DUEL),
        ("campaign", text::SAVED_CAMPAIGN),
        ("ships", text::SAVED_SHIP),
        ("records", text::SAVED_RECORD),
    ];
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

/// Something that the player left in the middle of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Unfinished {
    /// The words of the button that goes back to it.
    pub label: Text,
    pub link: &'static str,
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
        let (state, difficulty) = (duel.state().clone(), duel.log().opponent.difficulty());
        // A duel between two people sets no record.
        let (Some(winner), Some(difficulty)) = (state.winner, difficulty) else { return Ok(()) };
        self.tutorial_seen = true;
        for round in state.round_results {
            self.ships.entry(round.player_card.id).or_default().add(round.winner);
        }
        match slot {
            Slot::Quick => self.records.entry(difficulty.name().to_owned()).or_default().add(winner),
            Slot::Campaign => self.campaign.settle(),
        }
        Ok(())
    }

    pub fn proceed(&mut self, slot: Slot) {
        self.duel(slot).iter_mut().for_each(Duel::proceed);
    }

    /// A quick duel is dealt again with the dice of `seed`. A quest cannot be rolled again: restarting
    /// one is a retreat, and once it has a winner it can only go on.
    pub fn restart(&mut self, slot: Slot, seed: u32) {
        match (slot, self.duel(slot)) {
            (_, None) => {}
            (Slot::Quick, Some(duel)) => *duel = duel.rematch(seed),
            (Slot::Campaign, Some(duel)) if duel.is_over() => duel.proceed(),
            (Slot::Campaign, Some(_)) => self.campaign.retreat(),
        }
    }

    pub fn unfinished(&self) -> Option<Unfinished> {
        let (label, link) = if self.campaign.duel.is_some() {
            (text::HUB_RESUME_QUEST, links::QUEST_DUEL)
        } else if self.quick_duel.as_ref().is_some_and(|duel| !duel.is_over()) {
            (text::HUB_RESUME_DUEL, links::DUEL)
        } else if self.campaign.seed.is_some() && !self.campaign.ending_seen {
            (text::HUB_RESUME_CAMPAIGN, links::MAP)
        } else {
            return None;
        };
        Some(Unfinished { label, link })
    }

    pub fn best(&self) -> Option<String> {
        let quick_wins = self.records.values().fold(0_u32, |sum, record| sum.saturating_add(record.wins));
        match (self.campaign.quests_won(), quick_wins) {
            (0, 0) => None,
            (0, wins) => Some(text::hub_duels(wins)),
            (won, _) => {
                Some(text::hub_campaign(self.campaign.owned().len() as u32, won, quests::all().count()))
            }
        }
    }
}
