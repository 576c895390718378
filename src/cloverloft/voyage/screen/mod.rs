//! Shows a Voyage in the page, and sends it what the player does.

mod chart;
mod hud;
pub mod program;

use glam::Vec2;
use serde::Deserialize;
use serde_json::Value;
use web_sys::HtmlElement;

use self::chart::{Chart, ResultPanel};
use self::hud::Hud;
use super::controls::Controls;
use super::island::Island;
use super::progress::Progress;
use super::scene::Scene;
use super::session::{Bookmark, Message, News, Session, Sheet};
use super::snapshot::snapshot;
use super::sounds;
use crate::cloverloft::ghost_button::GhostButton;
use crate::cloverloft::governor::Governor;
use crate::cloverloft::scene::Showing;
use crate::cloverloft::scene::workshop::Workshop;
use crate::cloverloft::settings::{Quality, Settings};
use crate::cloverloft::sounds::STEP;
use crate::cloverloft::view::{HAS_GPU, Pass, Surface};
use crate::elements;
use crate::engine::clock::Clock;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::cloverloft as markup;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Frame, OpenError, Opened, Returned, Screen};
use crate::text::{Text, cloverloft as text};

elements! { struct Page in markup::voyage { canvas } }

struct VoyageScreen {
    session: Session,
    quality: Quality,
    controls: Controls,
    clock: Clock,
    governor: Governor,
    surface: Surface,
    scene: Scene,
    sheets: Scenes<Sheet>,
    hud: Hud,
    chart: Chart,
    result: ResultPanel,
    ghost_button: GhostButton,
}

fn scene_of(session: &Session, workshop: Workshop, save: &mut Save) -> Scene {
    let coat = save.read::<Progress>().worn().coat();
    let mut scene =
        Scene::new(workshop, &session.run, &session.leg.island.setting, session.leg.index(), coat);
    scene.director = session.ending().map(|ending| ending.direct);
    scene
}

pub fn open(island: &'static Island, link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let session = match Session::open(island, link, save)? {
        Ok(session) => session,
        Err(passage) => {
            dom::redirect(&passage.link());
            return Ok(Box::new(program::Crossing(island.tune)));
        }
    };
    let page = Page::fill(root);
    let quality = session.quality.unwrap_or(save.read::<Settings>().quality);
    let surface = Surface::new(page.canvas.element().clone(), quality);
    let mut screen = VoyageScreen {
        surface: surface.ok_or(OpenError::Unsupported("WebGL2"))?,
        scene: scene_of(&session, Workshop::default(), save),
        session,
        quality,
        controls: Controls::default(),
        clock: Clock::default(),
        governor: Governor::new(*HAS_GPU),
        sheets: Scenes::new(&page.root),
        hud: Hud::new(&page.root),
        chart: Chart::find(root),
        result: ResultPanel::find(root),
        ghost_button: GhostButton::find(root),
    };
    screen.hud.begin(screen.session.leg);
    screen.catch_up(save);
    Ok(Box::new(screen))
}

impl VoyageScreen {
    fn present(&mut self, frame: &mut Frame) {
        for cue in self.session.take_cues() {
            if let Some(news) = frame.perform(cue) {
                self.show(news, frame.save);
            }
        }
    }

    fn show(&mut self, news: News, save: &mut Save) {
        match news {
            News::NewRun => {
                (self.controls, self.clock) = Default::default();
                self.scene = scene_of(&self.session, std::mem::take(&mut self.scene.stage.workshop), save);
                self.surface.unload();
                self.hud.begin(self.session.leg);
                self.catch_up(save);
                self.advance_scene(0.0, false);
            }
            News::Leaving(passage) => dom::redirect(&passage.link()),
            News::ProgressChanged => self.catch_up(save),
            News::Happened(event) => {
                self.scene.react(event, &self.session.run);
                self.hud.react(event, &self.session.run);
            }
            News::Ended(standing) => {
                self.result.show(&self.session, standing);
                self.ghost_button.offer(&self.session.haunting);
            }
            News::GhostAsked => self.ghost_button.copy(&self.session.haunting),
        }
    }

    /// Returns whether a foot has come down.
    fn advance_scene(&mut self, seconds: f32, calm: bool) -> bool {
        self.scene.ghost.feet = self.session.ghost(self.clock.blend());
        let size = self.surface.canvas.size().max(Vec2::ONE);
        let showing = Showing { blend: self.clock.blend(), aspect: size.x / size.y, calm };
        self.scene.advance(seconds, &self.session.run, self.session.sheet.has_started(), showing)
    }
}

impl Screen for VoyageScreen {
    fn update(&mut self, frame: &mut Frame) {
        self.governor.note_frame(frame.seconds);
        self.controls.read(frame.input);
        for _ in 0..self.clock.advance(frame.game_seconds()) {
            self.session.tick(self.controls.take_intent(), frame.settings.is_slowed(), frame.save);
            self.present(frame);
        }
        for message in frame.input.messages() {
            self.session.handle(message, frame.save);
            self.present(frame);
        }
        if self.advance_scene(frame.game_seconds() as f32, frame.calm) {
            frame.audio.play_at(STEP, 0.0);
        }
        if !frame.audio.prepare_a_little(self.session.leg.island.sounds) {
            frame.audio.prepare_a_little(sounds::ALL);
        }
        self.hud.advance(frame, &self.session.run);
    }

    fn draw(&mut self, paused: bool) {
        let pass = Pass { governor: &mut self.governor, quality: self.quality, paused };
        self.surface.paint(
            pass,
            &mut self.scene,
            |scene| (&scene.stage, &scene.lighting),
            |scene, pixels, detail| scene.compose(&self.session.run, pixels, detail),
        );
        let was_shown = self.sheets.shown();
        self.sheets.show(self.session.sheet);
        if self.session.sheet == Sheet::Chart && was_shown != Some(Sheet::Chart) {
            self.chart.scroll_to(self.session.goal);
        }
        if self.in_play() {
            self.hud.draw(&self.session.run);
        }
    }

    fn state(&self) -> Value {
        snapshot(&self.session)
    }

    fn music(&self) -> Music {
        self.session.music()
    }

    fn in_play(&self) -> bool {
        self.session.sheet == Sheet::Playing
    }

    fn stalled(&self) -> bool {
        self.surface.is_lost()
    }

    fn wants_controls(&self) -> bool {
        self.in_play()
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.session.handle(Message::Again, frame.save);
        self.present(frame);
    }

    fn menu_name(&self) -> Option<Text> {
        Some(text::VOYAGE_CHART)
    }

    fn go_to_menu(&mut self, frame: &mut Frame) {
        self.session.handle(Message::Chart, frame.save);
        self.present(frame);
    }

    fn bookmark(&self) -> Value {
        let mut bookmark = serde_json::json!(self.session.bookmark());
        bookmark["trail"] = self.session.haunting.trail_text().into();
        bookmark
    }

    fn return_to(&mut self, bookmark: &Value, save: &mut Save) -> Returned {
        if let Ok(place) = Bookmark::deserialize(bookmark) {
            self.session.return_to(place, save);
            self.session.haunting.return_to(bookmark["trail"].as_str());
        }
        for cue in self.session.take_cues() {
            if let Cue::Show(news) = cue {
                self.show(news, save);
            }
        }
        if self.in_play() { Returned::MidAction } else { Returned::AtRest }
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.chart.show(&self.session, &save.read());
    }

    fn load_settings(&mut self, save: &mut Save) {
        self.quality = self.session.quality.unwrap_or(save.read::<Settings>().quality);
        self.advance_scene(0.0, false);
    }
}
