//! The rival's face, and the verdict that it gives its last word under.

use crate::card_duel::fleet::rules::{Side, Winner};
use crate::card_duel::fleet::table::Table;
use crate::card_duel::fleet::view::art;
use crate::card_duel::fleet::words::story;
use crate::card_duel::rivals::{Mood, Rival};
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

/// Painted only when it changes.
#[derive(Default)]
pub struct Face(Option<(&'static str, Mood)>);

impl Face {
    pub fn show(&mut self, canvas: &mut Slot, rival: Option<&'static Rival>, mood: Mood) {
        canvas.flag("hidden", rival.is_none());
        if let Some(rival) = rival.filter(|rival| self.0.replace((rival.id, mood)) != Some((rival.id, mood)))
        {
            art::paint_face(canvas, rival, mood);
        }
    }
}

crate::elements! {
    struct Parts in markup::fleet_verdict { verdict, parting, parting_face, parting_words, reckoning }
}

pub struct Verdict {
    parts: Parts,
    face: Face,
}

impl Verdict {
    pub fn find(panel: &Slot) -> Self {
        Self { parts: Parts::find(panel.element()), face: Face::default() }
    }

    pub fn show(&mut self, table: &Table) {
        let (board, log, parts) = (table.view().board, table.log(), &mut self.parts);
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
        parts.reckoning.text(match winner {
            Winner::Draw => text::fleet_result_both_sank(board.turn),
            _ => text::fleet_result_margin(board.turn, hull),
        });
        let (mood, words) = story::remark(table);
        parts.parting.flag("hidden", log.rival().is_none());
        parts.parting_words.text(words);
        self.face.show(&mut parts.parting_face, log.rival(), mood);
    }
}
