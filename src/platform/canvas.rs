//! Keeps a canvas's pixels in step with its size on the page.

use std::cell::Cell;

use glam::{Vec2, vec2};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::dom;

/// More pixels than a 4K screen's cost time and show nothing.
const MAX_PIXELS: f32 = 3840.0 * 2160.0;

thread_local! {
    /// How often a 2D canvas has come back blank. Cached pictures go with it, so all are drawn again.
    static RESTORINGS: Cell<u32> = const { Cell::new(0) };
}

pub struct Canvas {
    element: HtmlCanvasElement,
    size: Vec2,
    pixels: Vec2,
    restorings_seen: u32,
    _on_restored: EventListener,
}

impl Canvas {
    pub fn new(element: HtmlElement) -> Self {
        Self {
            _on_restored: EventListener::new(&element, "contextrestored", |_| {
                RESTORINGS.set(RESTORINGS.get() + 1)
            }),
            element: element.unchecked_into(),
            size: Vec2::ZERO,
            pixels: Vec2::ZERO,
            restorings_seen: RESTORINGS.get(),
        }
    }

    pub fn element(&self) -> &HtmlCanvasElement {
        &self.element
    }

    /// Its size on the page, in CSS pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    /// A hidden or collapsed canvas has nothing to draw on.
    pub fn is_collapsed(&self) -> bool {
        self.size.min_element() < 1.0
    }

    /// Gives it one pixel for each of the screen's. Returns whether it is blank, from a change of size
    /// or because the browser lost it.
    pub fn fit(&mut self) -> bool {
        self.fit_within(MAX_PIXELS, 1.0)
    }

    /// As [`Self::fit`], but with no more than `max_pixels`, and then scaled by `resolution`.
    pub fn fit_within(&mut self, max_pixels: f32, resolution: f32) -> bool {
        let size = vec2(self.element.client_width() as f32, self.element.client_height() as f32);
        let ratio = (dom::window().device_pixel_ratio() as f32).min((max_pixels / (size.x * size.y)).sqrt());
        self.resize(size, (size * ratio * resolution).round().max(Vec2::ONE))
    }

    pub fn resize(&mut self, size: Vec2, pixels: Vec2) -> bool {
        let was_lost = std::mem::replace(&mut self.restorings_seen, RESTORINGS.get()) != RESTORINGS.get();
        let changed = was_lost || (size, pixels) != (self.size, self.pixels);
        if changed {
            (self.size, self.pixels) = (size, pixels);
            self.element.set_width(pixels.x as u32);
            self.element.set_height(pixels.y as u32);
        }
        changed
    }
}
