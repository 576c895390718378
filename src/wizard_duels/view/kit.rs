//! The pictures of spells, of light and of words, painted for one size of stage.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::drawing::Ink::*;
use super::drawing::Stroke::*;
use super::drawing::{Drawing, Palette};
use super::easel::{Bounds, Easel, Sprite};
use super::palette::{Hue, INK};
use crate::engine::color::{Color, WHITE};
use crate::platform::painter::Painter;

/// A glow has no detail, so one picture does for any size.
const GLOW_PIXELS: f32 = 96.0;
/// Past this share of its radius a glow could hardly be seen, and would still cost its pixels.
const GLOW_REACH: f32 = 0.82;
const SPARK_PIXELS: f32 = 20.0;
const LETTER_SIZE: u32 = 20;
const DIGIT_WIDTH: f32 = 13.0;

pub struct SpellArt<T> {
    pub flame: T,
    pub shard: T,
    pub bolt: T,
    pub cloud: T,
    pub core: T,
    pub feint: T,
    pub bubble: T,
    pub coal: T,
    pub wall: T,
    pub roots: T,
    pub mirror: T,
    pub shield: T,
    pub frost: T,
    pub runes: T,
    pub puff: T,
    pub splinter: T,
    pub impact: T,
}

static ART: SpellArt<Drawing> = crate::content!("wizard-duels/spells");

pub struct Kit {
    pub art: SpellArt<Sprite>,
    /// One unit in radius, and in the order of [`Hue::ALL`].
    glows: [Sprite; Hue::ALL.len()],
    sparks: [Sprite; Hue::ALL.len()],
    /// From 0 to 9, then the minus and the plus.
    digits: Vec<Sprite>,
    words: RefCell<Vec<(&'static str, Rc<Sprite>)>>,
    density: f32,
}

impl Kit {
    pub fn paint(density: f32) -> Self {
        let paint = |drawing| Palette::default().sprite(drawing, density * 1.15);
        Self {
            art: SpellArt {
                flame: paint(ART.flame),
                shard: paint(ART.shard),
                bolt: paint(ART.bolt),
                cloud: paint(ART.cloud),
                core: paint(ART.core),
                feint: paint(ART.feint),
                bubble: paint(ART.bubble),
                coal: paint(ART.coal),
                wall: paint(ART.wall),
                roots: paint(ART.roots),
                mirror: paint(ART.mirror),
                shield: paint(ART.shield),
                frost: paint(ART.frost),
                runes: paint(ART.runes),
                puff: paint(ART.puff),
                splinter: paint(ART.splinter),
                impact: paint(ART.impact),
            },
            glows: Hue::ALL.map(|hue| glow(hue.color())),
            sparks: Hue::ALL.map(|hue| spark(hue.color())),
            digits: "0123456789−+"
                .split_inclusive(|_| true)
                .map(|digit| lettering(digit, WHITE, density))
                .collect(),
            words: RefCell::default(),
            density,
        }
    }

    pub fn glow(&self, hue: Hue) -> &Sprite {
        &self.glows[hue as usize]
    }

    pub fn spark(&self, hue: Hue) -> &Sprite {
        &self.sparks[hue as usize]
    }

    /// Painted when first asked for, so ask for a fight's words before it.
    pub fn word(&self, words: &'static str) -> Rc<Sprite> {
        let mut known = self.words.borrow_mut();
        let place = known.iter().position(|(text, _)| *text == words).unwrap_or_else(|| {
            known.push((words, Rc::new(lettering(words, super::palette::GOLD.lighter(0.5), self.density))));
            known.len() - 1
        });
        known[place].1.clone()
    }

    /// `height` is that of the type. With `signed`, it starts with a minus or a plus.
    pub fn put_number(
        &self,
        easel: &Easel,
        number: i32,
        signed: bool,
        centre: Vec2,
        height: f32,
        opacity: f32,
    ) {
        let size = number.unsigned_abs() as usize;
        let sign = signed.then_some(if number < 0 { 10 } else { 11 });
        let glyphs = [
            sign,
            (size >= 100).then_some(size / 100 % 10),
            (size >= 10).then_some(size / 10 % 10),
            Some(size % 10),
        ];
        let scale = height / LETTER_SIZE as f32;
        let middle = (glyphs.iter().flatten().count() - 1) as f32 / 2.0;
        for (place, &glyph) in glyphs.iter().flatten().enumerate() {
            let at = centre + Vec2::X * (place as f32 - middle) * DIGIT_WIDTH * scale;
            easel.put_at(&self.digits[glyph], at, Vec2::splat(scale), opacity);
        }
    }
}

fn glow(color: Color) -> Sprite {
    let stops = [(0.0, color), (0.37, color.alpha(0.45)), (0.78, color.alpha(0.1)), (1.0, color.alpha(0.0))];
    let draw = move |painter: &Painter| {
        painter.circle(Vec2::ZERO, GLOW_REACH, painter.radial(Vec2::ZERO, GLOW_REACH, &stops))
    };
    Sprite::paint(Bounds::around(Vec2::splat(GLOW_REACH)), GLOW_PIXELS, Box::new(draw)).soft()
}

fn spark(color: Color) -> Sprite {
    let draw = move |painter: &Painter| {
        painter.glow(Vec2::ZERO, 1.0, color);
        painter.circle(Vec2::ZERO, 0.42, color);
        painter.circle(Vec2::ZERO, 0.26, color.lighter(0.8));
    };
    Sprite::paint(Bounds::around(Vec2::ONE), SPARK_PIXELS, Box::new(draw))
}

fn lettering(words: &'static str, color: Color, density: f32) -> Sprite {
    let reach = vec2(4.0 + 7.0 * words.chars().count() as f32, 14.0);
    let draw = move |painter: &Painter| painter.outlined_text(words, Vec2::Y, LETTER_SIZE, color, INK);
    Sprite::paint(Bounds::around(reach), density * 1.2, Box::new(draw))
}
