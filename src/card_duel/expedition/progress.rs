//! What the save keeps of expeditions.

use serde::{Deserialize, Serialize};

use super::chart::COLUMNS;
use super::run::{Run, Stage};
use super::tuning::TOP_RANK;
use crate::engine::day::Day;
use crate::engine::save::Section;
use crate::text::{Text, card_duel as text};

pub const LINK: &str = "#/card-duel/expedition";

pub fn daily_link(day: Day) -> String {
    format!("{LINK}?daily={day}")
}

/// The best result on the latest daily chart that was played to its end.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DailyBest {
    pub day: Day,
    pub stops: usize,
    pub hull: u8,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub run: Option<Run>,
    /// Kept apart, so that neither replaces the other.
    pub daily_run: Option<Run>,
    /// The highest that has been won.
    pub rank_won: u8,
    pub wins: u32,
    pub losses: u32,
    pub daily_best: Option<DailyBest>,
}

impl Section for Progress {
    const KEY: &'static str = "expedition";
    const NAME: &'static str = "Card Duel";
    const PARTS: &'static [(&'static str, Text)] =
        &[("run", text::EXPEDITION_SAVED_RUN), ("dailyRun", text::EXPEDITION_SAVED_RUN)];
}

impl Progress {
    pub fn slot(&mut self, is_daily: bool) -> &mut Option<Run> {
        if is_daily { &mut self.daily_run } else { &mut self.run }
    }

    pub fn saved(&self, is_daily: bool) -> Option<&Run> {
        if is_daily { &self.daily_run } else { &self.run }.as_ref().filter(|run| run.is_sound())
    }

    pub fn top_open_rank(&self) -> u8 {
        self.rank_won.saturating_add(1).min(TOP_RANK)
    }

    /// Changes a run, and counts it if that ends it.
    pub fn change(&mut self, is_daily: bool, change: impl FnOnce(&mut Run) -> Option<()>) -> Option<()> {
        let run = self.slot(is_daily).as_mut().filter(|run| !run.is_over())?;
        change(run)?;
        let (stage, rank) = (run.stage.clone(), run.rank);
        let result =
            run.daily.map(|day| DailyBest { day, stops: run.stops_cleared(), hull: run.convoy.hull });
        match stage {
            Stage::Won => (self.wins, self.rank_won) = (self.wins.saturating_add(1), self.rank_won.max(rank)),
            Stage::Lost => self.losses = self.losses.saturating_add(1),
            _ => return Some(()),
        }
        let order = |best: &DailyBest| (best.day.seed(), best.stops, best.hull);
        self.daily_best = self.daily_best.into_iter().chain(result).max_by_key(order);
        Some(())
    }

    /// The words and the link of each run that was left in the middle.
    pub fn unfinished(&self) -> Vec<(String, String)> {
        let open =
            [false, true].into_iter().filter_map(|daily| self.saved(daily)).filter(|run| !run.is_over());
        open.map(|run| match (run.daily, (run.stops_cleared() + 1).min(COLUMNS)) {
            (Some(day), stop) => (text::expedition_hub_daily(day.spoken(), stop), daily_link(day)),
            (None, stop) => (text::expedition_hub_run(run.rank, stop), LINK.to_owned()),
        })
        .collect()
    }
}
