//! Turns keys, sticks and drags into an [`Intent`].

use glam::{Vec2, vec2};

use super::rules::Intent;
use super::tuning::CAMERA_TURN;
use crate::engine::easing::progress;
use crate::engine::input::Input;
use crate::engine::keymap::{Action, action};

pub static ACTIONS: [Action; 8] = [
    action("forward", "Forward", &["KeyW", "ArrowUp", "Pad1Up"]),
    action("left", "Left", &["KeyA", "ArrowLeft", "Pad1Left"]),
    action("backward", "Back", &["KeyS", "ArrowDown", "Pad1Down"]),
    action("right", "Right", &["KeyD", "ArrowRight", "Pad1Right"]),
    action("jump", "Jump", &["Space", "Pad1A"]),
    action("dash", "Dash", &["ShiftLeft", "ShiftRight", "KeyX", "Pad1X", "Pad1RT", "Pad1B"]),
    action("turn-left", "Camera left", &["KeyQ", "Pad1LB"]),
    action("turn-right", "Camera right", &["KeyE", "Pad1RB"]),
];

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
        let axis = |less, more| f32::from(input.held(more)) - f32::from(input.held(less));
        let thumb = input.finger_on("stick").map_or(Vec2::ZERO, |finger| finger.at - finger.origin);
        let stick = input.sticks[0]
            + thumb.normalize_or_zero() * progress(STICK_DEAD_ZONE, STICK_TRAVEL, thumb.length());
        self.held = Intent {
            walk: vec2(axis("left", "right") + stick.x, axis("backward", "forward") - stick.y),
            turn: (axis("turn-left", "turn-right") + input.sticks[1].x) * CAMERA_TURN * camera_factor,
            jump: false,
            dash: input.held("dash"),
        };
        self.jump |= input.pressed("jump");
        self.dash |= input.pressed("dash");
        self.dragged_radians += input.dragged("look").x * DRAG_RADIANS_PER_PIXEL * camera_factor;
    }

    pub fn take_intent(&mut self) -> Intent {
        let Self { held, jump, dash, dragged_radians } = std::mem::take(self);
        self.held = held;
        Intent { turn: held.turn + dragged_radians, jump, dash: held.dash || dash, ..held }
    }
}
