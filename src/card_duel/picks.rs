//! What a pick of three ships is worth at a quest, and the search for the best.

use super::cards::{self, Card};
use super::duel::{Front, PerSide};
use super::quests::Quest;
use super::solver;

/// Below this, a fleet's best pick is poor enough to look for another ship.
const WEAK: u32 = solver::CERTAIN / 3;
const WORTH_A_DETOUR: u32 = solver::CERTAIN / 10;

pub type Pick = [&'static Card; 3];

/// The exact value of the quest's duel with these ships.
pub fn value(pick: Pick, quest: &Quest) -> u32 {
    solver::opening_value(PerSide::new(pick.map(Card::stats), quest.cards().map(Card::stats)), quest.fronts())
}

/// Every way to take three of `fleet`.
pub fn all(fleet: &[&'static Card]) -> Vec<Pick> {
    let mut picks = Vec::new();
    for third in 0..fleet.len() {
        for second in 0..third {
            picks.extend(fleet[..second].iter().map(|&first| [first, fleet[second], fleet[third]]));
        }
    }
    picks
}

/// The best pick from the ships that are strongest on the quest's fronts, and its value. Trying every
/// pick of a large fleet would take many frames.
pub fn strong(fleet: &[&'static Card], quest: &Quest) -> Option<(Pick, u32)> {
    let mut shortlist = Vec::new();
    for front in Front::ALL {
        let rounds = quest.fronts().iter().filter(|&&other| other == front).count();
        let ranked = cards::ranked(fleet.iter().copied(), |card| (front.of(card.stats()), card.total()));
        let fresh: Vec<_> = ranked.into_iter().filter(|card| !shortlist.contains(card)).collect();
        shortlist.extend(fresh.into_iter().take(if rounds > 0 { rounds + 1 } else { 0 }));
    }
    all(&shortlist).into_iter().map(|pick| (pick, value(pick, quest))).max_by_key(|&(_, value)| value)
}

/// A nudge for a player who keeps losing a quest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    pub card: &'static Card,
    pub front: Front,
    /// What a pick with that ship can be worth.
    pub value: u32,
    /// Where to salvage it, if the player lacks it.
    pub source: Option<&'static Quest>,
}

/// One ship of a strong pick, and where it shines: if possible one that was not `tried`. It is one of
/// the `wrecks` that can still be salvaged only if `fleet` is far too weak without it.
pub fn hint(
    fleet: &[&'static Card],
    wrecks: &[&'static Card],
    tried: &[&str],
    quest: &Quest,
) -> Option<Hint> {
    let uses = |card, value| quest.fronts().map(|front| Hint { card, front, value, source: None });
    let shine = |hint: &Hint| hint.front.of(hint.card.stats());
    let (pick, value_now) = strong(fleet, quest)?;
    let swaps = wrecks.iter().filter(|_| value_now < WEAK).flat_map(|&wreck| {
        (0..3).flat_map(move |place| {
            let mut swapped = pick;
            swapped[place] = wreck;
            uses(wreck, value(swapped, quest))
        })
    });
    let salvage = swaps
        .filter(|hint| hint.value > value_now + WORTH_A_DETOUR)
        .max_by_key(|hint| (hint.value, shine(hint)));
    let own = pick.into_iter().flat_map(|card| uses(card, value_now));
    salvage.or_else(|| own.max_by_key(|hint| (!tried.contains(&hint.card.id), shine(hint))))
}
