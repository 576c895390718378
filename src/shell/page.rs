//! What `www/boot.js` calls: gives this program the page and the one frame loop, and takes them back.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use js_sys::Function;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::arcade::Arcade;
use super::handover::Handover;
use super::pages::Program;
use crate::platform::dom;
use crate::platform::screen::Playable;

struct Page {
    arcade: Arcade,
    last_milliseconds: Option<f64>,
    next_frame: AnimationFrame,
    _catch_up: [EventListener; 3],
}

thread_local! {
    static PLAYABLE: Cell<&'static [Playable]> = const { Cell::new(&[]) };
    /// Empty while another program has the page.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Each program's `main` names the games that it holds, and no other game's screen is linked.
pub fn install(playable: &'static [Playable]) {
    console_error_panic_hook::set_once();
    PLAYABLE.set(playable);
}

/// `ask_for` hears of every link that is opened: the slug of the game that it needs and this
/// program lacks, or else nothing. It must not call back before it has returned.
#[wasm_bindgen]
pub fn enter(ask_for: Function, handover: Option<Handover>) {
    let ask_for = move |slug: Option<&str>| {
        ask_for.call1(&JsValue::NULL, &slug.into()).expect("the loader takes any game");
    };
    let arcade = Arcade::open(Program { playable: PLAYABLE.get(), ask_for: Box::new(ask_for) }, handover);
    // A page that is being hidden gets no more frames, and must still pause.
    let catch_up = ["blur", "visibilitychange", "hashchange"]
        .map(|kind| EventListener::new(&dom::window(), kind, |_| catch_up()));
    let next_frame = request_animation_frame(frame);
    PAGE.set(Some(Page { arcade, last_milliseconds: None, next_frame, _catch_up: catch_up }));
}

/// Stops the frames, unbinds every listener, and returns what the next program's `enter` needs.
#[wasm_bindgen]
pub fn leave() -> Option<Handover> {
    PAGE.take().map(|page| page.arcade.close())
}

/// `window.arcade.state()`, as JSON.
#[wasm_bindgen]
pub fn state() -> String {
    PAGE.with_borrow(|page| page.as_ref().map(|page| page.arcade.state()).unwrap_or_default().to_string())
}

fn frame(milliseconds: f64) {
    PAGE.with_borrow_mut(|page| {
        let Some(page) = page else { return };
        let last = page.last_milliseconds.replace(milliseconds).unwrap_or(milliseconds);
        page.arcade.frame((milliseconds - last) / 1000.0);
        page.next_frame = request_animation_frame(frame);
    });
}

fn catch_up() {
    PAGE.with(|page| {
        // A frame that moves the focus can itself cause a blur.
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            page.arcade.frame(0.0);
        }
    });
}
