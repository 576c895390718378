//! The words and bars around the arena.

use super::spell_bar::{SpellBar, combo_window, share};
use crate::elements;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::controls::{Controls, Move};
use crate::wizard_duels::rules::{Event, Phase, Side, Wizard};
use crate::wizard_duels::session::{Mode, Session};
use crate::wizard_duels::tuning::*;

elements! { struct Places in markup::screen { left_panel, right_panel, left_spells, right_spells, shout } }
elements! { struct Calls in markup::screen { round, count, outcome } }
elements! {
    struct Panel in markup::panel {
        name, hp, hp_bar, mana, mana_bar, shield, shield_ring, recovery, recovery_ring,
        chain, chain_ring, chain_icon, slow, slow_ring, blind, blind_ring,
    }
}

pub struct Hud {
    calls: Calls,
    panels: [Panel; 2],
    /// For each side that a person plays.
    bars: [Option<SpellBar>; 2],
    shout: Toast,
}

impl Hud {
    pub fn new(page: &Slot, mode: Mode) -> Self {
        let places = Places::find(page.element());
        Self {
            calls: Calls::find(page.element()),
            panels: [&places.left_panel, &places.right_panel].map(Panel::append_to),
            bars: [
                Some(SpellBar::new(&places.left_spells, Side::Player)),
                (mode == Mode::TwoPlayers).then(|| SpellBar::new(&places.right_spells, Side::Opponent)),
            ],
            shout: Toast::new(places.shout),
        }
    }

    pub fn shout(&mut self, words: Text) {
        self.shout.show(words, 0.6 + 0.07 * words.words().chars().count() as f32);
    }

    pub fn hush(&mut self) {
        self.shout.clear();
    }

    pub fn react(&mut self, event: Event, session: &Session) {
        match event {
            Event::FightBegan => self.shout(text::CALL_FIGHT),
            Event::Eclipse => self.shout(text::CALL_ECLIPSE),
            Event::Refused(side, refusal) => {
                if let Some(bar) = &mut self.bars[side] {
                    bar.refuse(refusal);
                }
            }
            Event::RoundEnded(winner) => {
                let (mode, round) = (session.mode(), session.duel().round);
                self.hush();
                self.calls.outcome.text(match winner {
                    Some(Side::Player) if mode != Mode::TwoPlayers => text::call_your_round(round),
                    Some(side) => text::call_their_round(mode.wizard_names()[side], round),
                    None => text::CALL_DOUBLE_KNOCKOUT.to_string(),
                });
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shout.advance(seconds);
        self.bars.iter_mut().flatten().for_each(|bar| bar.advance(seconds));
    }

    pub fn draw(&mut self, session: &Session, controls: &[Controls; 2]) {
        let duel = session.duel();
        self.shout.draw();
        self.calls.round.text(duel.round);
        if let Phase::Countdown { ticks_left } = duel.phase {
            self.calls.count.text(ticks_left.div_ceil(TICKS_PER_SECOND).max(1));
        }
        for side in Side::BOTH {
            let (panel, wizard) = (&mut self.panels[side], duel.arena.wizard(side));
            panel.name.text(session.mode().wizard_names()[side]);
            panel.root.attribute("data-wins", duel.wins[side]);
            panel.draw(wizard);
            if let Some(bar) = &mut self.bars[side] {
                bar.draw(wizard, duel.arena.is_eclipsed(), &controls[side]);
            }
        }
    }
}

impl Panel {
    fn draw(&mut self, wizard: &Wizard) {
        self.hp.text(wizard.hp);
        self.mana.text(wizard.mana / MANA);
        self.hp_bar.gauge("--full", share(wizard.hp, MAX_HP));
        self.mana_bar.gauge("--full", share(wizard.mana, MAX_MANA));
        self.shield_ring.gauge("--time", 1.0 - share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS));
        self.shield.flag("data-on", wizard.check_shield().is_ok());
        for (chip, ring, left) in [
            (&mut self.recovery, &mut self.recovery_ring, wizard.recovery_share()),
            (&mut self.chain, &mut self.chain_ring, combo_window(wizard)),
            (&mut self.slow, &mut self.slow_ring, share(wizard.slow_ticks, SLOW_TICKS)),
            (&mut self.blind, &mut self.blind_ring, share(wizard.blind_ticks, BLIND_TICKS)),
        ] {
            ring.gauge("--time", left);
            chip.flag("data-on", left > 0.0);
        }
        if let Some(spell) = wizard.open_chain() {
            let name = Move::Cast(spell).name();
            self.chain_icon.icon(name);
            self.chain.attribute("class", name);
        }
    }
}
