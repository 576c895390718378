//! Bots that play quick duels and whole campaigns, for measuring balance.

use std::ops::Range;

use super::campaign::Campaign;
use super::cards::{Card, ids, strongest_three};
use super::duel::{Command, Duel, Winner};
use super::quests::SECTORS;
use super::{offers, opponent, solver};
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

/// Plays to the end, making every person's move perfectly.
pub fn play_out(duel: &mut Duel) -> Winner {
    loop {
        let state = duel.state();
        if let Some(winner) = state.winner {
            return winner;
        }
        let best = || solver::best_card(state, state.to_move()?).zip(state.to_move());
        let command =
            opponent::command(duel).or_else(|| best().map(|(index, side)| Command::lay(side, index)));
        duel.run(&command.expect("an unfinished duel has a card to play"))
            .expect("the bot plays by the rules");
    }
}

/// The mean result of the starting collection's best three: 1 for a win, and a half for a draw.
pub fn quick_duel_score(difficulty: Difficulty, seeds: Range<u32>) -> f32 {
    let fleet = Campaign::default().owned();
    mean(seeds.map(|seed| {
        let offer = offers::quick(seed, difficulty, &fleet);
        let mut duel = Duel::start(seed, difficulty.into(), &offer, ids(&strongest_three(&fleet)))
            .expect("it owns them");
        solver::share(solver::final_value(play_out(&mut duel))) as f32
    }))
}

/// Plays a whole campaign, and returns the duels in each sector that were not won.
pub fn campaign_retries(captain: Captain, seed: u32) -> Vec<u32> {
    let (mut campaign, mut random, mut retries) =
        (Campaign::default(), Random::new(seed, BOT_STREAM), vec![0; SECTORS.len()]);
    let mut choose = |mut cards: Vec<&'static Card>| match captain {
        Captain::Sensible => strongest_three(&cards),
        Captain::Random => {
            (0..cards.len().min(3)).map(|_| cards.remove(random.below(cards.len() as u32) as usize)).collect()
        }
    };
    while let Some(quest) = campaign.next_quest() {
        campaign
            .start(quest, ids(&choose(campaign.available())), seed)
            .expect("it picks from what is available");
        let winner = campaign.duel.as_mut().map(play_out);
        retries[quest.sector().place()] += u32::from(winner != Some(Winner::Player));
        campaign.settle();
        campaign.accept(choose(campaign.salvage_on_offer()).first().copied());
    }
    retries
}
