//! How markup spells the messages that buttons send.
//!
//! A message is an enum with serde's derives and `rename_all = "kebab-case"`. A colon leads to its
//! payload, which is a bare name or else JSON: `play`, `rules:classic`, `set:music:40`, `seat:[0,2]`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What any page's buttons may ask of the shell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Pause,
    Help,
    Settings,
    Mute,
}

pub fn read<M: DeserializeOwned>(spelling: &str) -> Option<M> {
    serde_json::from_value(to_value(spelling)).ok()
}

pub fn spell(message: &impl Serialize) -> String {
    from_value(&json!(message))
}

fn to_value(spelling: &str) -> Value {
    serde_json::from_str(spelling).unwrap_or_else(|_| match spelling.split_once(':') {
        Some((name, payload)) => json!({ name: to_value(payload) }),
        None => spelling.into(),
    })
}

fn from_value(value: &Value) -> String {
    match value {
        Value::String(name) if to_value(name) == *value => name.clone(),
        Value::Object(variant) if variant.len() == 1 => {
            variant.iter().map(|(name, payload)| format!("{name}:{}", from_value(payload))).collect()
        }
        _ => value.to_string(),
    }
}
