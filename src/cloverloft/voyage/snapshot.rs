//! A session as `window.arcade.state()` shows it.

use glam::Vec3;
use serde_json::{Value, json};

use super::rules::lamps::Treasure;
use super::session::{Session, Sheet};

pub fn snapshot(session: &Session) -> Value {
    let (run, world) = (&session.run, session.run.world());
    let point = |at: Vec3| json!({ "x": at.x, "y": at.y, "z": at.z });
    let risen = run.course.devices.iter().filter(|(_, part)| world.parts[*part].is_up());
    let enemies = risen.filter_map(|(device, _)| device.enemy());
    let of_kind = |wanted| {
        enemies.clone().filter(|&(kind, _)| kind == wanted).map(|(_, at)| point(at)).collect::<Value>()
    };
    let left = world.prizes.iter().filter(|prize| prize.taken.is_none());
    let clovers = left.filter(|prize| matches!(prize.treasure, Treasure::Clover(_)));
    json!({
        "mode": "voyage",
        "phase": match session.sheet {
            Sheet::Opening | Sheet::Chart => "title",
            Sheet::Playing => "playing",
            Sheet::Won | Sheet::Ending => "won",
        },
        "tick": if session.sheet.has_started() { run.tally.ticks } else { 0 },
        "level": session.goal.number,
        "cloversCollected": run.tally.clovers,
        "hp": world.hp,
        "score": run.tally.sparks,
        "ghost": session.ghost(1.0).map(point),
        "stamp": run.tally.stamp,
        "height": world.feet().y,
        "spring": world.hero.spring.share(),
        "swinging": world.hero.swing.is_some(),
        "player": { "x": world.feet().x, "z": world.feet().z },
        "forward": { "x": run.forward.x, "z": run.forward.y },
        "clovers": clovers.map(|prize| point(prize.at)).collect::<Value>(),
        "spools": of_kind("spool"),
        "bells": of_kind("bell"),
        "enemies": enemies.map(|(kind, at)| json!({ "x": at.x, "y": at.y, "z": at.z, "kind": kind })).collect::<Value>(),
    })
}
