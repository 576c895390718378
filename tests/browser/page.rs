//! Puts the real markup and styles into the test's page, and opens the arcade in it.

use pocket_arcade::platform::dom;
use pocket_arcade::platform::screen::Playable;
use pocket_arcade::shell::arcade::Arcade;
use pocket_arcade::shell::handover::Handover;
use pocket_arcade::shell::hub;
use pocket_arcade::shell::pages::Program;
use pocket_arcade::text::{self, Locale};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, KeyboardEvent, KeyboardEventInit, PointerEvent,
    PointerEventInit,
};

const INDEX: &str = include_str!("../../index.html");
const STYLES: [&str; 2] =
    [include_str!("../../www/styles/base.css"), include_str!("../../www/styles/menus.css")];

const LOADER: &str =
    "({ askFor(program) { if (program) throw new Error(program) }, offerToChangeLanguage() {} })";

/// One program with every game in it. The end-to-end tests cover the switch between programs.
const PLAYABLE: &[Playable] =
    &[wizard_duels::screen::PLAYABLE, card_duel::screen::PLAYABLE, cloverloft::screen::PLAYABLE];

pub struct Page {
    arcade: Arcade,
    holder: HtmlElement,
}

impl Page {
    /// With nothing saved.
    pub fn open(link: &str) -> Self {
        dom::window().local_storage().unwrap().unwrap().clear().unwrap();
        Self::reopen(link)
    }

    pub fn reopen(link: &str) -> Self {
        Locale { words: text::ENGLISH, ..*Locale::in_force() }.adopt();
        let holder: HtmlElement = dom::create("div");
        holder.set_inner_html(&format!(
            "<style>{}</style>{}",
            STYLES.concat(),
            INDEX.split_once("<body>").unwrap().1
        ));
        dom::document().body().unwrap().append_child(&holder).unwrap();
        dom::navigate(link);
        let loader = js_sys::eval(LOADER).unwrap();
        let program =
            Program { playable: PLAYABLE, hub: Some(hub::refresh), loader: loader.unchecked_into() };
        Self { arcade: Arcade::open(program, &Handover::default()), holder }
    }

    pub fn frames(&mut self, count: u32) -> Value {
        (0..count).for_each(|_| self.arcade.frame(1.0 / 60.0));
        self.arcade.state()
    }

    pub fn key(&self, kind: &str, code: &str) {
        let init = KeyboardEventInit::new();
        init.set_code(code);
        init.set_bubbles(true);
        // A made-up Enter cannot press a focused button, so the focus is left to the page.
        dom::document().active_element().unwrap().unchecked_into::<HtmlElement>().blur().unwrap();
        self.holder
            .dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict(kind, &init).unwrap())
            .unwrap();
    }

    pub fn press(&mut self, code: &str) -> Value {
        self.key("keydown", code);
        self.key("keyup", code);
        self.frames(1)
    }

    pub fn pointer(&self, kind: &str, selector: &str, y: i32) {
        let init = PointerEventInit::new();
        init.set_bubbles(true);
        init.set_pointer_type("touch");
        init.set_client_y(y);
        dom::find(&self.holder, selector)
            .dispatch_event(&PointerEvent::new_with_event_init_dict(kind, &init).unwrap())
            .unwrap();
    }

    /// Draws a frame, and reads the game's canvas back.
    pub fn share_of_pixels(&mut self, wanted: impl Fn([u8; 3]) -> bool) -> f32 {
        self.arcade.frame(0.0);
        let game: HtmlCanvasElement = dom::find(&self.holder, ".game > canvas").unchecked_into();
        let copy: HtmlCanvasElement = dom::create("canvas");
        copy.set_width(game.width());
        copy.set_height(game.height());
        let context: CanvasRenderingContext2d = copy.get_context("2d").unwrap().unwrap().unchecked_into();
        context.draw_image_with_html_canvas_element(&game, 0.0, 0.0).unwrap();
        let bytes =
            context.get_image_data(0.0, 0.0, game.width().into(), game.height().into()).unwrap().data();
        bytes.chunks(4).filter(|pixel| wanted([pixel[0], pixel[1], pixel[2]])).count() as f32
            / (bytes.len() / 4) as f32
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.holder.remove();
    }
}
