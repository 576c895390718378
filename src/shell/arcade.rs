//! One frame of the whole page: follows the link, and runs the hub, a game or a dialog.

mod language;
mod switching;

use serde_json::Value;
use web_sys::MediaQueryList;

use super::chrome::Chrome;
use super::dialogs::Dialogs;
use super::handover::Handover;
use super::loader::Loader;
use super::pad_menus;
use super::pages::{Pages, Program, Running};
use super::settings_dialog::{Change, SettingsDialog};
use super::upkeep::Upkeep;
use crate::engine::clock::MAX_FRAME_SECONDS;
use crate::engine::conductor::Music;
use crate::engine::input::Input;
use crate::engine::jingles;
use crate::engine::keymap::{Everywhere, KeyClash, Keymap};
use crate::engine::request::{Dialog, Request};
use crate::engine::save::Save;
use crate::engine::settings::Settings;
use crate::platform::audio::{Audio, Speaker};
use crate::platform::gamepads::Gamepads;
use crate::platform::listeners::{KeyOwner, Listeners};
use crate::platform::prompts::Prompts;
use crate::platform::screen::Frame;
use crate::platform::storage::LocalStore;
use crate::platform::wake_lock::WakeLock;
use crate::platform::{dom, elements, focus};
use crate::text::shell as text;

pub struct Arcade {
    loader: Loader,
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
    settings_dialog: SettingsDialog,
    upkeep: Upkeep,
    wake_lock: Option<WakeLock>,
    fragment: Option<String>,
    running: Option<Running>,
}

impl Arcade {
    /// Takes over the markup of `index.html`, and opens the page's link.
    pub fn open(program: Program, handover: &Handover) -> Self {
        let part = |selector| dom::find(&dom::root(), selector);
        let speaker = Speaker::default();
        let mut arcade = Self {
            loader: program.loader.clone(),
            listeners: Listeners::bind(speaker.clone()),
            gamepads: Gamepads::default(),
            prompts: Prompts::default(),
            audio: Audio::new(speaker),
            save: Save::new(Box::new(LocalStore)),
            settings: Settings::default(),
            system_is_calm: dom::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            chrome: Chrome::find(),
            settings_dialog: SettingsDialog::new(program.loader.clone()),
            pages: Pages::new(part("#pages"), program),
            dialogs: Dialogs::new(part("#dialogs"), [part("#pages"), part("#chrome")]),
            upkeep: Upkeep::default(),
            wake_lock: None,
            fragment: None,
            running: None,
        };
        dom::root().class_list().remove_1("loading").ok();
        let had_focus = focus::current().is_some();
        arcade.take_over(handover);
        arcade.frame(0.0);
        if !had_focus {
            focus::give_to_main_button(&dom::root());
        }
        arcade
    }

    pub fn frame(&mut self, seconds: f64) {
        let seconds = seconds.clamp(0.0, MAX_FRAME_SECONDS);
        self.listeners.record.advance(seconds);
        self.follow_link();
        let input = self.read_input();
        self.keep_up(seconds);
        self.update_game(seconds, &input);
        let finished_daily = self.running.as_ref().and_then(|running| running.screen.finished_daily());
        self.upkeep.count_towards_streak(finished_daily, &mut self.save);
        self.follow_link();
        if input.was_sent(&Request::Settings) {
            // So that the dialog opens with its rows.
            self.work_settings(&Input::default());
        }
        self.follow_language(&input);
        self.draw();
        let dismissed = input.was_sent(&Request::Dismiss) || input.was_sent(&Request::Export);
        self.chrome.update_notice(seconds, dismissed, self.dialogs.are_open(), &mut self.save);
        if elements::take_new_screen() {
            self.listeners.record.guard.borrow_mut().change_screen();
        }
    }

    /// What `window.arcade.state()` returns.
    pub fn state(&self) -> Value {
        let mut state = self.running.as_ref().map_or(Value::Null, |running| running.screen.state());
        state["game"] = self.running.as_ref().and_then(|running| running.name).into();
        state["paused"] = (!state["game"].is_null() && self.dialogs.are_open()).into();
        state["muted"] = self.settings.muted.into();
        state
    }

    /// This frame's input, by the names of actions, once the settings have had their part of it.
    fn read_input(&mut self) -> Input {
        let record = &self.listeners.record;
        let news = self.gamepads.poll(&mut record.input.borrow_mut());
        record.hear_of(&news);
        if record.key_owner.get() == KeyOwner::Menus {
            pad_menus::work(&news.pressed);
        }
        let mut input = record.input.borrow_mut().take_frame();
        let was_remapping = self.settings_dialog.is_waiting_for_key();
        self.work_settings(&input);
        let record = &self.listeners.record;
        if !was_remapping {
            input.apply(&record.keymap.borrow());
            // Whatever key pauses, Escape leaves a dialog.
            if self.dialogs.are_open() && input.codes().any(|code| code == "Escape") {
                input.send("close");
            }
        }
        if input.just_pressed(Everywhere::Pause) {
            record.guard.borrow_mut().leave_play();
        }
        if input.just_pressed(Everywhere::Mute) {
            let muted = !self.settings.muted;
            self.save.update(|settings: &mut Settings| settings.muted = muted);
            self.load_settings();
        }
        input
    }

    fn work_settings(&mut self, input: &Input) {
        match self.settings_dialog.update(input, &mut self.dialogs, &mut self.save, &mut self.chrome.notices)
        {
            Change::Nothing => {}
            Change::Setting => self.load_settings(),
            Change::Everything => {
                self.dialogs.drop_pause();
                self.open_link(dom::fragment());
            }
        }
    }

