//! A battle's result: the victor's fleet under way, and the rival's last word.

use super::face::Face;
use crate::card_duel::fleet::rules::{Side, Winner};
use crate::card_duel::fleet::table::Table;
use crate::card_duel::fleet::view::parade::Parade;
use crate::card_duel::fleet::words::story;
use crate::markup::card_duel as markup;
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { struct Parts in markup::fleet_verdict { verdict, victors } }
crate::elements! { struct LastWord in markup::fleet_parting { parting_face, parting_words, reckoning } }

pub struct Verdict {
    parts: Parts,
    last_word: LastWord,
    face: Face,
    parade: Parade,
}

impl Verdict {
    pub fn find(page: &Slot) -> Self {
        let (parts, last_word) = (Parts::find(page.element()), LastWord::find(page.element()));
        Self { parts, last_word, face: Face::default(), parade: Parade::default() }
    }

    pub fn show(&mut self, table: &Table) {
        let (board, log, parts, last) =
            (table.view().board, table.log(), &mut self.parts, &mut self.last_word);
        let Some(winner) = board.winner else { return };
        parts.verdict.text(match winner.side() {
            None => text::FLEET_RESULT_DRAW.to_string(),
            Some(side) if log.is_between_people() => text::fleet_result_named(story::captain(log, side)),
            Some(Side::Player) => text::FLEET_RESULT_VICTORY.to_string(),
            Some(Side::Opponent) => text::FLEET_RESULT_DEFEAT.to_string(),
        });
        parts
            .root
            .flag("data-won", winner == Winner::Player || winner.side().is_some() && log.is_between_people());
        let hull = board.fleets.player.hull.max(board.fleets.opponent.hull);
        last.reckoning.text(match winner {
            Winner::Draw => text::fleet_result_both_sank(board.turn),
            _ => text::fleet_result_margin(board.turn, hull),
        });
        let (mood, words) = story::remark(table);
        last.parting_words.text(words);
        self.face.show(&mut last.parting_face, log.rival(), mood);
    }

    /// A player who has lost sees the rival's ships leave the wreck of their flagship.
    pub fn draw(&mut self, painter: &Painter, table: &Table, time: f32) {
        let board = table.view().board;
        let victor = board.winner.and_then(Winner::side);
        let ships = victor.map_or(&[][..], |side| &board.fleets[side].roster);
        let shown = victor.filter(|_| table.log().is_between_people()).unwrap_or(Side::Player);
        let health = f32::from(board.fleets[shown].hull) / f32::from(board.fleets[shown].full_hull);
        self.parade.side = shown;
        self.parade.draw(painter, self.parts.victors.element(), ships, health, time);
    }
}
