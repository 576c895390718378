//! Every card, found or not, with each ship's record.

use web_sys::HtmlElement;

use super::page::{Page, entitle};
use super::tiles::Tiles;
use crate::card_duel::cards::CARDS;
use crate::card_duel::progress::Record;
use crate::card_duel::session::{Message, Mode};
use crate::card_duel::view::livery::NEBULA;
use crate::card_duel::view::space::Space;
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! { struct Elements in markup::collection { canvas, heading, orders, cards } }

pub struct CollectionPage {
    elements: Elements,
    tiles: Tiles,
    space: Space,
}

impl CollectionPage {
    pub fn new(root: &HtmlElement) -> Self {
        let mut elements = Elements::fill(root);
        entitle(&mut elements.root, text::COLLECTION_TITLE);
        let space = Space::new(elements.canvas.element().clone(), NEBULA);
        Self { tiles: Tiles::pictures(&elements.cards), space, elements }
    }
}

impl Page for CollectionPage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Collection(collection) = mode else { return };
        self.elements.heading.text(text::collection_heading(CARDS.len() as u32, collection.ships_owned()));
        self.elements.orders.mark_choice(&Message::Sort(collection.order()));
        for (card, tile) in self.tiles.show(&collection.cards()) {
            let (record, owned) = (collection.record(card), collection.owns(card));
            tile.root.flag("data-missing", !owned);
            tile.caption.text(match collection.source_of(card) {
                Some(quest) if !owned => text::collection_missing(quest.name),
                _ if record == Record::default() => text::COLLECTION_UNTRIED.to_string(),
                _ => text::collection_record(record.wins, record.draws, record.losses),
            });
        }
    }

    fn draw(&mut self, _: &Mode, _: bool) {
        self.tiles.repaint_if_lost();
        self.space.begin(false, 0.0);
    }
}
