//! What every program knows of all the levels. The table is made as the crate is compiled, so that no
//! program holds more of another island than its names and pars.

use super::islands::ISLANDS;
use super::progress::Progress;
use crate::cloverloft::settings::Quality;
use crate::engine::link::Choice;
use crate::text::Text;

/// Each island's page. Its program is `cloverloft-<page>`.
pub const PAGES: [&[&str]; 5] = [&["voyage"], &["voyage-2"], &["voyage-3"], &["voyage-4"], &["voyage-5"]];

/// A level, as the chart shows it.
#[derive(Clone, Copy)]
pub struct Stop {
    pub number: u32,
    pub name: Text,
    /// In seconds.
    pub par: f32,
    pub island: u32,
    pub island_name: Text,
}

pub static STOPS: [Stop; 2 * ISLANDS.len()] = {
    let blank = Stop { number: 0, name: Text::BLANK, par: 0.0, island: 0, island_name: Text::BLANK };
    let (mut stops, mut at) = ([blank; 2 * ISLANDS.len()], 0);
    while at < stops.len() {
        let island = ISLANDS[at / 2];
        assert!(island.number as usize == at / 2 + 1, "the islands must be in order, with none left out");
        let (number, level) = (at as u32 + 1, island.levels[at % 2].1);
        stops[at] = Stop {
            number,
            name: level.name,
            par: level.par,
            island: island.number,
            island_name: island.name,
        };
        at += 1;
    }
    stops
};

pub fn stop(number: u32) -> Option<&'static Stop> {
    STOPS.iter().find(|stop| stop.number == number)
}

/// Whether this level is finished, or every one before it.
pub fn is_open(number: u32, progress: &Progress) -> bool {
    progress.has_finished(number) || (1..number).all(|earlier| progress.has_finished(earlier))
}

/// The level with a checkpoint, or else the first that is unfinished, or else the first of all.
pub fn suggested(progress: &Progress) -> &'static Stop {
    let resumed = progress.checkpoint.and_then(|checkpoint| stop(checkpoint.level));
    resumed.or(STOPS.iter().find(|stop| !progress.has_finished(stop.number))).unwrap_or(&STOPS[0])
}

/// How many of the charted levels are finished.
pub fn finished(progress: &Progress) -> usize {
    STOPS.iter().filter(|stop| progress.has_finished(stop.number)).count()
}

/// A way to a level's island, which is another program.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Passage {
    pub level: u32,
    pub practice: bool,
    /// Straight into play, and not to the chart.
    pub sailing: bool,
    pub quality: Option<Quality>,
}

impl Passage {
    pub fn link(self) -> String {
        let page = PAGES[stop(self.level).map_or(0, |stop| stop.island as usize - 1)][0];
        let options = [
            self.practice.then(|| format!("level={}", self.level)),
            self.sailing.then(|| format!("sail={}", self.level)),
            self.quality.map(|quality| format!("quality={}", quality.name())),
        ];
        let joined = options.into_iter().flatten().zip(['?', '&', '&']);
        joined.fold(format!("#/cloverloft/{page}"), |link, (option, joint)| format!("{link}{joint}{option}"))
    }
}
