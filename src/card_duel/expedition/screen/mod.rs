//! Runs an expedition's session in the browser.

mod chart;
mod duel;
mod port;
pub mod program;
mod underway;

use port::PortPage;
use serde_json::Value;
use underway::UnderwayPage;
use web_sys::HtmlElement;

use super::session::{Message, Scene, Session};
use crate::card_duel::fleet;
use crate::card_duel::fleet::screen::presses;
use crate::card_duel::fleet::screen::table::{self, TablePage};
use crate::card_duel::view::livery::{self, NEBULA};
use crate::card_duel::view::picture;
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::engine::day::Day;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::elements::{Scenes, new_screen};
use crate::platform::screen::{Frame, Opened, Returned, Screen};
use crate::platform::{dom, focus};
use crate::text::{Text, card_duel as text};

crate::elements! { struct Elements in markup::expedition { canvas, result } }

pub fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let session = Session::open(link, save, || dom::seed_or_fresh(None))?;
    let is_taught = save.read::<fleet::progress::Schooling>().lesson_done;
    let page = Page::fill(root, session.linked_seed, is_taught);
    let mut screen = Expedition { session, page, is_taught, duel_step: None, time: 0.0 };
    screen.show();
    Ok(Box::new(screen))
}

struct Page {
    elements: Elements,
    port: PortPage,
    underway: UnderwayPage,
    table: TablePage,
    scenes: Scenes<Scene>,
    space: Space,
}

impl Page {
    fn fill(root: &HtmlElement, seed: Option<u32>, is_taught: bool) -> Self {
        let mut elements = Elements::fill(root);
        elements.root.attribute("data-title", text::EXPEDITION_NAME);
        dom::carry_seed(root, seed);
        Self {
            port: PortPage::find(root, is_taught),
            underway: UnderwayPage::find(root),
            table: TablePage::find(root, &elements.result),
            scenes: Scenes::new(&elements.root),
            space: Space::new(elements.canvas.element().clone(), NEBULA),
            elements,
        }
    }
}

struct Expedition {
    session: Session,
    page: Page,
    is_taught: bool,
    /// A duel is one scene, whose buttons change their meaning at each roll.
    duel_step: Option<(usize, bool)>,
    time: f32,
}

impl Expedition {
    fn show(&mut self) {
        let session = &self.session;
        let stop = session.run().and_then(|run| run.stop());
        self.page.space.set_tint(stop.map_or(NEBULA, |stop| livery::of(stop.rival.faction).nebula));
        match (session.run(), &session.table) {
            (None, _) => self.page.port.show(session),
            (_, Some(table)) => self.page.table.show(table),
            (Some(run), _) if run.is_over() => self.page.port.show_ending(session, run),
            (Some(run), _) => self.page.underway.show(session, run),
        }
        self.page.scenes.show(session.scene());
        let step = session.duel().map(|duel| (duel.log().continued, duel.roll_on_show().is_some()));
        if std::mem::replace(&mut self.duel_step, step) != step && step.is_some() {
            new_screen();
            focus::give_to_main_button(self.page.elements.root.element());
        }
    }
}

impl Screen for Expedition {
    fn update(&mut self, frame: &mut Frame) {
        let (seconds, keys) = (frame.seconds as f32, presses::keys(frame.input).map(Message::Table));
        let messages: Vec<_> = frame.input.messages().chain(keys).collect();
        let (was_pressed, was_rolling) = (!messages.is_empty(), self.session.is_rolling());
        messages.into_iter().for_each(|message| self.session.handle(message, frame.save));
        self.session.advance(seconds, frame.save);
        let has_changed = was_pressed || (was_rolling && !self.session.is_rolling());
        if self.session.table.as_mut().map_or(has_changed, |table| table.take_change(has_changed)) {
            self.show();
        }
        let cues = self.session.take_cues();
        self.page.table.perform(self.session.table.as_ref(), cues, frame);
        self.time += seconds;
    }

    fn draw(&mut self, paused: bool) {
        // Every card and face is a canvas of its own, so all are painted again.
        if picture::was_lost(&mut self.page.space.painter) {
            self.page =
                Page::fill(self.page.elements.root.element(), self.session.linked_seed, self.is_taught);
            self.show();
        }
        if !self.page.space.begin(!paused, self.time) {
            return;
        }
        let (painter, session) = (&self.page.space.painter, &self.session);
        match (session.scene(), &session.table) {
            (_, Some(table)) => self.page.table.draw(painter, table, self.time),
            (Scene::Port | Scene::Asking | Scene::Ending, _) => {
                self.page.port.draw(painter, session, self.time)
            }
            (Scene::Chart, _) => _ = session.run().inspect(|run| self.page.underway.chart.draw(run)),
            (Scene::Duel, _) => {
                _ = session.duel().inspect(|duel| self.page.underway.duel.draw(painter, duel, session.clock))
            }
            _ => {}
        }
    }

    fn state(&self) -> Value {
        self.session.snapshot()
    }

    fn music(&self) -> Music {
        table::music(self.session.table.as_ref())
    }

    fn finished_daily(&self) -> Option<Day> {
        self.session.finished_daily()
    }

    fn in_play(&self) -> bool {
        self.session.table.as_ref().is_some_and(|table| !table.is_over())
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.session.give_up(frame.save);
        self.show();
    }

    fn restart_is_retreat(&self) -> bool {
        true
    }

    fn restart_warning(&self) -> Text {
        text::EXPEDITION_RESTART
    }

    fn bookmark(&self) -> Value {
        self.session.bookmark()
    }

    fn return_to(&mut self, bookmark: &Value, _: &mut Save) -> Returned {
        self.session.return_to(bookmark);
        self.show();
        Returned::AtRest
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.session.catch_up(save);
        self.show();
    }
}
