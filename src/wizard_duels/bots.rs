//! Reference players with a person's limits, for measuring balance. Tune the game, never a bot.

use super::coach::{Coach, Prompt};
use super::rules::{Arena, Duel, Event, Intent, Phase, Side, Wizard};
use super::sight::Sight;
use super::tactics::{LIGHTNING_TICKS, needs_no_shield, signature_is_due};
use super::tuning::Spell::{self, Fire, Heal, Ice, Lightning};
use super::tuning::{MANA, Shot};
use crate::engine::random::Random;

const RANDOM_STREAMS: [u32; 2] = [2, 3];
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
    side: Side,
    random: Random,
    sight: Sight,
    /// How late it sees the newest shot, and the other wizard.
    delay_ticks: u32,
    next_press_tick: u32,
    /// For each shot that it means to block: its launch, when it will be seen, and when to press.
    shields: Vec<(u32, u32, u32)>,
    casts: usize,
    refilling: bool,
}

impl<'a> Bot<'a> {
    pub fn new(profile: Profile<'a>, seed: u32) -> Self {
        Self::on(Side::Player, profile, seed)
    }

    pub fn on(side: Side, profile: Profile<'a>, seed: u32) -> Self {
        Self {
            profile,
            side,
            random: Random::new(seed, RANDOM_STREAMS[side]),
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
        self.casts += duel
            .events()
            .iter()
            .filter(|event| matches!(event, Event::Cast(side, _) if *side == self.side))
            .count();
        let other = self.sight.watch(arena, self.side.other(), self.delay_ticks);
        let shield = self.plan_shields(arena);
        let preparing = |&(_, seen, press): &(u32, u32, u32)| {
            seen <= arena.tick && press <= arena.tick + SHIELD_PREPARATION_TICKS
        };
        let me = arena.wizard(self.side);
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
        Intent { cast, shield, meditate, skip: false }
    }

    /// Returns whether to press the shield now.
    fn plan_shields(&mut self, arena: &Arena) -> bool {
        for shot in arena.incoming(self.side).filter(|shot| shot.launched == arena.tick) {
            self.delay_ticks = self.roll(self.profile.sees_after_ticks);
            if self.random.percent(self.profile.shield_percent) {
                let seen = arena.tick + self.delay_ticks;
                let press =
                    arena.tick + shot.ticks_to_impact() - self.roll(self.profile.shield_ticks_before_impact);
                self.shields.push((shot.launched, seen, press.max(seen)));
            }
        }
        let due = self.shields.extract_if(.., |&mut (.., press)| press <= arena.tick);
        let is_a_threat = |launched| {
            let me = arena.wizard(self.side);
            arena.incoming(self.side).any(|shot| shot.launched == launched && !needs_no_shield(me, shot))
        };
        due.filter(|&(launched, ..)| is_a_threat(launched)).count() > 0
    }

    fn choose(&mut self, arena: &Arena, me: &Wizard, other: &Wizard) -> Option<Spell> {
        match self.profile.plan {
            Plan::Random => Some(self.random.pick(&[Fire, Ice, Lightning, Heal])),
            Plan::Loop(spells) => Some(spells[self.casts % spells.len()]),
            _ if me.recovery_ticks() > 0 || me.shield_ticks > 0 => None,
            Plan::Basic => self.basic_plan(arena, me),
            Plan::Expert => expert_plan(arena, self.side, other),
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
        me.first_possible(&steps, arena.is_eclipsed()).or_else(|| {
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

fn expert_plan(arena: &Arena, side: Side, other: &Wizard) -> Option<Spell> {
    let me = arena.wizard(side);
    let open = me.open_chain();
    let exposed = other.ticks_until_shield() >= LIGHTNING_TICKS;
    let urgent = [
        (matches!(open, Some(Ice | Lightning)), Fire),
        (me.hp <= 45 && other.hp > 35, Heal),
        (other.hp <= 35 && exposed, Lightning),
        (signature_is_due(arena, side, other), Spell::Signature),
    ];
    if let Some(spell) = me.first_possible(&urgent, arena.is_eclipsed()) {
        return Some(spell);
    }
    let cold_in_flight =
        arena.incoming(side.other()).any(|flying| matches!(flying.shot, Shot::Ice | Shot::Steam));
    if open.is_none() && !cold_in_flight && other.blind_ticks == 0 && other.hp > 45 {
        return (me.mana >= 70 * MANA).then_some(Ice);
    }
    (me.mana >= 55 * MANA).then_some(if open == Some(Fire) || exposed { Lightning } else { Fire })
}

/// Taps an attack twice a second, and does what the first fight's prompts say.
pub struct Newcomer {
    coach: Coach,
    random: Random,
    /// The prompt on show, and for how many ticks it has been.
    reading: (Option<Prompt>, u32),
}

impl Newcomer {
    const TICKS_BETWEEN_TAPS: u32 = 30;
    /// A second, at the pace to which a prompt slows the fight.
    const READING_TICKS: u32 = 15;

    pub fn new(seed: u32) -> Self {
        Self { coach: Coach::default(), random: Random::new(seed, RANDOM_STREAMS[0]), reading: (None, 0) }
    }

    /// Call once before each tick.
    pub fn intent(&mut self, duel: &Duel) -> Intent {
        self.coach.watch(duel);
        let prompt = self.coach.prompt();
        self.reading = (prompt, if prompt == self.reading.0 { self.reading.1 + 1 } else { 0 });
        let taps = duel.tick.is_multiple_of(Self::TICKS_BETWEEN_TAPS);
        match prompt.filter(|_| self.reading.1 >= Self::READING_TICKS) {
            Some(prompt) => Intent {
                cast: prompt.spell(),
                shield: prompt == Prompt::Shield,
                meditate: prompt == Prompt::Meditate,
                skip: false,
            },
            None => {
                Intent { cast: taps.then(|| self.random.pick(&[Fire, Ice, Lightning])), ..Intent::default() }
            }
        }
    }
}
