//! This game's part of the settings.

use serde::{Deserialize, Serialize};

use crate::engine::form::{Form, Setting, Topic, Widget};
use crate::engine::save::Section;
use crate::text::wizard_duels as text;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub toggle_meditation: bool,
}

impl Section for Settings {
    const KEY: &'static str = crate::engine::settings::Settings::KEY;
    const NAME: &'static str = "Wizard Duels";
    const PARTS: &'static [(&'static str, crate::text::Text)] = &[crate::engine::settings::A_SETTING];
}

pub const FORM: Form = Form::of::<Settings>(&[Setting {
    field: "toggleMeditation",
    topic: Topic::Play,
    label: text::SETTING_MEDITATION,
    widget: Widget::Choices(&[("false", text::SETTING_HOLD), ("true", text::SETTING_TOGGLE)]),
}]);
