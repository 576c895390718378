//! The islands. Each is a folder, and two lines here.

// 1. Windmill Quay
pub mod quay;

// 2. Washday Heights
pub mod washday;

// 3. The Glassworks
pub mod glassworks;

// 4. The Orrery
pub mod orrery;

// 5. Storm Loft
pub mod storm;

use super::island::{Island, Leg};

pub static ISLANDS: &[&Island] = &[
    // 1. Windmill Quay
    &quay::ISLAND,
    // 2. Washday Heights
    &washday::ISLAND,
    // 3. The Glassworks
    &glassworks::ISLAND,
    // 4. The Orrery
    &orrery::ISLAND,
    // 5. Storm Loft
    &storm::ISLAND,
];

/// Every level, in order. This links every island, so the page uses the chart's `STOPS`.
pub fn legs() -> impl Iterator<Item = Leg> {
    ISLANDS.iter().flat_map(|&island| {
        let numbered = (2 * island.number - 1..).zip(island.levels);
        numbered.map(move |(number, (file, level))| Leg { number, file, level, island })
    })
}

pub fn leg(number: u32) -> Option<Leg> {
    legs().find(|leg| leg.number == number)
}
