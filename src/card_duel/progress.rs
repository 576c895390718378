//! What the save keeps of this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::duel::{Command, Duel, Refusal, Side, Winner};
use super::mind::Mind;
use super::picks::Hint;
use super::{formality, links, quests};
use crate::engine::link::Choice;
use crate::engine::rule_set::Difficulty;
use crate::engine::save::Section;
use crate::text::{Text, card_duel as text};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub tutorial_seen: bool,
    pub difficulty: Difficulty,
    /// Whether quick duels, and those of two people, have fronts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub with_fronts: bool,
    /// The ships of the last quick duel, with which its pool opens.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub last_pick: Vec<String>,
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
    pub fn add(&mut self, winner: Winner) {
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
#[derive(Debug, Clone, PartialEq)]
pub struct Unfinished {
    /// The words of the button that goes back to it.
    pub label: String,
    pub link: &'static str,
}

impl Progress {
    pub fn duel(&mut self, slot: Slot) -> &mut Option<Duel> {
        match slot {
            Slot::Quick => &mut self.quick_duel,
            Slot::Campaign => &mut self.campaign.duel,
        }
    }

    pub fn start_quick(&mut self, duel: Duel) {
        if !duel.is_between_people() {
            self.last_pick = duel.state().player_cards.iter().map(|card| card.id.clone()).collect();
        }
        self.quick_duel = Some(duel);
    }

    /// Lays both cards of a round that cannot change the result.
    pub fn play_out_round(&mut self, slot: Slot) {
        for _ in Side::BOTH {
            if let Some(command) = self.duel(slot).as_ref().and_then(formality::command) {
                self.run(slot, &command).expect("a duel's own moves are never refused");
            }
        }
    }

    /// Only a quest that has just been lost has one.
    pub fn hint(&self, slot: Option<Slot>) -> Option<Hint> {
        let is_over = self.campaign.duel.as_ref().is_some_and(Duel::is_over);
        (slot == Some(Slot::Campaign) && is_over).then(|| self.campaign.hint())?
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

    pub fn unfinished_quick_duel(&self) -> Option<&Duel> {
        self.quick_duel.as_ref().filter(|duel| !duel.is_over())
    }

    pub fn unfinished(&self) -> Vec<Unfinished> {
        let campaign = match (self.campaign.quest_under_way(), self.campaign.next_quest()) {
            (Some(quest), _) if self.campaign.has_result_waiting() => {
                Some((text::hub_see_result(quest.name), links::QUEST_DUEL))
            }
            (Some(quest), _) => Some((text::hub_resume_quest(quest.name), links::QUEST_DUEL)),
            _ if self.campaign.seed.is_none() || self.campaign.ending_seen => None,
            (None, Some(_)) => Some((text::HUB_RESUME_CAMPAIGN.to_string(), links::MAP)),
            (None, None) => Some((text::HUB_RESUME_ENDING.to_string(), links::MAP)),
        };
        let quick = self.unfinished_quick_duel().map(|duel| (resume_label(duel), links::DUEL));
        campaign.into_iter().chain(quick).map(|(label, link)| Unfinished { label, link }).collect()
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

/// The words that lead back to a duel in the quick slot, and say what it is.
pub fn resume_label(duel: &Duel) -> String {
    let round = duel.shown_round();
    match duel.log().opponent {
        Mind::Easy => text::hub_resume_easy(round),
        Mind::Normal => text::hub_resume_normal(round),
        Mind::Hard => text::hub_resume_hard(round),
        Mind::Person | Mind::Friend => text::hub_resume_two_players(round),
    }
}
