//! What one side may see. It is all that a screen or an opponent is given.

use tinyvec::ArrayVec;

use super::ability::Ability;
use super::ship::{Ship, Unit};
use super::state::{Battle, Slot};
use super::tuning::MOST_SHIPS;
use crate::card_duel::duel::Side;
use crate::engine::random::Random;

/// Stands in the other side's hand and deck for each ship there.
const UNKNOWN: Slot = Slot::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    pub side: Side,
    /// The side's own deck is sorted. The other's hand, deck and face-down ships are blanks.
    pub board: Battle,
    /// The ships that those blanks are, in the roster's order.
    pub unseen: ArrayVec<[Slot; MOST_SHIPS]>,
}

impl Battle {
    pub fn view_for(&self, side: Side) -> View {
        let (mut board, mut unseen) = (*self, ArrayVec::new());
        board.fleets[side].deck.sort_unstable();
        let other = &mut board.fleets[side.other()];
        for slot in other.hand.iter_mut().chain(&mut other.deck) {
            unseen.push(std::mem::replace(slot, UNKNOWN));
        }
        for unit in other.lanes.iter_mut().flatten().filter(|unit| unit.face_down) {
            unseen.extend(unit.slot.take());
            (unit.ship, unit.hull) = (Ship::DECOY, Ship::DECOY.hull);
        }
        unseen.sort_unstable();
        View { side, board, unseen }
    }
}

impl View {
    /// One of the battles that would look like this.
    pub fn guess(&self, random: &mut Random) -> Battle {
        let (mut battle, mut unseen) = (self.board, self.unseen);
        random.shuffle(&mut battle.fleets[self.side].deck);
        random.shuffle(&mut unseen);
        let other = &mut battle.fleets[self.side.other()];
        let roster = other.roster;
        let hides = |&slot: &Slot| roster[usize::from(slot)].ability.is_some_and(Ability::arrives_face_down);
        for unit in other.lanes.iter_mut().flatten().filter(|unit| unit.face_down) {
            let slot = unseen.remove(unseen.iter().position(hides).expect("a face-down ship is unseen"));
            let ship = roster[usize::from(slot)];
            *unit = Unit { ship, slot: Some(slot), hull: ship.hull, ..*unit };
        }
        for (blank, slot) in other.hand.iter_mut().chain(&mut other.deck).zip(unseen) {
            *blank = slot;
        }
        battle
    }
}
