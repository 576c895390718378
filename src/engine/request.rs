//! The shell's messages and scenes. Any page may send these, so a game's own must be spelled otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Help,
    Settings,
    /// Closes the innermost dialog.
    Close,
    Restart,
    /// Leaves play for the game's own menu.
    OwnMenu,
    /// Takes the notice down.
    Dismiss,
    /// New values for settings, by field.
    Set(BTreeMap<String, Value>),
    FullScreen,
    /// With its place among the key chooser's buttons.
    Rebind(usize),
    ResetKeys,
    Export,
    /// With its place among the backups.
    ExportBackup(usize),
    ChooseFile,
    /// With the input's value, which is only a name.
    FileChosen(Value),
    /// Confirms an import.
    Replace,
}

impl Request {
    pub fn set(field: &str, value: Value) -> Self {
        Self::Set(BTreeMap::from([(field.to_owned(), value)]))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Dialog {
    Closed,
    Pause,
    Help,
    Settings,
    Import,
}

/// What the page is showing, behind any dialog.
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Place {
    Hub,
    /// A game's program is on its way.
    Fetching,
    Stage,
    Problem,
}
