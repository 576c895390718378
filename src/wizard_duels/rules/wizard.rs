//! One wizard: their health, mana and timers, and what they may do now.

use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::tuning::*;

/// What a person, the opponent or a bot asks of a wizard in one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Intent {
    pub cast: Option<Spell>,
    pub shield: bool,
    pub meditate: bool,
    /// Ends a countdown, or the break after a round.
    pub skip: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotEnoughMana,
    Recovering,
    BehindShield,
    Eclipse,
    ShieldCooling,
    Blind,
    NoSignature,
    Recharging,
}

/// What a spell that has been paid for becomes.
pub(super) enum Casting {
    Shot(Shot),
    Heal,
    Signature(Signature),
}

/// A spell that a second one can still turn into a combo.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chain {
    pub spell: Spell,
    pub ticks_left: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wizard {
    pub hp: u32,
    pub mana: u32,
    pub shield_ticks: u32,
    pub shield_cooldown_ticks: u32,
    pub slow_ticks: u32,
    pub blind_ticks: u32,
    pub chain: Option<Chain>,
    /// Whether they are gaining the meditation bonus now.
    pub meditating: bool,
    /// A spell pressed just before recovery ends.
    pub waiting_spell: Option<Spell>,
    pub signature: Option<Signature>,
    pub recharge_ticks: u32,
    pub recharge_length_ticks: u32,
    pub wall_ticks: u32,
    pub mirror_ticks: u32,
    /// How long the other wizard's root will lie under them.
    pub root_ticks: u32,
    /// How long they have meditated on that root.
    pub(super) rooted_meditation_ticks: u32,
    /// Counted in halves, because a slowed wizard recovers at half speed.
    recovery_half_ticks: u32,
    recovery_length_ticks: u32,
    cost_percent: u32,
    idle_mana_per_tick: u32,
}

impl Wizard {
    pub fn new(cost_percent: u32, idle_mana_per_tick: u32) -> Self {
        Self {
            hp: MAX_HP,
            mana: MAX_MANA,
            shield_ticks: 0,
            shield_cooldown_ticks: 0,
            slow_ticks: 0,
            blind_ticks: 0,
            chain: None,
            meditating: false,
            waiting_spell: None,
            signature: None,
            recharge_ticks: 0,
            recharge_length_ticks: 1,
            wall_ticks: 0,
            mirror_ticks: 0,
            root_ticks: 0,
            rooted_meditation_ticks: 0,
            recovery_half_ticks: 0,
            recovery_length_ticks: 1,
            cost_percent,
            idle_mana_per_tick,
        }
    }

    pub fn cost(&self, spell: Spell) -> u32 {
        let carried = self.signature.filter(|_| spell == Spell::Signature);
        carried.map_or(spell.cost(), |signature| signature.price().mana * MANA) * self.cost_percent / 100
    }

    pub fn can_afford(&self, spell: Spell) -> bool {
        self.mana >= self.cost(spell)
    }

    /// Ticks of recovery left, at normal speed.
    pub fn recovery_ticks(&self) -> u32 {
        self.recovery_half_ticks.div_ceil(2)
    }

    /// The share of the last cast's recovery that is left.
    pub fn recovery_share(&self) -> f32 {
        self.recovery_half_ticks as f32 / (2 * self.recovery_length_ticks) as f32
    }

    pub fn open_chain(&self) -> Option<Spell> {
        self.chain.map(|chain| chain.spell)
    }

    /// The combo that casting `spell` now would make.
    pub fn combo_with(&self, spell: Spell) -> Option<Shot> {
        spell.shot(self.open_chain()).filter(|shot| shot.is_combo())
    }

    /// How long it will be before they can raise a shield.
    pub fn ticks_until_shield(&self) -> u32 {
        self.shield_cooldown_ticks.max(self.blind_ticks)
    }

    /// Whether a press of `spell` now is kept until recovery ends.
    pub fn can_wait_for(&self, spell: Spell) -> bool {
        let finishes_combo = self.combo_with(spell).is_some() && self.can_afford(spell);
        self.recovery_half_ticks > 0 && (self.recovery_ticks() <= EARLY_PRESS_TICKS || finishes_combo)
    }

