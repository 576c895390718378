//! Wick's moves: the run, the jump, the dash and the swing.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::body::Body;
use super::event::{Event, Intent};
use super::solid::Solid;
use super::spring::{DASH_COST, HOLD_COST, JUMP_COST, Spring};
use super::swing::{Hold, Swing};
use super::tuning::*;

/// The ring just left cannot be caught again for this long.
const REHOOK_TICKS: u32 = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hero {
    pub body: Body,
    pub facing: Vec2,
    pub spring: Spring,
    pub swing: Option<Swing>,
    /// How long this dash has lasted, or 0.
    pub dash_ticks: u32,
    pub immune_ticks: u32,
    /// Ticks without control. On the ground, they never carry Wick over an edge.
    pub stagger_ticks: u32,
    held: Intent,
    grace_ticks: u32,
    buffer_ticks: u32,
    /// In a jump that letting go cuts short.
    jumping: bool,
    /// Thrown by something else, so that a loose stick does not brake.
    flung: bool,
    dashed_in_air: bool,
    last_ring: (usize, u32),
}

impl Hero {
    pub fn new(feet: Vec3, facing: Vec2, assisted: bool) -> Self {
        Self {
            body: Body::at(feet),
            facing,
            spring: Spring::new(assisted),
            swing: None,
            dash_ticks: 0,
            immune_ticks: 0,
            stagger_ticks: 0,
            // A button that is still down from before is not a press.
            held: Intent { jump: true, dash: true, ..Intent::default() },
            grace_ticks: 0,
            buffer_ticks: 0,
            jumping: false,
            flung: false,
            dashed_in_air: false,
            last_ring: (0, 0),
        }
    }

    pub fn is_dashing(&self) -> bool {
        self.dash_ticks > 0
    }

    pub fn can_dash(&self) -> bool {
        !self.spring.run_down && !self.dashed_in_air
    }

    pub fn chest(&self) -> Vec3 {
        self.body.feet + Vec3::Y * HEIGHT / 2.0
    }

    /// Throws Wick up by `height`, whatever is pressed.
    pub fn bounce(&mut self, height: f32) {
        self.fling(self.body.velocity.with_y((2.0 * GRAVITY * height).sqrt()));
        self.flung = false;
    }

    pub fn fling(&mut self, velocity: Vec3) {
        (self.body.velocity, self.body.ground, self.swing) = (velocity, None, None);
        (self.dash_ticks, self.grace_ticks) = (0, 0);
        (self.jumping, self.flung, self.dashed_in_air) = (false, true, false);
    }

    /// `wish` is the stick, in the world's directions.
    pub fn step(
        &mut self,
        intent: Intent,
        wish: Vec2,
        solids: &[Solid],
        rings: &[Hold],
        events: &mut Vec<Event>,
    ) {
        let held = std::mem::replace(&mut self.held, intent);
        for timer in [&mut self.immune_ticks, &mut self.grace_ticks, &mut self.buffer_ticks] {
            *timer = timer.saturating_sub(1);
        }
        self.last_ring.1 = self.last_ring.1.saturating_sub(1);
        if intent.jump && !held.jump {
            self.buffer_ticks = BUFFER_TICKS + 1;
        }
        self.body.ride(solids);
        if self.stagger_ticks > 0 {
            self.stagger_ticks -= 1;
            self.body.keep_from_edge(solids);
        } else if let Some(swing) = self.swing {
            self.hang(swing, wish, &rings[swing.ring], events);
        } else {
            self.dash(intent.dash && !held.dash, wish, events);
            self.steer(wish);
            self.jump(events);
            self.reach_for(rings, events);
        }
        if self.swing.is_none() {
            self.fall();
        }
        if let Some(speed) = self.body.travel(solids) {
            self.land(speed, solids, events);
        }
        if self.body.ground.is_some() {
            (self.grace_ticks, self.dashed_in_air) = (GRACE_TICKS + 1, false);
            self.spring.rewind();
        }
    }

