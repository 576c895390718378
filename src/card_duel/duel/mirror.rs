//! A duel from across the table, so that each of two friends sees their own cards nearest.

use std::mem::swap;

use super::events::Event;
use super::log::{Duel, Log};
use super::side::{Side, Winner};

impl Duel {
    /// With `side` as the player, who has `continued` past this many rolls.
    pub fn seen_by(&self, side: Side, continued: usize) -> Self {
        let mut log = Log { continued, ..self.log().clone() };
        if side == Side::Opponent {
            log.events.iter_mut().for_each(mirror);
        }
        log.try_into().expect("the rules are the same from both sides")
    }
}

fn mirror(event: &mut Event) {
    let other = |winner: Winner| match winner {
        Winner::Player => Winner::Opponent,
        Winner::Opponent => Winner::Player,
        Winner::Draw => Winner::Draw,
    };
    match event {
        Event::Started { player_cards, opponent_cards, first_player, .. } => {
            swap(player_cards, opponent_cards);
            *first_player = first_player.other();
        }
        Event::CardSelected { player, .. } => *player = player.other(),
        Event::RoundResolved {
            player_card,
            opponent_card,
            player_roll,
            opponent_roll,
            player_total,
            opponent_total,
            winner,
            player_wins,
            opponent_wins,
            ..
        } => {
            swap(player_card, opponent_card);
            swap(player_roll, opponent_roll);
            swap(player_total, opponent_total);
            swap(player_wins, opponent_wins);
            *winner = other(*winner);
        }
        Event::Resolved { winner, player_wins, opponent_wins, .. } => {
            swap(player_wins, opponent_wins);
            *winner = other(*winner);
        }
    }
}
