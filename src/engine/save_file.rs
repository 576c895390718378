//! Reads the text of a save, whether it comes from storage or from a file that a player brings.

use serde_json::{Map, Value};

use crate::text::shell as text;

pub const VERSION: u64 = 1;
pub const MAX_FILE_BYTES: usize = 1024 * 1024;
pub const MAX_DEPTH: usize = 32;

pub type Sections = Map<String, Value>;

/// Each message ends a sentence such as "That file cannot be imported: …".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", text::UNREADABLE_TOO_LARGE)]
    TooLarge,
    #[error("{}", text::unreadable_too_deep(MAX_DEPTH))]
    TooDeep,
    #[error("{}", text::UNREADABLE_EMPTY)]
    Empty,
    #[error("{}", text::UNREADABLE_NOT_TEXT)]
    NotText,
    #[error("{}", text::UNREADABLE_CUT_OFF)]
    CutOff,
    #[error("{}", text::unreadable_not_json(.line, .column))]
    NotJson { line: usize, column: usize },
    #[error("{}", text::UNREADABLE_FOREIGN)]
    Foreign,
    #[error("{}", text::UNREADABLE_NO_VERSION)]
    NoVersion,
    #[error("{}", text::unreadable_newer(.0))]
    Newer(u64),
}

/// Tells a save from other JSON with a `version`, which an import would otherwise take as empty.
const MARK: (&str, &str) = ("app", "pocket-arcade");

/// The text of a save, for storage or for a file.
pub fn text(sections: &Sections) -> String {
    let mut sections = sections.clone();
    sections.insert(MARK.0.to_owned(), MARK.1.into());
    sections.insert("version".to_owned(), VERSION.into());
    Value::Object(sections).to_string()
}

fn is_marked(sections: &Sections) -> bool {
    sections.get(MARK.0).is_some_and(|app| app == MARK.1)
}

pub fn parse(text: &str) -> Result<Sections, Unreadable> {
    check_version(parse_json(text)?)
}

fn parse_json(text: &str) -> Result<Sections, Unreadable> {
    if text.trim().is_empty() {
        return Err(Unreadable::Empty);
    }
    if is_too_deep(text) {
        return Err(Unreadable::TooDeep);
    }
    match serde_json::from_str(text) {
        Ok(Value::Object(mut sections)) => {
            sections.values_mut().for_each(drop_needless_points);
            Ok(sections)
        }
        Ok(_) => Err(Unreadable::Foreign),
        Err(error) if error.is_eof() => Err(Unreadable::CutOff),
        Err(error) => Err(Unreadable::NotJson { line: error.line(), column: error.column() }),
    }
}

/// To JSON, 3.0 is 3, and some tools write it so.
fn drop_needless_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_needless_points),
        Value::Object(fields) => fields.values_mut().for_each(drop_needless_points),
        _ => {
            if let Some(whole) = value.as_f64().filter(|&number| f64::from(number as u32) == number) {
                *value = (whole as u32).into();
            }
        }
    }
}

fn check_version(sections: Sections) -> Result<Sections, Unreadable> {
    match sections.get("version").and_then(Value::as_u64) {
        Some(VERSION) => Ok(sections),
        Some(version) if version > VERSION => Err(Unreadable::Newer(version)),
        // A damaged version must not cost the rest, and there has only been one.
        _ if is_marked(&sections) => Ok(sections),
        _ => Err(Unreadable::NoVersion),
    }
}

/// Reads a file in any of the encodings that editors save in.
pub fn parse_file(bytes: &[u8]) -> Result<Sections, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = match bytes {
        // JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let sections = parse_json(text.ok_or(Unreadable::NotText)?.trim_start_matches('\u{feff}'))?;
    if is_marked(&sections) { check_version(sections) } else { Err(Unreadable::Foreign) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    text.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}
