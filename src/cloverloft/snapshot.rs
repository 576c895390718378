//! A run as `window.arcade.state()` shows it.

use glam::Vec2;
use serde_json::Value;

use super::rules::{Phase, Run};
use super::tuning::DASH_METER;
use crate::engine::json::{object, plain};

pub fn phase_name(phase: Phase) -> &'static str {
    ["playing", "won", "lost"][phase as usize]
}

pub fn snapshot(run: &Run, phase: &str) -> Value {
    object(&mut [
        ("phase", phase.into()),
        ("tick", run.tick.into()),
        ("seed", run.setup.seed.into()),
        ("level", run.level().into()),
        ("cloversCollected", run.clovers_collected.into()),
        ("hp", run.player.hp.into()),
        ("score", run.score.into()),
        ("combo", run.combo.into()),
        ("height", run.player.height().into()),
        ("dashMeter", (f64::from(run.player.dash_meter) / f64::from(DASH_METER)).into()),
        ("player", point(run.player.at)),
        ("forward", point(run.forward)),
        ("clovers", run.clovers.iter().copied().map(point).collect()),
        ("spiders", run.spools.iter().map(|spool| point(spool.at)).collect()),
        ("bees", run.bells.iter().map(|bell| point(bell.at)).collect()),
        ("mushroom", run.pickup.map(|pickup| point_with(pickup.at, "boon", plain(&pickup.boon))).into()),
        (
            "obstacles",
            run.island
                .obstacles
                .iter()
                .map(|solid| point_with(solid.at, "radius", solid.radius.into()))
                .collect(),
        ),
    ])
}

fn point(at: Vec2) -> Value {
    object(&mut [("x", at.x.into()), ("z", at.y.into())])
}

fn point_with(at: Vec2, name: &str, value: Value) -> Value {
    let mut point = point(at);
    point[name] = value;
    point
}
