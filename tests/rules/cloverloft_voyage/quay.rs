//! Windmill Quay's own devices.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::voyage::islands::quay::Cargo;
use pocket_arcade::cloverloft::voyage::islands::quay::hoist::Hoist;
use pocket_arcade::cloverloft::voyage::islands::quay::pincushion::Pincushion;
use pocket_arcade::cloverloft::voyage::rules::event::Event;

use super::moves::floor;
use super::*;

#[test]
fn only_a_dash_breaks_cargo() {
    for (intent, passes) in [(ONWARD, false), (JUMP, false), (DASH, true)] {
        let run = &mut among(vec![floor(80.0), Box::new(Cargo { at: Vec3::Z * -6.0, ..Cargo::USUAL })]);
        hold(run, intent, 70);
        assert_eq!(run.world().feet().z < -8.0, passes);
    }
}

#[test]
fn a_pincushion_throws_wick_high_unless_a_dash_has_made_it_bristle() {
    for dash in [false, true] {
        let run =
            &mut among(vec![floor(80.0), Box::new(Pincushion { at: Vec3::Z * -7.0, ..Pincushion::USUAL })]);
        run.step(Intent { dash, ..STILL });
        hold(run, JUMP, 62);
        assert_eq!((run.world().hp < 100, run.world().feet().y > 5.0), (dash, !dash));
    }
}

#[test]
fn the_hoist_warns_before_every_blow_and_wears_down_whoever_stands_still() {
    let run = &mut among(vec![floor(80.0), Box::new(Hoist { at: vec3(0.0, 0.0, -3.0) })]);
    let mut warned = 0;
    while run.world().hp > 0 {
        run.step(STILL);
        warned += u32::from(run.course.devices[0].0.mark("aimed").is_some());
        if run.world().events.contains(&Event::Hurt) {
            assert!(std::mem::take(&mut warned) >= 30);
        }
        assert!(run.tally.ticks < 6000 && !run.world().finished);
    }
}

#[test]
fn the_hoist_draws_up_its_gangway_and_sleeps_again_if_wick_gets_away() {
    let run = &mut among(vec![floor(80.0), Box::new(Hoist::USUAL)]);
    let is_fighting =
        |run: &Run| (run.course.devices[0].0.keeper().is_some(), !run.world().solids[2].present);
    assert_eq!(is_fighting(run), (true, true));
    hold(run, Intent { walk: Vec2::NEG_Y, ..STILL }, 90);
    assert_eq!(is_fighting(run), (false, false));
}

#[test]
fn the_hoists_key_is_out_of_reach_without_its_hook() {
    let run = &mut among(vec![floor(80.0), Box::new(Hoist { at: vec3(0.0, 0.0, 7.0) })]);
    for tick in 0..3000 {
        run.step(Intent { jump: tick % 50 < 40, dash: tick % 50 == 24, ..ONWARD });
        run.course.world.rings[0].present = false;
        assert_eq!(run.course.devices[0].0.keeper().map(|(_, left)| left).unwrap_or(3), 3);
    }
}
