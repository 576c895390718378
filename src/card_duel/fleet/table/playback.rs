//! Shows a battle's events one at a time. The state on show trails the true one until they are done.

use std::collections::VecDeque;

use crate::card_duel::fleet::rules::{Battle, Event, Side, apply};

/// An event that is winding up, or settling.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beat {
    pub event: Event,
    /// Since it landed, and so negative while it winds up.
    pub seconds: f32,
    has_landed: bool,
}

impl Beat {
    /// How far it has wound up, from 0 to 1.
    pub fn wound(&self) -> f32 {
        (1.0 + self.seconds / timing(self.event).0.max(0.001)).min(1.0)
    }
}

/// The seconds that an event takes before it lands, and after.
fn timing(event: Event) -> (f32, f32) {
    match event {
        Event::Paid(_) | Event::Drew(_) | Event::Returned(..) | Event::Credited(..) => (0.0, 0.0),
        Event::TurnBegan { .. } => (0.15, 0.25),
        Event::Deployed { .. } => (0.0, 0.6),
        Event::Shifted { .. } | Event::Moved { .. } | Event::DecoyLaunched(..) => (0.0, 0.4),
        Event::Acted(..) | Event::PerkActed(..) | Event::TurnedUp(..) => (0.0, 0.4),
        Event::Fired { .. } => (0.32, 0.2),
        Event::Hurt(..) | Event::Mended(..) | Event::Grew { .. } | Event::Gained(..) => (0.0, 0.22),
        Event::Sank(..) => (0.16, 0.3),
        Event::StormBroke => (0.35, 0.0),
        Event::Ended(_) => (0.9, 1.3),
    }
}

pub enum Moment {
    Began(Event),
    /// With the state before it.
    Landed(Event, Box<Battle>),
}

pub struct Playback {
    pub shown: Battle,
    pub beat: Option<Beat>,
    queue: VecDeque<Event>,
    spare_seconds: f32,
}

impl Playback {
    pub fn new(shown: Battle) -> Self {
        Self { shown, beat: None, queue: VecDeque::new(), spare_seconds: 0.0 }
    }

    pub fn push(&mut self, event: Event) {
        self.queue.push_back(event);
    }

    pub fn is_done(&self) -> bool {
        self.beat.is_none() && self.queue.is_empty()
    }

    /// Whether the turn on show is `side`'s, and the one that the true battle has reached.
    pub fn has_reached(&self, battle: &Battle, side: Side) -> bool {
        (self.shown.turn, self.shown.to_move, battle.to_move) == (battle.turn, side, side)
    }

    /// Time for [`Self::next`] to spend. Infinity skips all that is waiting.
    pub fn allow(&mut self, seconds: f32) {
        self.spare_seconds = seconds;
    }

    pub fn next(&mut self) -> Option<Moment> {
        loop {
            let Some(beat) = &mut self.beat else {
                let event = self.queue.pop_front()?;
                self.beat = Some(Beat { event, seconds: -timing(event).0, has_landed: false });
                return Some(Moment::Began(event));
            };
            let goal = if beat.has_landed { timing(beat.event).1 } else { 0.0 };
            if beat.seconds + self.spare_seconds < goal {
                beat.seconds += std::mem::take(&mut self.spare_seconds);
                return None;
            }
            self.spare_seconds -= goal - beat.seconds;
            beat.seconds = goal;
            if !std::mem::replace(&mut beat.has_landed, true) {
                let before = Box::new(self.shown);
                apply(&mut self.shown, beat.event);
                return Some(Moment::Landed(beat.event, before));
            }
            self.beat = None;
        }
    }
}
