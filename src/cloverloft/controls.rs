//! Turns keys, sticks and drags into an [`Intent`].

use glam::{Vec2, vec2};

use super::rules::Intent;
use super::tuning::CAMERA_TURN;
use crate::engine::easing::progress;
use crate::engine::input::Input;
use crate::text::cloverloft as text;

crate::controls! {
    pub enum Key {
        Forward("forward", text::KEY_FORWARD, ["KeyW", "ArrowUp", "Pad1Up"]),
        Left("left", text::KEY_LEFT, ["KeyA", "ArrowLeft", "Pad1Left"]),
        Back("backward", text::KEY_BACK, ["KeyS", "ArrowDown", "Pad1Down"]),
        Right("right", text::KEY_RIGHT, ["KeyD", "ArrowRight", "Pad1Right"]),
        Jump("jump", text::KEY_JUMP, ["Space", "Pad1A"]),
        Dash("dash", text::KEY_DASH, ["ShiftLeft", "ShiftRight", "KeyX", "Pad1X", "Pad1RT", "Pad1B"]),
        TurnLeft("turn-left", text::KEY_TURN_LEFT, ["KeyQ", "Pad1LB"]),
        TurnRight("turn-right", text::KEY_TURN_RIGHT, ["KeyE", "Pad1RB"]),
        Stick("stick", text::KEY_STICK, []),
        Look("look", text::KEY_LOOK, []),
    }
}

/// How far a thumb moves the on-screen stick for full speed, in CSS pixels.
pub const STICK_TRAVEL: f32 = 44.0;
const STICK_DEAD_ZONE: f32 = 5.0;
const DRAG_RADIANS_PER_PIXEL: f32 = 0.007;

/// Holds presses and drags until a tick takes them, because a fast screen has frames with no tick.
#[derive(Debug, Default)]
pub struct Controls {
    held: Intent,
    jump: bool,
    dash: bool,
    dragged_radians: f32,
}

impl Controls {
    pub fn read(&mut self, input: &Input, camera_factor: f32) {
        let axis = |less: Key, more: Key| f32::from(input.is_held(more)) - f32::from(input.is_held(less));
        let thumb = input.finger(Key::Stick).map_or(Vec2::ZERO, |finger| finger.at - finger.origin);
        let stick = input.sticks[0]
            + thumb.normalize_or_zero() * progress(STICK_DEAD_ZONE, STICK_TRAVEL, thumb.length());
        self.held = Intent {
            walk: vec2(axis(Key::Left, Key::Right) + stick.x, axis(Key::Back, Key::Forward) - stick.y),
            turn: (axis(Key::TurnLeft, Key::TurnRight) + input.sticks[1].x) * CAMERA_TURN * camera_factor,
            jump: false,
            dash: input.is_held(Key::Dash),
        };
        self.jump |= input.just_pressed(Key::Jump);
        self.dash |= input.just_pressed(Key::Dash);
        self.dragged_radians += input.drag(Key::Look).x * DRAG_RADIANS_PER_PIXEL * camera_factor;
    }

    pub fn take_intent(&mut self) -> Intent {
        let Self { held, jump, dash, dragged_radians } = std::mem::take(self);
        self.held = held;
        Intent { turn: held.turn + dragged_radians, jump, dash: held.dash || dash, ..held }
    }
}
