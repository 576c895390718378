//! Storm Loft's own devices, and the ending.

use glam::{Vec3, vec2, vec3};
use pocket_arcade::cloverloft::governor::TIERS;
use pocket_arcade::cloverloft::scene::Showing;
use pocket_arcade::cloverloft::scene::palette::VERDIGRIS_COAT;
use pocket_arcade::cloverloft::voyage::islands::storm::barge::Barge;
use pocket_arcade::cloverloft::voyage::islands::storm::deck::Deck;
use pocket_arcade::cloverloft::voyage::islands::storm::lightning::{Rod, Squall, WARNING_TICKS};
use pocket_arcade::cloverloft::voyage::islands::storm::thimble::Thimble;
use pocket_arcade::cloverloft::voyage::islands::{leg, storm};
use pocket_arcade::cloverloft::voyage::items::{Lamp, Sunken};
use pocket_arcade::cloverloft::voyage::pilot::Aim;
use pocket_arcade::cloverloft::voyage::rules::event::Event;
use pocket_arcade::cloverloft::voyage::scene::Scene;
use pocket_arcade::engine::conductor::Music;
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::tune::{Mood, Scoring};

use super::moves::floor;
use super::*;

fn scene_of(run: &Run) -> Scene {
    Scene::new(Default::default(), run, &storm::ISLAND.setting, 0, VERDIGRIS_COAT)
}

#[test]
fn a_deck_sinks_when_its_lamp_burns_down_and_a_fall_returns_to_the_lamps_own_ground() {
    let run = &mut among(vec![
        floor(8.0),
        Box::new(Lamp { seconds: 4.0, ..Lamp::USUAL }),
        Box::new(Sunken::USUAL),
        Box::new(Deck { at: Vec3::Z * -8.0, ..Deck::USUAL }),
    ]);
    hold(run, STILL, 600);
    hold(run, ONWARD, 45);
    hold(run, STILL, 150);
    assert_eq!((run.world().hero.body.ground, run.world().feet().y), (Some(1), 0.0));
    hold(run, STILL, 400);
    assert_eq!((run.tally.falls, run.world().hero.body.ground), (1, Some(0)));
}

#[test]
fn a_thimble_caps_a_lit_lamp_and_only_a_dash_frees_it() {
    for (intent, frees) in [(ONWARD, false), (JUMP, false), (DASH, true)] {
        let run = &mut among(vec![
            floor(80.0),
            Box::new(Lamp { at: Vec3::Z * -4.0, ..Lamp::USUAL }),
            Box::new(Thimble { at: vec3(9.0, 0.0, -4.0), ..Thimble::USUAL }),
        ]);
        hold(run, STILL, 300);
        assert!(!run.world().lamps[0].capped);
        run.course.world.light(0);
        hold(run, STILL, 150);
        assert!(!run.world().lamps[0].lit);
        hold(run, intent, 40);
        hold(run, STILL, 300);
        assert_eq!(run.world().lamps[0].lit, frees);
    }
}

#[test]
fn a_thimble_hurts_whoever_walks_into_it() {
    for (intent, hp) in [(ONWARD, 90), (DASH, 100)] {
        let lamp = Lamp { at: Vec3::X * 9.0, ..Lamp::USUAL };
        let run = &mut among(vec![
            floor(80.0),
            Box::new(lamp),
            Box::new(Thimble { at: Vec3::Z * -4.0, ..Thimble::USUAL }),
        ]);
        hold(run, intent, 30);
        assert_eq!(run.world().hp, hp);
    }
}

#[test]
fn lightning_warns_for_a_second_and_a_rods_strike_lights_its_lamp() {
    let lamp = Lamp { at: Vec3::X * 20.0, name: "far", ..Lamp::USUAL };
    let run = &mut among(vec![Box::new(lamp), Box::new(Rod { lights: "far", ..Rod::USUAL })]);
    let mut warned = None;
    while run.world().hp == 100 {
        assert!(!run.world().lamps[0].lit && run.tally.ticks < 600);
        run.step(STILL);
        let is_heard = run.world().events.iter().any(|event| matches!(event, Event::Noise(..)));
        warned = warned.or(is_heard.then_some(run.tally.ticks));
    }
    assert!(run.world().lamps[0].lit && warned == Some(run.tally.ticks - WARNING_TICKS));
}

#[test]
fn a_squall_strikes_only_whoever_stands_still() {
    for (intent, is_hurt) in [(STILL, true), (ONWARD, false)] {
        let run = &mut among(vec![floor(200.0), Box::new(Squall { range: 100.0, ..Squall::USUAL })]);
        hold(run, intent, 400);
        assert_eq!(run.world().hp < 100, is_hurt);
    }
}

