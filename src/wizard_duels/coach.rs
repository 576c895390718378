//! The first fight's prompts. Each comes when its move is useful, and stops once it has been made.

use super::controls::Move;
use super::rules::{Duel, Event, Phase, Side};
use super::tuning::{MANA, Shot, Spell, UNIT};

const PUPIL: Side = Side::Player;
const SHIELD_WITHIN_TICKS: u32 = 26;
const POP_WITHIN: i32 = 260 * UNIT;
const LOW_MANA: u32 = 30 * MANA;
const COMBO_MANA: u32 = 55 * MANA;
const REFILLED_MANA: u32 = 70 * MANA;
/// A prompt that is ignored slows no more than this many ticks, so that the fight never drags.
const PATIENCE_TICKS: u32 = 70;
const SLOW_PACE: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Prompt {
    Shield,
    Cast,
    Pop,
    Meditate,
    Combo,
}

impl Prompt {
    /// The most urgent first.
    const ALL: [Self; 5] = [Self::Shield, Self::Cast, Self::Pop, Self::Meditate, Self::Combo];

    pub fn moves(self) -> &'static [Move] {
        match self {
            Self::Cast => &[Move::Cast(Spell::Fire)],
            Self::Pop => &[Move::Cast(Spell::Ice)],
            Self::Combo => &[Move::Cast(Spell::Lightning)],
            Self::Shield => &[Move::Shield],
            Self::Meditate => &[Move::Meditate],
        }
    }

    pub fn spell(self) -> Option<Spell> {
        if let [Move::Cast(spell)] = *self.moves() { Some(spell) } else { None }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Coach {
    prompt: Option<Prompt>,
    /// These two are in the order of [`Prompt::ALL`].
    learned: [bool; 5],
    slowed_ticks: [u32; 5],
    /// Whether the pupil is doing as the prompt says, and need not be waited for.
    obeyed: bool,
}

impl Coach {
    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    /// The share of full speed at which the fight should run.
    pub fn pace(&self) -> f32 {
        let is_patient = |prompt| self.slowed_ticks[prompt as usize] < PATIENCE_TICKS;
        if self.prompt.is_some_and(is_patient) && !self.obeyed { SLOW_PACE } else { 1.0 }
    }

    /// Call after each tick. Returns whether a prompted move has just been learned.
    pub fn watch(&mut self, duel: &Duel) -> bool {
        let me = duel.arena.wizard(PUPIL);
        let (was, known) = (self.prompt, self.learned);
        for event in duel.events() {
            let shown = match *event {
                Event::Cast(PUPIL, shot) if shot.is_combo() && was == Some(Prompt::Combo) => Prompt::Combo,
                Event::Cast(PUPIL, _) => Prompt::Cast,
                Event::Blocked(PUPIL, _) => Prompt::Shield,
                Event::Answered(PUPIL, _) => Prompt::Pop,
                _ => continue,
            };
            self.learned[shown as usize] = true;
        }
        self.learned[Prompt::Meditate as usize] |=
            was == Some(Prompt::Meditate) && me.meditating && me.mana >= REFILLED_MANA;
        // Until a combo has been made, the two prompts that lead up to one come back.
        let leads_to_combo = |prompt| match prompt {
            Prompt::Cast => me.chain.is_none() && me.mana >= COMBO_MANA,
            prompt => prompt == Prompt::Meditate,
        };
        let is_due = |&prompt: &Prompt| {
            let is_wanted = !self.learned[prompt as usize]
                || (!self.learned[Prompt::Combo as usize] && leads_to_combo(prompt));
            is_wanted && self.is_useful(prompt, duel)
        };
        self.prompt = Prompt::ALL.into_iter().find(is_due).filter(|_| duel.phase == Phase::Fighting);
        self.obeyed = match self.prompt {
            Some(Prompt::Meditate) => me.meditating || me.recovery_ticks() > 0,
            prompt => me.waiting_spell.is_some() && me.waiting_spell == prompt.and_then(Prompt::spell),
        };
        if let Some(prompt) = self.prompt.filter(|_| !self.obeyed) {
            self.slowed_ticks[prompt as usize] += 1;
        }
        was.is_some_and(|prompt| self.learned[prompt as usize] && !known[prompt as usize])
    }

    fn is_useful(&self, prompt: Prompt, duel: &Duel) -> bool {
        let (arena, me) = (&duel.arena, duel.arena.wizard(PUPIL));
        let mut incoming = arena.incoming(PUPIL);
        match prompt {
            Prompt::Shield => {
                me.check_shield().is_ok()
                    && incoming.any(|flying| {
                        flying.shot.is_common() && flying.ticks_to_impact() < SHIELD_WITHIN_TICKS
                    })
            }
            Prompt::Cast => me.can_afford(Spell::Fire),
            Prompt::Pop => {
                me.check_cast(Spell::Ice, false).is_ok()
                    && incoming.any(|flying| flying.shot == Shot::Bubble && flying.distance() < POP_WITHIN)
                    && !arena
                        .incoming(PUPIL.other())
                        .any(|mine| mine.shot.pops_bubbles() && mine.distance() > POP_WITHIN / 2)
            }
            Prompt::Meditate => {
                me.mana < LOW_MANA || (self.prompt == Some(prompt) && me.mana < REFILLED_MANA)
            }
            Prompt::Combo => me.open_chain() == Some(Spell::Fire) && me.can_afford(Spell::Lightning),
        }
    }
}
