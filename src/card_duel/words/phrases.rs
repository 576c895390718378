//! What more than one page says of cards, rivals and refusals.

use std::fmt::Display;

use crate::card_duel::cards::{Card, total_attack};
use crate::card_duel::duel::{DuelCard, Refusal};
use crate::card_duel::mind::Mind;
use crate::card_duel::quests::Quest;
use crate::text::card_duel as text;

/// All that a card's face shows, for a screen reader.
pub fn card(card: &DuelCard) -> String {
    text::seat_card(&card.name, card.faction.name(), card.attack, card.defense, card.agility)
}

/// How an opponent plays, and with how much.
pub fn threat(rival: impl Display, mind: Mind, hand: [&Card; 3]) -> String {
    match mind {
        Mind::Easy => text::threat_easy(rival, total_attack(hand)),
        Mind::Normal => text::threat_normal(rival, total_attack(hand)),
        Mind::Hard => text::threat_hard(rival, total_attack(hand)),
        Mind::Person => text::THREAT_SECOND_PERSON.to_string(),
    }
}

pub fn quest_threat(quest: &Quest) -> String {
    let rival = quest.rival();
    threat(text::threat_rival(rival.name, rival.faction.name()), rival.mind, quest.cards())
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotStarted => text::REFUSAL_NOT_STARTED.to_string(),
        Refusal::AlreadyStarted => text::REFUSAL_ALREADY_STARTED.to_string(),
        Refusal::Finished => text::REFUSAL_FINISHED.to_string(),
        Refusal::WrongTurn => text::REFUSAL_WRONG_TURN.to_string(),
        Refusal::NoSuchCard(index) => text::refusal_no_such_card(index),
        Refusal::Spent(name) => text::refusal_spent(name),
        Refusal::NotOwned(id) => text::refusal_not_owned(id),
        Refusal::PickedTwice(id) => text::refusal_picked_twice(id),
    }
}
