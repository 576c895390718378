//! Washday Heights: slate roofs and lines of laundry. Its ideas are the bounce and the gust.

mod airer;
mod dyes;
pub mod flatiron;
pub mod gust;
mod laundry;
pub mod mangle;
mod mangle_figure;
mod roofs;
pub mod sheet;
mod sky;
mod sounds;
pub mod steam;
mod tune;

use self::airer::Airer;
use self::flatiron::Flatiron;
use self::gust::Gust;
use self::laundry::Washing;
use self::mangle::Mangle;
use self::roofs::*;
use self::sheet::Sheet;
use self::steam::Steam;
use crate::cloverloft::voyage::island::Island;
use crate::cloverloft::voyage::items::*;
use crate::cloverloft::voyage::scene::Setting;
use crate::cloverloft::voyage::scene::figure::figure;
use crate::level;
use crate::text::cloverloft as text;

/// No sheet, line or fan is drawn from further off than this.
const SIGHT: f32 = 120.0;

pub static ISLAND: Island = Island {
    number: 2,
    name: text::WASHDAY_NAME,
    levels: [level!("washday-1"), level!("washday-2")],
    setting: Setting {
        daylight: sky::daylight,
        neighbour: sky::neighbour,
        figures: &[
            figure::<sheet::SheetFigure>,
            figure::<laundry::LineFigure>,
            figure::<gust::FanFigure>,
            figure::<steam::SteamFigure>,
            figure::<flatiron::IronFigure>,
            figure::<mangle_figure::MangleFigure>,
        ],
        weather: sky::bubbles,
    },
    tune: &tune::TUNE,
    sounds: sounds::ALL,
};
