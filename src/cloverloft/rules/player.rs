//! Wick: walking, jumping and dashing.

use glam::Vec2;

use super::Event;
use crate::cloverloft::island::Island;
use crate::cloverloft::tuning::*;

/// What a person or a bot asks for in one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    /// Relative to the camera: x to the right and y ahead. Its length, up to 1, is the pace.
    pub walk: Vec2,
    /// Radians to turn the camera to the right.
    pub turn: f32,
    pub jump: bool,
    pub dash: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Player {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub hp: u32,
    /// Ticks until landing.
    pub air_ticks: u32,
    pub dash_meter: u32,
    /// How long the present dash has lasted, if there is one.
    pub dash_ticks: Option<u32>,
    pub immune_ticks: u32,
    pub haste_ticks: u32,
    pub shield_ticks: u32,
    jump_buffer_ticks: u32,
    /// A dash that ran the meter dry does not start again until its key is let go.
    dash_spent: bool,
}

impl Player {
    pub fn new(hp: u32, facing: Vec2) -> Self {
        Self {
            at: Vec2::ZERO,
            velocity: Vec2::ZERO,
            facing,
            hp,
            air_ticks: 0,
            dash_meter: DASH_METER,
            dash_ticks: None,
            immune_ticks: 0,
            haste_ticks: 0,
            shield_ticks: 0,
            jump_buffer_ticks: 0,
            dash_spent: false,
        }
    }

    pub fn height(&self) -> f32 {
        let left = self.air_ticks as f32 / JUMP_TICKS as f32;
        4.0 * JUMP_HEIGHT * left * (1.0 - left)
    }

    pub fn is_falling(&self) -> bool {
        (1..JUMP_TICKS / 2).contains(&self.air_ticks)
    }

    pub fn is_dashing(&self) -> bool {
        self.dash_ticks.is_some()
    }

    pub fn can_dash(&self) -> bool {
        self.dash_meter >= MIN_DASH_TICKS * DASH_COST_PER_TICK
    }

    /// `wish` is the intent's walk, in the island's directions.
    pub(super) fn step(&mut self, intent: Intent, wish: Vec2, island: &Island, events: &mut Vec<Event>) {
        for timer in [
            &mut self.immune_ticks,
            &mut self.haste_ticks,
            &mut self.shield_ticks,
            &mut self.jump_buffer_ticks,
        ] {
            *timer = timer.saturating_sub(1);
        }
        self.jump(intent.jump, events);
        self.dash(intent.dash, events);
        self.facing = wish.try_normalize().unwrap_or(self.facing);
        let (wanted, grip) = match self {
            Self { dash_ticks: Some(_), .. } => (self.facing * DASH_SPEED, DASH_GRIP),
            Self { air_ticks: 1.., .. } => (wish * WALK_SPEED, AIR_GRIP),
            _ => (wish * WALK_SPEED, WALK_GRIP),
        };
        self.velocity =
            self.velocity.lerp(wanted * if self.haste_ticks > 0 { HASTE_FACTOR } else { 1.0 }, grip);
        if self.velocity.length() < 1e-4 {
            self.velocity = Vec2::ZERO;
        }
        self.at = island.walk(self.at, self.velocity, PLAYER_BOUND);
    }

    fn jump(&mut self, pressed: bool, events: &mut Vec<Event>) {
        if pressed {
            self.jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
        }
        if self.air_ticks == 1 {
            events.push(Event::Landed);
        }
        self.air_ticks = self.air_ticks.saturating_sub(1);
        if self.air_ticks == 0 && self.jump_buffer_ticks > 0 {
            (self.air_ticks, self.jump_buffer_ticks) = (JUMP_TICKS, 0);
            events.push(Event::Jumped);
        }
    }

    fn dash(&mut self, held: bool, events: &mut Vec<Event>) {
        self.dash_spent = held && (self.dash_spent || self.dash_meter < DASH_COST_PER_TICK);
        self.dash_ticks = match self.dash_ticks {
            Some(ticks) if self.dash_meter >= DASH_COST_PER_TICK && (held || ticks < MIN_DASH_TICKS) => {
                Some(ticks + 1)
            }
            None if held && !self.dash_spent && self.can_dash() => {
                events.push(Event::Dashed);
                self.velocity = self.velocity.lerp(self.facing * DASH_SPEED, 0.6);
                Some(1)
            }
            _ => None,
        };
        self.dash_meter = if self.is_dashing() {
            self.dash_meter - DASH_COST_PER_TICK
        } else {
            (self.dash_meter + 1).min(DASH_METER)
        };
    }
}
