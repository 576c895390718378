//! The Orrery's own devices, and its beat.

use glam::{Vec3, vec3};
use pocket_arcade::cloverloft::sounds::instruments::WOODBLOCK;
use pocket_arcade::cloverloft::voyage::islands::leg;
use pocket_arcade::cloverloft::voyage::islands::orrery::beat::{BEAT_SECONDS, BEAT_TICKS};
use pocket_arcade::cloverloft::voyage::islands::orrery::escapement::Escapement;
use pocket_arcade::cloverloft::voyage::islands::orrery::hand::Hand;
use pocket_arcade::cloverloft::voyage::islands::orrery::hatch::Hatch;
use pocket_arcade::cloverloft::voyage::islands::orrery::metronome::Metronome;
use pocket_arcade::cloverloft::voyage::islands::orrery::plunger::Plunger;
use pocket_arcade::cloverloft::voyage::islands::orrery::wheels::{Gear, Pendulum};
use pocket_arcade::cloverloft::voyage::rules::event::Event;
use pocket_arcade::cloverloft::voyage::sounds::music;
use pocket_arcade::engine::conductor::{Conductor, Music};
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::tune::{Mood, Scoring};

use super::moves::floor;
use super::*;

/// Holds the keys until the level's clock shows `tick`.
fn hold_until(run: &mut Run, intent: Intent, tick: u32) {
    hold(run, intent, tick - run.world().tick);
}

fn pins_left(run: &Run) -> Option<u32> {
    run.course.devices.iter().find_map(|(device, _)| device.keeper()).map(|(_, left)| left)
}

#[test]
fn the_tunes_bars_begin_on_the_beat_at_any_speed_and_after_a_pause() {
    let leg = leg(7).unwrap();
    for (speed, clovers) in [(1.0, 0), (1.0, 3), (0.6, 1)] {
        let mut run = Run::new(leg.number, leg.level, Tally { clovers, ..Tally::default() }, false);
        let (mut conductor, mut next_step, mut heard) = (Conductor::default(), 0.0, 0);
        for frame in 0..3600 {
            let (now, is_paused) = (frame as f32 / 60.0 / speed, (1000..1033).contains(&frame));
            if is_paused {
                continue;
            }
            run.step(STILL);
            next_step = now.max(next_step);
            while next_step < now + 0.3 {
                let beats = (run.world().tick as f32 / 60.0 + (next_step - now) * speed) / BEAT_SECONDS;
                let wanted = music(leg.island.tune, &run, true).later(next_step - now, speed);
                next_step += conductor.step(wanted, &mut |note| {
                    if note.sound == WOODBLOCK.sound {
                        assert!((beats - beats.round()).abs() < 0.03, "frame {frame}: {beats}");
                        heard += 1;
                    }
                });
            }
        }
        crate::assert_within(heard, 45..=48);
    }
}

#[test]
fn a_gear_rests_and_then_carries_wick_to_the_beat() {
    let run = &mut among(vec![Box::new(Gear { at: Vec3::Z * -4.0, ..Gear::USUAL })]);
    hold_until(run, STILL, BEAT_TICKS);
    let before = run.world().feet();
    hold(run, STILL, 44);
    assert!(run.world().feet().distance(before) < 0.01);
    hold_until(run, STILL, 2 * BEAT_TICKS);
    crate::assert_near(run.world().feet().distance(before), 2.74, 0.05);
}

#[test]
fn a_pendulum_is_at_an_end_on_every_second_beat() {
    let run = &mut among(vec![
        Box::new(Pendulum { at: vec3(0.0, 0.0, -9.0), on: 1.0, ..Pendulum::USUAL }),
        floor(4.0),
    ]);
    for (beat, z) in [(1, 0.0), (3, -18.0), (5, 0.0)] {
        hold_until(run, STILL, beat * BEAT_TICKS);
        assert!(run.world().solids[0].place.at.distance(Vec3::Z * z) < 0.1, "beat {beat}");
    }
}

#[test]
fn a_metronome_strikes_each_side_in_turn_and_a_dash_jars_it_still() {
    for (x, dash, first_blow) in [(-4.0, false, 2), (4.0, false, 1), (4.0, true, 5)] {
        let run = &mut among(vec![floor(80.0), Box::new(Metronome { at: Vec3::X * x, ..Metronome::USUAL })]);
        hold(run, Intent { walk: Vec2::X * f32::from(dash), dash, ..STILL }, 8);
        while run.world().hp == 100 && run.world().tick < 1000 {
            run.step(STILL);
        }
        assert_eq!(run.world().tick, first_blow * BEAT_TICKS);
    }
}

