//! What duels add up to: quests won, ships salvaged, and ships in repair.

use serde::{Deserialize, Serialize};

use super::cards::{CARDS, Card, STARTERS};
use super::duel::{Duel, Offer, Refusal, Winner};
use super::offers;
use super::quests::{QUESTS, QUESTS_PER_SECTOR, ROADS};
use crate::engine::random::Random;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Campaign {
    /// Set by the first duel. Every later duel's dice follow from it.
    pub seed: Option<u32>,
    pub duels_fought: u32,
    pub won: Vec<String>,
    pub salvaged: Vec<String>,
    pub in_repair: Vec<String>,
    /// Stays until its consequences have been accepted.
    pub duel: Option<Duel>,
    pub ending_seen: bool,
}

impl Campaign {
    pub fn owns(&self, card: &Card) -> bool {
        let id = card.id();
        STARTERS.contains(&id.as_str()) || self.salvaged.contains(&id)
    }

    pub fn owned(&self) -> Vec<&'static Card> {
        CARDS.iter().filter(|card| self.owns(card)).collect()
    }

    /// A duel costs three ships at most, so three of the six starters are always here.
    pub fn available(&self) -> Vec<&'static Card> {
        let in_repair = &self.in_repair[..self.in_repair.len().min(3)];
        CARDS.iter().filter(|card| self.owns(card) && !in_repair.contains(&card.id())).collect()
    }

    pub fn has_won(&self, place: usize) -> bool {
        self.won.iter().any(|id| id == QUESTS[place].id)
    }

    pub fn quests_won(&self) -> usize {
        (0..QUESTS.len()).filter(|&place| self.has_won(place)).count()
    }

    pub fn is_open(&self, place: usize) -> bool {
        let first = place - place % QUESTS_PER_SECTOR;
        (first == 0 || self.has_won(first - 1))
            && ROADS[place - first].iter().all(|&before| self.has_won(first + before))
    }

    /// The first quest that is open and not yet won.
    pub fn next_quest(&self) -> Option<usize> {
        (0..QUESTS.len()).find(|&place| self.is_open(place) && !self.has_won(place))
    }

    pub fn offer(&self, place: usize) -> Offer {
        let quest = &QUESTS[place];
        offers::offer(quest.id, quest.context, quest.cards(), &self.available())
    }

    /// `seed` is used only if the campaign has none yet.
    pub fn start(&mut self, place: usize, card_ids: [String; 3], seed: u32) -> Result<(), Refusal> {
        if self.duel.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        let seed = self.seed.unwrap_or(seed);
        let dice_seed = Random::new(seed, self.duels_fought).below(u32::MAX);
        self.duel = Some(Duel::start(dice_seed, QUESTS[place].mind, &self.offer(place), card_ids)?);
        self.seed = Some(seed);
        Ok(())
    }

    /// Counts the duel as it stands. One that is unfinished is a retreat.
    pub fn settle(&mut self) {
        let Some(state) = self.duel.as_ref().map(Duel::state) else { return };
        self.duels_fought = self.duels_fought.saturating_add(1);
        let lost = state.player_cards.iter().filter(|card| card.is_eliminated).map(|card| card.id.clone());
        // Only a duel that is fought out gives time for repairs.
        let waiting = std::mem::take(&mut self.in_repair).into_iter().filter(|_| state.winner.is_none());
        self.in_repair = lost.chain(waiting).take(3).collect();
        if state.winner == Some(Winner::Player) && !self.won.contains(&state.quest_id) {
            self.won.push(state.quest_id.clone());
        }
    }

    /// The opponent's cards that a won duel offers and that the player lacks.
    pub fn salvage_on_offer(&self) -> Vec<&'static Card> {
        let won = self.duel.as_ref().map(Duel::state).filter(|state| state.winner == Some(Winner::Player));
        let cards = won.into_iter().flat_map(|state| &state.opponent_cards);
        cards.filter_map(|card| super::cards::find(&card.id)).filter(|card| !self.owns(card)).collect()
    }

    /// Takes the salvage, if it is on offer, and puts a settled duel away.
    pub fn accept(&mut self, salvage: Option<&Card>) {
        if let Some(card) = salvage.filter(|card| self.salvage_on_offer().contains(card)) {
            self.salvaged.push(card.id());
        }
        self.duel = None;
    }
}
