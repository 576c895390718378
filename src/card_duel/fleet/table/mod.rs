//! A battle being played, without the browser. It takes presses and time, and leaves cues. Whoever
//! owns it saves its log.

pub mod coach;
mod held;
mod playback;
mod presses;
mod scene;
mod snapshot;

pub use held::Held;
pub use playback::Beat;
use playback::{Moment, Playback};
pub use presses::Message;
pub use scene::Scene;
pub use snapshot::state;

use super::captain::Captain;
use super::log::Log;
use super::rules::{Battle, Command, Event, Refusal, Side, Slot, Spot, View, apply, decide};
use super::sounds;
use crate::card_duel::sounds::for_duel;
use crate::engine::cue::Cue;
use crate::engine::jingles;

/// The computer's pace, which spreads its longest thought over most of a second.
const STEPS_PER_SECOND: f32 = 6_000.0;
const MOST_STEPS_PER_FRAME: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sight {
    Landed(Event),
    Picked,
    Undone,
}

/// Why a press did nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Objection {
    Rules(Refusal),
    NothingHeld,
    NothingToAim,
    NothingToUndo,
    AlreadySeen,
}

/// An event as the viewer saw it, between the views before and after.
#[derive(Debug, Clone, Copy)]
pub struct Told {
    pub event: Event,
    pub before: View,
    pub after: View,
}

/// Ending a turn is too much work for one frame, so three share it.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    /// The order has been given, and the frame has yet to pass.
    Ordered,
    /// This frame stores the log, and the next writes the page.
    Saving,
    Free,
}

pub struct Table {
    log: Log,
    battle: Battle,
    undoable: usize,
    playback: Playback,
    captain: Option<Box<Captain>>,
    viewer: Side,
    /// Between two people, no hand is shown until the next one has the device.
    is_passing: bool,
    is_skipping: bool,
    is_unsaved: bool,
    has_changed: bool,
    pace: Pace,
    pub held: Held,
    pub shows_rosters: bool,
    pub objection: Option<Objection>,
    /// All that has been shown since the viewer's last command.
    pub story: Vec<Told>,
    pub cues: Vec<Cue<Sight>>,
}

