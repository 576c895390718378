//! Keeps the place in whatever music a screen asks for, and chooses the moment to change it.

use super::music::{Note, Song};
use super::notation::EIGHTHS_PER_BAR;
use super::tune::{Mood, Place, Scoring, Tune};

/// The silence that a tune leaves for the sound of a victory or a defeat.
const ENDING_REST_SECONDS: f32 = 3.0;
/// A rest is taken in pieces, so that a new run can cut it short.
const REST_STEP_SECONDS: f32 = 0.25;
/// How much of the way to a new tempo each eighth goes.
const PACE_EASING: f32 = 0.15;
/// A tune that is more eighths than this out of step falls silent until its place comes round.
const MOST_DRIFT: f32 = 0.5;

#[derive(Debug, Clone, Copy)]
pub enum Music {
    /// With its tension, from 0 to 1.
    Generated(&'static Song, f32),
    Written(&'static Tune, Scoring),
    /// Played evenly, whatever the mood, so that its bars begin with those of a game's clock.
    InStep(&'static Tune, Scoring, Pulse),
}

/// A game's clock, on which a bar begins at 0.
#[derive(Debug, Clone, Copy)]
pub struct Pulse {
    pub seconds: f32,
    /// How many of its seconds pass in a real one.
    pub speed: f32,
}

impl Music {
    /// As it will be in `lead` real seconds, in a game that runs at `speed`.
    pub fn later(mut self, lead: f32, speed: f32) -> Self {
        if let Self::InStep(_, _, pulse) = &mut self {
            *pulse = Pulse { seconds: pulse.seconds + lead * speed, speed };
        }
        self
    }

    /// For while the game's clock is stopped.
    pub fn freely(self) -> Self {
        match self {
            Self::InStep(tune, scoring, _) => Self::Written(tune, scoring),
            other => other,
        }
    }
}

struct Performance {
    tune: &'static Tune,
    place: Place,
    mood: Mood,
    pace: f32,
    rest_seconds: f32,
}

impl Performance {
    fn keep_step(&mut self, scoring: Scoring, pulse: Pulse, play: &mut dyn FnMut(Note)) -> f32 {
        let (eighth_seconds, bar) = (60.0 / self.tune.eighths_per_minute, EIGHTHS_PER_BAR as f32);
        let late = pulse.seconds / eighth_seconds - self.place.eighth as f32;
        let late = late - bar * ((late + MOST_DRIFT) / bar).floor();
        let eighths = if late > MOST_DRIFT {
            bar - late
        } else {
            self.tune.play(self.place, scoring, pulse.speed, play);
            self.place = self.tune.after(self.place);
            // Only half is made up, because a clock that is read once a frame jitters.
            1.0 - late / 2.0
        };
        eighths * eighth_seconds / pulse.speed
    }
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
            Music::Written(tune, scoring) => self.step_tune(tune, scoring, None, play),
            Music::InStep(tune, scoring, pulse) => self.step_tune(tune, scoring, Some(pulse), play),
        }
    }

    fn step_tune(
        &mut self,
        wanted: &'static Tune,
        scoring: Scoring,
        pulse: Option<Pulse>,
        play: &mut dyn FnMut(Note),
    ) -> f32 {
        self.song = None;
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
        if let Some(pulse) = pulse {
            return now.keep_step(scoring, pulse, play);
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
