use pocket_arcade::cloverloft::controls::{ACTIONS, Controls};
use pocket_arcade::cloverloft::hints::Hints;
use pocket_arcade::cloverloft::rules::{Boon, Enemy, Flight, Pickup};
use pocket_arcade::engine::input::Input;
use pocket_arcade::engine::keymap::Keymap;

use super::*;
use crate::assert_near;

#[test]
fn walking_reaches_015_in_a_fifth_of_a_second_and_no_faster_on_a_diagonal() {
    for walk in [Vec2::Y, Vec2::ONE] {
        let mut run = square(1);
        play(&mut run, Intent { walk, ..STILL }, 1);
        assert!(run.player.velocity.length() < 0.06);
        play(&mut run, Intent { walk, ..STILL }, 11);
        assert_near(run.player.velocity.length(), 0.1475, 0.0025);
    }
}

#[test]
fn walking_is_relative_to_the_camera_which_comes_round_behind() {
    let mut run = square(1);
    play(&mut run, Intent { turn: std::f32::consts::FRAC_PI_2, ..STILL }, 1);
    assert!(run.forward.abs_diff_eq(Vec2::X, 1e-6));
    play(&mut run, Intent { walk: Vec2::X, ..STILL }, 1);
    assert!(run.player.at.normalize().abs_diff_eq(Vec2::Y, 1e-5), "right is (-forward.z, forward.x)");
    assert!(run.forward.y > 0.0);
}

#[test]
fn a_jump_lasts_36_ticks_and_a_press_just_before_landing_is_kept() {
    for (ticks_early, jumps_again) in [(8, true), (9, false)] {
        let mut run = square(1);
        play(&mut run, JUMP, 1);
        play(&mut run, STILL, 35 - ticks_early);
        assert_eq!((play(&mut run, JUMP, 1), play(&mut run, STILL, ticks_early - 1)), (vec![], vec![]));
        assert_eq!(play(&mut run, STILL, 1), [Event::Landed, Event::Jumped][..1 + usize::from(jumps_again)]);
    }
}

#[test]
fn a_jump_clears_a_spool_but_not_a_bell() {
    let mut run = square(1);
    play(&mut run, AHEAD, 30);
    run.spools.push(spool(run.player.at - Vec2::Y * 3.0));
    play(&mut run, Intent { jump: true, ..AHEAD }, 1);
    assert_eq!(play(&mut run.clone(), AHEAD, 50), [Event::Landed]);
    play(&mut run, AHEAD, 17);
    run.bells.push(Bell { at: run.player.at, ..Bell::default() });
    assert!(play(&mut run, AHEAD, 1).contains(&Event::Hit(Enemy::Bell)));
}

#[test]
fn landing_on_a_spool_stuns_it() {
    let mut run = square(1);
    run.spools.push(spool(Vec2::X * 1.9));
    play(&mut run, JUMP, 1);
    assert!(matches!(play(&mut run, STILL, 140)[..], [Event::Stomped(_), Event::Landed]));
    assert_eq!((run.spools[0].velocity, run.player.hp), (Vec2::ZERO, 100));
}

#[test]
fn a_classic_dash_is_twice_as_fast_for_a_second_and_a_half_and_refills_in_six() {
    let mut run = square_under(RuleSet::Classic, 1);
    play(&mut run, DASH, 90);
    assert_near(run.player.velocity.length(), 0.3, 1e-3);
    assert_eq!(run.player.spring_share(), 0.0);
    assert_eq!(
        play(&mut run, Intent { dash: true, ..STILL }, 360),
        [],
        "a spent dash waits for its key to be let go"
    );
    assert_eq!(run.player.spring_share(), 1.0);
}

