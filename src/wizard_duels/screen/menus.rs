//! Fills in whichever menu the session is at.

use super::ladder::Ladder;
use super::parts::{Satchel, Token};
use super::result::Verdict;
use crate::elements;
use crate::engine::clock::stopwatch;
use crate::engine::link::with_seed;
use crate::engine::rule_set::RuleSet;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::text::wizard_duels as text;
use crate::wizard_duels::gauntlet::{BOUTS, Run};
use crate::wizard_duels::marks::MARKS_PER_RUNG;
use crate::wizard_duels::progress::Progress;
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::session::{Message, Mode, Session, Stage};
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::view::Picture;
use crate::wizard_duels::wardrobe::{GARMENTS, Kind, Price};

elements! { struct Title in markup::title { begin, bill, other_way, rules, rules_note } }
elements! { struct Gauntlet in markup::menus { run_name, run_standing, candles, run_next, bouts, run_best, other_run, run_on } }
elements! { struct Bout in markup::bout { portrait, name, omen } }
elements! {
    struct Others in markup::menus {
        gauntlet_satchel, left_satchel, right_satchel, mark_count, garments, ending_heading, ending_words,
    }
}

pub struct Menus {
    title: Title,
    ladder: Ladder,
    gauntlet: Gauntlet,
    others: Others,
    verdict: Verdict,
    gauntlet_satchel: Satchel,
    picks: [Satchel; 2],
    /// With their places in the list of garments, a kind at a time.
    garments: Vec<(usize, Token)>,
}

impl Menus {
    pub fn new(root: &Slot) -> Self {
        let others = Others::find(root.element());
        let of_kind = |kind| (0..GARMENTS.len()).filter(move |&place| GARMENTS[place].kind == kind);
        let places = [Kind::Hat, Kind::Robe, Kind::Staff].into_iter().flat_map(of_kind);
        Self {
            title: Title::find(root.element()),
            ladder: Ladder::new(root),
            gauntlet: Gauntlet::find(root.element()),
            verdict: Verdict::find(root.element()),
            gauntlet_satchel: Satchel::new(&others.gauntlet_satchel, Side::Player),
            picks: Side::BOTH
                .map(|side| Satchel::new([&others.left_satchel, &others.right_satchel][side], side)),
            garments: places.map(|place| (place, Token::append_to(&others.garments))).collect(),
            others,
        }
    }

    pub fn show(&mut self, session: &Session, progress: &Progress) {
        match (session.stage(), session.mode()) {
            (Stage::Title | Stage::Options, _) => self.show_title(session, progress),
            (Stage::Menu, Mode::Ladder(rung)) => self.ladder.show(rung, progress, session.link_seed()),
            (Stage::Menu, Mode::Gauntlet(run) | Mode::Daily(run)) => {
                self.show_gauntlet(session, run, progress)
            }
            (Stage::Menu, Mode::TwoPlayers(picks)) => {
                for side in Side::BOTH {
                    let pick = picks[side].map_or(text::SATCHEL_NONE, Signature::name);
                    self.picks[side].show(
                        text::satchel_of(session.mode().wizard_names()[side], pick),
                        picks[side],
                        &|_| true,
                    );
                }
            }
            (Stage::Wardrobe, _) => self.show_wardrobe(progress),
            (Stage::Ending(part), _) => {
                let (heading, words) = match part {
                    0 => (text::ENDING_YIELD_HEADING, text::ENDING_YIELD),
                    1 => (text::ENDING_DAWN_HEADING, text::ENDING_DAWN),
                    2 => (text::ENDING_GUESTS_HEADING, text::ENDING_GUESTS),
                    _ => (text::ENDING_TITLE_HEADING, text::ENDING_TITLE),
                };
                self.others.ending_heading.text(heading);
                self.others.ending_words.text(words);
            }
            _ => session.outcome().into_iter().for_each(|outcome| self.verdict.show(outcome)),
        }
    }

