//! Runs the game in the page: its menus, the match and the result.

mod hud;
mod menus;
mod mode;

use serde_json::Value;

use self::hud::Hud;
use self::menus::LadderMenu;
use self::mode::{Mode, Other};
use super::controls::{ACTIONS, Controls};
use super::lessons::Lesson;
use super::progress::Progress;
use super::rivals::LADDER;
use super::rules::{Duel, Event, Phase, Side};
use super::snapshot::{phase_name, snapshot};
use super::sounds;
use super::tally::Tally;
use super::view::View;
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::input::MashGuard;
use crate::engine::jingles;
use crate::engine::link::{Choice, Link};
use crate::engine::rule_set::RuleSet;
use crate::engine::save::Save;
use crate::platform::dom;
use crate::platform::screen::{Frame, Game, Opened, Playable, Screen, Summary};
use crate::platform::ui::{ROOT, Ui};

/// "How to play" opens with the tutorial, so that it can always be read again.
const HELP: &str = concat!(include_str!("primer.html"), include_str!("help.html"));

pub const GAME: Game = Game { slug: "wizard-duels", aliases: &[], actions: &ACTIONS, summary };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    help: HELP,
    styles: include_str!("../../../www/styles/wizard-duels.css"),
    open,
};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    /// The title, the ladder, or what two players see before they start.
    Menu,
    Tutorial,
    Match,
}

struct DuelScreen {
    ui: Ui,
    mode: Mode,
    stage: Stage,
    link_seed: Option<u32>,
    duel: Duel,
    other: Other,
    controls: [Controls; 2],
    tallies: [Tally; 2],
    /// Whether any of this match was played below full speed.
    slowed: bool,
    mash_guard: MashGuard,
    clock: Clock,
    view: View,
    hud: Hud,
    ladder: Option<LadderMenu>,
}

fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    let resume = progress
        .next_rival()
        .map(|rival| (format!("Continue: face {}", rival.name), "#/wizard-duels/ladder"));
    Summary { best: progress.best(), resume }
}

fn open(link: &Link, mut ui: Ui, save: &mut Save) -> Opened {
    let progress = save.read::<Progress>();
    let mode = Mode::from_link(link, &progress)?;
    ui.root().set_inner_html(include_str!("screen.html"));
    ui.append("primer", include_str!("primer.html"));
    ui.attribute(ROOT, "data-mode", mode.name());
    if let Some(title) = mode.page_title() {
        ui.attribute(ROOT, "data-title", title);
    }
    let mut screen = DuelScreen {
        mode,
        stage: Stage::Menu,
        link_seed: link.seed()?,
        duel: Duel::new(mode.terms()),
        other: mode.other(0),
        controls: Default::default(),
        tallies: Default::default(),
        slowed: false,
        mash_guard: MashGuard::default(),
        clock: Clock::default(),
        view: View::new(ui.element("canvas"), ui.element("arena"), mode.look(), mode == Mode::TwoPlayers),
        hud: Hud::new(&ui, mode),
        ladder: matches!(mode, Mode::Ladder(_)).then(|| LadderMenu::new(&ui)),
        ui,
    };
    dom::carry_seed(screen.ui.root(), screen.link_seed);
    screen.show_menu(&progress);
    if mode == Mode::Training {
        screen.start(save);
    }
    Ok(Box::new(screen))
}

