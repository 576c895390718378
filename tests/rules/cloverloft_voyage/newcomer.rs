//! The bot that times the Voyage. `cargo run --example newcomer` prints its table.

use pocket_arcade::cloverloft::voyage::islands::legs;
use pocket_arcade::cloverloft::voyage::newcomer::Newcomer;

use super::*;

#[test]
fn the_newcomer_finishes_every_level_later_than_the_pilot_and_really_errs() {
    let (mut falls, mut hits) = (0, 0);
    for leg in legs() {
        let route = route(leg);
        let newcomer = Newcomer::new(leg, &route);
        let attempt = newcomer.play(leg.number);
        assert!(attempt.ticks > newcomer.pilot_ticks(), "{}: {attempt:?}", leg.file);
        assert!(attempt.carried <= 1, "{}: {attempt:?}", leg.file);
        (falls, hits) = (falls + attempt.falls, hits + attempt.hits);
    }
    assert!(falls > 0 && hits > 0);
}
