//! The scroll that gives a lesson, or a prompt of the first fight.

use super::parts::show_pips;
use crate::elements;
use crate::engine::link::with_seed;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::platform::{dom, elements};
use crate::text::wizard_duels as text;
use crate::wizard_duels::lessons::FREE_PRACTICE;
use crate::wizard_duels::session::{Mode, Session};

elements! { struct Scroll in markup::coaching { lesson, passed, skip_lessons, repeat_lessons, leave_lessons } }

pub struct Coaching {
    scroll: Scroll,
    /// Whether it is a prompt, and its id.
    shown: Option<(bool, &'static str)>,
}

impl Coaching {
    pub fn new(root: &Slot, session: &Session) -> Self {
        let mut scroll = Scroll::find(root.element());
        let way_on = if session.mode() == Mode::Training(None) {
            "#/wizard-duels/climb"
        } else {
            "#/wizard-duels/ladder"
        };
        scroll.leave_lessons.attribute("href", with_seed(way_on, session.link_seed()));
        Self { scroll, shown: None }
    }

    /// `passed` is how many of the basic lessons the save holds as passed.
    pub fn draw(&mut self, session: &Session, passed: u32) {
        let training = session.training();
        let lesson = training.map(|training| (false, training.lesson().id));
        let wanted = lesson.or(session.prompt().map(|prompt| (true, prompt.into())));
        if std::mem::replace(&mut self.shown, wanted) == wanted {
            return;
        }
        let scroll = &mut self.scroll;
        scroll.lesson.flag("hidden", wanted.is_none());
        let Some((is_prompt, id)) = wanted else { return };
        let id = Some(if is_prompt { format!("prompt-{id}") } else { id.to_owned() });
        for words in dom::all(scroll.lesson.element(), "[data-for]") {
            words.set_hidden(words.get_attribute("data-for") != id);
        }
        let is_finished = training.map(|training| training.is_finished());
        scroll.skip_lessons.flag("hidden", is_finished != Some(false));
        scroll.repeat_lessons.flag("hidden", is_finished != Some(true));
        scroll.leave_lessons.flag("hidden", is_finished != Some(true));
        scroll.passed.flag("hidden", session.mode() != Mode::Training(None));
        let all = FREE_PRACTICE as u32;
        show_pips(&mut scroll.passed, passed, all, text::lesson_count(passed.min(all), all));
        elements::new_screen();
    }
}
