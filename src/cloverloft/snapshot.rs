//! A run as `window.arcade.state()` shows it.

use glam::Vec2;
use serde_json::Value;

use super::rules::{Phase, Run};
use crate::engine::json::{object, plain};

pub fn phase_name(phase: Phase) -> &'static str {
    ["playing", "won", "lost"][phase as usize]
}

pub fn snapshot(run: &Run, phase: &str) -> Value {
    let spring = Value::from(run.player.spring_share());
    let spools: Value = run.spools.iter().map(|spool| point(spool.at)).collect();
    let bells: Value = run.bells.iter().map(|bell| point(bell.at)).collect();
    let boon = Value::from(run.pickup.map(|pickup| point_with(pickup.at, "boon", plain(&pickup.boon))));
    object(&mut [
        // The first release's names for the four fields after them. Scripts written against it still work.
        ("dashMeter", spring.clone()),
        ("spiders", spools.clone()),
        ("bees", bells.clone()),
        ("mushroom", boon.clone()),
        ("spring", spring),
        ("spools", spools),
        ("bells", bells),
        ("boon", boon),
        ("phase", phase.into()),
        ("tick", run.tick.into()),
        ("seed", run.setup.seed.into()),
        ("level", run.level().into()),
        ("cloversCollected", run.clovers_collected.into()),
        ("hp", run.player.hp.into()),
        ("score", run.score.into()),
        ("combo", run.combo.into()),
        ("height", run.player.height().into()),
        ("player", point(run.player.at)),
        ("forward", point(run.forward)),
        ("clovers", run.clovers.iter().copied().map(point).collect()),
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
