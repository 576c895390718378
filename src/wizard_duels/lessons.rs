//! The training ground: five lessons, each passed by doing it, and then free practice.

use super::rules::{Duel, Event, Intent, Side};
use super::tuning::{MANA, MAX_HP, MAX_MANA, Shot, Spell};

const THROW_EVERY_TICKS: u32 = 150;
const DRAINED_MANA: u32 = 10 * MANA;
const REFILLED_MANA: u32 = 80 * MANA;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lesson {
    #[default]
    Cast,
    Meditate,
    Shield,
    Steam,
    Explosion,
    Free,
}

impl Lesson {
    pub const ALL: [Self; 6] =
        [Self::Cast, Self::Meditate, Self::Shield, Self::Steam, Self::Explosion, Self::Free];

    pub fn name(self) -> &'static str {
        ["cast", "meditate", "shield", "steam", "explosion", "free"][self as usize]
    }
}

#[derive(Debug, Clone, Default)]
pub struct Training {
    pub lesson: Lesson,
    ticks: u32,
    /// The pupil's mana on the last tick.
    mana: u32,
}

impl Training {
    /// The tutor throws spells only when there is a shield to practise.
    pub fn tutor_intent(&self) -> Intent {
        let throws: &[Spell] = match self.lesson {
            Lesson::Shield => &[Spell::Fire],
            Lesson::Free => &[Spell::Fire, Spell::Ice, Spell::Lightning],
            _ => &[],
        };
        let due = self.ticks % THROW_EVERY_TICKS == THROW_EVERY_TICKS / 2;
        let cast =
            throws.iter().cycle().nth((self.ticks / THROW_EVERY_TICKS) as usize % 3).filter(|_| due).copied();
        Intent { cast, ..Intent::default() }
    }

    /// Call after each tick. Returns whether the lesson was passed.
    pub fn watch(&mut self, duel: &mut Duel) -> bool {
        self.ticks += 1;
        let happened = |wanted: fn(&Event) -> bool| duel.events().iter().any(wanted);
        let pupil = duel.arena.wizard(Side::Player);
        let passed = match self.lesson {
            Lesson::Cast => happened(|event| matches!(event, Event::Hit(Side::Opponent, _))),
            Lesson::Meditate => pupil.meditating && pupil.mana >= REFILLED_MANA,
            Lesson::Shield => happened(|event| matches!(event, Event::Blocked(Side::Player, _))),
            Lesson::Steam => happened(|event| *event == Event::Hit(Side::Opponent, Shot::Steam)),
            Lesson::Explosion => happened(|event| *event == Event::Hit(Side::Opponent, Shot::Explosion)),
            Lesson::Free => false,
        };
        duel.arena.wizards[Side::Opponent as usize].mana = MAX_MANA;
        let pupil = &mut duel.arena.wizards[Side::Player as usize];
        if self.lesson == Lesson::Meditate && !pupil.meditating {
            // Waiting must not do the lesson's work.
            pupil.mana = pupil.mana.min(self.mana);
        }
        self.mana = pupil.mana;
        if passed {
            self.begin(Lesson::ALL[self.lesson as usize + 1], duel);
        }
        passed
    }

    pub fn begin(&mut self, lesson: Lesson, duel: &mut Duel) {
        let pupil = &mut duel.arena.wizards[Side::Player as usize];
        pupil.hp = MAX_HP;
        pupil.mana = if lesson == Lesson::Meditate { DRAINED_MANA } else { MAX_MANA };
        *self = Self { lesson, ticks: 0, mana: pupil.mana };
    }
}
