//! This game's part of the settings.

use serde::{Deserialize, Serialize};

use crate::engine::form::{Form, Setting, Topic, Widget};
use crate::engine::link::Choice;
use crate::engine::save::Section;
use crate::text::cloverloft as text;

const SLOWEST_CAMERA_PERCENT: u32 = 25;
const FASTEST_CAMERA_PERCENT: u32 = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    #[default]
    Auto,
    Low,
    High,
}

impl Choice for Quality {
    const NAMES: &'static [(&'static str, Self)] =
        &[("auto", Self::Auto), ("low", Self::Low), ("high", Self::High)];
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub quality: Quality,
    pub camera_percent: u32,
    pub invert_camera: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { quality: Quality::Auto, camera_percent: 100, invert_camera: false }
    }
}

impl Section for Settings {
    const KEY: &'static str = crate::engine::settings::Settings::KEY;
    const NAME: &'static str = "Cloverloft";
    const PARTS: &'static [(&'static str, crate::text::Text)] = &[crate::engine::settings::A_SETTING];
}

impl Settings {
    /// What to multiply a turn of the camera by. It is negative when inverted.
    pub fn camera_factor(&self) -> f32 {
        let percent = self.camera_percent.clamp(SLOWEST_CAMERA_PERCENT, FASTEST_CAMERA_PERCENT);
        percent as f32 / if self.invert_camera { -100.0 } else { 100.0 }
    }
}

pub const FORM: Form = Form::of::<Settings>(&[
    Setting {
        field: "quality",
        topic: Topic::Graphics,
        label: text::SETTING_QUALITY,
        widget: Widget::Choices(&[
            ("auto", text::SETTING_AUTO),
            ("low", text::SETTING_LOW),
            ("high", text::SETTING_HIGH),
        ]),
    },
    Setting {
        field: "invertCamera",
        topic: Topic::Play,
        label: text::SETTING_INVERT,
        widget: Widget::ON_OR_OFF,
    },
    Setting {
        field: "cameraPercent",
        topic: Topic::Play,
        label: text::SETTING_CAMERA_SPEED,
        widget: Widget::Slider { least: SLOWEST_CAMERA_PERCENT, most: FASTEST_CAMERA_PERCENT, step: 25 },
    },
]);
