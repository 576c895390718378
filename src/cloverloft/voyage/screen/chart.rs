//! The chart of the islands, and a level's result.

use crate::cloverloft::voyage::chart::{self, STOPS, Stop, is_open};
use crate::cloverloft::voyage::enamel::Enamel;
use crate::cloverloft::voyage::progress::{Progress, Time};
use crate::cloverloft::voyage::rules::lamps::Treasure;
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::session::{Message, Session, Standing};
use crate::elements;
use crate::engine::clock::stopwatch;
use crate::markup::cloverloft as markup;
use crate::platform::dom;
use crate::text::cloverloft as text;

elements! { pub struct Chart in markup::voyage { sail, about, tally, map, isles, enamels, assist, journey } }
elements! { struct Isle in markup::voyage_isle { picture, name, legs } }
elements! { struct Swatch in markup::voyage_enamel { price } }
elements! { struct Row in markup::voyage_leg { name, stamp, best } }
elements! {
    pub struct ResultPanel in markup::voyage { level, final_time, par, final_sparks, about_stamp, standing }
}

impl Chart {
    pub fn show(&mut self, session: &Session, progress: &Progress) {
        let goal = session.goal;
        let goes_on =
            !session.is_practice() && progress.checkpoint.is_some_and(|lamp| lamp.level == goal.number);
        self.sail.text(if goes_on { text::VOYAGE_GO_ON } else { text::VOYAGE_SET_SAIL });
        self.about.text(match session.is_practice() {
            true => text::voyage_about_practice(goal.name),
            false => text::voyage_about(goal.island_name, goal.name),
        });
        self.tally.text(text::voyage_tally(chart::finished(progress), STOPS.len(), progress.stamps()));
        self.assist.text(if progress.assist { text::VOYAGE_ASSIST_ON } else { text::VOYAGE_ASSIST_OFF });
        let bests = STOPS.iter().filter_map(|stop| progress.record(stop.number).best);
        let whole = bests.fold(Time::default(), |sum, best| Time {
            assisted: sum.assisted || best.assisted,
            ticks: sum.ticks.saturating_add(best.ticks),
        });
        self.journey.text(text::voyage_ending_tally(whole, progress.stamps(), STOPS.len()));
        self.isles.empty();
        for stops in STOPS.chunks(2) {
            let mut isle = Isle::append_to(&self.isles);
            isle.name.text(stops[0].island_name);
            isle.picture.attribute("href", format_args!("#isle-{}", stops[0].island));
            isle.root.attribute(
                "data-lit",
                stops.iter().filter(|stop| progress.has_finished(stop.number)).count(),
            );
            stops.iter().for_each(|stop| Row::append_to(&isle.legs).show(stop, goal, progress));
        }
        self.show_enamels(progress);
    }

    /// Brings a level's island to the top of the map.
    pub fn scroll_to(&self, goal: &Stop) {
        if let Some(isle) = dom::all(self.isles.element(), ".isle").nth(goal.island as usize - 1) {
            self.map.element().set_scroll_top(isle.offset_top() - 6);
        }
    }

    /// The buttons are made once, so that the one that is pressed keeps the focus.
    fn show_enamels(&mut self, progress: &Progress) {
        for (index, enamel) in Enamel::ALL.into_iter().enumerate() {
            let made = dom::all(self.enamels.element(), "button").nth(index);
            let mut swatch =
                made.map_or_else(|| Swatch::append_to(&self.enamels), |made| Swatch::find(&made));
            let (name, price, coat) = (enamel.name(), enamel.price(), enamel.coat());
            let is_locked = price > progress.stamps();
            let label = if is_locked { text::enamel_locked(price, name) } else { text::enamel_earned(name) };
            swatch.root.sends(&Message::Enamel(enamel));
            swatch.root.flag("disabled", is_locked);
            swatch.root.attribute("aria-label", &label);
            swatch.root.attribute("title", &label);
            swatch.root.attribute("style", coat.css());
            swatch.price.text(price);
        }
        self.enamels.mark_choice(&Message::Enamel(progress.worn()));
    }
}

impl Row {
    fn show(&mut self, stop: &Stop, goal: &Stop, progress: &Progress) {
        let (record, par) = (progress.record(stop.number), stopwatch(ticks(stop.par)));
        self.root.sends(&Message::Level(stop.number));
        self.root.flag("disabled", !is_open(stop.number, progress));
        self.root.attribute("aria-current", stop.number == goal.number);
        self.name.text(text::voyage_numbered(stop.number, stop.name));
        self.stamp.flag("data-found", record.stamp);
        self.stamp
            .attribute("aria-label", if record.stamp { text::VOYAGE_STAMP } else { text::VOYAGE_NO_STAMP });
        self.best.text(match record.best {
            Some(best) => text::voyage_best_and_par(best, par),
            None => text::voyage_only_par(par),
        });
    }
}

impl ResultPanel {
    pub fn show(&mut self, session: &Session, standing: Standing) {
        let (run, par) = (&session.run, ticks(session.leg.level.par));
        let sparks = run.world().prizes.iter().filter(|prize| prize.treasure == Treasure::Spark).count();
        let name = session.leg.level.name;
        self.level.text(if run.tally.ticks <= par { text::voyage_under_par(name) } else { name.to_string() });
        self.final_time.text(stopwatch(run.tally.ticks));
        self.par.text(stopwatch(par));
        self.final_sparks.text(format_args!("{}/{sparks}", run.tally.sparks));
        self.about_stamp.text(if run.tally.stamp {
            text::VOYAGE_STAMP_FOUND
        } else {
            text::VOYAGE_STAMP_MISSED
        });
        self.standing.text(match standing {
            Standing::Practice => text::VOYAGE_PRACTICE.to_string(),
            Standing::NewBest => {
                text::voyage_new_best(Time { assisted: session.marked, ticks: run.tally.ticks })
            }
            Standing::Behind(best) => text::title_best(best),
        });
    }
}
