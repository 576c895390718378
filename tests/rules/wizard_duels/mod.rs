mod balance;
mod climb;
mod learning;
mod opponent;
mod rules;
mod session;
mod signatures;
mod strain;

use pocket_arcade::engine::rule_set::RuleSet;
use pocket_arcade::wizard_duels::rules::{Duel, Event, Intent, Wizard};
use pocket_arcade::wizard_duels::terms::terms;
use pocket_arcade::wizard_duels::tuning::Spell;

const IDLE: Intent = Intent { cast: None, shield: false, meditate: false, skip: false };
const SKIP: Intent = Intent { skip: true, ..IDLE };
const SHIELD: Intent = Intent { shield: true, ..IDLE };
const MEDITATE: Intent = Intent { meditate: true, ..IDLE };

fn cast(spell: Spell) -> Intent {
    Intent { cast: Some(spell), ..IDLE }
}

fn classic() -> Duel {
    Duel::new(terms(RuleSet::Classic))
}

/// The player does this for one tick, and the opponent nothing.
fn act(duel: &mut Duel, intent: Intent) -> Vec<Event> {
    duel.step([intent, IDLE]);
    duel.events().to_vec()
}

fn wait(duel: &mut Duel, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| act(duel, IDLE)).collect()
}

fn me(duel: &mut Duel) -> &mut Wizard {
    &mut duel.arena.wizards[0]
}

fn rival(duel: &mut Duel) -> &mut Wizard {
    &mut duel.arena.wizards[1]
}
