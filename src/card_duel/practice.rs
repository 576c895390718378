//! A duel with both hands spelled out in its link.

use super::cards;
use super::duel::{Duel, DuelCard, Front, Fronts, Hand, Offer};
use super::mind::Mind;
use crate::engine::link::{Choice, Link, LinkError};
use crate::text::card_duel as text;

/// The duel that a link's `player` and `opponent` describe, if it has them.
pub fn duel(link: &Link, seed: u32) -> Result<Option<Duel>, LinkError> {
    let hand = |option| link.option(option, text::FAULT_HAND.words(), |cards| read_hand(option, cards));
    let fronts = link.option("fronts", text::FAULT_FRONTS.words(), read_fronts)?;
    match (hand("player")?, hand("opponent")?) {
        (None, None) if fronts.is_some() => {
            Err(LinkError::MissingPartner { given: "fronts", missing: "player" })
        }
        (None, None) => Ok(None),
        (Some(_), None) => Err(LinkError::MissingPartner { given: "player", missing: "opponent" }),
        (None, Some(_)) => Err(LinkError::MissingPartner { given: "opponent", missing: "player" }),
        (Some(mine), Some(opponent_cards)) => {
            let ids = mine.each_ref().map(|card| card.id.clone());
            let context = text::STORY_PRACTICE.to_string();
            let offer = Offer {
                quest_id: "practice".to_owned(),
                context,
                opponent_cards,
                fronts,
                fleet: mine.into(),
            };
            Ok(Duel::start(seed, Mind::Hard, &offer, ids).ok())
        }
    }
}

/// Each card borrows the name and the faction of its look-alike.
fn read_hand(owner: &str, cards: &str) -> Option<Hand> {
    let stats: Vec<_> = cards.split(',').map(read_stats).collect::<Option<_>>()?;
    let stats: [_; 3] = stats.try_into().ok()?;
    let look_alikes = cards::look_alikes(stats);
    Some(std::array::from_fn(|index| {
        let [attack, defense, agility] = stats[index];
        DuelCard {
            id: format!("{owner}-{}", index + 1),
            attack,
            defense,
            agility,
            ..look_alikes[index].dealt()
        }
    }))
}

fn read_fronts(fronts: &str) -> Option<Fronts> {
    fronts.split(',').map(|name| Front::from_name(name.trim())).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn read_stats(card: &str) -> Option<[u8; 3]> {
    match *card.trim().as_bytes() {
        [attack @ b'0'..=b'9', b'.', defense @ b'0'..=b'9', b'.', agility @ b'0'..=b'9'] => {
            Some([attack, defense, agility].map(|digit| digit - b'0'))
        }
        _ => None,
    }
}
