//! Fills in the title, the ladder and the result.

use super::mode::Mode;
use crate::engine::clock::stopwatch;
use crate::engine::link::Choice;
use crate::engine::rule_set::RuleSet;
use crate::platform::ui::{ROOT, Ui};
use crate::wizard_duels::lessons::Lesson;
use crate::wizard_duels::progress::{Progress, Record};
use crate::wizard_duels::rivals::LADDER;
use crate::wizard_duels::rules::{Duel, Side};
use crate::wizard_duels::tally::Tally;
use crate::wizard_duels::view::{self, costume};

const RUNG: &str = r#"<button class="rung"><canvas data-slot="portrait" aria-hidden="true"></canvas><b data-slot="name"></b> <span data-slot="standing"></span></button>"#;

pub fn show_title(ui: &mut Ui, rules: RuleSet, progress: &Progress) {
    ui.mark_choice("rules", rules.name());
    ui.text(
        "rules-note",
        match rules {
            RuleSet::Standard => "A countdown, and a gentle start.",
            RuleSet::Classic => "No countdown, and no mercy.",
        },
    );
    ui.flag("training", "data-suggested", progress.lessons_passed < Lesson::Free as u32);
}

pub struct LadderMenu {
    rungs: Vec<Ui>,
}

impl LadderMenu {
    pub fn new(ui: &Ui) -> Self {
        let rungs = LADDER.iter().zip(&costume::RIVALS).map(|(rival, look)| {
            let mut rung = ui.append("rungs", RUNG);
            rung.attribute(ROOT, "data-action", format_args!("rival:{}", rival.id));
            rung.text("name", rival.name);
            view::draw_portrait(rung.element("portrait"), look);
            rung
        });
        Self { rungs: rungs.collect() }
    }

    pub fn show(&mut self, ui: &mut Ui, chosen: usize, progress: &Progress) {
        for (index, (rung, rival)) in self.rungs.iter_mut().zip(&LADDER).enumerate() {
            let locked = index > progress.rungs_climbed();
            let fastest = progress.record(rival.id).fastest();
            rung.flag(ROOT, "disabled", locked);
            rung.flag(ROOT, "data-beaten", fastest.is_some());
            rung.text(
                "standing",
                match fastest {
                    Some(time) => format!("Won in {time}"),
                    None => (if locked { "Locked" } else { "Next" }).to_owned(),
                },
            );
        }
        let rival = &LADDER[chosen];
        ui.mark_choice("rival", rival.id);
        ui.text("rival-name", format_args!("{} {}", rival.name, rival.title));
        ui.text("rival-advice", rival.advice);
    }
}

/// `record` is whether this was the best win, and the record as it now stands.
pub fn show_result(
    ui: &mut Ui,
    mode: Mode,
    duel: &Duel,
    tallies: &[Tally; 2],
    record: Option<(bool, Record)>,
) {
    let (won, names) = (duel.winner() == Some(Side::Player), mode.wizard_names());
    let next = if let (Mode::Ladder(rung), true) = (mode, won) { LADDER.get(rung + 1) } else { None };
    ui.flag("result", "data-won", won || mode == Mode::TwoPlayers);
    ui.text(
        "verdict",
        match mode {
            Mode::TwoPlayers => format!("{} wins", names[usize::from(!won)]),
            Mode::Ladder(_) if won && next.is_none() => "The ladder is yours".to_owned(),
            _ => (if won { "Victory" } else { "Defeat" }).to_owned(),
        },
    );
    let mut summary = format!("{} – {} in {}", duel.wins[0], duel.wins[1], stopwatch(duel.tick));
    match record {
        Some((true, record)) => {
            summary += if record.slowed { " · Your fastest win (slowed)" } else { " · Your fastest win" }
        }
        Some((false, Record { wins, losses, .. })) => {
            summary += &format!(" · Record: {wins} won, {losses} lost")
        }
        None => {}
    }
    ui.text("summary", summary);
    ui.empty("tallies");
    for (name, tally) in names.iter().zip(tallies) {
        let row = ui.append("tallies", "<tr></tr>");
        row.append(ROOT, r#"<th scope="row"></th>"#).text(ROOT, name);
        for figure in [tally.damage, tally.blocks, tally.combos] {
            row.append(ROOT, "<td></td>").text(ROOT, figure);
        }
    }
    // Between two people, the tip goes to the one who needs it.
    ui.text(
        "tip",
        match mode {
            Mode::TwoPlayers => {
                format!("{}: {}", names[usize::from(won)], tallies[usize::from(won)].tip(false))
            }
            _ => tallies[0].tip(won),
        },
    );
    ui.text("again", if next.is_some() { "Next rival" } else { "Play again" });
    ui.attribute(
        "again",
        "data-action",
        next.map_or("play".to_owned(), |rival| format!("rival:{}", rival.id)),
    );
}
