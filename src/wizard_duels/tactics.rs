//! What rivals and bots alike know: which shots they have had time to see, and when a signature is worth casting.

use super::rules::{Arena, Projectile, Side, Wizard};
use super::sight::REACTION_TICKS;
use super::signatures::{MIRROR_TICKS, Signature};
use super::tuning::{Shot, Spell};

/// How long each takes to cross the arena.
pub const LIGHTNING_TICKS: u32 = 33;
pub const EXPLOSION_TICKS: u32 = 55;

/// The shots at `side` that a person would have had time to notice.
pub fn seen_shots(arena: &Arena, side: Side) -> impl Iterator<Item = &Projectile> {
    arena.incoming(side).filter(|shot| shot.launched + REACTION_TICKS <= arena.tick)
}

pub fn is_heavy(shot: Shot) -> bool {
    matches!(shot, Shot::Lightning | Shot::Explosion)
}

/// Whether a shield would be spent on nothing: it cannot stop this, or something else will.
pub fn needs_no_shield(me: &Wizard, projectile: &Projectile) -> bool {
    let eta = projectile.ticks_to_impact();
    let walled = me.wall_ticks > eta && projectile.is_short_of_wall();
    projectile.foreseen
        || projectile.shot == Shot::Bubble
        || (projectile.shot.is_common() && (walled || me.mirror_ticks > eta))
}

/// `other` is the other wizard as they were a moment ago.
pub fn signature_is_due(arena: &Arena, side: Side, other: &Wizard) -> bool {
    let me = arena.wizard(side);
    let Some(signature) = me.signature.filter(|_| me.check_cast(Spell::Signature, false).is_ok()) else {
        return false;
    };
    match signature {
        Signature::Mirror => seen_shots(arena, side).any(|flying| {
            let eta = flying.ticks_to_impact();
            flying.shot.is_common()
                && !flying.foreseen
                && eta < MIRROR_TICKS
                && (is_heavy(flying.shot) || me.ticks_until_shield() >= eta)
        }),
        _ if me.chain.is_some() => false,
        Signature::Feint => other.ticks_until_shield() <= REACTION_TICKS && me.can_afford(Spell::Lightning),
        Signature::Bubble | Signature::Ember | Signature::Wall | Signature::Root => true,
    }
}
