//! The browser: everything that a game's screen needs from it, and nothing about any one game.

pub mod audio;
pub mod canvas;
pub mod dom;
pub mod elements;
pub mod files;
pub mod focus;
pub mod full_screen;
pub mod gamepads;
pub mod language;
pub mod listeners;
pub mod painter;
pub mod particles;
pub mod prompts;
pub mod screen;
pub mod slot;
pub mod storage;
pub mod toast;
pub mod wake_lock;

/// Smaller to download than the standard allocator, and each call takes a bounded time.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
