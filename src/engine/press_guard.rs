//! Keeps a press that was meant for one screen from working a button of the next.
//!
//! Presses that follow each other quickly, on one key or in one place, are a run, and a run belongs to
//! the screen that it began on. Any other press is deliberate, and works at once.

use serde::{Deserialize, Serialize};

/// Longer than the gap in a double tap, and shorter than a look at a new screen.
const MENU_GAP_SECONDS: f64 = 0.35;
/// Presses in play come further apart than that.
const PLAY_GAP_SECONDS: f64 = 0.6;
/// For this long after play, a thumb may be reaching for any of the controls that were there.
const SURPRISE_SECONDS: f64 = 0.8;
/// About a fingertip.
const SAME_PLACE_PIXELS: f32 = 44.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A key or a gamepad's button, by its code.
    Key(String),
    /// A finger or the mouse, in CSS pixels.
    Pointer(f32, f32),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Run {
    source: Source,
    /// Whether it began on a control of the game, and not on a menu.
    in_play: bool,
    /// Whether the screen has changed since it began.
    outlived: bool,
    seconds_still: f64,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct PressGuard {
    /// The latest last.
    runs: Vec<Run>,
    screen_seconds: f64,
    /// Whether the latest press has yet to become a click.
    awaits_click: bool,
}

impl PressGuard {
    pub fn advance(&mut self, seconds: f64) {
        self.screen_seconds += seconds;
        self.runs.iter_mut().for_each(|run| run.seconds_still += seconds);
        let is_alive =
            |run: &Run| run.seconds_still < if run.in_play { PLAY_GAP_SECONDS } else { MENU_GAP_SECONDS };
        self.awaits_click &= self.runs.last().is_some_and(is_alive);
        self.runs.retain(is_alive);
    }

    pub fn change_screen(&mut self) {
        self.screen_seconds = 0.0;
        self.runs.iter_mut().for_each(|run| run.outlived = true);
    }

    pub fn press(&mut self, source: Source, in_play: bool) {
        let is_surprised = self.screen_seconds < SURPRISE_SECONDS;
        let goes_on = |run: &&Run| match (&run.source, &source) {
            (&Source::Pointer(x, y), &Source::Pointer(to_x, to_y)) => {
                (run.in_play && is_surprised) || glam::vec2(to_x - x, to_y - y).length() < SAME_PLACE_PIXELS
            }
            (earlier, source) => earlier == source,
        };
        let carried = self.runs.iter().filter(goes_on).find(|run| run.outlived).filter(|_| !in_play);
        let (outlived, in_play) = (carried.is_some(), carried.map_or(in_play, |run| run.in_play));
        self.runs.retain(|run| run.source != source);
        self.runs.push(Run { source, in_play, outlived, seconds_still: 0.0 });
        self.awaits_click = true;
    }

    /// The player has paused, so the menu that follows is no surprise.
    pub fn leave_play(&mut self) {
        self.runs.retain(|run| !run.in_play || run.outlived);
    }

    /// A finger that is still on a control of the game keeps the hands busy, for as long as play lasts.
    pub fn hold(&mut self) {
        self.runs
            .iter_mut()
            .filter(|run| run.in_play && !run.outlived)
            .for_each(|run| run.seconds_still = 0.0);
    }

    /// Whether a click may work its button. One that follows no press, as from a screen reader, always may.
    pub fn allows_click(&mut self) -> bool {
        !(std::mem::take(&mut self.awaits_click) && self.is_carried())
    }

    /// Whether the latest press was meant for an earlier screen.
    pub fn is_carried(&self) -> bool {
        self.runs.last().is_some_and(|run| run.outlived)
    }
}
