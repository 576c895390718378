//! What the save keeps of this game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::gauntlet::Run;
use super::marks::MARKS_PER_RUNG;
use super::rivals::{LADDER, Rival};
use super::signatures::Signature;
use super::wardrobe::{GARMENTS, Garment, Outfit, Price};
use crate::engine::clock::stopwatch;
use crate::engine::day::Day;
use crate::engine::rule_set::RuleSet;
use crate::engine::save::Section;
use crate::text::wizard_duels as text;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub tutorial_seen: bool,
    pub lessons_passed: u32,
    pub rules: RuleSet,
    /// By the name of a rule set for the plain duel, or by a rival's id.
    pub records: BTreeMap<String, Record>,
    /// The one chosen to carry. Which ones are owned follows from the records.
    pub signature: Option<Signature>,
    pub outfit: Outfit,
    pub ending_seen: bool,
    pub gauntlet: Option<Run>,
    /// The run of the last day on which one was begun.
    pub daily: Option<Run>,
    pub best_run: Option<Run>,
    pub dailies_cleared: u32,
}

impl Section for Progress {
    const KEY: &'static str = "wizardDuels";
    const NAME: &'static str = "Wizard Duels";
    const PARTS: &'static [(&'static str, crate::text::Text)] = &[
        ("records", text::SAVED_RECORD),
        ("lessonsPassed", text::SAVED_LESSONS),
        ("signature", text::SAVED_SIGNATURE),
        ("outfit", text::SAVED_OUTFIT),
        ("gauntlet", text::SAVED_RUN),
        ("daily", text::SAVED_RUN),
        ("bestRun", text::SAVED_BEST_RUN),
    ];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub fastest_win_ticks: Option<u32>,
    /// Whether the fastest win was played at a slower game speed.
    pub slowed: bool,
    /// A bit for each of a rival's marks, from the lowest.
    pub marks: u8,
}

impl Record {
    /// Returns whether it is the best win. Any win at full speed is better than a slowed one.
    pub fn add_win(&mut self, ticks: u32, slowed: bool) -> bool {
        self.wins = self.wins.saturating_add(1);
        let is_best = self.fastest_win_ticks.is_none_or(|best| (slowed, ticks) < (self.slowed, best));
        if is_best {
            (self.fastest_win_ticks, self.slowed) = (Some(ticks), slowed);
        }
        is_best
    }

    pub fn mark_count(&self) -> u32 {
        (self.marks % (1 << MARKS_PER_RUNG)).count_ones()
    }

    pub fn fastest(&self) -> Option<String> {
        let time = stopwatch(self.fastest_win_ticks?);
        Some(if self.slowed { text::result_slowed(time) } else { time })
    }
}

impl Progress {
    pub fn record(&self, id: &str) -> Record {
        self.records.get(id).copied().unwrap_or_default()
    }

    /// How many rivals have been beaten. The next one is open too.
    pub fn rungs_climbed(&self) -> usize {
        LADDER.iter().take_while(|rival| self.record(rival.id).wins > 0).count()
    }

    /// The rival that a player who has begun the ladder meets next.
    pub fn next_rival(&self) -> Option<&'static Rival> {
        LADDER.get(self.rungs_climbed()).filter(|_| self.rungs_climbed() > 0)
    }

    pub fn is_open(&self, rung: usize) -> bool {
        rung < LADDER.len() && rung <= self.rungs_climbed()
    }

    pub fn has_climbed(&self) -> bool {
        self.rungs_climbed() == LADDER.len()
    }

    pub fn has_won(&self, signature: Signature) -> bool {
        LADDER[..self.rungs_climbed()].iter().any(|rival| rival.signature == signature)
    }

    /// The chosen signature, or else the one won last.
    pub fn carried(&self) -> Option<Signature> {
        let newest = LADDER[..self.rungs_climbed()].last().map(|rival| rival.signature);
        self.signature.filter(|&chosen| self.has_won(chosen)).or(newest)
    }

    pub fn carry(&mut self, signature: Option<Signature>) {
        self.signature = signature.filter(|&chosen| self.has_won(chosen)).or(self.signature);
    }

    pub fn marks(&self) -> u32 {
        LADDER.iter().map(|rival| self.record(rival.id).mark_count()).sum()
    }

    pub fn owns(&self, garment: &Garment) -> bool {
        match garment.price {
            Price::Marks(marks) => self.marks() >= marks,
            Price::Gauntlet => self.best_run.is_some_and(Run::is_cleared),
        }
    }

    /// A bit for each of the garments, set if it is owned.
    pub fn garments(&self) -> u32 {
        GARMENTS.iter().rev().fold(0, |bits, garment| bits << 1 | u32::from(self.owns(garment)))
    }

    /// The outfit, without anything that has not been earned.
    pub fn worn(&self) -> Outfit {
        let is_worn = |garment: &&Garment| self.outfit.includes(garment) && self.owns(garment);
        GARMENTS.iter().filter(is_worn).fold(Outfit::default(), Outfit::with)
    }

    pub fn daily_on(&self, day: Option<Day>) -> Run {
        let seed = day.map_or(0, Day::seed);
        self.daily.filter(|run| run.seed == seed).unwrap_or(Run::new(seed))
    }

    /// The words and the link for each thing that was left in the middle.
    pub fn unfinished(&self, today: Option<Day>) -> Vec<(String, String)> {
        let bout = |run: Option<Run>| run.filter(|run| run.is_under_way()).map(|run| run.wins + 1);
        let games = [
            (self.next_rival().map(|rival| text::hub_resume(rival.name)), "ladder"),
            (bout(self.gauntlet).map(text::hub_gauntlet), "gauntlet"),
            (bout(Some(self.daily_on(today))).map(text::hub_daily), "daily"),
        ];
        games
            .into_iter()
            .filter_map(|(words, page)| Some((words?, format!("#/wizard-duels/{page}"))))
            .collect()
    }

    pub fn best(&self) -> Option<String> {
        let wins = self.records.values().filter(|record| record.fastest_win_ticks.is_some());
        let fastest = wins.min_by_key(|record| (record.slowed, record.fastest_win_ticks))?.fastest()?;
        Some(match self.rungs_climbed() {
            0 => text::hub_fastest(fastest),
            rungs => text::hub_ladder(rungs, LADDER.len(), fastest),
        })
    }
}
