//! The pause menu, "How to play" and the settings, which hold a game still while they are open.

use web_sys::HtmlElement;

use crate::engine::input::Input;
use crate::platform::focus;
use crate::platform::ui::Ui;

pub struct Dialogs {
    pub ui: Ui,
    /// What the dialogs cover.
    behind: [HtmlElement; 2],
    /// The open dialogs by scene, innermost last, each with what had the focus before it.
    stack: Vec<(&'static str, Option<HtmlElement>)>,
}

impl Dialogs {
    pub fn new(root: HtmlElement, behind: [HtmlElement; 2]) -> Self {
        root.set_inner_html(include_str!("dialogs.html"));
        Self { ui: Ui::new(root), behind, stack: Vec::new() }
    }

    pub fn top(&self) -> Option<&'static str> {
        self.stack.last().map(|&(scene, _)| scene)
    }

    pub fn are_open(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn open(&mut self, scene: &'static str) {
        if self.top() != Some(scene) {
            self.stack.push((scene, focus::current()));
            self.show_top();
        }
    }

    pub fn pause(&mut self) {
        if !self.are_open() {
            self.open("pause");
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
        if self.are_open() && ["pause", "close", "restart"].iter().any(|action| input.pressed(action)) {
            self.close_top();
        } else if in_play && input.pressed("pause") {
            self.pause();
        } else if let Some(scene) = ["help", "settings"].into_iter().find(|scene| input.pressed(scene)) {
            self.open(scene);
        }
    }

    fn show_top(&mut self) {
        for element in &self.behind {
            element.set_inert(self.are_open());
        }
        self.ui.show(self.top().unwrap_or("closed"));
    }
}
