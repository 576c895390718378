//! The bars, the spells' seals and the badges at a wizard's feet.
//!
//! They change on almost every frame, so they are drawn on the canvas, inside the bounds of
//! elements that never change. A hit then costs no layout, and forced colours cannot hide them.

mod badges;
mod bars;
mod seals;

use std::f32::consts::PI;

use glam::{Affine2, Vec2};
pub use seals::Cues;

use self::badges::Badges;
use self::bars::Bars;
use self::seals::Seals;
use super::easel::{Bounds, Sprite, placed};
use super::emblems::{Emblem, SEAL_RADIUS, draw_seal};
use crate::engine::color::{Color, hex};
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rules::{Side, Wizard};
use crate::wizard_duels::signatures::Signature;

const BRASS: Color = hex(0xd8a850);

/// Where one wizard's gauges are on the page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    pub hp: Bounds,
    pub mana: Bounds,
    /// None, for the computer.
    pub seals: Vec<(Move, Bounds)>,
    pub shelf: Bounds,
    pub signature: Option<Signature>,
    /// For a player who sits at the far end of the screen.
    pub is_upside_down: bool,
}

impl Seat {
    fn upright(&self, at: Vec2, scale: f32) -> Affine2 {
        placed(at, if self.is_upside_down { PI } else { 0.0 }, Vec2::splat(scale))
    }
}

pub struct Gauges {
    pub bars: Bars,
    pub seals: Seals,
    pub badges: Badges,
}

impl Gauges {
    /// `density` is in pixels to a CSS pixel, and `scale` in CSS pixels to a stage unit.
    pub fn paint(seat: &Seat, side: Side, density: f32, scale: f32) -> Self {
        Self {
            bars: Bars::paint(seat, side, density),
            seals: Seals::paint(seat, density),
            badges: Badges::paint(side, seat.signature, density * scale),
        }
    }

    pub fn advance(&mut self, seconds: f32, wizard: &Wizard) {
        self.bars.advance(seconds, wizard);
        self.seals.advance(seconds);
    }
}

/// An emblem when it can be used, and when it cannot.
struct Seal([Sprite; 2]);

impl Seal {
    fn paint(emblem: Emblem, density: f32) -> Self {
        let bounds = Bounds::around(Vec2::splat(SEAL_RADIUS));
        Self([true, false].map(|lit| {
            Sprite::paint(bounds, density, Box::new(move |painter| draw_seal(painter, emblem, lit)))
        }))
    }

    fn face(&self, lit: bool) -> &Sprite {
        &self.0[usize::from(!lit)]
    }
}

fn recharge(wizard: &Wizard) -> f32 {
    share(wizard.recharge_ticks, wizard.recharge_length_ticks)
}

fn share(part: u32, whole: u32) -> f32 {
    part as f32 / whole as f32
}
