//! Each faction's colours, frame and emblem.

use crate::card_duel::duel::{Front, PerSide};
use crate::card_duel::faction::Faction;
use crate::engine::color::{Color, hex};

pub const VOID: Color = hex(0x070a1c);
pub const SIDE_COLORS: PerSide<Color> = PerSide::new(hex(0x5fd4ff), hex(0xff6b7d));
/// The sky over a page that belongs to no faction.
pub const NEBULA: Color = hex(0xc04bd8);

pub struct Livery {
    pub color: Color,
    pub deep: Color,
    pub metal: Color,
    pub engine: Color,
    /// The sky over its home. Its own colour would turn to mud in the blue gas.
    pub nebula: Color,
    /// The card's outline, 150 by 210 about its middle.
    pub frame: &'static str,
    /// Within 10 of its middle.
    pub emblem: &'static str,
    /// The lines on its hulls.
    pub plating: &'static str,
}

static LEDGER: Livery = Livery {
    color: hex(0xf5c542),
    deep: hex(0x3d2c0c),
    metal: hex(0xf3ead2),
    engine: hex(0x8fe3ff),
    nebula: hex(0x2bc9c0),
    frame: "M-62-103H62A11 11 0 0 0 73-92V92A11 11 0 0 0 62 103H-62A11 11 0 0 0-73 92V-92A11 11 0 0 0-62-103Z",
    emblem: "M0-10A10 10 0 1 0 0 10A10 10 0 1 0 0-10M-4-4H4V4H-4Z",
    plating: "M-54-30Q0-22 54-30M-54-8Q0 0 54-8M-54 14Q0 22 54 14M-54 34Q0 42 54 34",
};

static EMBER: Livery = Livery {
    color: hex(0xff7a33),
    deep: hex(0x4a140c),
    metal: hex(0xffd9b8),
    engine: hex(0xffd24d),
    nebula: hex(0xf0484f),
    frame: "M-73-103Q-36-96 0-104Q36-96 73-103V82L52 103H-52L-73 82Z",
    emblem: "M0-11Q9-2 7 4Q5 10 0 10Q-8 9-7 1Q-6-2-4-4Q-3 0-1 0Q-3-6 0-11Z",
    plating: "M-54-2L0-40L54-2M-54 14L0-24L54 14M-54 38L0 0L54 38M-54 56L0 18L54 56",
};

static BASTION: Livery = Livery {
    color: hex(0x6aa8ff),
    deep: hex(0x10264d),
    metal: hex(0xb9c6d9),
    engine: hex(0x9fd8ff),
    nebula: hex(0x7a9cff),
    frame: "M-73-103H-44V-98H-16V-103H16V-98H44V-103H73V103H-73Z",
    emblem: "M-9-9H-4V-5H-2V-9H2V-5H4V-9H9V2L0 10L-9 2Z",
    plating: "M-54-36H54M-54-19H54M-54-2H54M-54 15H54M-54 32H54M22-36V-19M-22-36V-19M11-19V-2M30-2V15M-11-19V-2M20 15V32M-20 15V32",
};

static CORSAIR: Livery = Livery {
    color: hex(0xff4d6a),
    deep: hex(0x420c22),
    metal: hex(0xb4aec4),
    engine: hex(0xff9a5c),
    nebula: hex(0xe8308a),
    frame: "M-73-103H50L73-80V-10L69-4L73 2V103H-50L-73 80V10L-69 4L-73-2Z",
    emblem: "M-10-10L0-3L10-10L3 0L10 10L0 3L-10 10L-3 0Z",
    plating: "M-54-10L54-46M-54 10L54-26M-54 15L54-21M-54 46L54 10M26-54L36 54",
};

static BLOOM: Livery = Livery {
    color: hex(0x5fdc7a),
    deep: hex(0x0b3527),
    metal: hex(0xcdeeb0),
    engine: hex(0xe0ff7a),
    nebula: hex(0x2be08f),
    frame: "M-73-97Q-73-103-67-103H37Q73-103 73-67V97Q73 103 67 103H-45Q-73 103-73 75Z",
    emblem: "M0 10Q-1 2-10-1Q-10 7 0 10Q10 7 10-1Q1 2 0 10ZM0 4Q-7-3 0-11Q7-3 0 4Z",
    plating: "M0 30Q20 0 50-10M0 10Q16-20 40-40M0 30Q-20 0-50-10M0 10Q-16-20-40-40M0 44Q24 24 50 22",
};

static VEIL: Livery = Livery {
    color: hex(0xbf8cff),
    deep: hex(0x26124d),
    metal: hex(0xe4dcff),
    engine: hex(0x7affea),
    nebula: hex(0xb84bf0),
    frame: "M-73-92L-40-103H40L73-92V90L0 105L-73 90Z",
    emblem: "M-11 0L0-8L11 0L0 8ZM0-3.5A3.5 3.5 0 0 0 0 3.5A3.5 3.5 0 0 0 0-3.5",
    plating: "M-54-20L0-44L54-20L0 44ZM-54 30L0-16L54 30M-22-54L22 54",
};

pub fn of(faction: Faction) -> &'static Livery {
    match faction {
        Faction::Ledger => &LEDGER,
        Faction::Ember => &EMBER,
        Faction::Bastion => &BASTION,
        Faction::Corsair => &CORSAIR,
        Faction::Bloom => &BLOOM,
        Faction::Veil => &VEIL,
    }
}

/// The styles give the same three to `[data-front]`.
pub fn front_color(front: Front) -> Color {
    match front {
        Front::Attack => hex(0xffc46b),
        Front::Defense => hex(0x9cc8ff),
        Front::Agility => hex(0x8ff0c0),
    }
}

/// Within 10 of its middle.
pub fn front_icon(front: Front) -> &'static str {
    match front {
        Front::Attack => "M0-11L2.6-4.5L9-7L5-1L10 4L3.5 4L0 11L-3.5 4L-10 4L-5-1L-9-7L-2.6-4.5Z",
        Front::Defense => "M0-10L8-7V1Q7 7 0 10Q-7 7-8 1V-7Z",
        Front::Agility => "M-10-8H-5L1 0L-5 8H-10L-4 0ZM-1-8H4L10 0L4 8H-1L5 0Z",
    }
}
