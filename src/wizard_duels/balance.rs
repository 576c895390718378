//! Plays bots against the computer's wizards, and counts what happens.

use std::ops::Range;

use super::bots::{self, Bot, Newcomer, Profile};
use super::opponent::Opponent;
use super::policies::{Follower, Policy, all_policies};
use super::rivals::{Rival, Style};
use super::rules::{Duel, Event, Intent, Side};
use super::signatures::Signature;
use super::terms::{Terms, even_terms};
use super::tuning::Spell;
use crate::engine::clock::seconds;
use crate::engine::statistics::{median, percent};

#[derive(Debug, Clone, Copy)]
pub struct Results {
    pub win_percent: f32,
    pub first_round_percent: f32,
    pub median_seconds: f32,
}

/// Plays one match to its last knockout. `watch` sees it after every tick.
pub fn play(bot: Profile, style: Style, terms: Terms, seed: u32, watch: impl FnMut(&Duel)) -> Duel {
    let (mut bot, mut opponent) = (Bot::new(bot, seed), Opponent::new(style, seed));
    play_out(terms, |duel| [bot.intent(duel), opponent.intent(duel)], watch)
}

fn play_out(
    terms: Terms,
    mut intents: impl FnMut(&Duel) -> [Intent; 2],
    mut watch: impl FnMut(&Duel),
) -> Duel {
    let mut duel = Duel::new(terms);
    while duel.winner().is_none() {
        let [left, right] = intents(&duel);
        duel.step([Intent { skip: true, ..left }, right]);
        watch(&duel);
    }
    duel
}

/// The share of matches that the left wizard wins. `pair` seats two players for a seed.
fn win_percent<P: FnMut(&Duel) -> [Intent; 2]>(
    terms: Terms,
    seeds: Range<u32>,
    pair: impl Fn(u32) -> P,
) -> f32 {
    let is_won = |&seed: &u32| play_out(terms, pair(seed), |_| {}).winner() == Some(Side::Player);
    percent(seeds.clone().filter(is_won).count(), seeds.len())
}

pub fn newcomer_wins(rival: &Rival, seeds: Range<u32>) -> f32 {
    win_percent(rival.terms(None), seeds, |seed| {
        let (mut newcomer, mut opponent) = (Newcomer::new(seed), Opponent::new(rival.style, seed));
        move |duel| [newcomer.intent(duel), opponent.intent(duel)]
    })
}

/// How often an Expert with the first signature beats an Expert with the second.
pub fn expert_wins(signatures: [Signature; 2], seeds: Range<u32>) -> f32 {
    win_percent(even_terms(signatures.map(Some)), seeds, |seed| {
        let mut experts = Side::BOTH.map(|side| Bot::on(side, bots::EXPERT, seed));
        move |duel| experts.each_mut().map(|expert| expert.intent(duel))
    })
}

/// A policy, and the signature that it carries.
pub type Trick = (Policy, Option<Signature>);

pub fn trick_wins((policy, carried): Trick, rival: &Rival, seeds: Range<u32>) -> f32 {
    win_percent(rival.terms(carried), seeds, |seed| {
        let (mut follower, mut opponent) = (Follower::new(policy), Opponent::new(rival.style, seed));
        move |duel| [follower.intent(duel), opponent.intent(duel)]
    })
}

/// Races every policy with every signature, and with none. Each heat is a number of seeds, and how
/// many tricks go on from it. Returns those that leave the last heat, best first, with their wins in it.
pub fn best_tricks(rival: &Rival, heats: &[(u32, usize)]) -> Vec<(Trick, f32)> {
    let carried = || Signature::ALL.map(Some).into_iter().chain([None]);
    let tricks =
        all_policies().into_iter().flat_map(|policy| carried().map(move |carried| (policy, carried)));
    let mut field: Vec<_> = tricks.map(|trick| (trick, 0.0)).collect();
    for &(seeds, kept) in heats {
        for (trick, wins) in &mut field {
            *wins = trick_wins(*trick, rival, 0..seeds);
        }
        field.sort_by(|a, b| b.1.total_cmp(&a.1));
        field.truncate(kept);
    }
    field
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
