//! Canvas 2D in a few words: shapes are SVG path strings, and places are vectors.

use std::cell::RefCell;
use std::f64::consts::TAU;

use glam::{Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlElement, Path2d};

use super::canvas::Canvas;
use super::dom;
use crate::engine::color::Color;

/// The same stack as the page's styles.
const FONT: &str = "Figtree, system-ui, sans-serif";

/// More colours of glow than any one scene has at a time.
const MOST_GLOWS: usize = 48;

#[derive(Clone)]
pub enum Paint {
    Flat(Color),
    Gradient(CanvasGradient),
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Flat(color)
    }
}

pub struct Painter {
    pub canvas: Canvas,
    context: CanvasRenderingContext2d,
    /// Parsed paths, known by the address of their text.
    paths: RefCell<Vec<(&'static str, Path2d)>>,
    /// Gradients of radius 1, by their colour. Making one costs far more than drawing it.
    glows: RefCell<Vec<(Color, Paint)>>,
}

impl Painter {
    pub fn new(element: HtmlElement) -> Self {
        let canvas = Canvas::new(element);
        let context = canvas.element().get_context("2d").ok().flatten().expect("every browser has canvas 2D");
        Self {
            canvas,
            context: context.unchecked_into(),
            paths: RefCell::default(),
            glows: RefCell::default(),
        }
    }

    /// A canvas off the page, for a picture that is painted once and stamped often.
    pub fn offscreen() -> Self {
        Self::new(dom::create("canvas"))
    }

    /// Starts a picture, with CSS pixels as the unit.
    pub fn begin(&self) {
        let scale = self.canvas.pixels() / self.canvas.size();
        self.context.set_transform(scale.x.into(), 0.0, 0.0, scale.y.into(), 0.0, 0.0).ok();
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
    }

    pub fn clear(&self) {
        let size = self.canvas.size();
        self.context.clear_rect(0.0, 0.0, size.x.into(), size.y.into());
    }

    /// Draws another painter's picture at its own size, with its top left at `corner`.
    pub fn stamp(&self, picture: &Self, corner: Vec2) {
        let ([x, y], [width, height]) = (wide(corner), wide(picture.canvas.size()));
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(picture.canvas.element(), x, y, width, height)
            .ok();
    }

    /// A browser puts off painting until a picture is first used. This has it done now.
    pub fn finish(&self) {
        thread_local!(static PROOF: Painter = {
            let mut proof = Painter::offscreen();
            proof.canvas.resize(Vec2::ONE, Vec2::ONE);
            proof
        });
        PROOF.with(|proof| {
            proof.stamp(self, Vec2::ZERO);
            proof.clear();
        });
    }

    fn scoped(&self, draw: impl FnOnce()) {
        self.context.save();
        draw();
        self.context.restore();
    }

    /// Draws with the origin at `origin`, turned clockwise by `angle`, then scaled.
    pub fn place(&self, origin: Vec2, angle: f32, scale: Vec2, draw: impl FnOnce()) {
        let across = Vec2::from_angle(angle);
        self.skewed(origin, across * scale.x, across.perp() * scale.y, draw);
    }

    /// Draws with these as the origin and the two axes.
    pub fn skewed(&self, origin: Vec2, across: Vec2, down: Vec2, draw: impl FnOnce()) {
        let ([a, b], [c, d], [x, y]) = (wide(across), wide(down), wide(origin));
        self.scoped(|| {
            self.context.transform(a, b, c, d, x, y).ok();
            draw();
        });
    }

    pub fn at(&self, origin: Vec2, scale: f32, draw: impl FnOnce()) {
        self.place(origin, 0.0, Vec2::splat(scale), draw);
    }

    pub fn turned(&self, origin: Vec2, angle: f32, draw: impl FnOnce()) {
        self.place(origin, angle, Vec2::ONE, draw);
    }

    pub fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        if opacity > 0.004 {
            self.scoped(|| {
                self.context.set_global_alpha(self.context.global_alpha() * f64::from(opacity.min(1.0)));
                draw();
            });
        }
    }

    /// Draws with light: colours add to what is beneath them.
    pub fn lit(&self, draw: impl FnOnce()) {
        self.scoped(|| {
            self.context.set_global_composite_operation("lighter").ok();
            draw();
        });
    }

    pub fn clipped(&self, path: &'static str, draw: impl FnOnce()) {
        self.scoped(|| {
            self.context.clip_with_path_2d(&self.path(path));
            draw();
        });
    }

    pub fn linear(&self, from: Vec2, to: Vec2, stops: &[(f32, Color)]) -> Paint {
        let ([x0, y0], [x1, y1]) = (wide(from), wide(to));
        with_stops(self.context.create_linear_gradient(x0, y0, x1, y1), stops)
    }

    /// From one colour at height `top` to another at `bottom`.
    pub fn vertical(&self, top: f32, above: Color, bottom: f32, below: Color) -> Paint {
        self.linear(vec2(0.0, top), vec2(0.0, bottom), &[(0.0, above), (1.0, below)])
    }

    pub fn radial(&self, centre: Vec2, radius: f32, stops: &[(f32, Color)]) -> Paint {
        let [x, y] = wide(centre);
        let gradient = self.context.create_radial_gradient(x, y, 0.0, x, y, radius.max(0.0).into());
        gradient.map_or(Paint::Flat(stops[0].1), |gradient| with_stops(gradient, stops))
    }

