//! Runs the game in the page. Each link opens one page, and the save carries the rest between them.

mod collection;
mod consequences;
mod hands;
mod map;
mod pool;
mod result;
mod table;
mod tile;
mod title;

use serde_json::Value;

use super::duel::Duel;
use super::progress::{Progress, Slot};
use super::view::space::Space;
use super::{offers, solver, sounds};
use crate::engine::color::{Color, hex};
use crate::engine::conductor::Music;
use crate::engine::json::{object, plain};
use crate::engine::keymap::{Action, action};
use crate::engine::link::{Link, with_seed};
use crate::engine::save::Save;
use crate::platform::dom;
use crate::platform::screen::{Frame, Game, Opened, Playable, Screen, Summary};
use crate::platform::ui::{ROOT, Ui};

pub const GAME: Game = Game { slug: "card-duel", aliases: &[], actions: &ACTIONS, summary };

pub const PLAYABLE: Playable = Playable {
    slug: GAME.slug,
    help: include_str!("help.html"),
    styles: include_str!("../../../www/styles/card-duel.css"),
    open,
};

static ACTIONS: [Action; 3] = [
    action("card-1", "First card", &["Digit1", "Numpad1"]),
    action("card-2", "Second card", &["Digit2", "Numpad2"]),
    action("card-3", "Third card", &["Digit3", "Numpad3"]),
];

const POOL: &str = "#/card-duel/card-pool";
const DUEL: &str = "#/card-duel/duel";
const MAP: &str = "#/card-duel/campaign";
const QUEST_DUEL: &str = "#/card-duel/campaign/duel";
const CONSEQUENCES: &str = "#/card-duel/campaign/consequences";

const NEBULA: Color = hex(0xc04bd8);
const CALM_MUSIC: Music = Music::Generated(&sounds::SONG, 0.0);

fn summary(save: &mut Save) -> Summary {
    let progress = save.read::<Progress>();
    Summary { best: progress.best(), resume: resume(&progress).map(|(words, link)| (words.to_owned(), link)) }
}

fn resume(progress: &Progress) -> Option<(&'static str, &'static str)> {
    if progress.campaign.duel.is_some() {
        Some(("Continue the quest", QUEST_DUEL))
    } else if progress.quick_duel.as_ref().is_some_and(|duel| duel.state().winner.is_none()) {
        Some(("Continue the duel", DUEL))
    } else {
        (progress.campaign.seed.is_some() && !progress.campaign.ending_seen)
            .then_some(("Continue the campaign", MAP))
    }
}

fn open(link: &Link, ui: Ui, save: &mut Save) -> Opened {
    let mut progress = save.read::<Progress>();
    // A finished quick duel is kept only so that a reload can show its result again.
    if link.page() != "duel" && progress.quick_duel.as_ref().is_some_and(|duel| duel.state().winner.is_some())
    {
        save.update(|progress: &mut Progress| {
            progress.quick_duel.take_if(|duel| duel.state().winner.is_some())
        });
    }
    let page = Page { ui, seed: link.seed()? };
    match (link.page(), progress.campaign.duel.as_ref().map(Duel::is_reviewed)) {
        ("", _) => title::open(page, &progress),
        ("card-pool", _) => pool::open_quick(page, link, progress),
        ("collection", _) => collection::open(page, progress),
        ("duel", quest) => {
            match (offers::practice(link, dom::seed_or_fresh(page.seed))?, progress.quick_duel.take()) {
                (Some(practice), _) => table::open(page, practice, None, &progress),
                (None, Some(duel)) => table::open(page, duel, Some(Slot::Quick), &progress),
                (None, None) => page.redirect(if quest.is_some() { QUEST_DUEL } else { POOL }),
            }
        }
        ("campaign", _) => map::open(page, progress),
        ("campaign/card-pool", None) => pool::open_quest(page, link, progress),
        ("campaign/duel", Some(true)) => page.redirect(CONSEQUENCES),
        ("campaign/consequences", Some(true)) => consequences::open(page, progress),
        ("campaign/card-pool" | "campaign/consequences", Some(_)) => page.redirect(QUEST_DUEL),
        ("campaign/duel" | "campaign/consequences", _) => match progress.campaign.duel.take() {
            Some(duel) => table::open(page, duel, Some(Slot::Campaign), &progress),
            None => page.redirect(MAP),
        },
        _ => Err(link.no_such_page().into()),
    }
}

/// What every page starts from.
struct Page {
    ui: Ui,
    /// The link's seed, which goes along to the next page.
    seed: Option<u32>,
}

impl Page {
    fn load(&mut self, title: Option<&str>, markup: &str) {
        self.ui.root().set_inner_html(markup);
        if let Some(title) = title {
            self.ui.attribute(ROOT, "data-title", title);
        }
        dom::carry_seed(self.ui.root(), self.seed);
    }

    fn space(&self, tint: Color) -> Space {
        Space::new(self.ui.element("canvas"), tint)
    }

    fn go(&self, link: &str) {
        dom::navigate(&with_seed(link, self.seed));
    }

    /// Goes on, and takes this page out of the history.
    fn replace(&self, link: &str) {
        dom::redirect(&with_seed(link, self.seed));
    }

    fn redirect(self, link: &str) -> Opened {
        self.replace(link);
        Ok(Box::new(Passing))
    }
}

/// The screen of a link that only leads to another.
struct Passing;

impl Screen for Passing {
    fn update(&mut self, _: &mut Frame) {}

    fn draw(&mut self, _: bool) {}

    fn state(&self) -> Value {
        snapshot(Some("title"), None)
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }
}

/// This game's part of `window.arcade.state()`. Without a `phase`, it is the duel's.
fn snapshot(phase: Option<&str>, duel: Option<&Duel>) -> Value {
    let mut state = object(&mut [
        ("phase", phase.into()),
        ("duel", Value::Null),
        ("events", Value::Array(Vec::new())),
        ("value", Value::Null),
    ]);
    if let Some(duel) = duel {
        state["duel"] = plain(duel.state());
        state["duel"]["phase"] = plain(&duel.shown_phase());
        state["phase"] = phase.map_or_else(|| plain(&duel.shown_phase()), Value::from);
        state["events"] = plain(&duel.log().events);
        state["value"] = solver::share(solver::value(duel.state())).into();
    }
    state
}
