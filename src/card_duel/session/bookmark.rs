//! What a page shows that neither its link nor the save knows, so that a reload brings it back.

use serde::{Deserialize, Serialize};

use super::collection::Order;
use super::context::Context;
use super::mode::Mode;
use super::purpose::Purpose;
use super::scene::Scene;
use crate::card_duel::cards::{self, Card};
use crate::card_duel::duel::Front;
use crate::card_duel::quests;
use crate::engine::rule_set::Difficulty;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Bookmark {
    Collection(Order),
    Pool {
        /// It deals the rival.
        seed: u32,
        difficulty: Option<Difficulty>,
        with_fronts: bool,
        first_hand: Vec<String>,
        picked: Vec<String>,
        is_asking: bool,
    },
    Table {
        /// The duel's seed, and how many events it had.
        position: (u32, usize),
        front: Option<Front>,
        has_rolled: bool,
        is_reviewing: bool,
    },
    Map {
        quest: String,
        is_asking: bool,
    },
    Salvage(String),
}

impl Bookmark {
    pub(super) fn of(mode: &Mode) -> Option<Self> {
        let ids = |cards: &[&Card]| cards.iter().map(|card| card.id.to_owned()).collect();
        Some(match mode {
            Mode::Passing | Mode::Title(_) => return None,
            Mode::Collection(collection) => Self::Collection(collection.order()),
            Mode::Pool(pool) => Self::Pool {
                seed: pool.seed,
                difficulty: if let Purpose::Quick(difficulty) = pool.purpose {
                    Some(difficulty)
                } else {
                    None
                },
                with_fronts: pool.with_fronts,
                first_hand: if let Purpose::SecondPerson(first) = pool.purpose {
                    ids(&first)
                } else {
                    Vec::new()
                },
                picked: ids(&pool.picked),
                is_asking: pool.at_stake.is_some(),
            },
            Mode::Table(table) => Self::Table {
                position: (table.duel().log().seed, table.duel().log().events.len()),
                front: table.preferred_front,
                has_rolled: !table.is_rolling(),
                is_reviewing: table.is_reviewing,
            },
            Mode::Map(map) => {
                Self::Map { quest: map.chosen().id.to_owned(), is_asking: map.scene() == Scene::StartOver }
            }
            Mode::Consequences(outcome) => Self::Salvage(outcome.chosen()?.id.to_owned()),
        })
    }

    /// Whatever no longer fits the save is left out.
    pub(super) fn restore(self, mode: &mut Mode, context: &mut Context) {
        match (self, mode) {
            (Self::Collection(order), Mode::Collection(collection)) => collection.sort(order),
            (
                Self::Pool { seed, difficulty, with_fronts, first_hand, picked, is_asking },
                Mode::Pool(pool),
            ) => {
                pool.purpose = match (pool.purpose, difficulty, distinct(&first_hand).try_into()) {
                    (Purpose::Quick(_), Some(difficulty), _) => Purpose::Quick(difficulty),
                    (Purpose::FirstPerson, _, Ok(first)) => Purpose::SecondPerson(first),
                    (purpose, ..) => purpose,
                };
                (pool.seed, pool.with_fronts, pool.picked) = (seed, with_fronts, distinct(&picked));
                pool.at_stake = context.progress().quick_duel.filter(|_| is_asking).map(Box::new);
                pool.catch_up(context);
            }
            (Self::Table { position, front, has_rolled, is_reviewing }, Mode::Table(table))
                if position == (table.duel().log().seed, table.duel().log().events.len()) =>
            {
                (table.preferred_front, table.is_reviewing) = (front, is_reviewing);
                if has_rolled {
                    table.settle_roll();
                }
            }
            (Self::Map { quest, is_asking }, Mode::Map(map)) => {
                map.return_to(quests::find(&quest), is_asking)
            }
            (Self::Salvage(id), Mode::Consequences(outcome)) => _ = outcome.choose(&id),
            _ => {}
        }
    }
}

/// The first three different cards that these ids name.
fn distinct(ids: &[String]) -> Vec<&'static Card> {
    let firsts = ids.iter().enumerate().filter(|&(place, id)| !ids[..place].contains(id));
    firsts.filter_map(|(_, id)| cards::find(id)).take(3).collect()
}
