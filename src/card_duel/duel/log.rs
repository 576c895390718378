//! A duel as the save keeps it: its events, and how many of its rolls the player has seen.

use serde::{Deserialize, Serialize};

use super::commands::{Command, Refusal};
use super::decider::{Offer, Situation, decide};
use super::events::Event;
use super::projection::{apply, replay};
use super::side::Side;
use super::state::{DuelCard, DuelState, Phase, RoundResult};
use crate::card_duel::mind::Mind;
use crate::text::{Text, card_duel as text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Log {
    pub seed: u32,
    pub opponent: Mind,
    pub events: Vec<Event>,
    /// How many times the player has pressed Continue: once after each roll, and once after the result.
    pub continued: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Log", into = "Log")]
pub struct Duel {
    log: Log,
    state: DuelState,
}

impl TryFrom<Log> for Duel {
    type Error = Text;

    fn try_from(log: Log) -> Result<Self, Self::Error> {
        // A command's events are saved together, so no whole log stops in the middle of a roll.
        let state = replay(&log.events).filter(|state| state.phase != Phase::Resolution);
        Ok(Self { state: state.ok_or(text::FAULT_LOG)?, log })
    }
}

impl From<Duel> for Log {
    fn from(duel: Duel) -> Self {
        duel.log
    }
}

impl Duel {
    pub fn start(
        seed: u32,
        opponent: Mind,
        offer: &Offer,
        player_card_ids: [String; 3],
    ) -> Result<Self, Refusal> {
        let events = decide(seed, Situation::Offered(offer), &Command::StartDuel { player_card_ids })?;
        Self::try_from(Log { seed, opponent, events, continued: 0 }).map_err(|_| Refusal::NotStarted)
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        self.run_with_dice(self.log.seed, command)
    }

    /// Any roll is drawn from `seed`, and not from the duel's own.
    pub fn run_with_dice(&mut self, seed: u32, command: &Command) -> Result<(), Refusal> {
        for event in decide(seed, Situation::Started(&self.state), command)? {
            self.state = apply(Some(self.state.clone()), &event).expect("decided events can be applied");
            self.log.events.push(event);
        }
        Ok(())
    }

    /// The same cards again, with other dice.
    pub fn rematch(&self, seed: u32) -> Self {
        let fresh = |card: DuelCard| DuelCard { is_played: false, is_eliminated: false, ..card };
        let DuelState { quest_id, context, player_cards, opponent_cards, fronts, .. } = self.state.clone();
        let ids = player_cards.each_ref().map(|card| card.id.clone());
        let offer = Offer {
            quest_id,
            context,
            fronts,
            opponent_cards: opponent_cards.map(fresh),
            fleet: player_cards.map(fresh).into(),
        };
        Self::start(seed, self.log.opponent, &offer, ids).unwrap_or_else(|_| self.clone())
    }

    pub fn state(&self) -> &DuelState {
        &self.state
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The round whose roll the screen is holding, until the player continues.
    pub fn roll_on_show(&self) -> Option<&RoundResult> {
        self.state.round_results.get(self.log.continued)
    }

    pub fn is_over(&self) -> bool {
        self.state.winner.is_some()
    }

    /// Whether the player has continued past the result.
    pub fn is_reviewed(&self) -> bool {
        self.is_over() && self.log.continued > self.state.round_results.len()
    }

    pub fn proceed(&mut self) {
        if self.roll_on_show().is_some() || (self.is_over() && !self.is_reviewed()) {
            self.log.continued += 1;
        }
    }

    /// The phase as the screen has it.
    pub fn shown_phase(&self) -> Phase {
        if self.roll_on_show().is_some() { Phase::Resolution } else { self.state.phase }
    }

    pub fn shown_round(&self) -> u8 {
        self.roll_on_show().map_or(self.state.current_round, |roll| roll.round)
    }

    /// The place in its hand of the card that the screen has in the field for `side`.
    pub fn fielded(&self, side: Side) -> Option<usize> {
        self.roll_on_show().map(|roll| roll.places[side]).or(self.state.selected()[side])
    }

    pub fn is_between_people(&self) -> bool {
        self.log.opponent == Mind::Person
    }

    pub fn is_online(&self) -> bool {
        self.log.opponent == Mind::Friend
    }

    /// Or a friend's, which is waited for in the same way.
    pub fn is_computers_turn(&self) -> bool {
        self.shown_phase() == Phase::OpponentSelect && !self.is_between_people()
    }

    /// Whether a person can play this card now.
    pub fn can_lay(&self, side: Side, index: usize) -> bool {
        self.persons_turn() == Some(side) && !self.state.hand(side)[index].is_played
    }

    /// Whether a person is about to lead, with more than one kind of front left.
    pub fn offers_choice_of_front(&self) -> bool {
        self.persons_turn().is_some() && self.state.open_fronts().len() > 1
    }

    /// The side whose cards a person can play now.
    pub fn persons_turn(&self) -> Option<Side> {
        self.state.to_move().filter(|_| self.roll_on_show().is_none() && !self.is_computers_turn())
    }
}
