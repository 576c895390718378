//! Seats two players at whatever gamepads there are, and records their buttons as keys: `Pad1A`, `Pad2Start`.
//!
//! A pad takes the first free seat by a press, and keeps it until it is unplugged.

use glam::{Vec2, vec2};

use super::easing::progress;
use super::input::Input;

/// In the order of the standard layout. The last four are the left stick, pushed well over.
#[rustfmt::skip]
const BUTTONS: [&str; 20] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "Up", "Down", "Left", "Right",
    "StickUp", "StickDown", "StickLeft", "StickRight",
];
pub const REAL_BUTTONS: u32 = 16;
const DEAD_ZONE: f32 = 0.2;
const PUSHED: f32 = 0.6;

/// One device, as the browser reports it in one frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reading {
    pub index: u32,
    /// Whether the browser knows its layout. Pedals, throttles and some keyboards pass for gamepads too.
    pub is_standard: bool,
    /// A bit for each button that is down.
    pub buttons: u32,
    pub axes: [f32; 4],
}

struct Pad {
    index: u32,
    /// Of an unknown device, a button or an axis counts only once it has been seen at rest.
    trusted_buttons: u32,
    trusted_axes: [bool; 4],
    sticks: [Vec2; 2],
    held: u32,
}

impl Pad {
    fn new(reading: &Reading) -> Self {
        let trusted_buttons = if reading.is_standard { u32::MAX } else { 0 };
        let trusted_axes = [reading.is_standard; 4];
        Self { index: reading.index, trusted_buttons, trusted_axes, sticks: [Vec2::ZERO; 2], held: 0 }
    }

    fn read(&mut self, reading: &Reading) {
        self.trusted_buttons |= !reading.buttons;
        let mut axes = reading.axes;
        for (axis, trusted) in axes.iter_mut().zip(&mut self.trusted_axes) {
            *trusted |= axis.abs() < DEAD_ZONE;
            *axis = if *trusted { *axis } else { 0.0 };
        }
        self.sticks = [vec2(axes[0], axes[1]), vec2(axes[2], axes[3])]
            .map(|raw| raw.normalize_or_zero() * progress(DEAD_ZONE, 0.95, raw.length()));
        let lean = self.sticks[0];
        self.held = reading.buttons & self.trusted_buttons;
        for (bit, amount) in (REAL_BUTTONS..).zip([-lean.y, lean.y, -lean.x, lean.x]) {
            self.held |= u32::from(amount > PUSHED) << bit;
        }
    }
}

#[derive(Default)]
pub struct Pads {
    pads: Vec<Pad>,
    /// The index of the device in each seat.
    pub seats: [Option<u32>; 2],
    /// For each seat, the buttons that have been recorded as down.
    held: [u32; 2],
}

#[derive(Default)]
pub struct PadNews {
    /// The codes of the buttons that went down.
    pub pressed: Vec<String>,
    /// Whether a seat was lost.
    pub unplugged: bool,
}

impl Pads {
    pub fn update(&mut self, readings: &[Reading], input: &mut Input) -> PadNews {
        let is_present = |index: u32| readings.iter().any(|reading| reading.index == index);
        let mut news = PadNews::default();
        self.pads.retain(|pad| is_present(pad.index));
        for seat in &mut self.seats {
            news.unplugged |= seat.take_if(|index| !is_present(*index)).is_some();
        }
        readings.iter().for_each(|reading| self.read(reading));
        for (seat, index) in self.seats.into_iter().enumerate() {
            let pad = self.pads.iter().find(|pad| Some(pad.index) == index);
            if seat == 0 {
                input.sticks = pad.map_or([Vec2::ZERO; 2], |pad| pad.sticks);
            }
            let held = pad.map_or(0, |pad| pad.held);
            let changed = held ^ std::mem::replace(&mut self.held[seat], held);
            for (bit, button) in BUTTONS.iter().enumerate().filter(|(bit, _)| changed >> bit & 1 == 1) {
                let code = format!("Pad{}{button}", seat + 1);
                if held >> bit & 1 == 1 {
                    input.key_down(&code, false);
                    news.pressed.push(code);
                } else {
                    input.key_up(&code);
                }
            }
        }
        news
    }

    /// Between games, a pad that has been left alone in the second seat becomes the first player's.
    pub fn close_up(&mut self) {
        if self.seats[0].is_none() {
            self.seats.swap(0, 1);
            self.held.swap(0, 1);
        }
    }

    fn read(&mut self, reading: &Reading) {
        let known = self.pads.iter().position(|pad| pad.index == reading.index).unwrap_or_else(|| {
            self.pads.push(Pad::new(reading));
            self.pads.len() - 1
        });
        let pad = &mut self.pads[known];
        let was_held = pad.held;
        pad.read(reading);
        if pad.held & !was_held != 0
            && !self.seats.contains(&Some(pad.index))
            && let Some(free) = self.seats.iter_mut().find(|seat| seat.is_none())
        {
            *free = Some(pad.index);
        }
    }
}
