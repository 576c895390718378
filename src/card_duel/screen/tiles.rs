//! A list of cards, each an element with a small canvas of its own and a caption under it.

use crate::card_duel::cards::Card;
use crate::card_duel::view::card;
use crate::card_duel::{ships, words};
use crate::markup::{Markup, card_duel as markup};
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { pub struct Tile in markup::tile { face, name, caption } }

pub struct Tiles {
    list: Slot,
    markup: Markup,
    shown: Vec<(&'static Card, Tile)>,
}

impl Tiles {
    pub fn pictures(list: &Slot) -> Self {
        Self::new(list, markup::tile_picture::MARKUP)
    }

    pub fn buttons(list: &Slot) -> Self {
        Self::new(list, markup::tile_button::MARKUP)
    }

    fn new(list: &Slot, markup: Markup) -> Self {
        Self { list: Slot::new(list.element().clone()), markup, shown: Vec::new() }
    }

    /// Lists these cards. One that is there already keeps its tile, because painting one is slow.
    pub fn show(&mut self, cards: &[&'static Card]) -> &mut [(&'static Card, Tile)] {
        if !self.shown.iter().map(|(card, _)| card).eq(cards) {
            self.list.empty();
            let mut spare = std::mem::take(&mut self.shown);
            for &card in cards {
                let kept = spare.extract_if(.., |(shown, _)| *shown == card).next();
                let tile = kept.map_or_else(|| self.paint(card), |(_, tile)| self.put_back(tile));
                self.shown.push((card, tile));
            }
        }
        &mut self.shown
    }

    fn paint(&self, card: &Card) -> Tile {
        let (mut tile, dealt) = (Tile::find(self.list.append(self.markup).element()), card.dealt());
        tile.name.text(text::seat_listed(words::card(&dealt)));
        card::paint_element(tile.face.element().clone(), &dealt, ships::of(card));
        tile
    }

    fn put_back(&self, tile: Tile) -> Tile {
        self.list.element().append_child(tile.root.element()).expect("a tile fits its own list");
        tile
    }
}
