//! The pick of three cards, for a quick duel, a quest or two players.

use serde_json::Value;

use super::{CALM_MUSIC, DUEL, MAP, NEBULA, Page, QUEST_DUEL, snapshot, tile};
use crate::card_duel::cards::{Card, by_strength, ids, strongest_three};
use crate::card_duel::duel::{Duel, Offer, Side, agility};
use crate::card_duel::mind::Mind;
use crate::card_duel::progress::Progress;
use crate::card_duel::quests::{self, QUESTS};
use crate::card_duel::view::livery;
use crate::card_duel::view::space::Space;
use crate::card_duel::{offers, solver, sounds};
use crate::engine::conductor::Music;
use crate::engine::jingles;
use crate::engine::link::{Choice, Link, with_seed};
use crate::engine::rule_set::Difficulty;
use crate::platform::screen::{Frame, Opened, Screen};
use crate::platform::ui::{ROOT, Ui};
use crate::platform::{dom, focus};

enum Purpose {
    Quick(Difficulty),
    Quest(usize),
    /// With the first player's cards, once they are picked.
    TwoPlayers(Option<[&'static Card; 3]>),
}

struct Pool {
    page: Page,
    space: Space,
    purpose: Purpose,
    seed: u32,
    available: Vec<&'static Card>,
    tiles: Vec<(&'static Card, Ui)>,
    /// Oldest first.
    picked: Vec<&'static Card>,
}

pub fn open_quick(page: Page, link: &Link, progress: Progress) -> Opened {
    let difficulty = link.choice("difficulty")?.unwrap_or(progress.difficulty);
    let two = link.number("players", 1..=2)? == Some(2);
    Pool::open(page, if two { Purpose::TwoPlayers(None) } else { Purpose::Quick(difficulty) }, &progress)
}

pub fn open_quest(page: Page, link: &Link, progress: Progress) -> Opened {
    match link.option("quest", "the id of a quest", quests::place_of)? {
        Some(place) if progress.campaign.is_open(place) => Pool::open(page, Purpose::Quest(place), &progress),
        _ => page.redirect(MAP),
    }
}

impl Pool {
    fn open(mut page: Page, purpose: Purpose, progress: &Progress) -> Opened {
        page.load(Some("Card pool"), include_str!("pool.html"));
        let (mut available, mut tint) = (progress.campaign.owned(), NEBULA);
        if let Purpose::Quest(place) = purpose {
            (available, tint) = (progress.campaign.available(), livery::nebula(QUESTS[place].faction));
            page.ui.attribute("back", "href", with_seed(MAP, page.seed));
        }
        page.ui.show(if matches!(purpose, Purpose::Quick(_)) { "quick" } else { "other" });
        let owned = by_strength(&progress.campaign.owned());
        let tiles =
            owned.into_iter().map(|card| (card, tile::button(&page.ui, "cards", &card.dealt()))).collect();
        let (space, seed, picked) =
            (page.space(tint), dom::seed_or_fresh(page.seed), strongest_three(&available));
        let mut pool = Self { page, space, purpose, seed, available, tiles, picked };
        pool.show_rival();
        pool.show_picks();
        Ok(Box::new(pool))
    }

    /// The duel that is on offer, and who would play it, once that is known.
    fn offer(&self) -> Option<(Offer, Mind)> {
        match self.purpose {
            Purpose::Quick(difficulty) => {
                Some((offers::quick(self.seed, difficulty, &self.available), difficulty.into()))
            }
            Purpose::Quest(place) => {
                Some((offers::offer("", "", QUESTS[place].cards(), &self.available), QUESTS[place].mind))
            }
            Purpose::TwoPlayers(first) => {
                Some((offers::offer("", "", first?, &self.available), Mind::Person))
            }
        }
    }

    fn show_rival(&mut self) {
        let hand = self.offer().map(|(offer, _)| offer.opponent_cards);
        let ui = &mut self.page.ui;
        ui.empty("threat");
        for card in hand.iter().flatten() {
            tile::picture(ui, "threat", card);
        }
        let strength: u8 = hand.iter().flatten().map(|card| card.attack).sum();
        let rival =
            |name: &str, mind: Mind| format!("{name} {}. Total attack: {strength}.", mind.described());
        match self.purpose {
            Purpose::Quick(difficulty) => {
                ui.mark_choice("difficulty", difficulty.name());
                ui.text("rival", rival("Your rival", difficulty.into()));
            }
            Purpose::Quest(place) => {
                let quest = &QUESTS[place];
                ui.text(
                    "rival",
                    rival(&format!("{} of the {}", quest.rival, quest.faction.name()), quest.mind),
                );
            }
            Purpose::TwoPlayers(None) => {
                ui.text("heading", "Player 1, pick three");
                ui.text("rival", "Both players pick from the same ships.");
                ui.text("start", "Next player");
            }
            Purpose::TwoPlayers(Some(_)) => {
                ui.text("heading", "Player 2, pick three");
                ui.text("rival", "Player 1 has picked these.");
                ui.text("start", "Start duel");
            }
        }
    }

    fn show_picks(&mut self) {
        for (card, tile) in &mut self.tiles {
            let (picked, in_repair) = (self.picked.contains(card), !self.available.contains(card));
            tile.attribute(ROOT, "aria-pressed", picked);
            tile.attribute(ROOT, "aria-disabled", in_repair);
            tile.text(
                "caption",
                if in_repair {
                    "In repair"
                } else if picked {
                    "Picked"
                } else {
                    ""
                },
            );
        }
        let status = self.outlook();
        self.page.ui.text("status", status);
        self.page.ui.attribute("start", "aria-disabled", self.picked.len() < 3);
    }

    fn outlook(&self) -> String {
        if self.picked.len() < 3 {
            return format!("Pick {} more.", 3 - self.picked.len());
        }
        let against_computer = self.offer().filter(|&(_, mind)| mind != Mind::Person);
        let Some(Ok(duel)) =
            against_computer.map(|(offer, mind)| Duel::start(0, mind, &offer, ids(&self.picked)))
        else {
            return "Three picked.".to_owned();
        };
        let state = duel.state();
        let leader = if state.first_player == Side::Player { "you lead" } else { "they lead" };
        let chance = (100.0 * solver::share(solver::value(state))).round() as u32;
        let (mine, theirs) = (agility(&state.player_cards), agility(&state.opponent_cards));
        format!("Agility {mine} to {theirs}: {leader}. Your chance is {chance}% if both play perfectly.")
    }

    /// A fourth pick takes the place of the oldest, which saves a tap.
    fn toggle(&mut self, id: &str, frame: &mut Frame) {
        let Some(&card) = self.available.iter().find(|card| card.id() == id) else {
            self.page.ui.text("status", "That ship is in repair until this duel is over.");
            return frame.audio.play(jingles::REFUSED);
        };
        if self.picked.contains(&card) {
            self.picked.retain(|picked| *picked != card);
        } else {
            self.picked.drain(..self.picked.len().saturating_sub(2));
            self.picked.push(card);
        }
        frame.audio.play_raised(sounds::PICK, 2.0 * self.picked.len() as f32);
        self.show_picks();
    }

    fn start(&mut self, frame: &mut Frame) {
        let Ok(hand) = <[&Card; 3]>::try_from(&self.picked[..]) else {
            return frame.audio.play(jingles::REFUSED);
        };
        let duel = match self.purpose {
            Purpose::Quick(difficulty) => Duel::start(
                self.seed,
                difficulty.into(),
                &offers::quick(self.seed, difficulty, &self.available),
                ids(&hand),
            ),
            Purpose::TwoPlayers(Some(first)) => {
                let offer = offers::offer("two-players", "Two captains, one table.", hand, &self.available);
                Duel::start(self.seed, Mind::Person, &offer, ids(&first))
            }
            Purpose::TwoPlayers(None) => {
                self.purpose = Purpose::TwoPlayers(Some(hand));
                self.picked = strongest_three(&self.available);
                self.show_rival();
                self.show_picks();
                return focus::give_to_main_button(self.page.ui.root());
            }
            Purpose::Quest(place) => {
                return match frame
                    .save
                    .update(|progress: &mut Progress| progress.campaign.start(place, ids(&hand), self.seed))
                {
                    Ok(()) => self.page.replace(QUEST_DUEL),
                    Err(refusal) => self.page.ui.text("status", refusal),
                };
            }
        };
        frame.save.update(|progress: &mut Progress| progress.quick_duel = duel.ok());
        self.page.go(DUEL);
    }
}

impl Screen for Pool {
    fn update(&mut self, frame: &mut Frame) {
        if let Some(difficulty) = frame.input.choices("difficulty").find_map(Difficulty::from_name) {
            frame.save.update(|progress: &mut Progress| progress.difficulty = difficulty);
            self.purpose = Purpose::Quick(difficulty);
            self.show_rival();
            self.show_picks();
        }
        for id in frame.input.choices("pick") {
            self.toggle(id, frame);
        }
        if frame.input.pressed("start") {
            self.start(frame);
        }
    }

    fn draw(&mut self, _: bool) {
        self.space.begin(false, 0.0);
    }

    fn state(&self) -> Value {
        snapshot(Some("card_pool"), None)
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }
}
