//! The three things that can be asked of a duel, and the reasons to refuse them.

use serde::Serialize;

use super::front::{Front, Move};
use super::side::Side;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "type", content = "data", rename_all = "SCREAMING_SNAKE_CASE", rename_all_fields = "camelCase")]
pub enum Command {
    StartDuel {
        player_card_ids: [String; 3],
    },
    SelectDuelCard {
        card_index: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        front: Option<Front>,
    },
    ProcessOpponentDuelTurn {
        card_index: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        front: Option<Front>,
    },
}

impl Command {
    /// The command by which `side` lays a card where there is no choice of front.
    pub fn lay(side: Side, card_index: usize) -> Self {
        Self::by(side, card_index, None)
    }

    /// The command for a move, whether a person or the computer chose it.
    pub fn play(side: Side, Move { card_index, front }: Move) -> Self {
        Self::by(side, card_index, Some(front))
    }

    fn by(side: Side, card_index: usize, front: Option<Front>) -> Self {
        match side {
            Side::Player => Self::SelectDuelCard { card_index, front },
            Side::Opponent => Self::ProcessOpponentDuelTurn { card_index, front },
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
    NoFrontChosen,
    FrontNotOpen(Front),
    NotOwned(String),
    PickedTwice(String),
}
