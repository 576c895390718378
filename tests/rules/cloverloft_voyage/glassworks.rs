//! The Glassworks' own devices.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::voyage::islands::glassworks::bellows::Bellows;
use pocket_arcade::cloverloft::voyage::islands::glassworks::marble::{Glazing, Marble};
use pocket_arcade::cloverloft::voyage::islands::glassworks::mirror::Mirror;
use pocket_arcade::cloverloft::voyage::islands::glassworks::pane::Pane;
use pocket_arcade::cloverloft::voyage::islands::leg;

use super::moves::floor;
use super::*;

const MIRROR: Mirror = Mirror { at: vec3(0.0, 0.0, -5.0), ..Mirror::USUAL };

fn is_bridged(run: &Run, x: f32, z: f32) -> bool {
    run.world().floor_below(vec3(x, 0.0, z)).is_some()
}

#[test]
fn only_a_dash_turns_a_mirror_and_its_light_lights_the_next() {
    for (intent, turns) in [(ONWARD, false), (DASH, true)] {
        let next = Mirror { at: Vec3::Z * -31.0, lamp: false, ..MIRROR };
        let run = &mut among(vec![floor(14.0), Box::new(MIRROR), Box::new(next)]);
        hold(run, intent, 15);
        hold(run, STILL, 40);
        assert_eq!(
            [(20.0, -5.0), (0.0, -20.0), (20.0, -31.0)].map(|(x, z)| is_bridged(run, x, z)),
            [!turns, turns, turns]
        );
    }
}

#[test]
fn a_sprung_mirror_turns_back() {
    let run = &mut among(vec![floor(14.0), Box::new(Mirror { seconds: 3.0, ..MIRROR })]);
    hold(run, DASH, 15);
    hold(run, STILL, 150);
    assert!(is_bridged(run, 0.0, -20.0));
    hold(run, STILL, 60);
    assert!(!is_bridged(run, 0.0, -20.0) && is_bridged(run, 20.0, -5.0));
}

#[test]
fn a_marble_hurts_only_in_its_lane() {
    for (x, hp) in [(0.0, 90), (2.0, 100)] {
        let marble = Marble { at: vec3(x, 0.0, -10.0), to: vec3(x, 0.0, 10.0), ..Marble::USUAL };
        let run = &mut among(vec![floor(80.0), Box::new(marble)]);
        hold(run, STILL, 160);
        assert_eq!(run.world().hp, hp);
    }
}

#[test]
fn the_bellows_warns_before_it_blows_and_wears_down_whoever_stands_still() {
    let run = &mut among(vec![floor(80.0), Box::new(Bellows::USUAL)]);
    let mut warned = 0;
    while run.world().hp > 0 {
        run.step(STILL);
        warned += u32::from(run.course.devices[0].0.mark("aimed").is_some());
        assert!(warned >= 30 || run.world().hp == 100);
        assert!(run.tally.ticks < 9000 && !run.world().finished);
    }
}

#[test]
fn a_pane_bears_wick_for_a_second_and_is_blown_again() {
    let run = &mut among(vec![Box::new(Pane::USUAL), Box::new(Pane { at: Vec3::X * 6.0 })]);
    hold(run, STILL, 55);
    assert!(is_bridged(run, 0.0, 0.0));
    hold(run, STILL, 10);
    assert!(!is_bridged(run, 0.0, 0.0) && is_bridged(run, 6.0, 0.0));
    hold(run, STILL, 160);
    assert!(is_bridged(run, 0.0, 0.0));
}

#[test]
fn glazing_stands_until_a_marble_has_a_bridge_to_it() {
    for (intent, stands) in [(STILL, true), (DASH, false)] {
        let marble = Marble { at: vec3(1.9, 0.0, -2.0), to: vec3(1.9, 0.0, -31.0), ..Marble::USUAL };
        let window = Glazing { at: Vec3::Z * -30.0, round: false };
        let run = &mut among(vec![Box::new(window), floor(14.0), Box::new(MIRROR), Box::new(marble)]);
        hold(run, intent, 15);
        hold(run, STILL, 600);
        assert_eq!(run.world().solids[0].present, stands);
    }
}

#[test]
fn a_mirror_is_no_perch_from_which_to_sit_out_the_bellows() {
    let run = &mut among(vec![floor(80.0), Box::new(Mirror { at: Vec3::Z * -4.0, ..MIRROR })]);
    for tick in 0..120 {
        run.step(Intent { jump: tick % 60 < 50, ..ONWARD });
        assert!(run.world().hero.body.ground.is_none() || run.world().feet().y < 1.0);
    }
}

#[test]
fn whoever_turns_the_mirrors_but_never_dodges_loses_to_the_bellows() {
    let leg = leg(6).unwrap();
    let (route, mut is_dodging) = (route(leg), false);
    let careless = route.into_iter().filter(|step| {
        is_dodging = match step {
            Step::Until(mark) => mark != "glaring",
            _ => is_dodging,
        };
        !is_dodging
    });
    let (mut pilot, mut run) = (Pilot::new(&careless.collect::<Vec<_>>(), false, 0), start(leg));
    while run.world().hp > 0 {
        run.step(pilot.intent(&run));
        assert!(!run.world().finished && run.tally.ticks < 9000);
    }
    let left = run.course.devices.iter().find_map(|(device, _)| device.keeper()).map(|(_, left)| left);
    assert!(matches!(left, Some(1 | 2)), "it never turned a mirror");
}
