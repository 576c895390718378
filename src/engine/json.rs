//! Two ways to make JSON. Both compile to far less code than `json!` does.

use serde::Serialize;
use serde_json::{Map, Value};

/// Anything of ours as JSON.
pub fn plain(data: &impl Serialize) -> Value {
    serde_json::to_value(data).unwrap_or_default()
}

pub fn object(fields: &mut [(&str, Value)]) -> Value {
    let mut object = Map::new();
    for (name, value) in fields {
        object.insert((*name).to_owned(), value.take());
    }
    Value::Object(object)
}
