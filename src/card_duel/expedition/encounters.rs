//! The fleets and hands that wait at the stops.

use super::chart::{Kind, Stop};
use super::convoy::{Convoy, refitted};
use super::tuning::{RIVAL_STRENGTH, Rank};
use crate::card_duel::cards::{self, Card};
use crate::card_duel::duel::{Duel, Front, Offer, Side};
use crate::card_duel::fleet::log::Log;
use crate::card_duel::fleet::presets::rival_fleet;
use crate::card_duel::fleet::rules::{Muster, Setup};
use crate::card_duel::mind::Mind;
use crate::engine::random::Random;

const FLEET_STREAM: u32 = 310;
const HAND_STREAM: u32 = 311;

pub fn muster(stop: &Stop, rank: Rank) -> Muster {
    let (budget, hull) = RIVAL_STRENGTH[stop.column];
    let mut ships = rival_fleet(stop.rival.faction, budget, &mut Random::new(stop.seed, FLEET_STREAM));
    ships.iter_mut().take(rank.rival_refits()).for_each(|ship| *ship = refitted(*ship, 1));
    Muster { perks: stop.perks(), ..Muster::with_hull(ships, hull + rank.extra_rival_hull()) }
}

pub fn battle(stop: &Stop, rank: Rank, convoy: &Convoy) -> Log {
    let setup = Setup::new(stop.seed, Side::Player, convoy.muster(), muster(stop, rank));
    Log::new(setup, rank.mind(stop.column, stop.kind == Kind::Flagship), stop.rival.id)
}

/// Three of the rival's own faction.
pub fn hand(stop: &Stop) -> [&'static Card; 3] {
    let mut own: Vec<_> = cards::all().filter(|card| card.faction == stop.rival.faction).collect();
    Random::new(stop.seed, HAND_STREAM).shuffle(&mut own);
    [own[0], own[1], own[2]]
}

/// One round on each front, with the cards' printed stats. The ids must be three of the convoy's.
pub fn duel(stop: &Stop, convoy: &Convoy, ids: [String; 3]) -> Option<Duel> {
    let offer = Offer {
        quest_id: "expedition".to_owned(),
        context: String::new(),
        opponent_cards: hand(stop).map(Card::dealt),
        fronts: Some(Front::ALL),
        fleet: convoy.ships().iter().filter_map(|ship| ship.card()).map(Card::dealt).collect(),
    };
    Duel::start(stop.seed, Mind::Normal, &offer, ids).ok()
}
