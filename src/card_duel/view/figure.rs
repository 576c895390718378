//! Paints the parts of a ship or a portrait, lit from the upper left.

use glam::{Vec2, vec2};

use super::livery::{Livery, VOID};
use crate::card_duel::figure::{Ink, Part};
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::painter::Painter;

const GUNMETAL: Color = hex(0x474d6b);
/// The two halves overlap by this much, so that no hairline shows between them.
const OVERLAP: f32 = 0.2;

pub struct Palette {
    pub livery: &'static Livery,
    pub skin: Color,
    pub hair: Color,
    /// Lines that are scored into paint and metal.
    pub plating: Option<&'static str>,
}

impl Palette {
    fn color(&self, ink: Ink) -> Color {
        match ink {
            Ink::Paint => self.livery.color,
            Ink::Metal => self.livery.metal,
            Ink::Dark => GUNMETAL.mix(self.livery.deep, 0.3),
            Ink::Glass | Ink::Lamp => self.livery.engine,
            Ink::Seam => VOID,
            Ink::Skin => self.skin,
            Ink::Hair => self.hair,
        }
    }
}

pub fn draw(painter: &Painter, parts: &[Part], palette: &Palette) {
    for part in parts {
        let (ink, path, mirrors) = part.unfold();
        let color = palette.color(ink);
        let each_copy = |draw: &dyn Fn(f32)| {
            for &mirror in mirrors {
                painter.place(vec2(-OVERLAP * mirror, 0.0), 0.0, vec2(mirror, 1.0), || draw(mirror));
            }
        };
        match ink {
            Ink::Seam => each_copy(&|_| painter.stroke(path, 0.9, color.alpha(0.6))),
            Ink::Lamp => each_copy(&|_| {
                painter.stroke(path, 3.0, color.alpha(0.25));
                painter.stroke(path, 1.0, VOID.alpha(0.6));
                painter.fill(path, color.lighter(0.3));
            }),
            _ => {
                each_copy(&|mirror| {
                    painter.at(vec2(mirror, 2.0), 1.0, || painter.fill(path, VOID.alpha(0.35)));
                    painter.stroke(path, 2.0, VOID);
                });
                each_copy(&|mirror| draw_solid(painter, path, ink, mirror, palette));
            }
        }
    }
}

fn draw_solid(painter: &Painter, path: &'static str, ink: Ink, mirror: f32, palette: &Palette) {
    let (color, deep, to_shade) = (palette.color(ink), palette.livery.deep, vec2(mirror, 1.0));
    let is_plated = matches!(ink, Ink::Paint | Ink::Metal);
    // A plated ship has a ridge down its middle, so its right half is the darker.
    let ridge = if is_plated && palette.plating.is_some() && mirror > 0.0 { 0.08 } else { 0.0 };
    let stops =
        [(0.0, color.lighter(0.4)), (0.55, color.mix(deep, ridge)), (1.0, color.mix(deep, 0.35 + ridge))];
    painter.fill(path, painter.linear(to_shade * -42.0, to_shade * 42.0, &stops));
    painter.clipped(path, || {
        if let Some(plating) = palette.plating.filter(|_| is_plated) {
            painter.stroke(plating, 0.6, deep.alpha(0.45));
            painter.at(Vec2::Y * 0.6, 1.0, || painter.stroke(plating, 0.5, WHITE.alpha(0.25)));
        }
        let (shade, shine) =
            if ink == Ink::Glass { (0.6, 0.95) } else { (0.35, if is_plated { 0.6 } else { 0.22 }) };
        painter.at(to_shade * -1.3, 1.0, || painter.stroke(path, 3.0, deep.alpha(shade)));
        painter.at(to_shade * 0.7, 1.0, || painter.stroke(path, 1.1, WHITE.alpha(shine)));
    });
}
