//! Each spool in a crowd must read alone.

use proptest::prelude::*;

use super::*;
use crate::{assert_near, assert_within, cases};

#[test]
fn a_spool_stops_at_12_from_wick_and_gives_way_to_a_walk() {
    let mut run = square(1);
    run.player.immune_ticks = 999;
    run.spools.push(spool(vec2(0.1, -3.0)));
    play(&mut run, STILL, 100);
    assert_near(run.spools[0].at.length(), 1.2, 0.01);
    for _ in 0..60 {
        run.step(AHEAD);
        assert!(run.spools[0].at.distance(run.player.at) >= 1.2);
    }
    assert!(run.player.at.y < -8.0);
}

#[test]
fn a_whole_crowd_gathers_round_and_follows_without_jamming() {
    let mut run = run_at(RuleSet::Classic, 10, 1);
    run.player.immune_ticks = 9999;
    run.clovers.fill(vec2(99.0, 99.0));
    for walk in [STILL, AHEAD] {
        play(&mut run, walk, 200);
        play(&mut run, STILL, 600);
        for spool in &run.spools {
            assert_within(spool.at.distance(run.player.at), 1.19..=7.0);
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn spools_keep_apart_and_never_walk_in_on_a_grounded_wick(
        seed: u32,
        rules in any_rules(),
        script in prop::collection::vec((any_intent(), 1..90_u32), 50),
    ) {
        let mut run = run_at(rules, 10, seed);
        for intent in script.into_iter().flat_map(|(intent, ticks)| (0..ticks).map(move |_| intent)) {
            run.player.hp = 100;
            let before = run.spools.clone();
            run.step(intent);
            for (index, (spool, was)) in run.spools.iter().zip(&before).enumerate() {
                prop_assert!(run.spools[..index].iter().all(|other| other.at.distance(spool.at) > 1.599));
                let allowed = was.at.distance(run.player.at).min(1.2) - 1e-4;
                let exempt = was.stunned_ticks > 0 || run.player.air_ticks > 0;
                prop_assert!(exempt || spool.at.distance(run.player.at) >= allowed);
            }
        }
    }
}
