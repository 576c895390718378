//! The pause menu, "How to play" and the settings, which hold a game still while they are open.

use web_sys::HtmlElement;

use crate::elements;
use crate::engine::input::Input;
use crate::engine::keymap::Everywhere;
use crate::engine::request::{Dialog, Request};
use crate::markup::shell as markup;
use crate::platform::elements::Scenes;
use crate::platform::focus;

elements! { pub struct Page in markup::dialogs { stalled, own_menu, retreat, help, message } }

pub struct Dialogs {
    pub page: Page,
    scenes: Scenes<Dialog>,
    /// What the dialogs cover.
    behind: [HtmlElement; 2],
    /// The open dialogs, innermost last, each with what had the focus before it.
    stack: Vec<(Dialog, Option<HtmlElement>)>,
    /// Whether the game was paused for the player, and not by them.
    interrupted: bool,
}

impl Dialogs {
    pub fn new(root: HtmlElement, behind: [HtmlElement; 2]) -> Self {
        let page = Page::fill(&root);
        Self { scenes: Scenes::new(&page.root), page, behind, stack: Vec::new(), interrupted: false }
    }

    pub fn top(&self) -> Option<Dialog> {
        self.stack.last().map(|&(scene, _)| scene)
    }

    pub fn are_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn open(&mut self, scene: Dialog) {
        if self.top() != Some(scene) {
            self.stack.push((scene, focus::current()));
            self.show_top();
        }
    }

    /// Pauses for a player who has gone, or cannot go on.
    pub fn interrupt(&mut self) {
        if !self.are_open() {
            self.open(Dialog::Pause);
            self.interrupted = true;
        }
    }

    /// For when the game that was paused is gone. The settings stay open.
    pub fn drop_pause(&mut self) {
        if self.stack.first().is_some_and(|(outermost, _)| *outermost == Dialog::Pause) {
            self.stack.remove(0);
            self.show_top();
        }
    }

    /// What a reload opens again. Leaving the page is itself an interruption, and a file is looked over afresh.
    pub fn chosen(&self) -> Vec<Dialog> {
        let open = self.stack.iter().map(|&(dialog, _)| dialog).filter(|&dialog| dialog != Dialog::Import);
        open.skip(usize::from(self.interrupted)).collect()
    }

    pub fn close_top(&mut self) {
        if let Some((_, had_focus)) = self.stack.pop() {
            self.show_top();
            had_focus.inspect(focus::give);
        }
    }

    pub fn close_all(&mut self) {
        self.stack.truncate(1);
        self.close_top();
    }

    pub fn update(&mut self, input: &Input, in_play: bool) {
        let opens_or_closes = |request: &Request| {
            matches!(
                request,
                Request::Close | Request::Restart | Request::OwnMenu | Request::Help | Request::Settings
            )
        };
        match (input.just_pressed(Everywhere::Pause), input.messages().find(opens_or_closes)) {
            (true, _) | (_, Some(Request::Close | Request::Restart | Request::OwnMenu))
                if self.are_open() =>
            {
                self.close_top()
            }
            (true, _) if in_play => self.open(Dialog::Pause),
            (_, Some(Request::Help)) => self.open(Dialog::Help),
            (_, Some(Request::Settings)) => self.open(Dialog::Settings),
            _ => {}
        }
    }

    fn show_top(&mut self) {
        self.interrupted = false;
        for element in &self.behind {
            element.set_inert(self.are_open());
        }
        self.scenes.show(self.top().unwrap_or(Dialog::Closed));
    }
}
