//! One duel. Commands are decided into events, and the log of events is the duel.

mod commands;
mod decider;
mod events;
mod projection;
mod state;

pub use commands::{Command, Refusal};
pub use decider::{Offer, Situation, decide, dice};
pub use events::Event;
pub use projection::{apply, replay};
use serde::{Deserialize, Serialize};
pub use state::*;

use super::opponent::Mind;

/// What the save keeps of a duel.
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
    type Error = &'static str;

    fn try_from(log: Log) -> Result<Self, Self::Error> {
        // A command's events are saved together, so no whole log stops in the middle of a roll.
        let state = replay(&log.events).filter(|state| state.phase != Phase::Resolution);
        Ok(Self { state: state.ok_or("a duel's events do not follow from one another")?, log })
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
        let events =
            decide(seed, opponent, Situation::Offered(offer), &Command::StartDuel { player_card_ids })?;
        Self::try_from(Log { seed, opponent, events, continued: 0 }).map_err(|_| Refusal::NotStarted)
    }

    pub fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        for event in decide(self.log.seed, self.log.opponent, Situation::Started(&self.state), command)? {
            self.state = apply(Some(self.state.clone()), &event).expect("decided events can be applied");
            self.log.events.push(event);
        }
        Ok(())
    }

    /// The same cards again, with other dice.
    pub fn rematch(&self, seed: u32) -> Self {
        let fresh = |card: DuelCard| DuelCard { is_played: false, is_eliminated: false, ..card };
        let DuelState { quest_id, context, player_cards, opponent_cards, .. } = self.state.clone();
        let ids = player_cards.each_ref().map(|card| card.id.clone());
        let offer = Offer {
            quest_id,
            context,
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

    /// Whether the player has continued past the result.
    pub fn is_reviewed(&self) -> bool {
        self.state.winner.is_some() && self.log.continued > self.state.round_results.len()
    }

    pub fn proceed(&mut self) {
        if self.roll_on_show().is_some() || (self.state.winner.is_some() && !self.is_reviewed()) {
            self.log.continued += 1;
        }
    }

    /// The phase as the screen has it.
    pub fn shown_phase(&self) -> Phase {
        if self.roll_on_show().is_some() { Phase::Resolution } else { self.state.phase }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.shown_phase() == Phase::OpponentSelect && self.log.opponent != Mind::Person
    }
}
