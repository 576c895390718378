//! The Snuffer, and the lazy ways of not beating it.

use glam::{Vec3, vec2};
use pocket_arcade::cloverloft::voyage::islands::storm::snuffer::Snuffer;
use pocket_arcade::cloverloft::voyage::pilot::Aim::At;
use pocket_arcade::cloverloft::voyage::rules::event::Event;
use pocket_arcade::engine::random::Random;

use super::*;

fn yard() -> Run {
    among(vec![Box::new(Snuffer { at: Vec3::ZERO })])
}

fn phases_left(run: &Run) -> u32 {
    run.course.devices[0].0.keeper().map_or(3, |(_, left)| left)
}

#[test]
fn it_warns_before_every_blow_and_wears_down_whoever_stands_still() {
    let (run, mut warned) = (&mut yard(), 0);
    while run.world().hp > 0 {
        run.step(STILL);
        warned += u32::from(run.course.devices[0].0.mark("aimed").is_some());
        if run.world().events.contains(&Event::Hurt) {
            assert!(std::mem::take(&mut warned) >= 30);
        }
        assert!(run.tally.ticks < 3000 && run.course.devices[0].0.mark("resting").is_none());
    }
}

#[test]
fn it_puts_a_lamp_out_before_its_step_has_risen() {
    for wait in (1..400).step_by(7) {
        let run = &mut yard();
        hold(run, STILL, wait);
        run.course.world.light(2);
        let highest = (0..200).map(|_| (run.step(STILL), run.world().parts[3].lift).1).fold(0.0, f32::max);
        assert!(highest > 0.3 && highest < 0.8, "after {wait}: {highest}");
    }
}

#[test]
fn lighting_all_three_without_ringing_it_never_reaches_the_key() {
    let lamps = [At(9.0, 1.0), At(0.0, -7.0), At(-9.0, 1.0)];
    let stair = [At(-12.0, -13.5), At(-5.0, -18.0), At(3.5, -18.5), At(12.0, -17.0)].map(Step::Jump);
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for wait in (0..240).step_by(20) {
            let round = order.map(|lamp| Step::Go(lamps[lamp].clone()));
            let route = [&[Step::Wait(wait)], &round[..], &[Step::Go(At(-9.0, -7.0))], &stair].concat();
            let (run, mut pilot) = (&mut yard(), Pilot::new(&route, false, 0));
            (0..1200).for_each(|_| run.step(pilot.intent(run)));
            assert_eq!(phases_left(run), 3, "{order:?} after {wait}");
        }
    }
}

#[test]
fn mashing_never_turns_its_key() {
    for seed in 0..20 {
        let (run, mut random, mut walk) = (&mut yard(), Random::new(seed, 0), Vec2::Y);
        for tick in 0..3600 {
            walk = if tick % 40 == 0 { vec2(random.spread(1.0), random.spread(1.0) + 0.3) } else { walk };
            run.step(Intent { walk, jump: tick % 45 < 30, dash: tick % 20 < 10 });
            assert_eq!(phases_left(run), 3, "seed {seed}");
        }
    }
}
