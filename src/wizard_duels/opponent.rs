//! The computer's wizard. It sees what a person sees, and plays through the same [`Intent`].

use super::counters::{answer, exploit};
use super::habits::Habits;
use super::rivals::Style;
use super::rules::{Arena, Duel, Intent, Phase, Projectile, Side, Wizard};
use super::sight::{REACTION_TICKS, Sight};
use super::signatures::{ROOT_TICKS, Signature};
use super::tactics::{LIGHTNING_TICKS, is_heavy, needs_no_shield, seen_shots, signature_is_due};
use super::tuning::{MANA, SHIELD_COOLDOWN_TICKS, SHIELD_TICKS, Shot, Spell, UNIT};
use crate::engine::random::Random;

const RANDOM_STREAM: u32 = 1;
const SIDE: Side = Side::Opponent;

const BLIND_DECISION_TICKS: (u32, u32) = (55, 95);
const SHIELD_WITHIN: i32 = 140 * UNIT;
const REST_IF_CLEAR_WITHIN: i32 = 300 * UNIT;
const STOP_RESTING_WITHIN: i32 = 250 * UNIT;
const SHORT_REST_TICKS: u32 = 30;
const AFTER_HEAL_TICKS: u32 = 30;
const BLIND_FUMBLE_PERCENT: u32 = 40;
const WIND_UP_TICKS: u32 = 14;
const FUMBLE_TICKS: u32 = 20;
const FOOLED_WHEN_WARY_PERCENT: u32 = 35;
/// Short of certain, or two perfect defences could hold each other off for ever.
const READERS_SHIELD_PERCENT: u32 = 96;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Plan {
    Cast(Spell),
    /// A long meditation, which a near shot breaks off.
    Rest,
    /// A short one, for want of the mana for any spell.
    Meditate,
    Fumble,
}

#[derive(Debug, Clone)]
pub struct Opponent {
    style: Style,
    random: Random,
    /// What it last decided, and how long until it decides again.
    pub plan: Option<Plan>,
    pub wait_ticks: u32,
    /// The launch ticks of the shots in flight that it has already chosen whether to block.
    judged: Vec<u32>,
    sight: Sight,
    habits: Habits,
    /// Whether it has caught the player repeating themselves.
    pub has_read: bool,
}

impl Opponent {
    pub fn new(style: Style, seed: u32) -> Self {
        Self {
            style,
            random: Random::new(seed, RANDOM_STREAM),
            plan: None,
            wait_ticks: 0,
            judged: Vec::with_capacity(8),
            sight: Sight::default(),
            habits: Habits::default(),
            has_read: false,
        }
    }

    /// Call once before each tick.
    pub fn intent(&mut self, duel: &Duel) -> Intent {
        if duel.phase != Phase::Fighting {
            return Intent::default();
        }
        let arena = &duel.arena;
        let me = arena.wizard(SIDE);
        if arena.tick == 0 {
            self.plan = None;
            self.wait_ticks = self.roll_ticks(self.style.decision_ticks);
        }
        let player = self.sight.watch(arena, SIDE.other(), REACTION_TICKS);
        if let Some(reading) = self.style.reading {
            self.habits.study(duel);
            self.has_read = self.habits.is_repeating(reading.repeats) || self.habits.never_blocks();
        }
        let shield = self.judge_incoming(duel);
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        let mut cast = None;
        // A mirror answers a shot, so it cannot wait for the next decision.
        let is_due = self.wait_ticks == 0
            || (me.signature == Some(Signature::Mirror) && signature_is_due(arena, SIDE, &player));
        if is_due && me.recovery_ticks() == 0 && me.shield_ticks == 0 && !shield {
            let (plan, wait_ticks) = self.decide(arena, &player);
            (self.plan, self.wait_ticks) = (Some(plan), wait_ticks);
            if let Plan::Cast(spell) = plan {
                cast = Some(spell);
            }
        }
        if self.plan == Some(Plan::Rest) && is_threatened(arena, STOP_RESTING_WITHIN) {
            (self.plan, self.wait_ticks) = (None, 0);
        }
        let resting = matches!(self.plan, Some(Plan::Rest | Plan::Meditate));
        let minds_root = self.style.wary && (1..=ROOT_TICKS - REACTION_TICKS).contains(&me.root_ticks);
        let meditate = resting || self.has_read || me.mana < self.style.meditates_below_mana * MANA;
        Intent { cast, shield, meditate: meditate && !minds_root, skip: false }
    }

    /// Whether it will soon decide again, and has the mana for a spell. The view shows it winding up.
    pub fn is_poised(&self, duel: &Duel) -> bool {
        let me = duel.arena.wizard(SIDE);
        self.wait_ticks.max(me.recovery_ticks()) < WIND_UP_TICKS
            && me.can_afford(Spell::Ice)
            && self.plan != Some(Plan::Meditate)
    }

