//! A handle to one element, whose words and looks are written only when they change.

use std::fmt::{Display, Write};

use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{dom, prompts};
use crate::engine::keymap::Control;
use crate::engine::message;
use crate::markup::Markup;

pub struct Slot {
    element: HtmlElement,
    /// The last value of each property that has been written.
    written: Vec<(&'static str, String)>,
    scratch: String,
}

impl Slot {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, written: Vec::new(), scratch: String::new() }
    }

    /// The element marked `data-slot="name"`. Screens get theirs from `elements!`, which checks the name.
    pub fn find(within: &HtmlElement, name: &str) -> Self {
        Self::new(dom::find(within, &format!("[data-slot='{name}']")))
    }

    pub fn element(&self) -> &HtmlElement {
        &self.element
    }

    /// Adds markup that has one outer element to the end of this one.
    pub fn append(&self, markup: Markup) -> Self {
        self.element.insert_adjacent_html("beforeend", &markup.html()).expect("the markup is our own");
        Self::new(self.element.last_element_child().expect("the markup has an element").unchecked_into())
    }

    /// Adds an empty element, such as a `td`, to the end of this one.
    pub fn append_tag(&self, tag: &'static str) -> Self {
        let child: HtmlElement = dom::create(tag);
        self.element.append_child(&child).expect("a new element can go anywhere");
        Self::new(child)
    }

    pub fn empty(&mut self) {
        self.element.replace_children_with_node_0();
        self.written.retain(|&(property, _)| property != "text");
    }

    pub fn text(&mut self, text: impl Display) {
        self.write("text", &text, |element, _, text| match element.first_child() {
            // Changing the words of a node costs less layout than replacing it.
            Some(words) if !text.is_empty() && element.child_element_count() == 0 => {
                words.set_node_value(Some(text))
            }
            _ => element.set_text_content(Some(text)),
        });
    }

    pub fn attribute(&mut self, name: &'static str, value: impl Display) {
        self.write(name, &value, |element, name, value| dom::set_attribute(element, name, value));
    }

    /// Sets or removes an attribute that has no value, such as `hidden`.
    pub fn flag(&mut self, name: &'static str, on: bool) {
        self.write(name, &on, |element, name, on| {
            element.toggle_attribute_with_force(name, on == "true").ok();
        });
    }

    /// Points a `<use>` at one of the page's icons.
    pub fn icon(&mut self, name: &str) {
        self.attribute("href", format_args!("#icon-{name}"));
    }

    /// For what moves on every frame. A variable would have everything inside it styled again.
    pub fn style(&mut self, property: &'static str, value: impl Display) {
        self.write(property, &value, |element, property, value| {
            element.style().set_property(property, value).ok();
        });
    }

    /// Sets a whole-number CSS variable.
    pub fn variable(&mut self, name: &'static str, value: f32) {
        self.style(name, value.round() as i32);
    }

    /// Sets a CSS variable to `share`, from 0 to 1, in hundredths.
    pub fn gauge(&mut self, name: &'static str, share: f32) {
        self.variable(name, share.clamp(0.0, 1.0) * 100.0);
    }

    /// Makes a click on this element send `message`.
    pub fn sends(&mut self, message: &impl Serialize) {
        self.attribute("data-action", message::spell(message));
    }

    /// Makes a finger on this element hold `control`.
    pub fn holds(&mut self, control: impl Control) {
        self.attribute("data-control", control.name());
    }

    /// Makes this `<kbd>` show the key for `control`.
    pub fn shows_key(&mut self, control: impl Control) {
        self.attribute("data-key", control.name());
        prompts::note_new_prompt();
    }

    /// Of the buttons inside this element, marks the one that sends `message` as chosen.
    pub fn mark_choice(&self, message: &impl Serialize) {
        let spelling = Some(message::spell(message));
        for button in dom::all(&self.element, "[data-action]") {
            let chosen = button.get_attribute("data-action") == spelling;
            dom::set_attribute(&button, "aria-pressed", if chosen { "true" } else { "false" });
        }
    }

    fn write(&mut self, property: &'static str, value: &dyn Display, put: fn(&HtmlElement, &str, &str)) {
        self.scratch.clear();
        write!(self.scratch, "{value}").expect("a string takes any text");
        match self.written.iter_mut().find(|(name, _)| *name == property) {
            Some((_, last)) if *last == self.scratch => return,
            Some((_, last)) => last.clone_from(&self.scratch),
            None => self.written.push((property, self.scratch.clone())),
        }
        put(&self.element, property, &self.scratch);
    }
}
