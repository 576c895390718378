//! The colours of the washing.

use crate::engine::color::{Color, hex};

pub const LINEN: Color = hex(0xffffff);
pub const ROSE: Color = hex(0xf2b3cf);
