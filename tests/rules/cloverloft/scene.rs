//! What is drawn: the camera, the lamps, and the size of a frame.

use glam::{Affine3A, Vec3, Vec4};
use pocket_arcade::cloverloft::bots::{Bot, Style};
use pocket_arcade::cloverloft::governor::TIERS;
use pocket_arcade::cloverloft::rules::{Enemy, Flight};
use pocket_arcade::cloverloft::scene::placing::above;
use pocket_arcade::cloverloft::scene::sieve::Sieve;
use pocket_arcade::cloverloft::scene::stage::{Look, Stage};
use pocket_arcade::cloverloft::scene::town::Lamp;
use pocket_arcade::cloverloft::scene::workshop::{Finish, Workshop};
use pocket_arcade::cloverloft::scene::{Happening, Scene, Showing, outlook};

use super::*;
use crate::assert_within;

const TICK: f32 = 1.0 / 60.0;
const WIDE: f32 = 1280.0 / 720.0;

fn show(scene: &mut Scene, run: &mut Run, intent: Intent, aspect: f32) -> Vec<Happening> {
    let mut happenings = Vec::new();
    scene.before_tick(run);
    run.step(intent);
    run.events().iter().for_each(|&event| scene.react(event, run));
    let showing = Showing { blend: 1.0, aspect, calm: false };
    scene.advance(TICK, run, showing, &mut |happening| happenings.push(happening));
    happenings
}

/// For each hit in a bot's run, how many ticks its attacker had been in the picture without a break.
fn warnings(style: Style, seed: u32, aspect: f32) -> Vec<u32> {
    let (mut run, mut bot) = (run_at(RuleSet::Standard, 8, seed), Bot::new(style, seed));
    let (mut scene, mut seen, mut warnings) = (Scene::new(&run, true), [[0; 16]; 2], Vec::new());
    while run.phase == Phase::Playing {
        run.player.hp = 100;
        let intent = bot.intent(&run);
        show(&mut scene, &mut run, intent, aspect);
        let viewpoint = scene.camera.viewpoint(run.forward, aspect);
        let spools: Vec<_> = run.spools.iter().map(|spool| above(spool.at, 1.4)).collect();
        let height = |flight| if flight == Flight::Diving { 1.4 } else { 3.7 };
        let bells: Vec<_> = run.bells.iter().map(|bell| above(bell.at, height(bell.flight))).collect();
        for ((kind, places), seen) in
            [(Enemy::Spool, spools), (Enemy::Bell, bells)].into_iter().zip(&mut seen)
        {
            for (ticks, &at) in seen.iter_mut().zip(&places) {
                *ticks = if viewpoint.frames(at, 1.0) { *ticks + 1 } else { 0 };
            }
            if run.events().contains(&Event::Hit(kind)) {
                let distance =
                    |index: &usize| (places[*index].distance(above(run.player.at, 1.4)) * 100.0) as u32;
                warnings.extend((0..places.len()).min_by_key(distance).map(|attacker| seen[attacker]));
            }
        }
    }
    warnings
}

#[test]
fn whatever_hits_wick_was_in_the_picture_for_half_a_second() {
    for aspect in [WIDE, 390.0 / 664.0, 375.0 / 553.0, 667.0 / 331.0] {
        let runs = (0..10)
            .flat_map(|seed| [Style::Greedy, Style::Evasive].map(|style| warnings(style, seed, aspect)));
        let mut ticks: Vec<u32> = runs.flatten().collect();
        ticks.sort_unstable();
        assert!(ticks.len() > 30 && ticks[0] >= 30, "{aspect}: {ticks:?}");
    }
}

#[test]
fn the_camera_draws_back_for_a_crowd_behind_and_comes_in_again() {
    let mut run = square(1);
    let mut scene = Scene::new(&run, true);
    let mut height_with = |spools: &[Vec2]| {
        for _ in 0..400 {
            run.spools = spools.iter().map(|&at| spool(at)).collect();
            run.bells = spools.iter().map(|&at| Bell { at: 2.0 * at, ..Bell::default() }).collect();
            show(&mut scene, &mut run, STILL, WIDE);
        }
        scene.camera.viewpoint(run.forward, WIDE).eye.y
    };
    let [alone, chased, alone_again] = [&[][..], &[vec2(0.0, 4.9)], &[]].map(&mut height_with);
    assert!(chased > 1.5 * alone && alone_again < 1.1 * alone, "{alone}, {chased}, {alone_again}");
}

