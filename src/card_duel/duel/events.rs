//! The four things that can happen in a duel. Saves hold them under these names.

use serde::{Deserialize, Serialize};

use super::front::{Front, Fronts};
use super::side::{Side, Winner};
use super::state::{DuelCard, Hand};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "data", rename_all_fields = "camelCase")]
pub enum Event {
    #[serde(rename = "DUEL_STARTED")]
    Started {
        battle_id: String,
        quest_id: String,
        context: String,
        player_cards: Box<Hand>,
        opponent_cards: Box<Hand>,
        first_player: Side,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fronts: Option<Fronts>,
    },
    #[serde(rename = "DUEL_CARD_SELECTED")]
    CardSelected {
        battle_id: String,
        player: Side,
        card_index: usize,
        round: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        front: Option<Front>,
    },
    #[serde(rename = "DUEL_ROUND_RESOLVED")]
    RoundResolved {
        battle_id: String,
        round: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        front: Option<Front>,
        player_card: DuelCard,
        opponent_card: DuelCard,
        player_roll: u8,
        opponent_roll: u8,
        player_total: u32,
        opponent_total: u32,
        winner: Winner,
        player_wins: u8,
        opponent_wins: u8,
    },
    #[serde(rename = "DUEL_RESOLVED")]
    Resolved { battle_id: String, winner: Winner, player_wins: u8, opponent_wins: u8 },
}
