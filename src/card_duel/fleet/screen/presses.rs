//! How buttons and keys become the table's messages.

use serde::Serialize;

use crate::card_duel::fleet::controls::Key;
use crate::card_duel::fleet::table::Message;
use crate::engine::input::Input;
use crate::platform::slot::Slot;

/// Both sessions take the table's messages under this name.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Envelope {
    Table(Message),
}

pub fn send(button: &mut Slot, message: Message) {
    button.sends(&Envelope::Table(message));
}

/// What this frame's keys ask of the table.
pub fn keys(input: &Input) -> impl Iterator<Item = Message> {
    input.controls().filter_map(|key: Key| {
        let place = |keys: &[Key]| keys.iter().position(|&known| known == key);
        match key {
            Key::Use => Some(Message::Use),
            Key::Undo => Some(Message::Undo),
            Key::EndTurn => Some(Message::EndTurn),
            _ => place(&Key::CARDS)
                .map(Message::Card)
                .or(place(&Key::LANES).map(|lane| Message::Ours(lane as u8))),
        }
    })
}
