//! Shows a session in the page, and sends it what the player does.

mod coaching;
mod hud;
mod ladder;
mod layout;
mod menus;
pub mod online;
mod parts;
mod result;
mod spell_bar;

use serde::Deserialize;
use serde_json::{Value, json};
use web_sys::HtmlElement;

use self::coaching::Coaching;
use self::hud::Hud;
use self::menus::Menus;
use super::controls::{Controls, Key, Move};
use super::progress::Progress;
use super::rules::Side;
use super::session::{Bookmark, Message, News, Scene, Session, Stage};
use super::settings::{FORM, Settings};
use super::sounds;
use super::strain::Strain;
use super::view::{Asides, Bounds, Staging, View};
use crate::elements;
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::input::Input;
use crate::engine::keymap::Control;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::Save;
use crate::engine::synth::Sound;
use crate::markup::wizard_duels as markup;
use crate::platform::dom;
use crate::platform::elements::{Scenes, new_screen};
use crate::platform::screen::{Frame, Game, Opened, Playable, Returned, Screen, Summary};
use crate::text::{Text, wizard_duels as text};

pub const GAME: Game =
    Game { slug: "wizard-duels", aliases: &[], actions: Key::ACTIONS, settings: Some(FORM) };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    actions: GAME.actions,
    help: markup::help::MARKUP,
    styles: minified!("wizard-duels.css", "wizard-duels-menus.css"),
    open,
};

/// Space meditates, and also presses a button, so a result waits this long for the hands to be still.
const QUIET_SECONDS: f64 = 0.8;

elements! { struct Page in markup::screen { canvas, backdrop, arena } }

struct DuelScreen {
    session: Session,
    settings: Settings,
    /// As the save held it at the last turn of a page or a lesson.
    progress: Progress,
    controls: [Controls; 2],
    clock: Clock,
    page: Page,
    scenes: Scenes<Scene>,
    view: View,
    strain: Strain,
    /// The arena's room and the first button's, when the view was last staged.
    layout: Option<[Bounds; 2]>,
    hud: Hud,
    coaching: Coaching,
    menus: Menus,
    unrendered_sounds: Vec<&'static Sound>,
    /// For how much longer the fight's keys are kept from the result's buttons.
    mash_seconds: f64,
}

pub fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    Summary { best: progress.best(), unfinished: progress.unfinished(dom::today()) }
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    Ok(Box::new(DuelScreen::open(link, root, save)?))
}

fn messages(input: &Input) -> impl Iterator<Item = Message> {
    input.messages().chain(input.just_pressed(Key::Skip).then_some(Message::Skip))
}

impl DuelScreen {
    fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Result<Self, LinkError> {
        let mut session = Session::open(link, save, || dom::seed_or_fresh(None))?;
        session.set_today(dom::today(), save);
        let mode = session.mode();
        let mut page = Page::fill(root);
        page.root.attribute("data-mode", mode.name());
        if let Some(title) = mode.page_title().filter(|_| session.stage() != Stage::Title) {
            page.root.attribute("data-title", title);
        }
        dom::carry_seed(page.root.element(), session.link_seed());
        let progress: Progress = save.read();
        let (canvas, backdrop) = (page.canvas.element().clone(), page.backdrop.element().clone());
        let mut screen = Self {
            settings: Settings::default(),
            controls: Default::default(),
            clock: Clock::default(),
            scenes: Scenes::new(&page.root),
            view: View::new(canvas, backdrop, Staging::bare(mode.guise(), progress.worn())),
            strain: Strain::default(),
            layout: None,
            hud: Hud::new(&page.root),
            coaching: Coaching::new(&page.root, &session),
            menus: Menus::new(&page.root),
            unrendered_sounds: sounds::all(),
            mash_seconds: 0.0,
            progress,
            session,
            page,
        };
        screen.show_quietly(save);
        Ok(screen)
    }

    fn send(&mut self, message: Message, frame: &mut Frame) {
        self.session.handle(message, frame.save);
        self.present(frame);
        if matches!(message, Message::Onward | Message::NewRun) {
            new_screen();
        }
    }

    fn read_controls(&mut self, input: &Input) {
        for side in Side::BOTH {
            self.controls[side].read(input, side, self.settings.toggle_meditation);
            for pressed in Move::ALL.into_iter().filter(|offered| input.just_pressed(offered.key(side))) {
                self.view.press(side, pressed);
            }
        }
    }

    /// All of a frame that is not the match itself. `seconds` is the game's own time.
    fn animate(&mut self, frame: &mut Frame, seconds: f32) {
        let is_mashing = self.mash_seconds > 0.0 && Key::ALL.iter().any(|&key| frame.input.is_held(key));
        self.mash_seconds =
            if self.in_play() || is_mashing { QUIET_SECONDS } else { self.mash_seconds - frame.seconds };
        self.render_sounds(frame);
        if self.session.stage() == Stage::Match {
            self.strain.note(frame.seconds);
        }
        self.view.advance(seconds, self.session.duel(), self.session.is_poised(), frame.calm);
        self.hud.advance(frame.seconds as f32);
    }