    /// Follows what has changed from outside: the date, and what other tabs have saved.
    fn keep_up(&mut self, seconds: f64) {
        if self.upkeep.advance(seconds, &mut self.save) | self.listeners.record.storage_changed.take() {
            match &mut self.running {
                Some(running) => running.screen.catch_up(&mut self.save),
                None => self.pages.refresh_hub(&mut self.save),
            }
            self.load_settings();
        }
        if !self.is_in_play() && self.upkeep.should_warn(self.pages.is_on_hub(), &mut self.save) {
            self.chrome.notices.tell(text::SAVE_AT_RISK);
        }
    }

    fn load_settings(&mut self) {
        (self.settings, self.settings_dialog.is_stale) = (self.save.read(), true);
        let actions = self.running.as_ref().map_or(&[][..], |running| running.actions);
        self.listeners.record.keymap.replace(Keymap::new(actions, &self.settings.keys));
        if let Some(running) = &mut self.running {
            running.screen.load_settings(&mut self.save);
        }
        self.prompts.invalidate();
    }

    fn is_calm(&self) -> bool {
        self.settings
            .reduced_motion
            .unwrap_or_else(|| self.system_is_calm.as_ref().is_some_and(MediaQueryList::matches))
    }

    fn is_in_play(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.screen.in_play())
    }

    fn update_game(&mut self, seconds: f64, input: &Input) {
        let (player_left, calm) = (self.listeners.record.left.take(), self.is_calm());
        let was_held = self.dialogs.are_open();
        self.dialogs.update(input, self.is_in_play());
        let Some(Running { screen, .. }) = &mut self.running else { return };
        if screen.in_play() && (player_left || screen.stalled()) {
            self.dialogs.interrupt();
        } else if !screen.in_play() {
            // Another tab may have ended the game that was paused.
            self.dialogs.drop_pause();
        }
        self.dialogs.page.stalled.flag("hidden", !screen.stalled());
        self.dialogs.page.retreat.flag("hidden", !screen.restart_is_retreat());
        self.dialogs.page.retreat.text(screen.restart_warning());
        self.dialogs.page.own_menu.flag("hidden", screen.menu_name().is_none());
        self.dialogs.page.own_menu.text(screen.menu_name().map_or("", |name| name.words()));
        let (audio, save, settings) = (&mut self.audio, &mut self.save, &self.settings);
        let mut frame = Frame { seconds, input, audio, save, settings, calm };
        if input.was_sent(&Request::Restart) {
            screen.restart(&mut frame);
        } else if input.was_sent(&Request::OwnMenu) {
            screen.go_to_menu(&mut frame);
        } else if !was_held && !self.dialogs.are_open() {
            // The frame that resumes is skipped too: its key presses were meant for the dialog.
            screen.update(&mut frame);
        } else if screen.is_live() {
            screen.update(&mut Frame { input: &Input::default(), ..frame });
        }
    }

    fn draw(&mut self) {
        let (paused, in_play, record) = (self.dialogs.are_open(), self.is_in_play(), &self.listeners.record);
        self.prompts.draw(record.device.get(), &record.keymap.borrow());
        self.chrome.draw(&self.settings, self.is_calm(), in_play);
        let is_live = self.running.as_ref().is_some_and(|running| running.screen.is_live());
        self.wake_lock =
            (is_live || in_play && !paused).then(|| self.wake_lock.take().unwrap_or_else(WakeLock::ask));
        let mut screen = self.running.as_mut().map(|running| &mut running.screen);
        if let Some(screen) = &mut screen {
            screen.draw(paused);
        }
        record.key_owner.set(match &screen {
            _ if self.settings_dialog.is_waiting_for_key() => KeyOwner::Remapping,
            Some(screen) if !paused && screen.wants_controls() => KeyOwner::Game,
            _ => KeyOwner::Menus,
        });
        // There is always music behind the settings, so that its volume can be judged.
        let music = match self.dialogs.top() {
            None => screen.map(|screen| screen.music()),
            Some(Dialog::Settings) => {
                Some(screen.map_or(Music::Generated(&jingles::LOBBY, 0.2), |screen| screen.music().freely()))
            }
            Some(_) => None,
        };
        self.audio.conduct(&self.settings, music);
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
            self.open_link(fragment);
        }
    }

    fn open_link(&mut self, fragment: String) {
        self.running = None;
        self.running = self.pages.open(&fragment, &mut self.save);
        if let Some(running) = &self.running {
            self.dialogs.page.help.element().set_inner_html(&running.help.html());
        }
        self.check_linked_language(&fragment);
        self.fragment = Some(fragment);
        self.gamepads.pads.close_up();
        elements::new_screen();
        self.load_settings();
        self.settle_key_clash();
    }

    /// If the save gives one of this game's keys two meanings, says so, and forgets the choice that lost.
    fn settle_key_clash(&mut self) {
        let Some(KeyClash { code, kept, moved }) = self.listeners.record.keymap.borrow_mut().clash.take()
        else {
            return;
        };
        if self.settings.keys.get(&moved.name()) == Some(&code) {
            self.save.update(|settings: &mut Settings| settings.keys.remove(&moved.name()));
        }
        self.chrome.notices.tell(text::keys_clash(
            self.prompts.label(&code),
            kept.action.label,
            moved.action.label,
        ));
    }
}
