//! The player's settings, which hold in every game. A game declares the rest for itself.

use serde::{Deserialize, Serialize};

use super::form::{Form, Setting, Topic, Widget};
use super::keymap::ChosenKeys;
use super::language::Language;
use super::save::Section;
use crate::text::{Text, shell as text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub muted: bool,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub speed_percent: u32,
    pub left_handed: bool,
    pub vibration: bool,
    /// With none chosen, the system's setting holds.
    pub reduced_motion: Option<bool>,
    pub keys: ChosenKeys,
    /// With none chosen, the browser's holds.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            muted: false,
            music_percent: 60,
            effects_percent: 80,
            speed_percent: 100,
            left_handed: false,
            vibration: true,
            reduced_motion: None,
            keys: ChosenKeys::new(),
            language: None,
        }
    }
}

/// Among the `PARTS` of any section of settings.
pub const A_SETTING: (&str, Text) = ("", text::SAVE_SETTING);

impl Section for Settings {
    const KEY: &'static str = "settings";
    const PARTS: &'static [(&'static str, Text)] = &[("keys", text::SAVE_KEYS), A_SETTING];
}

impl Settings {
    /// The share of full speed at which the real-time games run.
    pub fn speed(&self) -> f64 {
        f64::from(self.speed_percent.clamp(50, 100)) / 100.0
    }

    pub fn is_slowed(&self) -> bool {
        self.speed() < 1.0
    }
}

pub const LANGUAGE: &str = "language";
pub const VIBRATION: &str = "vibration";

const VOLUME: Widget = Widget::Slider { least: 0, most: 100, step: 5 };

pub const FORM: Form = Form::of::<Settings>(&[
    Setting {
        field: LANGUAGE,
        topic: Topic::General,
        label: text::SETTINGS_LANGUAGE,
        widget: Widget::Choices(&[
            ("null", text::SETTINGS_SYSTEM),
            ("en", text::LANGUAGE_EN),
            ("de", text::LANGUAGE_DE),
            ("es", text::LANGUAGE_ES),
            ("fr", text::LANGUAGE_FR),
            ("it", text::LANGUAGE_IT),
            ("pt", text::LANGUAGE_PT),
        ]),
    },
    Setting { field: "musicPercent", topic: Topic::Sound, label: text::SETTINGS_MUSIC, widget: VOLUME },
    Setting { field: "effectsPercent", topic: Topic::Sound, label: text::SETTINGS_EFFECTS, widget: VOLUME },
    Setting {
        field: "reducedMotion",
        topic: Topic::Motion,
        label: text::SETTINGS_REDUCED_MOTION,
        widget: Widget::Choices(&[
            ("null", text::SETTINGS_SYSTEM),
            ("true", text::SETTINGS_ON),
            ("false", text::SETTINGS_OFF),
        ]),
    },
    Setting {
        field: "speedPercent",
        topic: Topic::Play,
        label: text::SETTINGS_SPEED,
        widget: Widget::Choices(&[
            ("100", text::SETTINGS_SPEED_100),
            ("80", text::SETTINGS_SPEED_80),
            ("60", text::SETTINGS_SPEED_60),
        ]),
    },
    Setting {
        field: "leftHanded",
        topic: Topic::Play,
        label: text::SETTINGS_TOUCH_LAYOUT,
        widget: Widget::Choices(&[
            ("true", text::SETTINGS_LEFT_HANDED),
            ("false", text::SETTINGS_RIGHT_HANDED),
        ]),
    },
    Setting {
        field: VIBRATION,
        topic: Topic::Play,
        label: text::SETTINGS_VIBRATION,
        widget: Widget::ON_OR_OFF,
    },
]);
