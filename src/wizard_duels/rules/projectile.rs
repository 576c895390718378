//! A shot on its way.

use super::side::Side;
use crate::wizard_duels::signatures::EMBER_FUSE_TICKS;
use crate::wizard_duels::tuning::{HIT_DISTANCE, LAUNCH_DISTANCE, Shot, WALL_DISTANCE};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Projectile {
    pub owner: Side,
    pub shot: Shot,
    pub x: i32,
    /// The round's tick at its launch. With `owner`, this tells one projectile from another.
    pub launched: u32,
    /// How long it lies where it lands before it bursts.
    pub fuse_ticks: u32,
    /// Whether a mirror has sent it back.
    pub returned: bool,
    /// Whether its target saw it coming, and will brush it aside.
    pub foreseen: bool,
    pub(super) speed: i32,
}

impl Projectile {
    pub fn launch(owner: Side, shot: Shot, tick: u32, speed_percent: i32) -> Self {
        Self {
            owner,
            shot,
            x: owner.x() + owner.facing() * LAUNCH_DISTANCE,
            launched: tick,
            fuse_ticks: if shot == Shot::Ember { EMBER_FUSE_TICKS } else { 0 },
            returned: false,
            foreseen: false,
            speed: shot.tenths_per_tick() * speed_percent / 100,
        }
    }

    pub fn velocity(&self) -> i32 {
        if self.has_arrived() { 0 } else { self.owner.facing() * self.speed }
    }

    /// How far it still is from the wizard that it flies at.
    pub fn distance(&self) -> i32 {
        (self.owner.other().x() - self.x) * self.owner.facing()
    }

    pub fn has_arrived(&self) -> bool {
        self.distance() <= HIT_DISTANCE
    }

    pub fn is_short_of_wall(&self) -> bool {
        self.distance() > WALL_DISTANCE
    }

    pub fn ticks_to_impact(&self) -> u32 {
        ((self.distance() - HIT_DISTANCE).max(0) as u32).div_ceil(self.speed as u32) + self.fuse_ticks
    }

    pub(super) fn advance(&mut self) {
        self.fuse_ticks = self.fuse_ticks.saturating_sub(u32::from(self.has_arrived()));
        self.x += self.velocity();
    }
}
