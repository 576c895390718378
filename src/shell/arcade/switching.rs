//! Passes the page to another program, or to itself after a reload.

use serde_json::{Value, json};

use super::Arcade;
use crate::engine::input::Input;
use crate::engine::request::Dialog;
use crate::platform::dom;
use crate::platform::prompts::Device;
use crate::platform::screen::Returned;
use crate::shell::handover::{self, Handover, Reload, Switch};

impl Arcade {
    /// Leaves the page fit for another program to open.
    pub fn close(mut self) -> Handover {
        self.dialogs.close_all();
        self.chrome.notices.collect(&mut self.save);
        let (handover, record) = (Handover::default(), &self.listeners.record);
        let switch = Switch {
            save: self.save.held(),
            device: record.device.get() as usize,
            seats: self.gamepads.pads.seats,
            guard: record.guard.take(),
            notices: self.chrome.notices,
        };
        handover.set_speaker(record.speaker.hand_over());
        handover.set_switch(postcard::to_allocvec(&switch).unwrap_or_default());
        handover
    }

    /// What this tab needs to come back as it is, should it be reloaded now.
    pub fn bookmark(&mut self) -> String {
        self.save.retry();
        let reload = Reload {
            save: self.save.held(),
            fragment: self.fragment.clone().unwrap_or_default(),
            screen: self.running.as_ref().map_or(Value::Null, |running| running.screen.bookmark()),
            dialogs: self.dialogs.chosen(),
            offered: self
                .settings_dialog
                .offered
                .clone()
                .filter(|_| self.dialogs.top() == Some(Dialog::Import)),
        };
        json!(reload).to_string()
    }

    pub(super) fn take_over(&mut self, handover: &Handover) {
        if let Some(reload) = handover::read(handover.reload()) {
            self.return_to(reload);
        }
        let switch = postcard::from_bytes(&handover.switch().unwrap_or_default());
        let Ok(Switch { save, device, seats, guard, notices }) = switch else { return };
        let record = &self.listeners.record;
        handover.speaker().inspect(|nodes| record.speaker.take_over(nodes));
        record.device.set(Device::ALL[device]);
        record.guard.replace(guard);
        self.chrome.notices = notices;
        self.save.take_over(save);
        self.gamepads.pads.seats = seats;
        // The button that chose this game may still be down, and is not a new press.
        self.gamepads.poll(&mut Input::default());
    }

    fn return_to(&mut self, Reload { save, fragment, screen, dialogs, offered }: Reload) {
        self.save.take_over(save.untold());
        self.follow_link();
        if dom::fragment() != fragment {
            return;
        }
        if let Some(running) = self.running.as_mut().filter(|_| !screen.is_null())
            && running.screen.return_to(&screen, &mut self.save) == Returned::MidAction
        {
            self.dialogs.interrupt();
        }
        let in_play = self.is_in_play();
        for dialog in dialogs.into_iter().filter(|&dialog| dialog != Dialog::Pause || in_play) {
            self.dialogs.open(dialog);
        }
        self.settings_dialog.offered = offered;
    }
}
