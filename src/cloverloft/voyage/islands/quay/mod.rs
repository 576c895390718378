//! Windmill Quay: whitewash, blue tile and jetties over nothing. Its idea is the swing.

mod buildings;
mod cargo;
mod gantry;
mod grounds;
pub mod hoist;
mod hoist_figure;
mod mill;
pub mod pincushion;
mod sky;
mod sounds;
mod tune;

use self::buildings::*;
pub use self::cargo::Cargo;
use self::gantry::Gantry;
use self::grounds::*;
use self::hoist::Hoist;
use self::mill::{Mill, Windmill};
use self::pincushion::Pincushion;
use crate::cloverloft::voyage::island::Island;
use crate::cloverloft::voyage::items::*;
use crate::cloverloft::voyage::scene::Setting;
use crate::cloverloft::voyage::scene::figure::figure;
use crate::level;
use crate::text::cloverloft as text;

pub static ISLAND: Island = Island {
    number: 1,
    name: text::QUAY_NAME,
    levels: [level!("quay-1"), level!("quay-2")],
    setting: Setting {
        daylight: sky::daylight,
        neighbour: sky::neighbour,
        figures: &[figure::<pincushion::CushionFigure>, figure::<hoist_figure::HoistFigure>],
        weather: sky::gulls,
    },
    tune: &tune::TUNE,
    sounds: sounds::ALL,
};
