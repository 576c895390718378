//! A duel as `window.arcade.state()` shows it.

use serde_json::Value;

use super::rules::{Duel, Phase, Projectile, Wizard};
use super::tuning::{MANA, UNIT};
use crate::engine::json::{object, plain};

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Countdown { .. } => "countdown",
        Phase::Fighting => "fighting",
        Phase::RoundOver { .. } => "round_over",
        Phase::MatchOver { .. } => "match_over",
    }
}

pub fn snapshot(duel: &Duel, phase: &str) -> Value {
    object(&mut [
        ("phase", phase.into()),
        ("tick", duel.tick.into()),
        ("round", duel.round.into()),
        ("wins", duel.wins[..].into()),
        ("wizards", duel.arena.wizards.iter().map(wizard).collect()),
        ("projectiles", duel.arena.projectiles.iter().map(projectile).collect()),
    ])
}

fn wizard(wizard: &Wizard) -> Value {
    object(&mut [
        ("hp", wizard.hp.into()),
        ("mana", (f64::from(wizard.mana) / f64::from(MANA)).into()),
        ("meditating", wizard.meditating.into()),
        ("shield", wizard.shield_ticks.into()),
        ("shieldCooldown", wizard.shield_cooldown_ticks.into()),
        ("recovery", wizard.recovery_ticks().into()),
        ("slow", wizard.slow_ticks.into()),
        ("blind", wizard.blind_ticks.into()),
    ])
}

fn projectile(projectile: &Projectile) -> Value {
    object(&mut [
        ("owner", (projectile.owner as u8).into()),
        ("spell", plain(&projectile.shot)),
        ("x", (f64::from(projectile.x) / f64::from(UNIT)).into()),
    ])
}
