//! Keeps the place in whatever music a screen asks for, and chooses the moment to change it.

use super::music::{Note, Song};
use super::tune::{Mood, Place, Scoring, Tune};

/// The silence that a tune leaves for the sound of a victory or a defeat.
const ENDING_REST_SECONDS: f32 = 3.0;
/// A rest is taken in pieces, so that a new run can cut it short.
const REST_STEP_SECONDS: f32 = 0.25;
/// How much of the way to a new tempo each eighth goes.
const PACE_EASING: f32 = 0.15;

#[derive(Debug, Clone, Copy)]
pub enum Music {
    /// With its tension, from 0 to 1.
    Generated(&'static Song, f32),
    Written(&'static Tune, Scoring),
}

struct Performance {
    tune: &'static Tune,
    place: Place,
    mood: Mood,
    pace: f32,
    rest_seconds: f32,
}

#[derive(Default)]
pub struct Conductor {
    /// With its next step.
    song: Option<(&'static Song, u32)>,
    performance: Option<Performance>,
    /// The verse that each tune comes back at, so that short turns are not all its opening.
    bookmarks: Vec<(&'static Tune, u32)>,
}

impl Conductor {
    /// Gives `play` the notes of the next step, and returns the seconds until the one after.
    pub fn step(&mut self, music: Music, play: &mut dyn FnMut(Note)) -> f32 {
        match music {
            Music::Generated(song, tension) => {
                self.put_tune_away();
                let playing = self.song.filter(|(playing, _)| std::ptr::eq(*playing, song));
                let step = playing.map_or(0, |(_, step)| step);
                self.song = Some((song, step + 1));
                song.notes(step, tension, play);
                song.step_seconds(tension)
            }
            Music::Written(tune, scoring) => {
                self.song = None;
                self.step_tune(tune, scoring, play)
            }
        }
    }

    fn step_tune(&mut self, wanted: &'static Tune, scoring: Scoring, play: &mut dyn FnMut(Note)) -> f32 {
        let ended = matches!(scoring.mood, Mood::Won | Mood::Lost);
        let gives_way = |now: &Performance| {
            (ended && now.mood != scoring.mood)
                || (!std::ptr::eq(now.tune, wanted) && now.tune.starts_phrase(now.place))
        };
        if self.performance.as_ref().is_some_and(gives_way) {
            self.put_tune_away();
        }
        let now = self.performance.get_or_insert_with(|| {
            let bookmark = self.bookmarks.iter().find(|(tune, _)| std::ptr::eq(*tune, wanted));
            Performance {
                tune: wanted,
                place: Place { verse: bookmark.map_or(0, |&(_, verse)| verse), eighth: 0 },
                mood: scoring.mood,
                pace: scoring.pace(),
                rest_seconds: if ended { ENDING_REST_SECONDS } else { 0.0 },
            }
        });
        now.mood = scoring.mood;
        if ended && now.rest_seconds > 0.0 {
            now.rest_seconds -= REST_STEP_SECONDS;
            return REST_STEP_SECONDS;
        }
        now.pace += PACE_EASING * (scoring.pace() - now.pace);
        let seconds = now.tune.play(now.place, scoring, now.pace, play);
        now.place = now.tune.after(now.place);
        seconds
    }

    fn put_tune_away(&mut self) {
        if let Some(Performance { tune, place, .. }) = self.performance.take() {
            self.bookmarks.retain(|(known, _)| !std::ptr::eq(*known, tune));
            self.bookmarks.push((tune, place.verse + u32::from(place.eighth > 0)));
        }
    }
}
