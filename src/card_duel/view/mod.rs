//! Draws the cards, the table and the star map on canvas 2D. Where things go is up to the styles:
//! each drawing is made inside the bounds of a real element.

pub mod card;
mod dice;
mod fight;
pub mod livery;
pub mod map;
mod ship;
pub mod space;
mod sprite;
pub mod table;
