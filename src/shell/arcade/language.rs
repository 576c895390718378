//! Tells the loader which language the player wants, and the player when it cannot be had.

use super::Arcade;
use crate::engine::input::Input;
use crate::engine::language::Language;
use crate::engine::link::{Choice, Link};
use crate::engine::request::Request;
use crate::engine::settings::LANGUAGE;
use crate::text::shell as text;

impl Arcade {
    /// A change opens the page afresh, as a reload would, so it waits for play to end.
    pub(super) fn follow_language(&mut self, input: &Input) {
        let is_busy =
            self.is_in_play() || self.running.as_ref().is_some_and(|running| running.screen.is_live());
        let chooses = |request| matches!(request, Request::Set(fields) if fields.contains_key(LANGUAGE));
        if input.messages().any(chooses) {
            self.loader.overrule_linked_language();
            if is_busy {
                self.dialogs.page.message.text(text::SETTINGS_LANGUAGE_WAITS);
            }
        }
        if !is_busy
            && let Err(cause) = self.loader.offer_to_change_language(self.settings.language.map(Choice::name))
        {
            let words = text::settings_language_failed(cause.as_string().unwrap_or_default());
            if self.dialogs.are_open() {
                self.dialogs.page.message.text(words);
            } else {
                self.chrome.notices.tell(words);
            }
        }
    }

    /// A portal may add a `lang` that we lack to any link, and the link still opens.
    pub(super) fn check_linked_language(&mut self, fragment: &str) {
        if let Ok(Err(fault)) = Link::parse(fragment).map(|link| Language::of(&link)) {
            self.chrome.notices.tell(fault);
        }
    }
}
