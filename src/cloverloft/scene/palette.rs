//! The town's paints. Coral is kept for what hurts, and bright green for clover.

use crate::engine::color::{Color, hex};

pub const CREAM: Color = hex(0xfff3dc);
pub const SAND: Color = hex(0xeccf9f);
pub const VERDIGRIS: Color = hex(0x35b5a4);
pub const DEEP_VERDIGRIS: Color = hex(0x1f7a76);
pub const MINT: Color = hex(0x9fd6c6);
pub const SAFFRON: Color = hex(0xffb627);
pub const BUTTER: Color = hex(0xffdc8a);
pub const INK: Color = hex(0x1c2b57);
pub const COBALT: Color = hex(0x35559f);
pub const CORNFLOWER: Color = hex(0x7f9fd8);
pub const LILAC: Color = hex(0xb7a6dc);
pub const BRASS: Color = hex(0xe6ab38);
pub const STEEL: Color = hex(0x55617f);
pub const WALNUT: Color = hex(0x6b4130);
pub const MAPLE: Color = hex(0xe2ae6e);

pub const SHADE: Color = hex(0x2a2468);

pub const CORAL: Color = hex(0xff4f43);
pub const CLOVER: Color = hex(0x3fe352);
pub const FLAME: Color = hex(0xffa51f);
pub const FLAME_HEART: Color = hex(0xfff4b8);

/// Wick's two enamels.
#[derive(Clone, Copy, PartialEq)]
pub struct Coat {
    pub body: Color,
    pub trim: Color,
}

impl Coat {
    /// For the `style` of a picture of it in the page.
    pub fn css(self) -> String {
        format!("--body:{};--trim:{}", self.body.css(), self.trim.css())
    }
}

pub const VERDIGRIS_COAT: Coat = Coat { body: VERDIGRIS, trim: DEEP_VERDIGRIS };

/// What awnings, balloons, flags and coats are dyed.
pub const DYES: [Color; 4] = [SAFFRON, VERDIGRIS, COBALT, LILAC];

pub fn dye(index: usize) -> Color {
    DYES[index % DYES.len()]
}
