//! A ghost: where Wick was, five times a second. No change of rules can break it, because it holds no input.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use glam::Vec3;

const FORMAT: u8 = 1;
const TICKS_PER_STEP: u32 = 12;
/// Ten minutes. A longer run's ghost stops there.
pub const MAX_STEPS: usize = 3000;
const NOTCHES_PER_UNIT: f32 = 8.0;
/// A longer step is a return to safe ground, and is not glided over.
const LONGEST_STRIDE: f32 = 10.0;
const CHECK: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ghost {
    /// Not 0 if the run went on from a checkpoint.
    first_tick: u32,
    steps: Vec<[i16; 3]>,
}

impl Ghost {
    /// Call after each tick of a run.
    pub fn note(&mut self, tick: u32, feet: Vec3) {
        if self.steps.is_empty() {
            self.first_tick = tick;
        }
        let due = tick.checked_sub(self.first_tick).map_or(0, |since| (since / TICKS_PER_STEP) as usize + 1);
        self.steps.resize(
            due.min(MAX_STEPS).max(self.steps.len()),
            (feet * NOTCHES_PER_UNIT).round().to_array().map(|it| it as i16),
        );
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Nowhere, before its first tick and after its last.
    pub fn at(&self, tick: f32) -> Option<Vec3> {
        let along =
            Some((tick - self.first_tick as f32) / TICKS_PER_STEP as f32).filter(|&along| along >= 0.0)?;
        let step = |place: usize| {
            self.steps.get(place).map(|notches| Vec3::from(notches.map(f32::from)) / NOTCHES_PER_UNIT)
        };
        let (place, share) = (along as usize, along.fract());
        let (from, to) = (step(place)?, step(place.saturating_add(1))?);
        if from.distance(to) > LONGEST_STRIDE {
            return Some(from);
        }
        // A Catmull-Rom curve, which keeps a jump round.
        let near = |end: Vec3, beyond: Option<Vec3>| {
            beyond.filter(|it| it.distance(end) <= LONGEST_STRIDE).unwrap_or(end)
        };
        let (before, after) = (near(from, step(place.saturating_sub(1))), near(to, step(place + 2)));
        let bend = (from - (before + to) / 2.0).lerp(to - (from + after) / 2.0, share);
        Some(from.lerp(to, share) + bend * share * (1.0 - share))
    }

    /// For a link or the save. It reads back only for the same `course`.
    pub fn to_text(&self, course: &str) -> String {
        let before = [[0; 3]].iter().chain(&self.steps);
        let moves: Vec<[i16; 3]> = self
            .steps
            .iter()
            .zip(before)
            .map(|(now, before)| [0, 1, 2].map(|axis| now[axis].wrapping_sub(before[axis])))
            .collect();
        let mut bytes =
            postcard::to_allocvec(&(FORMAT, self.first_tick, moves)).expect("numbers are plain data");
        bytes.extend(check(course, &bytes));
        Base64UrlUnpadded::encode_string(&bytes)
    }

    pub fn from_text(text: &str, course: &str) -> Option<Self> {
        // Mail and chat programs break a long link over lines.
        let bytes = Base64UrlUnpadded::decode_vec(&text.replace(char::is_whitespace, "")).ok()?;
        let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| check(course, body) == **sum)?;
        let (format, first_tick, moves): (u8, u32, Vec<[i16; 3]>) = postcard::from_bytes(body).ok()?;
        let add = |at: &mut [i16; 3], step: &[i16; 3]| {
            *at = [0, 1, 2].map(|axis| at[axis].wrapping_add(step[axis]));
            Some(*at)
        };
        (format == FORMAT && moves.len() <= MAX_STEPS)
            .then(|| Self { first_tick, steps: moves.iter().scan([0; 3], add).collect() })
    }
}

fn check(course: &str, body: &[u8]) -> [u8; 4] {
    CHECK.checksum(&[course.as_bytes(), body].concat()).to_le_bytes()
}
