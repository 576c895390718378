//! The pages before a run and after it.

use web_sys::HtmlElement;

use crate::card_duel::expedition::chart::COLUMNS;
use crate::card_duel::expedition::progress::{LINK, daily_link};
use crate::card_duel::expedition::run::{Run, Stage};
use crate::card_duel::expedition::session::{Message, Place, Session};
use crate::card_duel::expedition::tuning::TOP_RANK;
use crate::card_duel::expedition::words;
use crate::card_duel::fleet::designs;
use crate::card_duel::fleet::presets::PRESETS;
use crate::card_duel::fleet::screen::offer;
use crate::card_duel::fleet::view::parade::Parade;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::expedition {
        port, tagline, parade, first, second, ranks, hardship, other_chart, single,
        ending, ending_heading, last_parade, ending_story, ending_reward, again,
    }
}

pub struct PortPage {
    elements: Elements,
    ranks: Vec<Slot>,
    parade: Parade,
}

impl PortPage {
    /// `is_taught` is whether the player has fought a first battle.
    pub fn find(root: &HtmlElement, is_taught: bool) -> Self {
        let mut elements = Elements::find(root);
        elements.single.text(if is_taught { text::FLEET_NAME } else { text::FLEET_HARBOUR_FIRST_BATTLE });
        elements.single.flag("data-suggested", !is_taught);
        let button = |rank| {
            let mut button = elements.ranks.append(markup::fleet_choice::MARKUP);
            button.text(rank);
            button.attribute("aria-label", text::expedition_port_rank(rank));
            button.sends(&Message::Rank(rank));
            button
        };
        Self { ranks: (1..=TOP_RANK).map(button).collect(), elements, parade: Parade::default() }
    }

    pub fn show(&mut self, session: &Session) {
        let (page, progress) = (&mut self.elements, &session.progress);
        let resume = session.unfinished().map(|run| {
            (text::expedition_port_resume((run.stops_cleared() + 1).min(COLUMNS)), Message::CarryOn)
        });
        let play = if resume.is_some() { text::EXPEDITION_PORT_NEW } else { text::EXPEDITION_PORT_PLAY };
        let mut offers: Vec<_> = [(play.to_string(), Message::Play)].into_iter().chain(resume).collect();
        if session.suggests_resuming() {
            offers.reverse();
        }
        offer(&mut page.first, &mut page.second, offers);
        page.port.flag("inert", session.place != Place::Port);
        page.ranks.flag("hidden", session.daily.is_some() || progress.rank_won == 0);
        page.ranks.mark_choice(&Message::Rank(session.rank()));
        for (rank, button) in (1..).zip(&mut self.ranks) {
            button.flag("disabled", rank > progress.top_open_rank());
        }
        let best = progress.daily_best.filter(|best| Some(best.day) == session.daily);
        page.hardship.text(match (session.daily, best) {
            (_, Some(best)) => text::expedition_port_best(best.stops, COLUMNS, best.hull),
            (Some(day), _) => text::expedition_port_daily_line(day.spoken()),
            _ => words::rank(session.rank()).to_string(),
        });
        page.tagline.text(match progress.rank_won.min(TOP_RANK) {
            0 => text::EXPEDITION_PORT_TAGLINE.to_string(),
            rank => text::expedition_port_record(rank, TOP_RANK),
        });
        let today = dom::today().filter(|&today| session.daily != Some(today));
        page.other_chart.text(if today.is_some() {
            text::EXPEDITION_PORT_DAILY
        } else {
            text::EXPEDITION_PORT_ANY
        });
        page.other_chart.attribute("href", today.map_or_else(|| LINK.to_owned(), daily_link));
    }

    pub fn show_ending(&mut self, session: &Session, run: &Run) {
        let (page, is_won) = (&mut self.elements, run.stage == Stage::Won);
        let rival = run.stop().map_or("", |stop| stop.rival.name.words());
        page.ending.flag("data-won", is_won);
        page.ending_heading.text(if is_won {
            text::EXPEDITION_ENDING_WON
        } else {
            text::EXPEDITION_ENDING_LOST
        });
        page.ending_story.text(if is_won {
            text::expedition_ending_won_story(rival, run.convoy.hull)
        } else {
            text::expedition_ending_lost_story(rival, run.path.len(), COLUMNS)
        });
        let opened = run.rank.saturating_add(1);
        page.ending_reward.text(match is_won {
            true if opened > TOP_RANK => text::EXPEDITION_ENDING_TOP.to_string(),
            true => text::expedition_ending_opened(words::rank(opened)),
            false => String::new(),
        });
        page.again.text(text::expedition_ending_again(session.rank()));
    }

    pub fn draw(&mut self, painter: &Painter, session: &Session, time: f32) {
        let (within, ships, health) = match session.run() {
            Some(run) if run.stage == Stage::Lost => (&self.elements.last_parade, Vec::new(), 0.0),
            Some(run) => {
                let health = f32::from(run.convoy.hull.max(1)) / f32::from(run.convoy.full_hull.max(1));
                (&self.elements.last_parade, run.convoy.ships(), health)
            }
            None => {
                let own =
                    session.unfinished().map(|run| run.convoy.ships()).filter(|ships| !ships.is_empty());
                (&self.elements.parade, own.unwrap_or_else(|| designs::named(PRESETS[2].ships)), 1.0)
            }
        };
        self.parade.draw(painter, within.element(), &ships, health, time);
    }
}
