//! The four things that can happen in a duel. Saves hold them under these names.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::{Map, Value};

use super::front::{Front, Fronts};
use super::side::{Side, Winner};
use super::state::{DuelCard, Hand};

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

/// An event as the save holds it. serde's `tag` and `content` give the same shape, but build every
/// reader twice, once for each order of the two keys.
#[derive(Serialize, Deserialize)]
struct Envelope {
    r#type: String,
    data: Value,
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Ok(Value::Object(named)) = Self::serialize(self, serde_json::value::Serializer) else {
            return Err(ser::Error::custom("an event is an object"));
        };
        named.into_iter().next().map(|(r#type, data)| Envelope { r#type, data }).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Envelope { r#type, data } = Envelope::deserialize(deserializer)?;
        let mut named = Map::new();
        named.insert(r#type, data);
        Self::deserialize(&Value::Object(named)).map_err(de::Error::custom)
    }
}
