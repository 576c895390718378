//! The training ground: lessons that are each passed by doing them, and then free practice.

use super::rules::{Duel, Event, Intent, Side};
use super::tuning::{MANA, MAX_HP, MAX_MANA, Shot, Spell};

const THROW_EVERY_TICKS: u32 = 150;

/// Mana is in whole points here.
#[derive(Debug)]
pub struct Lesson {
    pub id: &'static str,
    /// Only the last lesson, which is free practice, has none.
    pub goal: Option<Goal>,
    pub starting_mana: u32,
    /// In turn, over and over.
    pub tutor_throws: &'static [Spell],
}

#[derive(Debug, Clone, Copy)]
pub enum Goal {
    LandAny,
    Land(Shot),
    Block,
    MeditateTo(u32),
}

pub const LESSONS: &[Lesson] = {
    use Goal::*;
    use Shot::{Explosion, Steam};
    use Spell::*;
    crate::content!("wizard-duels/lessons")
};

/// The place of free practice, which is also how many lessons there are to pass.
pub const FREE_PRACTICE: usize = LESSONS.len() - 1;

impl Goal {
    fn is_met(self, duel: &Duel) -> bool {
        let (mut events, pupil) = (duel.events().iter(), duel.arena.wizard(Side::Player));
        match self {
            Self::LandAny => events.any(|event| matches!(event, Event::Hit(Side::Opponent, _))),
            Self::Land(shot) => events.any(|&event| event == Event::Hit(Side::Opponent, shot)),
            Self::Block => events.any(|event| matches!(event, Event::Blocked(Side::Player, _))),
            Self::MeditateTo(mana) => pupil.meditating && pupil.mana >= mana * MANA,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Training {
    /// In [`LESSONS`].
    pub place: usize,
    ticks: u32,
    /// The pupil's mana on the last tick.
    mana: u32,
}

impl Training {
    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.place]
    }

    pub fn tutor_intent(&self) -> Intent {
        let throws = self.lesson().tutor_throws;
        let due = self.ticks % THROW_EVERY_TICKS == THROW_EVERY_TICKS / 2;
        let turn = ((self.ticks / THROW_EVERY_TICKS) as usize).checked_rem(throws.len());
        Intent { cast: turn.filter(|_| due).map(|turn| throws[turn]), ..Intent::default() }
    }

    /// Call after each tick. Returns whether the lesson was passed.
    pub fn watch(&mut self, duel: &mut Duel) -> bool {
        self.ticks += 1;
        let goal = self.lesson().goal;
        let passed = goal.is_some_and(|goal| goal.is_met(duel));
        duel.arena.wizards[Side::Opponent].mana = MAX_MANA;
        let pupil = &mut duel.arena.wizards[Side::Player];
        if matches!(goal, Some(Goal::MeditateTo(_))) && !pupil.meditating {
            // Waiting must not do the lesson's work.
            pupil.mana = pupil.mana.min(self.mana);
        }
        self.mana = pupil.mana;
        if passed {
            self.begin(self.place + 1, duel);
        }
        passed
    }

    pub fn begin(&mut self, place: usize, duel: &mut Duel) {
        let pupil = &mut duel.arena.wizards[Side::Player];
        pupil.hp = MAX_HP;
        pupil.mana = LESSONS[place].starting_mana * MANA;
        *self = Self { place, ticks: 0, mana: pupil.mana };
    }
}
