//! What duels add up to: quests won, ships salvaged, and ships in repair.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cards::{self, Card};
use super::duel::{Duel, Refusal, Winner};
use super::offers;
use super::picks::{self, Hint};
use super::quests::{self, Quest};
use crate::engine::random::Random;

const LOSSES_FOR_A_HINT: u32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Campaign {
    /// Set by the first duel. Every later duel's dice follow from it.
    pub seed: Option<u32>,
    pub duels_fought: u32,
    pub won: Vec<String>,
    pub salvaged: Vec<String>,
    pub in_repair: Vec<String>,
    /// The ships of the last duel, with which the pool opens.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub last_pick: Vec<String>,
    /// By quest, since it was last won.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub losses: BTreeMap<String, u32>,
    /// Stays until its consequences have been accepted.
    pub duel: Option<Duel>,
    pub ending_seen: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Locked,
    Open,
    Won,
}

impl Campaign {
    pub fn owns(&self, card: &Card) -> bool {
        card.starter || self.salvaged.iter().any(|id| id == card.id)
    }

    pub fn owned(&self) -> Vec<&'static Card> {
        cards::all().filter(|card| self.owns(card)).collect()
    }

    /// A duel costs three ships at most, so three of the six starters are always here.
    pub fn available(&self) -> Vec<&'static Card> {
        let in_repair = &self.in_repair[..self.in_repair.len().min(3)];
        cards::all().filter(|card| self.owns(card) && in_repair.iter().all(|id| id != card.id)).collect()
    }

    pub fn has_won(&self, quest: &Quest) -> bool {
        self.won.iter().any(|id| id == quest.id)
    }

    pub fn quests_won(&self) -> usize {
        quests::all().filter(|quest| self.has_won(quest)).count()
    }

    pub fn is_open(&self, quest: &Quest) -> bool {
        quest.sector().gate().into_iter().chain(quest.roads_from()).all(|before| self.has_won(before))
    }

    pub fn standing(&self, quest: &Quest) -> Standing {
        if self.has_won(quest) {
            Standing::Won
        } else if self.is_open(quest) {
            Standing::Open
        } else {
            Standing::Locked
        }
    }

    /// The first quest that is open and not yet won.
    pub fn next_quest(&self) -> Option<&'static Quest> {
        quests::all().find(|quest| self.standing(quest) == Standing::Open)
    }

    /// `seed` is used only if the campaign has none yet.
    pub fn start(&mut self, quest: &Quest, card_ids: [String; 3], seed: u32) -> Result<(), Refusal> {
        if self.duel.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        let seed = self.seed.unwrap_or(seed);
        let dice_seed = Random::new(seed, self.duels_fought).below(u32::MAX);
        let offer = offers::quest(quest, &self.available());
        self.duel = Some(Duel::start(dice_seed, quest.rival().mind, &offer, card_ids.clone())?);
        (self.seed, self.last_pick) = (Some(seed), card_ids.into());
        Ok(())
    }

    /// Counts the duel as it stands.
    pub fn settle(&mut self) {
        let Some(state) = self.duel.as_ref().map(Duel::state) else { return };
        self.duels_fought = self.duels_fought.saturating_add(1);
        let lost = state.player_cards.iter().filter(|card| card.is_eliminated).map(|card| card.id.clone());
        // Only a duel that is fought out gives time for repairs.
        let waiting = std::mem::take(&mut self.in_repair).into_iter().filter(|_| state.winner.is_none());
        self.in_repair = lost.chain(waiting).take(3).collect();
        if state.winner != Some(Winner::Player) {
            let losses = self.losses.entry(state.quest_id.clone()).or_default();
            *losses = losses.saturating_add(1);
            return;
        }
        self.losses.remove(&state.quest_id);
        if !self.won.contains(&state.quest_id) {
            self.won.push(state.quest_id.clone());
        }
    }

    /// Where a ship can be salvaged: at a quest that has been won if possible.
    pub fn source_of(&self, card: &Card) -> Option<&'static Quest> {
        quests::all().filter(|quest| quest.cards().contains(&card)).min_by_key(|quest| !self.has_won(quest))
    }

    /// The quest whose duel has begun and has not been put away.
    pub fn quest_under_way(&self) -> Option<&'static Quest> {
        quests::find(&self.duel.as_ref()?.state().quest_id)
    }

    /// Whether the quest's duel is over, and its consequences have yet to be accepted.
    pub fn has_result_waiting(&self) -> bool {
        self.duel.as_ref().is_some_and(Duel::is_over)
    }

    /// Advice for the next try, once the duel just fought has been lost often enough.
    pub fn hint(&self) -> Option<Hint> {
        let quest =
            self.quest_under_way().filter(|quest| self.losses.get(quest.id) >= Some(&LOSSES_FOR_A_HINT))?;
        let tried: Vec<_> = self.last_pick.iter().map(String::as_str).collect();
        let wrecks = quests::all()
            .filter(|won| self.has_won(won))
            .flat_map(Quest::cards)
            .filter(|card| !self.owns(card));
        let hint = picks::hint(&self.available(), &wrecks.collect::<Vec<_>>(), &tried, quest)?;
        Some(Hint { source: self.source_of(hint.card).filter(|_| !self.owns(hint.card)), ..hint })
    }

    /// Gives up an unfinished duel. Its losses stand, and the next has other dice.
    pub fn retreat(&mut self) {
        self.settle();
        self.duel = None;
    }

    pub fn has_won_its_duel(&self) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.state().winner == Some(Winner::Player))
    }

    /// The opponent's cards that a won duel offers and that the player lacks.
    pub fn salvage_on_offer(&self) -> Vec<&'static Card> {
        let won = self.duel.iter().filter(|_| self.has_won_its_duel());
        let cards = won.flat_map(|duel| &duel.state().opponent_cards);
        cards.filter_map(|card| cards::find(&card.id)).filter(|card| !self.owns(card)).collect()
    }

    /// Takes the salvage, if it is on offer, and puts a settled duel away.
    pub fn accept(&mut self, salvage: Option<&Card>) {
        if let Some(card) = salvage.filter(|card| self.salvage_on_offer().contains(card)) {
            self.salvaged.push(card.id.to_owned());
        }
        self.duel = None;
    }
}