#[test]
fn running_straight_down_the_lane_of_metronomes_is_always_punished() {
    for (x, wait) in
        [-4.0, 2.1, 6.4].into_iter().flat_map(|x| (0..150).step_by(10).map(move |wait| (x, wait)))
    {
        let row = |z| Box::new(Metronome { at: vec3(x, 0.0, z), ..Metronome::USUAL }) as Box<dyn Item>;
        let run = &mut among(vec![floor(120.0), row(-9.0), row(-18.0), row(-27.0), row(-36.0)]);
        hold(run, STILL, wait);
        hold(run, ONWARD, 230);
        assert!(run.world().hp < 100, "{x} aside, after {wait}");
    }
}

#[test]
fn a_hatch_drops_wick_only_on_its_own_beat() {
    let run = &mut among(vec![Box::new(Hatch { on: 2.0, every: 3.0, ..Hatch::USUAL })]);
    hold_until(run, STILL, 2 * BEAT_TICKS);
    assert_eq!(run.world().feet().y, 0.0);
    hold(run, STILL, 30);
    assert_eq!(run.tally.falls, 1);
}

#[test]
fn a_plunger_throws_on_the_beat() {
    let run = &mut among(vec![Box::new(Plunger::USUAL)]);
    hold_until(run, STILL, BEAT_TICKS - 1);
    assert!(run.world().feet().y <= 0.0);
    hold(run, STILL, 33);
    assert!(run.world().feet().y > 8.5);
}

#[test]
fn a_hand_hurts_whoever_it_sweeps_and_does_not_jump() {
    // Wick is in the quarter that it sweeps on the second beat.
    for (reach, jump, hp) in [(11.0, false, 90), (11.0, true, 100), (6.0, false, 100)] {
        let run =
            &mut among(vec![floor(80.0), Box::new(Hand { at: vec3(-7.0, 0.0, -7.0), reach, ..Hand::USUAL })]);
        hold_until(run, STILL, BEAT_TICKS + 40);
        hold(run, Intent { jump, ..STILL }, 60);
        assert_eq!(run.world().hp, hp);
    }
}

#[test]
fn the_escapement_warns_before_every_blow_and_wears_down_whoever_stands_still() {
    for at in [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.0, -11.0), vec3(8.0, 0.0, 7.0), vec3(-4.0, 0.0, -2.0)] {
        let (run, mut warned) = (&mut among(vec![Box::new(Escapement { at })]), 0);
        while run.world().hp > 0 {
            warned += u32::from(run.course.devices[0].0.mark("warning").is_some());
            run.step(STILL);
            if run.world().events.contains(&Event::Hurt) {
                assert!(std::mem::take(&mut warned) >= 40);
            }
            assert!(run.tally.ticks < 6000 && pins_left(run) == Some(3), "{at}");
        }
    }
}

#[test]
fn no_blind_rhythm_of_hops_beats_the_escapement() {
    for (period, z) in (20..90).step_by(5).flat_map(|period| [(period, 0.0), (period, 4.0)]) {
        let run = &mut among(vec![Box::new(Escapement { at: Vec3::Z * z })]);
        for tick in 0..9000 {
            run.step(Intent { jump: tick % period < period - 5, ..STILL });
            assert!(pins_left(run).is_none_or(|left| left > 1), "every {period} ticks");
        }
    }
}

#[test]
fn whoever_rides_to_the_pins_but_never_dodges_is_wound_down_before_the_third() {
    let leg = leg(8).unwrap();
    let mut route = route(leg);
    let fight = route.iter().position(|step| *step == Step::Until("warning".into())).unwrap();
    let ride = r#"[Until("lowered"), Hop(On("bob")), Until("riding"), Wait(195), Hop(Ring), Jump(At(-56, -68)), Go(At(-57, -72))]"#;
    route.truncate(fight);
    (0..3).for_each(|_| route.extend(ron::from_str::<Vec<Step>>(ride).unwrap()));
    let (mut pilot, mut run) = (Pilot::new(&route, false, 0), start(leg));
    while run.world().hp > 0 {
        run.step(pilot.intent(&run));
        assert!(run.tally.ticks < 9000 && run.tally.falls == 0);
    }
    assert_eq!(pins_left(&run), Some(2));
}

#[test]
fn no_pin_can_be_hooked_from_the_dial() {
    for at in [vec3(11.0, 0.0, 3.0), vec3(9.0, 0.0, 4.0)] {
        let run = &mut among(vec![Box::new(Escapement { at })]);
        for tick in 0..1500 {
            run.step(Intent { jump: tick % 60 < 50, ..STILL });
            run.course.world.hp = 100;
            assert_eq!(pins_left(run), Some(3));
        }
    }
}

#[test]
fn the_tune_is_audible_and_leaves_room_for_effects() {
    for (lamps, mood) in [(0, Mood::Calm), (3, Mood::Danger)] {
        let samples = mix(Music::Written(leg(7).unwrap().island.tune, Scoring { lamps, mood }), 70.0);
        crate::assert_within(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)), 0.1..=0.5);
    }
}
