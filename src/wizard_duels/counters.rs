//! What a late rival casts in reply to the player's signature, and to their habits.

use super::habits::Habits;
use super::rivals::Reading;
use super::rules::{Arena, Side, Wizard};
use super::sight::REACTION_TICKS;
use super::signatures::Signature;
use super::tactics::{EXPLOSION_TICKS, LIGHTNING_TICKS, seen_shots, signature_is_due};
use super::tuning::{MANA, Shot, Spell};

const SIDE: Side = Side::Opponent;
const LATE_STEAM_TICKS: u32 = 18;

/// A wary rival's reply to the player's signature.
pub fn answer(arena: &Arena, player: &Wizard) -> Option<Spell> {
    let me = arena.wizard(SIDE);
    let sent = |wanted: fn(Shot) -> bool| arena.incoming(SIDE.other()).any(|mine| wanted(mine.shot));
    let steps = [
        (
            seen_shots(arena, SIDE).any(|flying| flying.shot == Shot::Bubble) && !sent(Shot::pops_bubbles),
            Spell::Ice,
        ),
        (player.wall_ticks > 0 && !sent(Shot::is_common), Spell::Fire),
    ];
    me.first_possible(&steps, false)
}

/// Against a player whom it has read: draws their shield if they take bait, and else slows and blinds them.
pub fn exploit(reading: Reading, habits: &Habits, arena: &Arena, player: &Wizard) -> Option<Spell> {
    let me = arena.wizard(SIDE);
    let (open, has) = (me.open_chain(), |mana| me.mana >= mana * MANA);
    let mirror_is_ready = player.mirror_ticks > 0
        || (player.signature == Some(Signature::Mirror)
            && player.recharge_ticks < LIGHTNING_TICKS
            && player.blind_ticks == 0);
    let is_guarded = mirror_is_ready || player.wall_ticks > 0;
    let is_open_for = |ticks| {
        !is_guarded && (player.ticks_until_shield() >= REACTION_TICKS + ticks || habits.rarely_blocks())
    };
    let cold_in_flight = arena.incoming(SIDE.other()).any(|mine| mine.shot == Shot::Ice);
    let heavy_is_safe =
        is_open_for(if open == Some(Spell::Fire) { EXPLOSION_TICKS } else { LIGHTNING_TICKS });
    // Steam on the heels of Ice meets the same shield. Held back, it lands while that shield recharges.
    let holds_steam = habits.takes_bait()
        && me.chain.is_some_and(|chain| chain.spell == Spell::Ice && chain.ticks_left > LATE_STEAM_TICKS);
    let steps = [
        (open == Some(Spell::Lightning) && is_open_for(EXPLOSION_TICKS), Spell::Fire),
        (heavy_is_safe, Spell::Lightning),
        (open == Some(Spell::Ice) && !holds_steam, Spell::Fire),
        (signature_is_due(arena, SIDE, player), Spell::Signature),
        (has(reading.ice_mana) && !(cold_in_flight && habits.takes_bait()), Spell::Ice),
        (has(reading.fire_mana) && !holds_steam, Spell::Fire),
    ];
    answer(arena, player).or(me.first_possible(&steps, arena.is_eclipsed()))
}
