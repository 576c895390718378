//! Wick's moves, and the town's enemies, on bare ground.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::voyage::items::*;
use pocket_arcade::cloverloft::voyage::rules::event::Event;
use pocket_arcade::cloverloft::voyage::rules::tuning::{BUFFER_TICKS, GRACE_TICKS, HEIGHT};

use super::*;
use crate::{assert_near, assert_within};

fn ground(at: Vec3, size: Vec3) -> Ground {
    Ground { at, size, ..Ground::USUAL }
}

pub fn floor(length: f32) -> Box<dyn Item> {
    Box::new(ground(Vec3::ZERO, vec3(30.0, 1.0, length)))
}

fn highest(run: &mut Run, intent: Intent, ticks: u32) -> f32 {
    (0..ticks).map(|_| (run.step(intent), run.world().feet().y).1).fold(f32::MIN, f32::max)
}

fn until(run: &mut Run, intent: Intent, done: impl Fn(&Run) -> bool) -> u32 {
    (1..600).find(|_| (run.step(intent), done(run)).1).expect("it happens within ten seconds")
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held() {
    let heights = [1, 10, 40].map(|held| {
        let run = &mut among(vec![floor(80.0)]);
        highest(run, JUMP, held).max(highest(run, ONWARD, 40))
    });
    assert_within(heights[0], 1.3..=2.0);
    assert_within(heights[1], 2.8..=3.5);
    assert_within(heights[2], 3.8..=4.2);
}

#[test]
fn a_press_counts_for_a_while_after_an_edge_and_before_a_landing() {
    for (late, counts) in [(GRACE_TICKS, true), (GRACE_TICKS + 1, false)] {
        let run = &mut among(vec![floor(6.0)]);
        until(run, ONWARD, |run| run.world().hero.body.ground.is_none());
        hold(run, ONWARD, late - 2);
        run.step(JUMP);
        assert_eq!(run.world().events.contains(&Event::Jumped), counts, "{late} late");
    }
    let hop = || {
        let mut run = among(vec![floor(80.0)]);
        run.step(JUMP);
        run
    };
    let flight = until(&mut hop(), ONWARD, |run| run.world().hero.body.ground.is_some());
    for (early, counts) in [(BUFFER_TICKS, true), (BUFFER_TICKS + 1, false)] {
        let run = &mut hop();
        hold(run, ONWARD, flight - early);
        hold(run, JUMP, early + 5);
        assert_eq!(run.world().feet().y > 0.5, counts, "{early} early");
    }
}

#[test]
fn walls_stop_slopes_and_steps_are_walked_ledges_are_scrambled_and_ceilings_bump() {
    let ahead = |top: f32, depth: f32, rise: f32| {
        among(vec![
            floor(80.0),
            Box::new(Ground { rise, ..ground(vec3(0.0, top, -12.0), vec3(8.0, depth, 16.0)) }),
        ])
    };
    for (mut run, intent, ends) in [
        (ahead(3.0, 3.0, 0.0), ONWARD, vec3(0.0, 0.0, -3.3)),
        (ahead(0.5, 3.0, 0.0), ONWARD, vec3(0.0, 0.5, -10.6)),
        (ahead(3.0, 3.0, 6.0), ONWARD, vec3(0.0, 2.5, -10.6)),
        (ahead(4.5, 5.0, 0.0), JUMP, vec3(0.0, 4.5, -10.0)),
        (ahead(5.5, 6.0, 0.0), JUMP, vec3(0.0, 0.0, -3.3)),
    ] {
        hold(&mut run, intent, 60);
        assert!(run.world().feet().distance(ends) < 0.6, "{} is not {ends}", run.world().feet());
    }
    let run = &mut ahead(6.0, 1.0, 0.0);
    hold(run, ONWARD, 30);
    assert_near(highest(run, JUMP, 40), 5.0 - HEIGHT, 0.01);
}

#[test]
fn ground_that_slides_or_turns_carries_wick() {
    let sliding = Motion { seconds: 4.0, by: vec3(6.0, -3.0, 0.0), ..Motion::USUAL };
    let turning = Motion { seconds: 4.0, axis: Vec3::Y, turning: true, ..Motion::USUAL };
    for (moves, ends) in [(sliding, vec3(6.0, -3.0, 0.0)), (turning, vec3(6.0, 0.0, 0.0))] {
        let phase = -42.0 / 240.0;
        let table = ground(Vec3::X * 3.0, vec3(10.0, 1.0, 10.0));
        let run = &mut among(vec![Box::new(Ground { moves: Motion { phase, ..moves }, ..table })]);
        hold(run, STILL, 120);
        assert!(run.world().feet().distance(ends) < 0.2, "{} is not {ends}", run.world().feet());
    }
}

#[test]
fn a_held_dash_empties_the_spring_which_then_refuses_a_dash_but_never_a_jump() {
    let run = &mut among(vec![floor(200.0)]);
    assert_within(until(run, DASH, |run| run.world().hero.spring.run_down), 46..=50);
    hold(run, ONWARD, 2);
    run.step(Intent { jump: true, ..DASH });
    assert_eq!(run.world().events, [Event::Refused, Event::Jumped]);
    until(run, STILL, |run| !run.world().hero.spring.run_down);
    assert_near(run.world().hero.spring.share(), 0.5, 0.02);
}

#[test]
fn a_tap_or_a_hold_at_a_ring_swings_across_a_gap_that_no_jump_clears() {
    for (has_ring, held, crosses) in
        [(true, 20, true), (true, 60, true), (true, 100, true), (false, 60, false)]
    {
        let ring = Ring { at: vec3(0.0, if has_ring { 7.0 } else { 70.0 }, -9.0), ..Ring::USUAL };
        let run = &mut among(vec![
            floor(6.0),
            Box::new(ring),
            Box::new(ground(Vec3::Z * -36.0, vec3(9.0, 1.0, 40.0))),
        ]);
        hold(run, ONWARD, 18);
        hold(run, JUMP, held);
        hold(run, ONWARD, 110);
        assert_eq!(run.tally.falls == 0 && run.world().feet().z < -16.0, crosses, "held for {held}");
    }
}

#[test]
fn a_fall_costs_a_hit_unless_assisted_and_returns_to_safe_ground_or_at_no_health_to_the_start() {
    for (assisted, hp, after, z) in [(false, 100, 90, -8.0), (true, 100, 100, -8.0), (false, 10, 100, 0.0)] {
        let run = &mut among(vec![floor(20.0)]);
        (run.assisted, run.course.world.hp) = (assisted, hp);
        until(run, ONWARD, |run| run.world().events.contains(&Event::Returned));
        assert_eq!((run.world().hp, run.world().feet()), (after, Vec3::Z * z));
    }
}

#[test]
fn a_lamp_that_burns_out_lets_its_ground_sink_and_a_capped_one_stays_dark() {
    let lamp = Lamp { at: Vec3::Z * -5.0, seconds: 3.0, ..Lamp::USUAL };
    let run = &mut among(vec![floor(60.0), Box::new(lamp), Box::new(Sunken::USUAL), floor(1.0)]);
    run.course.world.lamps[0].capped = true;
    hold(run, ONWARD, 30);
    assert!(!run.world().lamps[0].lit);
    run.course.world.lamps[0].capped = false;
    hold(run, ONWARD, 60);
    until(run, STILL, |run| run.world().parts[1].lift == 1.0);
    until(run, STILL, |run| !run.world().solids[1].is_there());
}

#[test]
fn a_spool_hurts_head_on_and_is_stunned_from_above_or_by_the_flank() {
    for (x, z, intent, hp) in
        [(0.0, -6.0, ONWARD, 90), (0.0, -6.0, DASH, 90), (1.0, -6.0, DASH, 100), (0.0, -6.0, JUMP, 100)]
    {
        let run = &mut among(vec![floor(80.0), Box::new(Spool { at: vec3(x, 0.0, z), range: 0.0 })]);
        until(run, intent, |run| {
            run.world().events.iter().any(|event| matches!(event, Event::Hurt | Event::Noise(..)))
        });
        assert_eq!(run.world().hp, hp);
    }
}

#[test]
fn a_bell_warns_and_then_hits_only_whoever_stays_on_its_line() {
    for (walk, hp) in [(Vec2::ZERO, 90), (Vec2::X * 0.4, 100)] {
        let run = &mut among(vec![floor(80.0), Box::new(Bell { at: Vec3::Z * -4.0, ..Bell::USUAL })]);
        hold(run, Intent { walk, ..STILL }, 48);
        assert_eq!(run.world().hp, 100);
        hold(run, STILL, 60);
        assert_eq!(run.world().hp, hp);
    }
}
