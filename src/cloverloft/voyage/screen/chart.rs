//! The list of levels, and a level's result.

use crate::cloverloft::voyage::islands::legs;
use crate::cloverloft::voyage::progress::{Progress, Time};
use crate::cloverloft::voyage::rules::lamps::Treasure;
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::session::{Message, Session, Standing, is_open};
use crate::elements;
use crate::engine::clock::stopwatch;
use crate::markup::cloverloft as markup;
use crate::text::cloverloft as text;

elements! { pub struct Chart in markup::voyage { sail, about, legs, assist } }
elements! { struct Row in markup::voyage_leg { name, stamp, best } }
elements! {
    pub struct ResultPanel in markup::voyage { verdict, final_time, par, final_sparks, about_stamp, standing }
}

fn written(time: Time) -> String {
    if time.assisted { text::voyage_assisted(stopwatch(time.ticks)) } else { stopwatch(time.ticks) }
}

impl Chart {
    pub fn show(&mut self, session: &Session, progress: &Progress) {
        self.sail.text(if session.run.tally.clovers > 0 {
            text::VOYAGE_GO_ON
        } else {
            text::VOYAGE_SET_SAIL
        });
        let leg = session.leg;
        self.about.text(match session.is_practice() {
            true => text::voyage_about_practice(leg.level.name),
            false => text::voyage_about(leg.island.name, leg.level.name),
        });
        self.assist.text(if progress.assist { text::VOYAGE_ASSIST_ON } else { text::VOYAGE_ASSIST_OFF });
        self.legs.empty();
        for leg in legs() {
            let (mut row, record) = (Row::append_to(&self.legs), progress.record(leg.number));
            row.root.sends(&Message::Level(leg.number));
            row.root.flag("disabled", !is_open(leg.number, progress));
            row.name.text(text::voyage_numbered(leg.number, leg.level.name));
            row.stamp.flag("hidden", !record.stamp);
            row.best.text(record.best.map(written).unwrap_or_default());
        }
    }
}

impl ResultPanel {
    pub fn show(&mut self, session: &Session, standing: Standing) {
        let (run, par) = (&session.run, ticks(session.leg.level.par));
        let sparks = run.world().prizes.iter().filter(|prize| prize.treasure == Treasure::Spark).count();
        self.verdict.text(if run.tally.ticks <= par { text::VOYAGE_UNDER_PAR } else { text::VOYAGE_ALL_LIT });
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
                text::voyage_new_best(written(Time { assisted: session.marked, ticks: run.tally.ticks }))
            }
            Standing::Behind(best) => text::title_best(written(best)),
        });
    }
}
