//! Fills in the title and its options.

use crate::cloverloft::progress::Progress;
use crate::cloverloft::session::{Message, Options};
use crate::cloverloft::tuning::{Toughness, toughness};
use crate::elements;
use crate::engine::rule_set::{Difficulty, RuleSet};
use crate::markup::cloverloft as markup;
use crate::text::cloverloft as text;

elements! {
    pub struct Title in markup::screen {
        play, go_on, about, daily, endless, options, difficulties, about_difficulty, rule_sets, about_rules,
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
        if is_plain {
            let now = String::from(js_sys::Date::new_0().to_iso_string());
            self.daily.text(text::TITLE_DAILY);
            self.daily.attribute("href", format_args!("#/cloverloft?daily={}", &now[..10]));
        } else {
            self.daily.text(text::TITLE_ANY_SQUARE);
            self.daily.attribute("href", "#/cloverloft");
        }
        let checkpoint = options.checkpoint(progress);
        self.go_on.flag("hidden", checkpoint.is_none());
        self.go_on.text(checkpoint.map_or(String::new(), |checkpoint| checkpoint.label()));
        let goes_on = options.continuing && checkpoint.is_some();
        for (button, is_main) in [(&mut self.go_on, goes_on), (&mut self.play, !goes_on)] {
            button.flag("data-main", is_main);
            button.attribute("class", if is_main { "button main" } else { "button small" });
        }
        self.show_choices(options);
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
    let difficulty = match options.difficulty {
        Difficulty::Easy => text::OPTIONS_EASY,
        Difficulty::Normal => text::OPTIONS_NORMAL,
        Difficulty::Hard => text::OPTIONS_HARD,
    };
    let rules = match options.rules {
        RuleSet::Standard => text::OPTIONS_STANDARD,
        RuleSet::Classic => text::OPTIONS_CLASSIC,
    };
    match (options.daily, options.level) {
        (_, Some(level)) => Some(text::title_about_practice(level)),
        (Some(day), _) => Some(text::title_about_daily(day)),
        _ if (options.difficulty, options.rules) == Default::default() => None,
        _ => Some(text::title_about_choices(difficulty, rules)),
    }
}
