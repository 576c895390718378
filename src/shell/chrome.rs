//! The buttons and the notice that float over every page.

use crate::elements;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::markup::shell as markup;
use crate::platform::dom;

const NOTICE_SECONDS: f64 = 12.0;

elements! { struct Page in markup::index { mute_button, settings_button, pause_button, notice, notice_text } }

pub struct Chrome {
    page: Page,
    pub notice_seconds_left: f64,
}

impl Chrome {
    pub fn find() -> Self {
        Self { page: Page::find(&dom::root()), notice_seconds_left: 0.0 }
    }

    /// Also marks the document with what the styles and the loader ask about.
    pub fn draw(&mut self, settings: &Settings, calm: bool, in_play: bool) {
        self.page.root.flag("data-calm", calm);
        self.page.root.flag("data-left-handed", settings.left_handed);
        self.page.pause_button.flag("hidden", !in_play);
        self.page.settings_button.flag("hidden", in_play);
        self.page.mute_button.attribute("aria-pressed", settings.muted);
    }

    /// The next program takes every problem as told, so those that were waiting join the notice.
    pub fn tell_all(&mut self, save: &mut Save) {
        while let Some(problem) = save.take_problem() {
            let shown =
                self.page.notice_text.element().text_content().filter(|_| self.notice_seconds_left > 0.0);
            self.page.notice_text.text(format!("{} {problem}", shown.unwrap_or_default()).trim());
            self.notice_seconds_left = NOTICE_SECONDS;
        }
    }

    /// A notice that a dialog has `covered` waits for it.
    pub fn update_notice(&mut self, seconds: f64, dismissed: bool, covered: bool, save: &mut Save) {
        // The loader does not reload for a new release if that would lose progress.
        self.page.root.flag("data-unstored", save.is_unstored());
        if covered {
            return;
        }
        self.notice_seconds_left -= if dismissed { NOTICE_SECONDS } else { seconds };
        if self.notice_seconds_left <= 0.0
            && let Some(problem) = save.take_problem()
        {
            self.page.notice_text.text(problem);
            self.notice_seconds_left = NOTICE_SECONDS;
        }
        self.page.notice.flag("hidden", self.notice_seconds_left <= 0.0);
    }
}
