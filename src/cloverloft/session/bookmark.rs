//! What brings the title, its sheets or a result back after a reload. A run in play has its checkpoint.

use serde::{Deserialize, Serialize};

use super::{News, Origin, Report, Session, Sheet};
use crate::cloverloft::progress::Progress;
use crate::cloverloft::rules::{Run, Setup, Start};
use crate::engine::save::Save;

#[derive(Debug, Serialize, Deserialize)]
pub struct Bookmark {
    /// What Play would start.
    next: Setup,
    menu: Sheet,
    ending: Option<Ending>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Ending {
    setup: Setup,
    origin: Origin,
    report: Report,
    shows_details: bool,
    trail: Option<String>,
}

impl Session {
    pub fn bookmark(&self) -> Option<Bookmark> {
        let ending = self.origin.zip(self.report).map(|(origin, report)| Ending {
            setup: self.run.setup,
            origin,
            report,
            shows_details: self.shows_details,
            trail: self.haunting.trail_text(),
        });
        (!self.in_play()).then(|| Bookmark { next: self.options.setup(), menu: self.menu, ending })
    }

    pub fn return_to(&mut self, Bookmark { next, menu, ending }: Bookmark, save: &mut Save) {
        let Some(Ending { setup, origin, report, shows_details, trail }) = ending else {
            if matches!(menu, Sheet::Options | Sheet::Runs) {
                self.menu = menu;
            }
            return;
        };
        let Report { outcome, checkpoint, .. } = report;
        let checkpoint = checkpoint.and(save.read::<Progress>().checkpoint_of(&|saved| saved == setup));
        self.options.follow(next);
        let reached = Start { clovers: outcome.clovers, score: outcome.score, ticks: outcome.ticks };
        (self.run, self.origin) = (Run::ended(setup, reached, outcome.won), Some(origin));
        self.haunt(save);
        self.haunting.return_to(trail.as_deref());
        self.tell(News::NewRun);
        self.end(Report { checkpoint, ..report });
        self.show_details(shows_details);
    }
}
