//! What the shell asks of a game.

use serde_json::Value;
use web_sys::HtmlElement;

use super::audio::Audio;
use super::dom;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::form::Form;
use crate::engine::input::Input;
use crate::engine::keymap::Action;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::markup::Markup;
use crate::text::{Text, shell as text};

/// A game's entry in the shell's list. Its displayed name is on its tile in `index.html`.
///
/// Only the hub's program holds the entries. The others know just their names.
pub struct Game {
    pub slug: &'static str,
    /// Earlier slugs, whose links still work.
    pub aliases: &'static [&'static str],
    pub actions: &'static [Action],
    /// Its own rows of the settings dialog.
    pub settings: Option<Form>,
}

/// A part of a game that is large enough for a program of its own. Its link is one of the game's.
pub struct Mode {
    /// The slug of its game.
    pub game: &'static str,
    /// The name of its file in `src/bin`, which begins with that slug.
    pub program: &'static str,
    /// The parts of a link that may follow the slug.
    pub pages: &'static [&'static str],
    pub name: Text,
    /// Its own, if it does not use the game's.
    pub actions: Option<&'static [Action]>,
    /// Its own rows of the settings dialog.
    pub settings: Option<Form>,
}

/// The rest of a game, which only its own program holds.
pub struct Playable {
    /// The game's slug, or a mode's `program`.
    pub slug: &'static str,
    /// The same as its game's or mode's.
    pub actions: &'static [Action],
    /// The body of "How to play".
    pub help: Markup,
    /// In the page only while the game is open.
    pub styles: &'static str,
    /// Fills an empty element with the page that the link asks for.
    pub open: fn(&Link, &HtmlElement, &mut Save) -> Opened,
}

/// A game's progress, for the hub and for the preview of an import.
#[derive(Default)]
pub struct Summary {
    pub best: Option<String>,
    /// For each game that was left in the middle: the words that say what it is, and its link.
    pub unfinished: Vec<(String, String)>,
}

pub type Opened = Result<Box<dyn Screen>, OpenError>;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("{}", text::unsupported_cause(.0))]
    Unsupported(&'static str),
}

pub struct Frame<'a> {
    /// Time since the last frame, already limited to six ticks.
    pub seconds: f64,
    pub input: &'a Input,
    pub audio: &'a mut Audio,
    pub save: &'a mut Save,
    pub settings: &'a Settings,
    /// The player asked for no shake or flash.
    pub calm: bool,
}

impl Frame<'_> {
    /// The frame's length for a real-time game, which the player may have slowed.
    pub fn game_seconds(&self) -> f64 {
        self.seconds * self.settings.speed()
    }

    /// Plays a cue that is heard or felt, and hands back one that the screen must show.
    pub fn perform<S>(&mut self, cue: Cue<S>) -> Option<S> {
        match cue {
            Cue::Play(sound) => self.audio.play(sound),
            Cue::PlayAt(sound, pan) => self.audio.play_at(sound, pan),
            Cue::PlayRaised(sound, semitones) => self.audio.play_raised(sound, semitones),
            Cue::Vibrate { milliseconds } => self.vibrate(milliseconds),
            Cue::Show(sight) => return Some(sight),
        }
        None
    }

    pub fn vibrate(&self, milliseconds: u32) {
        let navigator = dom::window().navigator();
        // Safari has no such method, and Chrome complains of one called before any touch.
        if self.settings.vibration && self.audio.has_had_gesture() && dom::has(&navigator, "vibrate") {
            navigator.vibrate_with_duration(milliseconds);
        }
    }
}

/// How a screen stands after [`Screen::return_to`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Returned {
    AtRest,
    /// The clock is running, so the shell pauses until the player is ready.
    MidAction,
}

pub trait Screen {
    /// Takes the frame's input and moves the game on. Not called while paused.
    fn update(&mut self, frame: &mut Frame);

    /// Called every frame. While `paused`, only a canvas that has changed size needs drawing.
    fn draw(&mut self, paused: bool);

    /// The game's own fields of `window.arcade.state()`, as an object.
    fn state(&self) -> Value;

    /// What should be playing, and how.
    fn music(&self) -> Music;

    /// Whether there is anything to pause.
    fn in_play(&self) -> bool {
        false
    }

    /// Whether a friend is on the other end. Such a game cannot pause, and goes on behind a dialog.
    fn is_live(&self) -> bool {
        false
    }

    /// Whether play cannot go on for now, as when the graphics context is lost.
    fn stalled(&self) -> bool {
        false
    }

    /// Whether the game is using its keys and gamepad buttons, which otherwise work the menus.
    fn wants_controls(&self) -> bool {
        false
    }

    /// The date of the daily challenge whose end is on show, for the streak.
    fn finished_daily(&self) -> Option<Day> {
        None
    }

    /// Restart, from the pause menu.
    fn restart(&mut self, _frame: &mut Frame) {}

    /// Whether a restart has a price, of which the pause menu warns.
    fn restart_is_retreat(&self) -> bool {
        false
    }

    /// What the pause menu says of that price.
    fn restart_warning(&self) -> Text {
        text::PAUSE_RETREAT
    }

    /// The name of a menu of its own, which the pause menu then offers.
    fn menu_name(&self) -> Option<Text> {
        None
    }

    fn go_to_menu(&mut self, _frame: &mut Frame) {}

    /// What neither the link nor the save says about this screen: its scene, a pick, a result. It is
    /// asked for only as the tab is hidden or left, and is kept for that tab alone.
    fn bookmark(&self) -> Value {
        Value::Null
    }

    /// After a reload, with the same link freshly opened. The bookmark may be older than the save, or
    /// from another release, and one that no longer fits is ignored.
    fn return_to(&mut self, _bookmark: &Value, _save: &mut Save) -> Returned {
        Returned::AtRest
    }

    /// Another tab has written the save, or the date has changed.
    fn catch_up(&mut self, _save: &mut Save) {}

    /// Called before the first frame, and whenever a setting may have changed.
    fn load_settings(&mut self, _save: &mut Save) {}
}
