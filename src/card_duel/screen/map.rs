//! The campaign's star map, with the chosen quest's dossier, the ending, and the question before starting over.

use std::f32::consts::PI;

use glam::Vec2;
use web_sys::HtmlElement;

use super::fronts::FrontList;
use super::page::{Page, entitle};
use super::portrait::Portrait;
use super::tiles::Tiles;
use crate::card_duel::campaign::{Campaign, Standing};
use crate::card_duel::cards::{CARDS, by_strength};
use crate::card_duel::quests::{Quest, SECTORS};
use crate::card_duel::rivals::Mood;
use crate::card_duel::session::map::Message::{Choose, Sector};
use crate::card_duel::session::{Message, Mode, Scene};
use crate::card_duel::view::ending::Ending;
use crate::card_duel::view::livery::{self, NEBULA};
use crate::card_duel::view::map::{Chart, Globe};
use crate::card_duel::view::ship::Flier;
use crate::card_duel::view::space::Space;
use crate::card_duel::words;
use crate::engine::easing::follow;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::map {
        canvas, map, sector, sectors, worlds, quest, face, rival, line, context, fronts, threat, engage, cost,
        lanes, totals,
    }
}
crate::elements! { struct World in markup::world { globe, face, name, standing, rival } }
crate::elements! { struct SectorButton in markup::sector { numeral, label, name } }

pub struct MapPage {
    elements: Elements,
    sector_buttons: Vec<SectorButton>,
    /// Every sector has as many, so the same elements serve each in turn.
    worlds: Vec<(World, Portrait)>,
    portrait: Portrait,
    fronts: FrontList,
    threat: Tiles,
    space: Space,
    flagship: Flier,
    ending: Option<Ending>,
    /// The middle of the flagship's orbit, which follows the chosen world.
    orbit: Option<Vec2>,
    time: f32,
}

impl MapPage {
    pub fn new(root: &HtmlElement) -> Self {
        let mut elements = Elements::fill(root);
        entitle(&mut elements.root, text::MAP_TITLE);
        Self {
            sector_buttons: SECTORS.iter().map(|_| SectorButton::append_to(&elements.sectors)).collect(),
            worlds: SECTORS[0].quests.iter().map(|_| new_world(&elements.worlds)).collect(),
            portrait: Portrait::new(&elements.face),
            fronts: FrontList::labels(&elements.fronts),
            threat: Tiles::pictures(&elements.threat),
            space: Space::new(elements.canvas.element().clone(), NEBULA),
            flagship: Flier::of(&CARDS[0]),
            ending: None,
            orbit: None,
            time: 0.0,
            elements,
        }
    }

    fn show_sector(&mut self, campaign: &Campaign, chosen: &Quest) {
        for (sector, button) in SECTORS.iter().zip(&mut self.sector_buttons) {
            button.numeral.text(sector.numeral);
            button.label.text(sector.name);
            button.name.text(sector.name);
            button.root.sends(&Message::Map(Sector(sector.place())));
            button.root.flag("disabled", !campaign.is_open(&sector.quests[0]));
        }
        let sector = chosen.sector();
        for (quest, (world, portrait)) in sector.quests.iter().zip(&mut self.worlds) {
            portrait.show(Some(quest.rival()), mood(campaign, quest));
            world.rival.text(quest.rival().name);
            world.name.text(quest.name);
            world.standing.text(standing(campaign, quest));
            world.root.attribute("data-standing", campaign.standing(quest));
            world.root.sends(&choice(quest));
        }
        self.space.set_tint(livery::of(sector.boss().rival().faction).nebula);
        self.elements.sector.text(sector.name);
        self.elements.sectors.mark_choice(&Message::Map(Sector(sector.place())));
        self.elements.worlds.mark_choice(&choice(chosen));
    }

