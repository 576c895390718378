//! A line to a friend, without the browser: it hears what the socket reports, and leaves it orders.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::room::{Code, Place};
use super::trouble::{CUT, RESTARTING, Trouble};
use super::wire::{self, Heard, Order, Packet};
use crate::text::online as text;

const CONNECT_SECONDS: f32 = 10.0;
const PING_SECONDS: f32 = 0.5;
/// After a broken connection. A guest waits longer, so that the host has opened the room again.
const RETRY_SECONDS: [f32; 2] = [1.5, 3.0];
const QUIET_SECONDS: f32 = 3.0;

/// The buttons of the lobby.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    OpenRoom,
    Reconnect,
    LeaveRoom,
    CopyLink,
    ShareLink,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Status {
    Idle,
    Connecting,
    /// Between a broken connection and the one try that is made unasked.
    Resting,
    Waiting,
    /// The relay has paired us, and the friend's game has yet to speak.
    Greeting,
    Together,
    Failed(Trouble),
}

#[derive(Debug, Clone, PartialEq)]
pub enum News<M> {
    Met,
    Said(M),
    Parted,
}

/// What must be the same on both sides, and where secrets come from.
#[derive(Clone)]
pub struct Ours {
    pub game: &'static str,
    pub version: String,
    pub random: fn() -> [u8; 32],
}

pub struct Line<M> {
    pub ours: Ours,
    place: Option<Place>,
    status: Status,
    /// How the last connection broke, until there is another.
    broken_by: Option<u16>,
    has_met: bool,
    friend_is_away: bool,
    delay_milliseconds: Option<u32>,
    clock: f64,
    /// Since the status changed, or the friend last spoke.
    silence: f32,
    since_ping: f32,
    orders: Vec<Order>,
    news: Vec<News<M>>,
}

impl<M: Serialize + DeserializeOwned> Line<M> {
    /// With a `room`, it joins that.
    pub fn new(ours: Ours, room: Option<Code>) -> Self {
        let mut line = Self {
            ours,
            place: None,
            status: Status::Idle,
            broken_by: None,
            has_met: false,
            friend_is_away: false,
            delay_milliseconds: None,
            clock: 0.0,
            silence: 0.0,
            since_ping: 0.0,
            orders: Vec::new(),
            news: Vec::new(),
        };
        room.into_iter().for_each(|room| line.enter(room, false));
        line
    }

    pub fn ask(&mut self, ask: Ask) {
        match (ask, self.status, self.place.clone()) {
            (Ask::OpenRoom, Status::Idle | Status::Failed(_), _) => self.enter(self.fresh_code(), true),
            (Ask::Reconnect, Status::Failed(_), Some(place)) => self.sit(place),
            (Ask::LeaveRoom, ..) => {
                (self.place, self.broken_by) = (None, None);
                self.hang_up(Status::Idle);
            }
            _ => {}
        }
    }

    pub fn sit(&mut self, place: Place) {
        self.orders = vec![Order::Connect(place.path())];
        self.place = Some(place);
        self.turn_to(Status::Connecting);
    }

    pub fn hear(&mut self, heard: Heard) {
        use Status::*;
        match (heard, self.status) {
            (_, Idle | Resting | Failed(_)) => {}
            (Heard::Notice(notice), _) => {
                // What is unsent was meant for whoever was there before.
                self.orders.retain(|order| !matches!(order, Order::Send(_)));
                self.broken_by = None;
                self.turn_to(if notice == "paired" { Greeting } else { Waiting });
                if self.status == Greeting {
                    self.send(&Packet::Hello {
                        game: self.ours.game.into(),
                        version: self.ours.version.clone(),
                    });
                }
            }
            (Heard::Bytes(bytes), Greeting | Together) => self.read(&bytes),
            (Heard::Bytes(_), _) => {}
            (Heard::Closed(code), _) if !CUT.contains(&code) && code != RESTARTING => {
                self.fail(Trouble::Closed(code))
            }
            (Heard::Closed(_), Connecting) => self.fail_to_connect(),
            (Heard::Closed(code), _) => {
                self.broken_by = Some(code);
                self.hang_up(Resting);
            }
        }
    }

    /// Time in which this page is running, so its own absence is never held against the friend.
    pub fn advance(&mut self, seconds: f32) {
        self.clock += f64::from(seconds);
        (self.silence, self.since_ping) = (self.silence + seconds, self.since_ping + seconds);
        match (self.status, self.place.clone()) {
            (Status::Connecting, _) if self.silence > CONNECT_SECONDS => self.fail_to_connect(),
            (Status::Resting, Some(place)) if self.silence > RETRY_SECONDS[self.seat()] => self.sit(place),
            (Status::Together, _) if self.since_ping > PING_SECONDS => {
                self.since_ping = 0.0;
                self.send(&Packet::Ping(self.milliseconds()));
            }
            _ => {}
        }
    }

