//! One round: two wizards, and the shots between them.

use super::event::Event;
use super::foresight::Foresight;
use super::projectile::Projectile;
use super::side::Side;
use super::wizard::{Casting, Intent, Refusal, Wizard};
use crate::wizard_duels::signatures::*;
use crate::wizard_duels::terms::Terms;
use crate::wizard_duels::tuning::*;

/// The slowest common shot crosses in 110 ticks and casts are 40 apart, so this is never outgrown.
const MAX_PROJECTILES: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct Arena {
    pub wizards: [Wizard; 2],
    /// Oldest first.
    pub projectiles: Vec<Projectile>,
    pub tick: u32,
    pub eclipse_tick: u32,
    /// If the opponent has it.
    pub foresight: Option<Foresight>,
    shot_speed_percent: i32,
}

impl Arena {
    pub(super) fn new(terms: &Terms, round: u32) -> Self {
        let wizards = Side::BOTH.map(|side| {
            let share = if side == Side::Player && round == 1 { terms.opening_cost_percent } else { 100 };
            let mut wizard = Wizard::new(terms.cost_percent * share / 100, terms.idle_mana_per_tick[side]);
            (wizard.hp, wizard.signature) = (terms.starting_hp, terms.signatures[side]);
            if let Some(signature) = wizard.signature {
                wizard.recharge_length_ticks =
                    signature.price().recharge_ticks * terms.recharge_percent / 100;
            }
            wizard
        });
        let Terms { eclipse_tick, shot_speed_percent, .. } = *terms;
        Self {
            wizards,
            projectiles: Vec::with_capacity(MAX_PROJECTILES),
            tick: 0,
            foresight: terms.foresight.map(Foresight::new),
            eclipse_tick,
            shot_speed_percent,
        }
    }

    pub fn wizard(&self, side: Side) -> &Wizard {
        &self.wizards[side]
    }

    pub fn is_eclipsed(&self) -> bool {
        self.tick >= self.eclipse_tick
    }

    pub fn incoming(&self, target: Side) -> impl Iterator<Item = &Projectile> {
        self.projectiles.iter().filter(move |projectile| projectile.owner != target)
    }

    pub(super) fn step(&mut self, intents: [Intent; 2], events: &mut Vec<Event>) {
        self.tick += 1;
        if self.tick == self.eclipse_tick {
            events.push(Event::Eclipse);
        }
        self.projectiles.iter_mut().for_each(Projectile::advance);
        self.pop_bubbles(events);
        self.meet_walls(events);
        for (side, intent) in Side::BOTH.into_iter().zip(intents) {
            self.act(side, intent, events);
        }
        self.land_shots(events);
        for side in Side::BOTH {
            self.feed_root(side, events);
        }
    }

    fn act(&mut self, side: Side, intent: Intent, events: &mut Vec<Event>) {
        let eclipse = self.is_eclipsed();
        let wizard = &mut self.wizards[side];
        if wizard.mirror_ticks == 1 {
            events.push(Event::Answered(side.other(), Signature::Mirror));
        }
        wizard.run_timers();
        if intent.shield {
            events.push(match wizard.raise_shield() {
                Ok(()) => Event::Shielded(side),
                Err(refusal) => Event::Refused(side, refusal),
            });
        }
        if let Some(spell) = intent.cast.or(wizard.waiting_spell) {
            let (hp_before, waiting) = (wizard.hp, wizard.waiting_spell.take());
            match wizard.cast(spell, eclipse) {
                Ok(Casting::Shot(shot)) => {
                    self.launch(side, shot);
                    events.push(Event::Cast(side, shot));
                }
                Ok(Casting::Heal) => events.push(Event::Healed(side, wizard.hp - hp_before)),
                Ok(Casting::Signature(signature)) => {
                    self.conjure(side, signature);
                    events.push(Event::Conjured(side, signature));
                }
                // Mana is judged as recovery ends, by when there may be enough.
                Err(Refusal::Recovering | Refusal::NotEnoughMana) if wizard.can_wait_for(spell) => {
                    wizard.waiting_spell = Some(spell);
                }
                Err(refusal) => {
                    // A stray press does not cost the spell that was waiting.
                    wizard.waiting_spell = intent.cast.and(waiting);
                    events.push(Event::Refused(side, refusal));
                }
            }
        }
        self.wizards[side].regain_mana(intent.meditate);
    }

