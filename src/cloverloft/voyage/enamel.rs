//! The colours that stamps earn for Wick.

use serde::{Deserialize, Serialize};

use crate::cloverloft::scene::palette::{Coat, VERDIGRIS_COAT};
use crate::engine::color::hex;
use crate::text::{Text, cloverloft as text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Enamel {
    #[default]
    Verdigris,
    Cobalt,
    Plum,
    Pearl,
    Midnight,
    Gilt,
}

impl Enamel {
    pub const ALL: [Self; 6] =
        [Self::Verdigris, Self::Cobalt, Self::Plum, Self::Pearl, Self::Midnight, Self::Gilt];

    /// How many stamps earn it.
    pub fn price(self) -> u32 {
        [0, 1, 2, 4, 6, 10][self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::Verdigris => text::ENAMEL_VERDIGRIS,
            Self::Cobalt => text::ENAMEL_COBALT,
            Self::Plum => text::ENAMEL_PLUM,
            Self::Pearl => text::ENAMEL_PEARL,
            Self::Midnight => text::ENAMEL_MIDNIGHT,
            Self::Gilt => text::ENAMEL_GILT,
        }
    }

    pub fn coat(self) -> Coat {
        let [body, trim] = match self {
            Self::Verdigris => return VERDIGRIS_COAT,
            Self::Cobalt => [0x4478e8, 0x24449c],
            Self::Plum => [0xa95bc4, 0x66307f],
            Self::Pearl => [0xf3f0fa, 0x9aa6cc],
            Self::Midnight => [0x27305c, 0xd9a441],
            Self::Gilt => [0xffc83d, 0xb9770e],
        };
        Coat { body: hex(body), trim: hex(trim) }
    }
}
