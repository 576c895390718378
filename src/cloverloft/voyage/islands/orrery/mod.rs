//! The Orrery: brass on ink blue. Its idea is the beat, to which everything moves.

pub mod beat;
mod brasswork;
pub mod escapement;
mod escapement_figure;
mod grounds;
pub mod hand;
pub mod hatch;
pub mod metronome;
pub mod plunger;
mod sky;
mod sounds;
mod tune;
pub mod wheels;

use self::brasswork::*;
use self::escapement::Escapement;
use self::grounds::*;
use self::hand::Hand;
use self::hatch::Hatch;
use self::metronome::Metronome;
use self::plunger::Plunger;
use self::wheels::*;
use super::washday::sheet::{Sheet, SheetFigure};
use crate::cloverloft::voyage::island::Island;
use crate::cloverloft::voyage::items::*;
use crate::cloverloft::voyage::scene::Setting;
use crate::cloverloft::voyage::scene::figure::figure;
use crate::level;
use crate::text::cloverloft as text;

/// No warning is drawn from further off than this.
const SIGHT: f32 = 70.0;

pub static ISLAND: Island = Island {
    number: 4,
    name: text::ORRERY_NAME,
    levels: [level!("orrery-1"), level!("orrery-2")],
    setting: Setting {
        daylight: sky::daylight,
        neighbour: sky::neighbour,
        figures: &[
            figure::<metronome::MetronomeFigure>,
            figure::<hatch::HatchFigure>,
            figure::<plunger::PlungerFigure>,
            figure::<hand::HandFigure>,
            figure::<escapement_figure::EscapementFigure>,
            figure::<SheetFigure>,
        ],
        weather: sky::stars,
    },
    tune: &tune::TUNE,
    sounds: sounds::ALL,
};
