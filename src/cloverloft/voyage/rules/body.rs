//! An upright cylinder among the solids: walls, steps, ledges, slopes, ceilings and moving ground.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::solid::{Solid, floor_below};
use super::tuning::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub feet: Vec3,
    /// A tick ago.
    pub before: Vec3,
    pub velocity: Vec3,
    /// Added to the next move only, as by a gust.
    pub drift: Vec3,
    /// The solid that it stands on.
    pub ground: Option<usize>,
}

impl Body {
    pub fn at(feet: Vec3) -> Self {
        Self { feet, before: feet, velocity: Vec3::ZERO, drift: Vec3::ZERO, ground: None }
    }

    pub fn set_pace(&mut self, pace: Vec2) {
        self.velocity = vec3(pace.x, self.velocity.y, pace.y);
    }

    /// Begins a tick, by going wherever the ground has gone.
    pub fn ride(&mut self, solids: &[Solid]) {
        self.before = self.feet;
        if let Some(ground) = self.ground {
            self.feet = solids[ground].carry(self.feet);
        }
    }

    pub fn keep_from_edge(&mut self, solids: &[Solid]) {
        let next = floor_below(solids, self.feet + self.velocity.with_y(STEP), 0.01);
        if self.ground.is_some() && next.is_none_or(|(_, top)| top < self.feet.y - STEP) {
            self.set_pace(Vec2::ZERO);
        }
    }

    /// Whether it is inside a wall, as when two have closed on it.
    pub fn is_crushed(&self, solids: &[Solid]) -> bool {
        solids.iter().any(|solid| solid.blocks(self.feet + Vec3::Y * SCRAMBLE, RADIUS / 2.0, HEIGHT / 2.0))
    }

    /// Makes one tick's move. If it has just landed, returns how fast.
    pub fn travel(&mut self, solids: &[Solid]) -> Option<f32> {
        let (stood, step) = (self.ground.is_some(), self.velocity + std::mem::take(&mut self.drift));
        let climb = if stood || step.y > HANG_SPEED { STEP } else { SCRAMBLE };
        self.feet += step.with_y(0.0);
        self.leave_walls(solids, climb);
        let (from, to) = (self.feet.y, self.feet.y + step.y);
        let floor = floor_below(solids, self.feet + Vec3::Y * climb, TOEHOLD);
        // Walking down a slope or a step keeps the feet on it.
        let reach = if stood && step.y <= 0.0 { from - STEP } else { to };
        self.ground = None;
        match floor.filter(|&(_, top)| top >= reach) {
            Some((index, top)) if step.y <= 0.0 => {
                let speed = -std::mem::take(&mut self.velocity.y);
                (self.feet.y, self.ground) = (top, Some(index));
                return (!stood || solids[index].bounce > 0.0).then_some(speed);
            }
            Some((index, top)) if !solids[index].through => self.feet.y = top,
            _ => self.feet.y = to,
        }
        for solid in solids.iter().filter(|solid| step.y > 0.0 && solid.bottom() > from + HEIGHT / 2.0) {
            if solid.blocks(self.feet, TOEHOLD, HEIGHT) {
                (self.feet.y, self.velocity.y) = (solid.bottom() - HEIGHT, 0.0);
            }
        }
        None
    }

    /// What is lower than `climb` is a step, and not a wall.
    fn leave_walls(&mut self, solids: &[Solid], climb: f32) {
        for solid in solids.iter().chain(solids) {
            if solid.blocks(self.feet + Vec3::Y * climb, RADIUS - 0.001, HEIGHT - climb - 0.01) {
                let clear = solid.outside(self.feet, RADIUS);
                let (out, pace) = ((clear - self.feet).xz().normalize_or_zero(), self.velocity.xz());
                self.feet = clear;
                // In the air the push is kept, so that a jump at a wall goes on over it.
                if self.ground.is_some() {
                    self.set_pace(pace - out * pace.dot(out).min(0.0));
                }
            }
        }
    }
}