    fn show_dossier(&mut self, campaign: &Campaign, quest: &Quest) {
        let page = &mut self.elements;
        page.quest.text(quest.name);
        let voice = &quest.rival().voice;
        self.portrait.show(Some(quest.rival()), mood(campaign, quest));
        self.fronts.show(Some(quest.fronts()));
        page.line.text(if campaign.has_won(quest) { voice.farewell } else { voice.greeting });
        page.context.text(quest.story);
        page.rival.text(words::quest_threat(quest));
        for (card, tile) in self.threat.show(&quest.cards()) {
            tile.caption.text(if campaign.owns(card) { text::MAP_OWNED } else { text::MAP_NEW });
        }
        page.engage.attribute("aria-disabled", campaign.duel.is_none() && !campaign.is_open(quest));
        page.engage.text(match (campaign.quest_under_way(), campaign.standing(quest)) {
            (Some(fought), _) if fought == quest && campaign.has_result_waiting() => {
                text::CONTINUE.to_string()
            }
            (Some(under_way), _) if under_way == quest => text::MAP_RESUME.to_string(),
            (Some(other), _) => text::map_busy(other.name),
            (None, Standing::Won) => text::MAP_REPLAY.to_string(),
            (None, Standing::Open) => text::MAP_ENGAGE.to_string(),
            (None, Standing::Locked) => text::MAP_LOCKED.to_string(),
        });
    }

    /// The sector's worlds, and the chosen one.
    fn globes(&self, chosen: &Quest) -> (Vec<Globe>, Globe) {
        let globe = |(quest, (world, _)): (&'static Quest, &(World, Portrait))| {
            let (corner, size) = dom::bounds(world.globe.element());
            Globe { quest, centre: corner + size / 2.0, radius: size.x / 2.0 }
        };
        let globes: Vec<_> = chosen.sector().quests.iter().zip(&self.worlds).map(globe).collect();
        let chosen = *globes.iter().find(|globe| globe.quest == chosen).expect("a quest is in its sector");
        (globes, chosen)
    }
}

impl Page for MapPage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Map(map) = mode else { return };
        let (campaign, owned) = (map.campaign(), map.campaign().owned());
        self.show_sector(campaign, map.chosen());
        self.show_dossier(campaign, map.chosen());
        let fleet = by_strength(&owned);
        if !self.flagship.is(fleet[0]) {
            self.flagship = Flier::of(fleet[0]);
        }
        self.ending = (mode.scene() == Scene::Ending)
            .then(|| self.ending.take().unwrap_or_else(|| Ending::new(&fleet)));
        let page = &mut self.elements;
        page.cost.text(text::start_over_cost(campaign.quests_won(), campaign.salvaged.len()));
        page.totals.text(text::ending_totals(campaign.duels_fought, owned.len(), CARDS.len()));
        page.map.flag("inert", mode.scene() != Scene::Map);
    }

    fn animate(&mut self, mode: &Mode, seconds: f32, _: bool) {
        let Mode::Map(map) = mode else { return };
        self.time += seconds;
        if self.ending.is_some() {
            return;
        }
        let (_, Globe { centre, .. }) = self.globes(map.chosen());
        self.orbit = Some(self.orbit.map_or(centre, |orbit| orbit.lerp(centre, follow(5.0, seconds))));
    }

    fn draw(&mut self, mode: &Mode, paused: bool) {
        let Mode::Map(map) = mode else { return };
        self.threat.repaint_if_lost();
        self.portrait.repaint_if_lost();
        self.worlds.iter_mut().for_each(|(_, portrait)| portrait.repaint_if_lost());
        if !self.space.begin(!paused, self.time) {
            return;
        }
        if let Some(ending) = &mut self.ending {
            return ending.draw(&self.space.painter, dom::bounds(self.elements.lanes.element()), map.clock());
        }
        let (painter, (globes, chosen)) = (&self.space.painter, self.globes(map.chosen()));
        Chart { campaign: map.campaign(), globes: &globes, time: self.time }.draw(painter);
        let angle = self.time * 0.7 + 4.0;
        let at = self.orbit.unwrap_or(chosen.centre) + Vec2::from_angle(angle) * chosen.radius * 1.5;
        self.flagship.draw(painter, at, angle + PI, chosen.radius.clamp(30.0, 52.0), self.time);
    }
}

fn new_world(list: &Slot) -> (World, Portrait) {
    let world = World::append_to(list);
    let portrait = Portrait::new(&world.face);
    (world, portrait)
}

fn mood(campaign: &Campaign, quest: &Quest) -> Mood {
    if campaign.has_won(quest) { Mood::Pleased } else { Mood::Calm }
}

fn choice(quest: &Quest) -> Message {
    Message::Map(Choose(quest.id.to_owned()))
}

fn standing(campaign: &Campaign, quest: &Quest) -> String {
    let standing = match campaign.standing(quest) {
        Standing::Won => text::STANDING_WON,
        Standing::Open => text::STANDING_OPEN,
        Standing::Locked => text::STANDING_LOCKED,
    };
    if quest.is_boss() { text::standing_boss(standing) } else { text::standing_quest(standing) }
}
