//! Runs a session in the browser: sends it what the player presses, and has a page show it.

mod collection;
mod consequences;
mod fronts;
mod hand;
mod map;
mod page;
mod pool;
mod portrait;
mod result;
mod table;
mod tiles;
mod title;

use page::Page;
use serde::Deserialize;
use serde_json::{Value, json};
use web_sys::HtmlElement;

use super::controls::Key;
use super::progress::Progress;
use super::session::table::Message::{LayOwn, NextFront, Restart};
use super::session::table::Table;
use super::session::{Bookmark, Message, Mode, Scene, Session, Sight};
use super::sounds;
use crate::engine::conductor::Music;
use crate::engine::cue::Cue;
use crate::engine::input::Input;
use crate::engine::keymap::{Control, Everywhere};
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Frame, Game, Opened, Playable, Returned, Screen, Summary};
use crate::platform::slot::Slot;

pub const GAME: Game = Game { slug: "card-duel", aliases: &[], actions: Key::ACTIONS, settings: None };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    actions: GAME.actions,
    help: markup::help::MARKUP,
    styles: concat!(
        include_str!("../../../www/styles/card-console.css"),
        include_str!("../../../www/styles/card-duel.css"),
        include_str!("../../../www/styles/card-table.css")
    ),
    open,
};

/// How much fuller the music grows with each round.
const INTENSITY_PER_ROUND: f32 = 0.25;

pub fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    Summary {
        best: progress.best(),
        unfinished: progress.unfinished().into_iter().map(|game| (game.label, game.link.into())).collect(),
    }
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let session = Session::open(link, save, || dom::seed_or_fresh(None))?;
    let page = page_for(session.mode(), root);
    dom::carry_seed(root, session.linked_seed());
    let mut screen = CardDuel { session, page, scenes: Scenes::new(&Slot::new(root.clone())) };
    screen.present(None);
    Ok(Box::new(screen))
}

fn page_for(mode: &Mode, root: &HtmlElement) -> Option<Box<dyn Page>> {
    Some(match mode {
        Mode::Passing => return None,
        Mode::Title(_) => Box::new(title::TitlePage::new(root)),
        Mode::Collection(_) => Box::new(collection::CollectionPage::new(root)),
        Mode::Pool(pool) => Box::new(pool::PoolPage::new(root, pool)),
        Mode::Table(table) => Box::new(table::TablePage::new(root, table)),
        Mode::Map(_) => Box::new(map::MapPage::new(root)),
        Mode::Consequences(_) => Box::new(consequences::ConsequencesPage::new(root)),
    })
}

struct CardDuel {
    session: Session,
    /// A link that only leads to another has none.
    page: Option<Box<dyn Page>>,
    scenes: Scenes<Scene>,
}

impl CardDuel {
    fn table(&self) -> Option<&Table> {
        self.session.mode().table()
    }

    fn messages(&self, input: &Input) -> Vec<Message> {
        let at_table = |key: Key| Message::Table(key.card_index().map_or(NextFront, LayOwn));
        let mut messages: Vec<_> = input.messages().chain(input.controls().map(at_table)).collect();
        messages.extend(self.session.mode().way_back().filter(|_| input.just_pressed(Everywhere::Pause)));
        // All of a frame's presses were aimed at one picture, so none may act on what an earlier one brings.
        messages.dedup();
        if self.table().is_some() {
            messages.truncate(1);
        }
        messages
    }

    /// Performs the session's cues, and shows it as it now is. Outside a frame nothing is heard.
    fn present(&mut self, mut frame: Option<&mut Frame>) {
        for cue in self.session.take_cues() {
            match (cue, &mut frame) {
                (Cue::Show(sight), _) => self.see(&sight),
                (cue, Some(frame)) => _ = frame.perform(cue),
                (_, None) => {}
            }
        }
        if let Some(page) = &mut self.page {
            page.show(self.session.mode());
            self.scenes.show(self.session.mode().scene());
        }
    }

    fn see(&mut self, sight: &Sight) {
        match (sight, &mut self.page) {
            (Sight::Go(link), _) => dom::navigate(link),
            (Sight::Redirect(link), _) => dom::redirect(link),
            (_, Some(page)) => page.see(sight, self.session.mode()),
            (_, None) => {}
        }
    }
}

impl Screen for CardDuel {
    fn update(&mut self, frame: &mut Frame) {
        let (messages, seconds) = (self.messages(frame.input), frame.seconds as f32);
        let was_pressed = !messages.is_empty();
        for message in messages {
            self.session.handle(message, frame.save);
        }
        self.session.advance(seconds, frame.save);
        if was_pressed || self.session.has_cues() {
            self.present(Some(frame));
        }
        if let Some(page) = &mut self.page {
            page.animate(self.session.mode(), seconds, frame.calm);
        }
    }

    fn draw(&mut self, paused: bool) {
        if let Some(page) = &mut self.page {
            page.draw(self.session.mode(), paused);
        }
    }

    fn state(&self) -> Value {
        self.session.snapshot()
    }

    fn music(&self) -> Music {
        let round = self
            .table()
            .filter(|table| table.is_in_play())
            .map_or(0, |table| table.duel().state().current_round);
        Music::Generated(&sounds::SONG, INTENSITY_PER_ROUND * f32::from(round))
    }

    fn in_play(&self) -> bool {
        self.table().is_some_and(Table::is_in_play)
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.session.handle(Message::Table(Restart), frame.save);
        self.present(Some(frame));
    }

    fn restart_is_retreat(&self) -> bool {
        self.table().is_some_and(Table::restart_is_retreat)
    }

    fn bookmark(&self) -> Value {
        json!(self.session.bookmark())
    }

    fn return_to(&mut self, bookmark: &Value, save: &mut Save) -> Returned {
        if let Ok(bookmark) = Bookmark::deserialize(bookmark) {
            self.session.return_to(bookmark, save);
            self.present(None);
        }
        Returned::AtRest
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.session.catch_up(save);
        self.present(None);
    }
}
