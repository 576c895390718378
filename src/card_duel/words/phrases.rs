//! What more than one page says of cards, rivals and refusals.

use std::fmt::Display;

use crate::card_duel::duel::{DuelCard, Front, Refusal};
use crate::card_duel::mind::Mind;
use crate::card_duel::picks::Hint;
use crate::card_duel::quests::Quest;
use crate::card_duel::solver;
use crate::text::{Text, card_duel as text};

/// All that a card's face shows, for a screen reader.
pub fn card(card: &DuelCard) -> String {
    text::seat_card(&card.name, card.faction.name(), card.attack, card.defense, card.agility)
}

pub fn front_name(front: Front) -> Text {
    match front {
        Front::Attack => text::FRONT_ATTACK_NAME,
        Front::Defense => text::FRONT_DEFENSE_NAME,
        Front::Agility => text::FRONT_AGILITY_NAME,
    }
}

/// Which stat counts there.
pub fn front_rule(front: Front) -> Text {
    match front {
        Front::Attack => text::FRONT_ATTACK_RULE,
        Front::Defense => text::FRONT_DEFENSE_RULE,
        Front::Agility => text::FRONT_AGILITY_RULE,
    }
}

/// A ship's stat for a front, with its number.
pub fn front_stat(front: Front, stats: [u8; 3]) -> String {
    match front {
        Front::Attack => text::front_attack_stat(front.of(stats)),
        Front::Defense => text::front_defense_stat(front.of(stats)),
        Front::Agility => text::front_agility_stat(front.of(stats)),
    }
}

pub fn hint(Hint { card, front, value, source }: Hint) -> String {
    let (stat, chance) = (front_stat(front, card.stats()), solver::percent(value));
    match source {
        Some(quest) => text::hint_salvage(quest.name, card.name, stat, chance),
        None => text::hint_own(card.name, stat, chance),
    }
}

/// How an opponent plays.
pub fn threat(rival: impl Display, mind: Mind) -> String {
    match mind {
        Mind::Easy => text::threat_easy(rival),
        Mind::Normal => text::threat_normal(rival),
        Mind::Hard => text::threat_hard(rival),
        Mind::Person | Mind::Friend => text::THREAT_SECOND_PERSON.to_string(),
    }
}

pub fn quest_threat(quest: &Quest) -> String {
    let rival = quest.rival();
    threat(text::threat_rival(rival.name, rival.faction.name()), rival.mind)
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotStarted => text::REFUSAL_NOT_STARTED.to_string(),
        Refusal::AlreadyStarted => text::REFUSAL_ALREADY_STARTED.to_string(),
        Refusal::Finished => text::REFUSAL_FINISHED.to_string(),
        Refusal::WrongTurn => text::REFUSAL_WRONG_TURN.to_string(),
        Refusal::NoSuchCard(index) => text::refusal_no_such_card(index),
        Refusal::Spent(name) => text::refusal_spent(name),
        Refusal::NoFrontChosen => text::REFUSAL_NO_FRONT.to_string(),
        Refusal::FrontNotOpen(_) => text::REFUSAL_FRONT_NOT_OPEN.to_string(),
        Refusal::NotOwned(id) => text::refusal_not_owned(id),
        Refusal::PickedTwice(id) => text::refusal_picked_twice(id),
    }
}
