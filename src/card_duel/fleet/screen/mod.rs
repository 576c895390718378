//! Runs a single battle's session in the browser. An expedition shares the table's page and the cards.

mod board;
mod builder;
pub mod cards;
pub mod face;
pub mod meter;
pub mod presses;
pub mod program;
pub mod table;
mod verdict;

use builder::BuilderPage;
use serde::Serialize;
use serde_json::Value;
use table::TablePage;
use web_sys::HtmlElement;

use super::designs;
use super::progress::{LINK, MOST_STARS, TWO_PLAYER_LINK};
use super::rules::Side;
use super::session::{Message, Place, Scene, Session};
use super::table::Table;
use super::view::parade::Parade;
use crate::card_duel::view::livery::{self, NEBULA};
use crate::card_duel::view::picture;
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::engine::link::{Choice, Link, with_seed};
use crate::engine::save::Save;
use crate::markup::card_duel as markup;
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Frame, Opened, Returned, Screen};
use crate::platform::slot::Slot;
use crate::text::card_duel as text;

crate::elements! {
    struct Elements in markup::fleet_battle {
        canvas, harbour, tagline, parade, first, second, difficulties, build, build_second, expedition, company,
        result, earned,
    }
}

pub fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    let session = Session::open(link, save, || dom::seed_or_fresh(None))?;
    let mut screen = FleetBattle { page: Page::fill(root, session.linked_seed), session, time: 0.0 };
    screen.show();
    Ok(Box::new(screen))
}

/// Gives a menu's main button, and the one under it if there is a second, their words and messages.
pub fn offer(first: &mut Slot, second: &mut Slot, offers: Vec<(String, impl Serialize)>) {
    second.flag("hidden", offers.len() < 2);
    for (button, (words, message)) in [first, second].into_iter().zip(offers) {
        button.text(words);
        button.sends(&message);
    }
}

struct Page {
    elements: Elements,
    table: TablePage,
    builder: BuilderPage,
    scenes: Scenes<Scene>,
    space: Space,
    parade: Parade,
}

impl Page {
    fn fill(root: &HtmlElement, seed: Option<u32>) -> Self {
        let mut elements = Elements::fill(root);
        elements.root.attribute("data-title", text::FLEET_NAME);
        dom::carry_seed(root, seed);
        Self {
            table: TablePage::find(root, &elements.result),
            builder: BuilderPage::find(root),
            scenes: Scenes::new(&elements.root),
            space: Space::new(elements.canvas.element().clone(), NEBULA),
            parade: Parade::default(),
            elements,
        }
    }
}

struct FleetBattle {
    session: Session,
    page: Page,
    time: f32,
}

impl FleetBattle {
    fn show(&mut self) {
        let rival = self.session.table.as_ref().and_then(|table| table.log().rival());
        self.page.space.set_tint(rival.map_or(NEBULA, |rival| livery::of(rival.faction).nebula));
        match (&self.session.table, self.session.place) {
            (Some(table), _) => {
                self.page.table.show(table);
                self.page.elements.earned.text(self.earnings(table));
            }
            (_, Place::Builder(builder)) => self.page.builder.show(&self.session, builder),
            _ => self.show_harbour(),
        }
        self.page.scenes.show(self.session.scene());
    }

    fn earnings(&self, table: &Table) -> String {
        let difficulty = table.log().opponent.difficulty().filter(|_| table.is_over());
        match (
            difficulty.and_then(|it| self.session.progress.records.get(it.name())),
            self.session.stars_earned,
        ) {
            (None, _) => String::new(),
            (Some(record), 0) => text::fleet_result_record(record.wins, record.losses),
            (_, stars) => text::fleet_result_stars(stars),
        }
    }

