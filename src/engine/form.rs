//! How the arcade and each game declare their rows of the settings dialog.
//!
//! Each owner has a [`Section`] of its own, and all of them share the key `settings`. That works
//! because a write keeps the fields that it does not know.

use serde_json::{Value, json};

use super::save::{Save, Section};
use crate::text::{Text, shell as text};

/// The dialog lists settings in this order, with the arcade's before the games'.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    General,
    Sound,
    Graphics,
    Motion,
    Play,
}

impl Topic {
    pub fn heading(self) -> Text {
        match self {
            Self::General => text::SETTINGS_GENERAL,
            Self::Sound => text::SETTINGS_SOUND,
            Self::Graphics | Self::Motion => text::SETTINGS_PICTURE,
            Self::Play => text::SETTINGS_PLAY,
        }
    }
}

#[derive(Debug)]
pub enum Widget {
    /// Each value as a message's payload spells it, and its label.
    Choices(&'static [(&'static str, Text)]),
    Slider {
        least: u32,
        most: u32,
        step: u32,
    },
}

impl Widget {
    pub const ON_OR_OFF: Self = Self::Choices(&[("true", text::SETTINGS_ON), ("false", text::SETTINGS_OFF)]);
}

#[derive(Debug)]
pub struct Setting {
    /// Its name in the save, which is unique across the arcade.
    pub field: &'static str,
    pub topic: Topic,
    pub label: Text,
    pub widget: Widget,
}

/// One owner's settings, for a dialog that does not know their type.
#[derive(Debug, Clone, Copy)]
pub struct Form {
    pub settings: &'static [Setting],
    read: fn(&mut Save) -> Value,
    write: fn(&mut Save, &str, &Value),
}

impl Form {
    pub const fn of<T: Section>(settings: &'static [Setting]) -> Self {
        Self { settings, read: |save| json!(save.read::<T>()), write: write::<T> }
    }

    /// The present values, by field. Reading them is also what checks them.
    pub fn values(&self, save: &mut Save) -> Value {
        (self.read)(save)
    }

    /// Does nothing with another form's field, or with a value that the field cannot take.
    pub fn set(&self, save: &mut Save, field: &str, value: &Value) {
        if self.settings.iter().any(|setting| setting.field == field) {
            (self.write)(save, field, value);
        }
    }
}

fn write<T: Section>(save: &mut Save, field: &str, value: &Value) {
    save.update(|section: &mut T| {
        let mut fields = json!(section);
        fields[field] = value.clone();
        if let Ok(changed) = T::deserialize(&fields) {
            *section = changed;
        }
    });
}
