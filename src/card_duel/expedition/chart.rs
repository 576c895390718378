//! The branching chart, grown from a seed.

use super::tuning::RIVAL_STRENGTH;
use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::rules::Perk;
use crate::card_duel::rivals::{RIVALS, Rival};
use crate::engine::random::Random;

const CHART_STREAM: u32 = 300;

pub const COLUMNS: usize = RIVAL_STRENGTH.len();

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Battle,
    Duel,
    Shipyard,
    Salvage,
    Flagship,
}

/// What each column holds, in an order that the seed shuffles. Every way across has five battles or more.
const PLAN: [&[Kind]; COLUMNS] = {
    use Kind::*;
    [
        &[Battle, Battle],
        &[Duel, Salvage, Battle],
        &[Battle, Battle, Battle],
        &[Shipyard, Salvage, Duel],
        &[Flagship, Flagship],
        &[Battle, Battle, Battle],
        &[Shipyard, Duel, Salvage],
        &[Flagship],
    ]
};

#[derive(Debug, Clone, PartialEq)]
pub struct Stop {
    pub column: usize,
    pub row: usize,
    pub kind: Kind,
    /// Who waits there, if it is a fight.
    pub rival: &'static Rival,
    /// All that happens there grows from this.
    pub seed: u32,
    /// The rows of the next column that it leads to.
    pub roads: Vec<usize>,
}

impl Stop {
    pub fn is_battle(&self) -> bool {
        matches!(self.kind, Kind::Battle | Kind::Flagship)
    }

    /// A flagship has its faction's rule, and the last has one more.
    pub fn perks(&self) -> Vec<Perk> {
        let count = usize::from(self.kind == Kind::Flagship) + usize::from(self.column == COLUMNS - 1);
        let own = Faction::ALL.iter().position(|&faction| faction == self.rival.faction).unwrap_or(0);
        let other = (own + 1 + self.seed as usize % (Faction::ALL.len() - 1)) % Faction::ALL.len();
        [own, other].into_iter().take(count).map(|place| Perk::of(Faction::ALL[place])).collect()
    }
}

/// Its columns, from the first stop to the last.
pub fn grow(seed: u32) -> Vec<Vec<Stop>> {
    let mut random = Random::new(seed, CHART_STREAM);
    let mut rivals: Vec<_> = RIVALS.iter().collect();
    random.shuffle(&mut rivals);
    let column = |column: usize| {
        let (mut kinds, mut factions) = (PLAN[column].to_vec(), Vec::new());
        random.shuffle(&mut kinds);
        let roads = roads(kinds.len(), PLAN.get(column + 1).map_or(0, |next| next.len()), &mut random);
        let stop = |(row, (kind, roads))| {
            // Neighbours are of different factions, so that the choice between them is one.
            let place = rivals.iter().position(|rival| !factions.contains(&rival.faction)).unwrap_or(0);
            let rival = rivals[place];
            if !matches!(kind, Kind::Shipyard | Kind::Salvage) {
                factions.push(rivals.remove(place).faction);
            }
            Stop { column, row, kind, rival, seed: random.below(u32::MAX), roads }
        };
        kinds.into_iter().zip(roads).enumerate().map(stop).collect()
    };
    (0..COLUMNS).map(column).collect()
}

/// Roads never cross, and every stop has one in and one out.
fn roads(from: usize, to: usize, random: &mut Random) -> Vec<Vec<usize>> {
    match (from, to) {
        (2, 3) => vec![vec![0, 1], vec![1, 2]],
        (3, 2) => vec![vec![0], vec![0, 1], vec![1]],
        (3, 3) => {
            let mut roads = vec![vec![0], vec![1], vec![2]];
            for upper in 0..2 {
                let (start, end) = if random.percent(50) { (upper, upper + 1) } else { (upper + 1, upper) };
                roads[start].push(end);
            }
            roads
        }
        _ => vec![(0..to).collect(); from],
    }
}
