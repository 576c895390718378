//! Every card, found or not, with each ship's record.

use serde_json::Value;

use super::{CALM_MUSIC, NEBULA, Page, snapshot, tile};
use crate::card_duel::cards::{CARDS, Card, ranked};
use crate::card_duel::progress::Progress;
use crate::card_duel::quests::QUESTS;
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::platform::screen::{Frame, Opened, Screen};
use crate::platform::ui::{ROOT, Ui};

struct Collection {
    page: Page,
    space: Space,
    progress: Progress,
    /// In the order of the cards.
    tiles: Vec<Ui>,
}

pub fn open(mut page: Page, progress: Progress) -> Opened {
    page.load(Some("Collection"), include_str!("collection.html"));
    page.ui.text("heading", format_args!("{} of {} ships", progress.campaign.owned().len(), CARDS.len()));
    let ship = |card: &'static Card| {
        let (record, owned) =
            (progress.ships.get(&card.id()).copied().unwrap_or_default(), progress.campaign.owns(card));
        let mut tile = tile::picture(&page.ui, "cards", &card.dealt());
        tile.flag(ROOT, "data-missing", !owned);
        tile.text(
            "caption",
            match QUESTS.iter().find(|quest| quest.cards().contains(&card)) {
                Some(quest) if !owned => format!("Find it at {}", quest.name),
                _ => format!("Won {}, tied {}, lost {}", record.wins, record.draws, record.losses),
            },
        );
        tile
    };
    let tiles = CARDS.iter().map(ship).collect();
    page.ui.mark_choice("sort", "faction");
    page.ui.show("collection");
    Ok(Box::new(Collection { space: page.space(NEBULA), page, progress, tiles }))
}

impl Screen for Collection {
    fn update(&mut self, frame: &mut Frame) {
        let Some(order) = frame.input.choices("sort").last() else { return };
        let figure = |card: &Card| match order {
            "attack" => card.attack.into(),
            "defense" => card.defense.into(),
            "agility" => card.agility.into(),
            "wins" => self.progress.ships.get(&card.id()).map_or(0, |record| record.wins),
            _ => 0,
        };
        let list = self.page.ui.element("cards");
        for card in ranked(&CARDS.each_ref(), figure) {
            let tile = CARDS.iter().position(|known| known == card).map(|index| self.tiles[index].root());
            tile.map(|tile| list.append_child(tile));
        }
        self.page.ui.mark_choice("sort", order);
    }

    fn draw(&mut self, _: bool) {
        self.space.begin(false, 0.0);
    }

    fn state(&self) -> Value {
        snapshot(Some("collection"), None)
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }
}
