//! The buttons and the notice that float over every page.

use serde::{Deserialize, Serialize};

use crate::elements;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::markup::shell as markup;
use crate::platform::dom;
use crate::text::shell as text;

const NOTICE_SECONDS: f64 = 12.0;

elements! {
    struct Page in markup::index { mute_button, settings_button, pause_button, notice, notice_text, notice_export }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Notices {
    /// The first is on show.
    queue: Vec<String>,
    seconds_shown: f64,
}

impl Notices {
    pub fn tell(&mut self, words: impl ToString) {
        let words = words.to_string();
        if !self.queue.contains(&words) {
            self.queue.push(words);
        }
    }

    /// Takes over the problems that are waiting in the save, which another program would not find again.
    pub fn collect(&mut self, save: &mut Save) {
        while let Some(problem) = save.take_problem() {
            self.tell(problem);
        }
    }
}

pub struct Chrome {
    page: Page,
    pub notices: Notices,
}

impl Chrome {
    pub fn find() -> Self {
        Self { page: Page::find(&dom::root()), notices: Notices::default() }
    }

    /// Also marks the document with what the styles and the loader ask about.
    pub fn draw(&mut self, settings: &Settings, calm: bool, in_play: bool) {
        self.page.root.flag("data-calm", calm);
        self.page.root.flag("data-left-handed", settings.left_handed);
        self.page.pause_button.flag("hidden", !in_play);
        self.page.settings_button.flag("hidden", in_play);
        self.page.mute_button.attribute("aria-pressed", settings.muted);
    }

    /// A notice that a dialog has `covered` waits for it.
    pub fn update_notice(&mut self, seconds: f64, dismissed: bool, covered: bool, save: &mut Save) {
        // The loader does not reload for a new release if that would lose progress.
        self.page.root.flag("data-unstored", save.is_unstored());
        if covered {
            return;
        }
        let Notices { queue, seconds_shown, .. } = &mut self.notices;
        queue.extend(std::iter::from_fn(|| save.take_problem()).map(|problem| problem.to_string()));
        let is_over = |words: &String| words == text::SAVE_NOT_STORED.words() && !save.is_failing();
        *seconds_shown += seconds;
        if queue.first().is_none_or(|words| dismissed || *seconds_shown > NOTICE_SECONDS || is_over(words)) {
            queue.drain(..queue.len().min(1));
            *seconds_shown = 0.0;
        }
        self.page.notice.flag("hidden", queue.is_empty());
        if let Some(words) = queue.first() {
            self.page.notice_text.text(words);
            let offers_export =
                [text::SAVE_NOT_STORED, text::SAVE_AT_RISK].iter().any(|text| text.words() == words);
            self.page.notice_export.flag("hidden", !offers_export);
        }
    }
}
