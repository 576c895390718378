//! Runs a session in the browser: sends it what the player presses, and has a page show it.

mod collection;
mod consequences;
mod fronts;
mod hand;
mod map;
pub mod online;
mod page;
mod pages;
mod pool;
mod portrait;
mod result;
mod table;
mod tiles;
mod title;

use pages::Pages;
use serde::Deserialize;
use serde_json::{Value, json};
use web_sys::HtmlElement;

use super::controls::Key;
use super::progress::Progress;
use super::session::table::Message::{LayOwn, NextFront, Restart};
use super::session::table::Table;
use super::session::{Bookmark, Message, Mode, Session};
use super::sounds;
use crate::engine::conductor::Music;
use crate::engine::input::Input;
use crate::engine::keymap::{Control, Everywhere};
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::screen::{Frame, Game, Opened, Playable, Returned, Screen, Summary};

pub const GAME: Game = Game { slug: "card-duel", aliases: &[], actions: Key::ACTIONS, settings: None };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    actions: GAME.actions,
    help: markup::help::MARKUP,
    styles: minified!("card-console.css", "card-duel.css", "card-table.css"),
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
    let mut session = Session::open(link, save, || dom::seed_or_fresh(None))?;
    let mut pages = Pages::new(root);
    pages.turn_to(session.mode());
    dom::carry_seed(root, session.linked_seed());
    pages.present(&mut session, None);
    Ok(Box::new(CardDuel { session, pages }))
}

fn messages(mode: &Mode, input: &Input) -> Vec<Message> {
    let at_table = |key: Key| Message::Table(key.card_index().map_or(NextFront, LayOwn));
    let mut messages: Vec<_> = input.messages().chain(input.controls().map(at_table)).collect();
    messages.extend(mode.way_back().filter(|_| input.just_pressed(Everywhere::Pause)));
    // All of a frame's presses were aimed at one picture, so none may act on what an earlier one brings.
    messages.dedup();
    if mode.table().is_some() {
        messages.truncate(1);
    }
    messages
}

fn music(mode: &Mode) -> Music {
    let round =
        mode.table().filter(|table| table.is_in_play()).map_or(0, |table| table.duel().state().current_round);
    Music::Generated(&sounds::SONG, INTENSITY_PER_ROUND * f32::from(round))
}

struct CardDuel {
    session: Session,
    pages: Pages,
}

impl CardDuel {
    fn table(&self) -> Option<&Table> {
        self.session.mode().table()
    }
}

impl Screen for CardDuel {
    fn update(&mut self, frame: &mut Frame) {
        let messages = messages(self.session.mode(), frame.input);
        let was_pressed = !messages.is_empty();
        for message in messages {
            self.session.handle(message, frame.save);
        }
        self.session.advance(frame.seconds as f32, frame.save);
        self.pages.update(&mut self.session, was_pressed, frame);
        if !was_pressed {
            frame.audio.prepare_a_little(sounds::ALL);
        }
    }

    fn draw(&mut self, paused: bool) {
        self.pages.draw(&self.session, paused);
    }

    fn state(&self) -> Value {
        self.session.snapshot()
    }

    fn music(&self) -> Music {
        music(self.session.mode())
    }

    fn in_play(&self) -> bool {
        self.table().is_some_and(Table::is_in_play)
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.session.handle(Message::Table(Restart), frame.save);
        self.pages.present(&mut self.session, Some(frame));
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
            self.pages.present(&mut self.session, None);
        }
        Returned::AtRest
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.session.catch_up(save);
        self.pages.present(&mut self.session, None);
    }
}
