//! Reference players with a person's limits, for measuring balance. Tune the game, never a bot.

use super::opponent::LIGHTNING_TICKS;
use super::rules::{Arena, Duel, Event, Intent, Phase, Side, Wizard};
use super::sight::Sight;
use super::tuning::Spell::{self, Fire, Heal, Ice, Lightning};
use super::tuning::{MANA, Shot};
use crate::engine::random::Random;

const RANDOM_STREAM: u32 = 2;
const SIDE: Side = Side::Player;
/// A bot casts nothing for this long before a shield that it has planned.
const SHIELD_PREPARATION_TICKS: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Plan<'a> {
    /// Any spell, and never meditates.
    Random,
    /// Holds meditation, and repeats these.
    Loop(&'a [Spell]),
    Basic,
    Expert,
}

#[derive(Debug, Clone, Copy)]
pub struct Profile<'a> {
    pub plan: Plan<'a>,
    sees_after_ticks: (u32, u32),
    ticks_between_presses: (u32, u32),
    shield_percent: u32,
    shield_ticks_before_impact: (u32, u32),
}

const fn profile(
    plan: Plan,
    sees: (u32, u32),
    presses: (u32, u32),
    shields: u32,
    before: (u32, u32),
) -> Profile {
    Profile {
        plan,
        sees_after_ticks: sees,
        ticks_between_presses: presses,
        shield_percent: shields,
        shield_ticks_before_impact: before,
    }
}

pub const RANDOM_CASTER: Profile = profile(Plan::Random, (0, 0), (20, 40), 0, (0, 0));
pub const LEARNER: Profile = profile(Plan::Basic, (20, 24), (20, 40), 40, (4, 24));
pub const COMPETENT: Profile = profile(Plan::Basic, (18, 24), (14, 24), 70, (6, 22));
pub const EXPERT: Profile = profile(Plan::Expert, (15, 18), (10, 13), 95, (6, 14));

pub const fn looping(spells: &[Spell]) -> Profile<'_> {
    profile(Plan::Loop(spells), (0, 0), (10, 13), 0, (0, 0))
}

pub struct Bot<'a> {
    profile: Profile<'a>,
    random: Random,
    sight: Sight,
    /// How late it sees the newest shot, and the other wizard.
    delay_ticks: u32,
    next_press_tick: u32,
    /// For each shot that it means to block: when it will have seen it, and when it will press.
    shields: Vec<(u32, u32)>,
    casts: usize,
    refilling: bool,
}

impl<'a> Bot<'a> {
    pub fn new(profile: Profile<'a>, seed: u32) -> Self {
        Self {
            profile,
            random: Random::new(seed, RANDOM_STREAM),
            sight: Sight::default(),
            delay_ticks: profile.sees_after_ticks.1,
            next_press_tick: 0,
            shields: Vec::with_capacity(8),
            casts: 0,
            refilling: false,
        }
    }

    /// Call once before each tick.
    pub fn intent(&mut self, duel: &Duel) -> Intent {
        if duel.phase != Phase::Fighting {
            return Intent::default();
        }
        let arena = &duel.arena;
        if arena.tick == 0 {
            self.shields.clear();
            (self.casts, self.refilling) = (0, false);
            self.next_press_tick = self.roll(self.profile.ticks_between_presses);
        }
        self.casts += duel.events().iter().filter(|event| matches!(event, Event::Cast(SIDE, _))).count();
        let other = self.sight.watch(arena, SIDE.other(), self.delay_ticks);
        let shield = self.plan_shields(arena);
        let preparing = |&(seen, press): &(u32, u32)| {
            seen <= arena.tick && press <= arena.tick + SHIELD_PREPARATION_TICKS
        };
        let me = arena.wizard(SIDE);
        let mut cast = None;
        if arena.tick >= self.next_press_tick && !shield && !self.shields.iter().any(preparing) {
            cast = self.choose(arena, me, &other);
        }
        if cast.is_some() || shield {
            self.next_press_tick = arena.tick + self.roll(self.profile.ticks_between_presses);
        }
        let meditate = match self.profile.plan {
            Plan::Random => false,
            Plan::Basic => self.refilling,
            Plan::Loop(_) | Plan::Expert => true,
        };
        Intent { cast, shield, meditate }
    }

    /// Returns whether to press the shield now.
    fn plan_shields(&mut self, arena: &Arena) -> bool {
        for shot in arena.incoming(SIDE).filter(|shot| shot.launched == arena.tick) {
            self.delay_ticks = self.roll(self.profile.sees_after_ticks);
            if self.random.percent(self.profile.shield_percent) {
                let seen = arena.tick + self.delay_ticks;
                let press =
                    arena.tick + shot.ticks_to_impact() - self.roll(self.profile.shield_ticks_before_impact);
                self.shields.push((seen, press.max(seen)));
            }
        }
        self.shields.extract_if(.., |&mut (_, press)| press <= arena.tick).count() > 0
    }

    fn choose(&mut self, arena: &Arena, me: &Wizard, other: &Wizard) -> Option<Spell> {
        match self.profile.plan {
            Plan::Random => Some(self.random.pick(&[Fire, Ice, Lightning, Heal])),
            Plan::Loop(spells) => Some(spells[self.casts % spells.len()]),
            _ if me.recovery_ticks() > 0 || me.shield_ticks > 0 => None,
            Plan::Basic => self.basic_plan(arena, me),
            Plan::Expert => expert_plan(arena, me, other),
        }
    }

    fn basic_plan(&mut self, arena: &Arena, me: &Wizard) -> Option<Spell> {
        self.refilling &= me.mana < 60 * MANA;
        if self.refilling {
            return None;
        }
        let open = me.open_chain();
        let steps = [
            (me.hp < 40, Heal),
            (matches!(open, Some(Ice | Lightning)), Fire),
            (open == Some(Fire), Lightning),
            (open == Some(Fire), Ice),
        ];
        first_possible(arena, me, &steps).or_else(|| {
            self.refilling = me.mana < 35 * MANA;
            (!self.refilling).then(|| match self.random.below(100) {
                0..40 if me.mana >= 55 * MANA => Lightning,
                0..70 => Fire,
                _ => Ice,
            })
        })
    }

    fn roll(&mut self, (least, most): (u32, u32)) -> u32 {
        self.random.between(least, most)
    }
}

fn expert_plan(arena: &Arena, me: &Wizard, other: &Wizard) -> Option<Spell> {
    let open = me.open_chain();
    let exposed = other.ticks_until_shield() >= LIGHTNING_TICKS;
    let urgent = [
        (matches!(open, Some(Ice | Lightning)), Fire),
        (me.hp <= 45 && other.hp > 35, Heal),
        (other.hp <= 35 && exposed, Lightning),
    ];
    if let Some(spell) = first_possible(arena, me, &urgent) {
        return Some(spell);
    }
    let cold_in_flight =
        arena.incoming(SIDE.other()).any(|flying| matches!(flying.shot, Shot::Ice | Shot::Steam));
    if open.is_none() && !cold_in_flight && other.blind_ticks == 0 && other.hp > 45 {
        return (me.mana >= 70 * MANA).then_some(Ice);
    }
    (me.mana >= 55 * MANA).then_some(if open == Some(Fire) || exposed { Lightning } else { Fire })
}

fn first_possible(arena: &Arena, me: &Wizard, steps: &[(bool, Spell)]) -> Option<Spell> {
    steps
        .iter()
        .find(|&&(applies, spell)| applies && me.check_cast(spell, arena.is_eclipsed()).is_ok())
        .map(|step| step.1)
}
