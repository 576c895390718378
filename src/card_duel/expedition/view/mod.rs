//! Draws the chart and the prizes.

pub mod chart;
pub mod emblems;
