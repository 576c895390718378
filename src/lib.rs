//! Three small games for the web, built by trunk into one page.
//!
//! The product is that page, and its interface is in `docs/page-interface.md`. The modules are
//! public only so that the tests can reach them, and may change in any release.

/// The text of these files of `www/styles`, or of these shaders, as the build has minified them.
#[cfg(target_arch = "wasm32")]
macro_rules! minified {
    ($($name:literal),+) => { concat!($(include_str!(concat!(env!("OUT_DIR"), "/minified/", $name))),+) };
}

#[doc(hidden)]
pub mod card_duel;
#[doc(hidden)]
pub mod cloverloft;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod markup;
#[doc(hidden)]
pub mod online;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod records;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod wizard_duels;
