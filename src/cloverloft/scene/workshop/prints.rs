//! The patterns that are printed on tin and paper, and the shapes of sprites.
//!
//! A print holds no colours, only how much of each of four inks lies on a spot: the model's own paint,
//! cream, ink blue, and an accent, which is saffron on a floor and window glass anywhere else. So
//! one print serves houses of every colour. A sprite uses only the first.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4, vec2};

use crate::engine::easing::{lerp, progress, smooth};

pub const SIDE: usize = 128;
/// The paint is stored this much darker, which leaves room for highlights. The shaders undo it.
pub(super) const HEADROOM: f32 = 1.25;

const PAINT: Vec4 = Vec4::X;
const CREAM: Vec4 = Vec4::Y;
const INK: Vec4 = Vec4::Z;
const ACCENT: Vec4 = Vec4::W;

macro_rules! prints {
    ($($name:ident => $draw:expr,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum Print { $($name,)+ }

        /// In the order of their layers. Each takes a place from -0.5 to 0.5, with y up.
        pub(super) const DRAWINGS: &[fn(Vec2) -> Vec4] = &[$($draw,)+];
    };
}

prints! {
    Plain => |_| PAINT,
    Cobbles => cobbles,
    Tiles => tiles,
    Parquet => parquet,
    Harlequin => harlequin,
    Plates => plates,
    Frieze => frieze,
    Tramway => tramway,
    Shingles => shingles,
    Window => window,
    Shop => shop,
    Arcade => arcade,
    Dial => dial,
    Pane => |at| (PAINT * (1.2 - 0.6 * length(at + Vec2::Y * 0.1))).over(INK, 0.35 + 0.19 * at.y - at.x.abs()),
    Stripes => |at| PAINT.over(CREAM, at.x.abs() - 0.25) * (1.0 - 0.09 * cell(at, 2.0).x.abs()),
    Gores => gores,
    Thread => |at| PAINT * (0.8 + 0.34 * (1.0 - (2.0 * cell(at + Vec2::Y * at.x / 4.0, 4.0).y).powi(2))),
    Glow => |at| sprite((1.0 - 2.0 * length(at)).max(0.0).powi(2)),
    Blot => |at| sprite(smooth(0.49, 0.25, length(at))),
    Ring => |at| sprite(smooth(0.035, 0.02, (length(at) - 0.45).abs())),
    Shaft => |at| sprite(smooth(0.48, 0.05, at.x.abs()) * smooth(0.48, -0.3, at.y) * progress(-0.49, -0.45, at.y)),
    Spark => |at| sprite(smooth(0.7, 0.64, at.x.abs().sqrt() + at.y.abs().sqrt())),
    Chevron => |at| sprite(cover(((at.y + 0.8 * at.x.abs() - 0.2).abs() - 0.17).max(at.x.abs() - 0.46))),
    Puff => puff,
    DomeShadow => dome_shadow,
    PostShadow => post_shadow,
    Sun => sun,
    Scrap => |at| sprite(cover(slab(at, vec2(0.42, 0.26)))),
    Crescent => |at| sprite(cover((length(at) - 0.46).max(0.38 - length(at - vec2(0.2, 0.12))))),
}

impl Print {
    pub fn layer(self) -> f32 {
        f32::from(self as u8)
    }
}

pub const COUNT: usize = DRAWINGS.len();

trait Overprint {
    /// Lays `inks` wherever `distance` from a shape's edge is below zero.
    fn over(self, inks: Self, distance: f32) -> Self;
}

impl Overprint for Vec4 {
    fn over(self, inks: Self, distance: f32) -> Self {
        match cover(distance) {
            0.0 => self,
            1.0 => inks,
            cover => self.lerp(inks, cover),
        }
    }
}

fn cover(distance: f32) -> f32 {
    (0.5 - distance * SIDE as f32 * 0.8).clamp(0.0, 1.0)
}

fn sprite(cover: f32) -> Vec4 {
    PAINT * HEADROOM * cover
}

fn length(at: Vec2) -> f32 {
    (at.x * at.x + at.y * at.y).sqrt()
}

fn slab(at: Vec2, half: Vec2) -> f32 {
    (at.x.abs() - half.x).max(at.y.abs() - half.y)
}

/// A rectangle with a round top. Its foot is at `-height`, and the middle of the round at 0.
fn arch(at: Vec2, radius: f32, height: f32) -> f32 {
    (length(vec2(at.x, at.y.max(0.0))) - radius).max(-height - at.y)
}

/// The place within one of `count` by `count` cells, from -0.5 to 0.5.
fn cell(at: Vec2, count: f32) -> Vec2 {
    let (x, y) = ((at.x + 0.5) * count, (at.y + 0.5) * count);
    vec2(x - x.floor() - 0.5, y - y.floor() - 0.5)
}

/// A number from 0 to 1 that is the same over a whole tile, and repeats every `period`, a power of two.
fn chance(column: f32, row: f32, period: i32) -> f32 {
    let (column, row) = (column.floor() as i32 & (period - 1), row.floor() as i32 & (period - 1));
    let mixed = (column * 7 + row * 29 + 3) as u32;
    ((mixed * mixed).wrapping_mul(0x9e37_79b9) >> 24) as f32 / 255.0
}

/// The shade of a raised tile, `inside` from its edge: a dark joint, then a bright bevel.
fn bevel(inside: f32) -> f32 {
    lerp(0.7, 1.0, progress(0.002, 0.014, inside)) + 0.07 * progress(0.016, 0.0, (inside - 0.026).abs())
}

fn cobbles(at: Vec2) -> Vec4 {
    let row = (at.y + 0.5) * 4.0;
    let along = at + Vec2::X * 0.125 * row.floor();
    let (within, luck) = (cell(along, 4.0) / 4.0, chance((along.x + 0.5) * 4.0, row, 4));
    let inside = 0.04 - length((within.abs() - 0.084).max(Vec2::ZERO));
    (PAINT * (0.93 + 0.1 * luck)).lerp(CREAM, (luck - 0.6).max(0.0) * 1.3) * bevel(inside)
}

fn tiles(at: Vec2) -> Vec4 {
    let (folded, from_corner) = (at.abs(), length(at.abs() - 0.5));
    let petal = length(vec2(folded.max_element() - 0.15, folded.min_element())) - 0.125;
    PAINT
        .over(PAINT.lerp(CREAM, 0.45), petal)
        .over(PAINT * 1.08, petal + 0.035)
        .over(ACCENT.lerp(CREAM, 0.3), length(at) - 0.06)
        .over(PAINT.lerp(INK, 0.15), from_corner - 0.25)
        .over(PAINT.lerp(CREAM, 0.5), (from_corner - 0.16).abs() - 0.018)
        * bevel(0.5 - folded.max_element())
}

fn parquet(at: Vec2) -> Vec4 {
    let within = cell(at, 2.0);
    let plank = if at.x * at.y > 0.0 { within } else { vec2(within.y, within.x) };
    let (across, index) = (cell(plank, 3.0).x, (plank.x + 0.5) * 3.0);
    let luck = chance(index, (at.x + 0.5).floor() + 2.0 * at.x.signum() + at.y.signum(), 16);
    let grain = 0.018 * (across * 19.0 + luck * 9.0 + (plank.y * 5.0 + luck * 6.0).sin()).sin();
    PAINT
        * (0.92 + 0.16 * luck + grain)
        * bevel(((0.5 - across.abs()) / 6.0).min((0.5 - plank.y.abs()) / 2.0))
}

fn harlequin(at: Vec2) -> Vec4 {
    let folded = at.abs();
    let diamond = (folded.x + folded.y - 0.5) * 0.707;
    let from_tip = length(vec2(folded.max_element() - 0.5, folded.min_element()));
    (PAINT.over(PAINT.lerp(CREAM, 0.6), diamond) * bevel(diamond.abs()))
        .over(PAINT * 0.6, from_tip - 0.062)
        .over(ACCENT, from_tip - 0.048)
}

fn plates(at: Vec2) -> Vec4 {
    let rivet = cell(at, 5.0) / 5.0;
    let on_rim = at.abs().max_element() > 0.3;
    let plate = PAINT * (1.0 + 0.07 * at.y) * bevel(0.5 - at.abs().max_element());
    if !on_rim {
        return plate;
    }
    plate
        .over(PAINT * 0.72, length(rivet + Vec2::Y * 0.008) - 0.03)
        .over(PAINT.lerp(CREAM, 0.45), length(rivet) - 0.022)
}

fn frieze(at: Vec2) -> Vec4 {
    let folded = at.abs();
    PAINT
        .over(CREAM, (folded.x + folded.y - 0.28) * 0.707)
        .over(ACCENT, (folded.x + folded.y - 0.15) * 0.707)
        .over(CREAM, length(folded - vec2(0.5, 0.0)) - 0.08)
        .over(ACCENT, 0.37 - folded.y)
        .over(ACCENT * 0.72, 0.47 - folded.y)
}

fn tramway(at: Vec2) -> Vec4 {
    let sleeper = slab(vec2(cell(at, 3.0).x / 3.0, at.y), vec2(0.07, 0.36));
    let rail = (at.y.abs() - 0.24).abs();
    (PAINT * bevel(0.5 - at.y.abs()))
        .over(PAINT * 0.8, sleeper - 0.012)
        .over(PAINT.lerp(CREAM, 0.4), sleeper)
        .over(PAINT.lerp(INK, 0.6), rail - 0.042)
        .over(ACCENT.lerp(CREAM, progress(0.018, 0.0, rail) * 0.7), rail - 0.026)
}

fn shingles(at: Vec2) -> Vec4 {
    let row = ((at.y + 0.5) * 2.0).floor();
    let within = cell(at + Vec2::X * 0.25 * row, 2.0);
    let scallop = length(vec2(within.x, within.y.min(0.0))) - 0.5;
    let under = 0.66 + 0.1 * progress(0.0, 0.2, scallop);
    (PAINT * under).over(PAINT * (1.0 - 0.42 * within.y), scallop / 2.0 + 0.008)
}

fn window(at: Vec2) -> Vec4 {
    let pane = arch(at - vec2(0.0, 0.1), 0.17, 0.33);
    let shutter = slab(vec2(at.x.abs() - 0.31, at.y + 0.02), vec2(0.07, 0.22));
    let slat = 0.5 + 0.2 * progress(0.1, 0.3, cell(at, 12.0).y.abs());
    let bars = pane.max(at.x.abs().min((at.y - 0.06).abs()) - 0.014);
    (PAINT * (1.0 - 0.14 * progress(0.36, 0.5, at.y)))
        .over(PAINT.lerp(INK, slat), shutter)
        .over(CREAM, pane - 0.045)
        .over(ACCENT * (0.9 - 0.4 * at.y), pane)
        .over(CREAM, bars)
        .over(PAINT * 0.72, slab(at + vec2(0.0, 0.32), vec2(0.25, 0.03)))
        .over(CREAM, slab(at + vec2(0.0, 0.27), vec2(0.27, 0.03)))
        .over(PAINT.lerp(CREAM, 0.7), 0.475 - at.y.abs())
}

fn shop(at: Vec2) -> Vec4 {
    let opening = arch(at - vec2(0.0, 0.05), 0.3, 0.6);
    let bars = (at.x.abs() - 0.1).abs().min((at.y - 0.08).abs()) - 0.012;
    PAINT
        .over(CREAM, opening - 0.06)
        .over(ACCENT, opening)
        .over(INK, opening.max(bars))
        .over(INK.lerp(PAINT, 0.25), opening.max(at.y + 0.2))
        .over(CREAM, slab(at + vec2(0.0, 0.2), vec2(0.38, 0.02)))
}

fn arcade(at: Vec2) -> Vec4 {
    let niche = arch(at - vec2(0.0, 0.04), 0.27, 0.36);
    let folded = (at + vec2(0.0, 0.04)).abs();
    (CREAM * (0.95 + 0.1 * at.y))
        .over(CREAM * 0.8, niche - 0.04)
        .over(PAINT * (0.9 - 0.5 * at.y), niche)
        .over(CREAM, (1.4 * folded.x + folded.y - 0.15) * 0.6)
        .over(PAINT, at.y + 0.42)
}

fn dial(at: Vec2) -> Vec4 {
    let radius = length(at);
    let hour = (at.to_angle() / TAU * 12.0 + 12.5).fract() - 0.5;
    CREAM
        .over(INK, ((radius - 0.35).abs() - 0.05).max(hour.abs() * radius * TAU / 12.0 - 0.016))
        .over(PAINT, 0.44 - radius)
        .over(PAINT, (radius - 0.22).abs() - 0.008)
}

/// Two panels of a paper balloon, one dyed, with the ribs showing through.
fn gores(at: Vec2) -> Vec4 {
    let panel = cell(at + Vec2::X * 0.25, 2.0).x;
    let rib = progress(0.36, 0.5, cell(at, 2.0).y.abs());
    PAINT.over(CREAM, at.x.abs() - 0.25) * (1.0 - 0.55 * panel * panel - 0.08 * rib)
}

fn puff(at: Vec2) -> Vec4 {
    let lobes = [(-0.22, -0.06, 0.24), (0.0, 0.1, 0.3), (0.23, -0.08, 0.23), (0.0, -0.14, 0.24)];
    sprite(cover(
        lobes.iter().fold(1.0, |near: f32, &(x, y, radius)| near.min(length(at - vec2(x, y)) - radius)),
    ))
}

fn sun(at: Vec2) -> Vec4 {
    let ray = ((at.to_angle() / TAU * 14.0 + 14.0).fract() - 0.5).abs();
    sprite(
        cover(length(at) - 0.27)
            .max(0.6 * cover(((length(at) - 0.48 + 0.4 * ray) * 0.5).max(0.3 - length(at)))),
    )
}

/// Of anything with walls under a pointed roof.
fn dome_shadow(at: Vec2) -> Vec4 {
    let half_width = 0.44 * smooth(-0.56, -0.38, at.y) * (0.12 + 0.88 * smooth(0.46, 0.08, at.y));
    sprite(smooth(0.07, -0.05, at.x.abs() - half_width) * smooth(0.49, 0.42, at.y.abs()))
}

/// Of a street lamp and its balloon.
fn post_shadow(at: Vec2) -> Vec4 {
    let blob = |middle: f32, radii: Vec2| smooth(1.15, 0.75, length((at - Vec2::Y * middle) / radii));
    let post = smooth(0.1, 0.02, at.x.abs()) * smooth(0.22, 0.2, (at.y + 0.15).abs().max(-at.y - 0.2));
    sprite(
        post.max(blob(-0.38, vec2(0.4, 0.1)))
            .max(blob(0.08, vec2(0.2, 0.06)))
            .max(blob(0.32, vec2(0.42, 0.15))),
    )
}
