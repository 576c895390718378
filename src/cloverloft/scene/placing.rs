//! Short ways to say where a prop or a joint is.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

/// A place of the flat rules, at a height.
pub fn above(at: Vec2, height: f32) -> Vec3 {
    vec3(at.x, height, at.y)
}

/// Turns a model to face a level direction.
pub fn facing(way: Vec2) -> Quat {
    Quat::from_rotation_y(way.x.atan2(way.y))
}

pub fn placed(at: Vec3, turn: Quat, scale: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, at)
}

/// Turns and scales about a point.
pub fn about(pivot: Vec3, turn: Quat, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, turn, pivot) * Affine3A::from_translation(-pivot)
}

/// Stretches a limb that is modelled one unit up the y axis between two points.
pub fn between(from: Vec3, to: Vec3) -> Affine3A {
    let tip = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
    Affine3A::from_scale_rotation_translation(vec3(1.0, from.distance(to), 1.0), tip, from)
}

/// Taller and thinner above 1, and shorter and fatter below it.
pub fn stretched(height: f32) -> Vec3 {
    vec3(height.sqrt().recip(), height, height.sqrt().recip())
}
