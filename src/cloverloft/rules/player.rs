//! Wick: walking, jumping and dashing.

use glam::Vec2;

use super::Event;
use super::spring::Spring;
use crate::cloverloft::island::Island;
use crate::cloverloft::tuning::*;
use crate::engine::rule_set::RuleSet;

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
    /// How long the present dash has lasted, if there is one.
    pub dash_ticks: Option<u32>,
    pub immune_ticks: u32,
    pub haste_ticks: u32,
    pub shield_ticks: u32,
    spring: Spring,
    jump_buffer_ticks: u32,
    /// One landing returns one jump's cost, however many spools are under it.
    jump_refunded: bool,
    /// Last tick's buttons, to tell a fresh press from a held one.
    jump_held: bool,
    dash_held: bool,
    /// Ticks until another refusal may be told.
    refusal_ticks: u32,
    /// A dash that ran the spring dry, or into a spool, does not start again until its key is let go.
    dash_spent: bool,
}

impl Player {
    pub fn new(hp: u32, facing: Vec2, rules: RuleSet) -> Self {
        Self {
            at: Vec2::ZERO,
            velocity: Vec2::ZERO,
            facing,
            hp,
            air_ticks: 0,
            dash_ticks: None,
            immune_ticks: 0,
            haste_ticks: 0,
            shield_ticks: 0,
            spring: Spring::new(rules),
            jump_buffer_ticks: 0,
            jump_refunded: false,
            jump_held: false,
            dash_held: false,
            refusal_ticks: 0,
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

    /// From 0 to 1. Under Classic rules it is the dash meter.
    pub fn spring_share(&self) -> f32 {
        self.spring.share()
    }

    pub fn can_dash(&self) -> bool {
        self.spring.can_dash()
    }

    /// Whether the spring could pay for a jump, on the ground or not.
    pub fn can_jump(&self) -> bool {
        self.spring.can_jump()
    }

    /// The spring has emptied, and is not yet back to half.
    pub fn is_run_down(&self) -> bool {
        self.spring.is_run_down()
    }

    pub fn is_rewinding(&self) -> bool {
        self.spring.is_rewinding()
    }

    /// How long the present dash, or one begun now, could be kept up.
    pub fn dash_ticks_left(&self) -> u32 {
        match self.dash_ticks {
            None if !self.can_dash() => 0,
            age => self.spring.dash_ticks_left(age.unwrap_or(0)),
        }
    }

    pub(super) fn refund_jump(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.jump_refunded, true) {
            self.spring.refund_jump(events);
        }
    }

    pub(super) fn stop_dash(&mut self) {
        (self.dash_ticks, self.dash_spent) = (None, self.dash_held);
    }

    /// `wish` is the intent's walk, turned from the camera's directions to the ground's.
    pub(super) fn step(&mut self, intent: Intent, wish: Vec2, island: &Island, events: &mut Vec<Event>) {
        for timer in [
            &mut self.immune_ticks,
            &mut self.haste_ticks,
            &mut self.shield_ticks,
            &mut self.jump_buffer_ticks,
            &mut self.refusal_ticks,
        ] {
            *timer = timer.saturating_sub(1);
        }
        self.jump(intent.jump, events);
        self.dash(intent.dash, events);
        (self.jump_held, self.dash_held) = (intent.jump, intent.dash);
        self.spring.rewind(self.air_ticks > 0, events);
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
            if !self.jump_held && !self.can_jump() {
                self.refuse(events);
            }
        }
        if self.air_ticks == 1 {
            events.push(Event::Landed);
        }
        self.air_ticks = self.air_ticks.saturating_sub(1);
        if self.air_ticks == 0 && std::mem::take(&mut self.jump_buffer_ticks) > 0 && self.can_jump() {
            (self.air_ticks, self.jump_refunded) = (JUMP_TICKS, false);
            events.push(Event::Jumped);
            self.spring.pay_for_jump(events);
        }
    }

    fn dash(&mut self, held: bool, events: &mut Vec<Event>) {
        let dry = !self.spring.can_keep_dashing();
        self.dash_spent = held && (self.dash_spent || dry);
        self.dash_ticks = match self.dash_ticks {
            Some(ticks) if ticks < self.spring.tap_ticks() || (held && !dry) => Some(ticks + 1),
            None if held && !self.dash_spent && self.can_dash() => {
                events.push(Event::Dashed);
                self.velocity = self.velocity.lerp(self.facing * DASH_SPEED, 0.6);
                Some(1)
            }
            _ => None,
        };
        match self.dash_ticks {
            Some(tick) => self.spring.pay_for_dash(tick, self.air_ticks > 0, events),
            None if held && !self.dash_held => self.refuse(events),
            None => {}
        }
    }

    fn refuse(&mut self, events: &mut Vec<Event>) {
        if self.spring.is_strict() && self.refusal_ticks == 0 {
            self.refusal_ticks = REFUSAL_GAP_TICKS;
            events.push(Event::Refused);
        }
    }
}
