//! The title: where Play leads, and what has been left unfinished.

use super::context::Context;
use super::scene::Scene;
use crate::card_duel::links;
use crate::card_duel::progress::{Progress, Unfinished};

/// What the title's main button starts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Start {
    Quick,
    Campaign,
}

pub struct Title {
    start: Start,
    unfinished: Vec<Unfinished>,
}

impl Title {
    pub(super) fn new(start: Start, progress: &Progress) -> Self {
        Self { start, unfinished: progress.unfinished() }
    }

    pub fn unfinished(&self) -> &[Unfinished] {
        &self.unfinished
    }

    pub(super) fn scene(&self) -> Scene {
        match self.start {
            Start::Quick => Scene::Title,
            Start::Campaign => Scene::CampaignTitle,
        }
    }

    /// A new player has only one quest to choose from, and so is spared the map.
    pub(super) fn play(&self, context: &mut Context) {
        let campaign = context.progress().campaign;
        match (self.start, campaign.next_quest()) {
            (Start::Quick, _) => context.go(links::POOL),
            (Start::Campaign, Some(first)) if campaign.seed.is_none() => {
                context.go(&links::quest_pool(first))
            }
            (Start::Campaign, _) => context.go(links::MAP),
        }
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        self.unfinished = context.progress().unfinished();
    }
}
