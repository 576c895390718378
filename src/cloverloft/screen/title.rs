//! Fills in the title and its options.

use crate::cloverloft::checkpoint::{Checkpoint, names};
use crate::cloverloft::progress::Progress;
use crate::cloverloft::session::{Message, Options};
use crate::cloverloft::tuning::{Toughness, toughness};
use crate::cloverloft::voyage::chart::Passage;
use crate::elements;
use crate::engine::rule_set::RuleSet;
use crate::markup::cloverloft as markup;
use crate::platform::dom;
use crate::text::cloverloft as text;

elements! {
    pub struct Title in markup::screen {
        voyage, voyage_aside, play, go_on, go_on_level, go_on_kind, runs, run_list, about, daily, endless, options, difficulties, about_difficulty, rule_sets, about_rules,
    }
}

impl Title {
    pub fn show(&mut self, options: &Options, progress: &Progress) {
        let is_plain = options.daily.is_none() && options.level.is_none();
        let best =
            progress.record(&options.setup()).filter(|_| options.level.is_none()).map(text::title_best);
        self.about.text(about(options).into_iter().chain(best).collect::<Vec<_>>().join(" "));
        self.options.flag("hidden", options.daily.is_some());
        self.endless.flag("hidden", !is_plain || !progress.has_won());
        let today = dom::today();
        if is_plain || options.daily.is_some_and(|day| Some(day) != today) {
            self.daily.text(if is_plain { text::TITLE_DAILY } else { text::TITLE_TODAYS_DAILY });
            let link = today.map_or(String::new(), |today| format!("?daily={today}"));
            self.daily.attribute("href", format_args!("#/cloverloft{link}"));
        } else {
            self.daily.text(text::TITLE_ANY_SQUARE);
            self.daily.attribute("href", "#/cloverloft");
        }
        let checkpoint = options.checkpoint(progress);
        self.go_on.flag("hidden", checkpoint.is_none());
        self.go_on_level.text(checkpoint.map_or(String::new(), |checkpoint| checkpoint.label()));
        self.go_on_kind.text(checkpoint.and_then(|checkpoint| checkpoint.kind()).unwrap_or_default());
        self.list_runs(&progress.checkpoints(), checkpoint);
        let goes_on = options.continuing && checkpoint.is_some();
        for (button, is_main) in [(&mut self.go_on, goes_on), (&mut self.play, !goes_on && !options.home)] {
            button.flag("data-main", is_main);
            button.attribute("class", if is_main { "button main" } else { "button small" });
        }
        self.play.text(if options.home { text::TITLE_CHASE } else { text::TITLE_PLAY });
        self.show_choices(options);
    }

    /// The link is to the island that the player has reached, so that no other is fetched.
    pub fn offer_voyage(&mut self, options: &Options, level: u32) {
        let link = Passage { level, quality: options.quality, ..Passage::default() }.link();
        self.voyage.flag("data-main", options.home);
        for (button, is_shown) in [(&mut self.voyage, options.home), (&mut self.voyage_aside, !options.home)]
        {
            button.attribute("href", &link);
            button.flag("hidden", !is_shown);
        }
    }

    /// The list is offered when Continue does not stand for all of it.
    fn list_runs(&mut self, all: &[Checkpoint], offered: Option<Checkpoint>) {
        self.runs.flag("hidden", all == offered.as_slice());
        self.runs.text(text::title_runs(all.len() as u32));
        self.run_list.empty();
        for (index, checkpoint) in all.iter().enumerate() {
            let mut button = self.run_list.append_tag("button");
            button.attribute("class", "button small");
            button.sends(&Message::Resume(index));
            button.text(checkpoint.full_label());
        }
    }

    fn show_choices(&mut self, options: &Options) {
        let Toughness { hp, damage } = toughness(options.difficulty);
        self.difficulties.mark_choice(&Message::Difficulty(options.difficulty));
        self.about_difficulty.text(text::options_hits(hp.div_ceil(damage)));
        self.rule_sets.mark_choice(&Message::Rules(options.rules));
        self.about_rules.text(match options.rules {
            RuleSet::Standard => text::OPTIONS_ABOUT_STANDARD,
            RuleSet::Classic => text::OPTIONS_ABOUT_CLASSIC,
        });
    }
}

/// What Play would start, unless that is the usual run.
fn about(options: &Options) -> Option<String> {
    let [difficulty, rules] = names(options.difficulty, options.rules);
    match (options.daily, options.level) {
        (_, Some(level)) => Some(text::title_about_practice(level)),
        (Some(day), _) => Some(text::title_about_daily(day.spoken())),
        _ if (options.difficulty, options.rules) == Default::default() => None,
        _ => Some(text::title_about_choices(difficulty, rules)),
    }
}
