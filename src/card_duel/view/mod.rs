//! Draws the cards, the table and the star map on canvas 2D. Where things go is up to the styles:
//! each drawing is made inside the bounds of a real element.

pub mod card;
mod dice;
pub mod livery;
pub mod map;
pub mod ships;
pub mod space;
pub mod table;
