//! Lamps, and the sunken parts of a level that they lift.

use glam::Vec3;

use crate::engine::easing::smooth;

pub const FLIGHT_TICKS: u32 = 40;
pub const RISE_TICKS: f32 = 130.0;

#[derive(Debug, Clone, Copy)]
pub struct Light {
    pub name: &'static str,
    pub at: Vec3,
    pub part: usize,
    pub lit: bool,
    /// A touch lights it, and it needs no clover.
    pub by_touch: bool,
    /// How long it burns, or 0 for ever.
    pub burn_ticks: u32,
    pub ticks_lit: u32,
    /// While a device keeps it capped, it is out and cannot be lit.
    pub capped: bool,
}

impl Light {
    /// The share of its burning that is still to come, once it is lit.
    pub fn left(&self) -> f32 {
        if self.burn_ticks == 0 { 1.0 } else { 1.0 - self.ticks_lit as f32 / self.burn_ticks as f32 }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Part {
    /// The first part has none, and never sinks.
    pub lamp: Option<usize>,
    pub depth: f32,
    pub sink_ticks: f32,
    /// From sunk (0) to risen (1).
    pub lift: f32,
}

impl Part {
    pub const FIRM: Self = Self { lamp: None, depth: 0.0, sink_ticks: 1.0, lift: 1.0 };

    pub fn offset(&self) -> Vec3 {
        Vec3::Y * self.depth * (smooth(0.0, 1.0, self.lift) - 1.0)
    }

    /// Whether it can be stood on.
    pub fn is_up(&self) -> bool {
        self.lift > 0.3
    }

    pub fn advance(&mut self, lamps: &[Light]) {
        let lit = self.lamp.is_none_or(|lamp| lamps[lamp].lit);
        self.lift =
            (self.lift + if lit { RISE_TICKS.recip() } else { -self.sink_ticks.recip() }).clamp(0.0, 1.0);
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Treasure {
    /// With the lamp that it flies to.
    Clover(usize),
    Stamp,
    Spark,
    /// Boarding it ends the level.
    Ferry,
}

#[derive(Debug, Clone, Copy)]
pub struct Prize {
    pub treasure: Treasure,
    /// The floor below it, or for a spark, itself.
    pub at: Vec3,
    pub part: usize,
    /// The tick on which it was taken.
    pub taken: Option<u32>,
}
