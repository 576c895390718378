//! Bots that play quick duels and whole campaigns, for measuring balance.

use std::ops::Range;

use super::campaign::Campaign;
use super::cards::{Card, ids, strongest_three};
use super::duel::{Command, Duel, Side, Winner};
use super::quests::{QUESTS_PER_SECTOR, SECTORS};
use super::{offers, solver};
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;
use crate::engine::statistics::mean;

const BOT_STREAM: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Captain {
    /// Takes its three strongest ships, plays them perfectly, and salvages the strongest.
    Sensible,
    /// Takes and salvages any ships, but plays them perfectly too, so that only the picks differ.
    Random,
}

/// Plays the player's side perfectly to the end.
pub fn play_out(duel: &mut Duel) -> Winner {
    loop {
        let state = duel.state();
        if let Some(winner) = state.winner {
            return winner;
        }
        let pick = state
            .to_move()
            .filter(|&side| side == Side::Player)
            .and_then(|side| solver::best_card(state, side));
        let command = pick
            .map_or(Command::ProcessOpponentDuelTurn {}, |card_index| Command::SelectDuelCard { card_index });
        duel.run(&command).expect("the bot plays by the rules");
    }
}

/// The mean result of the starting collection's best three: 1 for a win, and a half for a draw.
pub fn quick_duel_score(difficulty: Difficulty, seeds: Range<u32>) -> f32 {
    let fleet = Campaign::default().owned();
    mean(seeds.map(|seed| {
        let offer = offers::quick(seed, difficulty, &fleet);
        let mut duel = Duel::start(seed, difficulty.into(), &offer, ids(&strongest_three(&fleet)))
            .expect("it owns them");
        [1.0, 0.0, 0.5][play_out(&mut duel) as usize]
    }))
}

/// Plays a whole campaign, and returns the duels in each sector that were not won.
pub fn campaign_retries(captain: Captain, seed: u32) -> [u32; SECTORS.len()] {
    let (mut campaign, mut random, mut retries) =
        (Campaign::default(), Random::new(seed, BOT_STREAM), [0; SECTORS.len()]);
    let mut choose = |mut cards: Vec<&'static Card>| match captain {
        Captain::Sensible => strongest_three(&cards),
        Captain::Random => {
            (0..cards.len().min(3)).map(|_| cards.remove(random.below(cards.len() as u32) as usize)).collect()
        }
    };
    while let Some(place) = campaign.next_quest() {
        campaign
            .start(place, ids(&choose(campaign.available())), seed)
            .expect("it picks from what is available");
        let winner = campaign.duel.as_mut().map(play_out);
        retries[place / QUESTS_PER_SECTOR] += u32::from(winner != Some(Winner::Player));
        campaign.settle();
        campaign.accept(choose(campaign.salvage_on_offer()).first().copied());
    }
    retries
}