impl Table {
    pub fn new(mut log: Log) -> Self {
        let replay = log.replay();
        let (battle, between_people) = (replay.battle, log.is_between_people());
        log.commands.truncate(replay.accepted);
        Self {
            log,
            battle,
            undoable: replay.undoable,
            playback: Playback::new(battle),
            captain: None,
            viewer: if between_people { battle.to_move } else { Side::Player },
            is_passing: between_people && battle.winner.is_none(),
            is_skipping: false,
            is_unsaved: false,
            has_changed: true,
            pace: Pace::Free,
            held: Held::Nothing,
            shows_rosters: false,
            objection: None,
            story: Vec::new(),
            cues: Vec::new(),
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The battle as it is on show to whoever has the device.
    pub fn view(&self) -> View {
        let mut view = self.playback.shown.view_for(self.viewer);
        if self.is_passing {
            let hidden = self.playback.shown.view_for(self.viewer.other());
            view.board.fleets[self.viewer] = hidden.board.fleets[self.viewer];
            view.board.fleets[self.viewer].hand.clear();
        }
        view
    }

    pub fn beat(&self) -> Option<Beat> {
        let mut beat = self.playback.beat?;
        beat.event = self.as_seen(beat.event);
        Some(beat)
    }

    pub fn takes_orders(&self) -> bool {
        self.battle.winner.is_none()
            && !self.is_passing
            && self.playback.has_reached(&self.battle, self.viewer)
    }

    pub fn is_still(&self) -> bool {
        self.playback.is_done()
    }

    /// Whether the turn has been ended, and the first thing that it brings is still winding up.
    pub fn is_opening_fire(&self) -> bool {
        !self.takes_orders() && !self.is_still() && self.story.is_empty()
    }

    pub fn is_thinking(&self) -> bool {
        self.captain.is_some()
    }

    /// Whether the battle has ended, and its end has been shown.
    pub fn is_over(&self) -> bool {
        self.battle.winner.is_some() && self.is_still()
    }

    pub fn can_undo(&self) -> bool {
        self.takes_orders() && self.undoable > 0
    }

    /// The log, if it has changed since this was last called.
    pub fn take_unsaved(&mut self) -> Option<&Log> {
        std::mem::take(&mut self.is_unsaved).then_some(&self.log)
    }

    /// Call once a frame. Returns whether the page should be written now.
    pub fn take_change(&mut self, was_pressed: bool) -> bool {
        self.has_changed |= was_pressed;
        self.pace != Pace::Saving && std::mem::take(&mut self.has_changed)
    }

    /// Lets time pass, in which the computer thinks and events are shown.
    pub fn advance(&mut self, seconds: f32) {
        let told = self.story.len();
        self.play(if self.is_skipping { f32::INFINITY } else { seconds });
        // A frame that lands an event also writes the page, which is work enough.
        let is_busy = self.pace != Pace::Free || self.story.len() != told;
        self.think(if is_busy { 0 } else { ((seconds * STEPS_PER_SECOND) as u32).min(MOST_STEPS_PER_FRAME) });
        if seconds > 0.0 {
            self.pace = if self.pace == Pace::Ordered { Pace::Saving } else { Pace::Free };
        }
        if self.is_still() && self.battle.winner.is_none() {
            self.is_passing |= self.log.is_between_people() && self.battle.to_move != self.viewer;
            self.is_skipping &= !self.is_passing && self.battle.to_move != self.viewer;
        }
    }

    fn think(&mut self, steps: u32) {
        let is_its_turn = self.battle.to_move == Side::Opponent && self.battle.winner.is_none();
        let Some(difficulty) = self.log.opponent.difficulty().filter(|_| is_its_turn) else { return };
        let (battle, seed) = (&self.battle, self.log.setup.seed);
        let fresh = || Box::new(Captain::new(battle.view_for(Side::Opponent), difficulty.into(), seed));
        // A plan is logged whole, so that a reload cannot find the computer halfway through one.
        if let Some(orders) = self.captain.get_or_insert_with(fresh).think(steps) {
            self.captain = None;
            orders.into_iter().for_each(|command| _ = self.run(Side::Opponent, command));
        }
    }

    fn order(&mut self, command: Command) {
        if !self.takes_orders() {
            let refusal = if self.battle.winner.is_some() { Refusal::Finished } else { Refusal::WrongTurn };
            return self.object(Objection::Rules(refusal));
        }
        self.play(f32::INFINITY);
        match self.run(self.viewer, command) {
            Ok(()) => {
                self.held = Held::Nothing;
                self.pace = if command == Command::EndTurn { Pace::Ordered } else { Pace::Free };
                self.story.clear();
            }
            Err(refusal) => self.object(Objection::Rules(refusal)),
        }
    }

    fn run(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        self.undoable =
            decide(&self.battle, side, command)?.into_iter().fold(self.undoable + 1, |count, event| {
                apply(&mut self.battle, event);
                self.playback.push(event);
                if matches!(event, Event::Drew(_) | Event::TurnBegan { .. }) { 0 } else { count }
            });
        self.log.commands.push(command);
        self.is_unsaved = true;
        Ok(())
    }

    fn object(&mut self, objection: Objection) {
        self.objection = Some(objection);
        self.cues.push(Cue::Play(jingles::REFUSED));
    }

    fn play(&mut self, seconds: f32) {
        let (is_seen, was_still) = (seconds.is_finite(), self.is_still());
        self.playback.allow(seconds);
        while let Some(moment) = self.playback.next() {
            match moment {
                Moment::Began(event) => self.cues.extend(sounds::before(event).filter(|_| is_seen)),
                Moment::Landed(event, before) => self.land(self.as_seen(event), &before, is_seen),
            }
        }
        if self.is_still() && !was_still {
            self.has_changed = true;
            let verdict = self.battle.winner.map(|winner| for_duel(winner, self.log.is_between_people()));
            self.cues.extend(verdict.map(Cue::Play));
        }
    }

    fn land(&mut self, event: Event, before: &Battle, is_seen: bool) {
        self.has_changed = true;
        self.story.push(Told { event, before: before.view_for(self.viewer), after: self.view() });
        match event {
            Event::TurnBegan { side, .. } if side == self.viewer => {
                self.objection = None;
                self.cues.push(Cue::Play(sounds::YOUR_TURN));
            }
            Event::Sank(..) | Event::Fired { at: Spot::Flagship(_), .. } if is_seen => {
                self.cues.push(Cue::Vibrate { milliseconds: 40 })
            }
            _ => {}
        }
        if is_seen {
            self.cues.extend(sounds::after(event).into_iter().chain([Cue::Show(Sight::Landed(event))]));
        }
    }

    /// The one event that could tell a secret is the other side's deployment.
    fn as_seen(&self, event: Event) -> Event {
        match event {
            Event::Deployed { side, lane, .. } if side != self.viewer => {
                Event::Deployed { side, slot: Slot::MAX, lane }
            }
            _ => event,
        }
    }
}
