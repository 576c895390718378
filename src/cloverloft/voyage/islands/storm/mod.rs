//! Storm Loft: rain, rods and the great balloon. Its idea is ground that sinks again unless its lamp is kept lit.

pub mod barge;
mod bolt;
mod buildings;
pub mod deck;
mod ending;
mod great_balloon;
mod grounds;
pub mod lightning;
mod sky;
pub mod snuffer;
mod snuffer_figure;
mod sounds;
pub mod thimble;
mod thimble_figure;
mod town;
mod tune;
mod yard;

use self::barge::Barge;
use self::buildings::*;
use self::deck::Deck;
use self::ending::SUNRISE;
use self::great_balloon::GreatBalloon;
use self::grounds::*;
use self::lightning::{Rod, Squall};
use self::sky::Thunder;
use self::snuffer::Snuffer;
use self::thimble::Thimble;
use super::washday::gust::{FanFigure, Gust};
use super::washday::sheet::{Sheet, SheetFigure};
use crate::cloverloft::voyage::island::Island;
use crate::cloverloft::voyage::items::*;
use crate::cloverloft::voyage::scene::Setting;
use crate::cloverloft::voyage::scene::figure::figure;
use crate::level;
use crate::text::cloverloft as text;

pub static ISLAND: Island = Island {
    number: 5,
    name: text::STORM_NAME,
    levels: [level!("storm-1"), level!("storm-2")],
    setting: Setting {
        daylight: sky::daylight,
        neighbour: sky::neighbour,
        figures: &[
            figure::<deck::Bulbs>,
            figure::<thimble_figure::ThimbleFigure>,
            figure::<bolt::StrikeFigure>,
            figure::<great_balloon::BalloonFigure>,
            figure::<snuffer_figure::SnufferFigure>,
            figure::<town::TownFigure>,
            figure::<SheetFigure>,
            figure::<FanFigure>,
        ],
        weather: sky::rain,
    },
    tune: &tune::TUNE,
    sounds: sounds::ALL,
};
