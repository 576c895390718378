//! Everything that can be tested without a browser. One program, because each takes seconds to link.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod card_duel;
mod cloverloft;
mod cloverloft_voyage;
mod engine;
mod hands;
mod languages;
mod modules;
mod online;
mod portability;
mod records;
#[path = "../common/replays.rs"]
mod replays;
mod saves;
mod saves_at_risk;
mod screens;
mod settings;
mod shipped;
mod sound;
mod wizard_duels;

use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases every time.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_within<T: PartialOrd + std::fmt::Debug>(value: T, range: std::ops::RangeInclusive<T>) {
    assert!(range.contains(&value), "{value:?} is not within {range:?}");
}

#[track_caller]
fn assert_near(value: f32, expected: f32, margin: f32) {
    assert_within(value, expected - margin..=expected + margin);
}

/// After a change to the rules, `RECORD_REPLAYS=1` writes the new endings down.
#[test]
fn seeded_games_end_as_recorded() {
    if std::env::var_os("RECORD_REPLAYS").is_some() {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays.txt"), replays::play())
            .unwrap();
    }
    assert_eq!(replays::play(), replays::RECORDED);
}
