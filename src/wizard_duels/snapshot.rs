//! A duel as `window.arcade.state()` shows it.

use serde_json::{Value, json};

use super::rules::{Duel, Projectile, Wizard};
use super::tuning::{MANA, UNIT};

pub fn snapshot(duel: &Duel, phase: &str) -> Value {
    json!({
        "phase": phase,
        "tick": duel.tick,
        "round": duel.round,
        "wins": duel.wins,
        "wizards": duel.arena.wizards.iter().map(wizard).collect::<Value>(),
        "projectiles": duel.arena.projectiles.iter().map(projectile).collect::<Value>(),
    })
}

fn wizard(wizard: &Wizard) -> Value {
    json!({
        "hp": wizard.hp,
        "mana": f64::from(wizard.mana) / f64::from(MANA),
        "meditating": wizard.meditating,
        "shield": wizard.shield_ticks,
        "shieldCooldown": wizard.shield_cooldown_ticks,
        "recovery": wizard.recovery_ticks(),
        "slow": wizard.slow_ticks,
        "blind": wizard.blind_ticks,
    "signature": wizard.signature,
    "recharge": wizard.recharge_ticks,
    "wall": wizard.wall_ticks,
    "mirror": wizard.mirror_ticks,
    "root": wizard.root_ticks,
    })
}

fn projectile(projectile: &Projectile) -> Value {
    json!({
        "owner": projectile.owner as u8,
        "spell": projectile.shot,
        "x": f64::from(projectile.x) / f64::from(UNIT),
    })
}