#[test]
fn a_dash_turns_wider_than_a_walk_and_in_classic_bowls_spools_aside() {
    let overshoot = |dash| {
        let mut run = square(1);
        play(&mut run, Intent { dash, ..AHEAD }, 20);
        play(&mut run, Intent { dash, walk: Vec2::X, ..STILL }, 6);
        run.player.velocity.normalize().dot(Vec2::NEG_Y)
    };
    assert!(overshoot(true) > 2.0 * overshoot(false));
    let mut run = square_under(RuleSet::Classic, 1);
    run.spools.push(spool(vec2(0.2, -6.0)));
    assert!(matches!(play(&mut run, DASH, 40)[..], [Event::Dashed, Event::Bowled(_)]));
    assert!(run.spools[0].at.x > 2.5);
}

#[test]
fn a_bell_drifts_at_006_warns_for_48_ticks_and_dives_along_a_line_that_can_be_left() {
    let mut run = square(1);
    run.bells.push(Bell { at: vec2(0.0, -11.0), ..Bell::default() });
    play(&mut run, STILL, 1);
    assert_near(run.bells[0].velocity.length(), 0.06, 1e-5);
    while run.bells[0].flight == Flight::Drifting {
        run.step(STILL);
    }
    assert_eq!(play(&mut run, STILL, 47), []);
    assert!(matches!(play(&mut run.clone(), STILL, 60)[..], [Event::BellDived(_), Event::Hit(Enemy::Bell)]));
    assert!(matches!(play(&mut run, Intent { walk: Vec2::X, ..STILL }, 60)[..], [Event::BellDived(_)]));
}

#[test]
fn boons_give_30_hp_or_speed_for_8_seconds_or_a_shield_for_6() {
    let take = |boon, hp| {
        let mut run = square(1);
        (run.pickup, run.player.hp) = (Some(Pickup { at: Vec2::ZERO, boon }), hp);
        assert_eq!(play(&mut run, STILL, 1), [Event::TookBoon(boon)]);
        run
    };
    assert_eq!([50, 90].map(|hp| take(Boon::Health, hp).player.hp), [80, 100]);
    let mut hasty = take(Boon::Haste, 100);
    assert_eq!(hasty.player.haste_ticks, 480);
    play(&mut hasty, AHEAD, 60);
    assert_near(hasty.player.velocity.length(), 0.225, 1e-4);
    let mut shielded = take(Boon::Shield, 100);
    for expected in [100; 359].into_iter().chain([90]) {
        shielded.spools = vec![spool(Vec2::X)];
        shielded.step(STILL);
        assert_eq!(shielded.player.hp, expected);
    }
}

#[test]
fn a_thumb_walks_as_the_keys_do_and_can_also_go_slowly() {
    let intent = |act: &dyn Fn(&mut Input)| {
        let (mut input, mut controls) = (Input::default(), Controls::default());
        act(&mut input);
        input.apply(&Keymap::new(&ACTIONS, &Default::default()));
        controls.read(&input, 1.0);
        controls.take_intent()
    };
    let thumb = |pixels: f32| {
        intent(&|input| {
            input.finger_down(1, "stick", Vec2::ZERO);
            input.finger_moved(1, Vec2::NEG_Y * pixels);
        })
    };
    assert_eq!(
        [intent(&|input| input.key_down("KeyW", false)), thumb(90.0), thumb(3.0)],
        [AHEAD, AHEAD, STILL]
    );
    assert_near(thumb(24.5).walk.y, 0.5, 1e-5);
}

#[test]
fn the_hints_teach_each_move_in_turn() {
    let (mut run, mut hints) = (square(1), Hints::default());
    let mut hint_after = |intent, ticks| {
        for _ in 0..ticks {
            run.step(intent);
            hints.watch(intent, &run);
        }
        hints.current()
    };
    assert_eq!(hint_after(STILL, 900), Some("walk"));
    assert_eq!([hint_after(AHEAD, 61), hint_after(STILL, 420)], ["clover", "jump"].map(Some));
    assert_eq!([JUMP, DASH].map(|intent| hint_after(intent, 61)), ["dash", "spring"].map(Some));
    assert_eq!(hint_after(STILL, 420), Some("camera"));
    assert_eq!(hint_after(STILL, 900), None);
}
