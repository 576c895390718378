//! Puts a [`Scene`] on a canvas, in WebGL2 through three-d.

mod gpu;
mod props;
mod surface;
mod textures;
mod uniforms;

use web_sys::HtmlElement;

pub use self::surface::HAS_GPU;
pub use self::surface::Surface;
use super::governor::{Detail, Governor};
use super::rules::Run;
use super::scene::palette::Coat;
use super::scene::stage::Stage;
use super::scene::{Lighting, Scene};
use crate::cloverloft::settings::Quality;

/// The sharpest picture. A phone's screen has more pixels than its battery can fill.
const MAX_PIXELS: f32 = 1920.0 * 1200.0;

pub struct View {
    surface: Surface,
    pub scene: Scene,
}

impl View {
    /// Nothing, if this browser has no working WebGL2.
    pub fn new(canvas: HtmlElement, run: &Run, quality: Quality, coat: Coat) -> Option<Self> {
        Some(Self { surface: Surface::new(canvas, quality)?, scene: Scene::wearing(coat, run, false) })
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
        self.surface.paint(
            Pass { governor, quality, paused },
            &mut self.scene,
            |scene| (&scene.stage, &scene.lighting),
            |scene, pixels, detail| scene.compose(run, pixels, detail),
        );
    }
}

/// How a frame is to be drawn.
pub struct Pass<'a> {
    pub governor: &'a mut Governor,
    pub quality: Quality,
    pub paused: bool,
}

impl Surface {
    /// Composes and draws a scene of either mode, unless the picture would be unseen or the same.
    pub fn paint<S>(
        &mut self,
        Pass { governor, quality, paused }: Pass,
        scene: &mut S,
        parts: fn(&S) -> (&Stage, &Lighting),
        compose: impl FnOnce(&mut S, glam::Vec2, Detail),
    ) {
        let detail = governor.detail(quality);
        let resized = self.canvas.fit_within(MAX_PIXELS, detail.resolution);
        let (pixels, collapsed) = (self.canvas.pixels(), self.canvas.is_collapsed());
        let Some((gpu, reloaded)) = self.ready(parts(scene).0) else { return };
        if collapsed || (paused && !resized && !reloaded) {
            return;
        }
        let start = (quality == Quality::Auto && governor.wants_cost()).then(js_sys::Date::now);
        compose(scene, pixels, detail);
        let (stage, lighting) = parts(scene);
        gpu.draw([pixels.x as u32, pixels.y as u32], stage, lighting);
        if let Some(start) = start {
            self.wait();
            governor.note_cost((js_sys::Date::now() - start) / 1000.0);
        }
    }
}
