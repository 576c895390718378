//! Fills in the title and the result.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::options::Options;
use crate::cloverloft::levels::level_at;
use crate::cloverloft::progress::{Checkpoint, GOLD_SCORE, Outcome, Progress, SILVER_SCORE};
use crate::cloverloft::rules::Run;
use crate::cloverloft::tuning::{Toughness, toughness};
use crate::engine::clock::stopwatch;
use crate::engine::link::Choice;
use crate::engine::rule_set::RuleSet;
use crate::platform::ui::Ui;
use crate::platform::{dom, files};

pub fn continue_label(checkpoint: &Checkpoint) -> String {
    format!("Continue from level {}", level_at(checkpoint.start.clovers))
}

pub fn show_title(ui: &mut Ui, options: &Options, progress: &Progress) {
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    let (plain, Toughness { hp, damage }) =
        (options.daily.is_none() && options.level.is_none(), toughness(options.difficulty));
    let spools = if options.rules == RuleSet::Classic { "grow large" } else { "grow steadily" };
    let about = match (options.daily, options.level) {
        (_, Some(level)) => format!("Practice from level {level}. It sets no record."),
        (Some(day), _) => format!("The island of {day}, the same for everyone."),
        _ => format!("{} hits end a run. The swarms {spools}.", hp.div_ceil(damage)),
    };
    ui.text(
        "about",
        match progress.record(&options.setup()) {
            Some(best) if options.level.is_none() => format!("{about} Best: {best}."),
            _ => about,
        },
    );
    ui.mark_choice("rules", options.rules.name());
    ui.mark_choice("difficulty", options.difficulty.name());
    ui.flag("choices", "hidden", options.daily.is_some());
    ui.text("daily", if plain { "Daily island" } else { "Any island" });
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
    ui.text("verdict", if outcome.won { "The island is yours" } else { "Caught!" });
    ui.text("final-score", outcome.score);
    ui.text("final-time", &time);
    ui.text("final-clovers", outcome.clovers);
    ui.attribute("medal", "data-medal", outcome.medal().unwrap_or(""));
    ui.text(
        "medal-name",
        match (outcome.medal(), outcome.score) {
            (Some(medal), GOLD_SCORE..) => format!("{medal} medal"),
            (Some(medal), SILVER_SCORE..) => format!("{medal} medal. Gold is {GOLD_SCORE}."),
            (Some(medal), _) => format!("{medal} medal. Silver is {SILVER_SCORE}."),
            (None, _) if setup.endless => "An endless run.".to_owned(),
            (None, _) => format!("Level {}. All 30 clovers earn a medal.", run.level()),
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
