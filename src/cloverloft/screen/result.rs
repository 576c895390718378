//! Fills in the sign that ends a run.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::cloverloft::levels::{CLOVERS_PER_LEVEL, LEVELS};
use crate::cloverloft::progress::{GOLD_SCORE, Medal, Outcome, SILVER_SCORE};
use crate::cloverloft::rules::Run;
use crate::cloverloft::session::{Report, Standing};
use crate::elements;
use crate::engine::clock::stopwatch;
use crate::engine::day::Day;
use crate::markup::cloverloft as markup;
use crate::platform::slot::Slot;
use crate::platform::{dom, files};
use crate::text::{Number, cloverloft as text};

const ANSWER_SECONDS: f64 = 2.0;

elements! {
    struct Sign in markup::screen {
        name, result, verdict, balloons, medal, medal_name, figures, final_score, final_time, final_clovers,
        best, share, share_text, copy, try_again, details,
    }
}

pub struct ResultPanel {
    sign: Sign,
    /// How much longer the Copy button gives its answer.
    answer_seconds: f64,
    /// Whether the line about the record is worth showing before the details are asked for.
    record_is_news: bool,
}

impl ResultPanel {
    pub fn new(root: &Slot) -> Self {
        Self { sign: Sign::find(root.element()), answer_seconds: 0.0, record_is_news: false }
    }

    pub fn show(&mut self, &Report { outcome, standing, checkpoint }: &Report, run: &Run) {
        let sign = &mut self.sign;
        sign.result.flag("data-won", outcome.won);
        sign.verdict.text(if outcome.won { text::RESULT_WON } else { text::RESULT_LOST });
        sign.balloons.empty();
        for quarter in 1..=LEVELS {
            sign.balloons
                .append(markup::balloon::MARKUP)
                .flag("data-lit", outcome.clovers >= quarter * CLOVERS_PER_LEVEL);
        }
        sign.medal.attribute("data-medal", outcome.medal().map_or("", Into::into));
        sign.medal_name.text(earned(outcome, run));
        sign.final_score.text(Number(outcome.score));
        sign.final_time.text(stopwatch(outcome.ticks));
        sign.final_clovers.text(outcome.clovers);
        sign.best.text(match standing {
            Standing::Practice => text::RESULT_PRACTICE.to_string(),
            Standing::NewBest => text::result_new_best(outcome),
            Standing::Behind(best) => text::result_best(best),
        });
        sign.try_again.flag("hidden", checkpoint.is_none());
        sign.try_again.text(checkpoint.map_or(String::new(), |checkpoint| checkpoint.label()));
        self.offer_to_share(run.setup.daily.filter(|_| standing != Standing::Practice), outcome);
        self.record_is_news =
            standing == Standing::Practice || (standing == Standing::NewBest && outcome.score > 0);
        self.show_details(false);
    }

    pub fn advance(&mut self, seconds: f64) {
        if self.answer_seconds > 0.0 && self.answer_seconds <= seconds {
            self.offer_copy();
        }
        self.answer_seconds -= seconds;
    }

    fn offer_copy(&self) {
        // The clipboard's answer writes here too, so the slot's memory of its words is no guide.
        self.sign.copy.element().set_text_content(Some(text::RESULT_COPY.words()));
    }

    /// Where the clipboard is refused, the text is left selected for the player to copy.
    pub fn copy(&mut self) {
        self.answer_seconds = ANSWER_SECONDS;
        let field = self.sign.share_text.element().clone().unchecked_into::<HtmlInputElement>();
        let button = self.sign.copy.element().clone();
        files::copy(&field.value(), move |copied| {
            button.set_text_content(Some(
                if copied { text::RESULT_COPIED } else { text::RESULT_SELECTED }.words(),
            ));
            if !copied {
                field.select();
            }
        });
    }

    pub fn show_details(&mut self, shown: bool) {
        self.sign.figures.flag("hidden", !shown);
        self.sign.balloons.flag("hidden", shown);
        self.sign.best.flag("hidden", !shown && !self.record_is_news);
        self.sign.details.attribute("aria-expanded", shown);
    }

    fn offer_to_share(&mut self, day: Option<Day>, outcome: Outcome) {
        let sign = &mut self.sign;
        sign.share.flag("hidden", day.is_none());
        let Some(day) = day else { return };
        let link = format!("{}#/cloverloft?daily={day}", dom::site());
        let (name, time) = (sign.name.element().text_content().unwrap_or_default(), stopwatch(outcome.ticks));
        sign.share_text
            .attribute("value", text::result_share(outcome.clovers, name, day.spoken(), outcome, time, link));
        self.offer_copy();
    }
}

fn earned(outcome: Outcome, run: &Run) -> String {
    match outcome.medal() {
        Some(Medal::Gold) => text::result_top_medal(Medal::Gold.name(), Number(outcome.score)),
        Some(Medal::Silver) => {
            text::result_lesser_medal(Medal::Silver.name(), Medal::Gold.name(), Number(GOLD_SCORE))
        }
        Some(Medal::Bronze) => {
            text::result_lesser_medal(Medal::Bronze.name(), Medal::Silver.name(), Number(SILVER_SCORE))
        }
        None if run.setup.endless => text::result_endless(outcome.clovers),
        None => text::result_reached(run.level(), Number(outcome.score)),
    }
}
