//! The online duel, as a program of its own: the usual pool and table, with a lobby over them.

use serde::Deserialize;
use serde_json::{Value, json};
use web_sys::HtmlElement;

use super::{GAME, Pages};
use crate::card_duel::online::meeting::{Bookmark, Meeting};
use crate::card_duel::session::Message;
use crate::engine::conductor::Music;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::online::line::{Line, Status};
use crate::online::room::Code;
use crate::online::screen::{Lobby, ours};
use crate::platform::screen::{Frame, Mode, Opened, Playable, Returned, Screen};
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

pub const MODE: Mode = Mode {
    game: GAME.slug,
    program: "card-duel-online",
    pages: &["online"],
    name: text::ONLINE_NAME,
    actions: None,
    settings: None,
};

pub const PLAYABLE: Playable = Playable {
    slug: MODE.program,
    styles: minified!("card-console.css", "card-duel.css", "card-table.css", "lobby.css", "card-online.css"),
    open,
    ..super::PLAYABLE
};

struct OnlineScreen {
    meeting: Meeting,
    pages: Pages,
    lobby: Lobby,
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    if link.page() != "online" {
        return Err(link.no_such_page().into());
    }
    let mut meeting = Meeting::new(Line::new(ours(GAME.slug), Code::in_link(link)?), &save.read());
    let mut pages = Pages::new(root);
    pages.present(&mut meeting.session, None);
    let (mut root, mut lobby) = (Slot::new(root.clone()), Lobby::new(&Slot::new(root.clone()), GAME.slug));
    root.attribute("data-title", text::ONLINE_NAME);
    lobby.page.ready.sends(&Message::Play);
    lobby.page.ready.text(text::ONLINE_REMATCH);
    Ok(Box::new(OnlineScreen { meeting, pages, lobby }))
}

impl Screen for OnlineScreen {
    fn update(&mut self, frame: &mut Frame) {
        let (meeting, seconds) = (&mut self.meeting, frame.seconds as f32);
        self.lobby.listen(&mut meeting.line, frame.input, seconds);
        let messages = super::messages(meeting.session.mode(), frame.input);
        let was_pressed = !messages.is_empty();
        messages.into_iter().for_each(|message| meeting.handle(message));
        meeting.advance(seconds);
        self.lobby.speak(&mut meeting.line);
        self.pages.update(&mut meeting.session, was_pressed, frame);
    }

    fn draw(&mut self, _paused: bool) {
        let (meeting, page) = (&self.meeting, &mut self.lobby.page);
        self.pages.draw(&meeting.session, false);
        let picking = (meeting.line.status() == Status::Together).then_some(text::ONLINE_PICKING);
        page.remark.text(meeting.forfeit().or(picking).map_or("", |words| words.words()));
        page.ready.flag("hidden", meeting.forfeit().is_none());
        self.lobby.show(&meeting.line, meeting.needs_lobby(), meeting.warning());
    }

    fn state(&self) -> Value {
        self.meeting.state()
    }

    fn music(&self) -> Music {
        super::music(self.meeting.session.mode())
    }

    fn is_live(&self) -> bool {
        self.meeting.line.status() != Status::Idle
    }

    fn bookmark(&self) -> Value {
        json!(self.meeting.bookmark())
    }

    fn return_to(&mut self, bookmark: &Value, _: &mut Save) -> Returned {
        if let Ok(bookmark) = Bookmark::deserialize(bookmark) {
            self.meeting.return_to(bookmark);
            self.pages.present(&mut self.meeting.session, None);
        }
        Returned::AtRest
    }
}
