//! Short reactive policies: the tricks that a player finds, as a family to be searched.

use super::rules::{Duel, Intent, Phase, Side};
use super::sight::{REACTION_TICKS, Sight};
use super::tactics::{is_heavy, needs_no_shield, seen_shots, signature_is_due};
use super::tuning::{MANA, Shot, Spell};

const SIDE: Side = Side::Player;
const TICKS_BETWEEN_PRESSES: u32 = 10;
const SHIELD_TICKS_BEFORE_IMPACT: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Blocks {
    Nothing,
    Heavy,
    Everything,
}

/// It holds Meditate, sees everything 15 ticks late, and casts its signature whenever that is due.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Policy {
    /// Cast at a ready shield, with this much mana in whole points.
    pub bait: Spell,
    pub bait_mana: u32,
    /// Cast at a shield that is more than this many ticks from ready.
    pub punish: Spell,
    pub punish_ticks: u32,
    pub blocks: Blocks,
    pub heal_below_hp: u32,
}

pub const BAITER: Policy = Policy {
    bait: Spell::Fire,
    bait_mana: 60,
    punish: Spell::Lightning,
    punish_ticks: 35,
    blocks: Blocks::Heavy,
    heal_below_hp: 0,
};

/// All 486, of which the Baiter is one.
pub fn all_policies() -> Vec<Policy> {
    let attacks = [Spell::Fire, Spell::Ice, Spell::Lightning];
    let policy = |code: usize| {
        let digit = |place: u32| code / 3_usize.pow(place) % 3;
        Policy {
            bait: attacks[digit(0)],
            bait_mana: [40, 60, 80][digit(1)],
            punish: attacks[digit(2)],
            punish_ticks: [20, 35, 50][digit(3)],
            blocks: [Blocks::Nothing, Blocks::Heavy, Blocks::Everything][digit(4)],
            heal_below_hp: [0, 46][digit(5)],
        }
    };
    (0..2 * 3_usize.pow(5)).map(policy).collect()
}

pub struct Follower {
    policy: Policy,
    sight: Sight,
    next_press_tick: u32,
}

impl Follower {
    pub fn new(policy: Policy) -> Self {
        Self { policy, sight: Sight::default(), next_press_tick: 0 }
    }

    /// Call once before each tick.
    pub fn intent(&mut self, duel: &Duel) -> Intent {
        if duel.phase != Phase::Fighting {
            return Intent::default();
        }
        let (arena, policy) = (&duel.arena, self.policy);
        let (me, other) = (arena.wizard(SIDE), self.sight.watch(arena, SIDE.other(), REACTION_TICKS));
        let shield = me.check_shield().is_ok()
            && seen_shots(arena, SIDE).any(|flying| {
                let is_feared = match policy.blocks {
                    Blocks::Nothing => false,
                    // A rule this short does not tell a Feint from an Explosion.
                    Blocks::Heavy => is_heavy(flying.shot) || flying.shot == Shot::Feint,
                    Blocks::Everything => true,
                };
                is_feared
                    && flying.ticks_to_impact() <= SHIELD_TICKS_BEFORE_IMPACT
                    && !needs_no_shield(me, flying)
            });
        let mut cast = None;
        if !shield && duel.tick >= self.next_press_tick && me.recovery_ticks() == 0 {
            let steps = [
                (me.hp < policy.heal_below_hp, Spell::Heal),
                (other.ticks_until_shield() > policy.punish_ticks, policy.punish),
                (signature_is_due(arena, SIDE, &other), Spell::Signature),
                (other.ticks_until_shield() == 0 && me.mana >= policy.bait_mana * MANA, policy.bait),
            ];
            cast = me.first_possible(&steps, arena.is_eclipsed());
        }
        if shield || cast.is_some() {
            self.next_press_tick = duel.tick + TICKS_BETWEEN_PRESSES;
        }
        Intent { cast, shield, meditate: true, skip: false }
    }
}
