//! The spring, and what Classic has in its place.

use pocket_arcade::cloverloft::rules::Enemy;
use pocket_arcade::cloverloft::snapshot::snapshot;
use proptest::prelude::*;

use super::*;
use crate::{assert_near, cases};

const LEAP: Intent = Intent { jump: true, ..DASH };

/// The ticks, counted from now, on which an event happens.
fn ticks_of(event: Event, run: &mut Run, intent: impl Fn(u32) -> Intent, ticks: u32) -> Vec<u32> {
    (1..=ticks).filter(|&tick| play(run, intent(tick), 1).contains(&event)).collect()
}

fn run_down() -> Run {
    let mut run = square(1);
    play(&mut run, DASH, 48);
    run
}

#[test]
fn a_jump_takes_a_third_and_the_third_jump_runs_the_spring_down() {
    let mut run = square(1);
    assert_eq!(play(&mut run, JUMP, 1), [Event::Jumped]);
    assert_eq!((run.player.spring_share(), run.player.can_jump()), (2.0 / 3.0, true));
    assert_eq!(
        play(&mut run, JUMP, 120),
        [Event::Landed, Event::Jumped, Event::Landed, Event::Jumped, Event::RanDown, Event::Landed]
    );
}

#[test]
fn a_quarter_buys_a_dash_of_12_ticks() {
    let mut run = square(1);
    play(&mut run, DASH, 1);
    assert_eq!(run.player.spring_share(), 0.75);
    play(&mut run, AHEAD, 11);
    assert!(run.player.is_dashing());
    play(&mut run, AHEAD, 1);
    assert_eq!((run.player.is_dashing(), run.player.spring_share()), (false, 0.75));
}

#[test]
fn a_held_dash_takes_everything_in_48_ticks_and_waits_for_its_key_to_be_let_go() {
    let mut run = square(1);
    assert_eq!(run.player.dash_ticks_left(), 48);
    assert_eq!(ticks_of(Event::RanDown, &mut run, |_| DASH, 48), [48]);
    assert_near(run.player.velocity.length(), 0.3, 1e-3);
    assert_eq!(play(&mut run, Intent { dash: true, ..STILL }, 500), [Event::Rewound]);
}

#[test]
fn a_dash_in_the_air_pays_for_every_tick() {
    let mut run = square(1);
    play(&mut run, LEAP, 1);
    play(&mut run, AHEAD, 12);
    assert_eq!(run.player.spring_share(), 3.0 / 16.0);
}

#[test]
fn the_spring_waits_a_second_works_again_at_half_and_is_full_in_six() {
    let mut run = run_down();
    let mut after = |ticks| {
        let events = play(&mut run, STILL, ticks);
        let player = run.player;
        assert_eq!([player.can_jump(), player.can_dash()], [!player.is_run_down(); 2]);
        (player.spring_share(), player.is_rewinding(), player.is_run_down(), events)
    };
    assert_eq!(after(60), (0.0, false, true, vec![]));
    assert_eq!(after(179), (179.0 / 360.0, true, true, vec![]));
    assert_eq!(after(1), (0.5, true, false, vec![Event::Rewound]));
    assert_eq!(after(180), (1.0, true, false, vec![]));
    assert_eq!(after(1), (1.0, false, false, vec![]));
}

#[test]
fn the_spring_does_not_rewind_in_the_air() {
    let mut run = run_down();
    play(&mut run, STILL, 60);
    run.player.air_ticks = 36;
    play(&mut run, STILL, 35);
    assert_eq!((run.player.spring_share(), run.player.is_rewinding()), (0.0, false));
}

#[test]
fn only_a_fresh_press_is_refused_and_once_in_20_ticks_at_most() {
    for press in [JUMP, DASH] {
        let refusals = |intent: &dyn Fn(u32) -> Intent| {
            let mut run = run_down();
            play(&mut run, STILL, 1);
            ticks_of(Event::Refused, &mut run, intent, 70)
        };
        assert_eq!(refusals(&|_| press), [1]);
        assert_eq!(refusals(&|tick| if tick % 2 == 1 { press } else { STILL }), [1, 21, 41, 61]);
    }
}