    pub fn check_cast(&self, spell: Spell, eclipse: bool) -> Result<(), Refusal> {
        if spell == Spell::Heal && eclipse {
            Err(Refusal::Eclipse)
        } else if spell == Spell::Signature && self.signature.is_none() {
            Err(Refusal::NoSignature)
        } else if spell == Spell::Signature && self.recharge_ticks > 0 {
            Err(Refusal::Recharging)
        } else if spell == Spell::Signature
            && self.signature == Some(Signature::Mirror)
            && self.blind_ticks > 0
        {
            Err(Refusal::Blind)
        } else if self.shield_ticks > 0 {
            Err(Refusal::BehindShield)
        } else if !self.can_afford(spell) {
            Err(Refusal::NotEnoughMana)
        } else if self.recovery_half_ticks > 0 {
            Err(Refusal::Recovering)
        } else {
            Ok(())
        }
    }

    /// The first of these spells whose condition holds, and that can be cast now.
    pub fn first_possible(&self, steps: &[(bool, Spell)], eclipse: bool) -> Option<Spell> {
        steps
            .iter()
            .find(|&&(applies, spell)| applies && self.check_cast(spell, eclipse).is_ok())
            .map(|step| step.1)
    }

    pub fn check_shield(&self) -> Result<(), Refusal> {
        if self.blind_ticks > 0 {
            Err(Refusal::Blind)
        } else if self.shield_cooldown_ticks > 0 {
            Err(Refusal::ShieldCooling)
        } else if self.mana < SHIELD_COST {
            Err(Refusal::NotEnoughMana)
        } else {
            Ok(())
        }
    }

    pub(super) fn run_timers(&mut self) {
        let recovered = if self.slow_ticks > 0 { 1 } else { 2 };
        self.recovery_half_ticks = self.recovery_half_ticks.saturating_sub(recovered);
        for timer in [
            &mut self.shield_ticks,
            &mut self.shield_cooldown_ticks,
            &mut self.slow_ticks,
            &mut self.blind_ticks,
            &mut self.recharge_ticks,
            &mut self.wall_ticks,
            &mut self.mirror_ticks,
            &mut self.root_ticks,
        ] {
            *timer = timer.saturating_sub(1);
        }
        self.chain = self
            .chain
            .and_then(|chain| Some(Chain { ticks_left: chain.ticks_left.checked_sub(1)?, ..chain }));
    }

    pub(super) fn raise_shield(&mut self) -> Result<(), Refusal> {
        self.check_shield()?;
        self.mana -= SHIELD_COST;
        self.shield_ticks = SHIELD_TICKS;
        self.shield_cooldown_ticks = SHIELD_COOLDOWN_TICKS;
        Ok(())
    }

    pub(super) fn cast(&mut self, spell: Spell, eclipse: bool) -> Result<Casting, Refusal> {
        self.check_cast(spell, eclipse)?;
        self.mana -= self.cost(spell);
        let (casting, recovery_ticks) = match (spell.shot(self.open_chain()), self.signature) {
            (Some(shot), _) => {
                self.chain = (!shot.is_combo()).then_some(Chain { spell, ticks_left: COMBO_WINDOW_TICKS });
                (Casting::Shot(shot), shot.recovery_ticks())
            }
            (None, Some(signature)) if spell == Spell::Signature => {
                self.recharge_ticks = self.recharge_length_ticks;
                (Casting::Signature(signature), signature.price().recovery_ticks)
            }
            (None, _) => {
                (self.hp, self.chain) = ((self.hp + HEAL_HP).min(MAX_HP), None);
                (Casting::Heal, HEAL_RECOVERY_TICKS)
            }
        };
        (self.recovery_length_ticks, self.recovery_half_ticks) = (recovery_ticks, 2 * recovery_ticks);
        Ok(casting)
    }

    pub(super) fn regain_mana(&mut self, wants_to_meditate: bool) {
        self.meditating = wants_to_meditate && self.recovery_half_ticks == 0 && self.shield_ticks == 0;
        let rate = if self.meditating { MEDITATION_MANA_PER_TICK } else { self.idle_mana_per_tick };
        let gain = if self.slow_ticks > 0 { rate / 2 } else { rate };
        self.mana = (self.mana + gain).min(MAX_MANA);
    }

    /// Returns how much there was to lose.
    pub(super) fn lose(&mut self, hp: u32) -> u32 {
        let lost = hp.min(self.hp);
        self.hp -= lost;
        lost
    }

    pub(super) fn suffer(&mut self, shot: Shot) -> u32 {
        match shot {
            Shot::Ice => self.slow_ticks = SLOW_TICKS,
            // Blindness is never prolonged, or a stream of Steam would leave no moment to shield in.
            Shot::Steam if self.blind_ticks == 0 => self.blind_ticks = BLIND_TICKS,
            _ => {}
        }
        self.lose(shot.damage())
    }
}
