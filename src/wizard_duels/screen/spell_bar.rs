//! One person's buttons, and why a press was refused. The view draws their seals.

use super::layout::measure;
use crate::elements;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::wizard_duels as text;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rules::{Refusal, Side, Wizard};
use crate::wizard_duels::tuning::{MANA, SHIELD_COST, Shot};
use crate::wizard_duels::view::Bounds;

elements! { struct Bar in markup::spell_bar { refusal } }
elements! { struct Button in markup::button { seal, name, spoken, cost, key } }

pub struct SpellBar {
    root: Slot,
    buttons: Vec<(Move, Button)>,
    refusal: Toast,
}

impl SpellBar {
    /// It has a seventh button if `wizard` carries a signature.
    pub fn new(place: &Slot, side: Side, wizard: &Wizard) -> Self {
        let Bar { mut root, refusal } = Bar::append_to(place);
        root.flag("data-seven", wizard.signature.is_some());
        let add = |offered: Move| {
            let signature = wizard.signature.filter(|_| offered == Move::SIGNATURE);
            let mut button = Button::append_to(&root);
            button.root.attribute("class", format_args!("spell {}", offered.name()));
            button.root.holds(offered.key(side));
            button.key.shows_key(offered.key(side));
            let name = signature.map_or(offered.label(), |signature| signature.name());
            button.name.text(name);
            button.spoken.text([name.to_string(), text::hud_of_player_2(name)][side].as_str());
            (offered, button)
        };
        let offered =
            Move::ALL.into_iter().filter(|&offered| offered != Move::SIGNATURE || wizard.signature.is_some());
        Self { buttons: offered.map(add).collect(), refusal: Toast::new(refusal), root }
    }

    pub fn seals(&self) -> impl Iterator<Item = (Move, Bounds)> {
        self.buttons.iter().map(|(offered, button)| (*offered, measure(&button.seal)))
    }

    pub fn shelf(&self) -> Bounds {
        measure(&self.root)
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        let words = match refusal {
            Refusal::NotEnoughMana => text::REFUSAL_MANA,
            Refusal::Recovering => text::REFUSAL_RECOVERING,
            Refusal::BehindShield => text::REFUSAL_BEHIND_SHIELD,
            Refusal::Eclipse => text::REFUSAL_ECLIPSE,
            Refusal::ShieldCooling => text::REFUSAL_SHIELD_COOLING,
            Refusal::Blind => text::REFUSAL_BLIND,
            Refusal::NoSignature => text::REFUSAL_NO_SIGNATURE,
            Refusal::Recharging => text::REFUSAL_RECHARGING,
        };
        self.refusal.show(words, 1.2);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.refusal.advance(seconds);
    }

    pub fn draw(&mut self, wizard: &Wizard) {
        self.refusal.draw();
        for (offered, button) in &mut self.buttons {
            match *offered {
                Move::Cast(spell) => {
                    button.cost.text(wizard.cost(spell) / MANA);
                    let combo = wizard
                        .combo_with(spell)
                        .map(|shot| if shot == Shot::Steam { "steam" } else { "explosion" });
                    button.root.attribute("data-combo", combo.unwrap_or_default());
                }
                Move::Shield => button.cost.text(SHIELD_COST / MANA),
                Move::Meditate => {}
            }
        }
    }
}
