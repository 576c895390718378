//! Fills in the title, the ladder and the result.

use crate::elements;
use crate::engine::rule_set::RuleSet;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::text::wizard_duels as text;
use crate::wizard_duels::lessons::FREE_PRACTICE;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::session::{Message, Mode, Outcome};
use crate::wizard_duels::view;

elements! { struct Title in markup::screen { rules, rules_note, training } }
elements! { struct Ladder in markup::screen { rungs, rival_name, rival_advice } }
elements! { struct Rung in markup::rung { portrait, name, standing } }
elements! { struct Verdict in markup::screen { result, verdict, summary, tallies, tip, again } }
elements! { struct TallyRow in markup::tally { name, damage, blocks, combos } }

pub struct Menus {
    title: Title,
    ladder: Ladder,
    /// None until the ladder is shown, because each has a portrait to paint.
    rungs: Vec<Rung>,
    verdict: Verdict,
}

impl Menus {
    pub fn new(page: &Slot) -> Self {
        let page = page.element();
        Self {
            title: Title::find(page),
            ladder: Ladder::find(page),
            rungs: Vec::new(),
            verdict: Verdict::find(page),
        }
    }

    pub fn show(&mut self, mode: Mode, progress: &Progress) {
        match mode {
            Mode::Duel(rules) => self.show_title(rules, progress),
            Mode::Ladder(rung) => self.show_ladder(rung, progress),
            Mode::TwoPlayers | Mode::Training => {}
        }
    }

    pub fn show_result(&mut self, outcome: &Outcome) {
        let Verdict { result, verdict, summary, tallies, tip, again, .. } = &mut self.verdict;
        result.flag("data-won", outcome.is_good_news());
        verdict.text(outcome.verdict());
        summary.text(outcome.summary());
        tallies.empty();
        for (name, tally) in outcome.mode.wizard_names().into_iter().zip(outcome.tallies) {
            let mut row = TallyRow::append_to(tallies);
            row.name.text(name);
            row.damage.text(tally.damage);
            row.blocks.text(tally.blocks);
            row.combos.text(tally.combos);
        }
        tip.text(outcome.tip());
        let next = outcome.next_rung();
        again.text(if next.is_some() { text::RESULT_NEXT_RIVAL } else { text::RESULT_PLAY_AGAIN });
        again.sends(&next.map_or(Message::Play, Message::Rival));
    }

    fn show_title(&mut self, rules: RuleSet, progress: &Progress) {
        self.title.rules.mark_choice(&Message::Rules(rules));
        self.title.rules_note.text(match rules {
            RuleSet::Standard => text::TITLE_STANDARD_NOTE,
            RuleSet::Classic => text::TITLE_CLASSIC_NOTE,
        });
        self.title.training.flag("data-suggested", progress.lessons_passed < FREE_PRACTICE as u32);
    }

    fn show_ladder(&mut self, chosen: usize, progress: &Progress) {
        if self.rungs.is_empty() {
            self.rungs = (0..LADDER.len()).map(|place| add_rung(&self.ladder.rungs, place)).collect();
        }
        for (place, (rung, rival)) in self.rungs.iter_mut().zip(LADDER).enumerate() {
            let locked = place > progress.rungs_climbed();
            let fastest = progress.record(rival.id).fastest();
            rung.root.flag("disabled", locked);
            rung.root.flag("data-beaten", fastest.is_some());
            match fastest {
                Some(time) => rung.standing.text(text::ladder_won(time)),
                None => rung.standing.text(if locked { text::LADDER_LOCKED } else { text::LADDER_NEXT }),
            }
        }
        let rival = &LADDER[chosen];
        self.ladder.rungs.mark_choice(&Message::Rival(chosen));
        self.ladder.rival_name.text(text::ladder_full_name(rival.name, rival.title));
        self.ladder.rival_advice.text(rival.advice);
    }
}

fn add_rung(list: &Slot, place: usize) -> Rung {
    let mut rung = Rung::append_to(list);
    rung.root.sends(&Message::Rival(place));
    rung.name.text(LADDER[place].name);
    view::draw_portrait(rung.portrait.element().clone(), LADDER[place].guise);
    rung
}
