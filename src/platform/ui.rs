//! A piece of markup whose words and looks are written only when they change.
//!
//! | Attribute | Meaning |
//! | --- | --- |
//! | `data-slot="hp"` | The code can write to this element by that name. The root is [`ROOT`]. |
//! | `data-when="title result"` | Shown only in those scenes. |
//! | `data-main` | The scene's main button. |
//! | `data-action="play"` | A click is a press of that name. |
//! | `data-control="fire"` | Pressed as a finger lands, and held until it lifts. |
//! | `data-field="music"` | A change to this input is a press of `music:` and its value. |

use std::fmt::{Display, Write};

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{dom, focus};

pub const ROOT: &str = "";

struct Slot {
    name: String,
    element: HtmlElement,
    /// The last value of each property that has been written.
    written: Vec<(&'static str, String)>,
}

pub struct Ui {
    root: HtmlElement,
    slots: Vec<Slot>,
    scene: &'static str,
    scratch: String,
}

impl Ui {
    pub fn new(root: HtmlElement) -> Self {
        Self { root, slots: Vec::new(), scene: "", scratch: String::new() }
    }

    pub fn root(&self) -> &HtmlElement {
        &self.root
    }

    pub fn element(&self, slot: &str) -> HtmlElement {
        find_slot(&self.root, slot)
    }

    /// Adds our own markup, which has one outer element, to the end of a slot.
    pub fn append(&self, slot: &str, markup: &'static str) -> Self {
        let list = self.element(slot);
        list.insert_adjacent_html("beforeend", markup).expect("the markup is our own");
        Self::new(list.last_element_child().expect("the markup has an element").unchecked_into())
    }

    pub fn empty(&self, slot: &str) {
        self.element(slot).replace_children_with_node_0();
    }

    pub fn scene(&self) -> &'static str {
        self.scene
    }

    /// Shows what belongs to `scene`, hides the rest, and puts the focus on its main button.
    pub fn show(&mut self, scene: &'static str) {
        if self.scene == scene {
            return;
        }
        self.scene = scene;
        dom::set_attribute(&self.root, "data-scene", scene);
        for part in dom::all(&self.root, "[data-when]") {
            let scenes = part.get_attribute("data-when").unwrap_or_default();
            part.set_hidden(!scenes.split(' ').any(|name| name == scene));
        }
        focus::give_to_main_button(&self.root);
    }

    /// Marks which of the buttons named `group:…` is the chosen one.
    pub fn mark_choice(&self, group: &str, value: &str) {
        for button in dom::all(&self.root, &format!("[data-action^='{group}:']")) {
            let chosen = button.get_attribute("data-action") == Some(format!("{group}:{value}"));
            dom::set_attribute(&button, "aria-pressed", if chosen { "true" } else { "false" });
        }
    }

    pub fn text(&mut self, slot: &str, text: impl Display) {
        self.write(slot, "text", &text, |element, _, text| match element.first_child() {
            // Changing the words of a node costs less layout than replacing it.
            Some(words) if !text.is_empty() && element.child_element_count() == 0 => {
                words.set_node_value(Some(text))
            }
            _ => element.set_text_content(Some(text)),
        });
    }

    pub fn attribute(&mut self, slot: &str, name: &'static str, value: impl Display) {
        self.write(slot, name, &value, |element, name, value| dom::set_attribute(element, name, value));
    }

    /// Sets or removes an attribute that has no value, such as `hidden`.
    pub fn flag(&mut self, slot: &str, name: &'static str, on: bool) {
        self.write(slot, name, &on, |element, name, on| {
            element.toggle_attribute_with_force(name, on == "true").ok();
        });
    }

    /// Points a `<use>` at one of the page's icons.
    pub fn icon(&mut self, slot: &str, name: &str) {
        self.attribute(slot, "href", format_args!("#icon-{name}"));
    }

    /// Sets a whole-number CSS variable.
    pub fn variable(&mut self, slot: &str, name: &'static str, value: f32) {
        self.write(slot, name, &(value.round() as i32), |element, name, value| {
            element.style().set_property(name, value).ok();
        });
    }

    /// Sets a CSS variable to `share`, from 0 to 1, in hundredths.
    pub fn gauge(&mut self, slot: &str, name: &'static str, share: f32) {
        self.variable(slot, name, share.clamp(0.0, 1.0) * 100.0);
    }

    fn write(
        &mut self,
        slot: &str,
        property: &'static str,
        value: &dyn Display,
        put: fn(&HtmlElement, &str, &str),
    ) {
        self.scratch.clear();
        write!(self.scratch, "{value}").expect("a string takes any text");
        let index = self.slots.iter().position(|known| known.name == slot).unwrap_or_else(|| {
            self.slots.push(Slot {
                name: slot.to_owned(),
                element: find_slot(&self.root, slot),
                written: Vec::new(),
            });
            self.slots.len() - 1
        });
        let Slot { element, written, .. } = &mut self.slots[index];
        match written.iter_mut().find(|(name, _)| *name == property) {
            Some((_, last)) if *last == self.scratch => return,
            Some((_, last)) => last.clone_from(&self.scratch),
            None => written.push((property, self.scratch.clone())),
        }
        put(element, property, &self.scratch);
    }
}

fn find_slot(root: &HtmlElement, slot: &str) -> HtmlElement {
    if slot == ROOT { root.clone() } else { dom::find(root, &format!("[data-slot='{slot}']")) }
}

/// Words in a slot that come and go. The styles place them by `--shown`, from 0 to 100.
pub struct Toast {
    slot: &'static str,
    age: f32,
    lifetime: f32,
}

impl Toast {
    const FADE_SECONDS: f32 = 0.2;

    pub fn new(slot: &'static str) -> Self {
        Self { slot, age: 0.0, lifetime: 0.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, text: impl Display, seconds: f32) {
        ui.text(self.slot, text);
        // One that is already up stays up, so that repeats do not flicker.
        self.age = Self::FADE_SECONDS * self.shown().max(0.3);
        self.lifetime = seconds;
    }

    pub fn clear(&mut self) {
        self.lifetime = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn draw(&self, ui: &mut Ui) {
        ui.gauge(self.slot, "--shown", self.shown());
        ui.flag(self.slot, "hidden", self.shown() == 0.0);
    }

    fn shown(&self) -> f32 {
        (self.age.min(self.lifetime - self.age) / Self::FADE_SECONDS).clamp(0.0, 1.0)
    }
}