fn lit(scene: &Scene, run: &Run) -> [usize; 2] {
    let street = (0..run.island.obstacles.len()).filter(|&index| scene.town.is_lit(Lamp::Street(index)));
    [street.count(), (0..10).filter(|&index| scene.town.is_lit(Lamp::Great(index))).count()]
}

#[test]
fn each_clover_lights_one_lamp_and_each_third_lifts_a_quarter() {
    let mut run = run_at(RuleSet::Standard, 1, 4);
    let mut scene = Scene::new(&run, true);
    for taken in 1..=30 {
        run.spools.clear();
        run.bells.clear();
        run.clovers[0] = run.player.at;
        let heard: Vec<_> = (0..90).flat_map(|_| show(&mut scene, &mut run, STILL, WIDE)).collect();
        assert_eq!(heard, [if taken % 3 == 0 { Happening::QuarterRising } else { Happening::LampLit }]);
        assert_eq!(lit(&scene, &run), [taken - taken / 3, taken / 3]);
    }
}

#[test]
fn past_thirty_clovers_no_quarter_is_left_to_rise() {
    let mut run = Run::new(Setup { endless: true, ..Setup::default() }, Start::at_level(11));
    let mut scene = Scene::new(&run, true);
    for _ in 0..3 {
        run.clovers[0] = run.player.at;
        let heard: Vec<_> = (0..90).flat_map(|_| show(&mut scene, &mut run, STILL, WIDE)).collect();
        assert!(heard.contains(&Happening::LampLit) && !heard.contains(&Happening::QuarterRising));
    }
}

#[test]
fn the_title_shows_all_the_town_and_a_continued_run_what_it_had_lit() {
    let run = run_at(RuleSet::Standard, 5, 4);
    let mut scene = Scene::new(&run, false);
    assert_eq!(lit(&scene, &run), [20, 10]);
    scene.begin(&run, true);
    assert_eq!(lit(&scene, &run), [8, 4]);
}

#[test]
fn the_title_looks_away_from_what_stands_close() {
    let clutter = |seed: u32, turned: bool| {
        let Run { island, forward, .. } = run_at(RuleSet::Standard, 1, seed);
        let turn = if turned { outlook::clearest_turn(&island, forward) } else { 0.0 };
        outlook::clutter(&island, Vec2::from_angle(turn).rotate(forward))
    };
    let [ahead, turned] = [false, true].map(|turned| (0..40).map(|seed| clutter(seed, turned)).sum::<f32>());
    assert!(turned < 0.6 * ahead && clutter(5, true) < clutter(5, false), "{turned} against {ahead}");
}

#[test]
fn every_frame_of_a_run_is_sound_and_small() {
    for seed in [3, 7] {
        let (mut run, mut bot) = (run_at(RuleSet::Classic, 9, seed), Bot::new(Style::Skilled, seed));
        let (mut scene, mut most) = (Scene::new(&run, true), 0);
        for tick in 0..3000 {
            let intent = bot.intent(&run);
            show(&mut scene, &mut run, intent, WIDE);
            if tick % 10 == 0 {
                scene.compose(&run, vec2(1280.0, 720.0), TIERS[0]);
                let Stage { draws, joints, sprites, .. } = &scene.stage;
                let solid = [&draws.floor, &draws.matte, &draws.enamel, &draws.cloud, &draws.see_through];
                most = most.max(solid.into_iter().flatten().map(|run| run.len()).sum());
                assert!(joints.iter().chain(&sprites.positions).flatten().all(|number| number.is_finite()));
            }
        }
        assert_ne!(run.phase, Phase::Playing, "the ending was drawn too");
        assert_within(most, 10_000..=30_000);
        let mesh = &scene.stage.workshop.mesh;
        assert!(mesh.positions.iter().chain(&mesh.normals).flatten().all(|number| number.is_finite()));
    }
}

