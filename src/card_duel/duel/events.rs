//! The four things that can happen in a duel. Saves hold them under these names.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use super::state::{DuelCard, Hand, Side, Winner};
use crate::engine::json::object;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all_fields = "camelCase")]
pub enum Event {
    #[serde(rename = "DUEL_STARTED")]
    Started {
        battle_id: String,
        quest_id: String,
        context: String,
        player_cards: Box<Hand>,
        opponent_cards: Box<Hand>,
        first_player: Side,
    },
    #[serde(rename = "DUEL_CARD_SELECTED")]
    CardSelected { battle_id: String, player: Side, card_index: usize, round: u8 },
    #[serde(rename = "DUEL_ROUND_RESOLVED")]
    RoundResolved {
        battle_id: String,
        round: u8,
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

// In JSON an event is `{ "type": …, "data": … }`. These two move the name to and from where serde
// puts it by default, because its own `tag` and `content` make the download much larger.

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = Self::serialize(self, serde_json::value::Serializer).map_err(ser::Error::custom)?;
        let entry = named.as_object().and_then(|named| named.iter().next());
        entry
            .map(|(name, data)| object(&mut [("type", name.as_str().into()), ("data", data.clone())]))
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let event = Value::deserialize(deserializer)?;
        let named = object(&mut [(event["type"].as_str().unwrap_or_default(), event["data"].clone())]);
        Self::deserialize(&named).map_err(de::Error::custom)
    }
}
