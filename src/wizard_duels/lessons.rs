//! The training ground: lessons that are each passed by doing them, and then free practice.

use super::controls::Move;
use super::rules::{Duel, Event, Intent, Side};
use super::signatures::Signature;
use super::tuning::{MANA, MAX_HP, MAX_MANA, Shot, Spell};

const FIRST_THROW_TICKS: u32 = 75;

/// Mana is in whole points here.
#[derive(Debug)]
pub struct Lesson {
    pub id: &'static str,
    /// In any order. Only free practice has none.
    pub goals: &'static [Goal],
    /// The buttons that it points to.
    pub moves: &'static [Move],
    pub starting_mana: u32,
    /// In turn, over and over.
    pub tutor_throws: &'static [Spell],
    pub ticks_between_throws: u32,
}

#[derive(Debug, Clone, Copy)]
pub enum Goal {
    LandAny,
    Land(Shot),
    Block,
    MeditateTo(u32),
    Answer,
    Conjure,
}

const ALL: &[Lesson] = {
    use Goal::*;
    use Move::*;
    use Shot::{Explosion, Steam};
    use Spell::*;
    crate::content!("wizard-duels/lessons")
};

/// How many basic lessons there are to pass, which is also the place of free practice.
pub const FREE_PRACTICE: usize = 5;

impl Goal {
    fn is_met(self, duel: &Duel) -> bool {
        let pupil = duel.arena.wizard(Side::Player);
        let is_shown = |event: &Event| match (self, *event) {
            (Self::LandAny, Event::Hit(Side::Opponent, ..))
            | (Self::Answer, Event::Answered(Side::Player, _))
            | (Self::Conjure, Event::Conjured(Side::Player, _)) => true,
            (Self::Land(wanted), Event::Hit(Side::Opponent, shot, _)) => shot == wanted,
            (Self::Block, Event::Blocked(Side::Player, shot)) => shot != Shot::Feint,
            _ => false,
        };
        duel.events().iter().any(is_shown)
            || matches!(self, Self::MeditateTo(mana) if pupil.meditating && pupil.mana >= mana * MANA)
    }
}

#[derive(Debug, Clone)]
pub struct Training {
    /// It ends in free practice.
    pub course: Vec<&'static Lesson>,
    pub place: usize,
    ticks: u32,
    /// A bit for each of the lesson's goals.
    goals_met: u32,
    /// The pupil's mana on the last tick.
    mana: u32,
}

impl Training {
    /// The basic lessons, or those of one signature: answering it, and casting it.
    pub fn new(study: Option<Signature>) -> Self {
        let named = |id| ALL.iter().find(|lesson| lesson.id == id).expect("every signature has a lesson");
        let course = match study {
            None => ALL[..=FREE_PRACTICE].iter().collect(),
            Some(signature) => [signature.id(), "signature", "sparring"].map(named).into(),
        };
        Self { course, place: 0, ticks: 0, goals_met: 0, mana: MAX_MANA }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.course[self.place]
    }

    pub fn is_finished(&self) -> bool {
        self.place + 1 == self.course.len()
    }

    pub fn tutor_intent(&self) -> Intent {
        let Lesson { tutor_throws, ticks_between_throws, .. } = *self.lesson();
        let due = self.ticks % ticks_between_throws == FIRST_THROW_TICKS;
        let turn = ((self.ticks / ticks_between_throws) as usize).checked_rem(tutor_throws.len());
        Intent { cast: turn.filter(|_| due).map(|turn| tutor_throws[turn]), ..Intent::default() }
    }

    /// Call after each tick. Returns whether the lesson was passed.
    pub fn watch(&mut self, duel: &mut Duel) -> bool {
        self.ticks += 1;
        let goals = self.lesson().goals;
        for (bit, goal) in goals.iter().enumerate() {
            self.goals_met |= u32::from(goal.is_met(duel)) << bit;
        }
        let [pupil, tutor] = &mut duel.arena.wizards;
        (tutor.mana, tutor.recharge_ticks) = (MAX_MANA, 0);
        if goals.iter().any(|goal| matches!(goal, Goal::MeditateTo(_))) && !pupil.meditating {
            // Waiting must not do the lesson's work.
            pupil.mana = pupil.mana.min(self.mana);
        }
        self.mana = pupil.mana;
        let passed = !goals.is_empty() && self.goals_met.count_ones() as usize == goals.len();
        if passed {
            self.begin(self.place + 1, duel);
        }
        passed
    }

    /// A place beyond the course is its last.
    pub fn begin(&mut self, place: usize, duel: &mut Duel) {
        self.place = place.min(self.course.len() - 1);
        let pupil = &mut duel.arena.wizards[Side::Player];
        (pupil.hp, pupil.mana, pupil.recharge_ticks) = (MAX_HP, self.lesson().starting_mana * MANA, 0);
        (self.ticks, self.goals_met, self.mana) = (0, 0, pupil.mana);
    }
}
