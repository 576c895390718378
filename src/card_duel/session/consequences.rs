//! What a quest's duel leaves behind, and the choice of salvage.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::{self, Card};
use crate::card_duel::{links, sounds};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The wreck of the card with this id.
    Choose(String),
    Accept,
}

pub struct Consequences {
    campaign: Box<Campaign>,
    chosen: Option<&'static Card>,
}

impl Consequences {
    pub(super) fn new(campaign: Campaign) -> Self {
        let chosen = cards::by_strength(&campaign.salvage_on_offer()).first().copied();
        Self { campaign: Box::new(campaign), chosen }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The wreck that will be salvaged.
    pub fn chosen(&self) -> Option<&'static Card> {
        self.chosen
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Choose(id) if self.choose(&id) => context.play(sounds::PICK),
            Message::Choose(_) => {}
            Message::Accept => self.accept(context),
        }
    }

    pub(super) fn catch_up(&self, context: &mut Context) {
        if context.progress().campaign != *self.campaign {
            context.redirect(links::MAP);
        }
    }

    /// Returns whether that wreck is on offer.
    pub(super) fn choose(&mut self, id: &str) -> bool {
        let wreck = self.campaign.salvage_on_offer().into_iter().find(|card| card.id == id);
        self.chosen = wreck.or(self.chosen);
        wreck.is_some()
    }

    fn accept(&self, context: &mut Context) {
        context.update(|progress| {
            // Another tab may have accepted already, and be in the next duel.
            if progress.campaign == *self.campaign {
                progress.campaign.accept(self.chosen);
            }
        });
        if self.chosen.is_some() {
            context.play(sounds::SALVAGE);
        }
        context.redirect(links::MAP);
    }
}
