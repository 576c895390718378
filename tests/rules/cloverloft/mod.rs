mod balance;
mod crowd;
mod ghosts;
mod island;
mod levels;
mod moves;
mod records;
mod scene;
mod session;
mod spring;

use glam::{Vec2, vec2};
use pocket_arcade::cloverloft::rules::{Bell, Event, Intent, Phase, Run, Setup, Spool, Start};
use pocket_arcade::engine::rule_set::RuleSet;
use proptest::prelude::{Strategy, any, prop};

const STILL: Intent = Intent { walk: Vec2::ZERO, turn: 0.0, jump: false, dash: false };
const AHEAD: Intent = Intent { walk: Vec2::Y, ..STILL };
const JUMP: Intent = Intent { jump: true, ..STILL };
const DASH: Intent = Intent { dash: true, ..AHEAD };

fn any_intent() -> impl Strategy<Value = Intent> {
    (-2.0..2.0_f32, -2.0..2.0_f32, -0.1..0.1_f32, any::<[bool; 2]>())
        .prop_map(|(x, y, turn, [jump, dash])| Intent { walk: vec2(x, y), turn, jump, dash })
}

fn any_rules() -> impl Strategy<Value = RuleSet> {
    prop::sample::select(vec![RuleSet::Standard, RuleSet::Classic])
}

fn run_at(rules: RuleSet, level: u32, seed: u32) -> Run {
    Run::new(Setup { seed, rules, ..Setup::default() }, Start::at_level(level))
}

/// Open ground with no enemy yet, and the clovers out of the way. Ahead is toward negative z.
fn square(level: u32) -> Run {
    square_under(RuleSet::Standard, level)
}

fn square_under(rules: RuleSet, level: u32) -> Run {
    let mut run = run_at(rules, level, 1);
    run.island.obstacles.clear();
    run.spools.clear();
    run.bells.clear();
    run.clovers.fill(vec2(99.0, 99.0));
    run
}

fn spool(at: Vec2) -> Spool {
    Spool { at, ..Spool::default() }
}

fn play(run: &mut Run, intent: Intent, ticks: u32) -> Vec<Event> {
    let tick = |_| {
        run.step(intent);
        run.events().to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

/// Brings a clover to the player, and takes it in one tick.
fn take_clover(run: &mut Run) -> Vec<Event> {
    run.clovers[0] = run.player.at;
    play(run, STILL, 1)
}
