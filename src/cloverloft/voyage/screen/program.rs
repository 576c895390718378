//! Each island is a program of its own, so that a player fetches only the one that is being played.

use serde_json::{Value, json};
use web_sys::HtmlElement;

use crate::cloverloft::controls::Key;
use crate::cloverloft::voyage::chart::{self, PAGES, Passage, STOPS};
use crate::cloverloft::voyage::progress::{Checkpoint, Progress};
use crate::engine::conductor::Music;
use crate::engine::keymap::Control;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::engine::tune::Tune;
use crate::markup::cloverloft as markup;
use crate::platform::screen::{Frame, Mode, Opened, Playable, Screen, Summary};
use crate::text::cloverloft as text;

const PROGRAMS: [&str; 5] = [
    "cloverloft-voyage",
    "cloverloft-voyage-2",
    "cloverloft-voyage-3",
    "cloverloft-voyage-4",
    "cloverloft-voyage-5",
];

/// The shell's entry for the island of this number.
pub const fn mode(island: u32) -> Mode {
    let (program, pages) = (PROGRAMS[island as usize - 1], PAGES[island as usize - 1]);
    Mode { game: "cloverloft", program, pages, name: text::VOYAGE_NAME, actions: None, settings: None }
}

pub const fn playable(island: u32, open: fn(&Link, &HtmlElement, &mut Save) -> Opened) -> Playable {
    Playable {
        slug: PROGRAMS[island as usize - 1],
        actions: Key::ACTIONS,
        help: markup::voyage_help::MARKUP,
        styles: minified!("cloverloft.css", "cloverloft-voyage.css", "cloverloft-chart.css"),
        open,
    }
}

/// The `Playable` of the island in this folder.
#[macro_export]
macro_rules! voyage_program {
    ($folder:ident) => {
        const {
            use $crate::cloverloft::voyage::islands::$folder::ISLAND;
            use $crate::cloverloft::voyage::screen::{open, program::playable};
            playable(ISLAND.number, |link, root, save| open(&ISLAND, link, root, save))
        }
    };
}

pub fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    let resume = |Checkpoint { level, .. }| {
        let link = Passage { level: chart::stop(level)?.number, ..Passage::default() }.link();
        Some((text::voyage_unfinished(level), link))
    };
    let finished = chart::finished(&progress);
    Summary {
        best: (finished > 0).then(|| text::voyage_best(finished, STOPS.len())),
        unfinished: Vec::from_iter(progress.checkpoint.and_then(resume)),
    }
}

/// Stands in for the moment in which a link is passed on to another island.
pub struct Crossing(pub &'static Tune);

impl Screen for Crossing {
    fn update(&mut self, _: &mut Frame) {}

    fn draw(&mut self, _: bool) {}

    fn state(&self) -> Value {
        json!({ "mode": "voyage", "phase": "loading" })
    }

    fn music(&self) -> Music {
        Music::Written(self.0, Default::default())
    }
}
