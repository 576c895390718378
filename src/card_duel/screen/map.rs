//! The campaign's star map, its ending, and the question before starting over.

use glam::Vec2;
use serde_json::Value;

use super::{CALM_MUSIC, MAP, NEBULA, Page, QUEST_DUEL, snapshot, tile};
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::{CARDS, Card, strongest_three};
use crate::card_duel::progress::Progress;
use crate::card_duel::quests::{self, ENDING, QUESTS, QUESTS_PER_SECTOR, SECTORS, is_boss};
use crate::card_duel::sounds;
use crate::card_duel::view::livery;
use crate::card_duel::view::map::{Chart, draw_flagship};
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::engine::easing::follow;
use crate::engine::jingles;
use crate::engine::save::Save;
use crate::platform::dom;
use crate::platform::screen::{Frame, Opened, Screen};
use crate::platform::ui::{ROOT, Ui};

const WORLD: &str = r#"<button class="world"><i data-slot="globe"></i><b data-slot="name"></b><span class="unseen" data-slot="standing"></span></button>"#;

struct Map {
    page: Page,
    space: Space,
    campaign: Campaign,
    worlds: Vec<Ui>,
    sector_buttons: Vec<Ui>,
    chosen: usize,
    flagship: &'static Card,
    /// The middle of the flagship's orbit, which follows the chosen world.
    orbit: Option<Vec2>,
    time: f32,
}

