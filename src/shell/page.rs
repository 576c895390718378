//! Starts the program: the one frame loop, and `window.arcade`.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::arcade::Arcade;
use crate::platform::dom;

struct Page {
    arcade: RefCell<Arcade>,
    next_frame: Cell<Option<AnimationFrame>>,
    last_milliseconds: Cell<Option<f64>>,
}

pub fn start() {
    // The page lives as long as the program does.
    let page: &'static Page = Box::leak(Box::new(Page {
        arcade: RefCell::new(Arcade::open()),
        next_frame: Cell::new(None),
        last_milliseconds: Cell::new(None),
    }));
    page.request_frame();
    page.publish_state().expect("the window takes new properties");

    // A page that is being hidden gets no more frames, and must still pause.
    for kind in ["blur", "visibilitychange", "hashchange"] {
        let catch_up = move |_: &_| {
            if let Ok(mut arcade) = page.arcade.try_borrow_mut() {
                arcade.frame(0.0);
            }
        };
        EventListener::new(&dom::window(), kind, catch_up).forget();
    }
}

impl Page {
    fn request_frame(&'static self) {
        self.next_frame.set(Some(request_animation_frame(move |milliseconds| {
            let last = self.last_milliseconds.replace(Some(milliseconds)).unwrap_or(milliseconds);
            self.arcade.borrow_mut().frame((milliseconds - last) / 1000.0);
            self.request_frame();
        })));
    }

    fn publish_state(&'static self) -> Result<bool, JsValue> {
        let state = move || JSON::parse(&self.arcade.borrow().state().to_string());
        let state = Closure::<dyn Fn() -> Result<JsValue, JsValue>>::new(state).into_js_value();
        let arcade = Object::new();
        Reflect::set(&arcade, &"state".into(), &state)?;
        Reflect::set(&dom::window(), &"arcade".into(), &Object::freeze(&arcade))
    }
}