    fn show_title(&mut self, session: &Session, progress: &Progress) {
        let (title, is_new) = (&mut self.title, progress.rungs_climbed() == 0);
        let rules = if let Mode::Duel(rules) = session.mode() { rules } else { progress.rules };
        let (message, bill) = match session.mode().rival() {
            None => (Message::Play, text::TITLE_DUEL.to_string()),
            Some(_) if is_new => (Message::Play, text::TITLE_FIRST_FIGHT.to_string()),
            Some(_) if progress.has_climbed() => (Message::Menu, text::TITLE_CLIMBED.to_string()),
            Some(rival) => (Message::Menu, text::title_next_rival(rival.name)),
        };
        title.begin.sends(&message);
        title.bill.text(bill);
        let is_duel = session.mode().rival().is_none();
        let (words, link) = if is_duel {
            (text::MODE_LADDER, "#/wizard-duels/ladder")
        } else {
            (text::MODE_DUEL, "#/wizard-duels")
        };
        title.other_way.text(if is_duel && is_new { text::TITLE_LEARN } else { words });
        title.other_way.attribute("href", with_seed(link, session.link_seed()));
        title.other_way.flag("data-suggested", is_duel && is_new);
        title.rules.mark_choice(&Message::Rules(rules));
        title.rules_note.text(match rules {
            RuleSet::Standard => text::TITLE_STANDARD_NOTE,
            RuleSet::Classic => text::TITLE_CLASSIC_NOTE,
        });
    }

    fn show_gauntlet(&mut self, session: &Session, run: Run, progress: &Progress) {
        self.gauntlet_satchel.show_won(progress);
        let (page, is_daily) = (&mut self.gauntlet, matches!(session.mode(), Mode::Daily(_)));
        page.run_name.text(
            session
                .today()
                .filter(|_| is_daily)
                .map_or(text::MODE_GAUNTLET.to_string(), |day| text::gauntlet_daily(day.spoken())),
        );
        page.run_standing.text(text::gauntlet_standing(run.candles(), run.wins, BOUTS));
        page.candles.attribute("data-lit", run.candles());
        page.run_next.text(match (run.is_cleared(), run.is_over()) {
            (true, _) => text::gauntlet_cleared(stopwatch(run.ticks)),
            (_, true) => text::GAUNTLET_OUT.to_string(),
            _ => text::gauntlet_next(
                LADDER[run.bout().rung].name,
                run.bout().omen.name,
                run.bout().omen.effect,
            ),
        });
        page.bouts.empty();
        for (place, bout) in (0..).zip(run.bouts()) {
            let mut item = Bout::append_to(&page.bouts);
            item.root.flag("data-beaten", place < run.wins);
            item.root.attribute("aria-current", place == run.wins);
            item.name.text(LADDER[bout.rung].name);
            item.omen.text(bout.omen.name);
            Picture::Portrait(LADDER[bout.rung].guise).paint(item.portrait.element());
        }
        page.run_best.text(match progress.best_run {
            _ if is_daily => text::gauntlet_dailies(progress.dailies_cleared),
            Some(best) => text::gauntlet_best(best.wins, BOUTS, stopwatch(best.ticks)),
            None => text::GAUNTLET_RULES.to_string(),
        });
        let (words, link) = if is_daily {
            (text::MODE_GAUNTLET, "#/wizard-duels/gauntlet")
        } else {
            (text::MODE_DAILY, "#/wizard-duels/daily")
        };
        page.other_run.text(words);
        page.other_run.attribute("href", link);
        page.run_on.text(if run.is_over() { text::GAUNTLET_NEW_RUN } else { text::LADDER_FIGHT });
        page.run_on.sends(if run.is_over() { &Message::NewRun } else { &Message::Play });
        page.run_on.flag("hidden", is_daily && run.is_over());
        page.other_run.flag("data-main", is_daily && run.is_over());
    }

    fn show_wardrobe(&mut self, progress: &Progress) {
        self.others.mark_count.text(text::mark_count(progress.marks(), MARKS_PER_RUNG * LADDER.len()));
        for (place, token) in &mut self.garments {
            let garment = &GARMENTS[*place];
            token.root.sends(&Message::Wear(*place));
            token.root.flag("disabled", !progress.owns(garment));
            token.root.attribute("aria-pressed", progress.worn().includes(garment));
            token.label.text(match garment.price {
                _ if progress.owns(garment) => garment.name.to_string(),
                Price::Marks(marks) => text::wardrobe_price(marks),
                Price::Gauntlet => text::MODE_GAUNTLET.to_string(),
            });
            Picture::Garment(garment).paint(token.picture.element());
        }
    }
}
