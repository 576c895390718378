//! What is on offer at each choice. It follows from the seed and the convoy, so a reload cannot change it.

use strum::VariantArray;

use super::chart::{Kind, Stop};
use super::convoy::{Berth, Convoy};
use super::encounters;
use super::tuning::*;
use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::designs;
use crate::card_duel::fleet::rules::{Perk, Ship};
use crate::engine::random::Random;

const SQUADRON_STREAM: u32 = 320;
const PRIZE_STREAM: u32 = 321;

#[derive(Debug, Clone, PartialEq)]
pub enum Prize {
    /// The four ships to set out with.
    Squadron(Faction, Vec<Ship>),
    Ship(Berth),
    /// The berth as it will be.
    Refit(Berth),
    Repair(u8),
    /// More hull, now and at most.
    Armour(u8),
    /// With its price in hull.
    Rule(Perk, u8),
}

impl Prize {
    pub fn give(&self, convoy: &mut Convoy) {
        match self {
            Self::Squadron(_, ships) => {
                convoy.berths = ships.iter().map(|ship| Berth::new(ship, 0)).collect()
            }
            Self::Ship(berth) => convoy.berths.push(berth.clone()),
            Self::Refit(better) => convoy
                .berths
                .iter_mut()
                .filter(|berth| berth.id == better.id)
                .for_each(|it| it.clone_from(better)),
            Self::Repair(hull) => convoy.hull = convoy.hull.saturating_add(*hull),
            Self::Armour(hull) => {
                convoy.full_hull = convoy.full_hull.saturating_add(*hull);
                convoy.hull = convoy.hull.saturating_add(*hull);
            }
            Self::Rule(perk, price) => {
                convoy.perks.push(*perk);
                convoy.pay(*price);
            }
        }
    }
}

/// Three to choose from, each of one faction, and each spending all the budget that it can.
pub fn squadrons(seed: u32) -> Vec<Prize> {
    let (mut random, mut factions) = (Random::new(seed, SQUADRON_STREAM), Faction::ALL);
    random.shuffle(&mut factions);
    let squadron = |&faction: &Faction| {
        let mut own = designs::of_faction(faction);
        let draw = |_| {
            random.shuffle(&mut own);
            own[..STARTING_SHIPS].to_vec()
        };
        let nearest = (0..24).map(draw).min_by_key(|ships| designs::cost(ships).abs_diff(STARTING_BUDGET));
        Prize::Squadron(faction, designs::cheapest_first(nearest.unwrap_or_default()))
    };
    factions[..3].iter().map(squadron).collect()
}

/// At a shipyard or a wreck, or after a fight that was won. There is always at least one.
pub fn at(stop: &Stop, convoy: &Convoy) -> Vec<Prize> {
    let mut random = Random::new(stop.seed, PRIZE_STREAM);
    let can_refit = convoy.berths.iter().filter(|berth| berth.refits < MOST_REFITS && berth.ship().is_some());
    let mut refits: Vec<_> =
        can_refit.map(|berth| Prize::Refit(Berth { refits: berth.refits + 1, ..berth.clone() })).collect();
    random.shuffle(&mut refits);
    let mut recruits = |mut ships: Vec<Ship>, refitted: u8, count: usize| -> Vec<Prize> {
        random.shuffle(&mut ships);
        let free = ships.iter().filter(|ship| convoy.has_room_for(ship));
        free.map(|ship| Prize::Ship(Berth::new(ship, refitted))).chain(refits.clone()).take(count).collect()
    };
    let repair = |most: u8| match convoy.damage() {
        0 => Prize::Armour(ARMOUR / 2),
        damage => Prize::Repair(damage.min(most)),
    };
    let rule = |perks: Vec<Perk>, price| {
        perks.into_iter().find(|perk| !convoy.perks.contains(perk)).map(|perk| Prize::Rule(perk, price))
    };
    let captured = encounters::muster(stop, Rank(1)).ships;
    let (mut prizes, rule, last) = match stop.kind {
        Kind::Battle => (recruits(captured, 0, 2), None, repair(PATCH)),
        Kind::Flagship => (recruits(captured, 1, 1), rule(stop.perks(), 0), repair(OVERHAUL)),
        Kind::Duel => {
            let staked = designs::named(&encounters::hand(stop).map(|card| card.id));
            (recruits(staked, 2, 2), None, Prize::Armour(ARMOUR))
        }
        Kind::Salvage => {
            let mut perks = Perk::VARIANTS.to_vec();
            perks.rotate_left(stop.seed as usize % Perk::VARIANTS.len());
            (recruits(designs::all(), 1, 1), rule(perks, RULE_PRICE), Prize::Armour(ARMOUR))
        }
        Kind::Shipyard => (refits, None, repair(OVERHAUL)),
    };
    prizes.extend(rule);
    prizes.insert(0, last);
    prizes
}
