//! One visit to the game: its mode, the match, and what they do to the save.

mod message;
mod mode;
mod outcome;

pub use message::{Message, News, Scene};
pub use mode::Mode;
pub use outcome::Outcome;
use serde_json::Value;

use self::mode::Other;
use super::lessons::{FREE_PRACTICE, Lesson};
use super::progress::Progress;
use super::rivals::LADDER;
use super::rules::{Duel, Event, Intent, Phase, Side};
use super::snapshot::snapshot;
use super::sounds;
use super::tally::Tally;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::jingles;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stage {
    /// The title, the ladder, or what two players see before they start.
    Menu,
    Tutorial,
    Match,
}

pub struct Session {
    mode: Mode,
    stage: Stage,
    link_seed: Option<u32>,
    fresh_seed: fn() -> u32,
    duel: Duel,
    other: Other,
    tallies: [Tally; 2],
    /// Whether any of this match was played below full speed.
    slowed: bool,
    cues: Vec<Cue<News>>,
}

impl Session {
    /// `fresh_seed` is asked before each match, unless the link has a seed.
    pub fn open(link: &Link, save: &mut Save, fresh_seed: fn() -> u32) -> Result<Self, LinkError> {
        let mode = Mode::from_link(link, &save.read())?;
        let mut session = Self {
            mode,
            stage: Stage::Menu,
            link_seed: link.seed()?,
            fresh_seed,
            duel: Duel::new(mode.terms()),
            other: mode.other(0),
            tallies: Default::default(),
            slowed: false,
            cues: Vec::new(),
        };
        if mode == Mode::Training {
            session.start(save);
        }
        Ok(session)
    }

    pub fn handle(&mut self, message: Message, save: &mut Save) {
        match message {
            Message::Rules(rules) => {
                save.update(|progress: &mut Progress| progress.rules = rules);
                self.open_menu(Mode::Duel(rules));
            }
            Message::Rival(rung)
                if rung < LADDER.len() && rung <= save.read::<Progress>().rungs_climbed() =>
            {
                self.open_menu(Mode::Ladder(rung));
            }
            Message::Menu => self.open_menu(self.mode),
            Message::Play => self.start(save),
            Message::GotIt if self.stage == Stage::Tutorial => {
                save.update(|progress: &mut Progress| progress.tutorial_seen = true);
                self.stage = Stage::Match;
            }
            Message::Skip if self.stage == Stage::Match => self.skip(),
            Message::Rival(_) | Message::GotIt | Message::Skip => {}
        }
    }

    /// Plays one tick of a match. The second intent counts only between two people.
    pub fn tick(&mut self, [mine, second]: [Intent; 2], slowed: bool, save: &mut Save) {
        if self.stage != Stage::Match {
            return;
        }
        self.slowed |= slowed;
        let was_meditating = self.duel.arena.wizard(Side::Player).meditating;
        self.duel.step([mine, self.other.intent(&self.duel, second)]);
        if self.duel.arena.wizard(Side::Player).meditating && !was_meditating {
            self.cues.push(Cue::PlayAt(sounds::MEDITATION, -0.5));
        }
        for side in Side::BOTH {
            self.tallies[side].watch(&self.duel, side);
        }
        self.report_events();
        // Settled at the knockout, so that leaving before the result screen loses nothing.
        if let Some(winner) = self.duel.winner()
            && self.duel.events().contains(&Event::RoundEnded(Some(winner)))
        {
            self.settle(winner, save);
        }
        self.teach(save);
    }

