//! Draws the fleet table on canvas 2D. The styles lay out real elements, and it draws inside their bounds.

pub mod art;
pub mod battle;
mod blasts;
pub mod flagship;
mod layout;
pub mod parade;
mod shots;
mod squadron;
mod surface;
