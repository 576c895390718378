//! What a quest's duel leaves behind: salvage, repairs and progress.

use serde_json::Value;

use super::{CALM_MUSIC, MAP, NEBULA, Page, snapshot, tile};
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::{self, Card, strongest_three};
use crate::card_duel::duel::Winner;
use crate::card_duel::progress::Progress;
use crate::card_duel::quests::QUESTS;
use crate::card_duel::sounds;
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::engine::save::Save;
use crate::platform::screen::{Frame, Opened, Screen};
use crate::platform::ui::{ROOT, Ui};

struct Consequences {
    page: Page,
    space: Space,
    campaign: Campaign,
    wrecks: Vec<(&'static Card, Ui)>,
    chosen: Option<&'static Card>,
}

pub fn open(mut page: Page, progress: Progress) -> Opened {
    page.load(Some("Consequences"), include_str!("consequences.html"));
    let (campaign, ui) = (progress.campaign, &mut page.ui);
    let won = campaign.duel.as_ref().is_some_and(|duel| duel.state().winner == Some(Winner::Player));
    let on_offer = campaign.salvage_on_offer();
    ui.flag("result", "data-won", won);
    ui.text("outcome", if won { "Quest won" } else { "Driven back" });
    ui.text(
        "salvage",
        match (won, on_offer.len()) {
            (false, _) => "Only a win leaves anything to salvage. You can try this quest again.",
            (true, 0) => "You already have all three of their ships.",
            (true, _) => "Choose one of their ships for your fleet.",
        },
    );
    let lost: Vec<&str> = campaign.in_repair.iter().filter_map(|id| Some(cards::find(id)?.name)).collect();
    ui.text(
        "repairs",
        match lost[..] {
            [] => "Every ship is ready for the next duel.".to_owned(),
            _ => format!("Out for the next duel: {}.", lost.join(", ")),
        },
    );
    let next = campaign.next_quest().map_or(String::new(), |place| format!(" Next: {}.", QUESTS[place].name));
    ui.text("progress", format_args!("{} of {} quests won.{next}", campaign.quests_won(), QUESTS.len()));
    let wrecks = on_offer.iter().map(|&card| (card, tile::button(ui, "wrecks", &card.dealt()))).collect();
    ui.show("consequences");
    let mut screen = Consequences { space: page.space(NEBULA), page, campaign, wrecks, chosen: None };
    screen.choose(strongest_three(&on_offer).first().copied());
    Ok(Box::new(screen))
}

impl Consequences {
    fn choose(&mut self, chosen: Option<&'static Card>) {
        self.chosen = chosen;
        for (card, tile) in &mut self.wrecks {
            tile.attribute(ROOT, "aria-pressed", Some(*card) == chosen);
            tile.text("caption", if Some(*card) == chosen { "Taking" } else { "" });
        }
    }
}

impl Screen for Consequences {
    fn update(&mut self, frame: &mut Frame) {
        if let Some(card) = frame.input.choices("pick").find_map(cards::find) {
            frame.audio.play(sounds::PICK);
            self.choose(Some(card));
        }
        if frame.input.pressed("accept") {
            frame.save.update(|progress: &mut Progress| {
                if progress.campaign == self.campaign {
                    progress.campaign.accept(self.chosen);
                }
            });
            if self.chosen.is_some() {
                frame.audio.play(sounds::SALVAGE);
            }
            self.page.replace(MAP);
        }
    }

    fn draw(&mut self, _: bool) {
        self.space.begin(false, 0.0);
    }

    fn state(&self) -> Value {
        snapshot(Some("consequences"), self.campaign.duel.as_ref())
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }

    fn catch_up(&mut self, save: &mut Save) {
        if save.read::<Progress>().campaign != self.campaign {
            self.page.replace(MAP);
        }
    }
}
