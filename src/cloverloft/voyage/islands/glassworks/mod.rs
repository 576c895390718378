//! The Glassworks: kilns, and coloured light on dark brick. Its idea is the mirror that makes a bridge.

pub mod bellows;
mod bellows_figure;
mod glassware;
mod kilns;
pub mod marble;
pub mod mirror;
pub mod pane;
mod sky;
mod sounds;
mod tune;

use self::bellows::Bellows;
use self::glassware::*;
use self::kilns::*;
use self::marble::{Glazing, Marble};
use self::mirror::Mirror;
use self::pane::Pane;
use super::washday::sheet::{Sheet, SheetFigure};
use super::washday::steam::{Steam, SteamFigure};
use crate::cloverloft::voyage::island::Island;
use crate::cloverloft::voyage::items::*;
use crate::cloverloft::voyage::scene::Setting;
use crate::cloverloft::voyage::scene::figure::figure;
use crate::level;
use crate::text::cloverloft as text;

pub static ISLAND: Island = Island {
    number: 3,
    name: text::GLASSWORKS_NAME,
    levels: [level!("glassworks-1"), level!("glassworks-2")],
    setting: Setting {
        daylight: sky::daylight,
        neighbour: sky::neighbour,
        figures: &[
            figure::<mirror::MirrorFigure>,
            figure::<marble::MarbleFigure>,
            figure::<pane::PaneFigure>,
            figure::<bellows_figure::BellowsFigure>,
            figure::<SheetFigure>,
            figure::<SteamFigure>,
        ],
        weather: sky::embers,
    },
    tune: &tune::TUNE,
    sounds: sounds::ALL,
};
