//! What must hold of every level, however it is played.

use glam::{Vec3, vec2};
use pocket_arcade::cloverloft::levels::table;
use pocket_arcade::cloverloft::voyage::islands::legs;
use pocket_arcade::cloverloft::voyage::rules::lamps::Treasure;
use pocket_arcade::cloverloft::voyage::rules::tuning::{HEIGHT, RADIUS, SCRAMBLE};
use pocket_arcade::engine::random::Random;
use pocket_arcade::engine::rule_set::RuleSet;

use super::*;

#[test]
fn a_level_has_a_name_a_view_a_lamp_for_each_sunken_part_and_the_right_ending() {
    for leg in legs() {
        let (run, mut has_keeper) = (start(leg), false);
        assert!(!leg.level.name.words().is_empty() && !run.course.shots.is_empty(), "{}", leg.file);
        assert!(run.world().parts[1..].iter().all(|part| part.lamp.is_some()), "{}", leg.file);
        fly(leg, false, 0, &mut |run, _| {
            has_keeper |= run
                .course
                .devices
                .iter()
                .any(|(device, _)| device.keeper().is_some_and(|(_, left)| left == 3));
        });
        let has_ferry = run.world().prizes.iter().any(|prize| prize.treasure == Treasure::Ferry);
        assert_eq!((has_ferry, has_keeper), (leg.index() == 0, leg.index() == 1), "{}", leg.file);
    }
}

#[test]
fn spools_and_bells_keep_within_the_chases_caps() {
    for leg in legs() {
        let (run, caps) = (start(leg), table(RuleSet::Standard, leg.number));
        let kinds: Vec<_> = run.course.devices.iter().filter_map(|(device, _)| device.enemy()).collect();
        let count = |wanted| kinds.iter().filter(|(kind, _)| *kind == wanted).count();
        assert!(count("spool") <= caps.spool_cap && count("bell") <= caps.bell_cap, "{}", leg.file);
    }
}

#[test]
fn every_lamp_resumes_on_firm_ground_and_out_of_harm() {
    for (leg, clovers) in legs().flat_map(|leg| [0, 1, 2, 3, u32::MAX].map(|clovers| (leg, clovers))) {
        let mut run = Run::new(leg.number, leg.level, Tally { clovers, ..Tally::default() }, false);
        hold(&mut run, STILL, 180);
        let world = run.world();
        assert!(world.hero.body.ground.is_some() && world.hp == 100, "{}, lamp {clovers}", leg.file);
        assert_eq!(run.tally.clovers, clovers.min(3));
    }
}

/// From many places along the route: never in a wall, always able to move, and with the way on still there.
#[test]
fn random_keys_never_leave_wick_in_a_wall_stuck_or_cut_off() {
    for leg in legs() {
        let (keys, _) = fly(leg, true, 0, &mut |_, _| {});
        for seed in 0..40 {
            let (mut run, mut random, mut intent) = (start(leg), Random::new(seed, 0), STILL);
            keys[..keys.len() * seed as usize / 40].iter().for_each(|&intent| run.step(intent));
            let (mut anchor, mut still_ticks) = (run.world().feet(), 0);
            for _ in 0..1500 {
                if random.percent(8) {
                    let walk = vec2(random.spread(1.5), random.spread(1.5));
                    intent = Intent { walk, jump: random.percent(40), dash: random.percent(20) };
                }
                run.step(intent);
                let (world, feet) = (run.world(), run.world().feet());
                let is_inside = world
                    .solids
                    .iter()
                    .any(|solid| solid.blocks(feet + Vec3::Y * SCRAMBLE, RADIUS / 2.0, HEIGHT / 2.0));
                assert!(
                    feet.is_finite() && !is_inside || run.away_ticks > 0,
                    "{}, seed {seed}: {feet}",
                    leg.file
                );
                (anchor, still_ticks) =
                    if feet.distance(anchor) > 2.0 { (feet, 0) } else { (anchor, still_ticks + 1) };
                assert!(still_ticks < 600 || world.finished, "{}, seed {seed}: stuck at {feet}", leg.file);
            }
            let world = run.world();
            let next = world
                .prizes
                .iter()
                .find(|prize| matches!(prize.treasure, Treasure::Clover(_)) && prize.taken.is_none());
            let taken =
                world.prizes.iter().take_while(|prize| next.is_none_or(|next| !std::ptr::eq(*prize, next)));
            let in_order = taken.filter(|prize| matches!(prize.treasure, Treasure::Clover(_))).count();
            assert_eq!(
                in_order as u32, run.tally.clovers,
                "{}, seed {seed}: a clover was passed by",
                leg.file
            );
        }
    }
}
