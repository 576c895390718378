//! The sliders and choices of the settings dialog.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::games::{GAMES, MODES};
use crate::elements;
use crate::engine::form::{Form, Setting, Widget};
use crate::engine::request::Request;
use crate::engine::save::Save;
use crate::engine::{message, settings};
use crate::markup::shell as markup;
use crate::platform::slot::Slot;
use crate::platform::{dom, full_screen};
use crate::text::shell as text;

elements! { struct Page in markup::settings { form, full_screen } }
elements! { struct ChoiceRow in markup::choice_row { label, buttons } }
elements! { struct SliderRow in markup::slider_row { label, value, slider } }

/// The arcade's own, and then each game's.
pub fn forms() -> impl Iterator<Item = Form> {
    let own = GAMES.iter().map(|game| game.settings).chain(MODES.iter().map(|mode| mode.settings));
    std::iter::once(settings::FORM).chain(own.flatten())
}

pub struct SettingsForm {
    rows: Vec<(&'static Setting, Row)>,
}

enum Row {
    Choices(ChoiceRow),
    Slider(SliderRow),
}

impl SettingsForm {
    pub fn new(root: &Slot) -> Self {
        let mut page = Page::find(root.element());
        page.full_screen.flag("hidden", !full_screen::is_offered());
        let mut settings: Vec<_> = forms().flat_map(|form| form.settings).collect();
        settings.retain(|setting| setting.field != settings::VIBRATION || can_vibrate());
        settings.sort_by_key(|setting| setting.topic);
        let mut rows = Vec::new();
        for group in settings.chunk_by(|a, b| a.topic.heading() == b.topic.heading()) {
            page.form.append_tag("h3").text(group[0].topic.heading());
            rows.extend(group.iter().map(|&setting| (setting, add_row(&page.form, setting))));
        }
        Self { rows }
    }

    pub fn show(&mut self, save: &mut Save) {
        let values: Vec<_> = forms().map(|form| form.values(save)).collect();
        for (setting, row) in &mut self.rows {
            let Some(value) = values.iter().find_map(|values| values.get(setting.field)) else { continue };
            match row {
                Row::Choices(row) => row.buttons.mark_choice(&Request::set(setting.field, value.clone())),
                Row::Slider(row) => {
                    let slider = row.slider.element().unchecked_ref::<HtmlInputElement>();
                    slider.set_value(&value.to_string());
                    // The slider keeps a saved value within its bounds.
                    row.value.text(text::settings_percent(slider.value()));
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

/// Desktop browsers have the method too, and nothing to shake.
fn can_vibrate() -> bool {
    dom::has(&dom::window().navigator(), "vibrate") && dom::matches_media("(any-pointer: coarse)")
}

fn add_row(form: &Slot, setting: &Setting) -> Row {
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
            Row::Choices(row)
        }
        Widget::Slider { least, most, step } => {
            let mut row = SliderRow::append_to(form);
            row.label.text(setting.label);
            for (name, value) in [("min", least), ("max", most), ("step", step)] {
                row.slider.attribute(name, value);
            }
            row.slider.attribute("data-field", format_args!("set:{}", setting.field));
            Row::Slider(row)
        }
    }
}
