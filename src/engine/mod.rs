//! What two or more games share. Nothing here touches the browser.

pub mod clock;
pub mod color;
pub mod conductor;
pub mod content;
pub mod cue;
pub mod day;
pub mod easing;
pub mod form;
pub mod input;
pub mod jingles;
pub mod keymap;
pub mod link;
pub mod message;
pub mod mixdown;
pub mod music;
pub mod notation;
pub mod random;
pub mod request;
pub mod resonators;
pub mod rule_set;
pub mod save;
pub mod save_file;
pub mod settings;
pub mod statistics;
pub mod synth;
pub mod tune;
