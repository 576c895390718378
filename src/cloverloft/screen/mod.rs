//! Shows a session in the page, and sends it what the player does.

mod hud;
mod minimap;
mod result;
mod title;

use serde_json::{Value, json};
use web_sys::HtmlElement;

use self::hud::Hud;
use self::result::ResultPanel;
use self::title::Title;
use super::controls::{Controls, Key};
use super::ghost_button::GhostButton;
use super::governor::Governor;
use super::progress::Progress;
use super::scene::{Happening, Showing};
use super::session::{Message, News, Session, Sheet};
use super::settings::{FORM, Settings};
use super::sounds;
use super::view::{HAS_GPU, View};
use super::voyage;
use crate::elements;
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::day::Day;
use crate::engine::keymap::{Control, Everywhere};
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::cloverloft as markup;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Frame, Game, OpenError, Opened, Playable, Returned, Screen, Summary};

pub const GAME: Game =
    Game { slug: "cloverloft", aliases: &["bugdom"], actions: Key::ACTIONS, settings: Some(FORM) };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    actions: GAME.actions,
    help: markup::help::MARKUP,
    styles: minified!("cloverloft.css"),
    open,
};

elements! { struct Page in markup::screen { canvas } }

struct ChaseScreen {
    session: Session,
    settings: Settings,
    controls: Controls,
    clock: Clock,
    governor: Governor,
    sheets: Scenes<Sheet>,
    view: View,
    hud: Hud,
    title: Title,
    result: ResultPanel,
    ghost_button: GhostButton,
}

pub fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    let unfinished = progress.checkpoints().iter().map(|run| (run.full_label(), run.link())).collect();
    Summary { best: progress.best(), unfinished }
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let (session, settings) =
        (Session::open(link, save, || dom::seed_or_fresh(None))?, save.read::<Settings>());
    let page = Page::fill(root);
    let quality = session.options().quality.unwrap_or(settings.quality);
    let coat = save.read::<voyage::progress::Progress>().worn().coat();
    let view = View::new(page.canvas.element().clone(), session.run(), quality, coat);
    let mut screen = ChaseScreen {
        view: view.ok_or(OpenError::Unsupported("WebGL2"))?,
        session,
        settings,
        controls: Controls::default(),
        clock: Clock::default(),
        governor: Governor::new(*HAS_GPU),
        sheets: Scenes::new(&page.root),
        hud: Hud::new(&page.root),
        title: Title::find(page.root.element()),
        result: ResultPanel::new(&page.root),
        ghost_button: GhostButton::find(root),
    };
    screen.catch_up(save);
    Ok(Box::new(screen))
}

impl ChaseScreen {
    fn send(&mut self, message: Message, frame: &mut Frame) {
        self.session.handle(message, frame.save);
        self.present(frame);
    }

    fn run_ticks(&mut self, frame: &mut Frame) {
        self.controls.read(frame.input, self.settings.camera_factor());
        for _ in 0..self.clock.advance(frame.game_seconds()) {
            self.view.scene.before_tick(self.session.run());
            self.session.tick(self.controls.take_intent(), frame.settings.is_slowed(), frame.save);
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
        let run = self.session.run();
        match news {
            News::NewRun => {
                (self.controls, self.clock) = Default::default();
                self.view.begin(run, self.session.has_started());
                self.hud.begin(run);
                self.catch_up(save);
            }
            News::ChoicesChanged => self.catch_up(save),
            News::Happened(event) => {
                self.view.scene.react(event, run);
                self.hud.react(event, run);
            }
            News::Ended(report) => {
                self.result.show(&report, run);
                self.ghost_button.offer(&self.session.haunting);
            }
            News::GhostAsked => self.ghost_button.copy(&self.session.haunting),
            News::DetailsShown(shown) => self.result.show_details(shown),
            News::CopyAsked => self.result.copy(),
        }
    }
}

impl Screen for ChaseScreen {
    fn update(&mut self, frame: &mut Frame) {
        let input = frame.input;
        self.governor.note_frame(frame.seconds);
        for message in input.messages().chain(input.just_pressed(Everywhere::Pause).then_some(Message::Done))
        {
            self.send(message, frame);
        }
        if self.in_play() {
            self.run_ticks(frame);
        }
        self.view.scene.ghost.feet = self.session.ghost(self.clock.blend());
        let showing = Showing { blend: self.clock.blend(), aspect: self.view.aspect(), calm: frame.calm };
        self.view.scene.advance(frame.game_seconds() as f32, self.session.run(), showing, &mut |happening| {
            match happening {
                Happening::Footfall => frame.audio.play_at(sounds::STEP, 0.0),
                Happening::LampLit => frame.audio.play(sounds::LAMP_LIT),
                Happening::QuarterRising => frame.audio.play(sounds::RISING),
            }
        });
        // No time has passed until the first picture is on the screen.
        if frame.seconds > 0.0 {
            frame.audio.prepare_a_little(sounds::ALL);
        }
        self.hud.advance(frame);
        self.result.advance(frame.seconds);
    }

    fn draw(&mut self, paused: bool) {
        let quality = self.session.options().quality.unwrap_or(self.settings.quality);
        self.view.draw(self.session.run(), &mut self.governor, quality, paused);
        self.sheets.show(self.session.sheet());
        if self.in_play() {
            self.hud.draw(&self.session, &self.view.scene.stage.viewpoint, paused);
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
        self.session.in_play()
    }

    fn stalled(&self) -> bool {
        self.view.is_lost()
    }

    fn wants_controls(&self) -> bool {
        self.in_play()
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.send(Message::Restart, frame);
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.title.show(self.session.options(), &save.read());
        let voyage = save.read::<voyage::progress::Progress>();
        self.title.offer_voyage(self.session.options(), voyage::chart::suggested(&voyage).number);
    }

    fn bookmark(&self) -> Value {
        json!(self.session.bookmark())
    }

    fn return_to(&mut self, bookmark: &Value, save: &mut Save) -> Returned {
        // By the save's reader, so that the types which both hold need no second one.
        if let Ok(bookmark) = serde_path_to_error::deserialize(bookmark) {
            self.session.return_to(bookmark, save);
        }
        for cue in self.session.take_cues() {
            if let Cue::Show(news) = cue {
                self.show(news, save);
            }
        }
        self.view.scene.town.settle();
        Returned::AtRest
    }

    fn load_settings(&mut self, save: &mut Save) {
        self.settings = save.read();
    }
}