#[test]
fn the_barge_arrives_only_if_its_lamp_is_kept_lit_and_comes_back_for_whoever_falls() {
    for has_stowaway in [false, true] {
        let (at, to) = (vec3(0.0, 0.1, -10.0), vec3(0.0, 0.1, -90.0));
        let mut items = vec![floor(4.0), Box::new(Barge { at, to, seconds: 10.0, name: "barge" })];
        let stowaway = Thimble { at: at + Vec3::X * 6.0, patience: 3.0, ..Thimble::USUAL };
        items.extend(has_stowaway.then(|| Box::new(stowaway) as Box<dyn Item>));
        let run = &mut among(items);
        hold(run, ONWARD, 50);
        hold(run, STILL, 1100);
        assert_eq!(
            (run.world().solids[1].place.at, run.tally.falls),
            if has_stowaway { (at, 1) } else { (to, 0) }
        );
    }
}

#[test]
fn running_past_the_thimbles_does_not_cross_their_bridges() {
    let on = |name: &str| Step::Dash(Aim::On(name.to_owned()));
    for (number, ignored) in [
        (9, vec![on("west"), on("east")]),
        (10, vec![on("port"), on("starboard"), on("stern"), on("barge capped")]),
    ] {
        let leg = leg(number).unwrap();
        let lazy: Vec<_> = route(leg).into_iter().filter(|step| !ignored.contains(step)).collect();
        let (mut run, mut pilot) = (start(leg), Pilot::new(&lazy, false, 0));
        while run.tally.falls == 0 {
            run.step(pilot.intent(&run));
            assert!(run.tally.ticks < 6000, "{}", leg.file);
        }
        assert_eq!(run.tally.clovers, number - 8, "{}", leg.file);
    }
}

/// Along both routes, by the cold light that is added to each frame.
#[test]
fn lightning_flashes_at_most_three_times_a_second_and_never_with_reduced_motion() {
    for (leg, calm) in
        [9, 10].into_iter().flat_map(|number| [false, true].map(|calm| (leg(number).unwrap(), calm)))
    {
        let (mut scene, mut last, mut flashes) = (scene_of(&start(leg)), 0, Vec::new());
        fly(leg, false, 0, &mut |run, _| {
            scene.advance(1.0 / 60.0, run, true, Showing { blend: 1.0, aspect: 1.8, calm });
            scene.compose(run, vec2(90.0, 50.0), TIERS[8]);
            let cold = scene
                .stage
                .sprites
                .colors
                .iter()
                .filter(|&&[red, _, blue, covers]| covers == 0 && blue > red);
            let glare: u32 = cold.map(|color| u32::from(color[2])).sum();
            flashes.extend((glare > std::mem::replace(&mut last, glare)).then_some(run.tally.ticks));
        });
        assert_eq!(flashes.is_empty(), calm, "{}", leg.file);
        assert!(flashes.windows(4).all(|four| four[3] - four[0] >= 60), "{}: {flashes:?}", leg.file);
    }
}

#[test]
fn the_ending_keeps_wick_in_view_as_the_day_breaks_and_the_town_rises() {
    let ending = leg(10).unwrap().level.ending.unwrap();
    for pixels in [vec2(1280.0, 720.0), vec2(390.0, 664.0)] {
        let mut run = Run::new(10, &ending.level, Tally::default(), false);
        let (mut scene, mut seen) = (scene_of(&run), Vec::new());
        scene.director = Some(ending.direct);
        for _ in 0..30 {
            hold(&mut run, STILL, 30);
            scene.advance(0.5, &run, true, Showing { blend: 1.0, aspect: pixels.x / pixels.y, calm: false });
            scene.compose(&run, pixels, TIERS[3]);
            let triangles: usize = scene.stage.draws.all().into_iter().flatten().map(|run| run.len()).sum();
            assert!(scene.camera.viewpoint.frames(run.world().hero.chest(), 0.9), "{pixels}");
            assert!(triangles <= routes::MOST_TRIANGLES, "{pixels}: {triangles} triangles");
            seen.push((scene.stage.draws.matte.len(), scene.lighting.day.haze.x));
        }
        let (first, last) = (seen[0], seen[seen.len() - 1]);
        assert!(last.0 >= first.0 + 19 && last.1 > first.1 + 0.5, "{pixels}: {first:?} to {last:?}");
    }
}

#[test]
fn both_tunes_are_audible_and_leave_room_for_effects() {
    let (waltz, morning) = (storm::ISLAND.tune, leg(10).unwrap().level.ending.unwrap().tune);
    for (tune, lamps, mood) in [(waltz, 0, Mood::Calm), (waltz, 3, Mood::Danger), (morning, 3, Mood::Calm)] {
        let samples = mix(Music::Written(tune, Scoring { lamps, mood }), 70.0);
        crate::assert_within(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)), 0.1..=0.5);
    }
}
