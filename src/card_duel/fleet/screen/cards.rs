//! A ship as a card: its picture, cost, figures and ability. The styles make it a row or a tile.

use crate::card_duel::fleet::rules::Ship;
use crate::card_duel::fleet::view::art;
use crate::card_duel::fleet::words::ships as words;
use crate::markup::card_duel as markup;
use crate::platform::slot::Slot;

crate::elements! { pub struct Figures in markup::fleet_figures { figures, attack, agility, hull } }
crate::elements! { pub struct Parts in markup::fleet_card { label, art, cost, key, name, line, remark } }

impl Figures {
    pub fn show(&mut self, ship: Option<Ship>) {
        self.figures.flag("hidden", ship.is_none());
        let Some(ship) = ship else { return };
        self.attack.text(ship.attack);
        self.agility.text(ship.agility);
        self.hull.text(ship.hull);
    }
}

pub struct ShipCard {
    pub parts: Parts,
    figures: Figures,
    /// The card in its picture, which is slow to paint.
    painted: Option<u8>,
}

impl ShipCard {
    pub fn show(&mut self, ship: &Ship) {
        if std::mem::replace(&mut self.painted, ship.card) != ship.card {
            art::paint(&self.parts.art, |painter| art::draw_ships(painter, &[*ship]));
        }
        self.figures.show(Some(*ship));
        self.parts.cost.text(ship.cost);
        self.parts.name.text(words::name(ship));
        self.parts.line.text(words::rule(ship));
        self.parts.label.text(words::card(ship));
        self.parts.root.attribute("data-faction", faction(ship));
    }

    /// For something that is not one ship. Its owner paints it and names it.
    pub fn show_blank(&mut self, like: Option<&Ship>) {
        self.painted = None;
        self.figures.show(None);
        self.parts.cost.text("");
        self.parts.root.attribute("data-faction", like.map(faction).unwrap_or_default());
    }

    /// Adds a few words under it, for the eye and for a screen reader.
    pub fn remark(&mut self, ship: &Ship, words: &str) {
        self.parts.remark.text(words);
        self.parts.label.text(format_args!("{} {words}", words::card(ship)));
    }
}

fn faction(ship: &Ship) -> String {
    ship.card().map(|card| crate::engine::message::spell(&card.faction)).unwrap_or_default()
}

/// Cards keep their elements, so that the focus stays where it is.
pub struct ShipCards {
    list: Slot,
    cards: Vec<ShipCard>,
}

impl ShipCards {
    pub fn new(list: &Slot) -> Self {
        Self { list: Slot::new(list.element().clone()), cards: Vec::new() }
    }

    pub fn resize(&mut self, count: usize) -> &mut [ShipCard] {
        while self.cards.len() < count {
            let parts = Parts::append_to(&self.list);
            self.cards.push(ShipCard { figures: Figures::find(parts.root.element()), parts, painted: None });
        }
        for (place, card) in self.cards.iter_mut().enumerate() {
            card.parts.root.flag("hidden", place >= count);
        }
        &mut self.cards[..count]
    }

    pub fn show(&mut self, ships: &[Ship]) -> &mut [ShipCard] {
        let cards = self.resize(ships.len());
        cards.iter_mut().zip(ships).for_each(|(card, ship)| card.show(ship));
        cards
    }

    /// Cards that are only there to be read.
    pub fn list(&mut self, ships: &[Ship]) -> &mut [ShipCard] {
        let cards = self.show(ships);
        cards.iter_mut().for_each(|card| card.parts.root.flag("disabled", true));
        cards
    }
}
