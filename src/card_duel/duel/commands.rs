//! The three things that can be asked of a duel, and the reasons to refuse them.

use serde::Serialize;

use super::side::Side;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", content = "data", rename_all = "SCREAMING_SNAKE_CASE", rename_all_fields = "camelCase")]
pub enum Command {
    StartDuel { player_card_ids: [String; 3] },
    SelectDuelCard { card_index: usize },
    ProcessOpponentDuelTurn { card_index: usize },
}

impl Command {
    /// The command by which `side` lays a card, whether a person or the computer chose it.
    pub fn lay(side: Side, card_index: usize) -> Self {
        match side {
            Side::Player => Self::SelectDuelCard { card_index },
            Side::Opponent => Self::ProcessOpponentDuelTurn { card_index },
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    NotStarted,
    AlreadyStarted,
    Finished,
    WrongTurn,
    NoSuchCard(usize),
    /// With the card's name.
    Spent(String),
    NotOwned(String),
    PickedTwice(String),
}
