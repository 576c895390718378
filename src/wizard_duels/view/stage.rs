//! Where the arena lies on the canvas.
//!
//! Drawing is in stage units: the origin is on the ground between the wizards, y runs down, and a
//! wizard is 140 tall. A narrow screen moves the wizards together instead of shrinking them, and
//! stands the far one further back, so that shots have a longer way to go.

use glam::{Vec2, vec2};

use super::easel::Bounds;
use crate::engine::easing::progress;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::tuning::{LAUNCH_DISTANCE, WIZARD_X};

/// Where shots start and land, from a wizard's feet.
const PALM: Vec2 = vec2(38.0, -56.0);
/// The least room that two wizards need, and that one does.
const DUEL_ROOM: Vec2 = vec2(250.0, 172.0);
const SOLO_ROOM: Vec2 = vec2(125.0, 172.0);
/// The ground in front of their feet, where their badges lie.
const APRON: f32 = 24.0;
const MAX_RISE: f32 = 75.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Stage {
    /// The origin's place on the canvas, and the size of a unit, in CSS pixels.
    pub origin: Vec2,
    pub scale: f32,
    /// The canvas's corners.
    pub top_left: Vec2,
    pub bottom_right: Vec2,
    /// How far each wizard stands from the middle, and how far up the ground the far one does.
    pub reach: f32,
    rise: f32,
}

impl Stage {
    /// `room` is the part of the canvas that no bar, button or panel covers.
    pub fn new(canvas: Vec2, room: Bounds, is_solo: bool) -> Self {
        let fitting = (room.size / if is_solo { SOLO_ROOM } else { DUEL_ROOM }).min_element();
        let scale = fitting.min((room.size.x / 520.0).max(room.size.y / 235.0)).max(0.1);
        let Vec2 { x: width, y: height } = room.size / scale;
        let spare = (height - DUEL_ROOM.y).max(0.0);
        let (reach, rise) = match is_solo {
            true => (0.0, 0.0),
            false => (
                (width * 0.36).min(width / 2.0 - 44.0).min(215.0),
                spare.min(MAX_RISE) * progress(400.0, 300.0, width),
            ),
        };
        let origin =
            room.corner + vec2(room.size.x / 2.0, room.size.y - (APRON + (spare - rise) * 0.2) * scale);
        Self {
            origin,
            scale,
            top_left: -origin / scale,
            bottom_right: (canvas - origin) / scale,
            reach,
            rise,
        }
    }

    /// The origin of a place's scenery.
    pub fn horizon(&self) -> Vec2 {
        vec2(if self.reach == 0.0 { -62.0 } else { 0.0 }, -self.rise - 34.0)
    }

    pub fn feet(&self, side: Side) -> Vec2 {
        [vec2(-self.reach, 0.0), vec2(self.reach, -self.rise)][side]
    }

    /// Flips the far wizard, and shrinks them with their distance.
    pub fn stature(&self, side: Side) -> Vec2 {
        [Vec2::ONE, vec2(-1.0, 1.0) * (1.0 - 0.1 * self.rise / MAX_RISE)][side]
    }

    /// A point given as if the wizard stood at the origin, facing right.
    pub fn beside(&self, side: Side, offset: Vec2) -> Vec2 {
        self.feet(side) + offset * self.stature(side)
    }

    pub fn palm(&self, side: Side) -> Vec2 {
        self.beside(side, PALM)
    }

    /// The place of a shot, from its `x` in the rules.
    pub fn shot(&self, x: f32) -> Vec2 {
        let (from, to) = ((WIZARD_X[0] + LAUNCH_DISTANCE) as f32, (WIZARD_X[1] - LAUNCH_DISTANCE) as f32);
        self.palm(Side::Player).lerp(self.palm(Side::Opponent), (x - from) / (to - from))
    }

    /// The ground under that place.
    pub fn ground(&self, x: f32) -> Vec2 {
        self.shot(x) - Vec2::Y * PALM.y
    }

    /// The angle of the line of fire.
    pub fn slope(&self) -> f32 {
        (self.palm(Side::Opponent) - self.palm(Side::Player)).to_angle()
    }
}