impl DuelScreen {
    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Menu => "title",
            Stage::Tutorial => "tutorial",
            Stage::Match => phase_name(self.duel.phase),
        }
    }

    fn show_menu(&mut self, progress: &Progress) {
        self.stage = Stage::Menu;
        self.duel = Duel::new(self.mode.terms());
        match (self.mode, &mut self.ladder) {
            (Mode::Duel(rules), _) => menus::show_title(&mut self.ui, rules, progress),
            (Mode::Ladder(rung), Some(ladder)) => ladder.show(&mut self.ui, rung, progress),
            _ => {}
        }
    }

    fn switch_mode(&mut self, mode: Mode, save: &mut Save) {
        if !std::ptr::eq(mode.look(), self.mode.look()) {
            self.view.set_look(mode.look());
        }
        self.mode = mode;
        self.show_menu(&save.read());
    }

    fn start(&mut self, save: &mut Save) {
        self.duel = Duel::new(self.mode.terms());
        self.other = self.mode.other(dom::seed_or_fresh(self.link_seed));
        (self.controls, self.tallies, self.clock, self.slowed) = Default::default();
        self.hud.begin(self.mode);
        let needs_tutorial = self.duel.terms.has_tutorial && !save.read::<Progress>().tutorial_seen;
        self.stage = if needs_tutorial { Stage::Tutorial } else { Stage::Match };
    }

    fn press_buttons(&mut self, frame: &mut Frame) {
        let Frame { input, save, .. } = frame;
        if let Some(rules) = input.choices("rules").find_map(RuleSet::from_name) {
            save.update(|progress: &mut Progress| progress.rules = rules);
            self.switch_mode(Mode::Duel(rules), save);
        }
        if let Some(rung) =
            input.choices("rival").find_map(|id| LADDER.iter().position(|rival| rival.id == id))
        {
            self.switch_mode(Mode::Ladder(rung), save);
        }
        if input.pressed("menu") {
            self.show_menu(&save.read());
        }
        if input.pressed("play") {
            self.start(save);
        }
        if self.stage == Stage::Tutorial && input.pressed("got-it") {
            save.update(|progress: &mut Progress| progress.tutorial_seen = true);
            self.stage = Stage::Match;
        }
        if input.pressed("skip") && self.stage == Stage::Match {
            self.duel.skip_wait();
        }
        if let Other::Tutor(training) = &mut self.other
            && input.pressed("skip")
            && training.lesson != Lesson::Free
        {
            training.begin(Lesson::Free, &mut self.duel);
        }
    }

    fn run_ticks(&mut self, frame: &mut Frame) {
        for side in Side::BOTH {
            self.controls[side as usize].read(frame.input, side, frame.settings.toggle_meditation);
        }
        self.slowed |= frame.settings.is_slowed();
        for _ in 0..self.clock.advance(frame.game_seconds()) {
            let [mine, second] = self.controls.each_mut().map(Controls::take_intent);
            let was_meditating = self.duel.arena.wizard(Side::Player).meditating;
            self.duel.step([mine, self.other.intent(&self.duel, second)]);
            if self.duel.arena.wizard(Side::Player).meditating && !was_meditating {
                frame.audio.play_at(sounds::MEDITATION, -0.5);
            }
            for side in Side::BOTH {
                self.tallies[side as usize].watch(&self.duel, side);
            }
            self.present_events(frame);
            self.teach(frame);
        }
    }

    fn present_events(&mut self, frame: &mut Frame) {
        for &event in self.duel.events() {
            self.view.react(event);
            self.hud.react(&mut self.ui, event, &self.duel);
            if let Some((sound, pan)) = sounds::cue(event, self.mode == Mode::TwoPlayers) {
                frame.audio.play_at(sound, pan);
            }
            if let Event::Hit(Side::Player, shot) = event {
                frame.vibrate(2 * shot.damage());
            }
            // Written at the knockout, so that leaving before the result screen loses nothing.
            if matches!(event, Event::RoundEnded(_)) && self.duel.winner().is_some() {
                let record = self.mode.record_id().map(|id| {
                    frame.save.update(|progress: &mut Progress| {
                        let record = progress.records.entry(id.to_owned()).or_default();
                        (record.add(&self.duel, self.slowed), *record)
                    })
                });
                menus::show_result(&mut self.ui, self.mode, &self.duel, &self.tallies, record);
            }
        }
    }

    fn teach(&mut self, frame: &mut Frame) {
        if let Other::Tutor(training) = &mut self.other
            && training.watch(&mut self.duel)
        {
            let passed = training.lesson as u32;
            frame.save.update(|progress: &mut Progress| {
                progress.lessons_passed = progress.lessons_passed.max(passed)
            });
            frame.audio.play(jingles::ROUND_WON);
            self.hud.shout(
                &mut self.ui,
                if training.lesson == Lesson::Free { "You are ready" } else { "Well done" },
            );
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        if let Other::Tutor(training) = &self.other { Some(training.lesson) } else { None }
    }
}

impl Screen for DuelScreen {
    fn update(&mut self, frame: &mut Frame) {
        let mashing = ACTIONS.iter().any(|action| frame.input.held(action.name));
        self.mash_guard.watch(self.in_play() || (mashing && self.mash_guard.is_up()), frame.seconds);
        self.press_buttons(frame);
        if self.stage == Stage::Match {
            self.run_ticks(frame);
        }
        self.view.advance(frame.game_seconds() as f32, &self.duel, frame.calm);
        self.hud.advance(frame.seconds as f32);
    }

    fn draw(&mut self, paused: bool) {
        self.ui.show(if self.stage == Stage::Menu { self.mode.name() } else { self.phase() });
        self.ui.flag(ROOT, "data-guarded", !self.in_play() && self.wants_controls());
        if let Some(lesson) = self.lesson() {
            self.ui.attribute(ROOT, "data-lesson", lesson.name());
        }
        self.hud.draw(&mut self.ui, &self.duel, &self.controls);
        self.view.draw(&self.duel, self.clock.blend(), paused);
    }

    fn state(&self) -> Value {
        let mut state = snapshot(&self.duel, self.phase());
        state["mode"] = self.mode.name().into();
        state["rival"] = self.mode.rival().map(|rival| rival.id).into();
        state["lesson"] = self.lesson().map(Lesson::name).into();
        state
    }

    fn music(&self) -> Music {
        Music::Generated(
            &sounds::SONG,
            if self.stage == Stage::Match { sounds::tension(&self.duel) } else { 0.0 },
        )
    }

    fn in_play(&self) -> bool {
        self.stage != Stage::Menu && !matches!(self.duel.phase, Phase::MatchOver { .. })
    }

    fn wants_controls(&self) -> bool {
        self.stage == Stage::Match && (self.in_play() || self.mash_guard.is_up())
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.start(frame.save);
    }

    fn catch_up(&mut self, save: &mut Save) {
        if self.stage == Stage::Menu {
            self.show_menu(&save.read());
        }
    }
}