    fn show_harbour(&mut self) {
        let (page, session) = (&mut self.page.elements, &self.session);
        let (is_pair, is_new) = (session.two_players, session.starts_with_lesson());
        let play = (
            if is_new { text::FLEET_HARBOUR_FIRST_BATTLE } else { text::FLEET_HARBOUR_PLAY }.to_string(),
            Message::Play,
        );
        let resume =
            session.unfinished().map(|log| (text::fleet_harbour_resume(log.battle().turn), Message::CarryOn));
        let is_untaught = !session.progress.lesson_done && !is_new && !is_pair;
        let lesson = is_untaught.then(|| (text::FLEET_HARBOUR_FIRST_BATTLE.to_string(), Message::Lesson));
        let (first, second) = match resume {
            Some(resume) if session.suggests_resuming() => {
                (resume, Some((text::FLEET_HARBOUR_NEW.to_string(), Message::Play)))
            }
            resume => (play, resume.or(lesson)),
        };
        offer(&mut page.first, &mut page.second, [first].into_iter().chain(second).collect());
        page.harbour.flag("inert", session.place != Place::Harbour);
        page.difficulties.flag("hidden", is_pair || is_new);
        page.difficulties.mark_choice(&Message::Difficulty(session.difficulty()));
        page.build.text(if is_pair { text::FLEET_HARBOUR_FIRST_FLEET } else { text::FLEET_HARBOUR_FLEET });
        page.build_second.flag("hidden", !is_pair);
        page.expedition.flag("hidden", is_pair);
        page.company.text(if is_pair {
            text::FLEET_HARBOUR_ONE_PLAYER
        } else {
            text::FLEET_HARBOUR_TWO_PLAYERS
        });
        page.company
            .attribute("href", with_seed(if is_pair { LINK } else { TWO_PLAYER_LINK }, session.linked_seed));
        page.tagline.text(match session.progress.total_stars() {
            0 => text::FLEET_HARBOUR_TAGLINE.to_string(),
            stars => text::fleet_harbour_stars(stars, designs::all().len() * usize::from(MOST_STARS)),
        });
    }
}

impl Screen for FleetBattle {
    fn update(&mut self, frame: &mut Frame) {
        let (seconds, keys) = (frame.seconds as f32, presses::keys(frame.input).map(Message::Table));
        let messages: Vec<_> = frame.input.messages().chain(keys).collect();
        let was_pressed = !messages.is_empty();
        messages.into_iter().for_each(|message| self.session.handle(message, frame.save));
        self.session.advance(seconds, frame.save);
        if self.session.table.as_mut().map_or(was_pressed, |table| table.take_change(was_pressed)) {
            self.show();
        }
        let cues = self.session.take_cues();
        self.page.table.perform(self.session.table.as_ref(), cues, frame);
        self.time += seconds;
    }

    fn draw(&mut self, paused: bool) {
        // Every card and face is a canvas of its own, so all are painted again.
        if picture::was_lost(&mut self.page.space.painter) {
            self.page = Page::fill(self.page.elements.root.element(), self.session.linked_seed);
            self.show();
        }
        if !self.page.space.begin(!paused, self.time) {
            return;
        }
        match (&self.session.table, self.session.place) {
            (Some(table), _) => self.page.table.draw(&self.page.space.painter, table, self.time),
            (_, Place::Builder(_)) => {}
            _ => {
                let ships = self.session.progress.ships(Side::Player);
                self.page.parade.draw(
                    &self.page.space.painter,
                    self.page.elements.parade.element(),
                    &ships,
                    1.0,
                    self.time,
                );
            }
        }
    }

    fn state(&self) -> Value {
        self.session.snapshot()
    }

    fn music(&self) -> Music {
        table::music(self.session.table.as_ref())
    }

    fn in_play(&self) -> bool {
        self.session.table.as_ref().is_some_and(|table| !table.is_over())
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.session.restart(frame.save);
        self.show();
    }

    fn bookmark(&self) -> Value {
        self.session.bookmark()
    }

    fn return_to(&mut self, bookmark: &Value, _: &mut Save) -> Returned {
        self.session.return_to(bookmark);
        self.show();
        Returned::AtRest
    }

    fn catch_up(&mut self, save: &mut Save) {
        self.session.catch_up(save);
        self.show();
    }
}
