//! Which way the title looks, so that nothing stands close behind Wick or the logo.

use glam::{Vec2, Vec3};

use super::camera::Viewpoint;
use super::placing::above;
use crate::cloverloft::island::{Island, Obstacle};

/// In radians from the way that a run sets out, the least first.
const TURNS: [f32; 7] = [0.0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9];
/// Further off than this, a thing is part of the view and not in its way.
const NEAR: f32 = 26.0;

/// How much of the picture is taken by near things.
pub fn clutter(island: &Island, forward: Vec2) -> f32 {
    let viewpoint = Viewpoint::of_title(Vec3::ZERO, forward);
    let share = |&Obstacle { at, radius, .. }: &Obstacle| {
        let middle = above(at, viewpoint.eye.y);
        let nearness = (NEAR / middle.distance(viewpoint.eye) - 1.0).max(0.0);
        if viewpoint.sees(middle, radius) { (1.0 + radius) * nearness } else { 0.0 }
    };
    island.obstacles.iter().map(share).sum()
}

pub fn clearest_turn(island: &Island, forward: Vec2) -> f32 {
    let cost = |turn: f32| clutter(island, Vec2::from_angle(turn).rotate(forward));
    TURNS.into_iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0.0)
}
