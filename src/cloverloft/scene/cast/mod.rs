//! Everyone and everything that moves about: how each is modelled, and how it is posed.
//!
//! Each is told where it is and what it is doing, and reads no rules, so any mode can use it.

pub mod bell;
pub mod boons;
pub mod clover;
pub mod cut_out;
pub mod peg;
pub mod spool;
pub mod wick;
mod wick_model;
