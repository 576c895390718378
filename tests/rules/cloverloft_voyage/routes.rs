//! Each level's recorded run. `cargo run --example voyage` shows where one goes wrong.

use glam::{Vec3, Vec3Swizzles, vec2, vec3};
use pocket_arcade::cloverloft::governor::TIERS;
use pocket_arcade::cloverloft::scene::Showing;
use pocket_arcade::cloverloft::scene::palette::VERDIGRIS_COAT;
use pocket_arcade::cloverloft::voyage::islands::legs;
use pocket_arcade::cloverloft::voyage::items::Ground;
use pocket_arcade::cloverloft::voyage::rules::event::Event;
use pocket_arcade::cloverloft::voyage::rules::motion::ticks;
use pocket_arcade::cloverloft::voyage::scene::Scene;

use super::*;

const MOST_OF_REACH: f32 = 0.8;
pub const MOST_TRIANGLES: usize = 22_000;

#[test]
fn the_main_way_is_finished_under_par_and_misses_the_stamp() {
    for leg in legs() {
        let (_, run) = fly(leg, false, 0, &mut |_, _| {});
        assert!(
            run.world().finished && run.tally.clovers == 3 && !run.tally.stamp,
            "{}: {:?}",
            leg.file,
            run.tally
        );
        crate::assert_within(run.tally.ticks, ticks(0.6 * leg.level.par)..=ticks(leg.level.par));
    }
}

#[test]
fn the_detour_finds_the_stamp_and_comes_back() {
    for leg in legs() {
        let (_, run) = fly(leg, true, 0, &mut |_, _| {});
        assert!(run.world().finished && run.tally.stamp, "{}: {:?}", leg.file, run.tally);
    }
}

#[test]
fn the_main_way_is_finished_with_every_press_up_to_four_ticks_early_or_late() {
    for (leg, lateness) in legs().flat_map(|leg| (-4..=4).map(move |lateness| (leg, lateness))) {
        let (_, run) = fly(leg, false, lateness, &mut |_, _| {});
        assert!(run.world().finished, "{}, {lateness} late, ends at {}", leg.file, run.world().feet());
    }
}

#[test]
fn the_same_keys_play_the_same_without_allocating_and_fail_without_their_buttons() {
    for leg in legs() {
        let (keys, flown) = fly(leg, true, 0, &mut |_, _| {});
        let (mut again, mut unpressed) = (start(leg), start(leg));
        let allocated = allocation_counter::measure(|| keys.iter().for_each(|&intent| again.step(intent)));
        assert_eq!(
            (again.tally, again.world().hero, allocated.count_total),
            (flown.tally, flown.world().hero, 0)
        );
        keys.iter().for_each(|intent| unpressed.step(Intent { walk: intent.walk, ..STILL }));
        assert!(!unpressed.world().finished && !unpressed.tally.stamp, "{}", leg.file);
    }
}

#[test]
fn no_jump_on_the_main_way_needs_more_than_four_fifths_of_wicks_reach() {
    // A full running jump over a deep floor, from where it leaves the ground.
    let mut run = among(vec![Box::new(Ground { size: vec3(4.0, 1.0, 12.0), ..Ground::USUAL })]);
    hold(&mut run, ONWARD, 30);
    let from = run.world().feet();
    let arc: Vec<Vec3> = (0..62).map(|_| (run.step(JUMP), run.world().feet() - from).1).collect();
    let height = arc.iter().map(|at| at.y).fold(0.0, f32::max);
    let reach = |rise: f32| arc.iter().rfind(|at| at.y >= rise).map_or(0.0, |at| at.xz().length());
    for leg in legs() {
        let (mut stood, mut flight, mut measured) = (None, None::<(usize, Vec<Vec3>)>, 0);
        fly(leg, false, 0, &mut |run, _| {
            let world = run.world();
            if world.events.contains(&Event::Jumped) {
                flight = stood.map(|ground| (ground, Vec::new()));
            }
            // A bounce or a swing has a reach of its own.
            let is_helped =
                |event: &Event| matches!(event, Event::Bounced | Event::Hooked(_) | Event::Noise(..));
            flight = flight.take().filter(|_| !world.events.iter().any(is_helped));
            flight.iter_mut().for_each(|(_, path)| path.push(world.feet()));
            stood = world.hero.body.ground.or(stood);
            let Some((to, (from, path))) = world.hero.body.ground.and_then(|to| Some((to, flight.take()?)))
            else {
                return;
            };
            let over_nothing = |at: Vec3| world.solids[from].gap(at) > 0.0 && world.solids[to].gap(at) > 0.0;
            let steps = path.windows(2).filter(|pair| over_nothing(pair[1]));
            let gap: f32 = steps.map(|pair| pair[0].xz().distance(pair[1].xz())).sum();
            let rise = world.feet().y - world.solids[from].top(path[0]);
            let is_fair = rise <= MOST_OF_REACH * height && gap <= MOST_OF_REACH * reach(rise);
            assert!(is_fair, "{}: {gap} across and {rise} up, to {}", leg.file, world.feet());
            measured += 1;
        });
        assert!(measured > 0, "{}", leg.file);
    }
}

#[test]
fn the_camera_keeps_wick_and_each_landing_in_view_and_the_frame_within_its_budget() {
    for (leg, pixels) in
        legs().flat_map(|leg| [vec2(1280.0, 720.0), vec2(390.0, 664.0)].map(|size| (leg, size)))
    {
        let mut scene =
            Scene::new(Default::default(), &start(leg), &leg.island.setting, leg.index(), VERDIGRIS_COAT);
        let (mut at_take_off, mut busiest) = (None, 0);
        fly(leg, false, 0, &mut |run, _| {
            let (world, about) = (run.world(), format_args!("{} at {pixels}", leg.file));
            world.events.iter().for_each(|&event| scene.react(event, run));
            scene.advance(
                1.0 / 60.0,
                run,
                true,
                Showing { blend: 1.0, aspect: pixels.x / pixels.y, calm: true },
            );
            let view = scene.camera.viewpoint;
            assert!(
                view.frames(world.hero.chest(), 0.95),
                "{about}: Wick is out of view at {}",
                world.feet()
            );
            assert!(
                !world.solids.iter().any(|solid| solid.blocks(view.eye, 0.01, 0.0)),
                "{about}: in a wall"
            );
            for event in &world.events {
                match event {
                    Event::Jumped | Event::Flung | Event::Bounced => at_take_off = Some(view),
                    Event::Landed(_) | Event::Hooked(_) => {
                        let was_seen = at_take_off.take().is_none_or(|view| view.frames(world.feet(), 1.0));
                        assert!(was_seen, "{about}: a blind landing at {}", world.feet());
                    }
                    _ => {}
                }
            }
            if world.tick % 20 == 0 {
                scene.compose(run, pixels, TIERS[3]);
                busiest =
                    busiest.max(scene.stage.draws.all().into_iter().flatten().map(|run| run.len()).sum());
            }
        });
        println!("{} at {pixels}: {busiest} triangles", leg.file);
        assert!(busiest <= MOST_TRIANGLES, "{} at {pixels}: {busiest} triangles", leg.file);
    }
}
