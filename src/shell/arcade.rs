//! One frame of the whole page: follows the link, and runs the hub, a game or a dialog.

use serde_json::Value;
use web_sys::MediaQueryList;

use super::dialogs::Dialogs;
use super::handover::Handover;
use super::key_chooser::KeyChooser;
use super::pages::{Pages, Program, Running};
use super::transfer::Transfer;
use super::{pad_menus, settings_form};
use crate::engine::clock::MAX_FRAME_SECONDS;
use crate::engine::input::Input;
use crate::engine::jingles;
use crate::engine::keymap::Keymap;
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::platform::audio::{Audio, Speaker};
use crate::platform::gamepads::Gamepads;
use crate::platform::listeners::{KeyOwner, Listeners};
use crate::platform::prompts::{Device, Prompts};
use crate::platform::screen::Frame;
use crate::platform::storage::LocalStore;
use crate::platform::ui::{ROOT, Ui};
use crate::platform::{dom, focus};

const NOTICE_SECONDS: f64 = 12.0;

pub struct Arcade {
    listeners: Listeners,
    gamepads: Gamepads,
    prompts: Prompts,
    audio: Audio,
    save: Save,
    settings: Settings,
    system_is_calm: Option<MediaQueryList>,
    /// The whole document, for the buttons and the notice that float over every page.
    page: Ui,
    pages: Pages,
    dialogs: Dialogs,
    key_chooser: KeyChooser,
    transfer: Transfer,
    fragment: Option<String>,
    running: Option<Running>,
    notice_seconds_left: f64,
}

impl Arcade {
    /// Takes over the markup of `index.html`, and opens the page's link.
    pub fn open(program: Program, handover: Option<Handover>) -> Self {
        let part = |selector| dom::find(&dom::root(), selector);
        let speaker = Speaker::default();
        let mut dialogs = Dialogs::new(part("#dialogs"), [part("#pages"), part("#chrome")]);
        settings_form::build(&mut dialogs.ui);
        let mut arcade = Self {
            listeners: Listeners::bind(speaker.clone()),
            gamepads: Gamepads::default(),
            prompts: Prompts::default(),
            audio: Audio::new(speaker),
            save: Save::new(Box::new(LocalStore)),
            settings: Settings::default(),
            system_is_calm: dom::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            page: Ui::new(dom::root()),
            pages: Pages::new(part("#pages"), program),
            key_chooser: KeyChooser::new(&dialogs.ui),
            dialogs,
            transfer: Transfer::default(),
            fragment: None,
            running: None,
            notice_seconds_left: 0.0,
        };
        if let Some(handover) = handover {
            arcade.take_over(&handover);
        }
        dom::root().class_list().remove_1("loading").ok();
        let had_focus = focus::current().is_some();
        arcade.frame(0.0);
        if !had_focus {
            focus::give_to_main_button(&dom::root());
        }
        arcade
    }

    /// Leaves the page fit for another program to open.
    pub fn close(mut self) -> Handover {
        self.dialogs.close_all();
        // The next program takes every problem as told, so those that were waiting join the notice.
        while let Some(problem) = self.save.take_problem() {
            let shown =
                self.page.element("notice-text").text_content().filter(|_| self.notice_seconds_left > 0.0);
            self.page.text("notice-text", format!("{} {problem}", shown.unwrap_or_default()).trim());
            self.notice_seconds_left = NOTICE_SECONDS;
        }
        let (handover, record) = (Handover::default(), &self.listeners.record);
        handover.set_speaker(record.speaker.hand_over());
        handover.set_device(record.device.get() as usize);
        handover.set_notice_seconds(self.notice_seconds_left);
        handover.set_save(&self.save.hand_over());
        handover
    }

    fn take_over(&mut self, handover: &Handover) {
        let record = &self.listeners.record;
        handover.speaker().inspect(|nodes| record.speaker.take_over(nodes));
        record.device.set(Device::ALL[handover.device()]);
        self.notice_seconds_left = handover.notice_seconds();
        self.save.take_over(&handover.save());
        // The button that chose this game may still be down, and is not a new press.
        self.gamepads.poll(&mut Input::default());
    }

    pub fn frame(&mut self, seconds: f64) {
        let seconds = seconds.clamp(0.0, MAX_FRAME_SECONDS);
        self.listeners.record.enter_guard.borrow_mut().watch(false, seconds);
        self.follow_link();
        let input = self.read_input();
        self.update_settings(&input);
        self.update_game(seconds, &input);
        self.follow_link();
        self.draw();
        self.update_notice(seconds, &input);
    }

    /// What `window.arcade.state()` returns.
    pub fn state(&self) -> Value {
        let mut state = self.running.as_ref().map_or(Value::Null, |running| running.screen.state());
        state["game"] = self.running.as_ref().map(|running| running.name).into();
        state["paused"] = (self.running.is_some() && self.dialogs.are_open()).into();
        state["muted"] = self.settings.muted.into();
        state
    }

    /// This frame's input, by the names of actions.
    fn read_input(&mut self) -> Input {
        let record = &self.listeners.record;
        let pads = self.gamepads.poll(&mut record.input.borrow_mut());
        if pads.used {
            record.device.set(Device::Pad);
            record.speaker.wake();
        }
        record.left.set(record.left.get() || pads.unplugged);
        let mut input = record.input.borrow_mut().take_frame();
        if record.key_owner.get() == KeyOwner::Menus {
            pad_menus::work(&input);
        }
        let was_remapping = self.key_chooser.is_waiting();
        if let Some(message) = self.key_chooser.update(&input, &mut self.save, &self.prompts) {
            self.dialogs.ui.text("message", message);
            self.load_settings();
        }
        if !was_remapping {
            input.apply(&self.listeners.record.keymap.borrow());
        }
        input
    }

