//! Bots that play quick duels and whole campaigns, for measuring balance.

use std::ops::Range;

use super::campaign::Campaign;
use super::cards::{self, Card, ids, strongest_three};
use super::duel::{Command, Duel, DuelState, Front, Move, Winner};
use super::picks::{self, Pick};
use super::quests::{self, Quest, SECTORS};
use super::{offers, opponent, solver};
use crate::engine::random::Random;
use crate::engine::rule_set::Difficulty;
use crate::engine::statistics::mean;

const BOT_STREAM: u32 = u32::MAX;

/// A bot that has not finished the campaign by now stops.
pub const MOST_DUELS: u32 = 300;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Captain {
    /// Picks for the fronts, plays perfectly, and salvages what its fleet lacks.
    Thoughtful,
    /// Takes the pick and the salvage that the page opens with, and plays the leftmost card.
    Idle,
    /// Takes and salvages the highest attacks, and plays the leftmost card.
    Brute,
}

impl Captain {
    fn pick(self, campaign: &Campaign, quest: &Quest) -> Vec<&'static Card> {
        let fleet = campaign.available();
        match self {
            Self::Thoughtful => picks::strong(&fleet, quest).expect("three ships are ready").0.into(),
            Self::Idle => cards::again(&campaign.last_pick, &fleet),
            Self::Brute => strongest_three(&fleet),
        }
    }

    fn salvage(self, campaign: &Campaign) -> Option<&'static Card> {
        let (wrecks, fleet) = (campaign.salvage_on_offer(), campaign.owned());
        // Repairs take the best ships away, so a wreck is measured against the third best.
        let gain = |card: &Card, front: Front| {
            let third = cards::ranked(fleet.iter().copied(), |card| front.of(card.stats()))[2];
            i32::from(front.of(card.stats())) - i32::from(front.of(third.stats()))
        };
        match self {
            Self::Thoughtful => wrecks
                .into_iter()
                .max_by_key(|card| Front::ALL.map(|front| gain(card, front)).into_iter().max()),
            Self::Idle | Self::Brute => cards::by_strength(&wrecks).first().copied(),
        }
    }

    /// Fights one duel at `quest`, and accepts its consequences.
    fn fight(self, campaign: &mut Campaign, quest: &Quest, seed: u32) -> Winner {
        campaign.start(quest, ids(&self.pick(campaign, quest)), seed).expect("it picks from what is ready");
        let duel = campaign.duel.as_mut().expect("it has just started");
        let winner = match self {
            Self::Thoughtful => play_out(duel),
            Self::Idle | Self::Brute => play_with(duel, |state| state.moves().first().copied()),
        };
        campaign.settle();
        campaign.accept(self.salvage(campaign));
        winner
    }
}

/// Plays to the end, making every person's move perfectly.
pub fn play_out(duel: &mut Duel) -> Winner {
    play_with(duel, solver::best_move)
}

fn play_with(duel: &mut Duel, mut choose: impl FnMut(&DuelState) -> Option<Move>) -> Winner {
    while let Some(side) = duel.state().to_move() {
        let command = opponent::command(duel).or_else(|| Some(Command::play(side, choose(duel.state())?)));
        duel.run(&command.expect("an unfinished duel has a move")).expect("the bot plays by the rules");
    }
    duel.state().winner.expect("a duel with no move is over")
}

fn score(winner: Winner) -> f32 {
    solver::share(solver::final_value(winner)) as f32
}

/// The mean result of the starting collection's best three: 1 for a win, and a half for a draw.
pub fn quick_duel_score(difficulty: Difficulty, seeds: Range<u32>) -> f32 {
    let fleet = Campaign::default().owned();
    mean(seeds.map(|seed| {
        let offer = offers::quick(seed, difficulty, false, &fleet);
        let duel = Duel::start(seed, difficulty.into(), &offer, ids(&strongest_three(&fleet)));
        score(play_out(&mut duel.expect("it owns them")))
    }))
}

/// The same with fronts, for the starters' best pick.
pub fn quick_fronts_score(difficulty: Difficulty, seeds: Range<u32>) -> f32 {
    let fleet = Campaign::default().owned();
    mean(seeds.map(|seed| {
        let offer = offers::quick(seed, difficulty, true, &fleet);
        let deal =
            |pick: Pick| Duel::start(seed, difficulty.into(), &offer, ids(&pick)).expect("it owns them");
        let best = picks::all(&fleet).into_iter().map(deal).max_by_key(|duel| solver::value(duel.state()));
        score(play_out(&mut best.expect("there are six starters")))
    }))
}

/// Plays a whole campaign, and returns the duels in each sector that were not won.
pub fn campaign_retries(captain: Captain, seed: u32) -> Vec<u32> {
    let (mut campaign, mut retries) = (Campaign::default(), vec![0; SECTORS.len()]);
    while let Some(quest) = campaign.next_quest().filter(|_| campaign.duels_fought < MOST_DUELS) {
        retries[quest.sector().place()] +=
            u32::from(captain.fight(&mut campaign, quest, seed) != Winner::Player);
    }
    retries
}

/// Mean results at one quest, with the ships that a thoughtful captain has ready on first coming to it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Study {
    /// Exact, against a perfect rival.
    pub best_pick: f32,
    pub highest_attacks: f32,
    /// The best pick against the quest's own rival.
    pub played_perfectly: f32,
    pub played_at_random: f32,
}

/// A study of each quest over these campaigns, in which each pick is played `duels` times both ways.
pub fn study_quests(seeds: Range<u32>, duels: u32) -> Vec<Study> {
    let (mut studies, share) = (vec![Study::default(); quests::all().count()], 1.0 / seeds.len() as f32);
    for seed in seeds {
        let (mut campaign, mut random) = (Campaign::default(), Random::new(seed, BOT_STREAM));
        for (quest, study) in quests::all().zip(&mut studies) {
            let fleet = campaign.available();
            let (pick, value) = picks::strong(&fleet, quest).expect("three ships are ready");
            let attacks = strongest_three(&fleet).try_into().expect("three ships are ready");
            let deal = |dice| {
                Duel::start(
                    seed * duels + dice,
                    quest.rival().mind,
                    &offers::quest(quest, &fleet),
                    ids(&pick),
                )
                .expect("it owns them")
            };
            let mut any = |state: &DuelState| Some(random.pick(&state.moves()));
            study.best_pick += share * solver::share(value) as f32;
            study.highest_attacks += share * solver::share(picks::value(attacks, quest)) as f32;
            study.played_perfectly += share * mean((0..duels).map(|dice| score(play_out(&mut deal(dice)))));
            study.played_at_random +=
                share * mean((0..duels).map(|dice| score(play_with(&mut deal(dice), &mut any))));
            while Captain::Thoughtful.fight(&mut campaign, quest, seed) != Winner::Player {}
        }
    }
    studies
}

/// A quest at which every best pick from the starters and this ship includes it.
pub fn quest_that_needs(card: &'static Card) -> Option<&'static Quest> {
    let fleet: Vec<_> = cards::all().filter(|other| other.starter || *other == card).collect();
    let (with, without): (Vec<_>, Vec<_>) =
        picks::all(&fleet).into_iter().partition(|pick| pick.contains(&card));
    let best = |picks: &[Pick], quest| picks.iter().map(|&pick| picks::value(pick, quest)).max();
    quests::all().find(|quest| best(&with, quest) > best(&without, quest))
}
