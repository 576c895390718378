//! Runs the game in the page: title, run and result.

mod hud;
mod menus;
mod minimap;
mod options;

use serde_json::Value;

use self::hud::Hud;
use self::options::Options;
use super::controls::{ACTIONS, Controls};
use super::governor::Governor;
use super::hints::Hints;
use super::progress::{Checkpoint, Outcome, Progress};
use super::rules::{Event, Phase, Run, Setup, Start};
use super::scene::{Happening, Showing};
use super::snapshot::{phase_name, snapshot};
use super::sounds::{self, Cue};
use super::view::{HAS_GPU, View};
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::input::MashGuard;
use crate::engine::link::{Choice, Link};
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::engine::save::Save;
use crate::engine::settings::{Quality, Settings};
use crate::platform::screen::{Frame, Game, OpenError, Opened, Playable, Screen, Summary};
use crate::platform::ui::{ROOT, Ui};

pub const GAME: Game = Game { slug: "cloverloft", aliases: &["bugdom"], actions: &ACTIONS, summary };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    help: include_str!("help.html"),
    styles: include_str!("../../../www/styles/cloverloft.css"),
    open,
};

/// How a run came to start.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Origin {
    Fresh,
    Continued,
    /// From a link's `level`. It sets no record, and leaves no checkpoint.
    Practice,
}

struct ChaseScreen {
    ui: Ui,
    options: Options,
    /// On the title, this is the run that Play would start, and it has no origin yet.
    run: Run,
    origin: Option<Origin>,
    /// Whether any of this run was played below full speed.
    slowed: bool,
    /// Whether the title's options, or the result's figures, are open.
    looking_closer: bool,
    controls: Controls,
    hints: Hints,
    mash_guard: MashGuard,
    clock: Clock,
    governor: Governor,
    quality: Quality,
    view: View,
    hud: Hud,
}

fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    Summary {
        best: progress.best(),
        resume: progress
            .checkpoint
            .map(|checkpoint| (menus::continue_label(&checkpoint), "#/cloverloft/continue")),
    }
}

fn open(link: &Link, ui: Ui, save: &mut Save) -> Opened {
    let progress = save.read::<Progress>();
    let options = Options::from_link(link, &progress)?;
    ui.root().set_inner_html(include_str!("screen.html"));
    ui.element("logo").set_inner_html(include_str!("logo.svg"));
    let waiting = options.checkpoint(&progress).filter(|_| options.continuing);
    let run = waiting.map_or_else(
        || Run::new(options.setup(), options.start()),
        |checkpoint| Run::new(checkpoint.setup, checkpoint.start),
    );
    let quality = options.quality.unwrap_or_else(|| save.read::<Settings>().quality);
    let mut screen = ChaseScreen {
        view: View::new(ui.element("canvas"), &run, quality).ok_or(OpenError::Unsupported("WebGL2"))?,
        hud: Hud::new(&ui),
        ui,
        options,
        run,
        origin: None,
        slowed: false,
        looking_closer: false,
        controls: Controls::default(),
        hints: Hints::finished(),
        mash_guard: MashGuard::default(),
        clock: Clock::default(),
        governor: Governor::new(*HAS_GPU),
        quality,
    };
    screen.catch_up(save);
    Ok(Box::new(screen))
}

