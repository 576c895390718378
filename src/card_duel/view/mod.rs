//! Draws the cards, the table and the star map on canvas 2D. Where things go is up to the styles:
//! each drawing is made inside the bounds of a real element.

mod aftermath;
mod backdrop;
pub mod card;
mod dice;
pub mod ending;
pub mod fight;
mod figure;
pub mod livery;
pub mod map;
pub mod picture;
pub mod portrait;
pub mod ship;
pub mod space;
mod sprite;
pub mod table;
