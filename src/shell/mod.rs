//! The arcade around the games: links, the hub, pause and settings.

pub mod arcade;
mod chrome;
mod dialogs;
mod games;
pub mod handover;
mod key_chooser;
mod pad_menus;
pub mod page;
pub mod pages;
mod settings_form;
mod transfer;
