//! Ready-made fleets, from `content/card-duel/fleet-presets.ron`, and the battles that a single game deals.

use super::designs;
use super::log::Log;
use super::rules::tuning::BUDGET;
use super::rules::{Muster, Setup, Ship, Side};
use crate::card_duel::faction::Faction;
use crate::card_duel::mind::Mind;
use crate::card_duel::rivals::RIVALS;
use crate::engine::random::Random;
use crate::text::Text;

pub struct Preset {
    pub name: Text,
    pub ships: &'static [&'static str],
}

struct Lesson {
    rival: &'static str,
    rival_hull: u8,
    player: &'static [&'static str],
    opponent: &'static [&'static str],
}

/// The first is each player's until they change it.
pub static PRESETS: &[Preset] = crate::content!("card-duel/fleet-presets");
static LESSON: Lesson = crate::content!("card-duel/fleet-lesson");

const RIVAL_STREAM: u32 = 110;
/// The share of a rival's budget, in hundredths, that goes to its own faction first.
const LOYALTY: u32 = 80;

pub fn lesson(seed: u32) -> Log {
    let opponent = Muster::with_hull(designs::named(LESSON.opponent), LESSON.rival_hull);
    let setup = Setup::new(seed, Side::Player, Muster::new(designs::named(LESSON.player)), opponent);
    Log::new(Setup { stacked: true, ..setup }, Mind::Easy, LESSON.rival)
}

/// Mostly of one faction, with hired ships to spend what is left.
pub fn rival_fleet(faction: Faction, budget: u32, random: &mut Random) -> Vec<Ship> {
    let own = designs::fill(Vec::new(), &designs::of_faction(faction), budget * LOYALTY / 100, random);
    designs::fill(own, &designs::all(), budget, random)
}

pub fn against_computer(seed: u32, ships: Vec<Ship>, mind: Mind) -> Log {
    let mut random = Random::new(seed, RIVAL_STREAM);
    let rival = &RIVALS[random.below(RIVALS.len() as u32) as usize];
    let opponent = Muster::new(rival_fleet(rival.faction, BUDGET, &mut random));
    Log::new(Setup::new(seed, Side::Player, Muster::new(ships), opponent), mind, rival.id)
}

pub fn between_people(seed: u32, first: Vec<Ship>, second: Vec<Ship>) -> Log {
    Log::new(Setup::new(seed, Side::Player, Muster::new(first), Muster::new(second)), Mind::Person, "")
}
