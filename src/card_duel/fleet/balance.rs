//! Measures the battle with bots, and searches for strong fleets.

use std::ops::Range;

use super::bots::{Bot, against, pairing, play_out, score};
use super::designs;
use super::rules::tuning::BUDGET;
use super::rules::{PerSide, Ship, Side};
use crate::card_duel::faction::Faction;
use crate::engine::random::Random;
use crate::engine::statistics::{mean, median};

const FIELD_STREAM: u32 = 160;
const SEARCH_STREAM: u32 = 161;
/// A search plays seeds from here, so that what it finds is measured on others.
const SEARCH_SEEDS: u32 = 1 << 20;

/// Any ships, for as long as they fit the budget.
pub fn random_fleet(seed: u32) -> Vec<Ship> {
    designs::fill(Vec::new(), &designs::all(), BUDGET, &mut Random::new(seed, FIELD_STREAM))
}

pub fn field(count: u32) -> Vec<Vec<Ship>> {
    (0..count).map(random_fleet).collect()
}

/// In percent, with a half for a draw.
#[derive(Debug, Clone, Copy)]
pub struct Mirror {
    pub player_wins: f32,
    pub first_mover_wins: f32,
    pub median_turns: f32,
}

/// Both sides have the same fleet, which is another for each pair of battles.
pub fn mirror(bots: PerSide<Bot>, seeds: Range<u32>) -> Mirror {
    let play = |seed| {
        let fleet = random_fleet(seed / 2);
        play_out(&pairing(seed, &fleet, &fleet), bots)
    };
    let ends: Vec<_> = seeds.map(play).collect();
    Mirror {
        player_wins: mean(ends.iter().map(|end| score(end, Side::Player))),
        first_mover_wins: mean(ends.iter().map(|end| score(end, end.first))),
        median_turns: median(ends.iter().map(|end| end.turn.into()).collect()),
    }
}

/// How hard a search tries.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    pub bot: Bot,
    pub candidates: u32,
    /// For each of them.
    pub battles: u32,
}

impl Effort {
    fn judge(self, fleet: &[Ship], field: &[Vec<Ship>]) -> f32 {
        against(fleet, field, self.bot, SEARCH_SEEDS..SEARCH_SEEDS + self.battles)
    }

    /// Climbs by swapping a few ships at a time. The fleet always holds the ships of `kept`.
    pub fn best_against(self, field: &[Vec<Ship>], kept: &[Ship]) -> Vec<Ship> {
        let (mut random, all) = (Random::new(self.candidates, SEARCH_STREAM), designs::all());
        let (mut best, mut best_score) = (kept.to_vec(), f32::MIN);
        for tried in 0..self.candidates {
            // The first quarter start afresh, so that the climb begins from a good place.
            let dropped =
                if tried < self.candidates / 4 { best.len() } else { random.between(1, 3) as usize };
            let mut ships = best.clone();
            random.shuffle(&mut ships[kept.len()..]);
            ships.truncate(ships.len().saturating_sub(dropped).max(kept.len()));
            let ships = designs::fill(ships, &all, BUDGET, &mut random);
            let score = if designs::flaw(&ships).is_none() { self.judge(&ships, field) } else { f32::MIN };
            if score > best_score {
                (best, best_score) = (ships, score);
            }
        }
        best
    }

    /// Of every fleet that the faction's own ships can make, the best against the other five factions.
    pub fn best_of(self, faction: Faction) -> Vec<Ship> {
        let own = designs::of_faction(faction);
        let others: Vec<_> =
            Faction::ALL.into_iter().filter(|&it| it != faction).map(designs::of_faction).collect();
        let subset = |bits: u32| {
            (0..own.len()).filter(|place| bits >> place & 1 == 1).map(|place| own[place]).collect()
        };
        let fleets =
            (0..1 << own.len()).map(subset).filter(|ships: &Vec<Ship>| designs::flaw(ships).is_none());
        let scored = fleets.map(|ships| (self.judge(&ships, &others), ships));
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, ships)| ships).unwrap_or_default()
    }
}

/// What each of some fleets wins against the rest of them.
pub fn round_robin(fleets: &[Vec<Ship>], bot: Bot, battles: u32) -> Vec<f32> {
    let against_rest = |place: usize| {
        let rest = [&fleets[..place], &fleets[place + 1..]].concat();
        against(&fleets[place], &rest, bot, 0..battles)
    };
    (0..fleets.len()).map(against_rest).collect()
}

/// Fleets that between them hold every ship, each with what it wins against the field.
pub fn fleets_for_every_ship(effort: Effort, field: &[Vec<Ship>], battles: u32) -> Vec<(Vec<Ship>, f32)> {
    let mut found: Vec<(Vec<Ship>, f32)> = Vec::new();
    for ship in designs::all() {
        if !found.iter().any(|(fleet, wins)| fleet.contains(&ship) && *wins >= 50.0) {
            let fleet = effort.best_against(field, &[ship]);
            let wins = against(&fleet, field, effort.bot, 0..battles);
            found.push((fleet, wins));
        }
    }
    found
}
