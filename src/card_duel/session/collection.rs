//! Every card, found or not, in the order that the player asks for.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::card_duel::cards::{self, Card};
use crate::card_duel::progress::{Progress, Record};
use crate::card_duel::quests::Quest;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Faction,
    Attack,
    Defense,
    Agility,
    Wins,
}

pub struct Collection {
    progress: Box<Progress>,
    order: Order,
}

impl Collection {
    pub(super) fn new(progress: Progress) -> Self {
        Self { progress: Box::new(progress), order: Order::Faction }
    }

    pub(super) fn sort(&mut self, order: Order) {
        self.order = order;
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        *self.progress = context.progress();
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub fn cards(&self) -> Vec<&'static Card> {
        cards::ranked(cards::all(), |card| match self.order {
            // The cards are listed by faction already.
            Order::Faction => 0,
            Order::Attack => card.attack.into(),
            Order::Defense => card.defense.into(),
            Order::Agility => card.agility.into(),
            Order::Wins => self.record(card).wins,
        })
    }

    pub fn ships_owned(&self) -> usize {
        self.progress.campaign.owned().len()
    }

    pub fn owns(&self, card: &Card) -> bool {
        self.progress.campaign.owns(card)
    }

    pub fn source_of(&self, card: &Card) -> Option<&'static Quest> {
        self.progress.campaign.source_of(card)
    }

    pub fn record(&self, card: &Card) -> Record {
        self.progress.ships.get(card.id).copied().unwrap_or_default()
    }
}
