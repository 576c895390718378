//! Reads two gamepads once a frame, and records their buttons as keys: `Pad1A`, `Pad2Start`.

use glam::{Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::engine::easing::progress;
use crate::engine::input::Input;

/// In the order of the standard layout. The last four are the left stick, pushed well over.
const BUTTONS: [&str; 20] = [
    "A",
    "B",
    "X",
    "Y",
    "LB",
    "RB",
    "LT",
    "RT",
    "Back",
    "Start",
    "L3",
    "R3",
    "Up",
    "Down",
    "Left",
    "Right",
    "StickUp",
    "StickDown",
    "StickLeft",
    "StickRight",
];
const REAL_BUTTONS: u32 = 16;
const DEAD_ZONE: f32 = 0.2;
const PUSHED: f32 = 0.6;

#[derive(Default)]
pub struct Gamepads {
    /// For each player, a bit for each button that is down.
    held: [u32; 2],
    connected: usize,
    /// The API is missing, or the page around ours forbids it.
    unavailable: bool,
}

#[derive(Default)]
pub struct PadNews {
    pub used: bool,
    pub unplugged: bool,
}

impl Gamepads {
    pub fn poll(&mut self, input: &mut Input) -> PadNews {
        let list = if self.unavailable { None } else { dom::window().navigator().get_gamepads().ok() };
        let Some(list) = list else {
            self.unavailable = true;
            return PadNews::default();
        };
        let mut pads = list.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
        let pads = [pads.next(), pads.next()];
        let connected = pads.iter().flatten().count();
        let mut news = PadNews { used: false, unplugged: connected < self.connected };
        self.connected = connected;
        input.sticks = pads[0].as_ref().map_or([Vec2::ZERO; 2], |pad| [stick(pad, 0), stick(pad, 2)]);
        for (player, pad) in pads.iter().enumerate() {
            let held = pad.as_ref().map_or(0, buttons);
            let changed = held ^ std::mem::replace(&mut self.held[player], held);
            for (index, button) in BUTTONS.iter().enumerate().filter(|(index, _)| changed >> index & 1 == 1) {
                let code = format!("Pad{}{button}", player + 1);
                if held >> index & 1 == 1 {
                    input.key_down(&code, false);
                    news.used = true;
                } else {
                    input.key_up(&code);
                }
            }
        }
        news
    }
}

fn stick(pad: &Gamepad, first_axis: u32) -> Vec2 {
    let axes = pad.axes();
    let axis = |index| axes.get(first_axis + index).as_f64().unwrap_or(0.0) as f32;
    let raw = vec2(axis(0), axis(1));
    raw.normalize_or_zero() * progress(DEAD_ZONE, 0.95, raw.length())
}

fn buttons(pad: &Gamepad) -> u32 {
    let (list, lean) = (pad.buttons(), stick(pad, 0));
    let is_down = |index| {
        let button = list.get(index);
        button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let pushes = [-lean.y, lean.y, -lean.x, lean.x].map(|amount| amount > PUSHED);
    (0..REAL_BUTTONS)
        .map(is_down)
        .chain(pushes)
        .enumerate()
        .map(|(index, down)| u32::from(down) << index)
        .sum()
}
