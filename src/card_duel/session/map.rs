//! The choice of a quest, the campaign's ending, and the question before starting over.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::scene::Scene;
use crate::card_duel::campaign::Campaign;
use crate::card_duel::quests::{self, Quest, SECTORS};
use crate::card_duel::timing::beacon_seconds;
use crate::card_duel::{links, sounds};
use crate::engine::cue::Cue;
use crate::engine::jingles;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The quest with this id.
    Choose(String),
    /// The first quest of the sector at this place.
    Sector(usize),
    Engage,
    AskToStartOver,
    KeepCampaign,
    StartOver,
    CloseEnding,
}

pub struct Map {
    campaign: Box<Campaign>,
    chosen: &'static Quest,
    scene: Scene,
    clock: f32,
}

impl Map {
    pub(super) fn new(campaign: Campaign) -> Self {
        let chosen = campaign.quest_under_way().or(campaign.next_quest()).unwrap_or_else(quests::last);
        let ended = campaign.next_quest().is_none() && campaign.duel.is_none() && !campaign.ending_seen;
        Self {
            campaign: Box::new(campaign),
            chosen,
            clock: 0.0,
            scene: if ended { Scene::Ending } else { Scene::Map },
        }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn chosen(&self) -> &'static Quest {
        self.chosen
    }

    /// Seconds since the ending began.
    pub fn clock(&self) -> f32 {
        self.clock
    }

    pub(super) fn scene(&self) -> Scene {
        self.scene
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match (self.scene, message) {
            (Scene::Map, Message::Choose(id)) => self.choose(quests::find(&id), context),
            (Scene::Map, Message::Sector(place)) => {
                self.choose(SECTORS.get(place).map(|sector| &sector.quests[0]), context)
            }
            (Scene::Map, Message::Engage) => self.engage(context),
            (Scene::Map, Message::AskToStartOver) => self.scene = Scene::StartOver,
            (Scene::StartOver, Message::KeepCampaign) => self.scene = Scene::Map,
            (Scene::StartOver, Message::StartOver) => {
                self.change(context, |campaign| *campaign = Campaign::default());
            }
            (Scene::Ending, Message::CloseEnding) => {
                self.change(context, |campaign| campaign.ending_seen = true);
            }
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, context: &mut Context) {
        if self.scene != Scene::Ending {
            return;
        }
        let (span, beacons) = (self.clock..self.clock + seconds, quests::all().count());
        self.clock = span.end;
        for beacon in (0..beacons).filter(|&beacon| span.contains(&beacon_seconds(beacon))) {
            context.cue(Cue::PlayRaised(sounds::PICK, sounds::beacon_semitones(beacon)));
        }
        if span.contains(&beacon_seconds(beacons)) {
            context.play(jingles::VICTORY);
        }
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        let campaign = context.progress().campaign;
        if campaign != *self.campaign {
            *self = Self::new(campaign);
        }
    }

    pub(super) fn return_to(&mut self, quest: Option<&'static Quest>, is_asking: bool) {
        self.chosen =
            quest.filter(|quest| self.campaign.is_open(&quest.sector().quests[0])).unwrap_or(self.chosen);
        if is_asking && self.scene == Scene::Map {
            self.scene = Scene::StartOver;
        }
    }

    fn choose(&mut self, quest: Option<&'static Quest>, context: &mut Context) {
        if let Some(quest) = quest {
            self.chosen = quest;
            context.play(sounds::PICK);
        }
    }

    fn engage(&self, context: &mut Context) {
        if self.campaign.duel.is_some() {
            context.go(links::QUEST_DUEL);
        } else if self.campaign.is_open(self.chosen) {
            context.go(&links::quest_pool(self.chosen));
        } else {
            context.play(jingles::REFUSED);
        }
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Campaign)) {
        context.update(|progress| change(&mut progress.campaign));
        *self = Self::new(context.progress().campaign);
    }
}
