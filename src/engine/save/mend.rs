//! Makes a damaged section readable by dropping as little of it as will do.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::text::Text;

/// Each drop reads the section again. After this many, whole fields go, so that no file takes long.
const MAX_SMALL_DROPS: usize = 100;

/// Reads `section`, and returns with it the paths of what had to be dropped, as in `ships.manta.losses`.
/// A value with no default is missed by its parent, which is then dropped in its turn.
pub fn read<T: DeserializeOwned + Default>(section: &mut Value) -> (T, Vec<String>) {
    let mut dropped = Vec::new();
    loop {
        match serde_path_to_error::deserialize(&*section) {
            Ok(read) => return (read, dropped),
            Err(error) if drop_fault(section, error.path(), &mut dropped) => {}
            Err(_) => return (T::default(), dropped),
        }
    }
}

/// Returns whether any of the section is left.
fn drop_fault(section: &mut Value, fault: &Path, dropped: &mut Vec<String>) -> bool {
    let depth = if dropped.len() < MAX_SMALL_DROPS { usize::MAX } else { 1 };
    let steps: Vec<&Segment> = fault.iter().take(depth).collect();
    let path = drop_deepest(section, &steps);
    let is_left = path.is_some();
    if !is_left {
        *section = Value::Object(Default::default());
    }
    dropped.push(path.unwrap_or_default());
    is_left
}

/// Goes as far along `steps` as there are values, drops the last, and returns its path.
fn drop_deepest(parent: &mut Value, steps: &[&Segment]) -> Option<String> {
    let (step, rest) = steps.split_first()?;
    let (name, inner) = match (parent, step) {
        (Value::Array(items), &&Segment::Seq { index }) => {
            let inner = drop_deepest(items.get_mut(index)?, rest);
            inner.is_none().then(|| items.remove(index));
            (index.to_string(), inner)
        }
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            let inner = drop_deepest(fields.get_mut(key)?, rest);
            inner.is_none().then(|| fields.remove(key));
            (key.clone(), inner)
        }
        _ => return None,
    };
    Some(inner.map_or(name.clone(), |inner| format!("{name}.{inner}")))
}

/// What a player calls the value at `path`: the first of `parts` that holds it.
pub fn name_of(path: &str, parts: &[(&str, Text)]) -> Option<Text> {
    let holds =
        |part: &str| part.split_terminator('.').eq(path.split('.').take(part.split_terminator('.').count()));
    parts.iter().find(|(part, _)| holds(part)).map(|&(_, name)| name)
}
