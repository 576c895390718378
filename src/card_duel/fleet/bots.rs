//! Bots that play whole battles, for measuring balance.

use std::ops::Range;

use super::captain::{Captain, Style};
use super::rules::{Battle, Command, Muster, PerSide, Setup, Ship, Side, Winner, legal_commands, run};
use crate::engine::random::Random;

const RANDOM_PLAY_STREAM: u32 = 150;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bot {
    /// Picks among all that it can do, ending its turn included.
    Random,
    Captain(Style),
}

impl Bot {
    pub const EASY: Self = Self::Captain(Style::EASY);
    pub const GREEDY: Self = Self::Captain(Style::GREEDY);
    pub const HARD: Self = Self::Captain(Style::HARD);

    pub fn orders(self, battle: &Battle, seed: u32, random: &mut Random) -> Vec<Command> {
        let view = battle.view_for(battle.to_move);
        match self {
            Self::Captain(style) => Captain::new(view, style, seed).think(u32::MAX).unwrap_or_default(),
            Self::Random => {
                let mut commands = legal_commands(&view.board);
                commands.push(Command::EndTurn);
                vec![random.pick(&commands)]
            }
        }
    }
}

/// The battle as it ends.
pub fn play_out(setup: &Setup, bots: PerSide<Bot>) -> Battle {
    let (mut battle, mut random) = (setup.start(), Random::new(setup.seed, RANDOM_PLAY_STREAM));
    while battle.winner.is_none() {
        let side = battle.to_move;
        for command in bots[side].orders(&battle, setup.seed, &mut random) {
            if battle.winner.is_none() {
                run(&mut battle, side, command, &mut |_| {}).expect("bots play by the rules");
            }
        }
    }
    battle
}

/// 100 for a win, and 50 for a draw.
pub fn score(battle: &Battle, side: Side) -> f32 {
    match battle.winner.and_then(Winner::side) {
        Some(winner) => 100.0 * f32::from(winner == side),
        None => 50.0,
    }
}

/// The sides take turns to move first, by the seed.
pub fn pairing(seed: u32, ours: &[Ship], theirs: &[Ship]) -> Setup {
    let first = Side::BOTH[seed as usize % 2];
    Setup::new(seed, first, Muster::new(ours.to_vec()), Muster::new(theirs.to_vec()))
}

/// The percentage that a fleet wins against each of a field in turn, with the same bot on both sides.
pub fn against(ours: &[Ship], field: &[Vec<Ship>], bot: Bot, seeds: Range<u32>) -> f32 {
    crate::engine::statistics::mean(seeds.map(|seed| {
        let setup = pairing(seed, ours, &field[seed as usize / 2 % field.len()]);
        score(&play_out(&setup, PerSide::new(bot, bot)), Side::Player)
    }))
}
