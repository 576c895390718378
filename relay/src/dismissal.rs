//! Why the relay closes a socket. A browser cannot read an HTTP refusal, so each is a close code.

use axum::extract::ws::{CloseFrame, Message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u16)]
pub enum Dismissal {
    Unreadable = 1009,
    Restarting = 1012,
    BadRequest = 4400,
    Origin = 4403,
    NoRoom = 4404,
    Idle = 4408,
    Full = 4409,
    Replaced = 4410,
    Flooding = 4429,
    NotReading = 4430,
    TooManyRooms = 4431,
    Busy = 4503,
}

impl Dismissal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Unreadable => "a message was not whole, binary and at most 2048 bytes",
            Self::Restarting => "the relay is shutting down",
            Self::BadRequest => "the room, seat or key is malformed",
            Self::Origin => "pages of this origin are not allowed",
            Self::NoRoom => "there is no such room",
            Self::Idle => "the room was idle for too long",
            Self::Full => "the seat is taken",
            Self::Replaced => "the seat was taken again with its key",
            Self::Flooding => "too many messages",
            Self::NotReading => "messages are not being read",
            Self::TooManyRooms => "this address has too many rooms",
            Self::Busy => "the relay has too many rooms",
        }
    }

    pub(crate) fn message(self) -> Message {
        Message::Close(Some(CloseFrame { code: self as u16, reason: self.reason().into() }))
    }
}