    fn launch(&mut self, side: Side, shot: Shot) {
        let foreseen =
            side == Side::Player && self.foresight.as_mut().is_some_and(|foresight| foresight.note(shot));
        self.projectiles.push(Projectile {
            foreseen,
            ..Projectile::launch(side, shot, self.tick, self.shot_speed_percent)
        });
    }

    fn conjure(&mut self, side: Side, signature: Signature) {
        match signature {
            Signature::Bubble => self.launch(side, Shot::Bubble),
            Signature::Ember => self.launch(side, Shot::Ember),
            Signature::Feint => self.launch(side, Shot::Feint),
            Signature::Wall => self.wizards[side].wall_ticks = WALL_TICKS,
            Signature::Mirror => self.wizards[side].mirror_ticks = MIRROR_TICKS,
            Signature::Root => {
                let victim = &mut self.wizards[side.other()];
                (victim.root_ticks, victim.rooted_meditation_ticks) = (ROOT_TICKS, 0);
            }
        }
    }

    /// The cold shot flies on.
    fn pop_bubbles(&mut self, events: &mut Vec<Event>) {
        let is_pricked = |bubble: &Projectile, all: &[Projectile]| {
            all.iter().any(|cold| {
                let past = (cold.x - bubble.x) * cold.owner.facing();
                cold.owner != bubble.owner
                    && cold.shot.pops_bubbles()
                    && (0..cold.speed + bubble.speed).contains(&past)
            })
        };
        while let Some(place) = self
            .projectiles
            .iter()
            .position(|shot| shot.shot == Shot::Bubble && is_pricked(shot, &self.projectiles))
        {
            let bubble = self.projectiles.remove(place);
            events
                .extend([Event::Popped(bubble.x), Event::Answered(bubble.owner.other(), Signature::Bubble)]);
        }
    }

    fn meet_walls(&mut self, events: &mut Vec<Event>) {
        self.projectiles.retain(|flying| {
            let wizard = &mut self.wizards[flying.owner.other()];
            let is_stopped = wizard.wall_ticks > 0
                && flying.shot.is_common()
                && (0..flying.speed).contains(&(WALL_DISTANCE - flying.distance()));
            if is_stopped {
                wizard.wall_ticks = 0;
                events.push(Event::WallBroke(flying.owner.other()));
                if flying.shot == Shot::Fire {
                    events.push(Event::Answered(flying.owner, Signature::Wall));
                }
            }
            !is_stopped
        });
    }

    fn land_shots(&mut self, events: &mut Vec<Event>) {
        while let Some(place) =
            self.projectiles.iter().position(|shot| shot.has_arrived() && shot.fuse_ticks == 0)
        {
            let Projectile { owner, shot, returned, foreseen, .. } = self.projectiles.remove(place);
            let target = owner.other();
            let wizard = &mut self.wizards[target];
            if foreseen {
                events.push(Event::Parried(target, shot));
            } else if wizard.mirror_ticks > 0 && shot.is_common() {
                wizard.mirror_ticks = 0;
                let sent_back = Projectile::launch(target, shot, self.tick, self.shot_speed_percent);
                self.projectiles.push(Projectile { returned: true, ..sent_back });
                events.push(Event::Reflected(target));
            } else if wizard.shield_ticks > 0 && shot != Shot::Bubble {
                events.push(Event::Blocked(target, shot));
                events.extend((shot == Shot::Ember).then_some(Event::Answered(target, Signature::Ember)));
                events.extend(returned.then_some(Event::Answered(target, Signature::Mirror)));
            } else if shot == Shot::Feint {
                events.push(Event::Answered(target, Signature::Feint));
            } else {
                events.push(Event::Hit(target, shot, wizard.suffer(shot)));
            }
        }
    }

    fn feed_root(&mut self, side: Side, events: &mut Vec<Event>) {
        let victim = &mut self.wizards[side];
        if victim.root_ticks == 1 && victim.rooted_meditation_ticks < ROOT_BITE_TICKS {
            events.push(Event::Answered(side, Signature::Root));
        }
        if !victim.meditating || !(2..=ROOT_TICKS - ROOT_GROWING_TICKS).contains(&victim.root_ticks) {
            return;
        }
        victim.rooted_meditation_ticks += 1;
        if victim.rooted_meditation_ticks.is_multiple_of(ROOT_BITE_TICKS) {
            events.push(Event::Drained(side, victim.lose(ROOT_BITE_HP)));
            let caster = &mut self.wizards[side.other()];
            caster.mana = (caster.mana + ROOT_BITE_MANA * MANA).min(MAX_MANA);
        }
    }
}
