//! Has the right page show a session.

use web_sys::HtmlElement;

use super::page::Page;
use super::{collection, consequences, map, pool, table, title};
use crate::card_duel::session::{Mode, Scene, Session, Sight};
use crate::engine::cue::Cue;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::Frame;
use crate::platform::slot::Slot;

pub struct Pages {
    root: Slot,
    /// A link that only leads to another has none.
    page: Option<Box<dyn Page>>,
    scenes: Scenes<Scene>,
}

impl Pages {
    pub fn new(root: &HtmlElement) -> Self {
        let root = Slot::new(root.clone());
        Self { page: None, scenes: Scenes::new(&root), root }
    }

    pub fn turn_to(&mut self, mode: &Mode) {
        let root = self.root.element();
        self.scenes = Scenes::new(&self.root);
        self.page = match mode {
            Mode::Passing => None,
            Mode::Title(_) => Some(Box::new(title::TitlePage::new(root))),
            Mode::Collection(_) => Some(Box::new(collection::CollectionPage::new(root))),
            Mode::Pool(pool) => Some(Box::new(pool::PoolPage::new(root, pool))),
            Mode::Table(table) => Some(Box::new(table::TablePage::new(root, table))),
            Mode::Map(_) => Some(Box::new(map::MapPage::new(root))),
            Mode::Consequences(_) => Some(Box::new(consequences::ConsequencesPage::new(root))),
        };
    }

    pub fn update(&mut self, session: &mut Session, was_pressed: bool, frame: &mut Frame) {
        if was_pressed || session.has_cues() {
            self.present(session, Some(frame));
        }
        if let Some(page) = &mut self.page {
            page.animate(session.mode(), frame.seconds as f32, frame.calm);
        }
    }

    /// Performs the session's cues, and shows it as it now is. Outside a frame nothing is heard.
    pub fn present(&mut self, session: &mut Session, mut frame: Option<&mut Frame>) {
        for cue in session.take_cues() {
            match (cue, &mut frame) {
                (Cue::Show(sight), _) => self.see(&sight, session.mode()),
                (cue, Some(frame)) => _ = frame.perform(cue),
                (_, None) => {}
            }
        }
        if let Some(page) = &mut self.page {
            page.show(session.mode());
            self.scenes.show(session.mode().scene());
        }
    }

    pub fn draw(&mut self, session: &Session, paused: bool) {
        if let Some(page) = &mut self.page {
            page.draw(session.mode(), paused);
        }
    }

    fn see(&mut self, sight: &Sight, mode: &Mode) {
        match (sight, &mut self.page) {
            (Sight::Go(link), _) => dom::navigate(link),
            (Sight::Redirect(link), _) => dom::redirect(link),
            (Sight::NewPage, _) => self.turn_to(mode),
            (_, Some(page)) => page.see(sight, mode),
            (_, None) => {}
        }
    }
}