    pub fn say(&mut self, message: M) {
        if self.status == Status::Together {
            self.send(&Packet::Say(message));
        }
    }

    pub fn fail(&mut self, trouble: Trouble) {
        self.hang_up(Status::Failed(trouble));
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn take_news(&mut self) -> Vec<News<M>> {
        std::mem::take(&mut self.news)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// The host's is 0.
    pub fn seat(&self) -> usize {
        usize::from(self.place.as_ref().is_some_and(|place| !place.is_host))
    }

    pub fn friend_is_away(&self) -> bool {
        self.friend_is_away
    }

    /// Whether there is anything wrong that the player should hear of.
    pub fn is_troubled(&self) -> bool {
        self.status != Status::Together || self.friend_is_away || self.silence > QUIET_SECONDS
    }

    /// How things stand, in a sentence.
    pub fn words(&self) -> String {
        match self.status {
            Status::Failed(trouble) => return trouble.words(),
            Status::Idle => text::IDLE_LINE,
            Status::Connecting | Status::Resting if self.broken_by.is_some() => text::CONNECTING_AGAIN,
            Status::Connecting | Status::Resting => text::CONNECTING_LINE,
            Status::Waiting if self.has_met => text::WAITING_LEFT,
            Status::Waiting if self.seat() == 0 => text::WAITING_LINE,
            Status::Waiting | Status::Greeting => text::WAITING_FOR_HOST,
            Status::Together if self.friend_is_away => text::TOGETHER_AWAY,
            Status::Together if self.is_troubled() => text::TOGETHER_QUIET,
            Status::Together => text::TOGETHER_LINE,
        }
        .to_string()
    }

    /// The round trip, or else what is wrong.
    pub fn health(&self) -> String {
        if self.is_troubled() {
            self.words()
        } else {
            self.delay_milliseconds.map(text::together_delay).unwrap_or_default()
        }
    }

    /// The `online` field of `window.arcade.state()`.
    pub fn snapshot(&self, is_playing: bool, is_lost: bool) -> Value {
        let status = match self.status {
            Status::Idle => "idle",
            Status::Failed(_) | Status::Resting => "lost",
            _ if is_lost || (self.has_met && self.status != Status::Together) => "lost",
            _ if is_playing => "playing",
            _ => "waiting",
        };
        // A link is no use until the relay has its room.
        let place = self.place().filter(|place| !place.is_host || self.status != Status::Connecting);
        let room = place.map(|place| place.room.to_string());
        json!({ "room": room, "seat": self.seat(), "status": status, "delay": self.delay_milliseconds })
    }

    fn enter(&mut self, room: Code, is_host: bool) {
        (self.has_met, self.broken_by) = (false, None);
        self.sit(Place { room, is_host, key: self.fresh_code() });
    }

    fn read(&mut self, bytes: &[u8]) {
        match (wire::read(bytes), self.status == Status::Together) {
            (Some(Packet::Hello { version, .. }), _) if version != self.ours.version => {
                self.fail(Trouble::OtherVersion)
            }
            (Some(Packet::Hello { game, .. }), _) if game != self.ours.game => self.fail(Trouble::OtherGame),
            (Some(Packet::Hello { .. }), false) => {
                self.turn_to(Status::Together);
                self.has_met = true;
                self.news.push(News::Met);
            }
            (None, _) => self.fail(Trouble::Nonsense),
            // Still on its way to whoever had this seat before.
            (Some(_), false) => {}
            (Some(packet), true) => {
                (self.silence, self.friend_is_away) = (0.0, matches!(packet, Packet::Away));
                match packet {
                    Packet::Ping(clock) => self.send(&Packet::Pong(clock)),
                    Packet::Pong(clock) => self.delay_milliseconds = self.milliseconds().checked_sub(clock),
                    Packet::Say(message) => self.news.push(News::Said(message)),
                    Packet::Hello { .. } | Packet::Away => {}
                }
            }
        }
    }

    fn fail_to_connect(&mut self) {
        self.fail(self.broken_by.map_or(Trouble::NoRelay, Trouble::Closed));
    }

    fn hang_up(&mut self, status: Status) {
        self.orders.push(Order::Disconnect);
        self.turn_to(status);
    }

    fn turn_to(&mut self, status: Status) {
        if std::mem::replace(&mut self.status, status) == Status::Together {
            self.news.push(News::Parted);
        }
        (self.silence, self.friend_is_away, self.delay_milliseconds) = (0.0, false, None);
    }

    fn send(&mut self, packet: &Packet<M>) {
        self.orders.push(Order::Send(wire::write(packet)));
    }

    fn fresh_code(&self) -> Code {
        Code::from_random((self.ours.random)())
    }

    fn milliseconds(&self) -> u32 {
        (self.clock * 1000.0) as u32
    }
}
