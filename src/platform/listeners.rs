//! The page's one set of input listeners. They only record; the frame does the work.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{Vec2, vec2};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::audio::Speaker;
use super::prompts::Device;
use super::{dom, focus};
use crate::engine::input::Input;
use crate::engine::keymap::{Control, Everywhere, Keymap, code_from_character};
use crate::engine::pads::PadNews;
use crate::engine::press_guard::{PressGuard, Source};

/// Who the keyboard belongs to now.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum KeyOwner {
    #[default]
    Menus,
    /// The browser must not act on the keys in the keymap.
    Game,
    /// The next key, whatever it is, is being chosen for an action.
    Remapping,
}

#[derive(Default)]
pub struct Record {
    pub input: RefCell<Input>,
    pub keymap: RefCell<Keymap>,
    pub key_owner: Cell<KeyOwner>,
    pub device: Cell<Device>,
    /// Whether a menu button was clicked, which has a sound.
    pub clicked: Cell<bool>,
    /// Whether the window lost the focus or was hidden.
    pub left: Cell<bool>,
    /// Whether another tab wrote to storage.
    pub storage_changed: Cell<bool>,
    pub guard: RefCell<PressGuard>,
    pub speaker: Speaker,
}

pub struct Listeners {
    pub record: Rc<Record>,
    _bound: Vec<EventListener>,
}

impl Listeners {
    pub fn bind(speaker: Speaker) -> Self {
        let record = Rc::new(Record { speaker, ..Record::default() });
        if dom::matches_media("(pointer: coarse)") {
            record.device.set(Device::Touch);
        }
        let on = |kind: &'static str, handle: fn(&Record, &Event)| {
            let record = Rc::clone(&record);
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&dom::window(), kind, options, move |event| {
                handle(&record, event)
            })
        };
        let bound = vec![
            on("keydown", |record, event| record.key_down(event.unchecked_ref())),
            on("keyup", |record, event| record.key_up(event.unchecked_ref())),
            on("pointerdown", |record, event| record.pointer_down(event.unchecked_ref())),
            on("pointermove", |record, event| record.pointer_move(event.unchecked_ref())),
            on("pointerup", |record, event| record.pointer_up(event.unchecked_ref())),
            on("pointercancel", |record, event| record.finger_up(event.unchecked_ref())),
            on("click", |record, event| record.click(event.unchecked_ref())),
            on("input", Record::field_changed),
            // A control does not take the focus, and a game has no long-press menu.
            on("mousedown", |_, event| cancel_on_control(event)),
            // Left alone, a long press raises an iPhone's magnifier.
            on("touchstart", |_, event| cancel_on_control(event)),
            on("contextmenu", |_, event| {
                if closest(event, ".game, [data-control]").is_some() && closest(event, "a, input").is_none() {
                    event.prevent_default();
                }
            }),
            on("storage", |record, _| record.storage_changed.set(true)),
            on("blur", |record, _| record.leave()),
            on("visibilitychange", |record, _| {
                if dom::document().hidden() {
                    record.leave();
                }
            }),
        ];
        Self { record, _bound: bound }
    }
}

impl Record {
    pub fn advance(&self, seconds: f64) {
        let mut guard = self.guard.borrow_mut();
        guard.advance(seconds);
        if self.input.borrow().has_finger_down() {
            guard.hold();
        }
    }

    pub fn hear_of(&self, news: &PadNews) {
        for code in &news.pressed {
            self.note_key(code);
            self.device.set(Device::Pad);
            self.speaker.wake();
        }
        self.left.set(self.left.get() || news.unplugged);
    }

    fn note_key(&self, code: &str) {
        let action = self.keymap.borrow().action_for(code).filter(|_| self.key_owner.get() == KeyOwner::Game);
        self.guard
            .borrow_mut()
            .press(Source::Key(code.to_owned()), action.is_some_and(|action| is_play(action.name)));
    }

    fn key_down(&self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        self.speaker.wake();
        self.device.set(Device::Keys);
        let code = position(event);
        self.note_key(&code);
        if self.is_claimed(&code) || work_menus(&code, event) {
            event.prevent_default();
        }
        self.input.borrow_mut().key_down(&code, event.repeat());
    }

    fn key_up(&self, event: &KeyboardEvent) {
        let code = position(event);
        // Firefox presses a focused button as Space comes up.
        if self.is_claimed(&code) {
            event.prevent_default();
        }
        let mut input = self.input.borrow_mut();
        input.key_up(&code);
        // macOS reports no release of a key that came up while Command was down.
        if code.starts_with("Meta") {
            input.release_all();
        }
        // Windows reports one release for both Shift keys.
        if code.starts_with("Shift") && !event.shift_key() {
            input.key_up("ShiftLeft");
            input.key_up("ShiftRight");
        }
    }

