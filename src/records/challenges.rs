//! How each of today's three challenges stands, and the streak that they feed.

use super::{Career, Game};
use crate::card_duel::expedition::chart::COLUMNS;
use crate::card_duel::expedition::progress::daily_link;
use crate::cloverloft::levels::{CLOVERS_PER_LEVEL, LEVELS};
use crate::cloverloft::rules::Setup;
use crate::engine::clock::stopwatch;
use crate::engine::day::Day;
use crate::engine::streak::{Standing, Streak};
use crate::text::{self as catalogue, Text, records as text};
use crate::wizard_duels::gauntlet::BOUTS;

#[derive(Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Locked,
    Open,
    UnderWay {
        done: u32,
        all: u32,
    },
    /// With the words of the day's best result.
    Finished(String),
}

#[derive(Debug)]
pub struct Challenge {
    pub game: Game,
    pub name: Text,
    /// What it asks, for a player who has not begun it.
    pub pitch: Text,
    pub day: Day,
    pub link: String,
    pub state: State,
    /// The gauntlet is fought once a day.
    pub can_repeat: bool,
}

impl Challenge {
    /// `site` is the address of the page, without its fragment.
    pub fn message(&self, site: &str) -> Option<String> {
        let State::Finished(result) = &self.state else { return None };
        let link = format!("{site}{}", self.link);
        Some(text::today_message(self.game.name(), self.name, self.day.spoken(), result, link))
    }
}

pub fn of(career: &Career, day: Day) -> [Challenge; 3] {
    [gauntlet(career, day), expedition(career, day), chase(career, day)]
}

fn gauntlet(Career { wizard, .. }: &Career, day: Day) -> Challenge {
    let run = wizard.daily_on(Some(day));
    let state = if !wizard.has_climbed() {
        State::Locked
    } else if run.is_over() {
        State::Finished(text::today_gauntlet_result(run.wins, BOUTS, stopwatch(run.ticks)))
    } else if run.is_under_way() {
        State::UnderWay { done: run.wins, all: BOUTS }
    } else {
        State::Open
    };
    let (name, link) = (catalogue::wizard_duels::MODE_GAUNTLET, "#/wizard-duels/daily".to_owned());
    Challenge {
        game: Game::WizardDuels,
        name,
        pitch: text::TODAY_GAUNTLET_PITCH,
        day,
        link,
        state,
        can_repeat: false,
    }
}

fn expedition(Career { expedition, .. }: &Career, day: Day) -> Challenge {
    let run = expedition.saved(true).filter(|run| run.daily == Some(day) && !run.is_over());
    let state = match (expedition.daily_best.filter(|best| best.day == day), run) {
        (Some(best), _) => State::Finished(text::today_expedition_result(best.stops, COLUMNS, best.hull)),
        (None, Some(run)) => State::UnderWay { done: run.stops_cleared() as u32, all: COLUMNS as u32 },
        (None, None) => State::Open,
    };
    let name = catalogue::card_duel::EXPEDITION_NAME;
    Challenge {
        game: Game::CardDuel,
        name,
        pitch: text::TODAY_EXPEDITION_PITCH,
        day,
        link: daily_link(day),
        state,
        can_repeat: true,
    }
}

fn chase(Career { chase, .. }: &Career, day: Day) -> Challenge {
    let state =
        match (chase.record(&Setup::daily(day)), chase.checkpoint_of(&|setup| setup.daily == Some(day))) {
            (Some(best), _) => {
                State::Finished(text::today_chase_result(best.clovers, best, stopwatch(best.ticks)))
            }
            (None, Some(run)) => State::UnderWay { done: run.start.clovers / CLOVERS_PER_LEVEL, all: LEVELS },
            (None, None) => State::Open,
        };
    let (name, link) = (catalogue::cloverloft::TITLE_CHASE, format!("#/cloverloft?daily={day}"));
    Challenge {
        game: Game::Cloverloft,
        name,
        pitch: text::TODAY_CHASE_PITCH,
        day,
        link,
        state,
        can_repeat: true,
    }
}

/// What the streak is, and what today asks of it.
pub fn streak_words(streak: Streak, today: Day) -> String {
    match streak.standing(today) {
        Standing::Held => text::streak_held(streak.days),
        Standing::Due => text::streak_due(streak.days),
        Standing::Forgiven => text::streak_forgiven(streak.days),
        Standing::Ended => text::STREAK_NONE.to_string(),
    }
}
