//! Where the arena lies on the canvas.
//!
//! Drawing is in stage units: the origin is on the ground between the wizards, y runs down, and a
//! wizard is 130 tall. A narrow screen moves the wizards together instead of shrinking them.

use glam::{Vec2, vec2};

use crate::wizard_duels::rules::Side;
use crate::wizard_duels::tuning::{ARENA_WIDTH, LAUNCH_DISTANCE, WIZARD_X};

/// Where shots fly.
pub const CHEST_Y: f32 = -58.0;
/// How far in front of a wizard their staff points.
const STAFF_REACH: f32 = 44.0;

/// The least room, in stage units, that the two wizards need.
const MIN_ROOM: Vec2 = vec2(335.0, 185.0);
const MAX_WIDTH: f32 = 720.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Stage {
    /// The origin's place on the canvas, and the size of a unit, in CSS pixels.
    pub origin: Vec2,
    pub scale: f32,
    /// The canvas's corners.
    pub top_left: Vec2,
    pub bottom_right: Vec2,
    /// How far each wizard stands from the middle.
    pub reach: f32,
}

impl Stage {
    /// `corner` and `size` are the part of the canvas that no bar or button covers.
    pub fn new(canvas: Vec2, corner: Vec2, size: Vec2) -> Self {
        let scale =
            (size.x / MIN_ROOM.x).min(size.y / MIN_ROOM.y).min((size.x / 600.0).max(size.y / 290.0)).max(0.1);
        let origin = corner + vec2(size.x / 2.0, size.y - (size.y * 0.1).max(18.0 * scale));
        let apart = (WIZARD_X[1] - WIZARD_X[0]) as f32 / ARENA_WIDTH as f32;
        let reach = (size.x / scale).min(MAX_WIDTH) * apart / 2.0 - 4.0;
        Self { origin, scale, top_left: -origin / scale, bottom_right: (canvas - origin) / scale, reach }
    }

    pub fn size(&self) -> Vec2 {
        self.bottom_right - self.top_left
    }

    pub fn feet(&self, side: Side) -> Vec2 {
        vec2(-self.reach * side.facing() as f32, 0.0)
    }

    pub fn chest(&self, side: Side) -> Vec2 {
        self.feet(side) + vec2(0.0, CHEST_Y)
    }

    /// Where a wizard's shots start, and where those aimed at them land.
    pub fn staff_tip(&self, side: Side) -> Vec2 {
        self.chest(side) + vec2(STAFF_REACH * side.facing() as f32, 0.0)
    }

    /// The place of a shot, from its `x` in the rules.
    pub fn shot(&self, x: f32) -> Vec2 {
        let middle = ARENA_WIDTH as f32 / 2.0;
        let half_flight = middle - (WIZARD_X[0] + LAUNCH_DISTANCE) as f32;
        vec2((x - middle) / half_flight * (self.reach - STAFF_REACH), CHEST_Y)
    }
}