    /// Rolls once for each shot, on the first tick that it is near and a shield could be raised.
    fn judge_incoming(&mut self, duel: &Duel) -> bool {
        let arena = &duel.arena;
        self.judged.retain(|&launched| arena.incoming(SIDE).any(|shot| shot.launched == launched));
        if arena.wizard(SIDE).check_shield().is_err() {
            return false;
        }
        let chance = duel.terms.opening_shield.filter(|_| duel.round == 1).unwrap_or(self.style.shield);
        let mut blocks = false;
        let is_near = |shot: &&Projectile| {
            shot.distance() <= SHIELD_WITHIN
                && shot.ticks_to_impact() < SHIELD_TICKS
                && !needs_no_shield(arena.wizard(SIDE), shot)
        };
        for projectile in seen_shots(arena, SIDE).filter(is_near) {
            if !self.judged.contains(&projectile.launched) {
                self.judged.push(projectile.launched);
                let percent = match projectile.shot {
                    Shot::Feint if self.style.wary => FOOLED_WHEN_WARY_PERCENT,
                    _ if self.has_read => READERS_SHIELD_PERCENT,
                    Shot::Steam | Shot::Explosion | Shot::Feint => chance.combo_percent,
                    _ => chance.plain_percent,
                };
                blocks |= self.random.percent(percent) && !self.expects_worse(arena, projectile);
            }
        }
        blocks
    }

    /// Whether a reader lets this cheap shot through, to keep its shield for a heavy one.
    fn expects_worse(&mut self, arena: &Arena, projectile: &Projectile) -> bool {
        let shot = projectile.shot;
        let Some(reading) = self.style.reading else { return false };
        if is_heavy(shot) || arena.wizard(SIDE).hp <= shot.damage() {
            return false;
        }
        match seen_shots(arena, SIDE).find(|next| is_heavy(next.shot) && !next.foreseen) {
            Some(heavy) => (SHIELD_TICKS..SHIELD_COOLDOWN_TICKS).contains(&heavy.ticks_to_impact()),
            None => {
                shot == Shot::Fire
                    && self.habits.expects_heavy_after(shot)
                    && self.random.percent(reading.patience_percent)
            }
        }
    }

    /// The next plan, and the ticks to wait after it. `player` is as they were a moment ago.
    pub fn decide(&mut self, arena: &Arena, player: &Wizard) -> (Plan, u32) {
        let (me, style) = (arena.wizard(SIDE), self.style);
        let blind = me.blind_ticks > 0;
        if let Some(reading) = style.reading.filter(|_| self.has_read) {
            return match exploit(reading, &self.habits, arena, player) {
                Some(spell) => (Plan::Cast(spell), self.roll_ticks(reading.decision_ticks)),
                None => (Plan::Meditate, 1),
            };
        }
        if me.mana < style.rest_below_mana * MANA && !is_threatened(arena, REST_IF_CLEAR_WITHIN) {
            return (Plan::Rest, self.roll_ticks(style.rest_ticks));
        }
        let can_heal = me.check_cast(Spell::Heal, arena.is_eclipsed()).is_ok();
        if me.hp < style.heal_below_hp && can_heal && self.random.percent(style.heal_percent) {
            return (Plan::Cast(Spell::Heal), AFTER_HEAL_TICKS);
        }
        if blind && self.random.percent(BLIND_FUMBLE_PERCENT) {
            return (Plan::Fumble, FUMBLE_TICKS);
        }
        let wait = if blind { BLIND_DECISION_TICKS } else { style.decision_ticks };
        if signature_is_due(arena, SIDE, player) && self.random.percent(style.signature_percent) {
            return (Plan::Cast(Spell::Signature), self.roll_ticks(wait).min(style.after_signature_ticks));
        }
        match answer(arena, player).filter(|_| style.wary).or_else(|| self.choose_attack(me, player)) {
            Some(spell) => (Plan::Cast(spell), self.roll_ticks(wait)),
            None => (Plan::Meditate, SHORT_REST_TICKS),
        }
    }

    fn choose_attack(&mut self, me: &Wizard, player: &Wizard) -> Option<Spell> {
        let style = self.style;
        let exposed =
            player.ticks_until_shield() >= REACTION_TICKS + LIGHTNING_TICKS || self.habits.rarely_blocks();
        if exposed && me.can_afford(Spell::Lightning) && self.random.percent(style.punish_percent) {
            return Some(if me.open_chain() == Some(Spell::Lightning) {
                Spell::Fire
            } else {
                Spell::Lightning
            });
        }
        let chances = style.follow_up_percents;
        for (open, next, percent) in [
            (Spell::Fire, Spell::Ice, chances.fire_ice),
            (Spell::Fire, Spell::Lightning, chances.fire_lightning),
            (Spell::Ice, Spell::Fire, chances.ice_fire),
            (Spell::Lightning, Spell::Fire, chances.lightning_fire),
        ] {
            if me.open_chain() == Some(open) && me.can_afford(next) && self.random.percent(percent) {
                return Some(next);
            }
        }
        let roll = self.random.below(100);
        if roll < style.lightning_below_roll && me.mana > style.lightning_above_mana * MANA {
            Some(Spell::Lightning)
        } else if roll < style.ice_below_roll && me.can_afford(Spell::Ice) {
            Some(Spell::Ice)
        } else {
            me.can_afford(Spell::Fire).then_some(Spell::Fire)
        }
    }

    fn roll_ticks(&mut self, (shortest, longest): (u32, u32)) -> u32 {
        self.random.between(shortest, longest)
    }
}

fn is_threatened(arena: &Arena, within: i32) -> bool {
    seen_shots(arena, SIDE).any(|shot| shot.distance() <= within)
}
