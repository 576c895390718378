//! Carries changes from one copy of a save to another.

use serde_json::Value;

use crate::engine::save_file::Sections;

/// Makes the change from `before` to `after` in `stored`. What only `stored` has is kept, because a
/// later release may own it.
pub fn apply(stored: &mut Value, before: &Value, after: Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(after)) => {
            stored.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, value) in after {
                let before = &before[&key];
                apply(stored.entry(key).or_insert(Value::Null), before, value);
            }
        }
        (Value::Array(stored), Value::Array(after)) => {
            stored.resize(after.len(), Value::Null);
            for (index, (stored, value)) in stored.iter_mut().zip(after).enumerate() {
                if stored.is_null() || before[index] != value {
                    *stored = value;
                }
            }
        }
        (stored, after) => *stored = after,
    }
}

/// Gives `value` the fields that it leaves to their defaults, so that writing one out is not taken for a change.
pub fn spell_out(value: &mut Value, defaults: Value) {
    match (value, defaults) {
        (Value::Object(fields), Value::Object(defaults)) => {
            for (key, default) in defaults {
                spell_out(fields.entry(key).or_insert_with(|| default.clone()), default);
            }
        }
        (value @ Value::Null, defaults @ Value::Object(_)) => *value = defaults,
        _ => {}
    }
}

/// Adds to `theirs` what `ours` has changed since both were `base`. Where both have changed one field of
/// a section, such as the campaign, the one that has gone further is kept, and the save is returned as
/// it would be with the other.
pub fn join(base: &Sections, ours: &Sections, theirs: &mut Sections) -> Option<Sections> {
    let mut displaced = Vec::new();
    for (key, our_section) in ours {
        let base = base.get(key).unwrap_or(&Value::Null);
        let their_section = theirs.entry(key).or_insert_with(|| our_section.clone());
        let (Value::Object(ours), Value::Object(theirs)) = (our_section, their_section) else { continue };
        for (field, ours) in ours {
            let (base, Some(theirs)) = (&base[field], theirs.get_mut(field)) else {
                theirs.insert(field.clone(), ours.clone());
                continue;
            };
            match both(base, ours, theirs) {
                Some(joined) => *theirs = joined,
                None if distance(base, ours) < distance(base, theirs) => {
                    displaced.push((key, field, ours.clone()))
                }
                None => displaced.push((key, field, std::mem::replace(theirs, ours.clone()))),
            }
        }
    }
    let mut other = (!displaced.is_empty()).then(|| theirs.clone())?;
    for (key, field, value) in displaced {
        other[key][field] = value;
    }
    Some(other)
}

/// The value with both sides' changes, unless they clash.
fn both(base: &Value, ours: &Value, theirs: &Value) -> Option<Value> {
    match (ours, theirs) {
        _ if ours == base => Some(theirs.clone()),
        _ if theirs == base => Some(ours.clone()),
        (Value::Object(our_fields), Value::Object(their_fields)) => {
            let mut joined = their_fields.clone();
            joined.retain(|key, value| our_fields.contains_key(key) || *value != base[key]);
            for (key, ours) in our_fields {
                match their_fields.get(key) {
                    Some(theirs) => joined.insert(key.clone(), both(&base[key], ours, theirs)?),
                    None if *ours == base[key] => None,
                    None => joined.insert(key.clone(), ours.clone()),
                };
            }
            Some(joined.into())
        }
        // A count that both sides have raised by one is equal in both, and still one short.
        _ => (ours == theirs && !ours.is_number()).then(|| ours.clone()),
    }
}

/// How many values in `changed` are not as they are in `base`.
fn distance(base: &Value, changed: &Value) -> usize {
    match changed {
        Value::Object(fields) => fields.iter().map(|(key, value)| distance(&base[key], value)).sum(),
        Value::Array(items) => items.iter().enumerate().map(|(at, value)| distance(&base[at], value)).sum(),
        _ => usize::from(base != changed),
    }
}
