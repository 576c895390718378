//! A list of cards, each an element with a small canvas of its own and a caption under it.

use crate::card_duel::cards::Card;
use crate::card_duel::view::{card, picture};
use crate::card_duel::{ships, words};
use crate::markup::{Markup, card_duel as markup};
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! { pub struct Tile in markup::tile { face, name, caption } }

pub struct Tiles {
    list: Slot,
    markup: Markup,
    shown: Vec<Shown>,
}

struct Shown {
    card: &'static Card,
    tile: Tile,
    painter: Painter,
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
    pub fn show(&mut self, cards: &[&'static Card]) -> impl Iterator<Item = (&'static Card, &mut Tile)> {
        if !self.shown.iter().map(|shown| &shown.card).eq(cards) {
            self.list.empty();
            let mut spare = std::mem::take(&mut self.shown);
            let mut fresh = Vec::new();
            for &card in cards {
                let kept = spare.extract_if(.., |shown| shown.card == card).next();
                fresh.push(kept.is_none());
                let shown = kept.map_or_else(|| self.add(card), |shown| self.put_back(shown));
                self.shown.push(shown);
            }
            // A tile's width is known only once the whole list is there.
            self.shown.iter_mut().zip(fresh).filter(|&(_, fresh)| fresh).for_each(|(shown, _)| shown.paint());
        }
        self.shown.iter_mut().map(|shown| (shown.card, &mut shown.tile))
    }

    /// As [`Self::show`], for a list without captions.
    pub fn list(&mut self, cards: &[&'static Card]) {
        self.show(cards).for_each(|(_, tile)| tile.caption.flag("hidden", true));
    }

    pub fn repaint_if_lost(&mut self) {
        for shown in &mut self.shown {
            if picture::was_lost(&mut shown.painter) {
                shown.paint();
            }
        }
    }

    fn add(&self, card: &'static Card) -> Shown {
        let mut tile = Tile::find(self.list.append(self.markup).element());
        tile.name.text(text::seat_listed(words::card(&card.dealt())));
        Shown { card, painter: Painter::new(tile.face.element().clone()), tile }
    }

    fn put_back(&self, shown: Shown) -> Shown {
        self.list.element().append_child(shown.tile.root.element()).expect("a tile fits its own list");
        shown
    }
}

impl Shown {
    fn paint(&mut self) {
        let width = (self.tile.face.element().client_width() as f32).max(card::SIZE.x);
        card::paint(&mut self.painter, &self.card.dealt(), ships::of(self.card), width);
    }
}
