//! The fleet builder's page.

use web_sys::HtmlElement;

use super::cards::ShipCards;
use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::designs::{self, Flaw};
use crate::card_duel::fleet::presets::PRESETS;
use crate::card_duel::fleet::rules::tuning::{BUDGET, MOST_SHIPS};
use crate::card_duel::fleet::rules::{Ship, Side, head_start};
use crate::card_duel::fleet::session::builder::{Builder, Message};
use crate::card_duel::fleet::session::{self, Session};
use crate::card_duel::fleet::words::ships as words;
use crate::engine::message;
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! { struct Elements in markup::fleet_builder { builder_heading, budget, picked, factions, yard, presets } }

pub struct BuilderPage {
    elements: Elements,
    picked: ShipCards,
    yard: ShipCards,
}

fn toggle(ship: &Ship) -> session::Message {
    session::Message::Builder(Message::Toggle(designs::id(ship).to_owned()))
}

impl BuilderPage {
    pub fn find(root: &HtmlElement) -> Self {
        let elements = Elements::find(root);
        for faction in Faction::ALL {
            let mut tab = elements.factions.append(markup::fleet_choice::MARKUP);
            tab.text(faction.name());
            tab.attribute("data-faction", message::spell(&faction));
            tab.sends(&session::Message::Builder(Message::Show(faction)));
        }
        for (place, preset) in PRESETS.iter().enumerate() {
            let mut button = elements.presets.append(markup::fleet_choice::MARKUP);
            button.text(preset.name);
            button.sends(&session::Message::Builder(Message::Preset(place)));
        }
        Self { picked: ShipCards::new(&elements.picked), yard: ShipCards::new(&elements.yard), elements }
    }

    pub fn show(&mut self, session: &Session, builder: Builder) {
        let (page, fleet) = (&mut self.elements, session.progress.ships(builder.side));
        page.builder_heading.text(match (session.two_players, builder.side) {
            (false, _) => text::FLEET_HARBOUR_FLEET,
            (true, Side::Player) => text::FLEET_HARBOUR_FIRST_FLEET,
            (true, Side::Opponent) => text::FLEET_HARBOUR_SECOND_FLEET,
        });
        let flaw = session.flaw.or(designs::flaw(&fleet));
        let spent = text::fleet_builder_budget(designs::cost(&fleet), BUDGET, fleet.len(), MOST_SHIPS);
        let bonus = match head_start(fleet.len()) {
            0 => String::new(),
            energy => text::fleet_builder_head_start(energy),
        };
        page.budget.text(format_args!("{spent} {}", flaw.map_or(bonus, words::flaw)));
        page.budget.flag("data-refused", flaw.is_some());
        page.budget.gauge("--left", designs::cost(&fleet) as f32 / BUDGET as f32);
        page.factions.mark_choice(&session::Message::Builder(Message::Show(builder.faction)));
        for (card, ship) in self.picked.show(&fleet).iter_mut().zip(&fleet) {
            card.parts.root.sends(&toggle(ship));
            card.parts.label.text(text::fleet_builder_remove(words::name(ship)));
        }
        let offered = designs::of_faction(builder.faction);
        for (card, ship) in self.yard.show(&offered).iter_mut().zip(&offered) {
            let (is_picked, stars) = (fleet.contains(ship), session.progress.stars_of(ship));
            let fits = matches!(designs::flaw(&[&fleet[..], &[*ship]].concat()), None | Some(Flaw::TooFew));
            let button = &mut card.parts.root;
            button.sends(&toggle(ship));
            button.attribute("aria-pressed", is_picked);
            button.flag("data-dear", !is_picked && !fits);
            button.attribute("aria-description", text::fleet_builder_stars(stars.into()));
            card.parts.remark.variable("--stars", stars.into());
        }
    }
}
