//! The WebGL canvas, and what to do when the browser takes its context away.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlCanvasElement, HtmlElement, WebGl2RenderingContext, WebGlContextAttributes, WebglLoseContext,
};

use super::MAX_PIXELS;
use super::gpu::Gpu;
use crate::cloverloft::governor::Governor;
use crate::cloverloft::scene::stage::Stage;
use crate::cloverloft::settings::Quality;
use crate::platform::canvas::Canvas;
use crate::platform::dom;

/// Asked once, because asking makes a WebGL context.
pub static HAS_GPU: LazyLock<bool> = LazyLock::new(has_gpu);

pub struct Surface {
    pub canvas: Canvas,
    gl: WebGl2RenderingContext,
    gpu: Option<Gpu>,
    /// Whether the card holds the scene's mesh.
    loaded: bool,
    /// A screen is drawn once as it opens, and again before the page is shown.
    is_opening: bool,
    /// Set by a loss, which may be over again before the next frame.
    was_lost: Rc<Cell<bool>>,
    _listener: EventListener,
}

impl Surface {
    /// Nothing, if this browser has no working WebGL2.
    pub fn new(element: HtmlElement, quality: Quality) -> Option<Self> {
        let mut canvas = Canvas::new(element);
        // Sized first, because each change of size afterwards waits for the card.
        canvas.fit_within(MAX_PIXELS, Governor::new(*HAS_GPU).detail(quality).resolution);
        let attributes = WebGlContextAttributes::new();
        let smooth_edges = quality == Quality::High || (quality == Quality::Auto && *HAS_GPU);
        attributes.set_antialias(smooth_edges);
        // Every pixel is opaque either way. In software, samples are written faster with an alpha
        // channel, and a picture without one is put on the page faster.
        attributes.set_alpha(smooth_edges);
        let gl: WebGl2RenderingContext =
            canvas.element().get_context_with_context_options("webgl2", &attributes).ok()??.unchecked_into();
        let was_lost = Rc::new(Cell::new(false));
        let (flag, options) = (Rc::clone(&was_lost), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(canvas.element(), "webglcontextlost", options, move |event| {
                // Cancelling the event asks for the context back.
                event.prevent_default();
                flag.set(true);
            });
        let gpu = Gpu::new(gl.clone(), *HAS_GPU).ok()?;
        Some(Self {
            canvas,
            gl,
            gpu: Some(gpu),
            loaded: false,
            is_opening: true,
            was_lost,
            _listener: listener,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.was_lost.get() || self.gl.is_context_lost()
    }

    /// Returns when all that has been asked for is drawn.
    pub fn wait(&self) {
        let (format, kind) = (WebGl2RenderingContext::RGBA, WebGl2RenderingContext::UNSIGNED_BYTE);
        self.gl.read_pixels_with_opt_u8_array(0, 0, 1, 1, format, kind, Some(&mut [0; 4])).ok();
    }

    /// The scene has another mesh now.
    pub fn unload(&mut self) {
        self.loaded = false;
    }

    /// The card with the stage's mesh on it, and whether that has just been put there.
    pub fn ready(&mut self, stage: &Stage) -> Option<(&mut Gpu, bool)> {
        if std::mem::take(&mut self.is_opening) {
            return None;
        }
        if self.gl.is_context_lost() {
            // Dropped now, because deleting its objects from the restored context is an error.
            self.gpu = None;
            return None;
        }
        if self.was_lost.take() || self.gpu.is_none() {
            (self.gpu, self.loaded) = (None, false);
            self.gpu = Gpu::new(self.gl.clone(), *HAS_GPU).ok();
        }
        let (gpu, is_new) = (self.gpu.as_mut()?, !std::mem::replace(&mut self.loaded, true));
        if is_new {
            gpu.load(stage);
        }
        Some((gpu, is_new))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.gpu = None;
        release(&self.gl);
    }
}

/// Browsers allow only a few contexts at once, and are slow to collect those that are left behind.
fn release(gl: &WebGl2RenderingContext) {
    if let Ok(Some(extension)) = gl.get_extension("WEBGL_lose_context") {
        extension.unchecked_into::<WebglLoseContext>().lose_context();
    }
}

/// Smooth edges are nearly free on a GPU and dear in software. They cannot be turned off once a
/// context is made, so this asks a spare one.
fn has_gpu() -> bool {
    const UNMASKED_RENDERER: u32 = 0x9246;
    let (canvas, attributes) = (dom::create::<HtmlCanvasElement>("canvas"), WebGlContextAttributes::new());
    canvas.set_height(1);
    attributes.set_antialias(false);
    let Ok(Some(gl)) = canvas.get_context_with_context_options("webgl2", &attributes) else { return false };
    let gl: WebGl2RenderingContext = gl.unchecked_into();
    let extension = gl.get_extension("WEBGL_debug_renderer_info").ok().flatten();
    let renderer =
        extension.and_then(|_| gl.get_parameter(UNMASKED_RENDERER).ok()?.dyn_into::<js_sys::JsString>().ok());
    release(&gl);
    !renderer.is_some_and(|name| {
        ["SwiftShader", "llvmpipe", "Basic Render"].iter().any(|software| name.includes(software, 0))
    })
}