    fn run_ticks(&mut self, frame: &mut Frame) {
        self.read_controls(frame.input);
        for _ in 0..self.clock.advance(frame.game_seconds() * f64::from(self.session.pace())) {
            let intents = self.controls.each_mut().map(Controls::take_intent);
            self.session.tick(intents, frame.settings.is_slowed(), frame.save);
            self.present(frame);
        }
    }

    /// One a frame in the menus, and all that are left as a match begins.
    fn render_sounds(&mut self, frame: &mut Frame) {
        while let Some(sound) = self.unrendered_sounds.pop() {
            frame.audio.prepare(sound);
            if self.session.stage() != Stage::Match {
                break;
            }
        }
    }

    fn present(&mut self, frame: &mut Frame) {
        for cue in self.session.take_cues() {
            if let Some(news) = frame.perform(cue) {
                self.show(news, frame.save);
            }
        }
    }

    /// Outside a frame, where there is nothing to sound with.
    fn show_quietly(&mut self, save: &mut Save) {
        for cue in self.session.take_cues() {
            if let Cue::Show(news) = cue {
                self.show(news, save);
            }
        }
    }

    fn show(&mut self, news: News, save: &mut Save) {
        match news {
            News::PageTurned => {
                (self.progress, self.layout) = (save.read(), None);
                self.menus.show(&self.session, &self.progress);
            }
            News::MatchBegan => {
                (self.controls, self.clock, self.layout) = Default::default();
                self.page.root.flag("data-coached", self.session.is_coached());
                self.hud.begin(&self.session);
            }
            News::Happened(event) => {
                self.view.react(event);
                self.hud.react(event, &self.session);
            }
            News::LessonPassed { was_last } => {
                self.progress = save.read();
                self.hud.shout(if was_last { text::LESSON_ALL_PASSED } else { text::LESSON_PASSED });
            }
            News::MoveLearned => self.hud.shout(text::LESSON_PASSED),
        }
    }
}

impl Screen for DuelScreen {
    fn update(&mut self, frame: &mut Frame) {
        for message in messages(frame.input) {
            self.send(message, frame);
        }
        if self.session.stage() == Stage::Match {
            self.run_ticks(frame);
        }
        self.animate(frame, frame.game_seconds() as f32 * self.session.pace());
    }

    fn draw(&mut self, paused: bool) {
        self.scenes.show(self.session.scene());
        // Measured before anything else is written, so that a frame is laid out only once.
        let is_restaged = self.follow_layout();
        self.coaching.draw(&self.session, self.progress.lessons_passed);
        self.hud.draw(&self.session);
        self.page.backdrop.gauge("--shown", 1.0 - 0.45 * self.view.eclipse());
        if !paused || is_restaged {
            self.view.draw(
                self.session.duel(),
                &Asides {
                    blend: self.clock.blend(),
                    meditating: self.controls.each_ref().map(Controls::wants_to_meditate),
                    wanted: self.session.wanted_moves(),
                    is_read: self.session.is_read(),
                    is_strained: self.strain.is_too_much(),
                },
            );
        }
    }

    fn state(&self) -> Value {
        self.session.state()
    }

    fn music(&self) -> Music {
        self.session.music()
    }

    fn finished_daily(&self) -> Option<Day> {
        self.session.finished_daily()
    }

    fn in_play(&self) -> bool {
        self.session.stage().is_in_match()
    }

    fn wants_controls(&self) -> bool {
        self.session.stage() == Stage::Match
            || (self.session.stage() == Stage::Result && self.mash_seconds > 0.0)
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.send(Message::Play, frame);
    }

    fn restart_is_retreat(&self) -> bool {
        self.session.is_at_stake()
    }

    fn restart_warning(&self) -> Text {
        text::LADDER_LEAVING
    }

    fn bookmark(&self) -> Value {
        json!(self.session.bookmark())
    }

    fn return_to(&mut self, bookmark: &Value, save: &mut Save) -> Returned {
        if let Ok(bookmark) = Bookmark::deserialize(bookmark) {
            self.session.restore(bookmark, save);
            self.show_quietly(save);
        }
        Returned::AtRest
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.session.set_today(dom::today(), save);
        self.session.catch_up(save);
        self.show_quietly(save);
    }

    fn load_settings(&mut self, save: &mut Save) {
        self.settings = save.read();
        self.page.root.flag("data-toggled", self.settings.toggle_meditation);
    }
}
