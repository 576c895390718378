//! Today's challenges on the page of records, where each result can be shared all day.

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, ShareData};

use crate::elements;
use crate::markup::records as markup;
use crate::platform::{dom, files};
use crate::records::Career;
use crate::records::challenges::{self, Challenge, State};
use crate::text::records as text;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// With the challenge's place.
    Share(usize),
}

elements! { struct Page in markup::ledger { day, flame, streak, longest, challenges } }
elements! { struct Card in markup::challenge { name, game, standing, play, share, field, answer } }

pub struct Today {
    page: Page,
    cards: Vec<Card>,
}

impl Today {
    pub fn new(root: &HtmlElement) -> Self {
        Self { page: Page::find(root), cards: Vec::new() }
    }

    pub fn show(&mut self, career: &Career) {
        let (page, Some(today)) = (&mut self.page, dom::today()) else { return };
        page.day.text(text::today_heading(today.spoken()));
        page.flame.flag("data-lit", career.streak.length(today) > 0);
        page.streak.text(challenges::streak_words(career.streak, today));
        page.longest.text(text::streak_best(career.streak.best));
        page.longest.flag("hidden", career.streak.best <= career.streak.length(today));
        for (place, challenge) in challenges::of(career, today).iter().enumerate() {
            if self.cards.len() == place {
                self.cards.push(Card::append_to(&page.challenges));
            }
            self.cards[place].share.sends(&Message::Share(place));
            self.cards[place].show(challenge);
        }
    }

    pub fn handle(&mut self, Message::Share(place): Message) {
        if let Some(card) = self.cards.get_mut(place) {
            card.share();
        }
    }
}

impl Card {
    fn show(&mut self, challenge: &Challenge) {
        let (standing, play) = match &challenge.state {
            State::Locked => (text::TODAY_LOCKED_WHY.to_string(), crate::text::wizard_duels::MODE_LADDER),
            State::Open => (challenge.pitch.to_string(), text::TODAY_OPEN),
            State::UnderWay { done, all } => (text::today_under_way(done, all), text::TODAY_GO_ON),
            State::Finished(result) => (result.clone(), text::TODAY_AGAIN),
        };
        let message = challenge.message(&dom::site());
        self.root.attribute("class", format_args!("challenge {}", challenge.game.slug()));
        self.name.text(challenge.name);
        self.game.text(challenge.game.name());
        self.standing.text(standing);
        self.play.text(play);
        self.play.attribute("href", &challenge.link);
        self.play.flag("hidden", message.is_some() && !challenge.can_repeat);
        self.share.flag("hidden", message.is_none());
        if message.is_none() {
            self.field.flag("hidden", true);
        }
        self.field.attribute("value", message.unwrap_or_default());
    }

    /// By the system's sheet if there is one, or else by the clipboard, or else by the player's own copying.
    fn share(&mut self) {
        self.field.flag("hidden", false);
        let field = self.field.element().clone().unchecked_into::<HtmlInputElement>();
        let (data, answer) = (ShareData::new(), self.answer.element().clone());
        data.set_text(&field.value());
        if files::share(&data) {
            return;
        }
        files::copy(&field.value(), move |copied| {
            answer.set_text_content(Some(
                if copied { text::TODAY_COPIED } else { text::TODAY_NOT_COPIED }.words(),
            ));
            if !copied {
                field.select();
            }
        });
    }
}
