//! What any level's file may name. An island's own items are in its folder.

mod bell;
mod ground;
mod guides;
mod prizes;
mod spool;

pub use self::bell::{Bell, BellState, Flier};
pub use self::ground::{Ground, Ring, Scenery, Sunken, unseen};
pub use self::guides::{Sign, View};
pub use self::prizes::{Clover, Ferry, Lamp, Sparks, Stamp};
pub use self::spool::{Spool, Stalker};
pub use super::rules::course::Level;
pub use super::rules::motion::Motion;

/// Declares an item: a struct whose fields have usual values, so that a level may leave them out.
#[macro_export]
macro_rules! item {
    ($(#[$meta:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $kind:ty = $usual:expr),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy)]
        pub struct $name { $($(#[$about])* pub $field: $kind,)* }

        impl $name {
            pub const USUAL: Self = Self { $($field: $usual,)* };
        }
    };
}

/// The level in `content/cloverloft/voyage/<name>.ron`. Its items and models must be in scope.
#[macro_export]
macro_rules! level {
    ($name:literal) => {{
        #[allow(clippy::needless_update, reason = "a level may give every field")]
        const LEVEL: Level = include!(concat!(env!("OUT_DIR"), "/content/cloverloft/voyage/", $name, ".ron"));
        ($name, &LEVEL)
    }};
}
