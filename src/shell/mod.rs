//! The arcade around the games: links, the hub, pause and settings.

pub mod arcade;
mod chrome;
mod dialogs;
mod games;
pub mod handover;
pub mod hub;
pub mod loader;
mod pad_menus;
pub mod page;
pub mod pages;
mod routes;
mod settings_dialog;
mod upkeep;