    fn update_settings(&mut self, input: &Input) {
        let mut changed = settings_form::update(input, &mut self.save);
        if input.pressed("mute") {
            let muted = !self.settings.muted;
            self.save.update(|settings: &mut Settings| settings.muted = muted);
            changed = true;
        }
        if input.pressed("settings") {
            self.dialogs.ui.text("message", "");
            self.dialogs.ui.flag("export-backup", "hidden", self.save.backup().is_none());
            changed = true;
        }
        if self.transfer.update(input, &mut self.dialogs, &mut self.save) {
            self.open_link(dom::fragment());
        }
        if self.listeners.record.storage_changed.take() {
            match &mut self.running {
                Some(running) => running.screen.catch_up(&mut self.save),
                None => self.pages.refresh_hub(&mut self.save),
            }
            changed = true;
        }
        if changed {
            self.load_settings();
        }
    }

    fn load_settings(&mut self) {
        self.settings = self.save.read();
        let actions = self.running.as_ref().map_or(&[][..], |running| running.game.actions);
        self.listeners.record.keymap.replace(Keymap::new(actions, &self.settings.keys));
        settings_form::show(&self.dialogs.ui, &self.settings);
        self.key_chooser.show(&self.settings, &self.prompts);
        self.prompts.invalidate();
    }

    fn is_calm(&self) -> bool {
        self.settings
            .reduced_motion
            .unwrap_or_else(|| self.system_is_calm.as_ref().is_some_and(MediaQueryList::matches))
    }

    fn update_game(&mut self, seconds: f64, input: &Input) {
        let (player_left, calm) = (self.listeners.record.left.take(), self.is_calm());
        let was_held = self.dialogs.are_open();
        self.dialogs.update(input, self.running.as_ref().is_some_and(|running| running.screen.in_play()));
        let Some(Running { screen, .. }) = &mut self.running else { return };
        if screen.in_play() && (player_left || screen.stalled()) {
            self.dialogs.pause();
        }
        self.dialogs.ui.flag("stalled", "hidden", !screen.stalled());
        self.dialogs.ui.flag("retreat", "hidden", !screen.restart_is_retreat());
        let (audio, save, settings) = (&mut self.audio, &mut self.save, &self.settings);
        let mut frame = Frame { seconds, input, audio, save, settings, calm };
        if input.pressed("restart") {
            screen.restart(&mut frame);
        } else if !was_held && !self.dialogs.are_open() {
            // The frame that resumes is skipped too: its key presses were meant for the dialog.
            screen.update(&mut frame);
        }
    }

    fn draw(&mut self) {
        let (paused, calm, record) = (self.dialogs.are_open(), self.is_calm(), &self.listeners.record);
        self.prompts.draw(record.device.get(), &record.keymap.borrow());
        self.page.flag(ROOT, "data-calm", calm);
        self.page.flag(ROOT, "data-left-handed", self.settings.left_handed);
        let mut screen = self.running.as_mut().map(|running| &mut running.screen);
        if let Some(screen) = &mut screen {
            screen.draw(paused);
        }
        let in_play = screen.as_ref().is_some_and(|screen| screen.in_play());
        self.page.flag("pause-button", "hidden", !in_play);
        self.page.flag("settings-button", "hidden", in_play);
        self.page.attribute("mute-button", "aria-pressed", self.settings.muted);
        record.key_owner.set(match &screen {
            _ if self.key_chooser.is_waiting() => KeyOwner::Remapping,
            Some(screen) if !paused && screen.wants_controls() => KeyOwner::Game,
            _ => KeyOwner::Menus,
        });
        // The music goes on behind the settings, so that its volume can be judged.
        let audible = !paused || self.dialogs.top() == Some("settings");
        self.audio.conduct(&self.settings, screen.filter(|_| audible).map(|screen| screen.music()));
        if record.clicked.take() {
            self.audio.play(jingles::CLICK);
        }
    }

    fn update_notice(&mut self, seconds: f64, input: &Input) {
        // `boot.js` does not reload for a new release if that would lose progress.
        self.page.flag(ROOT, "data-unstored", self.save.is_unstored());
        if self.dialogs.are_open() {
            // A dialog covers the notice, which waits for it.
            return;
        }
        self.notice_seconds_left -= if input.pressed("dismiss") { NOTICE_SECONDS } else { seconds };
        if self.notice_seconds_left <= 0.0
            && let Some(problem) = self.save.take_problem()
        {
            self.page.text("notice-text", problem);
            self.notice_seconds_left = NOTICE_SECONDS;
        }
        self.page.flag("notice", "hidden", self.notice_seconds_left <= 0.0);
    }

    fn follow_link(&mut self) {
        // A page may send the player straight on to another.
        while let fragment = dom::fragment()
            && self.fragment.as_ref() != Some(&fragment)
        {
            self.dialogs.close_all();
            self.key_chooser.cancel();
            self.open_link(fragment);
        }
    }

    fn open_link(&mut self, fragment: String) {
        self.running = None;
        self.running = self.pages.open(&fragment, &mut self.save);
        if let Some(running) = &self.running {
            self.dialogs.ui.element("help").set_inner_html(running.help);
        }
        self.fragment = Some(fragment);
        self.load_settings();
    }
}
