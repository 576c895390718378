//! The pick of three cards, beside the three that they will face.

use web_sys::HtmlElement;

use super::fronts::FrontList;
use super::page::{Page, entitle};
use super::portrait::Portrait;
use super::tiles::Tiles;
use crate::card_duel::duel::Side;
use crate::card_duel::progress::resume_label;
use crate::card_duel::rivals::Mood;
use crate::card_duel::session::pool::Message::{Difficulty, Toggle};
use crate::card_duel::session::pool::{Pool, Status};
use crate::card_duel::session::{Message, Mode, Purpose};
use crate::card_duel::view::livery::{self, NEBULA};
use crate::card_duel::view::space::Space;
use crate::card_duel::{links, solver, words};
use crate::markup::card_duel as markup;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::pool {
        canvas, pool, back, heading, difficulties, with_fronts, face, rival, line, story, fronts, threat, cards,
        status, meter, detail, start, resume,
    }
}

pub struct PoolPage {
    elements: Elements,
    portrait: Portrait,
    fronts: FrontList,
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
            elements.story.text(quest.story);
        }
        let space = Space::new(elements.canvas.element().clone(), tint);
        Self {
            portrait: Portrait::new(&elements.face),
            fronts: FrontList::labels(&elements.fronts),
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
        self.threat.list(pool.threat().as_ref().map_or(&[], |hand| hand));
        self.fronts.show(pool.fronts());
        let (page, rival) = (&mut self.elements, pool.purpose().rival());
        self.portrait.show(rival, Mood::Calm);
        page.line.text(rival.map_or("", |rival| rival.voice.greeting.words()));
        page.with_fronts.attribute("aria-pressed", pool.fronts().is_some());
        page.pool.flag("inert", pool.at_stake().is_some());
        page.resume.text(pool.at_stake().map(resume_label).unwrap_or_default());
        let (heading, start) = match pool.purpose() {
            Purpose::Quick(_) | Purpose::Quest(_) => (text::POOL_HEADING, text::POOL_START),
            Purpose::Friend { .. } => (text::POOL_HEADING, text::ONLINE_READY),
            Purpose::FirstPerson => (text::POOL_HEADING_FIRST, text::POOL_NEXT),
            Purpose::SecondPerson(_) => (text::POOL_HEADING_SECOND, text::POOL_START),
        };
        page.heading.text(heading);
        page.start.text(start);
        page.start.attribute("aria-disabled", pool.hand().is_none());
        page.rival.text(threat(pool.purpose()));
        page.show_status(pool.status());
        if let Purpose::Quick(difficulty) = pool.purpose() {
            page.difficulties.mark_choice(&Message::Pool(Difficulty(difficulty)));
        }
    }

    fn draw(&mut self, _: &Mode, _: bool) {
        self.portrait.repaint_if_lost();
        self.threat.repaint_if_lost();
        self.fleet.repaint_if_lost();
        self.space.begin(false, 0.0);
    }
}

impl Elements {
    fn show_status(&mut self, status: Status) {
        let (mut detail, mut chance) = (String::new(), None);
        self.status.text(match status {
            Status::Lacks(number) => text::pool_lacks(number),
            Status::Complete => text::POOL_COMPLETE.to_string(),
            Status::Forecast { agility, leader, value } => {
                chance = Some(solver::share(value) as f32);
                detail = match leader {
                    Side::Player => text::pool_you_lead(agility.player, agility.opponent),
                    Side::Opponent => text::pool_they_lead(agility.opponent, agility.player),
                };
                text::pool_chance(solver::percent(value))
            }
            Status::InRepair => text::POOL_NOT_READY.to_string(),
            Status::Refused(refusal) => words::refusal(&refusal),
        });
        self.detail.text(detail);
        self.meter.flag("hidden", chance.is_none());
        self.meter.gauge("--full", chance.unwrap_or_default());
    }
}

fn threat(purpose: Purpose) -> String {
    match purpose {
        Purpose::Quick(difficulty) => words::threat(text::THREAT_STRANGER, difficulty.into()),
        Purpose::Quest(quest) => words::quest_threat(quest),
        Purpose::Friend { is_host: true } => text::ONLINE_HOSTS_PICK.to_string(),
        Purpose::Friend { is_host: false } => text::ONLINE_GUESTS_PICK.to_string(),
        Purpose::FirstPerson => text::THREAT_FIRST_PERSON.to_string(),
        Purpose::SecondPerson(_) => text::THREAT_SECOND_PERSON.to_string(),
    }
}
