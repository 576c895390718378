//! What the page does by the clock: saves again, watches the date, counts the streak, and asks the browser to keep the save.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::day::Day;
use crate::engine::save::{Save, Section};
use crate::engine::settings::Settings;
use crate::engine::streak::Streak;
use crate::platform::{dom, storage};

const ROUND_SECONDS: f64 = 1.0;
/// Someone who came by a link to a game is not warned until there is this much play to lose.
const WORTH_KEEPING_SECONDS: f64 = 300.0;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Warnings {
    told_of_eviction: bool,
}

impl Section for Warnings {
    const KEY: &'static str = Settings::KEY;
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Persistence {
    #[default]
    NotAsked,
    /// Granted, not yet answered, or refused and told of.
    Settled,
    Refused,
}

#[derive(Default)]
pub struct Upkeep {
    seconds: f64,
    next_round: f64,
    /// The day of the month, here and in Greenwich.
    days: Option<[u32; 2]>,
    persistence: Rc<Cell<Persistence>>,
    finished_daily: Option<Day>,
}

impl Upkeep {
    /// Returns whether the date has changed.
    pub fn advance(&mut self, seconds: f64, save: &mut Save) -> bool {
        self.seconds += seconds;
        if self.seconds < self.next_round {
            return false;
        }
        self.next_round = self.seconds + ROUND_SECONDS;
        save.retry();
        let now = js_sys::Date::new_0();
        let today = [now.get_date(), now.get_utc_date()];
        self.days.replace(today).is_some_and(|before| before != today)
    }

    pub fn count_towards_streak(&mut self, finished_daily: Option<Day>, save: &mut Save) {
        if std::mem::replace(&mut self.finished_daily, finished_daily) != finished_daily
            && let Some((finished, today)) = finished_daily.zip(dom::today())
        {
            save.update(|streak: &mut Streak| streak.count(finished, today));
        }
    }

    /// Call between games. Returns true once for each save, if the browser will not promise to keep it.
    pub fn should_warn(&self, on_hub: bool, save: &mut Save) -> bool {
        if !(on_hub || self.seconds > WORTH_KEEPING_SECONDS) || !save.has_stored_progress() {
            return false;
        }
        match self.persistence.replace(Persistence::Settled) {
            Persistence::NotAsked => {
                let answer = Rc::clone(&self.persistence);
                storage::ask_to_persist(move || answer.set(Persistence::Refused));
                false
            }
            Persistence::Refused if !save.read::<Warnings>().told_of_eviction => {
                save.update(|warnings: &mut Warnings| warnings.told_of_eviction = true);
                true
            }
            _ => false,
        }
    }
}
