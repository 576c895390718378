//! The sliders and choices of the settings dialog.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::engine::input::Input;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::platform::dom;
use crate::platform::ui::{ROOT, Ui};

type Options = &'static [(&'static str, &'static str)];

/// A setting's name, its label, and its values with theirs.
type Setting = (&'static str, &'static str, Options);

const ON_OR_OFF: Options = &[("true", "On"), ("false", "Off")];

const CHOICES: [(&str, &[Setting]); 2] = [
    (
        "Picture",
        &[
            ("quality", "Graphics", &[("auto", "Auto"), ("low", "Low"), ("high", "High")]),
            ("calm", "Reduced motion", &[("system", "System"), ("true", "On"), ("false", "Off")]),
        ],
    ),
    (
        "Play",
        &[
            ("speed", "Game speed (marked in records)", &[("100", "Full"), ("80", "80%"), ("60", "60%")]),
            ("left-handed", "Touch layout", &[("true", "Left-handed"), ("false", "Right-handed")]),
            ("vibration", "Vibration", ON_OR_OFF),
            ("toggle", "Meditation", &[("false", "Hold"), ("true", "Toggle")]),
            ("invert", "Invert camera", ON_OR_OFF),
        ],
    ),
];
const SLIDERS: [&str; 3] = ["music", "effects", "sensitivity"];

const ROW: &str = r#"<div class="setting"><span data-slot="label"></span><div class="choices" role="group" data-slot="group"></div></div>"#;

pub fn build(ui: &mut Ui) {
    for (heading, settings) in CHOICES {
        ui.append("choices", "<h3></h3>").text(ROOT, heading);
        for (name, label, options) in settings {
            let mut row = ui.append("choices", ROW);
            row.text("label", label);
            row.attribute("group", "aria-label", label);
            for (value, words) in *options {
                let mut button = row.append("group", "<button></button>");
                button.text(ROOT, words);
                button.attribute(ROOT, "data-action", format_args!("set:{name}:{value}"));
            }
        }
    }
    // An iPhone has no full screen, and a frame has none unless its page allows it.
    let document = dom::document();
    ui.flag(
        "full-screen",
        "hidden",
        !(dom::has(&document, "fullscreenEnabled") && document.fullscreen_enabled()),
    );
}

pub fn show(ui: &Ui, settings: &Settings) {
    for (name, value) in settings.spelled() {
        if SLIDERS.contains(&name) {
            ui.element(name).unchecked_into::<HtmlInputElement>().set_value(&value);
        } else {
            ui.mark_choice(&format!("set:{name}"), &value);
        }
    }
}

/// Returns whether a setting changed.
pub fn update(input: &Input, save: &mut Save) -> bool {
    if input.pressed("full-screen") {
        if dom::document().fullscreen_element().is_some() {
            dom::document().exit_fullscreen();
        } else {
            dom::when_settled(dom::call(&dom::root(), "requestFullscreen"), |_| {});
        }
    }
    let mut changed = false;
    for (name, value) in input.choices("set").filter_map(|choice| choice.split_once(':')) {
        save.update(|settings: &mut Settings| settings.set(name, value));
        changed = true;
    }
    changed
}
