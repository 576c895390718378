//! Fills in the ladder: its rungs, and the page of the chosen rival.

use super::parts::{Satchel, show_marks, show_pips};
use crate::elements;
use crate::engine::link::with_seed;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::text::wizard_duels as text;
use crate::wizard_duels::marks::MARKS_PER_RUNG;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::Message;
use crate::wizard_duels::view::Picture;
use crate::wizard_duels::wardrobe::{GARMENTS, Price};

elements! {
    struct Page in markup::menus {
        rungs, rival_name, rival_place, rival_advice, rival_seal, rival_spell, rival_effect, rival_answer, rival_marks,
        rival_greeting, next_garment, ladder_satchel, to_gauntlet, to_ending, study,
    }
}
elements! { struct Rung in markup::rung { portrait, name, standing, pips, reward } }

pub struct Ladder {
    page: Page,
    rungs: Vec<Rung>,
    satchel: Satchel,
}

impl Ladder {
    pub fn new(root: &Slot) -> Self {
        let page = Page::find(root.element());
        let rungs = LADDER.iter().map(|_| Rung::append_to(&page.rungs)).collect();
        Self { satchel: Satchel::new(&page.ladder_satchel, Side::Player), page, rungs }
    }

    pub fn show(&mut self, chosen: usize, progress: &Progress, seed: Option<u32>) {
        self.show_rungs(progress);
        self.satchel.show_won(progress);
        let (page, rival) = (&mut self.page, &LADDER[chosen]);
        let (signature, record) = (rival.signature, progress.record(rival.id));
        page.rungs.mark_choice(&Message::Rival(chosen));
        page.rival_name.text(text::ladder_full_name(rival.name, rival.title));
        page.rival_place.text(match record.wins | record.losses {
            0 => rival.place.to_string(),
            _ => text::ladder_place_and_record(rival.place, record.wins, record.losses),
        });
        page.rival_advice.text(rival.advice);
        page.rival_greeting.text(rival.greeting);
        Picture::Seal(Some(signature)).paint(page.rival_seal.element());
        page.rival_spell.text(if record.wins > 0 {
            text::ladder_spell_won(signature.name())
        } else {
            text::ladder_spell_to_win(signature.name())
        });
        page.rival_effect.text(signature.effect());
        page.rival_answer.text(signature.answer());
        page.rival_marks.empty();
        show_marks(&mut page.rival_marks, rival, record.marks, 0);
        let next = GARMENTS.iter().find_map(|garment| match garment.price {
            Price::Marks(marks) if marks > progress.marks() => {
                Some(text::ladder_next_garment(marks - progress.marks(), garment.name))
            }
            _ => None,
        });
        page.next_garment.text(next.unwrap_or_default());
        page.to_gauntlet.flag("hidden", !progress.has_climbed());
        page.to_ending.flag("hidden", !progress.has_climbed());
        page.study.attribute(
            "href",
            with_seed(&format!("#/wizard-duels/training?lesson={}", signature.id()), seed),
        );
    }

    fn show_rungs(&mut self, progress: &Progress) {
        for (place, (rung, rival)) in self.rungs.iter_mut().zip(LADDER).enumerate() {
            let (is_open, record) = (progress.is_open(place), progress.record(rival.id));
            rung.root.sends(&Message::Rival(place));
            rung.root.variable("--step", place as f32);
            rung.root.flag("disabled", !is_open);
            rung.name.text(rival.name);
            let unbeaten = if is_open { text::LADDER_NEXT } else { text::LADDER_LOCKED };
            let standing = record.fastest().map_or(unbeaten.to_string(), text::ladder_won);
            let (marks, all) = (record.mark_count(), MARKS_PER_RUNG as u32);
            rung.root.attribute(
                "aria-label",
                text::ladder_rung(rival.name, &standing, text::mark_count(marks, all)),
            );
            rung.standing.text(standing);
            show_pips(&mut rung.pips, marks, all, text::mark_count(marks, all));
            Picture::Portrait(rival.guise).paint(rung.portrait.element());
            Picture::Seal(Some(rival.signature)).paint(rung.reward.element());
        }
    }
}
