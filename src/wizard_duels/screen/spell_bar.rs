//! One person's buttons, and why a press was refused.

use crate::elements;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::wizard_duels as text;
use crate::wizard_duels::controls::{Controls, Move};
use crate::wizard_duels::rules::{Refusal, Side, Wizard};
use crate::wizard_duels::tuning::*;

elements! { struct Bar in markup::spell_bar { refusal } }
elements! { struct Button in markup::button { wait, icon, name, owner, cost, key, finisher } }

pub struct SpellBar {
    buttons: [(Move, Button); Move::ALL.len()],
    refusal: Toast,
}

impl SpellBar {
    pub fn new(place: &Slot, side: Side) -> Self {
        let bar = Bar::append_to(place);
        let buttons = Move::ALL.map(|offered| {
            let mut button = Button::append_to(&bar.root);
            button.root.attribute("class", format_args!("spell {}", offered.name()));
            button.root.holds(offered.key(side));
            button.key.shows_key(offered.key(side));
            button.icon.icon(offered.name());
            button.name.text(offered.label());
            if side == Side::Opponent {
                button.owner.text(text::HUD_OF_PLAYER_2);
            }
            (offered, button)
        });
        Self { buttons, refusal: Toast::new(bar.refusal) }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        let words = match refusal {
            Refusal::NotEnoughMana => text::REFUSAL_MANA,
            Refusal::Recovering => text::REFUSAL_RECOVERING,
            Refusal::BehindShield => text::REFUSAL_BEHIND_SHIELD,
            Refusal::Eclipse => text::REFUSAL_ECLIPSE,
            Refusal::ShieldCooling => text::REFUSAL_SHIELD_COOLING,
            Refusal::Blind => text::REFUSAL_BLIND,
        };
        self.refusal.show(words, 1.2);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.refusal.advance(seconds);
    }

    pub fn draw(&mut self, wizard: &Wizard, eclipse: bool, controls: &Controls) {
        self.refusal.draw();
        for (offered, button) in &mut self.buttons {
            match *offered {
                Move::Cast(spell) => button.draw_spell(spell, wizard, eclipse),
                Move::Shield => button.draw_shield(wizard),
                Move::Meditate => button.root.flag("data-active", controls.wants_to_meditate()),
            }
        }
    }
}

impl Button {
    fn draw_spell(&mut self, spell: Spell, wizard: &Wizard, eclipse: bool) {
        let combo = wizard.combo_with(spell);
        self.cost.text(wizard.cost(spell) / MANA);
        self.root.flag("data-unusable", !wizard.can_afford(spell) || (spell == Spell::Heal && eclipse));
        self.root.flag("data-active", wizard.waiting_spell == Some(spell));
        self.root.flag("data-combo", combo.is_some());
        if let Some(shot) = combo {
            self.finisher.text(if shot == Shot::Steam { text::HUD_STEAM } else { text::HUD_EXPLOSION });
            self.finisher.gauge("--time", combo_window(wizard));
        }
        self.wait.gauge("--time", wizard.recovery_share().max(share(wizard.shield_ticks, SHIELD_TICKS)));
    }

    fn draw_shield(&mut self, wizard: &Wizard) {
        self.cost.text(SHIELD_COST / MANA);
        self.root.flag("data-unusable", wizard.blind_ticks > 0 || wizard.mana < SHIELD_COST);
        self.wait.gauge("--time", share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS));
    }
}

/// How much of the time for a combo is left.
pub fn combo_window(wizard: &Wizard) -> f32 {
    wizard.chain.map_or(0.0, |chain| share(chain.ticks_left, COMBO_WINDOW_TICKS))
}

pub fn share(part: u32, whole: u32) -> f32 {
    part as f32 / whole as f32
}
