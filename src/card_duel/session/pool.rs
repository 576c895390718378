//! The pick of three cards, for a quick duel, a quest or two people.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::purpose::Purpose;
use super::scene::Scene;
use crate::card_duel::cards::{self, Card, by_strength, ids};
use crate::card_duel::duel::{Duel, Fronts, PerSide, Refusal, Side, agility};
use crate::card_duel::progress::Progress;
use crate::card_duel::{links, solver, sounds};
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::rule_set::Difficulty;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Difficulty(Difficulty),
    ToggleFronts,
    /// Picks the card with this id, or puts it back.
    Toggle(String),
    Confirm,
    /// The answers to the question before an unfinished duel is replaced.
    Replace,
    Cancel,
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
    pub(super) purpose: Purpose,
    pub(super) seed: u32,
    /// The option, outside the campaign.
    pub(super) with_fronts: bool,
    /// The oldest first.
    pub(super) picked: Vec<&'static Card>,
    /// The duel that a start would erase, while the player is asked about it.
    pub(super) at_stake: Option<Box<Duel>>,
    owned: Vec<&'static Card>,
    available: Vec<&'static Card>,
    /// Why the last message was refused, if it was.
    complaint: Option<Status>,
}

impl Pool {
    pub(super) fn new(purpose: Purpose, progress: &Progress, seed: u32) -> Self {
        let (mut owned, available) = (by_strength(&progress.campaign.owned()), purpose.fleet(progress));
        let picked = cards::again(purpose.last_pick(progress), &available);
        // The pick comes first, so that a phone shows it without scrolling.
        owned.sort_by_key(|card| !picked.contains(card));
        let with_fronts = progress.with_fronts;
        Self { purpose, seed, with_fronts, picked, at_stake: None, owned, available, complaint: None }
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
        self.purpose.threat(self.seed, self.with_fronts)
    }

    pub fn fronts(&self) -> Option<Fronts> {
        self.purpose.fronts(self.with_fronts)
    }

    pub fn at_stake(&self) -> Option<&Duel> {
        self.at_stake.as_deref()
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
            _ if self.at_stake.is_some() => Scene::Replace,
            Purpose::Quick(_) => Scene::QuickPick,
            Purpose::Quest(_) => Scene::Pick,
            Purpose::FirstPerson | Purpose::Friend { is_host: true } => Scene::FirstPick,
            Purpose::SecondPerson(_) | Purpose::Friend { is_host: false } => Scene::SecondPick,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        self.complaint = None;
        match (self.scene(), message) {
            (Scene::Replace, Message::Replace) => self.confirm(context),
            (Scene::Replace, Message::Cancel) => self.at_stake = None,
            (Scene::Replace, _) => {}
            (Scene::QuickPick, Message::Difficulty(difficulty)) => {
                context.update(|progress| progress.difficulty = difficulty);
                self.purpose = Purpose::Quick(difficulty);
            }
            (Scene::QuickPick | Scene::FirstPick, Message::ToggleFronts) => {
                self.with_fronts = !self.with_fronts;
                context.update(|progress| progress.with_fronts = self.with_fronts);
                context.play(sounds::PICK);
            }
            (_, Message::Toggle(id)) => self.toggle(&id, context),
            (_, Message::Confirm) => self.confirm(context),
            _ => {}
        }
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        let progress = context.progress();
        if let Some(link) = self.purpose.detour(&progress) {
            return context.redirect(link);
        }
        let owned = by_strength(&progress.campaign.owned());
        if owned.len() != self.owned.len() || !self.owned.iter().all(|card| owned.contains(card)) {
            self.owned = owned;
        }
        self.available = self.purpose.fleet(&progress);
        self.picked.retain(|card| self.available.contains(card));
        if matches!(self.purpose, Purpose::SecondPerson(first) if first.iter().any(|card| self.is_in_repair(card)))
        {
            self.purpose = Purpose::FirstPerson;
        }
        self.at_stake = self.at_stake.take().and(progress.unfinished_quick_duel().cloned().map(Box::new));
    }

    fn forecast(&self, hand: [&'static Card; 3]) -> Option<Status> {
        let duel = self.deal(hand)?.ok().filter(|duel| !duel.is_between_people())?;
        let state = duel.state();
        let agility = PerSide::from_fn(|side| agility(state.hand(side)));
        Some(Status::Forecast { agility, leader: state.first_player, value: solver::value(state) })
    }

    fn deal(&self, hand: [&'static Card; 3]) -> Option<Result<Duel, Refusal>> {
        self.purpose.deal(self.seed, self.with_fronts, hand, &self.available)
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
        // The browser may not have told of another tab's write yet.
        let (asked_about, progress) = (self.at_stake.take(), context.progress());
        self.catch_up(context);
        if self.purpose.detour(&progress).is_some() {
            return;
        }
        let Some(hand) = self.hand() else { return context.play(jingles::REFUSED) };
        let unfinished = progress.unfinished_quick_duel();
        let started = match (self.purpose, self.deal(hand)) {
            (Purpose::Quest(quest), _) => context
                .update(|progress| progress.campaign.start(quest, ids(&hand), self.seed))
                .map(|()| context.redirect(links::QUEST_DUEL)),
            (_, None) => {
                (self.purpose, self.picked) =
                    (Purpose::SecondPerson(hand), cards::again(&[], &self.available));
                Ok(())
            }
            _ if unfinished.is_some() && unfinished != asked_about.as_deref() => {
                self.at_stake = unfinished.cloned().map(Box::new);
                Ok(())
            }
            (_, Some(dealt)) => dealt.map(|duel| {
                context.update(|progress| progress.start_quick(duel));
                context.go(links::DUEL);
            }),
        };
        self.complaint = started.err().map(Status::Refused);
    }
}
