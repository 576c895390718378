//! The pick of three cards, beside the three that they will face.

use web_sys::HtmlElement;

use super::page::{Page, entitle};
use super::tiles::Tiles;
use crate::card_duel::duel::Side;
use crate::card_duel::session::pool::Message::{Difficulty, Toggle};
use crate::card_duel::session::pool::{Pool, Purpose, Status};
use crate::card_duel::session::{Message, Mode};
use crate::card_duel::view::livery::{self, NEBULA};
use crate::card_duel::view::space::Space;
use crate::card_duel::{links, solver, words};
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::pool { canvas, back, heading, difficulties, rival, threat, cards, status, start }
}

pub struct PoolPage {
    elements: Elements,
    threat: Tiles,
    fleet: Tiles,
    space: Space,
}

impl PoolPage {
    pub fn new(root: &HtmlElement, pool: &Pool) -> Self {
        let (mut elements, mut tint) = (Elements::fill(root), NEBULA);
        entitle(&mut elements.root, text::POOL_TITLE);
        if let Purpose::Quest(quest) = pool.purpose() {
            tint = livery::of(quest.rival().faction).nebula;
            elements.back.attribute("href", links::MAP);
        }
        let space = Space::new(elements.canvas.element().clone(), tint);
        Self {
            threat: Tiles::pictures(&elements.threat),
            fleet: Tiles::buttons(&elements.cards),
            space,
            elements,
        }
    }

    fn show_fleet(&mut self, pool: &Pool) {
        for (card, tile) in self.fleet.show(pool.owned()) {
            let (picked, in_repair) = (pool.is_picked(card), pool.is_in_repair(card));
            tile.root.sends(&Message::Pool(Toggle(card.id.to_owned())));
            tile.root.attribute("aria-pressed", picked);
            tile.root.attribute("aria-disabled", in_repair);
            tile.caption.text(match (in_repair, picked) {
                (true, _) => text::POOL_IN_REPAIR.words(),
                (false, true) => text::POOL_PICKED.words(),
                (false, false) => "",
            });
        }
    }
}

impl Page for PoolPage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Pool(pool) = mode else { return };
        self.show_fleet(pool);
        self.threat.show(pool.threat().as_ref().map_or(&[], |hand| hand));
        let page = &mut self.elements;
        let (heading, start) = match pool.purpose() {
            Purpose::Quick(_) | Purpose::Quest(_) => (text::POOL_HEADING, text::POOL_START),
            Purpose::FirstPerson => (text::POOL_HEADING_FIRST, text::POOL_NEXT),
            Purpose::SecondPerson(_) => (text::POOL_HEADING_SECOND, text::POOL_START),
        };
        page.heading.text(heading);
        page.start.text(start);
        page.start.attribute("aria-disabled", pool.hand().is_none());
        page.rival.text(rival(pool));
        page.status.text(status(pool.status()));
        if let Purpose::Quick(difficulty) = pool.purpose() {
            page.difficulties.mark_choice(&Message::Pool(Difficulty(difficulty)));
        }
    }

    fn draw(&mut self, _: &Mode, _: bool) {
        self.space.begin(false, 0.0);
    }
}

fn rival(pool: &Pool) -> String {
    match (pool.purpose(), pool.threat()) {
        (_, None) => text::THREAT_FIRST_PERSON.to_string(),
        (Purpose::Quick(difficulty), Some(hand)) => {
            words::threat(text::THREAT_STRANGER, difficulty.into(), hand)
        }
        (Purpose::Quest(quest), _) => words::quest_threat(quest),
        (Purpose::FirstPerson | Purpose::SecondPerson(_), Some(_)) => text::THREAT_SECOND_PERSON.to_string(),
    }
}

fn status(status: Status) -> String {
    match status {
        Status::Lacks(number) => text::pool_lacks(number),
        Status::Complete => text::POOL_COMPLETE.to_string(),
        Status::Forecast { agility, leader, value } => {
            let chance = (100.0 * solver::share(value)).round() as u32;
            match leader {
                Side::Player => text::pool_you_lead(agility.player, agility.opponent, chance),
                Side::Opponent => text::pool_they_lead(agility.player, agility.opponent, chance),
            }
        }
        Status::InRepair => text::POOL_NOT_READY.to_string(),
        Status::Refused(refusal) => words::refusal(&refusal),
    }
}
