//! The list of games, and of the modes that are large enough for a program of their own.

use crate::cloverloft::voyage::screen::program::mode as island;
use crate::platform::screen::{Game, Mode};

pub const GAMES: &[Game] =
    &[crate::wizard_duels::screen::GAME, crate::card_duel::screen::GAME, crate::cloverloft::screen::GAME];

pub const MODES: &[Mode] = &[
    crate::wizard_duels::screen::online::MODE,
    crate::card_duel::screen::online::MODE,
    crate::card_duel::fleet::screen::program::MODE,
    crate::card_duel::expedition::screen::program::MODE,
    island(1),
    island(2),
    island(3),
    island(4),
    island(5),
];