    fn dash(&mut self, pressed: bool, wish: Vec2, events: &mut Vec<Event>) {
        let grounded = self.body.ground.is_some();
        if self.dash_ticks >= DASH_TICKS && !(self.held.dash && grounded && !self.spring.run_down) {
            self.dash_ticks = 0;
            self.body.set_pace(self.body.velocity.xz().clamp_length_max(CARRIED));
        } else if self.is_dashing() {
            self.dash_ticks += 1;
            self.spring.pay(if self.dash_ticks > DASH_TICKS { HOLD_COST } else { 0 });
        } else if pressed && self.can_dash() {
            (self.dash_ticks, self.dashed_in_air, self.jumping) = (1, !grounded, false);
            self.facing = wish.normalize_or(self.facing);
            self.spring.pay(DASH_COST);
            events.push(Event::Dashed);
        } else if pressed {
            events.push(Event::Refused);
        }
    }

    fn steer(&mut self, wish: Vec2) {
        let pace = self.body.velocity.xz();
        if self.is_dashing() {
            self.facing = (self.facing + wish * 0.07).normalize_or(self.facing);
            return self.body.set_pace(self.facing * DASH);
        }
        self.facing = wish.normalize_or(self.facing);
        self.body.set_pace(match self.body.ground {
            Some(_) => pace.move_towards(wish * RUN, GRIP),
            None if wish == Vec2::ZERO => {
                pace.move_towards(wish, if self.flung { AIR_DRAG } else { AIR_BRAKE })
            }
            None => pace.move_towards(wish * RUN.max(pace.length() - AIR_DRAG), AIR_GRIP),
        });
    }

    fn jump(&mut self, events: &mut Vec<Event>) {
        if self.buffer_ticks > 0 && self.grace_ticks > 0 {
            self.fling(self.body.velocity.with_y(0.0).clamp_length_max(CARRIED).with_y(JUMP));
            (self.jumping, self.flung, self.buffer_ticks) = (true, false, 0);
            self.spring.pay(JUMP_COST);
            events.push(Event::Jumped);
        }
    }

    fn reach_for(&mut self, rings: &[Hold], events: &mut Vec<Event>) {
        if self.body.ground.is_some() || !(self.held.jump || self.buffer_ticks > 0) {
            return;
        }
        let (feet, (last, wait)) = (self.body.feet, self.last_ring);
        let free = |index: usize| index != last || wait == 0;
        if let Some(index) = (0..rings.len()).find(|&index| free(index) && rings[index].is_in_reach(feet)) {
            self.fling(Vec3::ZERO);
            self.swing = Some(Swing::catch(index, &rings[index], feet, self.facing));
            self.buffer_ticks = 0;
            self.spring.fill();
            events.push(Event::Hooked(rings[index].at));
        }
    }

    fn hang(&mut self, mut swing: Swing, wish: Vec2, ring: &Hold, events: &mut Vec<Event>) {
        swing.advance();
        swing.leaving |= !self.held.jump;
        (self.facing, self.last_ring) = (swing.way, (swing.ring, REHOOK_TICKS));
        if let Some(way) = swing.exit(wish).or((!ring.is_there()).then_some(swing.way)) {
            self.fling(vec3(way.x * FLING[0], FLING[1], way.y * FLING[0]));
            self.facing = way;
            events.push(Event::Flung);
        } else {
            self.swing = Some(swing);
            self.body.velocity = (swing.feet(ring) - self.body.feet).clamp_length_max(RADIUS);
        }
    }

    fn fall(&mut self) {
        let (floating, speed) = (self.is_dashing() && self.dashed_in_air, &mut self.body.velocity.y);
        let gravity = match *speed {
            up if self.jumping && self.held.jump && up.abs() < HANG_SPEED => GRAVITY / 2.0,
            up if up <= 0.0 => FALL_GRAVITY,
            _ if self.jumping && !self.held.jump => CUT_GRAVITY,
            _ => GRAVITY,
        };
        *speed = if floating { 0.0 } else { (*speed - gravity).max(-FASTEST_FALL) };
    }

    fn land(&mut self, speed: f32, solids: &[Solid], events: &mut Vec<Event>) {
        (self.jumping, self.flung, self.swing) = (false, false, None);
        match self.body.ground.map(|ground| solids[ground].bounce) {
            Some(height) if height > 0.0 => {
                self.bounce(height);
                events.push(Event::Bounced);
            }
            _ => events.push(Event::Landed(speed)),
        }
    }
}