    fn is_claimed(&self, code: &str) -> bool {
        match self.key_owner.get() {
            KeyOwner::Menus => false,
            KeyOwner::Game => self.keymap.borrow().action_for(code).is_some(),
            KeyOwner::Remapping => true,
        }
    }

    fn pointer_down(&self, event: &PointerEvent) {
        if event.pointer_type() != "mouse" {
            self.device.set(Device::Touch);
        } else if self.device.get() == Device::Pad {
            self.device.set(Device::Keys);
        }
        let (at, control) = (place(event), named(event, "data-control").filter(|_| event.button() == 0));
        let mut guard = self.guard.borrow_mut();
        guard.press(Source::Pointer(at.x, at.y), control.as_deref().is_some_and(is_play));
        // Pause and Mute act as a finger lands, and are guarded like any button.
        if let Some(control) = control.filter(|control| is_play(control) || !guard.is_carried()) {
            self.input.borrow_mut().finger_down(event.pointer_id(), &control, at);
        }
    }

    fn pointer_move(&self, event: &PointerEvent) {
        self.input.borrow_mut().finger_moved(event.pointer_id(), place(event));
    }

    fn pointer_up(&self, event: &PointerEvent) {
        self.speaker.wake();
        self.finger_up(event);
    }

    fn finger_up(&self, event: &PointerEvent) {
        self.input.borrow_mut().finger_up(event.pointer_id());
    }

    fn click(&self, event: &MouseEvent) {
        if !self.guard.borrow_mut().allows_click() {
            return event.prevent_default();
        }
        if let Some(message) = named(event, "data-action") {
            self.input.borrow_mut().send(&message);
        } else if let (0, Some(control)) = (event.detail(), named(event, "data-control")) {
            // A click that no pointer made comes from the keyboard or a screen reader.
            self.input.borrow_mut().press(&control);
        }
        if closest(event, ".button, .tile, .choices button").is_some() {
            self.clicked.set(true);
        }
    }

    /// A field named by `data-field` sends `name:value`, as a choice among buttons does.
    fn field_changed(&self, event: &Event) {
        // A slider sounds as it moves, which is how the volume of effects is judged.
        self.clicked.set(closest(event, "[type=range]").is_some());
        if let (Some(name), Some(field)) = (named(event, "data-field"), event.target()) {
            self.input
                .borrow_mut()
                .send(&format!("{name}:{}", field.unchecked_into::<HtmlInputElement>().value()));
        }
    }

    fn leave(&self) {
        self.input.borrow_mut().release_all();
        self.speaker.sleep();
        self.left.set(true);
    }
}

/// Whether a control is one of a game's own.
fn is_play(control: &str) -> bool {
    Everywhere::from_name(control).is_none()
}

/// Whether a click has sent a message, and has no link still to follow.
pub fn is_on_button(click: &Event) -> bool {
    closest(click, "[data-action]:not(a)").is_some() && !click.default_prevented()
}

/// Does what a key means in a menu, and returns whether the browser should leave it at that.
fn work_menus(code: &str, event: &KeyboardEvent) -> bool {
    let on_slider = closest(event, "[type=range]").is_some();
    let direction = match code {
        // A held Enter would press its way through one screen after another.
        "Enter" | "NumpadEnter" | "Space" if event.repeat() => return true,
        "Enter" | "NumpadEnter" if focus::current().is_none() => {
            focus::main_button(&dom::root()).inspect(|button| button.click());
            return true;
        }
        // Left to itself, it would scroll a page that has ours in a frame.
        "Space" => return closest(event, "button, input").is_none(),
        "ArrowLeft" if !on_slider => Vec2::NEG_X,
        "ArrowRight" if !on_slider => Vec2::X,
        "ArrowUp" => Vec2::NEG_Y,
        "ArrowDown" => Vec2::Y,
        _ => return false,
    };
    focus::step(direction) || on_slider || closest(event, ".scroller, .panel").is_none()
}

fn position(event: &KeyboardEvent) -> String {
    // Autofill sends key events that have no fields at all.
    if !dom::has(event, "code") {
        return String::new();
    }
    let code = event.code();
    if code.is_empty() || code == "Unidentified" { code_from_character(&event.key()) } else { code }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn named(event: &Event, attribute: &str) -> Option<String> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)
}

fn cancel_on_control(event: &Event) {
    if closest(event, "[data-control]").is_some() {
        // Cancelling also keeps the keyboard from a frame that does not have it yet.
        dom::window().focus().ok();
        event.prevent_default();
    }
}

fn place(event: &MouseEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}
