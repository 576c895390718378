//! Moves the focus about the menus, for keys and gamepads.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::dom;

const FOCUSABLE: &str = "a[href], button:enabled, input:not([hidden])";
/// A list that is there to be read, and may have no control to scroll to.
const TEXT: &str = ".scroller[tabindex]";

pub fn current() -> Option<HtmlElement> {
    let active = dom::document().active_element()?;
    active.matches(FOCUSABLE).ok()?.then(|| active.unchecked_into()).filter(is_usable)
}

/// Inside another site's frame, this neither takes the focus from that site nor scrolls it.
pub fn give(element: &HtmlElement) {
    if !dom::is_framed() || dom::document().has_focus().unwrap_or(false) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

/// The button that Enter presses when nothing else has the focus.
pub fn main_button(within: &Element) -> Option<HtmlElement> {
    first_usable(within, "[data-main]")
}

pub fn give_to_main_button(within: &Element) {
    if let Some(button) = main_button(within) {
        give(&button);
    }
}

pub fn first_usable(within: &Element, selector: &str) -> Option<HtmlElement> {
    dom::all(within, selector).find(is_usable)
}

/// Goes to the nearest control that lies in `direction`, or else scrolls the text. Returns whether anything moved.
pub fn step(direction: Vec2) -> bool {
    let is_reading = dom::document().active_element().is_some_and(|active| active.matches(TEXT) == Ok(true));
    if (is_reading || direction.y < 0.0) && scroll_text(direction) {
        return true;
    }
    let next = match current() {
        Some(from) => nearest(&from, direction),
        None => main_button(&dom::root()),
    };
    let Some(next) = next else { return scroll_text(direction) };
    give(&next);
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    next.scroll_into_view_with_scroll_into_view_options(&options);
    true
}

fn scroll_text(direction: Vec2) -> bool {
    first_usable(&dom::root(), TEXT).is_some_and(|text| {
        let before = text.scroll_top();
        text.set_scroll_top(before + direction.y as i32 * text.client_height() / 2);
        text.scroll_top() != before
    })
}

fn nearest(from: &HtmlElement, direction: Vec2) -> Option<HtmlElement> {
    let (corner, size) = dom::bounds(from);
    let list = from.closest(".scroller").ok().flatten();
    let cost = |to: &HtmlElement| {
        let (to_corner, to_size) = dom::bounds(to);
        let offset = to_corner + to_size / 2.0 - corner - size / 2.0;
        let gap = offset.abs() - (size + to_size) / 2.0;
        let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.perp().abs()).max(0.0));
        // The rest of a list may be scrolled out of sight, and still comes before what is outside it.
        let leaving = if list.as_ref().is_some_and(|list| !list.contains(Some(to))) { 1e5 } else { 0.0 };
        (offset.dot(direction) > 0.0 && ahead > -12.0)
            .then(|| ahead + 3.0 * aside + 0.05 * offset.length() + leaving)
    };
    let candidates = dom::all(&dom::root(), FOCUSABLE).filter(is_usable);
    candidates.filter_map(|to| Some((cost(&to)?, to))).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, to)| to)
}

fn is_usable(element: &HtmlElement) -> bool {
    matches!(element.closest("[hidden], [inert], :disabled"), Ok(None)) && element.offset_width() > 0
}
