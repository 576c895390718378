//! A run as `window.arcade.state()` shows it.

use glam::Vec2;
use serde_json::{Value, json};

use super::rules::{Phase, Run};
use super::tuning::DASH_METER;

pub fn phase_name(phase: Phase) -> &'static str {
    ["playing", "won", "lost"][phase as usize]
}

pub fn snapshot(run: &Run, phase: &str) -> Value {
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
        "dashMeter": f64::from(run.player.dash_meter) / f64::from(DASH_METER),
        "player": point(run.player.at),
        "forward": point(run.forward),
        "clovers": run.clovers.iter().copied().map(point).collect::<Value>(),
        "spiders": run.spiders.iter().map(|spider| point(spider.at)).collect::<Value>(),
        "bees": run.bees.iter().map(|bee| point(bee.at)).collect::<Value>(),
        "mushroom": run.mushroom.map(|mushroom| point_with(mushroom.at, "boon", json!(mushroom.boon))),
        "obstacles": run.garden.obstacles.iter().map(|solid| point_with(solid.at, "radius", solid.radius.into())).collect::<Value>(),
    })
}

fn point(at: Vec2) -> Value {
    json!({ "x": at.x, "z": at.y })
}

fn point_with(at: Vec2, name: &str, value: Value) -> Value {
    let mut point = point(at);
    point[name] = value;
    point
}
