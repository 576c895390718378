//! The pause menu, "How to play" and the settings, which hold a game still while they are open.

use web_sys::HtmlElement;

use crate::elements;
use crate::engine::input::Input;
use crate::engine::keymap::Everywhere;
use crate::engine::request::{Dialog, Request};
use crate::markup::shell as markup;
use crate::platform::elements::Scenes;
use crate::platform::focus;

elements! { pub struct Page in markup::dialogs { stalled, retreat, help, message, export_backup, file, comparison } }

pub struct Dialogs {
    pub page: Page,
    scenes: Scenes<Dialog>,
    /// What the dialogs cover.
    behind: [HtmlElement; 2],
    /// The open dialogs, innermost last, each with what had the focus before it.
    stack: Vec<(Dialog, Option<HtmlElement>)>,
}

impl Dialogs {
    pub fn new(root: HtmlElement, behind: [HtmlElement; 2]) -> Self {
        let page = Page::fill(&root);
        Self { scenes: Scenes::new(&page.root), page, behind, stack: Vec::new() }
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

    pub fn pause(&mut self) {
        if !self.are_open() {
            self.open(Dialog::Pause);
        }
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
            matches!(request, Request::Close | Request::Restart | Request::Help | Request::Settings)
        };
        match (input.just_pressed(Everywhere::Pause), input.messages().find(opens_or_closes)) {
            (true, _) | (_, Some(Request::Close | Request::Restart)) if self.are_open() => self.close_top(),
            (true, _) if in_play => self.pause(),
            (_, Some(Request::Help)) => self.open(Dialog::Help),
            (_, Some(Request::Settings)) => self.open(Dialog::Settings),
            _ => {}
        }
    }

    fn show_top(&mut self) {
        for element in &self.behind {
            element.set_inert(self.are_open());
        }
        self.scenes.show(self.top().unwrap_or(Dialog::Closed));
    }
}
