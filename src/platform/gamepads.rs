//! Reads the gamepads, once a frame.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::engine::input::Input;
use crate::engine::pads::{PadNews, Pads, REAL_BUTTONS, Reading};

#[derive(Default)]
pub struct Gamepads {
    pub pads: Pads,
    /// The API is missing, or the page around ours forbids it.
    unavailable: bool,
}

impl Gamepads {
    pub fn poll(&mut self, input: &mut Input) -> PadNews {
        let list = if self.unavailable { None } else { dom::window().navigator().get_gamepads().ok() };
        let Some(list) = list else {
            self.unavailable = true;
            return PadNews::default();
        };
        let present = (0..).zip(list.iter()).filter(|(_, pad)| pad.is_object());
        let readings: Vec<_> = present.map(|(index, pad)| read(index, pad.unchecked_ref())).collect();
        self.pads.update(&readings, input)
    }
}

fn read(index: u32, pad: &Gamepad) -> Reading {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let is_down = |index| {
        let button = buttons.get(index);
        button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
    };
    Reading {
        index,
        is_standard: Reflect::get(pad, &"mapping".into()).is_ok_and(|mapping| mapping != ""),
        buttons: (0..REAL_BUTTONS).map(|index| u32::from(is_down(index)) << index).sum(),
        axes: [0, 1, 2, 3].map(|index| axes.get(index).as_f64().unwrap_or(0.0) as f32),
    }
}