impl ChaseScreen {
    fn phase(&self) -> &'static str {
        if self.origin.is_some() { phase_name(self.run.phase) } else { "title" }
    }

    fn begin(&mut self, setup: Setup, start: Start, origin: Option<Origin>, save: &mut Save) {
        (self.run, self.origin) = (Run::new(setup, start), origin);
        (self.controls, self.clock, self.slowed, self.looking_closer) = Default::default();
        self.hints = if self.run.level() == 1 && !save.read::<Progress>().moves_learned {
            Hints::default()
        } else {
            Hints::finished()
        };
        self.view.begin(&self.run, origin.is_some());
        self.hud.begin(&self.run);
        self.catch_up(save);
    }

    /// The first run is on the island that the title shows. Later ones are on new islands.
    fn play(&mut self, endless: bool, save: &mut Save) {
        if self.origin.is_some() {
            self.options.reseed();
        }
        let origin = if self.options.level.is_some() { Origin::Practice } else { Origin::Fresh };
        self.begin(Setup { endless, ..self.options.setup() }, self.options.start(), Some(origin), save);
    }

    fn press_buttons(&mut self, frame: &mut Frame) {
        let Frame { input, save, .. } = frame;
        if let Some(rules) = input.choices("rules").find_map(RuleSet::from_name) {
            self.options.rules = rules;
            save.update(|progress: &mut Progress| progress.rules = rules);
            self.catch_up(save);
        }
        if let Some(difficulty) = input.choices("difficulty").find_map(Difficulty::from_name) {
            self.options.difficulty = difficulty;
            save.update(|progress: &mut Progress| progress.difficulty = difficulty);
            self.catch_up(save);
        }
        for press in input.presses() {
            match press {
                "play" => self.play(self.origin.is_some() && self.run.setup.endless, save),
                "endless" => self.play(true, save),
                "menu" => {
                    self.options.reseed();
                    self.begin(self.options.setup(), self.options.start(), None, save);
                }
                "continue" => {
                    let progress = save.read::<Progress>();
                    let checkpoint = match self.origin {
                        Some(_) => progress.checkpoint_of(&|setup| setup == self.run.setup),
                        None => self.options.checkpoint(&progress),
                    };
                    if let Some(Checkpoint { setup, start, slowed }) = checkpoint {
                        self.options.follow(setup);
                        self.begin(setup, start, Some(Origin::Continued), save);
                        self.slowed = slowed;
                    }
                }
                "options" | "done" => self.looking_closer = press == "options",
                "pause" if self.origin.is_none() => self.looking_closer = false,
                "details" => {
                    self.looking_closer = !self.looking_closer;
                    menus::show_details(&mut self.ui, self.looking_closer);
                }
                "copy" => menus::copy_result(&self.ui),
                _ => {}
            }
        }
    }

    fn run_ticks(&mut self, frame: &mut Frame) {
        self.controls.read(frame.input, frame.settings.camera_factor());
        self.slowed |= frame.settings.is_slowed();
        for _ in 0..self.clock.advance(frame.game_seconds()) {
            let intent = self.controls.take_intent();
            self.view.scene.before_tick(&self.run);
            self.run.step(intent);
            if self.hints.watch(intent, &self.run) {
                frame.save.update(|progress: &mut Progress| progress.moves_learned = true);
            }
            for index in 0..self.run.events().len() {
                self.present(self.run.events()[index], frame);
            }
        }
    }

    fn present(&mut self, event: Event, frame: &mut Frame) {
        self.view.scene.react(event, &self.run);
        self.hud.react(&mut self.ui, event, &self.run);
        match sounds::cue(event, &self.run) {
            Cue::Placed(sound, pan) => frame.audio.play_at(sound, pan),
            Cue::Raised(sound, semitones) => frame.audio.play_raised(sound, semitones),
        }
        let (setup, counts) = (self.run.setup, self.origin != Some(Origin::Practice));
        match event {
            Event::Hit(_) => frame.vibrate(70),
            Event::Clover { .. } => frame.vibrate(15),
            Event::LevelUp(_) | Event::Quickened if counts => {
                let checkpoint = Checkpoint { setup, start: self.run.reached(), slowed: self.slowed };
                frame.save.update(|progress: &mut Progress| progress.reach(checkpoint));
            }
            Event::Won | Event::Lost => {
                let outcome = Outcome::of(&self.run, self.origin == Some(Origin::Continued), self.slowed);
                let earlier = counts
                    .then(|| frame.save.update(|progress: &mut Progress| progress.finish(&setup, outcome)));
                menus::show_result(&mut self.ui, &self.run, outcome, earlier, &frame.save.read());
            }
            _ => {}
        }
    }
}

impl Screen for ChaseScreen {
    fn update(&mut self, frame: &mut Frame) {
        let mashing = ACTIONS.iter().any(|action| frame.input.held(action.name));
        self.mash_guard.watch(self.in_play() || (mashing && self.mash_guard.is_up()), frame.seconds);
        self.quality = self.options.quality.unwrap_or(frame.settings.quality);
        self.governor.note_frame(frame.seconds);
        self.press_buttons(frame);
        if self.in_play() {
            self.run_ticks(frame);
        }
        let showing = Showing { blend: self.clock.blend(), aspect: self.view.aspect(), calm: frame.calm };
        self.view.scene.advance(frame.game_seconds() as f32, &self.run, showing, &mut |happening| {
            match happening {
                Happening::Footfall => frame.audio.play_at(sounds::STEP, 0.0),
                Happening::LampLit => frame.audio.play(sounds::LAMP_LIT),
                Happening::QuarterRising => frame.audio.play(sounds::RISING),
            }
        });
        frame.audio.prepare(sounds::ALL);
        self.hud.advance(&mut self.ui, frame);
    }

    fn draw(&mut self, paused: bool) {
        self.view.draw(&self.run, self.governor.detail(self.quality), paused);
        self.ui.show(if self.origin.is_none() && self.looking_closer { "options" } else { self.phase() });
        self.ui.flag(ROOT, "data-guarded", !self.in_play() && self.wants_controls());
        if self.in_play() {
            self.ui.attribute("hints", "data-hint", self.hints.current().unwrap_or(""));
            self.hud.draw(&mut self.ui, &self.run, &self.view.scene.stage.viewpoint, paused);
        }
    }

    fn state(&self) -> Value {
        snapshot(&self.run, self.phase())
    }

    fn music(&self) -> Music {
        if self.origin.is_some() { sounds::music(&self.run) } else { sounds::title_music() }
    }

    fn in_play(&self) -> bool {
        self.origin.is_some() && self.run.phase == Phase::Playing
    }

    fn stalled(&self) -> bool {
        self.view.is_lost()
    }

    fn wants_controls(&self) -> bool {
        self.in_play() || (self.origin.is_some() && self.mash_guard.is_up())
    }

    fn restart(&mut self, frame: &mut Frame) {
        let (start, origin) = match self.origin {
            Some(Origin::Practice) => (self.options.start(), Origin::Practice),
            _ => (Start::default(), Origin::Fresh),
        };
        self.begin(self.run.setup, start, Some(origin), frame.save);
    }

    fn catch_up(&mut self, save: &mut Save) {
        menus::show_title(&mut self.ui, &self.options, &save.read());
    }
}