pub fn open(mut page: Page, progress: Progress) -> Opened {
    page.load(Some("Campaign"), include_str!("map.html"));
    let sector_button = |sector: usize| {
        let mut button = page.ui.append("sectors", "<button></button>");
        button.text(ROOT, ["I", "II", "III"][sector]);
        button.append(ROOT, r#"<span class="unseen"></span>"#).text(ROOT, SECTORS[sector]);
        button.attribute(ROOT, "data-action", format_args!("sector:{sector}"));
        button
    };
    let mut map = Map {
        space: page.space(NEBULA),
        campaign: Campaign::default(),
        worlds: (0..QUESTS_PER_SECTOR).map(|_| page.ui.append("worlds", WORLD)).collect(),
        sector_buttons: (0..SECTORS.len()).map(sector_button).collect(),
        chosen: 0,
        flagship: &CARDS[0],
        orbit: None,
        time: 0.0,
        page,
    };
    map.load(progress.campaign);
    Ok(Box::new(map))
}

impl Map {
    fn load(&mut self, campaign: Campaign) {
        let under_way = campaign.duel.as_ref().and_then(|duel| quests::place_of(&duel.state().quest_id));
        let (ships, ui) = (campaign.owned(), &mut self.page.ui);
        ui.text(
            "cost",
            format_args!(
                "Quests won ({}) and salvaged ships ({}) will be lost. Records are kept.",
                campaign.quests_won(),
                campaign.salvaged.len()
            ),
        );
        ui.text("ending", ENDING);
        ui.text(
            "totals",
            format_args!(
                "{} duels fought, and {} of {} ships found. Replay any quest to find the rest.",
                campaign.duels_fought,
                ships.len(),
                CARDS.len()
            ),
        );
        self.flagship = strongest_three(&ships)[0];
        let place = under_way.or(campaign.next_quest()).unwrap_or(QUESTS.len() - 1);
        let ended = campaign.next_quest().is_none() && campaign.duel.is_none() && !campaign.ending_seen;
        self.campaign = campaign;
        self.choose(place);
        self.show(if ended { "ending" } else { "map" });
    }

    fn show(&mut self, scene: &'static str) {
        self.page.ui.flag("map", "inert", scene != "map");
        self.page.ui.show(scene);
    }

    fn first(&self) -> usize {
        self.chosen - self.chosen % QUESTS_PER_SECTOR
    }

    fn choose(&mut self, place: usize) {
        self.chosen = place;
        let (first, sector, quest) = (self.first(), place / QUESTS_PER_SECTOR, &QUESTS[place]);
        let (campaign, ui) = (&self.campaign, &mut self.page.ui);
        self.space.set_tint(livery::nebula(QUESTS[first + QUESTS_PER_SECTOR - 1].faction));
        for (index, button) in self.sector_buttons.iter_mut().enumerate() {
            button.flag(ROOT, "disabled", !campaign.is_open(index * QUESTS_PER_SECTOR));
        }
        for (place, world) in (first..).zip(&mut self.worlds) {
            let standing = if campaign.has_won(place) {
                "won"
            } else if campaign.is_open(place) {
                "open"
            } else {
                "locked"
            };
            world.text("name", QUESTS[place].name);
            world
                .text("standing", format_args!("{}, {standing}", if is_boss(place) { ", boss" } else { "" }));
            world.attribute(ROOT, "data-standing", standing);
            world.attribute(ROOT, "data-action", format_args!("quest:{place}"));
        }
        ui.mark_choice("sector", &sector.to_string());
        ui.mark_choice("quest", &place.to_string());
        ui.text("sector", SECTORS[sector]);
        ui.text("quest", quest.name);
        ui.text("context", quest.context);
        ui.text(
            "rival",
            format_args!(
                "{} of the {} {}. Total attack: {}.",
                quest.rival,
                quest.faction.name(),
                quest.mind.described(),
                quest.strength()
            ),
        );
        ui.empty("threat");
        for card in quest.cards() {
            tile::picture(ui, "threat", &card.dealt())
                .text("caption", if campaign.owns(card) { "Owned" } else { "New" });
        }
        ui.attribute("engage", "aria-disabled", campaign.duel.is_none() && !campaign.is_open(place));
        ui.text(
            "engage",
            match place {
                _ if campaign.duel.is_some() => "Resume duel",
                _ if campaign.has_won(place) => "Replay",
                _ if campaign.is_open(place) => "Engage",
                _ => "Locked",
            },
        );
    }

    fn globes(&self) -> Vec<(Vec2, f32)> {
        let bounds = self.worlds.iter().map(|world| dom::bounds(&world.element("globe")));
        bounds.map(|(corner, size)| (corner + size / 2.0, size.x / 2.0)).collect()
    }
}

impl Screen for Map {
    fn update(&mut self, frame: &mut Frame) {
        let Frame { input, save, audio, .. } = frame;
        let number = |group| input.choices(group).find_map(|text| text.parse::<usize>().ok());
        if let Some(place) = number("quest").or(number("sector").map(|sector| sector * QUESTS_PER_SECTOR)) {
            audio.play(sounds::PICK);
            self.choose(place);
        }
        for press in input.presses() {
            match press {
                "engage" if self.campaign.duel.is_some() => self.page.go(QUEST_DUEL),
                "engage" if !self.campaign.is_open(self.chosen) => audio.play(jingles::REFUSED),
                "engage" => self.page.go(&format!("{MAP}/card-pool?quest={}", QUESTS[self.chosen].id)),
                "ask-restart" => self.show("ask-restart"),
                "cancel" | "pause" if self.page.ui.scene() == "ask-restart" => self.show("map"),
                "start-over" | "end" => {
                    save.update(|progress: &mut Progress| match press {
                        "end" => progress.campaign.ending_seen = true,
                        _ => progress.campaign = Campaign::default(),
                    });
                    self.catch_up(save);
                }
                _ => {}
            }
        }
        self.time += frame.seconds as f32;
        let target = self.globes()[self.chosen - self.first()].0;
        self.orbit =
            Some(self.orbit.map_or(target, |orbit| orbit.lerp(target, follow(5.0, frame.seconds as f32))));
    }

    fn draw(&mut self, paused: bool) {
        if !self.space.begin(!paused, self.time) {
            return;
        }
        let worlds = self.globes();
        Chart { campaign: &self.campaign, first: self.first(), worlds: &worlds, time: self.time }
            .draw(&self.space.painter);
        let ((centre, radius), angle) = (worlds[self.chosen - self.first()], self.time * 0.7 + 4.0);
        let at = self.orbit.unwrap_or(centre) + Vec2::from_angle(angle) * radius * 1.45;
        draw_flagship(
            &self.space.painter,
            self.flagship,
            at,
            angle + std::f32::consts::PI,
            radius.min(44.0),
            self.time,
        );
    }

    fn state(&self) -> Value {
        snapshot(Some("campaign"), None)
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }

    fn catch_up(&mut self, save: &mut Save) {
        let campaign = save.read::<Progress>().campaign;
        if campaign != self.campaign || campaign == Campaign::default() {
            self.load(campaign);
        }
    }
}
