//! The match as ggrs winds it back and forth, and what of it the player has been told.

use std::hash::{DefaultHasher, Hasher};

use ggrs::{Config, Frame, GgrsRequest, InputPredictor};
use serde::{Deserialize, Serialize};

use crate::wizard_duels::rules::{Duel, Event, Intent, Phase, Side};
use crate::wizard_duels::tally::Tally;
use crate::wizard_duels::tuning::Spell;

/// How far the game runs ahead of the friend's inputs before it waits for them.
pub const MAX_GUESSED_TICKS: Frame = 16;

/// An [`Intent`] on the wire. Every byte means something, so none can be refused.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys(pub u8);

const SPELLS: [Spell; 5] = [Spell::Fire, Spell::Ice, Spell::Lightning, Spell::Heal, Spell::Signature];
const SHIELD: u8 = 1 << 3;
const MEDITATE: u8 = 1 << 4;
const SKIP: u8 = 1 << 5;

impl From<Intent> for Keys {
    fn from(Intent { cast, shield, meditate, skip }: Intent) -> Self {
        let spell = SPELLS.iter().position(|&spell| Some(spell) == cast).map_or(0, |place| place as u8 + 1);
        Self(spell + SHIELD * u8::from(shield) + MEDITATE * u8::from(meditate) + SKIP * u8::from(skip))
    }
}

impl From<Keys> for Intent {
    fn from(Keys(bits): Keys) -> Self {
        let cast = usize::from(bits % SHIELD).checked_sub(1).and_then(|place| SPELLS.get(place)).copied();
        Self { cast, shield: bits & SHIELD != 0, meditate: bits & MEDITATE != 0, skip: bits & SKIP != 0 }
    }
}

/// How ggrs sees the game.
pub struct Rollback;

impl Config for Rollback {
    type Input = Keys;
    type InputPredictor = Self;
    type State = Moment;
    type Address = ();
}

impl InputPredictor<Keys> for Rollback {
    /// A hold goes on, and a press does not.
    fn predict(Keys(last): Keys) -> Keys {
        Keys(last & MEDITATE)
    }
}

/// Everything that is wound back. The host is the first wizard.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment {
    pub duel: Duel,
    pub tallies: [Tally; 2],
    /// The next frame to be played, and the one in which a round last ended.
    frame: Frame,
    knockout: Option<Frame>,
}

impl Moment {
    /// Of every field there is, or ever will be. Both sides run the same release.
    pub fn checksum(&self) -> u128 {
        let mut hasher = DefaultHasher::new();
        hasher.write(format!("{self:?}").as_bytes());
        hasher.finish().into()
    }
}

pub struct Timeline {
    pub now: Moment,
    checksum_every: Frame,
    /// Recent events as they now stand, and as the player has had them.
    happened: Vec<(Frame, Event)>,
    told: Vec<(Frame, Event)>,
}

impl Timeline {
    pub fn new(duel: Duel, checksum_every: Frame) -> Self {
        let now = Moment { duel, tallies: Default::default(), frame: 0, knockout: None };
        Self { now, checksum_every, happened: Vec::new(), told: Vec::new() }
    }

    pub fn fulfil(&mut self, requests: Vec<GgrsRequest<Rollback>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let checksum = (frame % self.checksum_every == 0).then(|| self.now.checksum());
                    cell.save(frame, Some(self.now.clone()), checksum);
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    self.now = cell.load().expect("only what was saved is loaded");
                    self.happened.retain(|&(when, _)| when < frame);
                }
                GgrsRequest::AdvanceFrame { inputs } => self.step([inputs[0].0.into(), inputs[1].0.into()]),
            }
        }
    }

    /// A knockout is never shown on a guess.
    pub fn is_fit_to_show(&self, confirmed: Frame) -> bool {
        self.now.knockout.is_none_or(|frame| frame <= confirmed)
    }

    /// What has happened that the player has not had. A tick that is played again tells nothing twice,
    /// even if it has moved an event a little.
    pub fn take_news(&mut self) -> Vec<Event> {
        let mut earlier = std::mem::replace(&mut self.told, self.happened.clone());
        let is_new = |&&(frame, event): &&(Frame, Event)| {
            let same =
                |&(when, told): &(Frame, Event)| told == event && (when - frame).abs() <= MAX_GUESSED_TICKS;
            earlier.iter().position(same).map(|place| earlier.remove(place)).is_none()
        };
        let news = self.happened.iter().filter(is_new).map(|&(_, event)| event).collect();
        // What was taken back may yet come again.
        self.told.append(&mut earlier);
        let oldest = self.now.frame - 3 * MAX_GUESSED_TICKS;
        for events in [&mut self.happened, &mut self.told] {
            events.retain(|&(frame, _)| frame >= oldest);
        }
        news
    }

    fn step(&mut self, intents: [Intent; 2]) {
        let Moment { duel, tallies, frame, knockout } = &mut self.now;
        let was_fighting = duel.phase == Phase::Fighting;
        duel.step(intents);
        Side::BOTH.into_iter().for_each(|side| tallies[side].watch(duel, side));
        self.happened.extend(duel.events().iter().map(|&event| (*frame, event)));
        if was_fighting && duel.phase != Phase::Fighting {
            *knockout = Some(*frame);
        }
        *frame += 1;
    }
}
