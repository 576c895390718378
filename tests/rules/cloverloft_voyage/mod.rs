//! The Voyage. Every level that an island lists is taken in by these tests.

mod ghosts;
mod glassworks;
mod levels;
mod moves;
mod newcomer;
mod orrery;
mod quay;
mod routes;
mod session;
mod snuffer;
mod storm;
mod washday;

use glam::Vec2;
use pocket_arcade::cloverloft::voyage::island::Leg;
use pocket_arcade::cloverloft::voyage::pilot::{Pilot, Step};
use pocket_arcade::cloverloft::voyage::rules::course::{Item, Level};
use pocket_arcade::cloverloft::voyage::rules::event::Intent;
use pocket_arcade::cloverloft::voyage::rules::{Run, Tally};

const STILL: Intent = Intent { walk: Vec2::ZERO, jump: false, dash: false };
const ONWARD: Intent = Intent { walk: Vec2::Y, ..STILL };
const JUMP: Intent = Intent { jump: true, ..ONWARD };
const DASH: Intent = Intent { dash: true, ..ONWARD };
const LONGEST_RUN_TICKS: usize = 5 * 60 * 60;

fn start(leg: Leg) -> Run {
    Run::new(leg.number, leg.level, Tally::default(), false)
}

/// Wick stands at the origin and faces north, among these.
fn among(items: Vec<Box<dyn Item>>) -> Run {
    let view: Box<dyn Item> = Box::new(pocket_arcade::cloverloft::voyage::items::View::USUAL);
    let items =
        items.into_iter().chain([view]).map(|item| &*Box::leak(item)).collect::<Vec<&dyn Item>>().leak();
    let mut run = Run::new(3, Box::leak(Box::new(Level { items, ..Level::USUAL })), Tally::default(), false);
    run.step(STILL);
    run
}

fn hold(run: &mut Run, intent: Intent, ticks: u32) {
    (0..ticks).for_each(|_| run.step(intent));
}

fn route(leg: Leg) -> Vec<Step> {
    let file = format!("tests/fixtures/voyage/{}.ron", leg.file);
    let text = std::fs::read_to_string(&file).unwrap_or_else(|fault| panic!("{file}: {fault}"));
    ron::from_str(&text).unwrap_or_else(|fault| panic!("{file}:{fault}"))
}

/// The keys that the pilot presses, tick by tick, and the run that they make. `watch` sees every tick.
fn fly(leg: Leg, detours: bool, lateness: i32, watch: &mut dyn FnMut(&Run, &Step)) -> (Vec<Intent>, Run) {
    let (mut pilot, mut run, mut keys) = (Pilot::new(&route(leg), detours, lateness), start(leg), Vec::new());
    while let Some(step) = pilot.step().map(|(_, step)| step.clone()) {
        keys.push(pilot.intent(&run));
        run.step(keys[keys.len() - 1]);
        watch(&run, &step);
        if run.world().finished || run.tally.falls > 0 || keys.len() > LONGEST_RUN_TICKS {
            break;
        }
    }
    (keys, run)
}