#[test]
fn a_square_landing_returns_one_jump_however_many_spools_are_under_it() {
    for (dashing, share) in [(false, 2.0 / 3.0), (true, 17.0 / 48.0)] {
        let mut run = square(1);
        // On the second jump, so that a double refund would show.
        play(&mut run, JUMP, 37);
        play(&mut run, STILL, 31);
        play(&mut run, Intent { dash: dashing, ..STILL }, 1);
        run.spools.extend([0.85, -0.85].map(|x| spool(run.player.at + Vec2::X * x)));
        let events = play(&mut run, STILL, 4);
        assert!(matches!(events[..], [Event::Stomped(_), Event::Stomped(_), Event::Landed]), "{events:?}");
        assert_near(run.player.spring_share(), share, 1e-6);
    }
}

#[test]
fn a_dash_passes_a_flank_but_head_on_is_a_hit_that_ends_it() {
    let meet = |aside: f32, shield_ticks| {
        let mut run = square(1);
        play(&mut run, DASH, 20);
        run.player.shield_ticks = shield_ticks;
        run.spools.push(spool(run.player.at + vec2(aside, -1.3)));
        (play(&mut run, DASH, 1)[0], run.player.is_dashing())
    };
    for side in [1.0, -1.0] {
        assert_eq!(meet(0.9 * side, 0), (Event::Hit(Enemy::Spool), false));
        assert!(matches!(meet(0.95 * side, 0), (Event::Bowled(_), true)));
    }
    assert!(matches!(meet(0.0, 9), (Event::Bowled(_), true)));
}

#[test]
fn classic_jumps_are_free_and_its_meter_refills_at_once_even_in_the_air() {
    let mut run = square_under(RuleSet::Classic, 1);
    play(&mut run, DASH, 1);
    play(&mut run, STILL, 19);
    assert_eq!((run.player.is_dashing(), run.player.spring_share()), (true, 7.0 / 9.0));
    assert_eq!(ticks_of(Event::Jumped, &mut run, |_| JUMP, 80), [1, 37, 73]);
    assert_eq!(run.player.spring_share(), 1.0);
}

#[test]
fn the_snapshot_gives_the_released_names_and_the_new() {
    let mut run = run_at(RuleSet::Standard, 3, 1);
    run.player.shield_ticks = 900;
    play(&mut run, STILL, 890);
    play(&mut run, DASH, 1);
    let state = snapshot(&run, "playing");
    for (released, name) in
        [("spiders", "spools"), ("bees", "bells"), ("mushroom", "boon"), ("dashMeter", "spring")]
    {
        assert!(!state[name].is_null() && state[name] == state[released], "{name}");
    }
    assert_eq!(["spools", "bells"].map(|name| state[name].as_array().unwrap().len()), [5, 2]);
    assert_eq!(state["spring"], 0.75);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn the_events_tell_the_truth_about_the_spring(
        seed: u32,
        rules in any_rules(),
        script in prop::collection::vec((any_intent(), 1..40_u32), 100),
    ) {
        let (mut run, mut run_down, mut last_refusal) = (run_at(rules, 10, seed), false, None);
        for intent in script.into_iter().flat_map(|(intent, ticks)| (0..ticks).map(move |_| intent)) {
            run.player.hp = 100;
            let before = run.player;
            run.step(intent);
            for event in run.events() {
                match event {
                    Event::Jumped => prop_assert!(before.can_jump()),
                    Event::Dashed => prop_assert!(before.can_dash()),
                    Event::RanDown | Event::Rewound => {
                        run_down = !run_down;
                        prop_assert_eq!(run_down, *event == Event::RanDown);
                    }
                    Event::Refused => {
                        prop_assert!(!run.player.can_jump() || !before.can_jump() || !before.can_dash());
                        prop_assert!(last_refusal.replace(run.tick).is_none_or(|tick| run.tick - tick >= 20));
                    }
                    _ => {}
                }
            }
            prop_assert_eq!(run.player.is_run_down(), run_down);
            prop_assert!(!run_down || run.player.spring_share() < 0.5);
            prop_assert!(rules == RuleSet::Standard || (!run_down && last_refusal.is_none() && run.player.can_jump()));
        }
    }
}