    /// Call after each message and each tick, because news speaks of the session as it then stands.
    pub fn take_cues(&mut self) -> Vec<Cue<News>> {
        std::mem::take(&mut self.cues)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn link_seed(&self) -> Option<u32> {
        self.link_seed
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Other::Tutor(training) = &self.other { Some(training.lesson()) } else { None }
    }

    pub fn in_play(&self) -> bool {
        self.stage != Stage::Menu && !matches!(self.duel.phase, Phase::MatchOver { .. })
    }

    pub fn scene(&self) -> Scene {
        match (self.stage, self.mode, self.duel.phase) {
            (Stage::Menu, Mode::Duel(_) | Mode::Training, _) => Scene::Duel,
            (Stage::Menu, Mode::Ladder(_), _) => Scene::Ladder,
            (Stage::Menu, Mode::TwoPlayers, _) => Scene::TwoPlayers,
            (Stage::Tutorial, ..) => Scene::Tutorial,
            (Stage::Match, _, Phase::Countdown { .. }) => Scene::Countdown,
            (Stage::Match, _, Phase::Fighting) => Scene::Fighting,
            (Stage::Match, _, Phase::RoundOver { .. }) => Scene::RoundOver,
            (Stage::Match, _, Phase::MatchOver { .. }) => Scene::MatchOver,
        }
    }

    pub fn music(&self) -> Music {
        let tension = if self.stage == Stage::Match { sounds::tension(&self.duel) } else { 0.0 };
        Music::Generated(&sounds::SONG, tension)
    }

    /// The game's fields of `window.arcade.state()`.
    pub fn state(&self) -> Value {
        let mut state =
            snapshot(&self.duel, if self.stage == Stage::Menu { "title" } else { self.scene().into() });
        state["mode"] = self.mode.name().into();
        state["rival"] = self.mode.rival().map(|rival| rival.id).into();
        state["lesson"] = self.lesson().map(|lesson| lesson.id).into();
        state
    }

    fn open_menu(&mut self, mode: Mode) {
        (self.mode, self.stage, self.duel) = (mode, Stage::Menu, Duel::new(mode.terms()));
        self.cues.push(Cue::Show(News::MenuOpened));
    }

    fn start(&mut self, save: &mut Save) {
        self.duel = Duel::new(self.mode.terms());
        self.other = self.mode.other(self.link_seed.unwrap_or_else(self.fresh_seed));
        (self.tallies, self.slowed) = Default::default();
        let needs_tutorial = self.duel.terms.has_tutorial && !save.read::<Progress>().tutorial_seen;
        self.stage = if needs_tutorial { Stage::Tutorial } else { Stage::Match };
        self.cues.push(Cue::Show(News::MatchBegan));
    }

    fn skip(&mut self) {
        self.duel.skip_wait();
        if let Other::Tutor(training) = &mut self.other
            && training.place != FREE_PRACTICE
        {
            training.begin(FREE_PRACTICE, &mut self.duel);
        }
    }

    fn report_events(&mut self) {
        for &event in self.duel.events() {
            self.cues.push(Cue::Show(News::Happened(event)));
            if let Some((sound, pan)) = sounds::cue(event, self.mode == Mode::TwoPlayers) {
                self.cues.push(Cue::PlayAt(sound, pan));
            }
            if let Event::Hit(Side::Player, shot) = event {
                self.cues.push(Cue::Vibrate { milliseconds: 2 * shot.damage() });
            }
        }
    }

    fn settle(&mut self, winner: Side, save: &mut Save) {
        let Self { mode, tallies, slowed, ref duel, .. } = *self;
        let counted = mode.record_id().map(|id| {
            save.update(|progress: &mut Progress| {
                let record = progress.records.entry(id.to_owned()).or_default();
                (record.add(duel, slowed), *record)
            })
        });
        let (is_best_win, record) =
            counted.map_or((false, None), |(is_best, record)| (is_best, Some(record)));
        let outcome =
            Outcome { mode, winner, wins: duel.wins, ticks: duel.tick, tallies, record, is_best_win };
        self.cues.push(Cue::Show(News::MatchDecided(outcome)));
    }

    fn teach(&mut self, save: &mut Save) {
        if let Other::Tutor(training) = &mut self.other
            && training.watch(&mut self.duel)
        {
            let passed = training.place as u32;
            save.update(|progress: &mut Progress| {
                progress.lessons_passed = progress.lessons_passed.max(passed)
            });
            self.cues.push(Cue::Play(jingles::ROUND_WON));
            self.cues.push(Cue::Show(News::LessonPassed { was_last: training.place == FREE_PRACTICE }));
        }
    }
}
