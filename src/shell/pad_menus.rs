//! Works any menu with a gamepad: the stick or the cross moves, A presses and B goes back.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventInit, HtmlElement, HtmlInputElement};

use crate::platform::{dom, focus};

/// Takes the codes of the buttons that went down.
pub fn work(pressed: &[String]) {
    for button in
        pressed.iter().filter_map(|code| code.strip_prefix("Pad1").or_else(|| code.strip_prefix("Pad2")))
    {
        match button.strip_prefix("Stick").unwrap_or(button) {
            "A" => press(focus::current().or_else(|| focus::main_button(&dom::root()))),
            "B" => press(focus::first_usable(&dom::root(), "[data-action=close], .back")),
            "Up" => lean(Vec2::NEG_Y),
            "Down" => lean(Vec2::Y),
            "Left" => lean(Vec2::NEG_X),
            "Right" => lean(Vec2::X),
            _ => {}
        }
    }
}

fn press(button: Option<HtmlElement>) {
    if let Some(button) = button {
        button.click();
    }
}

fn lean(direction: Vec2) {
    match focus::current().and_then(|element| element.dyn_into::<HtmlInputElement>().ok()) {
        Some(slider) if slider.type_() == "range" && direction.x != 0.0 => nudge(&slider, direction.x as i32),
        _ => _ = focus::step(direction),
    }
}

fn nudge(slider: &HtmlInputElement, steps: i32) {
    let step: i32 = slider.step().parse().unwrap_or(1);
    slider.set_value_as_number(slider.value_as_number() + f64::from(step * steps));
    let init = EventInit::new();
    init.set_bubbles(true);
    if let Ok(event) = Event::new_with_event_init_dict("input", &init) {
        slider.dispatch_event(&event).ok();
    }
}
