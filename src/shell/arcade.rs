//! One frame of the whole page: follows the link, and runs the hub, a game or a dialog.

use serde_json::Value;
use web_sys::MediaQueryList;

use super::chrome::Chrome;
use super::dialogs::Dialogs;
use super::handover::Handover;
use super::key_chooser::KeyChooser;
use super::pages::{Pages, Program, Running};
use super::settings_form::SettingsForm;
use super::transfer::Transfer;
use super::{pad_menus, settings_form};
use crate::engine::clock::MAX_FRAME_SECONDS;
use crate::engine::input::Input;
use crate::engine::jingles;
use crate::engine::keymap::{Everywhere, Keymap};
use crate::engine::request::{Dialog, Request};
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::platform::audio::{Audio, Speaker};
use crate::platform::gamepads::Gamepads;
use crate::platform::listeners::{KeyOwner, Listeners};
use crate::platform::prompts::{Device, Prompts};
use crate::platform::screen::Frame;
use crate::platform::storage::LocalStore;
use crate::platform::{dom, focus, language};

pub struct Arcade {
    listeners: Listeners,
    gamepads: Gamepads,
    prompts: Prompts,
    audio: Audio,
    save: Save,
    settings: Settings,
    system_is_calm: Option<MediaQueryList>,
    chrome: Chrome,
    pages: Pages,
    dialogs: Dialogs,
    settings_form: SettingsForm,
    key_chooser: KeyChooser,
    transfer: Transfer,
    fragment: Option<String>,
    running: Option<Running>,
}

impl Arcade {
    /// Takes over the markup of `index.html`, and opens the page's link.
    pub fn open(program: Program, handover: Option<Handover>) -> Self {
        language::use_browser_plurals();
        let part = |selector| dom::find(&dom::root(), selector);
        let speaker = Speaker::default();
        let dialogs = Dialogs::new(part("#dialogs"), [part("#pages"), part("#chrome")]);
        let mut arcade = Self {
            listeners: Listeners::bind(speaker.clone()),
            gamepads: Gamepads::default(),
            prompts: Prompts::default(),
            audio: Audio::new(speaker),
            save: Save::new(Box::new(LocalStore)),
            settings: Settings::default(),
            system_is_calm: dom::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            chrome: Chrome::find(),
            pages: Pages::new(part("#pages"), program),
            settings_form: SettingsForm::new(&dialogs.page.root),
            key_chooser: KeyChooser::new(&dialogs.page.root),
            dialogs,
            transfer: Transfer::default(),
            fragment: None,
            running: None,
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
        self.chrome.tell_all(&mut self.save);
        let (handover, record) = (Handover::default(), &self.listeners.record);
        handover.set_speaker(record.speaker.hand_over());
        handover.set_device(record.device.get() as usize);
        handover.set_notice_seconds(self.chrome.notice_seconds_left);
        handover.set_save(&self.save.hand_over());
        handover
    }

    fn take_over(&mut self, handover: &Handover) {
        let record = &self.listeners.record;
        handover.speaker().inspect(|nodes| record.speaker.take_over(nodes));
        record.device.set(Device::ALL[handover.device()]);
        self.chrome.notice_seconds_left = handover.notice_seconds();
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
        let dismissed = input.was_sent(&Request::Dismiss);
        self.chrome.update_notice(seconds, dismissed, self.dialogs.are_open(), &mut self.save);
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
            self.dialogs.page.message.text(message);
            self.load_settings();
        }
        if !was_remapping {
            input.apply(&self.listeners.record.keymap.borrow());
        }
        input
    }

    fn update_settings(&mut self, input: &Input) {
        let mut changed = false;
        for request in input.messages() {
            changed |= settings_form::handle(&request, &mut self.save);
        }
        if input.just_pressed(Everywhere::Mute) {
            let muted = !self.settings.muted;
            self.save.update(|settings: &mut Settings| settings.muted = muted);
            changed = true;
        }
        if input.was_sent(&Request::Settings) {
            self.dialogs.page.message.text("");
            self.dialogs.page.export_backup.flag("hidden", self.save.backup().is_none());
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
        if let Some(running) = &mut self.running {
            running.screen.load_settings(&mut self.save);
        }
        self.settings_form.show(&mut self.save);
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
        self.dialogs.page.stalled.flag("hidden", !screen.stalled());
        self.dialogs.page.retreat.flag("hidden", !screen.restart_is_retreat());
        self.dialogs.page.retreat.text(screen.restart_warning());
        let (audio, save, settings) = (&mut self.audio, &mut self.save, &self.settings);
        let mut frame = Frame { seconds, input, audio, save, settings, calm };
        if input.was_sent(&Request::Restart) {
            screen.restart(&mut frame);
        } else if !was_held && !self.dialogs.are_open() {
            // The frame that resumes is skipped too: its key presses were meant for the dialog.
            screen.update(&mut frame);
        }
    }

    fn draw(&mut self) {
        let (paused, calm, record) = (self.dialogs.are_open(), self.is_calm(), &self.listeners.record);
        self.prompts.draw(record.device.get(), &record.keymap.borrow());
        let mut screen = self.running.as_mut().map(|running| &mut running.screen);
        if let Some(screen) = &mut screen {
            screen.draw(paused);
        }
        let in_play = screen.as_ref().is_some_and(|screen| screen.in_play());
        self.chrome.draw(&self.settings, calm, in_play);
        record.key_owner.set(match &screen {
            _ if self.key_chooser.is_waiting() => KeyOwner::Remapping,
            Some(screen) if !paused && screen.wants_controls() => KeyOwner::Game,
            _ => KeyOwner::Menus,
        });
        // The music goes on behind the settings, so that its volume can be judged.
        let audible = !paused || self.dialogs.top() == Some(Dialog::Settings);
        self.audio.conduct(&self.settings, screen.filter(|_| audible).map(|screen| screen.music()));
        if record.clicked.take() {
            self.audio.play(jingles::CLICK);
        }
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
            self.dialogs.page.help.element().set_inner_html(&running.help.html());
        }
        self.fragment = Some(fragment);
        self.load_settings();
    }
}
