//! A drawing about the origin that is painted off the page, and stamped on every frame.

use glam::Vec2;

use crate::platform::dom;
use crate::platform::painter::Painter;

pub struct Picture {
    painter: Painter,
    size: Vec2,
    /// The width on the page that it was painted for, or 0.
    sharp_at: f32,
}

impl Picture {
    pub fn new(size: Vec2) -> Self {
        Self { painter: Painter::offscreen(), size, sharp_at: 0.0 }
    }

    /// Paints it again if it would be blurred at `width` CSS pixels, or if the browser has lost it.
    /// Returns whether it had to.
    pub fn keep_sharp(&mut self, width: f32, draw: impl FnOnce(&Painter)) -> bool {
        let is_due = was_lost(&mut self.painter) || width > self.sharp_at;
        if is_due {
            self.sharp_at = self.sharp_at.max(width * 1.1);
            paint(&mut self.painter, self.size, self.sharp_at, draw);
            self.painter.finish();
        }
        is_due
    }

    pub fn stamp(&self, painter: &Painter) {
        painter.stamp(&self.painter, -self.size / 2.0);
    }
}

/// Whether the browser has blanked this canvas since this was last asked.
pub fn was_lost(painter: &mut Painter) -> bool {
    painter.canvas.resize(painter.canvas.size(), painter.canvas.pixels())
}

/// Fills a canvas with a drawing of `size` about the origin, sharp at `width` CSS pixels.
pub fn paint(painter: &mut Painter, size: Vec2, width: f32, draw: impl FnOnce(&Painter)) {
    let ratio = (dom::window().device_pixel_ratio() as f32).clamp(1.5, 3.0);
    painter.canvas.resize(size, (size * (width / size.x * ratio)).round().max(Vec2::ONE));
    painter.begin();
    painter.clear();
    painter.at(size / 2.0, 1.0, || draw(painter));
}