    pub fn fill(&self, path: &'static str, paint: impl Into<Paint>) {
        self.set_fill(paint.into());
        self.context.fill_with_path_2d(&self.path(path));
    }

    pub fn stroke(&self, path: &'static str, width: f32, paint: impl Into<Paint>) {
        self.set_stroke(width, paint.into());
        self.context.stroke_with_path(&self.path(path));
    }

    pub fn rect(&self, corner: Vec2, size: Vec2, paint: impl Into<Paint>) {
        let ([x, y], [width, height]) = (wide(corner), wide(size));
        self.set_fill(paint.into());
        self.context.fill_rect(x, y, width, height);
    }

    pub fn ellipse(&self, centre: Vec2, radii: Vec2, paint: impl Into<Paint>) {
        self.trace_arc(centre, radii, 0.0, TAU);
        self.set_fill(paint.into());
        self.context.fill();
    }

    pub fn circle(&self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.ellipse(centre, Vec2::splat(radius), paint);
    }

    pub fn ring(&self, centre: Vec2, radii: Vec2, width: f32, paint: impl Into<Paint>) {
        self.arc(centre, radii, 0.0..TAU as f32, width, paint);
    }

    pub fn arc(
        &self,
        centre: Vec2,
        radii: Vec2,
        angles: std::ops::Range<f32>,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.trace_arc(centre, radii, angles.start.into(), angles.end.into());
        self.set_stroke(width, paint.into());
        self.context.stroke();
    }

    /// A soft spot of colour that fades to nothing at `radius`.
    pub fn glow(&self, centre: Vec2, radius: f32, color: Color) {
        self.haze(centre, Vec2::splat(radius.max(0.0)), color);
    }

    /// A glow pressed into an ellipse.
    pub fn haze(&self, centre: Vec2, radii: Vec2, Color([red, green, blue, alpha]): Color) {
        self.place(centre, 0.0, radii, || {
            self.context.set_global_alpha(self.context.global_alpha() * f64::from(alpha.clamp(0.0, 1.0)));
            self.circle(Vec2::ZERO, 1.0, self.unit_glow(Color([red, green, blue, 1.0])));
        });
    }

    fn unit_glow(&self, color: Color) -> Paint {
        let mut glows = self.glows.borrow_mut();
        if let Some((_, glow)) = glows.iter().find(|(known, _)| *known == color) {
            return glow.clone();
        }
        if glows.len() == MOST_GLOWS {
            glows.clear();
        }
        let stops =
            [(0.0, color), (0.3, color.alpha(0.45)), (0.65, color.alpha(0.11)), (1.0, color.alpha(0.0))];
        let glow = self.radial(Vec2::ZERO, 1.0, &stops);
        glows.push((color, glow.clone()));
        glow
    }

    pub fn polygon(&self, points: &[Vec2], paint: impl Into<Paint>) {
        self.trace(points);
        self.set_fill(paint.into());
        self.context.fill();
    }

    pub fn line(&self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        self.trace(points);
        self.set_stroke(width, paint.into());
        self.context.stroke();
    }

    /// Bold text, centred on `centre`.
    pub fn text(&self, text: &str, centre: Vec2, size: u32, color: Color) {
        self.set_font(size);
        self.set_fill(color.into());
        self.context.fill_text(text, centre.x.into(), centre.y.into()).ok();
    }

    /// Text with an edge, to be read over anything.
    pub fn outlined_text(&self, text: &str, centre: Vec2, size: u32, color: Color, edge: Color) {
        self.set_font(size);
        self.set_stroke(size as f32 / 4.5, edge.into());
        self.context.stroke_text(text, centre.x.into(), centre.y.into()).ok();
        self.text(text, centre, size, color);
    }

    fn set_font(&self, size: u32) {
        self.context.set_font(&format!("800 {size}px {FONT}"));
    }

    fn path(&self, text: &'static str) -> Path2d {
        let mut paths = self.paths.borrow_mut();
        if let Some((_, path)) = paths.iter().find(|(known, _)| std::ptr::eq(*known, text)) {
            return path.clone();
        }
        let path = Path2d::new_with_path_string(text).expect("paths are our own");
        paths.push((text, path.clone()));
        path
    }

    fn trace(&self, points: &[Vec2]) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    fn trace_arc(&self, centre: Vec2, radii: Vec2, from: f64, to: f64) {
        let ([x, y], [across, down]) = (wide(centre), wide(radii.max(Vec2::ZERO)));
        self.context.begin_path();
        self.context.ellipse(x, y, across, down, 0.0, from, to).ok();
    }

    fn set_fill(&self, paint: Paint) {
        match paint {
            Paint::Flat(color) => self.context.set_fill_style_str(&color.css()),
            Paint::Gradient(gradient) => self.context.set_fill_style_canvas_gradient(&gradient),
        }
    }

    fn set_stroke(&self, width: f32, paint: Paint) {
        self.context.set_line_width(width.max(0.01).into());
        match paint {
            Paint::Flat(color) => self.context.set_stroke_style_str(&color.css()),
            Paint::Gradient(gradient) => self.context.set_stroke_style_canvas_gradient(&gradient),
        }
    }
}

fn wide(point: Vec2) -> [f64; 2] {
    point.to_array().map(f64::from)
}

fn with_stops(gradient: CanvasGradient, stops: &[(f32, Color)]) -> Paint {
    for (offset, color) in stops {
        gradient.add_color_stop(*offset, &color.css()).ok();
    }
    Paint::Gradient(gradient)
}
