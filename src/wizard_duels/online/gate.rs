//! Checks the friend's packets before ggrs has them. It trusts its peer, and asserts where one lies.
//!
//! Its messages have private fields, so these are their twins, which read from the same bytes.

use ggrs::Frame;
use serde::Deserialize;

use super::timeline::MAX_GUESSED_TICKS;
use crate::online::wire;

/// An honest friend is never this far ahead, and ggrs has room for twice as many inputs.
const MAX_LEAD: Frame = 4 * MAX_GUESSED_TICKS;
/// Before they are packed, an input is its length in two bytes and then its keys.
const LEAST_INPUT_BYTES: u64 = 2;

#[derive(Deserialize)]
#[expect(dead_code, reason = "a field holds its place in the bytes")]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { peers: Vec<(bool, Frame)>, is_leaving: bool, start: Frame, ack: Frame, packed: Vec<u8> },
    InputAck(Frame),
    Ping(i16, u128),
    Pong(u128),
    Checksum(u128, Frame),
    KeepAlive,
}

fn body(packet: &[u8]) -> Option<Body> {
    wire::read::<(u16, Body)>(packet).map(|(_, body)| body)
}

#[derive(Default)]
pub struct Gate {
    /// The clock of the first ping that we sent. No answer is older.
    first_ping: Option<u128>,
}

impl Gate {
    pub fn note_sent(&mut self, packet: &[u8]) {
        if let Some(Body::Ping(_, clock)) = body(packet) {
            self.first_ping = Some(self.first_ping.map_or(clock, |first| first.min(clock)));
        }
    }

    /// `now` is our own frame.
    pub fn admits(&self, packet: &[u8], now: Frame) -> bool {
        let is_in_reach = |frame: u64| frame <= (now + MAX_LEAD) as u64;
        match body(packet) {
            None => false,
            Some(Body::Input { peers, is_leaving, start, packed, .. }) => {
                let last = u64::try_from(start)
                    .ok()
                    .zip(unpacked_length(&packed))
                    .map(|(start, bytes)| start + bytes / LEAST_INPUT_BYTES);
                !is_leaving && peers.iter().all(|&(is_gone, _)| !is_gone) && last.is_some_and(is_in_reach)
            }
            Some(Body::Pong(clock)) => self.first_ping.is_some_and(|first| clock >= first),
            Some(Body::Checksum(_, frame)) => u64::try_from(frame).is_ok_and(is_in_reach),
            Some(_) => true,
        }
    }
}

/// Of bitfield-rle's runs, if they are whole. An odd header repeats a byte, and an even one is followed by its own.
fn unpacked_length(mut packed: &[u8]) -> Option<u64> {
    let mut length = 0;
    while !packed.is_empty() {
        let (header, rest) = postcard::take_from_bytes::<u16>(packed).ok()?;
        let (count, literal) = if header & 1 == 1 { (header >> 2, 0) } else { (header >> 1, header >> 1) };
        (length, packed) = (length + u64::from(count), rest.get(literal.into()..)?);
    }
    Some(length)
}
