//! Plays bots against the computer's wizards, and counts what happens.

use std::ops::Range;

use super::bots::{self, Bot, Profile};
use super::opponent::Opponent;
use super::rivals::Style;
use super::rules::{Duel, Event, Side};
use super::tuning::{Spell, Terms};
use crate::engine::clock::seconds;
use crate::engine::statistics::{median, percent};

#[derive(Debug, Clone, Copy)]
pub struct Results {
    pub win_percent: f32,
    pub first_round_percent: f32,
    pub median_seconds: f32,
}

/// Plays one match to its last knockout. `watch` sees it after every tick.
pub fn play(bot: Profile, style: Style, terms: Terms, seed: u32, mut watch: impl FnMut(&Duel)) -> Duel {
    let (mut duel, mut bot, mut opponent) =
        (Duel::new(terms), Bot::new(bot, seed), Opponent::new(style, seed));
    while duel.winner().is_none() {
        duel.skip_wait();
        duel.step([bot.intent(&duel), opponent.intent(&duel)]);
        watch(&duel);
    }
    duel
}

pub fn measure(bot: Profile, style: Style, terms: Terms, seeds: Range<u32>) -> Results {
    let (mut wins, mut first_rounds, mut lengths) = (0, 0, Vec::new());
    for seed in seeds {
        let duel = play(bot, style, terms, seed, |duel| {
            first_rounds += usize::from(
                duel.round == 1 && duel.events().contains(&Event::RoundEnded(Some(Side::Player))),
            );
        });
        wins += usize::from(duel.winner() == Some(Side::Player));
        lengths.push(seconds(duel.tick));
    }
    Results {
        win_percent: percent(wins, lengths.len()),
        first_round_percent: percent(first_rounds, lengths.len()),
        median_seconds: median(lengths),
    }
}

/// All 120 lists of one to four attack spells.
pub fn all_loops() -> Vec<Vec<Spell>> {
    let spell =
        |code: usize, place: u32| [Spell::Fire, Spell::Ice, Spell::Lightning][code / 3_usize.pow(place) % 3];
    let of_length = |length| {
        (0..3_usize.pow(length)).map(move |code| (0..length).map(|place| spell(code, place)).collect())
    };
    (1..=4).flat_map(of_length).collect()
}

/// Tries every loop on all of the seeds, and returns the best with its share of wins.
pub fn best_loop(style: Style, terms: Terms, seeds: Range<u32>) -> (Vec<Spell>, f32) {
    let scored = all_loops().into_iter().map(|spells| {
        let wins = measure(bots::looping(&spells), style, terms, seeds.clone()).win_percent;
        (spells, wins)
    });
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
