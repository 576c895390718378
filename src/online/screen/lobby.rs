//! Works a line's socket, and shows the line until there is a game to show.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

use super::qr;
use super::socket::Socket;
use crate::engine::input::Input;
use crate::markup::online as markup;
use crate::online::line::{Ask, Line, Status};
use crate::online::room::{Code, DIGITS};
use crate::online::trouble::Trouble;
use crate::online::wire::Order;
use crate::platform::elements::new_screen;
use crate::platform::slot::Slot;
use crate::platform::{dom, files, focus};
use crate::text::online as text;

crate::elements! {
    pub struct Page in markup::lobby {
        wire, delay, warning, veil, panel, remark, standing, picture, modules, code, link, options, typed, typed_count, back, share, ready,
    }
}

pub struct Lobby {
    /// The game fills `options`, `ready` and `remark`.
    pub page: Page,
    game: &'static str,
    home: HtmlElement,
    /// What it has put out of reach.
    covered: Vec<HtmlElement>,
    socket: Option<Socket>,
    stage: Option<&'static str>,
    invitation: String,
    /// Whether the browser let the link be copied, once it has been asked to.
    copied: Rc<Cell<Option<bool>>>,
}

impl Lobby {
    pub fn new(root: &Slot, game: &'static str) -> Self {
        let mut page = Page::append_to(root);
        page.back.attribute("href", format_args!("#/{game}"));
        page.share.flag("hidden", !dom::has(&dom::window().navigator(), "share"));
        Self {
            page,
            game,
            home: root.element().clone(),
            covered: Vec::new(),
            socket: None,
            stage: None,
            invitation: String::new(),
            copied: Rc::default(),
        }
    }

    /// Call before the game's part of a frame.
    pub fn listen<M: Serialize + DeserializeOwned>(
        &mut self,
        line: &mut Line<M>,
        input: &Input,
        seconds: f32,
    ) {
        for ask in input.messages() {
            match ask {
                Ask::CopyLink => {
                    let copied = Rc::clone(&self.copied);
                    files::copy(&self.invitation, move |was_allowed| copied.set(Some(was_allowed)));
                }
                Ask::ShareLink => {
                    let data = ShareData::new();
                    data.set_url(&self.invitation);
                    files::share(&data);
                }
                _ => line.ask(ask),
            }
        }
        if line.status() == Status::Idle {
            self.read_typed();
        }
        self.speak(line);
        line.advance(seconds);
        self.socket.iter().flat_map(Socket::take_heard).for_each(|heard| line.hear(heard));
    }

    /// Call after the game's part of a frame.
    pub fn speak<M: Serialize + DeserializeOwned>(&mut self, line: &mut Line<M>) {
        for order in line.take_orders() {
            match order {
                Order::Connect(path) => {
                    self.socket = Socket::open(&path);
                    self.socket.is_none().then(|| line.fail(Trouble::NoRelay));
                }
                Order::Send(bytes) => self.socket.iter().for_each(|socket| socket.send(&bytes)),
                Order::Disconnect => self.socket = None,
            }
        }
    }

    /// While the game has the screen, only a strip shows the delay, or the game's `warning`, or the line's own.
    pub fn show<M: Serialize + DeserializeOwned>(
        &mut self,
        line: &Line<M>,
        is_open: bool,
        warning: Option<String>,
    ) {
        let stage = is_open.then_some(match line.status() {
            Status::Idle => "idle",
            Status::Waiting if line.seat() == 0 => "waiting",
            Status::Together => "together",
            Status::Failed(_) => "failed",
            _ => "connecting",
        });
        let warning = warning.or_else(|| line.is_troubled().then(|| line.words()));
        self.page.wire.flag("hidden", is_open);
        self.page.wire.flag("data-urgent", warning.is_some());
        self.page.delay.text(if warning.is_some() { String::new() } else { line.health() });
        self.page.warning.text(warning.unwrap_or_default());
        // A game that turns to another page fills its element afresh.
        let was_dropped = !self.page.root.element().is_connected();
        if was_dropped {
            self.home.append_child(self.page.root.element()).ok();
        }
        if std::mem::replace(&mut self.stage, stage) != stage || was_dropped {
            self.turn_to(stage, line.place().map(|place| &place.room));
        }
        self.page.standing.text(match self.copied.get() {
            Some(true) => format!("{} {}", text::WAITING_COPIED, line.words()),
            Some(false) => text::WAITING_NOT_COPIED.to_string(),
            None => line.words(),
        });
    }

    fn turn_to(&mut self, stage: Option<&'static str>, room: Option<&Code>) {
        self.copied.set(None);
        self.page.veil.flag("hidden", stage.is_none());
        self.page.veil.attribute("data-stage", stage.unwrap_or_default());
        for part in dom::all(self.page.veil.element(), "[data-stages]") {
            let stages = part.get_attribute("data-stages").unwrap_or_default();
            part.set_hidden(!stages.split(' ').any(|name| Some(name) == stage));
        }
        if let Some(room) = room.filter(|_| stage == Some("waiting")) {
            self.invite_to(room);
        }
        self.covered.drain(..).for_each(|part| part.set_inert(false));
        if stage.is_some() {
            self.covered.extend(dom::all(&self.home, ":scope > :not(.lobby, [inert])"));
            self.covered.iter().for_each(|part| part.set_inert(true));
        }
        new_screen();
        let first = ["[data-main]", ".button"].into_iter().find_map(|it| focus::first_usable(&self.home, it));
        first.inspect(focus::give);
    }

    fn invite_to(&mut self, room: &Code) {
        self.invitation = format!("{}{}", dom::site(), self.fragment(room));
        self.page.code.text(room);
        self.page.link.attribute("value", &self.invitation);
        let (frame, modules) = qr::outline(&self.invitation).unwrap_or_default();
        self.page.picture.attribute("viewBox", frame);
        self.page.modules.attribute("d", modules);
    }

    /// A whole code is followed at once.
    fn read_typed(&mut self) {
        let typed = self.page.typed.element().unchecked_ref::<HtmlInputElement>();
        let (words, digits) = (typed.value(), typed.value().chars().filter(char::is_ascii_digit).count());
        if let Some(room) = Code::parse(&words) {
            typed.set_value("");
            // The same link again would not be followed.
            dom::navigate(&format!(
                "{}{}",
                self.fragment(&room),
                if dom::fragment() == self.fragment(&room) { "&" } else { "" }
            ));
        }
        self.page.typed_count.text(if words.is_empty() {
            String::new()
        } else {
            text::idle_short(digits, DIGITS)
        });
    }

    fn fragment(&self, room: &Code) -> String {
        format!("#/{}/online?room={room}", self.game)
    }
}
