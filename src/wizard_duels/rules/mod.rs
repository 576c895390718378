//! A match: rounds in an arena until one wizard has won enough.

mod arena;
mod event;
mod foresight;
mod mirror;
mod projectile;
mod side;
mod wizard;

pub use arena::Arena;
pub use event::Event;
pub use foresight::Foresight;
pub use projectile::Projectile;
pub use side::Side;
pub use wizard::{Chain, Intent, Refusal, Wizard};

use super::terms::Terms;
use super::tuning::{MAX_HP, ROUND_OVER_TICKS};
use crate::engine::clock::TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    Countdown { ticks_left: u32 },
    Fighting,
    RoundOver { winner: Option<Side>, ticks_left: u32 },
    MatchOver { winner: Side },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    pub terms: Terms,
    pub phase: Phase,
    pub round: u32,
    pub wins: [u32; 2],
    /// Ticks of fighting in the whole match.
    pub tick: u32,
    pub arena: Arena,
    events: Vec<Event>,
}

impl Duel {
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            phase: opening_phase(&terms),
            round: 1,
            wins: [0; 2],
            tick: 0,
            arena: Arena::new(&terms, 1),
            events: Vec::with_capacity(24),
        }
    }

    /// Plays one tick. What happened in it is in [`Self::events`] until the next.
    pub fn step(&mut self, intents: [Intent; 2]) {
        self.events.clear();
        if let Phase::Countdown { ticks_left } | Phase::RoundOver { ticks_left, .. } = &mut self.phase
            && intents.iter().any(|intent| intent.skip)
        {
            *ticks_left = 0;
        }
        match &mut self.phase {
            Phase::Countdown { ticks_left: 0 | 1 } => {
                self.phase = Phase::Fighting;
                self.events.push(Event::FightBegan);
            }
            Phase::Countdown { ticks_left } => {
                if *ticks_left % TICKS_PER_SECOND == 0 {
                    self.events.push(Event::Count(*ticks_left / TICKS_PER_SECOND));
                }
                *ticks_left -= 1;
            }
            Phase::Fighting => self.fight(intents),
            &mut Phase::RoundOver { winner, ticks_left: 0 | 1 } => self.leave_round(winner),
            Phase::RoundOver { ticks_left, .. } => *ticks_left -= 1,
            Phase::MatchOver { .. } => {}
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Known from the last knockout on, a little before the match's last phase.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= self.terms.wins_needed)
    }

    fn fight(&mut self, intents: [Intent; 2]) {
        self.tick += 1;
        self.arena.step(intents, &mut self.events);
        if self.terms.sparring {
            return self
                .arena
                .wizards
                .iter_mut()
                .filter(|wizard| wizard.hp == 0)
                .for_each(|wizard| wizard.hp = MAX_HP);
        }
        let winner = match self.arena.wizards.each_ref().map(|wizard| wizard.hp) {
            [0, 0] => None,
            [_, 0] => Some(Side::Player),
            [0, _] => Some(Side::Opponent),
            _ => return,
        };
        if let Some(side) = winner {
            self.wins[side] += 1;
        }
        self.arena.projectiles.clear();
        for wizard in &mut self.arena.wizards {
            (wizard.meditating, wizard.wall_ticks, wizard.mirror_ticks, wizard.root_ticks) = (false, 0, 0, 0);
        }
        self.phase = Phase::RoundOver { winner, ticks_left: ROUND_OVER_TICKS };
        self.events.push(Event::RoundEnded(winner));
    }

    fn leave_round(&mut self, round_winner: Option<Side>) {
        if let Some(winner) = self.winner() {
            self.phase = Phase::MatchOver { winner };
            self.events.push(Event::MatchEnded(winner));
            return;
        }
        self.round += u32::from(round_winner.is_some());
        let foresight = self.arena.foresight;
        self.arena = Arena::new(&self.terms, self.round);
        self.arena.foresight = foresight;
        self.phase = opening_phase(&self.terms);
        if self.phase == Phase::Fighting {
            self.events.push(Event::FightBegan);
        }
    }
}

fn opening_phase(terms: &Terms) -> Phase {
    match terms.countdown_ticks {
        0 => Phase::Fighting,
        ticks_left => Phase::Countdown { ticks_left },
    }
}
