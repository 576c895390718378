//! Drawings as data: lists of strokes, in inks that a palette fills in.

use glam::{Vec2, vec2};

use super::easel::{Bounds, Sprite};
use super::palette::INK;
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::painter::Painter;

pub type Drawing = &'static [Stroke];

/// A path is SVG's, with only the absolute commands M, L, Q, C and Z, so that its numbers are all points.
#[derive(Debug, Clone, Copy)]
pub enum Stroke {
    /// Outlined, and shaded as if lit from the upper right.
    Solid(&'static str, Ink),
    Flat(&'static str, Ink),
    /// From one ink at its top to another at its bottom.
    Fade(&'static str, Ink, Ink),
    /// With its width.
    Line(&'static str, f32, Ink),
    /// A line with an outline.
    Rod(&'static str, f32, Ink),
    /// These have a centre and a radius, and an oval has two. A ball is outlined and shaded.
    Ball(f32, f32, f32, Ink),
    Dot(f32, f32, f32, Ink),
    Glow(f32, f32, f32, Ink),
    Oval(f32, f32, f32, f32, Ink),
    /// An oval's edge, with its width.
    Hoop(f32, f32, f32, f32, f32, Ink),
    /// A twinkle with four points.
    Star(f32, f32, f32, Ink),
    /// Another drawing, moved and scaled.
    At(f32, f32, f32, Drawing),
    /// Another drawing, this many times round the origin.
    Around(u32, Drawing),
    /// Another drawing, and its reflection from left to right.
    Twin(Drawing),
}

#[derive(Debug, Clone, Copy)]
pub enum Ink {
    Cloth,
    Cloak,
    Trim,
    Skin,
    Hair,
    Gem,
    Wood,
    Dark,
    Pale,
    /// A fold's shadow, over any colour.
    Shade,
    Hex(u32),
    /// With its opacity.
    Veil(u32, f32),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Palette {
    pub cloth: u32,
    pub cloak: u32,
    pub trim: u32,
    pub skin: u32,
    pub hair: u32,
    pub gem: u32,
}

const OUTLINE: f32 = 1.15;
const SHADOW: Color = hex(0x2a1650);
const DISC: &str = "M10 0C10 13.3-10 13.3-10 0C-10-13.3 10-13.3 10 0Z";
const TWINKLE: &str = "M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z";

impl Palette {
    pub fn color(&self, ink: Ink) -> Color {
        match ink {
            Ink::Cloth => hex(self.cloth),
            Ink::Cloak => hex(self.cloak),
            Ink::Trim => hex(self.trim),
            Ink::Skin => hex(self.skin),
            Ink::Hair => hex(self.hair),
            Ink::Gem => hex(self.gem),
            Ink::Wood => hex(0x8f5b38),
            Ink::Dark => INK,
            Ink::Pale => hex(0xfffaf0),
            Ink::Shade => SHADOW.alpha(0.3),
            Ink::Hex(rgb) => hex(rgb),
            Ink::Veil(rgb, opacity) => hex(rgb).alpha(opacity),
        }
    }

    pub fn sprite(self, drawing: Drawing, density: f32) -> Sprite {
        Sprite::paint(bounds(drawing), density, Box::new(move |painter| self.draw(painter, drawing)))
    }

    pub fn draw(&self, painter: &Painter, drawing: Drawing) {
        for &stroke in drawing {
            self.draw_stroke(painter, stroke);
        }
    }

    fn draw_stroke(&self, painter: &Painter, stroke: Stroke) {
        match stroke {
            Stroke::Solid(path, ink) => solid(painter, path, self.color(ink), 1.0),
            Stroke::Flat(path, ink) => painter.fill(path, self.color(ink)),
            Stroke::Fade(path, above, below) => {
                let (least, most) = extent(path);
                painter.fill(path, painter.vertical(least.y, self.color(above), most.y, self.color(below)));
            }
            Stroke::Line(path, width, ink) => painter.stroke(path, width, self.color(ink)),
            Stroke::Rod(path, width, ink) => {
                let color = self.color(ink);
                painter.stroke(path, width + 1.7 * OUTLINE, color.mix(INK, 0.85));
                painter.stroke(path, width, color.mix(SHADOW, 0.22));
                painter.at(vec2(0.16, -0.16) * width, 1.0, || {
                    painter.stroke(path, width * 0.5, color.lighter(0.1))
                });
            }
            Stroke::Ball(x, y, radius, ink) => {
                painter.at(vec2(x, y), radius / 10.0, || solid(painter, DISC, self.color(ink), 9.0 / radius));
            }
            Stroke::Dot(x, y, radius, ink) => painter.circle(vec2(x, y), radius, self.color(ink)),
            Stroke::Glow(x, y, radius, ink) => painter.glow(vec2(x, y), radius, self.color(ink)),
            Stroke::Oval(x, y, across, down, ink) => {
                painter.ellipse(vec2(x, y), vec2(across, down), self.color(ink))
            }
            Stroke::Hoop(x, y, across, down, width, ink) => {
                painter.ring(vec2(x, y), vec2(across, down), width, self.color(ink))
            }
            Stroke::Star(x, y, radius, ink) => {
                painter.at(vec2(x, y), radius, || painter.fill(TWINKLE, self.color(ink)))
            }
            Stroke::At(x, y, scale, part) => painter.at(vec2(x, y), scale, || self.draw(painter, part)),
            Stroke::Around(times, part) => {
                for turn in 0..times {
                    painter.turned(Vec2::ZERO, std::f32::consts::TAU * turn as f32 / times as f32, || {
                        self.draw(painter, part)
                    });
                }
            }
            Stroke::Twin(part) => {
                for facing in [1.0, -1.0] {
                    painter.place(Vec2::ZERO, 0.0, vec2(facing, 1.0), || self.draw(painter, part));
                }
            }
        }
    }
}

/// The shape is laid over itself twice, a little aside, which leaves a bright rim and a core shadow.
fn solid(painter: &Painter, path: &'static str, color: Color, pen: f32) {
    let (least, most) = extent(path);
    let depth = ((most - least).min_element() * 0.17).min(6.0);
    painter.stroke(path, 2.0 * OUTLINE * pen, color.mix(INK, 0.88));
    painter.clipped(path, || {
        painter.fill(path, color.mix(WHITE, 0.45));
        painter.at(vec2(-0.9, 0.7) * pen, 1.0, || {
            painter.fill(path, color.mix(SHADOW, 0.36));
            painter.clipped(path, || {
                let lit = painter.vertical(least.y, color.lighter(0.1), most.y, color.mix(SHADOW, 0.14));
                painter.at(vec2(depth, -0.5 * depth), 1.0, || painter.fill(path, lit));
            });
        });
    });
}

/// The least and the most of a path's points, to the whole unit below.
fn extent(path: &str) -> (Vec2, Vec2) {
    let numbers = path.split(|c: char| c == ' ' || c.is_ascii_alphabetic()).flat_map(|run| {
        let signed = run.split('-').enumerate().filter(|(_, digits)| !digits.is_empty());
        signed.map(|(place, digits)| {
            let whole = digits
                .bytes()
                .take_while(u8::is_ascii_digit)
                .fold(0.0, |sum, digit| sum * 10.0 + f32::from(digit - b'0'));
            if place == 0 { whole } else { -whole }
        })
    });
    let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
    for (place, number) in numbers.enumerate() {
        (least[place % 2], most[place % 2]) = (least[place % 2].min(number), most[place % 2].max(number));
    }
    (least, most)
}

pub fn bounds(drawing: Drawing) -> Bounds {
    let around = |x, y, reach: Vec2| (vec2(x, y) - reach, vec2(x, y) + reach);
    let corners = |stroke: &Stroke| match *stroke {
        Stroke::Solid(path, _) | Stroke::Flat(path, _) | Stroke::Fade(path, ..) => extent(path),
        Stroke::Line(path, width, _) | Stroke::Rod(path, width, _) => {
            (extent(path).0 - width / 2.0, extent(path).1 + width / 2.0)
        }
        Stroke::Ball(x, y, radius, _)
        | Stroke::Dot(x, y, radius, _)
        | Stroke::Glow(x, y, radius, _)
        | Stroke::Star(x, y, radius, _) => around(x, y, Vec2::splat(radius)),
        Stroke::Oval(x, y, across, down, _) => around(x, y, vec2(across, down)),
        Stroke::Hoop(x, y, across, down, width, _) => around(x, y, vec2(across, down) + width / 2.0),
        Stroke::At(x, y, scale, part) => around(
            x + bounds(part).centre().x * scale,
            y + bounds(part).centre().y * scale,
            bounds(part).size * scale / 2.0,
        ),
        Stroke::Around(_, part) => {
            around(0.0, 0.0, Vec2::splat((bounds(part).centre().abs() + bounds(part).size / 2.0).length()))
        }
        Stroke::Twin(part) => around(
            0.0,
            bounds(part).centre().y,
            bounds(part).size / 2.0 + Vec2::X * bounds(part).centre().abs(),
        ),
    };
    let joined = drawing.iter().map(corners).reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)));
    let (least, most) = joined.unwrap_or_default();
    let margin = OUTLINE + 1.2;
    Bounds { corner: least - margin, size: most - least + 2.0 * margin }
}
