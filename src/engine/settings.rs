//! The player's settings, which hold in every game.

use serde::{Deserialize, Serialize};

use super::keymap::ChosenKeys;
use super::link::Choice;
use super::save::Section;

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub muted: bool,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub speed_percent: u32,
    pub camera_percent: u32,
    pub invert_camera: bool,
    pub left_handed: bool,
    pub vibration: bool,
    pub toggle_meditation: bool,
    /// With none chosen, the system's setting holds.
    pub reduced_motion: Option<bool>,
    pub quality: Quality,
    pub keys: ChosenKeys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            muted: false,
            music_percent: 60,
            effects_percent: 80,
            speed_percent: 100,
            camera_percent: 100,
            invert_camera: false,
            left_handed: false,
            vibration: true,
            toggle_meditation: false,
            reduced_motion: None,
            quality: Quality::Auto,
            keys: ChosenKeys::new(),
        }
    }
}

impl Section for Settings {
    const KEY: &'static str = "settings";
}

impl Settings {
    /// The share of full speed at which the real-time games run.
    pub fn speed(&self) -> f64 {
        f64::from(self.speed_percent.clamp(50, 100)) / 100.0
    }

    pub fn is_slowed(&self) -> bool {
        self.speed() < 1.0
    }

    /// What to multiply a turn of the camera by. It is negative when inverted.
    pub fn camera_factor(&self) -> f32 {
        self.camera_percent.clamp(25, 200) as f32 / if self.invert_camera { -100.0 } else { 100.0 }
    }

    /// Each setting's name and value, as the controls of the settings dialog spell them.
    pub fn spelled(&self) -> [(&'static str, String); 10] {
        [
            ("music", self.music_percent.to_string()),
            ("effects", self.effects_percent.to_string()),
            ("speed", self.speed_percent.to_string()),
            ("sensitivity", self.camera_percent.to_string()),
            ("invert", self.invert_camera.to_string()),
            ("left-handed", self.left_handed.to_string()),
            ("vibration", self.vibration.to_string()),
            ("toggle", self.toggle_meditation.to_string()),
            ("calm", self.reduced_motion.map_or("system".to_owned(), |calm| calm.to_string())),
            ("quality", self.quality.name().to_owned()),
        ]
    }

    /// The reverse of [`Self::spelled`].
    pub fn set(&mut self, name: &str, value: &str) {
        match (name, value.parse::<u32>(), value.parse::<bool>()) {
            ("music", Ok(percent), _) => self.music_percent = percent,
            ("effects", Ok(percent), _) => self.effects_percent = percent,
            ("speed", Ok(percent), _) => self.speed_percent = percent,
            ("sensitivity", Ok(percent), _) => self.camera_percent = percent,
            ("invert", _, Ok(on)) => self.invert_camera = on,
            ("left-handed", _, Ok(on)) => self.left_handed = on,
            ("vibration", _, Ok(on)) => self.vibration = on,
            ("toggle", _, Ok(on)) => self.toggle_meditation = on,
            ("calm", _, on) => self.reduced_motion = on.ok(),
            ("quality", ..) => self.quality = Quality::from_name(value).unwrap_or_default(),
            _ => {}
        }
    }
}
