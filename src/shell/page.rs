//! What `www/boot.js` calls: gives this program the page and the one frame loop, and takes them back.

use std::cell::{Cell, RefCell};

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use web_sys::Event;

use super::arcade::Arcade;
use super::handover::Handover;
use super::loader::Loader;
use super::pages::{Program, ShowHub};
use crate::platform::language::{self, Tongue};
use crate::platform::screen::Playable;
use crate::platform::{dom, listeners};

struct Page {
    arcade: Arcade,
    last_milliseconds: Option<f64>,
    next_frame: AnimationFrame,
    _catch_up: CatchUp,
}

/// Runs a frame for events that cannot wait for the next. A page that is being hidden gets no more frames,
/// and must still pause. Safari opens a file chooser, copies and goes full screen only during the click.
///
/// That frame may cause such an event itself, so this is a `Fn`, which gloo's listeners are not.
struct CatchUp(Closure<dyn Fn(Event)>);

impl CatchUp {
    const EVENTS: [&str; 4] = ["blur", "visibilitychange", "hashchange", "click"];

    fn bind() -> Self {
        let listener = Closure::<dyn Fn(Event)>::new(|event: Event| {
            if event.type_() != "click" || listeners::is_on_button(&event) {
                with_idle_page(|page| page.arcade.frame(0.0));
            }
        });
        for kind in Self::EVENTS {
            dom::window().add_event_listener_with_callback(kind, listener.as_ref().unchecked_ref()).ok();
        }
        Self(listener)
    }
}

impl Drop for CatchUp {
    fn drop(&mut self) {
        for kind in Self::EVENTS {
            dom::window().remove_event_listener_with_callback(kind, self.0.as_ref().unchecked_ref()).ok();
        }
    }
}

thread_local! {
    static PLAYABLE: Cell<&'static [Playable]> = const { Cell::new(&[]) };
    static HUB: Cell<Option<ShowHub>> = const { Cell::new(None) };
    /// Empty while another program has the page.
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Each program's `main` names what it holds, and no other screen is linked.
pub fn install(playable: &'static [Playable]) {
    console_error_panic_hook::set_once();
    PLAYABLE.set(playable);
}

pub fn install_hub() {
    install(&[]);
    HUB.set(Some(super::hub::refresh));
}

#[wasm_bindgen]
pub fn enter(loader: Loader, handover: &Handover, tongue: Tongue) {
    language::speak(tongue);
    let arcade = Arcade::open(Program { playable: PLAYABLE.get(), hub: HUB.get(), loader }, handover);
    let next_frame = request_animation_frame(frame);
    PAGE.set(Some(Page { arcade, last_milliseconds: None, next_frame, _catch_up: CatchUp::bind() }));
}

/// Stops the frames, unbinds every listener, and returns what the next program's `enter` needs.
#[wasm_bindgen]
pub fn leave() -> Option<Handover> {
    PAGE.take().map(|page| page.arcade.close())
}

/// The `reload` of a [`Handover`].
#[wasm_bindgen]
pub fn bookmark() -> Option<String> {
    with_idle_page(|page| page.arcade.bookmark())
}

/// `window.arcade.state()`, as JSON.
#[wasm_bindgen]
pub fn state() -> String {
    PAGE.with_borrow(|page| page.as_ref().map(|page| page.arcade.state()).unwrap_or_default().to_string())
}

fn frame(milliseconds: f64) {
    with_idle_page(|page| {
        let last = page.last_milliseconds.replace(milliseconds).unwrap_or(milliseconds);
        page.arcade.frame((milliseconds - last) / 1000.0);
        page.next_frame = request_animation_frame(frame);
    });
}

/// Does nothing during a frame, which may itself cause a blur or a click.
fn with_idle_page<R>(act: impl FnOnce(&mut Page) -> R) -> Option<R> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}
