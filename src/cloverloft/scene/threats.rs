//! Which enemies the player must be able to see now. The camera, the fading of scenery and the
//! markers at the picture's edge all go by this.

use glam::{Vec2, Vec3};

use super::cast::{bell, spool};
use super::placing::above;
use crate::cloverloft::rules::{Enemy, Flight, Run};
use crate::cloverloft::tuning::{BELL_WARN_DISTANCE, SPOOL_REACH, WALK_SPEED};

/// An enemy counts from this long before it could strike, or before a bell could ring.
const NOTICE_TICKS: f32 = 85.0;
/// A spool counts however it is moving, if the player could turn and meet it within this long.
const TURNING_TICKS: f32 = 24.0;
const NEAR_BELL: f32 = BELL_WARN_DISTANCE + 0.5;
const FURTHEST: f32 = 15.0;

pub fn threats(run: &Run) -> impl Iterator<Item = (Enemy, Vec3)> {
    let player = &run.player;
    let near_spool = SPOOL_REACH + (WALK_SPEED + run.spool_speed()) * TURNING_TICKS;
    let is_closing = |at: Vec2, velocity: Vec2, [near, reach]: [f32; 2]| {
        let (way, distance) = (player.at - at).normalize_and_length();
        distance < near
            || (distance < FURTHEST
                && distance - (velocity - player.velocity).dot(way) * NOTICE_TICKS < reach)
    };
    let spools = run
        .spools
        .iter()
        .filter(move |spool| is_closing(spool.at, spool.velocity, [near_spool, SPOOL_REACH]));
    let bells = run.bells.iter().filter(move |bell| match bell.flight {
        Flight::Drifting => is_closing(bell.at, bell.velocity, [NEAR_BELL, BELL_WARN_DISTANCE]),
        Flight::Warning | Flight::Diving => bell.at.distance(player.at) < FURTHEST,
        Flight::Resting => false,
    });
    // Bells first, because they strike from further away, and there are only so many markers.
    bells
        .map(|bell| (Enemy::Bell, above(bell.at, bell::Doing::Hovering.height())))
        .chain(spools.map(|spool| (Enemy::Spool, above(spool.at, spool::BODY_HEIGHT))))
}
