//! Turns keys and buttons into a wizard's [`Intent`].

use std::collections::VecDeque;

use super::rules::{Intent, Side};
use super::tuning::Spell;
use crate::engine::input::Input;
use crate::engine::keymap::{Action, action};

pub const SPELLS: [Spell; 4] = [Spell::Fire, Spell::Ice, Spell::Lightning, Spell::Heal];
pub const SHIELD: usize = 4;
pub const MEDITATE: usize = 5;

/// Six for each player: the spells in order, the shield, and meditation.
pub static ACTIONS: [Action; 13] = [
    action("fire", "Fire", &["Digit1", "Numpad1", "Pad1A"]),
    action("ice", "Ice", &["Digit2", "Numpad2", "Pad1X"]),
    action("lightning", "Lightning", &["Digit3", "Numpad3", "Pad1Y"]),
    action("heal", "Heal", &["Digit4", "Numpad4", "Pad1B"]),
    action("shield", "Shield", &["KeyS", "Pad1LB", "Pad1LT"]),
    action("meditate", "Meditate", &["Space", "Pad1RB", "Pad1RT"]),
    action("fire-2", "Fire, player 2", &["Digit7", "Numpad7", "Pad2A"]),
    action("ice-2", "Ice, player 2", &["Digit8", "Numpad8", "Pad2X"]),
    action("lightning-2", "Lightning, player 2", &["Digit9", "Numpad9", "Pad2Y"]),
    action("heal-2", "Heal, player 2", &["Digit0", "Numpad0", "Pad2B"]),
    action("shield-2", "Shield, player 2", &["KeyK", "Pad2LB", "Pad2LT"]),
    action("meditate-2", "Meditate, player 2", &["ShiftRight", "Pad2RB", "Pad2RT"]),
    action("skip", "Skip", &["Pad1Back", "Pad2Back"]),
];

pub fn actions_of(side: Side) -> &'static [Action] {
    &ACTIONS[side as usize * 6..][..6]
}

/// Holds presses until a tick takes them, because a fast screen has frames with no tick.
#[derive(Debug, Default)]
pub struct Controls {
    casts: VecDeque<Spell>,
    shield: bool,
    meditate: bool,
}

impl Controls {
    pub fn read(&mut self, input: &Input, side: Side, toggle_meditation: bool) {
        let actions = actions_of(side);
        let spell_for = |name| SPELLS.into_iter().find(|&spell| actions[spell as usize].name == name);
        self.casts.extend(input.presses().filter_map(spell_for));
        self.shield |= input.pressed(actions[SHIELD].name);
        let meditate = actions[MEDITATE].name;
        self.meditate =
            if toggle_meditation { self.meditate ^ input.pressed(meditate) } else { input.held(meditate) };
    }

    pub fn wants_to_meditate(&self) -> bool {
        self.meditate
    }

    pub fn take_intent(&mut self) -> Intent {
        Intent {
            cast: self.casts.pop_front(),
            shield: std::mem::take(&mut self.shield),
            meditate: self.meditate,
        }
    }
}
