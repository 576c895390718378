//! The arcade around the games: links, the hub, pause and settings.

pub mod arcade;
mod chrome;
mod dialogs;
mod games;
pub mod handover;
pub mod hub;
mod key_chooser;
pub mod loader;
mod pad_menus;
pub mod page;
pub mod pages;
mod settings_dialog;
mod settings_form;
mod transfer;
mod upkeep;
