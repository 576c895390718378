//! Plays bots through the Chase, and counts what happens.

use std::ops::Range;

use super::bots::{Beat, Bot, Rhythm, Style};
use super::levels::LEVELS;
use super::progress::GOLD_SCORE;
use super::rules::{Enemy, Event, Phase, Run, Setup, Start};
use crate::engine::clock::{TICKS_PER_SECOND, seconds};
use crate::engine::statistics::{mean, median, percent};

/// A run that lasts this long counts as lost.
const MAX_TICKS: u32 = 15 * 60 * TICKS_PER_SECOND;

#[derive(Debug, Clone)]
pub struct Results {
    pub win_percent: f32,
    /// Of all runs, won or not.
    pub gold_percent: f32,
    pub median_win_seconds: f32,
    pub median_win_score: f32,
    pub deaths_in_first_three_levels: usize,
    /// Of the runs that finished each level, the share in which its spool cap was reached.
    pub cap_percent: [f32; LEVELS as usize],
    /// Of the runs that reached each level.
    pub mean_damage: [f32; LEVELS as usize],
    pub bell_damage_percent: f32,
}

#[derive(Clone, Copy, Default)]
struct LevelLog {
    damage: u32,
    reached_cap: bool,
}

/// Plays one run to its end. `watch` sees it after every tick.
pub fn play(style: Style, setup: Setup, start: Start, mut watch: impl FnMut(&Run)) -> Run {
    let (mut run, mut bot) = (Run::new(setup, start), Bot::new(style, setup.seed));
    while run.phase == Phase::Playing && run.tick < MAX_TICKS {
        run.step(bot.intent(&run));
        watch(&run);
    }
    run
}

/// The blind rhythms that are searched: Jump, Dash and both, by period, hold and phase.
pub fn rhythms() -> Vec<Rhythm> {
    // 37 is a jump's length. From 151 on, most are what a tap, a jump, half, both or all take to rewind.
    const PERIODS: [u32; 15] = [20, 37, 60, 90, 120, 151, 165, 181, 210, 241, 271, 330, 400, 468, 540];
    let constant = [Beat::NEVER, Beat::HELD, Beat::MASHED];
    let mut rhythms: Vec<_> =
        constant.iter().flat_map(|&jump| constant.map(|dash| Rhythm { jump, dash })).skip(1).collect();
    for period in PERIODS {
        let beats = |holds: &[u32]| -> Vec<_> {
            holds.iter().filter(|&&hold| hold < period).map(|&hold| Beat::every(period, hold)).collect()
        };
        rhythms.extend(beats(&[1, 40, 80]).into_iter().map(|jump| Rhythm { jump, dash: Beat::NEVER }));
        rhythms.extend(
            beats(&[1, 24, 36, 48, period - 1]).into_iter().map(|dash| Rhythm { jump: Beat::NEVER, dash }),
        );
        for dash in beats(&[1, 48]) {
            let jumps = [0, 12, period / 2, period - 10].map(|phase| Beat { period, phase, hold: 1 });
            rhythms.extend(jumps.map(|jump| Rhythm { jump, dash }));
        }
    }
    rhythms
}

/// The rhythm that wins most. Each heat is a number of seeds, and how many rhythms go on from it.
pub fn best_rhythm(mut rhythms: Vec<Rhythm>, heats: &[(u32, usize)]) -> Option<Rhythm> {
    for &(seeds, going_on) in heats {
        let mut ranked: Vec<_> = rhythms
            .into_iter()
            .map(|rhythm| (measure(Style::Rhythmic(rhythm), 0..seeds).win_percent, rhythm))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        rhythms = ranked.into_iter().take(going_on).map(|(_, rhythm)| rhythm).collect();
    }
    rhythms.first().copied()
}

/// Standard on Normal.
pub fn measure(style: Style, seeds: Range<u32>) -> Results {
    let (mut runs, mut hits, mut bell_hits) = (Vec::new(), 0, 0);
    for seed in seeds {
        let mut logs = [LevelLog::default(); LEVELS as usize];
        let run = play(style, Setup { seed, ..Setup::default() }, Start::default(), |run| {
            let log = &mut logs[run.level() as usize - 1];
            log.reached_cap |= run.spools.len() == run.table().spool_cap;
            for &event in run.events().iter().filter(|event| matches!(event, Event::Hit(_))) {
                log.damage += run.toughness().damage;
                hits += 1;
                bell_hits += usize::from(event == Event::Hit(Enemy::Bell));
            }
        });
        runs.push((run, logs));
    }
    let wins = || runs.iter().map(|(run, _)| run).filter(|run| run.phase == Phase::Won);
    let logs_where = |row: usize, keep: fn(&Run, u32) -> bool| {
        runs.iter().filter(move |(run, _)| keep(run, row as u32 + 1)).map(move |(_, logs)| logs[row])
    };
    let finished = |row| logs_where(row, |run, level| run.level() > level || run.phase == Phase::Won);
    Results {
        win_percent: percent(wins().count(), runs.len()),
        gold_percent: percent(wins().filter(|run| run.score >= GOLD_SCORE).count(), runs.len()),
        median_win_seconds: median(wins().map(|run| seconds(run.tick)).collect()),
        median_win_score: median(wins().map(|run| run.score as f32).collect()),
        deaths_in_first_three_levels: runs
            .iter()
            .filter(|(run, _)| run.phase == Phase::Lost && run.level() <= 3)
            .count(),
        cap_percent: std::array::from_fn(|row| {
            percent(finished(row).filter(|log| log.reached_cap).count(), finished(row).count())
        }),
        mean_damage: std::array::from_fn(|row| {
            mean(logs_where(row, |run, level| run.level() >= level).map(|log| log.damage as f32))
        }),
        bell_damage_percent: percent(bell_hits, hits),
    }
}
