//! Pictures that are painted once, and the few canvas calls that put them on the screen each frame.

use std::cell::{Cell, LazyCell, RefCell};
use std::f64::consts::TAU;
use std::rc::{Rc, Weak};

use glam::{Affine2, Mat2, Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::engine::color::Color;
use crate::platform::painter::Painter;

/// Without a GPU every stamped pixel costs time, so what has all but faded is left out.
const FAINTEST: f32 = 0.05;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Bounds {
    pub fn around(reach: Vec2) -> Self {
        Self { corner: -reach, size: 2.0 * reach }
    }

    pub fn centre(self) -> Vec2 {
        self.corner + self.size / 2.0
    }
}

type Sheet = LazyCell<HtmlCanvasElement, Box<dyn FnOnce() -> HtmlCanvasElement>>;

thread_local!(static UNPAINTED: RefCell<Vec<Weak<Sheet>>> = const { RefCell::new(Vec::new()) });

/// It is painted when it is first drawn, so that a menu pays only for what it shows.
pub struct Sprite {
    canvas: Rc<Sheet>,
    bounds: Bounds,
    pixels: Vec2,
    is_soft: bool,
}

impl Sprite {
    /// `density` is in pixels to a unit.
    pub fn paint(bounds: Bounds, density: f32, draw: Box<dyn Fn(&Painter)>) -> Self {
        let pixels = (bounds.size * density).ceil().max(Vec2::ONE);
        // Whole pixels, so that at its own size it is copied one for one.
        let bounds = Bounds { size: pixels / density.max(0.01), ..bounds };
        let canvas: Rc<Sheet> = Rc::new(LazyCell::new(Box::new(move || {
            let mut painter = Painter::offscreen();
            painter.canvas.resize(bounds.size.max(Vec2::ONE), pixels);
            painter.begin();
            painter.at(-bounds.corner, 1.0, || draw(&painter));
            painter.finish();
            painter.canvas.element().clone()
        })));
        UNPAINTED.with_borrow_mut(|sheets| {
            sheets.retain(|sheet| sheet.strong_count() > 0);
            sheets.push(Rc::downgrade(&canvas));
        });
        Self { canvas, bounds, pixels, is_soft: false }
    }

    /// Call before a fight, in which nothing may be painted.
    pub fn paint_all_now() {
        for sheet in UNPAINTED.take().iter().filter_map(Weak::upgrade) {
            LazyCell::force(&sheet);
        }
    }

    /// For a picture with no edge in it, which looks the same unfiltered at any size.
    pub fn soft(self) -> Self {
        Self { is_soft: true, ..self }
    }

    pub fn size(&self) -> Vec2 {
        self.bounds.size
    }
}

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
pub enum Blend {
    #[strum(serialize = "source-over")]
    Over,
    #[strum(serialize = "lighter")]
    Light,
    /// Colours only what has been drawn so far.
    #[strum(serialize = "source-atop")]
    Tint,
    #[strum(serialize = "destination-over")]
    Behind,
}

/// Each call sets only what differs from the last.
pub struct Easel {
    context: CanvasRenderingContext2d,
    /// From the units in use to the canvas's pixels.
    world: Cell<Affine2>,
    applied: Cell<Affine2>,
    opacity: Cell<f32>,
    is_filtering: Cell<Option<bool>>,
    is_rough: Cell<bool>,
}

impl Easel {
    pub fn new(canvas: &HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect("every browser has canvas 2D");
        Self {
            context: context.unchecked_into(),
            world: Cell::default(),
            applied: Cell::default(),
            opacity: Cell::new(1.0),
            is_filtering: Cell::default(),
            is_rough: Cell::default(),
        }
    }

    /// Wipes the canvas, and forgets its settings, which a resize undoes.
    pub fn begin(&self, pixels: Vec2) {
        self.applied.set(Affine2::ZERO);
        self.opacity.set(-1.0);
        self.is_filtering.set(None);
        self.set(Affine2::IDENTITY, 1.0);
        self.context.clear_rect(0.0, 0.0, pixels.x.into(), pixels.y.into());
    }

    pub fn use_units(&self, world: Affine2) {
        self.world.set(world);
    }

    pub fn within(&self, place: Affine2, draw: &dyn Fn()) {
        let world = self.world.replace(self.world.get() * place);
        draw();
        self.world.set(world);
    }

    /// Draws without filtering if `is_rough`, which leaves small steps in a slanted edge.
    pub fn roughly(&self, is_rough: bool, draw: impl FnOnce()) {
        self.is_rough.set(is_rough);
        draw();
        self.is_rough.set(false);
    }

    pub fn blend(&self, blend: Blend) {
        self.context.set_global_composite_operation(blend.into()).ok();
    }

    pub fn put(&self, sprite: &Sprite, place: Affine2, opacity: f32) {
        if opacity > FAINTEST {
            self.set(self.world.get() * place, opacity);
            self.copy(sprite, sprite.bounds);
        }
    }

    /// Upright, which needs no new transform.
    pub fn put_at(&self, sprite: &Sprite, at: Vec2, scale: Vec2, opacity: f32) {
        if opacity > FAINTEST {
            self.set(self.world.get(), opacity);
            self.copy(
                sprite,
                Bounds { corner: at + sprite.bounds.corner * scale, size: sprite.bounds.size * scale },
            );
        }
    }

    /// Cloth and hair: the end furthest above or below the origin is carried `bend` to the right.
    /// Each of the `strips` is straight, and costs nearly as much as a sprite of its own.
    pub fn put_bent(&self, sprite: &Sprite, place: Affine2, bend: f32, strips: u8) {
        let Bounds { corner, size } = sprite.bounds;
        let length = corner.y.abs().max(corner.y + size.y);
        let shift = |y: f32| bend * (y / length).powi(2);
        for strip in 0..strips {
            let [from, to] = [strip, strip + 1].map(|edge| f32::from(edge) / f32::from(strips));
            let [top, bottom] = [from, to].map(|share| corner.y + size.y * share);
            let slope = (shift(bottom) - shift(top)) / (bottom - top);
            let shear = Affine2::from_cols(Vec2::X, vec2(slope, 1.0), vec2(shift(top) - slope * top, 0.0));
            // Strips overlap, or a seam would show between them.
            self.put_part(
                sprite,
                place * shear,
                vec2(0.0, from),
                vec2(1.0, (to + 1.5 / sprite.pixels.y).min(1.0)),
            );
        }
    }

    /// Only the part between two corners, each given as a share of its size.
    pub fn put_part(&self, sprite: &Sprite, place: Affine2, from: Vec2, to: Vec2) {
        let share = to - from;
        if share.min_element() <= 0.0 {
            return;
        }
        self.set(self.world.get() * place, 1.0);
        let Bounds { corner, size } = sprite.bounds;
        self.choose_filter(sprite, size);
        let [[sx, sy], [sw, sh], [x, y], [w, h]] =
            [from * sprite.pixels, share * sprite.pixels, corner + from * size, share * size].map(wide);
        self.context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &sprite.canvas,
                sx,
                sy,
                sw,
                sh,
                x,
                y,
                w,
                h,
            )
            .ok();
    }

    /// A timer: `share` of a ring, clockwise from the top. A width of twice the radius fills it.
    pub fn dial(&self, centre: Vec2, radius: f32, width: f32, share: f32, color: Color) {
        if share <= 0.0 {
            return;
        }
        self.set(self.world.get(), 1.0);
        let [x, y] = wide(centre);
        self.context.begin_path();
        self.context.arc(x, y, radius.max(0.0).into(), -TAU / 4.0, TAU * (f64::from(share) - 0.25)).ok();
        self.context.set_line_width(width.into());
        self.context.set_stroke_style_str(&color.css());
        self.context.stroke();
    }

    fn set(&self, transform: Affine2, opacity: f32) {
        if self.applied.replace(transform) != transform {
            let [a, b, c, d, x, y] = transform.to_cols_array().map(f64::from);
            self.context.set_transform(a, b, c, d, x, y).ok();
        }
        if self.opacity.replace(opacity) != opacity {
            self.context.set_global_alpha(opacity.min(1.0).into());
        }
    }

    /// Filtering doubles what a pixel costs without a GPU, so it is kept for what is turned or scaled.
    fn choose_filter(&self, sprite: &Sprite, size: Vec2) {
        let Mat2 { x_axis, y_axis } = self.applied.get().matrix2;
        let is_one_for_one = (x_axis.abs() * size.x).abs_diff_eq(Vec2::X * sprite.pixels.x, 0.5)
            && (y_axis.abs() * size.y).abs_diff_eq(Vec2::Y * sprite.pixels.y, 0.5);
        let is_filtering = !(sprite.is_soft || self.is_rough.get() || is_one_for_one);
        if self.is_filtering.replace(Some(is_filtering)) != Some(is_filtering) {
            self.context.set_image_smoothing_enabled(is_filtering);
        }
    }

    fn copy(&self, sprite: &Sprite, to: Bounds) {
        self.choose_filter(sprite, to.size);
        let [[x, y], [width, height]] = [to.corner, to.size].map(wide);
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&sprite.canvas, x, y, width, height)
            .ok();
    }
}

fn wide(point: Vec2) -> [f64; 2] {
    point.to_array().map(f64::from)
}

/// Scaled, then turned clockwise, then moved.
pub fn placed(at: Vec2, angle: f32, scale: Vec2) -> Affine2 {
    let across = Vec2::from_angle(angle);
    Affine2::from_cols(across * scale.x, across.perp() * scale.y, at)
}

pub fn turned(at: Vec2, angle: f32) -> Affine2 {
    placed(at, angle, Vec2::ONE)
}
