//! Washday Heights' own devices.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::voyage::islands::washday::flatiron::Flatiron;
use pocket_arcade::cloverloft::voyage::islands::washday::gust::Gust;
use pocket_arcade::cloverloft::voyage::islands::washday::mangle::Mangle;
use pocket_arcade::cloverloft::voyage::islands::washday::sheet::Sheet;
use pocket_arcade::cloverloft::voyage::islands::washday::steam::Steam;
use pocket_arcade::cloverloft::voyage::items::Ground;
use pocket_arcade::cloverloft::voyage::rules::event::Event;

use super::moves::floor;
use super::*;

fn shows(run: &Run, name: &str) -> bool {
    run.course.devices.iter().any(|(device, _)| device.mark(name).is_some())
}

fn highest(run: &mut Run, ticks: u32) -> f32 {
    (0..ticks).map(|_| (run.step(STILL), run.world().feet().y).1).fold(0.0, f32::max)
}

#[test]
fn a_sheet_bounces_again_and_again_and_a_loose_one_once() {
    for loose in [false, true] {
        let run = &mut among(vec![floor(80.0), Box::new(Sheet { at: Vec3::Y * 0.5, loose, ..Sheet::USUAL })]);
        assert!(highest(run, 75) > 7.0);
        assert_eq!(highest(run, 60) > 7.0, !loose);
        assert!(highest(run, 90) > 7.0, "a loose sheet is pegged out again");
    }
}

#[test]
fn a_gust_comes_after_a_lull_and_a_wall_shelters_from_it() {
    for (wall_z, is_blown) in [(3.0, false), (-30.0, true)] {
        let wall = Ground { at: vec3(0.0, 5.0, wall_z), size: vec3(4.0, 5.0, 2.0), ..Ground::USUAL };
        let run =
            &mut among(vec![floor(80.0), Box::new(wall), Box::new(Gust { seconds: 5.0, ..Gust::USUAL })]);
        hold(run, STILL, 130);
        assert_eq!(run.world().feet().z, 0.0);
        hold(run, STILL, 80);
        assert_eq!(run.world().feet().z < -4.0, is_blown);
    }
}

#[test]
fn steam_carries_wick_to_its_top_and_holds_wick_there() {
    let run = &mut among(vec![floor(80.0), Box::new(Steam::USUAL)]);
    assert!((14.0..16.0).contains(&highest(run, 300)));
    assert!(run.world().feet().y > 11.0);
}

#[test]
fn a_flatiron_keeps_to_the_line_that_it_showed_and_stops_at_an_edge() {
    for steps_aside in [false, true] {
        let run = &mut among(vec![
            floor(16.0),
            Box::new(Flatiron { at: Vec3::Z * -6.0, range: 30.0, ..Flatiron::USUAL }),
        ]);
        hold(run, Intent { walk: Vec2::X * f32::from(steps_aside), ..STILL }, 25);
        assert_eq!(run.world().hp, 100);
        hold(run, STILL, 90);
        let (_, at) = run.course.devices[0].0.enemy().unwrap();
        assert_eq!((run.world().hp == 100, at.x), (steps_aside, 0.0));
        assert!((5.0..8.0).contains(&at.z), "{at}");
    }
}

#[test]
fn the_mangle_warns_before_every_charge_and_jams_only_on_the_sheet() {
    for (x, jams) in [(-8.0, false), (8.0, true)] {
        let yard = Ground { at: Vec3::X * x, size: vec3(26.0, 1.0, 22.0), ..Ground::USUAL };
        let run = &mut among(vec![Box::new(yard), Box::new(Mangle { at: yard.at })]);
        let (mut warned, mut jammed) = (0, false);
        while run.world().hp > 0 {
            run.step(STILL);
            warned += u32::from(shows(run, "aimed"));
            jammed |= shows(run, "jammed");
            assert!(warned >= 40 || !run.world().events.contains(&Event::Hurt));
            assert!(run.tally.ticks < 9000 && !run.world().finished, "standing still must lose");
        }
        assert_eq!(jammed, jams);
    }
}
