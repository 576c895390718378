//! The signs of spells and conditions, pressed into wax.

use super::drawing::Ink::*;
use super::drawing::Stroke::*;
use super::drawing::{Drawing, Palette};
use crate::platform::painter::Painter;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::tuning::Spell;

pub const SEAL_RADIUS: f32 = 22.0;
const COLD_WAX: u32 = 0x4a4458;

/// The colour of its wax, and its sign.
pub type Emblem = (u32, Drawing);

pub struct Emblems {
    pub fire: Emblem,
    pub ice: Emblem,
    pub lightning: Emblem,
    pub heal: Emblem,
    pub shield: Emblem,
    pub meditate: Emblem,
    pub steam: Emblem,
    pub explosion: Emblem,
    pub recovery: Emblem,
    pub slow: Emblem,
    pub blind: Emblem,
    pub eye: Emblem,
    signatures: &'static [Emblem],
    wax: Drawing,
}

pub static EMBLEMS: Emblems = crate::content!("wizard-duels/emblems");

pub fn of_signature(signature: Signature) -> Emblem {
    EMBLEMS.signatures[signature as usize]
}

pub fn of_move(offered: Move, carried: Option<Signature>) -> Emblem {
    match offered {
        Move::Cast(Spell::Fire) => EMBLEMS.fire,
        Move::Cast(Spell::Ice) => EMBLEMS.ice,
        Move::Cast(Spell::Lightning) => EMBLEMS.lightning,
        Move::Cast(Spell::Heal) => EMBLEMS.heal,
        Move::Cast(Spell::Signature) => carried.map_or((COLD_WAX, &[]), of_signature),
        Move::Shield => EMBLEMS.shield,
        Move::Meditate => EMBLEMS.meditate,
    }
}

/// A seal that is not `lit` is grey, and its sign is faint.
pub fn draw_seal(painter: &Painter, (wax, sign): Emblem, lit: bool) {
    let palette = Palette { cloth: if lit { wax } else { COLD_WAX }, ..Palette::default() };
    palette.draw(painter, EMBLEMS.wax);
    painter.faded(if lit { 1.0 } else { 0.3 }, || palette.draw(painter, sign));
}
