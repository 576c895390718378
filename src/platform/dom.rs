//! Short ways to reach the page.

use glam::{Vec2, vec2};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, HtmlElement, Window};

use crate::engine::day::Day;
use crate::engine::link::with_seed;

pub fn window() -> Window {
    // A frame asks many times, and each search is several calls into the browser.
    thread_local!(static WINDOW: Window = web_sys::window().expect("the program runs in a page"));
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

/// The `<html>` element.
pub fn root() -> HtmlElement {
    document().document_element().expect("the page has a root").unchecked_into()
}

pub fn all(within: &Element, selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let found = within.query_selector_all(selector).expect("selectors are our own");
    (0..found.length()).filter_map(move |index| found.get(index)).map(JsCast::unchecked_into)
}

/// An element that our own markup is known to have.
pub fn find(within: &Element, selector: &str) -> HtmlElement {
    all(within, selector).next().unwrap_or_else(|| panic!("the page has no {selector}"))
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("tags are our own").unchecked_into()
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).expect("attribute names are our own");
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether this browser has a property that not all do.
pub fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn warn(message: &str) {
    web_sys::console::warn_1(&message.into());
}

pub fn is_framed() -> bool {
    !window().top().ok().flatten().is_some_and(|top| js_sys::Object::is(&top, &window()))
}

/// Gives `then` what a promise comes to, or nothing if it could not start or was rejected.
pub fn when_settled(promise: Result<js_sys::Promise, JsValue>, then: impl FnOnce(Option<JsValue>) + 'static) {
    match promise {
        Ok(promise) => wait_for(promise, Box::new(then)),
        Err(_) => then(None),
    }
}

fn wait_for(promise: js_sys::Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move { then(JsFuture::from(promise).await.ok()) });
}

/// Opens another link. The shell follows it before the frame ends.
pub fn navigate(fragment: &str) {
    window().location().set_hash(fragment).ok();
}

/// As [`navigate`], but Back skips the page that is left.
pub fn redirect(fragment: &str) {
    window().location().replace(fragment).ok();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its fragment, to put before one of our links that is to leave it.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Adds the page's seed to each link marked `data-seeded`.
pub fn carry_seed(within: &Element, seed: Option<u32>) {
    for link in all(within, "[data-seeded]") {
        set_attribute(&link, "href", &with_seed(&link.get_attribute("href").unwrap_or_default(), seed));
    }
}

/// The link's seed, or else a new one for each game.
pub fn seed_or_fresh(seed: Option<u32>) -> u32 {
    seed.or_else(|| getrandom::u32().ok()).unwrap_or_else(|| js_sys::Date::now() as u64 as u32)
}

/// The date in UTC, unless the device's clock is beyond the year 9999.
pub fn today() -> Option<Day> {
    Day::parse(String::from(js_sys::Date::new_0().to_iso_string()).get(..10)?)
}

/// An element's top left corner in the window, and its size.
pub fn bounds(element: &Element) -> (Vec2, Vec2) {
    let rect = element.get_bounding_client_rect();
    (vec2(rect.left() as f32, rect.top() as f32), vec2(rect.width() as f32, rect.height() as f32))
}
