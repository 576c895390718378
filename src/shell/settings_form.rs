//! The sliders and choices of the settings dialog.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::games::GAMES;
use crate::elements;
use crate::engine::form::{Form, Setting, Widget};
use crate::engine::request::Request;
use crate::engine::save::Save;
use crate::engine::{message, settings};
use crate::markup::shell as markup;
use crate::platform::full_screen;
use crate::platform::slot::Slot;

elements! { struct Page in markup::dialogs { form, full_screen } }
elements! { struct ChoiceRow in markup::choice_row { label, buttons } }
elements! { struct SliderRow in markup::slider_row { label, slider } }

/// The arcade's own, and then each game's.
pub fn forms() -> impl Iterator<Item = Form> {
    std::iter::once(settings::FORM).chain(GAMES.iter().filter_map(|game| game.settings))
}

pub struct SettingsForm {
    /// Each with its slider, or with the element around its buttons.
    rows: Vec<(&'static Setting, Slot)>,
}

impl SettingsForm {
    pub fn new(dialogs: &Slot) -> Self {
        let mut page = Page::find(dialogs.element());
        page.full_screen.flag("hidden", !full_screen::is_offered());
        let mut settings: Vec<_> = forms().flat_map(|form| form.settings).collect();
        settings.sort_by_key(|setting| setting.topic);
        let mut rows = Vec::new();
        for group in settings.chunk_by(|a, b| a.topic.heading() == b.topic.heading()) {
            page.form.append_tag("h3").text(group[0].topic.heading());
            rows.extend(group.iter().map(|&setting| (setting, add_row(&page.form, setting))));
        }
        Self { rows }
    }

    pub fn show(&self, save: &mut Save) {
        let values: Vec<_> = forms().map(|form| form.values(save)).collect();
        for (setting, slot) in &self.rows {
            let Some(value) = values.iter().find_map(|values| values.get(setting.field)) else { continue };
            match setting.widget {
                Widget::Choices(_) => slot.mark_choice(&Request::set(setting.field, value.clone())),
                Widget::Slider { .. } => {
                    slot.element().unchecked_ref::<HtmlInputElement>().set_value(&value.to_string());
                }
            }
        }
    }
}

/// Returns whether a setting changed.
pub fn handle(request: &Request, save: &mut Save) -> bool {
    match request {
        Request::FullScreen => full_screen::toggle(),
        Request::Set(changes) => {
            for (field, value) in changes {
                forms().for_each(|form| form.set(save, field, value));
            }
            return true;
        }
        _ => {}
    }
    false
}

fn add_row(form: &Slot, setting: &Setting) -> Slot {
    match setting.widget {
        Widget::Choices(choices) => {
            let mut row = ChoiceRow::append_to(form);
            row.label.text(setting.label);
            row.buttons.attribute("aria-label", setting.label);
            for (value, label) in choices {
                let mut button = row.buttons.append_tag("button");
                button.text(label);
                button.sends(&Request::set(setting.field, message::payload(value)));
            }
            row.buttons
        }
        Widget::Slider { least, most, step } => {
            let mut row = SliderRow::append_to(form);
            row.label.text(setting.label);
            for (name, value) in [("min", least), ("max", most), ("step", step)] {
                row.slider.attribute(name, value);
            }
            row.slider.attribute("data-field", format_args!("set:{}", setting.field));
            row.slider
        }
    }
}
