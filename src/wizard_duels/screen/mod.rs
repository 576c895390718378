//! Shows a session in the page, and sends it what the player does.

mod hud;
mod menus;
mod spell_bar;

use serde_json::Value;
use web_sys::HtmlElement;

use self::hud::Hud;
use self::menus::Menus;
use super::controls::{Controls, Key};
use super::progress::Progress;
use super::rules::Side;
use super::session::{Message, Mode, News, Scene, Session, Stage};
use super::settings::{FORM, Settings};
use super::view::View;
use crate::elements;
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::input::MashGuard;
use crate::engine::keymap::Control;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::wizard_duels as markup;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Frame, Game, Opened, Playable, Screen, Summary};
use crate::text::wizard_duels as text;

pub const GAME: Game =
    Game { slug: "wizard-duels", aliases: &[], actions: Key::ACTIONS, settings: Some(FORM) };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    actions: GAME.actions,
    help: markup::help::MARKUP,
    styles: include_str!("../../../www/styles/wizard-duels.css"),
    open,
};

elements! { struct Page in markup::screen { canvas, arena } }

struct DuelScreen {
    session: Session,
    settings: Settings,
    controls: [Controls; 2],
    mash_guard: MashGuard,
    clock: Clock,
    page: Page,
    scenes: Scenes<Scene>,
    view: View,
    hud: Hud,
    menus: Menus,
}

pub fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    let resume =
        progress.next_rival().map(|rival| (text::hub_resume(rival.name), "#/wizard-duels/ladder".into()));
    Summary { best: progress.best(), unfinished: Vec::from_iter(resume) }
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let session = Session::open(link, save, || dom::seed_or_fresh(None))?;
    let mode = session.mode();
    let mut page = Page::fill(root);
    page.root.attribute("data-mode", mode.name());
    if let Some(title) = mode.page_title() {
        page.root.attribute("data-title", title);
    }
    dom::carry_seed(page.root.element(), session.link_seed());
    let (canvas, arena) = (page.canvas.element().clone(), page.arena.element().clone());
    let mut screen = DuelScreen {
        session,
        settings: Settings::default(),
        controls: Default::default(),
        mash_guard: MashGuard::default(),
        clock: Clock::default(),
        scenes: Scenes::new(&page.root),
        view: View::new(canvas, arena, mode.guise(), mode == Mode::TwoPlayers),
        hud: Hud::new(&page.root, mode),
        menus: Menus::new(&page.root),
        page,
    };
    screen.catch_up(save);
    Ok(Box::new(screen))
}

impl DuelScreen {
    fn send(&mut self, message: Message, frame: &mut Frame) {
        self.session.handle(message, frame.save);
        self.present(frame);
    }

    fn run_ticks(&mut self, frame: &mut Frame) {
        for side in Side::BOTH {
            self.controls[side].read(frame.input, side, self.settings.toggle_meditation);
        }
        for _ in 0..self.clock.advance(frame.game_seconds()) {
            let intents = self.controls.each_mut().map(Controls::take_intent);
            self.session.tick(intents, frame.settings.is_slowed(), frame.save);
            self.present(frame);
        }
    }

    fn present(&mut self, frame: &mut Frame) {
        for cue in self.session.take_cues() {
            if let Some(news) = frame.perform(cue) {
                self.show(news, frame.save);
            }
        }
    }

    fn show(&mut self, news: News, save: &mut Save) {
        match news {
            News::MenuOpened => {
                self.view.set_guise(self.session.mode().guise());
                self.catch_up(save);
            }
            News::MatchBegan => {
                (self.controls, self.clock) = Default::default();
                self.hud.hush();
            }
            News::Happened(event) => {
                self.view.react(event);
                self.hud.react(event, &self.session);
            }
            News::MatchDecided(outcome) => self.menus.show_result(&outcome),
            News::LessonPassed { was_last: true } => self.hud.shout(text::LESSON_ALL_PASSED),
            News::LessonPassed { was_last: false } => self.hud.shout(text::LESSON_PASSED),
        }
    }
}

impl Screen for DuelScreen {
    fn update(&mut self, frame: &mut Frame) {
        let input = frame.input;
        let mashing = Key::ALL.iter().any(|&key| input.is_held(key));
        self.mash_guard.watch(self.in_play() || (mashing && self.mash_guard.is_up()), frame.seconds);
        // Training begins as the session opens, before there is a frame to present it in.
        self.present(frame);
        for message in input.messages().chain(input.just_pressed(Key::Skip).then_some(Message::Skip)) {
            self.send(message, frame);
        }
        if self.session.stage() == Stage::Match {
            self.run_ticks(frame);
        }
        self.view.advance(frame.game_seconds() as f32, self.session.duel(), frame.calm);
        self.hud.advance(frame.seconds as f32);
    }

    fn draw(&mut self, paused: bool) {
        self.scenes.show(self.session.scene());
        self.page.root.flag("data-guarded", !self.in_play() && self.wants_controls());
        if let Some(lesson) = self.session.lesson() {
            self.page.root.attribute("data-lesson", lesson.id);
        }
        self.hud.draw(&self.session, &self.controls);
        self.view.draw(self.session.duel(), self.clock.blend(), paused);
    }

    fn state(&self) -> Value {
        self.session.state()
    }

    fn music(&self) -> Music {
        self.session.music()
    }

    fn in_play(&self) -> bool {
        self.session.in_play()
    }

    fn wants_controls(&self) -> bool {
        self.session.stage() == Stage::Match && (self.in_play() || self.mash_guard.is_up())
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.send(Message::Play, frame);
    }

    fn catch_up(&mut self, save: &mut Save) {
        if self.session.stage() == Stage::Menu {
            self.menus.show(self.session.mode(), &save.read());
        }
    }

    fn load_settings(&mut self, save: &mut Save) {
        self.settings = save.read();
    }
}
