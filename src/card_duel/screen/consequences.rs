//! What a quest's duel leaves behind: salvage, repairs and progress.

use web_sys::HtmlElement;

use super::page::{Page, entitle};
use super::tiles::Tiles;
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::{self, Card};
use crate::card_duel::quests;
use crate::card_duel::session::consequences::Message::Choose;
use crate::card_duel::session::{Message, Mode};
use crate::card_duel::view::livery::NEBULA;
use crate::card_duel::view::space::Space;
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::consequences { canvas, result, outcome, salvage, wrecks, repairs, docked, progress, meter }
}

pub struct ConsequencesPage {
    elements: Elements,
    wrecks: Tiles,
    docked: Tiles,
    space: Space,
}

impl ConsequencesPage {
    pub fn new(root: &HtmlElement) -> Self {
        let mut elements = Elements::fill(root);
        entitle(&mut elements.root, text::CONSEQUENCES_TITLE);
        let space = Space::new(elements.canvas.element().clone(), NEBULA);
        Self {
            docked: Tiles::pictures(&elements.docked),
            wrecks: Tiles::buttons(&elements.wrecks),
            space,
            elements,
        }
    }
}

impl Page for ConsequencesPage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Consequences(consequences) = mode else { return };
        let (campaign, page) = (consequences.campaign(), &mut self.elements);
        let (won, on_offer) = (campaign.has_won_its_duel(), campaign.salvage_on_offer());
        page.result.flag("data-won", won);
        page.outcome.text(if won { text::CONSEQUENCES_WON } else { text::CONSEQUENCES_LOST });
        page.salvage.text(match (won, on_offer.is_empty()) {
            (false, _) => text::SALVAGE_NONE,
            (true, true) => text::SALVAGE_OWNED,
            (true, false) => text::SALVAGE_CHOOSE,
        });
        let waiting: Vec<_> = campaign.in_repair.iter().filter_map(|id| cards::find(id)).collect();
        page.repairs.text(repairs(&waiting));
        self.docked.list(&waiting);
        page.meter.gauge("--full", campaign.quests_won() as f32 / quests::all().count() as f32);
        page.progress.text(progress(campaign));
        for (card, tile) in self.wrecks.show(&on_offer) {
            let chosen = consequences.chosen() == Some(card);
            tile.root.sends(&Message::Consequences(Choose(card.id.to_owned())));
            tile.root.attribute("aria-pressed", chosen);
            tile.caption.text(if chosen { text::SALVAGE_TAKING.words() } else { "" });
        }
    }

    fn draw(&mut self, _: &Mode, _: bool) {
        self.wrecks.repaint_if_lost();
        self.docked.repaint_if_lost();
        self.space.begin(false, 0.0);
    }
}

fn repairs(waiting: &[&Card]) -> String {
    let waiting: Vec<_> = waiting.iter().map(|card| card.name.words()).collect();
    if waiting.is_empty() {
        text::REPAIRS_NONE.to_string()
    } else {
        text::repairs_waiting(waiting.join(text::LIST_SEPARATOR.words()))
    }
}

fn progress(campaign: &Campaign) -> String {
    let (won, all) = (campaign.quests_won(), quests::all().count());
    match campaign.next_quest() {
        Some(next) => text::progress_ongoing(won, all, next.name),
        None => text::progress_complete(won, all),
    }
}
