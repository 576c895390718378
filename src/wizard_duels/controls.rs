//! Turns keys and buttons into a wizard's [`Intent`].

use std::collections::VecDeque;

use super::rules::{Intent, Side};
use super::tuning::Spell;
use crate::engine::input::Input;
use crate::engine::keymap::Control;
use crate::text::{Text, wizard_duels as text};

crate::controls! {
    pub enum Key {
        Fire("fire", text::MOVE_FIRE, ["Digit1", "Numpad1", "Pad1A"]),
        Ice("ice", text::MOVE_ICE, ["Digit2", "Numpad2", "Pad1X"]),
        Lightning("lightning", text::MOVE_LIGHTNING, ["Digit3", "Numpad3", "Pad1Y"]),
        Heal("heal", text::MOVE_HEAL, ["Digit4", "Numpad4", "Pad1B"]),
        Signature("signature", text::MOVE_SIGNATURE, ["Digit5", "Numpad5", "Pad1Up"]),
        Shield("shield", text::MOVE_SHIELD, ["KeyS", "Pad1LB", "Pad1LT"]),
        Meditate("meditate", text::MOVE_MEDITATE, ["Space", "Pad1RB", "Pad1RT"]),
        Fire2("fire-2", text::KEY_FIRE_2, ["Digit7", "Numpad7", "Pad2A"]),
        Ice2("ice-2", text::KEY_ICE_2, ["Digit8", "Numpad8", "Pad2X"]),
        Lightning2("lightning-2", text::KEY_LIGHTNING_2, ["Digit9", "Numpad9", "Pad2Y"]),
        Heal2("heal-2", text::KEY_HEAL_2, ["Digit0", "Numpad0", "Pad2B"]),
        Signature2("signature-2", text::KEY_SIGNATURE_2, ["Digit6", "Numpad6", "Pad2Up"]),
        Shield2("shield-2", text::KEY_SHIELD_2, ["KeyK", "Pad2LB", "Pad2LT"]),
        Meditate2("meditate-2", text::KEY_MEDITATE_2, ["ShiftRight", "Pad2RB", "Pad2RT"]),
        Skip("skip", text::KEY_SKIP, ["Pad1Back", "Pad2Back"]),
    }
}

/// What a wizard can be asked to do. Each side has a key and a button for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Cast(Spell),
    Shield,
    Meditate,
}

impl Move {
    pub const SIGNATURE: Self = Self::Cast(Spell::Signature);
    pub const ALL: [Self; 7] = [
        Self::Cast(Spell::Fire),
        Self::Cast(Spell::Ice),
        Self::Cast(Spell::Lightning),
        Self::Cast(Spell::Heal),
        Self::SIGNATURE,
        Self::Shield,
        Self::Meditate,
    ];

    pub fn key(self, side: Side) -> Key {
        let keys = match self {
            Self::Cast(Spell::Fire) => [Key::Fire, Key::Fire2],
            Self::Cast(Spell::Ice) => [Key::Ice, Key::Ice2],
            Self::Cast(Spell::Lightning) => [Key::Lightning, Key::Lightning2],
            Self::Cast(Spell::Heal) => [Key::Heal, Key::Heal2],
            Self::Cast(Spell::Signature) => [Key::Signature, Key::Signature2],
            Self::Shield => [Key::Shield, Key::Shield2],
            Self::Meditate => [Key::Meditate, Key::Meditate2],
        };
        keys[side]
    }

    /// The name of its icon and of its class in the styles.
    pub fn name(self) -> &'static str {
        self.key(Side::Player).name()
    }

    pub fn label(self) -> Text {
        self.key(Side::Player).label()
    }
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
        for key in input.controls::<Key>() {
            match Move::ALL.into_iter().find(|asked| asked.key(side) == key) {
                Some(Move::Cast(spell)) => self.casts.push_back(spell),
                Some(Move::Shield) => self.shield = true,
                Some(Move::Meditate) | None => {}
            }
        }
        let meditate = Move::Meditate.key(side);
        self.meditate = if toggle_meditation {
            self.meditate ^ input.just_pressed(meditate)
        } else {
            input.is_held(meditate)
        };
    }

    pub fn wants_to_meditate(&self) -> bool {
        self.meditate
    }

    pub fn take_intent(&mut self) -> Intent {
        Intent {
            cast: self.casts.pop_front(),
            shield: std::mem::take(&mut self.shield),
            meditate: self.meditate,
            skip: false,
        }
    }
}
