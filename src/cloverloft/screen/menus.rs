//! Fills in the title and the result.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::options::Options;
use crate::cloverloft::levels::{CLOVERS_PER_LEVEL, LEVELS, level_at};
use crate::cloverloft::progress::{Checkpoint, GOLD_SCORE, Outcome, Progress, SILVER_SCORE};
use crate::cloverloft::rules::Run;
use crate::cloverloft::tuning::{Toughness, toughness};
use crate::engine::clock::stopwatch;
use crate::engine::link::Choice;
use crate::engine::rule_set::RuleSet;
use crate::platform::ui::{ROOT, Ui};
use crate::platform::{dom, files};

const BALLOON: &str = r##"<i><svg><use href="#icon-balloon"/></svg></i>"##;

pub fn continue_label(checkpoint: &Checkpoint) -> String {
    format!("Continue from level {}", level_at(checkpoint.start.clovers))
}

pub fn show_title(ui: &mut Ui, options: &Options, progress: &Progress) {
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    let (plain, Toughness { hp, damage }) =
        (options.daily.is_none() && options.level.is_none(), toughness(options.difficulty));
    let is_usual = (options.difficulty, options.rules) == Default::default();
    let about = match (options.daily, options.level) {
        (_, Some(level)) => format!("Practice from level {level}. It sets no record."),
        (Some(day), _) => format!("The square of {day}, the same for everyone."),
        _ if is_usual => String::new(),
        _ => format!("{:?}, with {:?} rules.", options.difficulty, options.rules),
    };
    let best = progress.record(&options.setup()).filter(|_| options.level.is_none());
    ui.text("about", best.map_or(about.clone(), |best| format!("{about} Best: {best}").trim().to_owned()));
    ui.text("about-difficulty", format_args!("{} hits end a run.", hp.div_ceil(damage)));
    ui.text(
        "about-rules",
        match options.rules {
            RuleSet::Standard => "Jumps and dashes unwind the spring.",
            RuleSet::Classic => "Jumps are free, and the crowds are larger.",
        },
    );
    ui.mark_choice("rules", options.rules.name());
    ui.mark_choice("difficulty", options.difficulty.name());
    ui.flag("options", "hidden", options.daily.is_some());
    ui.text("daily", if plain { "Daily" } else { "Any square" });
    ui.attribute(
        "daily",
        "href",
        if plain { format!("#/cloverloft?daily={}", &today[..10]) } else { "#/cloverloft".to_owned() },
    );
    ui.flag("endless", "hidden", !plain || !progress.has_won());
    let checkpoint = options.checkpoint(progress);
    ui.flag("continue", "hidden", checkpoint.is_none());
    ui.text("continue", checkpoint.as_ref().map_or(String::new(), continue_label));
    let continue_first = options.continuing && checkpoint.is_some();
    for (button, is_main) in [("continue", continue_first), ("play", !continue_first)] {
        ui.flag(button, "data-main", is_main);
        ui.attribute(button, "class", if is_main { "button main" } else { "button small" });
    }
}

/// `earlier` is the best run of this kind before this one. Practice has none to compare with.
pub fn show_result(
    ui: &mut Ui,
    run: &Run,
    outcome: Outcome,
    earlier: Option<Option<Outcome>>,
    progress: &Progress,
) {
    let (setup, time) = (run.setup, stopwatch(outcome.ticks));
    ui.flag("result", "data-won", outcome.won);
    ui.text("verdict", if outcome.won { "The town is aloft!" } else { "Wound down" });
    ui.empty("balloons");
    for quarter in 1..=LEVELS {
        ui.append("balloons", BALLOON).flag(ROOT, "data-lit", outcome.clovers >= quarter * CLOVERS_PER_LEVEL);
    }
    show_details(ui, false);
    ui.flag(
        "best",
        "data-news",
        outcome.score > 0 && progress.record(&setup) == Some(outcome) || earlier.is_none(),
    );
    ui.text("final-score", outcome.score);
    ui.text("final-time", &time);
    ui.text("final-clovers", outcome.clovers);
    ui.attribute("medal", "data-medal", outcome.medal().unwrap_or(""));
    ui.text(
        "medal-name",
        match (outcome.medal(), outcome.score) {
            (Some(medal), GOLD_SCORE..) => format!("{medal} medal, with {}", outcome.score),
            (Some(medal), SILVER_SCORE..) => format!("{medal} medal. Gold is {GOLD_SCORE}."),
            (Some(medal), _) => format!("{medal} medal. Silver is {SILVER_SCORE}."),
            (None, _) if setup.endless => format!("{} clovers in one run", outcome.clovers),
            (None, _) => format!("Level {}, with {} points", run.level(), outcome.score),
        },
    );
    ui.text(
        "best",
        match (earlier, progress.record(&setup)) {
            (Some(earlier), Some(best)) if earlier == Some(best) => format!("Personal best: {best}"),
            (Some(_), Some(best)) => format!("New personal best: {best}"),
            _ => "Practice sets no record.".to_owned(),
        },
    );
    let checkpoint = progress.checkpoint_of(&|saved| earlier.is_some() && saved == setup);
    ui.flag("go-on", "hidden", checkpoint.is_none());
    ui.text("go-on", checkpoint.as_ref().map_or(String::new(), continue_label));
    let day = setup.daily.filter(|_| earlier.is_some());
    ui.flag("share", "hidden", day.is_none());
    if let Some(day) = day {
        let address = dom::window().location().href().unwrap_or_default();
        let page = address.split('#').next().unwrap_or_default();
        let name = ui.element("name").text_content().unwrap_or_default();
        let text = format!(
            "{name} {day}: score {outcome}, {} clovers in {time}. {page}#/cloverloft?daily={day}",
            outcome.clovers
        );
        ui.attribute("share-text", "value", text);
        ui.element("copy").set_text_content(Some("Copy"));
    }
}

pub fn show_details(ui: &mut Ui, shown: bool) {
    ui.flag("figures", "hidden", !shown);
    ui.flag("best", "data-detail", !shown);
    ui.flag("balloons", "hidden", shown);
    ui.attribute("details", "aria-expanded", shown);
}

/// Where the clipboard is refused, the text is left selected for the player to copy.
pub fn copy_result(ui: &Ui) {
    let (field, button) = (ui.element("share-text").unchecked_into::<HtmlInputElement>(), ui.element("copy"));
    files::copy(&field.value(), move |copied| {
        button.set_text_content(Some(if copied { "Copied" } else { "Selected" }));
        if !copied {
            field.select();
        }
    });
}
