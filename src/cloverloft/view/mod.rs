//! Puts a [`Scene`] on a canvas, in WebGL2 through three-d.

mod gpu;
mod props;
mod surface;
mod textures;
mod uniforms;

use web_sys::HtmlElement;

pub use self::surface::HAS_GPU;
pub use self::surface::Surface;
use super::governor::Governor;
use super::rules::Run;
use super::scene::Scene;
use crate::cloverloft::settings::Quality;

/// The sharpest picture. A phone's screen has more pixels than its battery can fill.
pub const MAX_PIXELS: f32 = 1920.0 * 1200.0;

pub struct View {
    surface: Surface,
    pub scene: Scene,
}

impl View {
    /// Nothing, if this browser has no working WebGL2.
    pub fn new(canvas: HtmlElement, run: &Run, quality: Quality) -> Option<Self> {
        Some(Self { surface: Surface::new(canvas, quality)?, scene: Scene::new(run, false) })
    }

    pub fn begin(&mut self, run: &Run, started: bool) {
        if self.scene.seed == run.island.seed {
            self.scene.begin(run, started);
        } else {
            self.scene.rebuild(run, started);
            self.surface.unload();
        }
    }

    pub fn is_lost(&self) -> bool {
        self.surface.is_lost()
    }

    pub fn aspect(&self) -> f32 {
        let size = self.surface.canvas.size().max(glam::Vec2::ONE);
        size.x / size.y
    }

    pub fn draw(&mut self, run: &Run, governor: &mut Governor, quality: Quality, paused: bool) {
        let detail = governor.detail(quality);
        let resized = self.surface.canvas.fit_within(MAX_PIXELS, detail.resolution);
        let (pixels, collapsed) = (self.surface.canvas.pixels(), self.surface.canvas.is_collapsed());
        let Some((gpu, reloaded)) = self.surface.ready(&self.scene.stage) else { return };
        if collapsed || (paused && !resized && !reloaded) {
            return;
        }
        let start = (quality == Quality::Auto && governor.wants_cost()).then(js_sys::Date::now);
        self.scene.compose(run, pixels, detail);
        gpu.draw([pixels.x as u32, pixels.y as u32], &self.scene.stage, &self.scene.lighting);
        if let Some(start) = start {
            self.surface.wait();
            governor.note_cost((js_sys::Date::now() - start) / 1000.0);
        }
    }
}
