//! How markup spells the messages that buttons send.
//!
//! A message is an enum with serde's derives and `rename_all = "kebab-case"`. A colon leads to its
//! payload, which is a bare name or else JSON: `play`, `rules:classic`, `set:music:40`, `seat:[0,2]`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub fn read<M: DeserializeOwned>(spelling: &str) -> Option<M> {
    M::deserialize(&payload(spelling)).ok()
}

pub fn spell(message: &impl Serialize) -> String {
    from_value(&json!(message))
}

/// The JSON that a spelling stands for.
pub fn payload(spelling: &str) -> Value {
    serde_json::from_str(spelling).unwrap_or_else(|_| match spelling.split_once(':') {
        Some((name, rest)) => json!({ name: payload(rest) }),
        None => spelling.into(),
    })
}

fn from_value(value: &Value) -> String {
    match value {
        Value::String(name) if payload(name) == *value => name.clone(),
        Value::Object(variant) if variant.len() == 1 => {
            variant.iter().map(|(name, payload)| format!("{name}:{}", from_value(payload))).collect()
        }
        _ => value.to_string(),
    }
}
