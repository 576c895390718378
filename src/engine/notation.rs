//! Reads written music.
//!
//! A line is bars with `|` between them, and a bar is six eighths with spaces between them. An eighth
//! starts something, or is `-` to hold what came before, or `.` for silence. A pitch is a letter, an
//! optional `#` or `b`, and an octave, where `c4` is middle C: `a4 c5 f5 - . bb5 | a5 - - - . .`
//!
//! Chords have a line of their own, with one or two to a bar: `F | Gm C7 | F/A`.

/// Six eighths make a bar of both 3/4 and 6/8.
pub const EIGHTHS_PER_BAR: u32 = 6;

/// Semitones above the root. A seventh chord leaves its root to the bass.
const QUALITIES: [(&str, [i32; 3]); 5] =
    [("", [0, 4, 7]), ("m", [0, 3, 7]), ("7", [4, 7, 10]), ("dim", [0, 3, 6]), ("sus", [0, 5, 7])];

pub fn bar_count(line: &str) -> u32 {
    line.split('|').count() as u32
}

/// What starts on this eighth, and how many eighths it lasts. A line repeats once it ends.
pub fn starting_at(line: &str, eighth: u32) -> Option<(&str, u32)> {
    let eighth = eighth % (bar_count(line) * EIGHTHS_PER_BAR);
    let bars = line.split('|').skip((eighth / EIGHTHS_PER_BAR) as usize);
    let mut marks = bars.flat_map(str::split_ascii_whitespace).skip((eighth % EIGHTHS_PER_BAR) as usize);
    let mark = marks.next().filter(|mark| !matches!(*mark, "-" | "."))?;
    Some((mark, 1 + marks.take_while(|mark| *mark == "-").count() as u32))
}

/// As a MIDI number, in which middle C is 60.
pub fn pitch(name: &str) -> Option<i32> {
    let (class, octave) = pitch_class(name)?;
    Some(class + 12 * (1 + i32::from(octave.parse::<u8>().ok()?)))
}

/// Semitones above C, and the rest of the text.
fn pitch_class(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let letter = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
    let natural = *[9, 11, 0, 2, 4, 5, 7].get(usize::from(letter))?;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// Its notes are in semitones above C, in no particular octave.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chord {
    root: i32,
    pub bass: i32,
    tones: [i32; 3],
}

impl Chord {
    pub fn named(name: &str) -> Option<Self> {
        let (name, bass) = name.split_once('/').map_or((name, None), |(name, bass)| (name, Some(bass)));
        let (root, quality) = pitch_class(name)?;
        let (_, intervals) = QUALITIES.iter().find(|(known, _)| *known == quality)?;
        let bass = match bass {
            Some(bass) => pitch_class(bass).filter(|(_, rest)| rest.is_empty())?.0,
            None => root,
        };
        Some(Self { root, bass, tones: intervals.map(|interval| root + interval) })
    }

    /// The chord on this eighth, and how many eighths of its share of the bar are left.
    pub fn at(line: &str, eighth: u32) -> Option<(Self, u32)> {
        let mut names = line.split('|').nth((eighth / EIGHTHS_PER_BAR) as usize)?.split_ascii_whitespace();
        let share = EIGHTHS_PER_BAR.checked_div(names.clone().count() as u32)?;
        let name = names.nth((eighth % EIGHTHS_PER_BAR).checked_div(share)? as usize)?;
        Some((Self::named(name)?, share - eighth % share))
    }

    pub fn contains(&self, pitch: i32) -> bool {
        self.tones.iter().chain([&self.root]).any(|tone| (pitch - tone) % 12 == 0)
    }

    /// Its tones in rising order. Chords that start from the same pitch lead smoothly into each other.
    pub fn tones_from(self, lowest: i32) -> impl Iterator<Item = i32> {
        (lowest..).filter(move |pitch| self.tones.iter().any(|tone| (pitch - tone) % 12 == 0))
    }
}
