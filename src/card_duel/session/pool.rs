//! The pick of three cards, for a quick duel, a quest or two people.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::scene::Scene;
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::{Card, by_strength, ids, strongest_three};
use crate::card_duel::duel::{Duel, Offer, PerSide, Refusal, Side, agility};
use crate::card_duel::mind::Mind;
use crate::card_duel::quests::Quest;
use crate::card_duel::{links, offers, solver, sounds};
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::rule_set::Difficulty;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Difficulty(Difficulty),
    /// Picks the card with this id, or puts it back.
    Toggle(String),
    Confirm,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    Quick(Difficulty),
    Quest(&'static Quest),
    FirstPerson,
    /// With the first person's cards.
    SecondPerson([&'static Card; 3]),
}

/// What there is to say about the pick as it stands.
#[derive(Debug, Clone, PartialEq)]
pub enum Status {
    Lacks(usize),
    /// Against a person, for whom there is no forecast.
    Complete,
    Forecast {
        agility: PerSide<u32>,
        leader: Side,
        value: u32,
    },
    InRepair,
    Refused(Refusal),
}

pub struct Pool {
    purpose: Purpose,
    seed: u32,
    /// The strongest first.
    owned: Vec<&'static Card>,
    available: Vec<&'static Card>,
    /// The oldest first.
    picked: Vec<&'static Card>,
    /// Why the last message was refused, if it was.
    complaint: Option<Status>,
}

impl Pool {
    pub(super) fn new(purpose: Purpose, campaign: &Campaign, seed: u32) -> Self {
        let available = if let Purpose::Quest(_) = purpose { campaign.available() } else { campaign.owned() };
        let (owned, picked) = (by_strength(&campaign.owned()), strongest_three(&available));
        Self { purpose, seed, owned, available, picked, complaint: None }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn owned(&self) -> &[&'static Card] {
        &self.owned
    }

    pub fn is_picked(&self, card: &Card) -> bool {
        self.picked.contains(&card)
    }

    pub fn is_in_repair(&self, card: &Card) -> bool {
        !self.available.contains(&card)
    }

    /// The pick, once it has all three.
    pub fn hand(&self) -> Option<[&'static Card; 3]> {
        self.picked[..].try_into().ok()
    }

    /// The cards that the pick will face, if they are known yet.
    pub fn threat(&self) -> Option<[&'static Card; 3]> {
        match self.purpose {
            Purpose::Quick(difficulty) => Some(offers::quick_hand(self.seed, difficulty)),
            Purpose::Quest(quest) => Some(quest.cards()),
            Purpose::FirstPerson => None,
            Purpose::SecondPerson(first) => Some(first),
        }
    }

    pub fn status(&self) -> Status {
        match (&self.complaint, self.hand()) {
            (Some(complaint), _) => complaint.clone(),
            (None, None) => Status::Lacks(3 - self.picked.len()),
            (None, Some(hand)) => self.forecast(hand).unwrap_or(Status::Complete),
        }
    }

    pub(super) fn scene(&self) -> Scene {
        match self.purpose {
            Purpose::Quick(_) => Scene::QuickPick,
            Purpose::Quest(_) | Purpose::FirstPerson => Scene::Pick,
            Purpose::SecondPerson(_) => Scene::SecondPick,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        self.complaint = None;
        match (message, self.purpose) {
            (Message::Difficulty(difficulty), Purpose::Quick(_)) => {
                context.update(|progress| progress.difficulty = difficulty);
                self.purpose = Purpose::Quick(difficulty);
            }
            (Message::Difficulty(_), _) => {}
            (Message::Toggle(id), _) => self.toggle(&id, context),
            (Message::Confirm, _) => self.confirm(context),
        }
    }

    fn forecast(&self, hand: [&Card; 3]) -> Option<Status> {
        let offer = match self.purpose {
            Purpose::Quick(difficulty) => offers::quick(self.seed, difficulty, &self.available),
            Purpose::Quest(quest) => offers::quest(quest, &self.available),
            Purpose::FirstPerson | Purpose::SecondPerson(_) => return None,
        };
        let duel = Duel::start(self.seed, Mind::Hard, &offer, ids(&hand)).ok()?;
        let state = duel.state();
        let agility = PerSide::from_fn(|side| agility(state.hand(side)));
        Some(Status::Forecast { agility, leader: state.first_player, value: solver::value(state) })
    }

    /// A fourth pick takes the place of the oldest, which saves a tap.
    fn toggle(&mut self, id: &str, context: &mut Context) {
        let Some(&card) = self.owned.iter().find(|card| card.id == id) else { return };
        if self.is_in_repair(card) {
            self.complaint = Some(Status::InRepair);
            return context.play(jingles::REFUSED);
        }
        if self.is_picked(card) {
            self.picked.retain(|&picked| picked != card);
        } else {
            self.picked.drain(..self.picked.len().saturating_sub(2));
            self.picked.push(card);
        }
        context.cue(Cue::PlayRaised(sounds::PICK, 2.0 * self.picked.len() as f32));
    }

    fn confirm(&mut self, context: &mut Context) {
        let Some(hand) = self.hand() else { return context.play(jingles::REFUSED) };
        let started = match self.purpose {
            Purpose::Quick(difficulty) => {
                let offer = offers::quick(self.seed, difficulty, &self.available);
                self.start_quick(difficulty.into(), &offer, hand, context)
            }
            Purpose::Quest(quest) => context
                .update(|progress| progress.campaign.start(quest, ids(&hand), self.seed))
                .map(|()| context.redirect(links::QUEST_DUEL)),
            Purpose::FirstPerson => {
                (self.purpose, self.picked) = (Purpose::SecondPerson(hand), strongest_three(&self.available));
                Ok(())
            }
            Purpose::SecondPerson(first) => {
                self.start_quick(Mind::Person, &offers::two_people(hand, &self.available), first, context)
            }
        };
        self.complaint = started.err().map(Status::Refused);
    }

    fn start_quick(
        &self,
        opponent: Mind,
        offer: &Offer,
        hand: [&Card; 3],
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let duel = Duel::start(self.seed, opponent, offer, ids(&hand))?;
        context.update(|progress| progress.quick_duel = Some(duel));
        context.go(links::DUEL);
        Ok(())
    }
}
