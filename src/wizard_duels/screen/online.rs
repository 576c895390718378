//! The online duel, as a program of its own: the usual screen, with a lobby over it.

use serde::Deserialize;
use serde_json::{Value, json};
use web_sys::HtmlElement;

use super::parts::Satchel;
use super::{DuelScreen, GAME};
use crate::engine::conductor::Music;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::online::line::{Line, Status};
use crate::online::room::{Code, Place};
use crate::online::screen::{Lobby, ours};
use crate::platform::screen::{Frame, Mode, Opened, Playable, Returned, Screen};
use crate::text::wizard_duels as text;
use crate::wizard_duels::online::meeting::Meeting;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::{Bookmark, Message, Stage};
use crate::wizard_duels::signatures::Signature;

pub const MODE: Mode = Mode {
    game: GAME.slug,
    program: "wizard-duels-online",
    pages: &["online"],
    name: text::MODE_ONLINE,
    actions: None,
    settings: None,
};

pub const PLAYABLE: Playable = Playable {
    slug: MODE.program,
    styles: minified!("wizard-duels.css", "wizard-duels-menus.css", "lobby.css", "wizard-duels-online.css"),
    open,
    ..super::PLAYABLE
};

struct OnlineScreen {
    duel: DuelScreen,
    meeting: Meeting,
    lobby: Lobby,
    satchel: Satchel,
    /// The pick that the satchel shows.
    shown_pick: Option<Option<Signature>>,
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let line = Line::new(ours(GAME.slug), Code::in_link(link)?);
    let duel = DuelScreen::open(link, root, save)?;
    let mut lobby = Lobby::new(&duel.page.root, GAME.slug);
    lobby.page.panel.attribute("class", "panel sheet");
    lobby.page.ready.sends(&Message::Play);
    let (meeting, satchel) =
        (Meeting::new(line, duel.progress.carried()), Satchel::new(&lobby.page.options, Side::Player));
    Ok(Box::new(OnlineScreen { duel, meeting, lobby, satchel, shown_pick: None }))
}

impl OnlineScreen {
    fn show_picks(&mut self) {
        let (Meeting { mine, theirs, upset, seconds_to_pick, line, .. }, page) =
            (&self.meeting, &mut self.lobby.page);
        let name = |pick: Option<Signature>| pick.map_or(text::SATCHEL_NONE, Signature::name);
        if self.shown_pick.replace(mine.pick) != Some(mine.pick) {
            self.satchel.show(text::satchel_carried(name(mine.pick)), mine.pick, &|_| true);
        }
        page.options.flag("inert", mine.is_ready);
        page.ready.text(match seconds_to_pick {
            _ if mine.is_ready => text::ONLINE_READY.to_string(),
            Some(left) => text::online_starting(left.ceil() as u32),
            None => text::LADDER_FIGHT.to_string(),
        });
        page.remark.text(match upset {
            Some(upset) => upset.words().to_string(),
            None if line.status() != Status::Together => String::new(),
            None if theirs.is_ready => text::online_friend_ready(name(theirs.pick)),
            None => text::online_friend_carries(name(theirs.pick)),
        });
    }
}

impl Screen for OnlineScreen {
    fn update(&mut self, frame: &mut Frame) {
        let (duel, meeting) = (&mut self.duel, &mut self.meeting);
        self.lobby.listen(&mut meeting.line, frame.input, frame.seconds as f32);
        meeting.advance(frame.seconds as f32, &mut duel.session, frame.save);
        for message in super::messages(frame.input) {
            meeting.handle(message, &mut duel.session, frame.save);
        }
        duel.present(frame);
        if duel.session.stage() == Stage::Match {
            duel.read_controls(frame.input);
            // The setting that slows the game cannot slow the friend's.
            for _ in 0..duel.clock.advance(frame.seconds) {
                meeting.tick(|| duel.controls[Side::Player].take_intent(), &mut duel.session, frame.save);
                duel.present(frame);
            }
        }
        self.lobby.speak(&mut meeting.line);
        duel.animate(frame, frame.seconds as f32);
    }

    fn draw(&mut self, _paused: bool) {
        self.duel.draw(false);
        let is_in_lobby = self.duel.session.stage() == Stage::Menu;
        if is_in_lobby {
            self.show_picks();
        }
        self.lobby.show(&self.meeting.line, is_in_lobby, self.meeting.warning());
    }

    fn state(&self) -> Value {
        self.meeting.state(&self.duel.session)
    }

    fn music(&self) -> Music {
        self.duel.music()
    }

    fn is_live(&self) -> bool {
        self.meeting.line.status() != Status::Idle
    }

    fn wants_controls(&self) -> bool {
        self.duel.wants_controls()
    }

    /// A match cannot be rejoined, but its room can.
    fn bookmark(&self) -> Value {
        json!((self.meeting.line.place(), self.meeting.mine.pick, self.duel.session.bookmark()))
    }

    fn return_to(&mut self, bookmark: &Value, save: &mut Save) -> Returned {
        if let Ok((place, pick, page)) = <(Option<Place>, Option<Signature>, Bookmark)>::deserialize(bookmark)
        {
            place.into_iter().for_each(|place| self.meeting.line.sit(place));
            self.meeting.mine.pick = pick;
            self.duel.session.restore(page, save);
            self.duel.show_quietly(save);
        }
        Returned::AtRest
    }

    fn load_settings(&mut self, save: &mut Save) {
        self.duel.load_settings(save);
    }
}
