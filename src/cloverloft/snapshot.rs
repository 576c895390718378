//! A run as `window.arcade.state()` shows it.

use glam::Vec2;
use serde_json::{Value, json};

use super::rules::{Phase, Run};

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Playing => "playing",
        Phase::Won => "won",
        Phase::Lost => "lost",
    }
}

pub fn snapshot(run: &Run, phase: &str) -> Value {
    let point = |at: Vec2| json!({ "x": at.x, "z": at.y });
    let spring = run.player.spring_share();
    let spools: Value = run.spools.iter().map(|spool| point(spool.at)).collect();
    let bells: Value = run.bells.iter().map(|bell| point(bell.at)).collect();
    let boon = run.pickup.map(|pickup| json!({ "x": pickup.at.x, "z": pickup.at.y, "boon": pickup.boon }));
    let obstacles = run.island.obstacles.iter();
    let obstacles: Value =
        obstacles.map(|solid| json!({ "x": solid.at.x, "z": solid.at.y, "radius": solid.radius })).collect();
    json!({
        "phase": phase,
        "tick": run.tick,
        "seed": run.setup.seed,
        "level": run.level(),
        "cloversCollected": run.clovers_collected,
        "hp": run.player.hp,
        "score": run.score,
        "combo": run.combo,
        "height": run.player.height(),
        "player": point(run.player.at),
        "forward": point(run.forward),
        "clovers": run.clovers.iter().copied().map(point).collect::<Value>(),
        "obstacles": obstacles,
        "spring": spring,
        "spools": spools,
        "bells": bells,
        "boon": boon,
        // The first release's names for those four. Scripts written against it still work.
        "dashMeter": spring,
        "spiders": spools,
        "bees": bells,
        "mushroom": boon,
    })
}
