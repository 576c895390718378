//! Turns keys and sticks into an [`Intent`]. The keys are the Chase's.

use glam::{Vec2, vec2};

use super::rules::event::Intent;
use crate::cloverloft::controls::{Key, STICK_TRAVEL};
use crate::engine::easing::progress;
use crate::engine::input::Input;

const STICK_DEAD_ZONE: f32 = 5.0;
/// A jump is judged at a run, so a thumb need not go all the way for one.
const FULL_RUN: f32 = 0.75 * STICK_TRAVEL;

#[derive(Debug, Default)]
struct Button {
    held: bool,
    pressed: bool,
    given: bool,
}

impl Button {
    fn read(&mut self, input: &Input, key: Key) {
        self.held = input.is_held(key);
        self.pressed |= input.just_pressed(key);
    }

    /// However brief a tap or the gap before it, the rules see each for a tick.
    fn take(&mut self) -> bool {
        self.given =
            if self.pressed && self.given { false } else { std::mem::take(&mut self.pressed) || self.held };
        self.given
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    walk: Vec2,
    jump: Button,
    dash: Button,
}

impl Controls {
    pub fn read(&mut self, input: &Input) {
        let axis = |less: Key, more: Key| f32::from(input.is_held(more)) - f32::from(input.is_held(less));
        let thumb = input.finger(Key::Stick).map_or(Vec2::ZERO, |finger| finger.at - finger.origin);
        let stick =
            input.sticks[0] + thumb.normalize_or_zero() * progress(STICK_DEAD_ZONE, FULL_RUN, thumb.length());
        self.walk = vec2(axis(Key::Left, Key::Right) + stick.x, axis(Key::Back, Key::Forward) - stick.y);
        self.jump.read(input, Key::Jump);
        self.dash.read(input, Key::Dash);
    }

    pub fn take_intent(&mut self) -> Intent {
        Intent { walk: self.walk, jump: self.jump.take(), dash: self.dash.take() }
    }
}
