//! Two friends in a room: their picks, one match after another, and what ends one early.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bout::{Bout, Fault};
use crate::engine::save::Save;
use crate::online::line::{Line, News, Status};
use crate::online::trouble::Trouble;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::rules::{Duel, Intent, Side};
use crate::wizard_duels::session::{Message, Session, Stage};
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::snapshot::snapshot;
use crate::wizard_duels::terms::even_terms;

/// A match that has stood still for this long is over.
pub const PATIENCE_SECONDS: f32 = 20.0;
/// A shorter stall is not worth a word.
const HICCUP_SECONDS: f32 = 0.5;
/// The first match starts by itself after this, so that a link is all that a friend needs.
pub const PICKING_SECONDS: f32 = 8.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Stand {
    pub pick: Option<Signature>,
    /// For the next match. From then on the pick is fixed.
    pub is_ready: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Say {
    Stand(Stand),
    Rollback(Vec<u8>),
    GiveUp(Upset),
}

/// Why a match ended with no result.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Upset {
    Parted,
    Stalled,
    Desync,
}

impl Upset {
    pub fn words(self) -> Text {
        match self {
            Self::Parted => text::ONLINE_PARTED,
            Self::Stalled => text::ONLINE_STALLED,
            Self::Desync => text::ONLINE_DESYNC,
        }
    }
}

pub struct Meeting {
    pub line: Line<Say>,
    pub mine: Stand,
    pub theirs: Stand,
    pub upset: Option<Upset>,
    /// Until we are ready unasked.
    pub seconds_to_pick: Option<f32>,
    bout: Option<Bout>,
    stalled_seconds: f32,
    wants_to_skip: bool,
}

impl Meeting {
    pub fn new(line: Line<Say>, pick: Option<Signature>) -> Self {
        let (mine, theirs) = (Stand { pick, is_ready: false }, Stand::default());
        Self {
            line,
            mine,
            theirs,
            upset: None,
            seconds_to_pick: None,
            bout: None,
            stalled_seconds: 0.0,
            wants_to_skip: false,
        }
    }

    pub fn handle(&mut self, message: Message, session: &mut Session, save: &mut Save) {
        match (message, self.bout.is_some()) {
            (Message::Skip, true) => self.wants_to_skip = true,
            (_, true) => {}
            (Message::Carry(_, pick), _) if !self.mine.is_ready => {
                self.stand(Stand { pick, is_ready: false })
            }
            (Message::Play, _) => {
                session.handle(Message::Menu, save);
                self.get_ready(session, save);
            }
            (Message::Menu | Message::Details, _) => session.handle(message, save),
            _ => {}
        }
    }

    /// Takes up what the line has heard, and lets time pass.
    pub fn advance(&mut self, seconds: f32, session: &mut Session, save: &mut Save) {
        for news in self.line.take_news() {
            match news {
                News::Met => {
                    self.seconds_to_pick = (session.stage() == Stage::Menu).then_some(PICKING_SECONDS);
                    self.stand(self.mine);
                }
                News::Parted => {
                    (self.mine.is_ready, self.theirs, self.seconds_to_pick) = Default::default();
                    self.break_off(Upset::Parted, session, save);
                }
                News::Said(Say::Stand(stand)) => {
                    self.theirs = stand;
                    self.start_if_ready(session, save);
                }
                News::Said(Say::Rollback(packet)) => {
                    let fault = self.bout.as_mut().and_then(|bout| bout.receive(&packet).err());
                    fault.into_iter().for_each(|fault| self.fail(fault, session, save));
                }
                News::Said(Say::GiveUp(upset)) => self.break_off(upset, session, save),
            }
        }
        self.seconds_to_pick = self.seconds_to_pick.map(|left| left - seconds);
        if self.seconds_to_pick.is_some_and(|left| left <= 0.0) {
            self.get_ready(session, save);
        }
        self.stalled_seconds = if self.bout.is_some() { self.stalled_seconds + seconds } else { 0.0 };
        if self.stalled_seconds > PATIENCE_SECONDS {
            self.give_up(Upset::Stalled, session, save);
        }
    }

    pub fn tick(&mut self, intent: impl FnOnce() -> Intent, session: &mut Session, save: &mut Save) {
        let Some(bout) = &mut self.bout else { return };
        match bout.tick(|| Intent { skip: std::mem::take(&mut self.wants_to_skip), ..intent() }) {
            Ok(has_moved) => self.stalled_seconds *= f32::from(!has_moved),
            Err(fault) => return self.fail(fault, session, save),
        }
        bout.take_packets().into_iter().for_each(|packet| self.line.say(Say::Rollback(packet)));
        if let Some((duel, tallies)) = bout.take_view() {
            session.follow(duel, tallies, save);
        }
        // The friend has all our keys up to here, and so can finish alone.
        self.bout.take_if(|_| session.stage() != Stage::Match);
    }

    /// What the player should know while the fight or its result has the screen.
    pub fn warning(&self) -> Option<String> {
        let left = (PATIENCE_SECONDS - self.stalled_seconds).ceil() as u32;
        match (self.stalled_seconds > HICCUP_SECONDS, self.line.friend_is_away()) {
            (true, true) => Some(text::online_away(left)),
            (true, false) => Some(text::online_waiting(left)),
            _ => {
                (self.theirs.is_ready && self.bout.is_none()).then(|| text::ONLINE_WANTS_REMATCH.to_string())
            }
        }
    }

    /// The session's, with the host as the first wizard on both machines.
    pub fn state(&self, session: &Session) -> Value {
        let mut state = session.state();
        let shared = snapshot(&session.duel().seen_by(self.side(), &[]), "");
        for field in ["wins", "wizards", "projectiles"] {
            state[field] = shared[field].clone();
        }
        state["online"] = self.line.snapshot(session.stage() != Stage::Menu, self.upset.is_some());
        state
    }

    fn side(&self) -> Side {
        Side::BOTH[self.line.seat()]
    }

    fn stand(&mut self, stand: Stand) {
        self.mine = stand;
        self.line.say(Say::Stand(stand));
    }

    fn get_ready(&mut self, session: &mut Session, save: &mut Save) {
        if self.line.status() == Status::Together && !self.mine.is_ready {
            (self.seconds_to_pick, self.upset) = (None, None);
            self.stand(Stand { is_ready: true, ..self.mine });
            self.start_if_ready(session, save);
        }
    }

    fn start_if_ready(&mut self, session: &mut Session, save: &mut Save) {
        if self.mine.is_ready && self.theirs.is_ready {
            (self.mine.is_ready, self.theirs.is_ready, self.wants_to_skip) = (false, false, false);
            let (picks, side) = ([self.mine.pick, self.theirs.pick], self.side());
            self.bout = Some(Bout::new(Duel::new(even_terms([picks[side], picks[side.other()]])), side));
            session.begin_online(picks, save);
        }
    }

    fn fail(&mut self, fault: Fault, session: &mut Session, save: &mut Save) {
        match fault {
            Fault::Desync => self.give_up(Upset::Desync, session, save),
            Fault::Nonsense => {
                self.line.fail(Trouble::Nonsense);
                self.break_off(Upset::Parted, session, save);
            }
        }
    }

    fn give_up(&mut self, upset: Upset, session: &mut Session, save: &mut Save) {
        self.line.say(Say::GiveUp(upset));
        self.break_off(upset, session, save);
    }

    fn break_off(&mut self, upset: Upset, session: &mut Session, save: &mut Save) {
        if self.bout.take().is_some() {
            self.upset = session.outcome().is_none().then_some(upset);
            session.break_off(save);
        }
    }
}
