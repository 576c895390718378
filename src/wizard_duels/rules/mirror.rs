//! A duel from the far side, so that each player of an online match sees their own wizard on the left.

use super::{Duel, Event, Phase, Side};
use crate::wizard_duels::tuning::WIZARD_X;

const WIDTH: i32 = WIZARD_X[0] + WIZARD_X[1];

impl Duel {
    /// A copy to be shown and never played on, with `side` as the player, and `events` as its latest.
    pub fn seen_by(&self, side: Side, events: &[Event]) -> Self {
        let mut seen = Self { events: events.to_vec(), ..self.clone() };
        if side == Side::Player {
            return seen;
        }
        seen.wins.reverse();
        seen.terms.signatures.reverse();
        seen.arena.wizards.reverse();
        for shot in &mut seen.arena.projectiles {
            (shot.owner, shot.x) = (shot.owner.other(), WIDTH - shot.x);
        }
        if let Phase::RoundOver { winner: Some(winner), .. } | Phase::MatchOver { winner } = &mut seen.phase {
            *winner = winner.other();
        }
        seen.events.iter_mut().for_each(Event::mirror);
        seen
    }
}

impl Event {
    fn mirror(&mut self) {
        use Event::*;
        match self {
            Count(_) | FightBegan | Eclipse | RoundEnded(None) => {}
            Popped(x) => *x = WIDTH - *x,
            Cast(side, _)
            | Healed(side, _)
            | Shielded(side)
            | Refused(side, _)
            | Hit(side, ..)
            | Blocked(side, _)
            | Parried(side, _)
            | Conjured(side, _)
            | Answered(side, _)
            | WallBroke(side)
            | Reflected(side)
            | Drained(side, _)
            | RoundEnded(Some(side))
            | MatchEnded(side) => *side = side.other(),
        }
    }
}
