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

/// A glow has no detail, so one picture does for any size.
const GLOW_PIXELS: f32 = 96.0;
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
        let unit = Bounds::around(Vec2::ONE);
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
            glows: Hue::ALL.map(|hue| {
                Sprite::paint(unit, GLOW_PIXELS, &|painter| painter.glow(Vec2::ZERO, 1.0, hue.color())).soft()
            }),
            sparks: Hue::ALL.map(|hue| {
                Sprite::paint(unit, SPARK_PIXELS, &|painter| {
                    painter.glow(Vec2::ZERO, 1.0, hue.color());
                    painter.circle(Vec2::ZERO, 0.42, hue.color());
                    painter.circle(Vec2::ZERO, 0.26, hue.color().lighter(0.8));
                })
            }),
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

fn lettering(words: &str, color: Color, density: f32) -> Sprite {
    let reach = vec2(4.0 + 7.0 * words.chars().count() as f32, 14.0);
    Sprite::paint(Bounds::around(reach), density * 1.2, &|painter| {
        painter.outlined_text(words, Vec2::Y, LETTER_SIZE, color, INK);
    })
}