#[test]
fn no_island_outgrows_the_room_that_the_first_took() {
    let mut scene = Scene::new(&square(1), true);
    let room = |scene: &Scene| {
        [scene.stage.workshop.mesh.positions.capacity(), scene.stage.workshop.mesh.triangles.capacity()]
    };
    for seed in 2..12 {
        scene.rebuild(&run_at(RuleSet::Standard, 1, seed), true);
        let at_first = scene.stage.workshop.mesh.positions.len();
        finish_every_prop(&mut scene.stage.workshop);
        let in_all = scene.stage.workshop.mesh.positions.len();
        assert!(room(&scene) == [160_000; 2] && 4 * at_first < in_all, "{at_first} of {in_all}");
    }
}

/// Asks for every prop from every distance, and checks that each keeps to its own joints.
fn finish_every_prop(workshop: &mut Workshop) {
    for (prop, tolerance) in
        workshop.props().flat_map(|prop| [0.0, 0.055, 0.13, 1.0].map(|within| (prop, within)))
    {
        let triangles = workshop.triangles(prop, tolerance);
        let joint = |&vertex: &u32| workshop.mesh.positions[vertex as usize][3] as usize;
        let mut joints = workshop.mesh.triangles[triangles].as_flattened().iter().map(joint);
        assert!(joints.all(|joint| workshop.pattern(prop).joints.contains(&joint)), "{prop:?}");
    }
}

#[test]
fn the_sieve_keeps_just_the_triangles_that_face_the_camera_on_the_screen() {
    let run = run_at(RuleSet::Standard, 10, 7);
    let mut scene = Scene::new(&run, true);
    scene.compose(&run, vec2(1280.0, 720.0), TIERS[0]);
    let (stage, mut kept) = (&scene.stage, Vec::new());
    let runs = [&stage.draws.floor[..], &stage.draws.matte, &stage.draws.enamel].concat();
    Sieve::default().sift(stage, &runs, &mut kept);
    let kept: std::collections::HashSet<_> = kept.into_iter().collect();
    let all: Vec<_> = runs.into_iter().flat_map(|run| &stage.workshop.mesh.triangles[run]).collect();
    for &triangle in &all {
        let [a, b, c] = triangle.map(|vertex| {
            let [x, y, z, joint] = stage.workshop.mesh.positions[vertex as usize];
            let row =
                |row: usize| Vec4::from(stage.joints[4 * joint as usize + row]).dot(Vec4::new(x, y, z, 1.0));
            Vec3::new(row(0), row(1), row(2))
        });
        let toward_eye = (b - a).cross(c - a).dot((stage.viewpoint.eye - a).normalize());
        let is_framed = [a, b, c].iter().any(|&corner| stage.viewpoint.frames(corner, 1.0));
        assert!(if kept.contains(triangle) { toward_eye > -1e-3 } else { toward_eye < 1e-3 || !is_framed });
    }
    assert_within(100 * kept.len() / all.len(), 30..=55);
}

#[test]
fn ground_can_be_raised_and_moved_and_a_copy_has_joints_of_its_own() {
    let mut workshop = Workshop::default();
    let platforms = workshop.make_many(2, Finish::Floor, &|mesh| mesh.block(Vec3::ZERO, Vec3::ONE));
    let mut stage = Stage::new(workshop);
    stage.begin(Scene::new(&square(1), true).camera.viewpoint(Vec2::NEG_Y, WIDE), 720.0);
    for (&platform, height) in platforms.iter().zip([1.0, 3.0]) {
        assert!(stage.show(platform, Affine3A::from_translation(Vec3::Y * height), Look::LIT).is_some());
    }
    let lift = |run: &std::ops::Range<usize>| {
        let vertex = stage.workshop.mesh.triangles[run.start][0] as usize;
        stage.joints[4 * stage.workshop.mesh.positions[vertex][3] as usize + 1][3]
    };
    assert_eq!(stage.draws.floor.iter().map(lift).collect::<Vec<_>>(), [1.0, 3.0]);
    assert!(stage.show(platforms[0], Affine3A::from_translation(Vec3::Z * 50.0), Look::LIT).is_none());
}
