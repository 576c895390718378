//! What must hold on every island.

use pocket_arcade::cloverloft::balance::play as bot_plays;
use pocket_arcade::cloverloft::bots::{Bot, Style};
use pocket_arcade::cloverloft::island::{Island, distance_to_segment};
use proptest::prelude::*;

use super::*;
use crate::cases;

fn any_place(bound: f32) -> impl Strategy<Value = Vec2> {
    (-bound..bound, -bound..bound).prop_map(|(x, z)| vec2(x, z))
}

#[test]
fn no_tick_allocates() {
    let (mut run, mut bot) = (
        Run::new(Setup { endless: true, ..Setup::default() }, Start::default()),
        Bot::new(Style::Evasive, 0),
    );
    for _ in 0..20_000 {
        let intent = Intent { jump: run.tick % 170 == 0, dash: run.tick % 400 < 60, ..bot.intent(&run) };
        run.player.hp = 100;
        assert_eq!(allocation_counter::measure(|| run.step(intent)).count_total, 0);
    }
    assert!(run.clovers_collected > 30);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_straight_walk_gets_from_anywhere_to_anywhere(seed: u32, from in any_place(45.0), to in any_place(45.0), speed in 0.04..0.45_f32) {
        let island = Island::new(seed);
        prop_assume!(island.is_clear(from, 0.8) && island.is_clear(to, 0.8));
        let (mut at, allowed) = (from, (1.5 * from.distance(to) + 25.0) / speed);
        let arrived = (0..allowed as u32).any(|_| {
            at = island.walk(at, (to - at).clamp_length_max(speed), 45.0);
            at.distance(to) < 0.5
        });
        prop_assert!(arrived, "stuck at {at}");
    }

    #[test]
    fn a_walk_dead_at_an_obstacle_slides_round_it(seed: u32) {
        let island = Island::new(seed);
        for obstacle in &island.obstacles {
            let start = obstacle.at - Vec2::X * (obstacle.radius + 1.0);
            let end = (0..160).fold(start, |at, _| island.walk(at, Vec2::X * 0.15, 45.0));
            prop_assert!(end.x > obstacle.at.x + obstacle.radius);
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_clover_is_well_placed_and_can_be_reached(seed: u32) {
        let (mut run, mut bot) = (run_at(RuleSet::Standard, 1, seed), Bot::new(Style::Greedy, seed));
        while run.phase == Phase::Playing {
            if run.tick == 0 || run.events().iter().any(|event| matches!(event, Event::LevelUp(_))) {
                let stops = [run.player.at, run.clovers[0], run.clovers[1], run.clovers[2]];
                for (index, &clover) in stops.iter().enumerate().skip(1) {
                    prop_assert!(clover.abs().max_element() <= 40.0 && run.island.is_clear(clover, 2.5));
                    prop_assert!(stops[..index].iter().all(|other| other.distance(clover) >= 25.0));
                }
            }
            run.spools.clear();
            run.bells.clear();
            run.step(bot.intent(&run));
            prop_assert!(run.tick < 12_000);
        }
        prop_assert_eq!(run.phase, Phase::Won);
    }

    #[test]
    fn boons_appear_in_the_open_and_off_the_way(seed: u32) {
        let mut appeared = 0;
        bot_plays(Style::Evasive, Setup { seed, ..Setup::default() }, Start::default(), |run| {
            if let Some(&Event::BoonAppeared(at)) = run.events().last() {
                appeared += 1;
                assert!(run.island.is_clear(at, 2.0));
                assert!(run.clovers.iter().all(|&clover| distance_to_segment(at, run.player.at, clover) >= 10.0));
            }
        });
        prop_assert!(appeared >= 2);
    }

    #[test]
    fn caps_and_bounds_hold_under_any_input(
        seed: u32,
        level in 1..=10_u32,
        rules in any_rules(),
        script in prop::collection::vec((any_intent(), 1..120_u32), 50),
    ) {
        let mut run = run_at(rules, level, seed);
        for intent in script.into_iter().flat_map(|(intent, ticks)| (0..ticks).map(move |_| intent)) {
            run.player.hp = run.player.hp.max(20);
            run.step(intent);
            let on_foot = || run.spools.iter().map(|spool| spool.at).chain([run.player.at]);
            prop_assert!(run.player.hp <= 100 && (0.0..=1.0).contains(&run.player.spring_share()) && (1..=5).contains(&run.combo));
            prop_assert!(run.player.at.abs().max_element() <= 45.0 && run.forward.is_normalized());
            prop_assert!(on_foot().chain(run.bells.iter().map(|bell| bell.at)).all(|at| at.abs().max_element() <= 48.0));
            prop_assert!(on_foot().all(|at| run.island.is_clear(at, 0.799)));
            prop_assert!(run.spools.len() <= run.table().spool_cap && run.bells.len() <= run.table().bell_cap);
        }
    }
}
