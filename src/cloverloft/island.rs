//! What is solid on the island, and how to walk round it. Places are (x, z), and the rules are flat.

use glam::{Vec2, vec2};

use super::tuning::BODY_RADIUS;
use crate::engine::random::Random;

const LAYOUT_STREAM: u32 = 1;

/// Obstacles are round, and this far from each other and from the bounds. So there are no pockets:
/// every open place can be reached, and nobody can be trapped.
pub const MIN_GAP: f32 = 4.0;
const OBSTACLE_BOUND: f32 = super::tuning::PLAYER_BOUND - MIN_GAP;
const CLEARING_RADIUS: f32 = 7.0;
pub const MOSAIC_RADIUS: f32 = 6.5;
/// Whoever walks straight into an obstacle still slides round it at this share of their speed.
const MIN_SLIDE: f32 = 0.7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    ClockTower,
    Carousel,
    Kiosk,
    CloudWell,
    Capstan,
    StreetLamp,
}

/// How many of each, and their least and greatest radius. The largest are placed first.
const CONTENTS: [(Kind, u32, f32, f32); 6] = [
    (Kind::ClockTower, 1, 4.4, 4.6),
    (Kind::Carousel, 1, 4.2, 4.4),
    (Kind::CloudWell, 3, 2.4, 2.8),
    (Kind::Kiosk, 4, 1.9, 2.3),
    (Kind::Capstan, 4, 1.5, 1.9),
    (Kind::StreetLamp, 20, 0.55, 0.6),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Obstacle {
    pub kind: Kind,
    pub at: Vec2,
    pub radius: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Island {
    pub seed: u32,
    pub obstacles: Vec<Obstacle>,
    /// A landmark that is part of the paving.
    pub mosaic: Vec2,
}

pub fn anywhere_within(bound: f32, random: &mut Random) -> Vec2 {
    vec2(random.spread(bound), random.spread(bound))
}

pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

impl Island {
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, LAYOUT_STREAM);
        // The three landmarks stand a third of a turn apart, with the clock tower in the first view.
        let first_bearing = -std::f32::consts::FRAC_PI_2 + random.pick(&[-0.45, 0.45]);
        let landmark =
            |third: f32| Vec2::from_angle(first_bearing + third * std::f32::consts::TAU / 3.0) * 28.0;
        let mut island = Self { seed, obstacles: Vec::new(), mosaic: landmark(2.0) };
        for (kind, count, least, greatest) in CONTENTS {
            for _ in 0..count {
                let radius = random.range(least, greatest);
                let at = match kind {
                    Kind::ClockTower => landmark(0.0),
                    Kind::Carousel => landmark(1.0),
                    _ => island.find_room(radius, &mut random),
                };
                island.obstacles.push(Obstacle { kind, at, radius });
            }
        }
        island
    }

    fn find_room(&self, radius: f32, random: &mut Random) -> Vec2 {
        loop {
            let at = anywhere_within(OBSTACLE_BOUND - radius, random);
            let in_the_open =
                at.length() > CLEARING_RADIUS + radius && at.distance(self.mosaic) > MOSAIC_RADIUS + radius;
            if in_the_open && self.is_clear(at, radius + MIN_GAP) {
                return at;
            }
        }
    }

    /// Whether no obstacle comes within `margin` of a place.
    pub fn is_clear(&self, at: Vec2, margin: f32) -> bool {
        self.obstacles.iter().all(|obstacle| at.distance(obstacle.at) >= obstacle.radius + margin)
    }

    /// Where a step ends, once it has slid round any obstacle and stopped at the bound.
    pub fn walk(&self, from: Vec2, step: Vec2, bound: f32) -> Vec2 {
        let to = (from + step).clamp(Vec2::splat(-bound), Vec2::splat(bound));
        // Squared, because every walker asks this of every obstacle on every tick.
        let blocks = |obstacle: &&Obstacle| {
            let reach = obstacle.radius + BODY_RADIUS;
            to.distance_squared(obstacle.at) < reach * reach
        };
        let Some(obstacle) = self.obstacles.iter().find(blocks) else { return to };
        let tangent = (from - obstacle.at).normalize_or(Vec2::X).perp();
        let along = step.dot(tangent);
        from + tangent * along.abs().max(MIN_SLIDE * step.length()).copysign(along)
    }
}
