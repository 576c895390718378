//! Fills in the result, and the figures behind it.

use std::fmt::Display;

use super::parts::show_marks;
use crate::elements;
use crate::markup::wizard_duels as markup;
use crate::text::wizard_duels as text;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::{Message, Mode, Outcome};
use crate::wizard_duels::view::Picture;
use crate::wizard_duels::wardrobe::GARMENTS;

elements! {
    pub struct Verdict in markup::result {
        result, verdict, parting, prizes, marks, tip, summary, leave, again, tallies, later_tip,
    }
}
elements! { struct Prize in markup::prize { picture, name, about } }
elements! { struct Row in markup::tally { name, left, right } }

impl Verdict {
    pub fn show(&mut self, outcome: &Outcome) {
        self.result.flag("data-won", outcome.is_good_news());
        self.verdict.text(outcome.verdict());
        let speech = outcome
            .mode
            .rival()
            .zip(outcome.parting())
            .map(|(rival, line)| text::result_speech(rival.name, line));
        self.parting.text(speech.unwrap_or_default());
        self.summary.text(outcome.summary());
        // A winner's tip waits behind the figures.
        let has_won_alone = outcome.winner == Side::Player && !outcome.mode.is_for_two();
        self.tip.text(if has_won_alone { String::new() } else { outcome.tip() });
        self.later_tip.text(outcome.tip());
        self.show_prizes(outcome);
        self.show_figures(outcome);
        let (words, message) = outcome.next();
        self.again.text(words);
        self.again.sends(&message);
        self.leave.text(if matches!(outcome.mode, Mode::Ladder(_)) {
            text::MODE_LADDER
        } else {
            text::RESULT_MENU
        });
        self.leave.flag("hidden", message == Message::Menu);
    }

    fn show_prizes(&mut self, outcome: &Outcome) {
        self.prizes.empty();
        self.marks.empty();
        let add = |picture: Picture, name: String, about: String| {
            let mut prize = Prize::append_to(&self.prizes);
            picture.paint(prize.picture.element());
            prize.name.text(name);
            prize.about.text(about);
        };
        if let (Mode::Ladder(rung), Side::Player, Some(record)) =
            (outcome.mode, outcome.winner, outcome.record)
        {
            let signature = LADDER[rung].signature;
            if outcome.prizes.signature {
                add(
                    Picture::Seal(Some(signature)),
                    text::result_new_spell(signature.name()),
                    signature.effect(),
                );
            }
            show_marks(&mut self.marks, &LADDER[rung], record.marks, outcome.prizes.marks);
        }
        for (_, garment) in
            GARMENTS.iter().enumerate().filter(|(place, _)| outcome.prizes.garments >> place & 1 == 1)
        {
            add(Picture::Garment(garment), text::result_new_garment(garment.name), String::new());
        }
    }

    fn show_figures(&mut self, outcome: &Outcome) {
        self.tallies.empty();
        let body = self.tallies.append_tag("tbody");
        let add = |name: &dyn Display, left: &dyn Display, right: &dyn Display| {
            let mut row = Row::append_to(&body);
            row.name.text(name);
            row.left.text(left);
            row.right.text(right);
        };
        let ([left, right], names) = (outcome.tallies, outcome.mode.wizard_names());
        add(&text::RESULT_WIZARD, &names[0], &names[1]);
        add(&text::RESULT_DAMAGE, &left.damage, &right.damage);
        add(&text::RESULT_HEALED, &left.healed, &right.healed);
        add(&text::RESULT_BLOCKS, &left.blocks, &right.blocks);
        add(&text::RESULT_COMBOS, &left.combos, &right.combos);
    }
}
