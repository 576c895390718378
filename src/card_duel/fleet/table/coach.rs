//! The first battle's advice. It follows from the log and the board, and never refuses a move.

use super::{Held, Table};
use crate::card_duel::fleet::rules::{Command, Lane, Side, View, lanes, legal_commands, run};
use crate::text::{Text, card_duel as text};

/// What a piece of advice lights up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pointer {
    Hand,
    Ours(Lane),
    Theirs(Lane),
    Use,
    EndTurn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Advice {
    pub words: Text,
    pub pointer: Option<Pointer>,
}

impl Table {
    pub fn advice(&self) -> Option<Advice> {
        let view = Some(self.view()).filter(|_| self.log.is_lesson() && self.takes_orders())?;
        let (words, pointer) = advise(&view, self.held, &self.players_commands())?;
        Some(Advice { words, pointer })
    }

    fn players_commands(&self) -> Vec<Command> {
        let mut battle = self.log.setup.start();
        let by_player = |&command: &Command| {
            let side = battle.to_move;
            run(&mut battle, side, command, &mut |_| {}).is_ok() && side == Side::Player
        };
        self.log.commands.iter().copied().filter(by_player).collect()
    }
}

fn advise(view: &View, held: Held, done: &[Command]) -> Option<(Text, Option<Pointer>)> {
    let (board, open) = (&view.board, legal_commands(&view.board));
    let is_opposed = |lane| board.fleets.opponent.at(lane).is_some();
    let lanes_to_deploy =
        || open.iter().filter_map(|&it| if let Command::Deploy(_, to) = it { Some(to) } else { None });
    let block = lanes_to_deploy().find(|&lane| is_opposed(lane));
    let user = open.iter().find_map(|&it| if let Command::Use(lane, _) = it { Some(lane) } else { None });
    let dodger = open.iter().find_map(|&it| match it {
        Command::Shift(from, to) if is_opposed(from) && !is_opposed(to) => Some(from),
        _ => None,
    });
    let has_used = done.iter().any(|it| matches!(it, Command::Use(..)));
    let has_shifted = done.iter().any(|it| matches!(it, Command::Shift(..)));
    let has_acted = done.last().is_some_and(|&last| last != Command::EndTurn);
    Some(match (board.turn, held) {
        (1, Held::Card(_)) if !has_acted => (text::FLEET_COACH_PLACE, None),
        (1, Held::Nothing) if !has_acted => (text::FLEET_COACH_PICK, Some(Pointer::Hand)),
        (1, Held::Nothing) => (text::FLEET_COACH_END, Some(Pointer::EndTurn)),
        (2, Held::Card(_)) if block.is_some() && !has_acted => {
            (text::FLEET_COACH_COMPARE, block.map(Pointer::Ours))
        }
        (2, Held::Nothing) if block.is_some() && !has_acted => (text::FLEET_COACH_BLOCK, Some(Pointer::Hand)),
        (2, Held::Nothing) => (text::FLEET_COACH_PREVIEW, has_acted.then_some(Pointer::EndTurn)),
        (_, Held::Ship(lane)) if !has_used && user == Some(lane) => {
            (text::FLEET_COACH_USE, Some(Pointer::Use))
        }
        (_, Held::Nothing) if !has_used && user.is_some() => {
            (text::FLEET_COACH_ABILITY, user.map(Pointer::Ours))
        }
        (_, Held::Nothing) if !has_shifted && dodger.is_some() => {
            (text::FLEET_COACH_SHIFT, dodger.map(Pointer::Ours))
        }
        (3, Held::Nothing) => (text::FLEET_COACH_AGILITY, None),
        (4, Held::Nothing) => {
            (text::FLEET_COACH_READ, lanes().find(|&lane| is_opposed(lane)).map(Pointer::Theirs))
        }
        (_, Held::Nothing) => (text::FLEET_COACH_FINISH, None),
        _ => return None,
    })
}
