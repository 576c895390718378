//! Shows what a link asks for: the hub, a game, or why neither can be shown.

use web_sys::HtmlElement;

use super::games::{self, GAMES, displayed_name};
use crate::elements;
use crate::engine::link::Link;
use crate::engine::request::Place;
use crate::engine::save::Save;
use crate::markup::{Markup, shell as markup};
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{Game, OpenError, Playable, Screen};
use crate::platform::slot::Slot;
use crate::text::shell as text;

/// The games that this program holds, and the way to the others.
pub struct Program {
    pub playable: &'static [Playable],
    pub ask_for: AskFor,
}

/// Takes the slug of the game whose program should have the page, or nothing if this one will do.
pub type AskFor = Box<dyn Fn(Option<&str>)>;

impl Program {
    fn find(&self, game: &Game) -> Option<&'static Playable> {
        self.playable.iter().find(|playable| playable.slug == game.slug)
    }
}

pub struct Running {
    pub game: &'static Game,
    /// What the link called the game, which `state()` repeats.
    pub name: &'static str,
    pub help: Markup,
    pub screen: Box<dyn Screen>,
}

elements! { struct Parts in markup::index { stage, problem_heading, problem_cause } }

/// What a game's tile says of its progress.
struct Tile {
    best: Slot,
    resume: Slot,
}

pub struct Pages {
    parts: Parts,
    places: Scenes<Place>,
    tiles: Vec<Tile>,
    program: Program,
    site_title: String,
}

impl Pages {
    pub fn new(root: HtmlElement, program: Program) -> Self {
        // The document's title may by now be one that another program gave it.
        let site_title = dom::find(&root, ".hub h1").text_content();
        let tile = |game: &Game| Tile {
            best: Slot::find(&root, game.slug),
            resume: Slot::find(&root, &format!("{}-resume", game.slug)),
        };
        let parts = Parts::find(&root);
        Self {
            places: Scenes::new(&parts.root),
            parts,
            tiles: GAMES.iter().map(tile).collect(),
            program,
            site_title: site_title.unwrap_or_default(),
        }
    }

    pub fn open(&mut self, fragment: &str, save: &mut Save) -> Option<Running> {
        self.parts.stage.empty();
        // First, because the loader hides the pages for as long as it is fetching.
        let game =
            Link::parse(fragment).ok().and_then(|link| games::named(link.game())).map(|(game, _)| game);
        (self.program.ask_for)(game.filter(|game| self.program.find(game).is_none()).map(|game| game.slug));
        self.try_open(fragment, save).unwrap_or_else(|error| {
            let heading = match error {
                OpenError::Link(_) => text::LINK_HEADING.words(),
                OpenError::Unsupported(_) => text::UNSUPPORTED_HEADING.words(),
            };
            self.parts.stage.empty();
            self.parts.problem_heading.text(heading);
            self.parts.problem_cause.text(error);
            self.places.show(Place::Problem);
            self.set_title(heading);
            None
        })
    }

    pub fn refresh_hub(&mut self, save: &mut Save) {
        for (game, tile) in GAMES.iter().zip(&mut self.tiles) {
            let summary = (game.summary)(save);
            tile.best.text(summary.best.as_deref().unwrap_or(text::NO_RECORD.words()));
            tile.resume.flag("hidden", summary.resume.is_none());
            if let Some((words, link)) = summary.resume {
                tile.resume.text(words);
                tile.resume.attribute("href", link);
            }
        }
    }

    fn try_open(&mut self, fragment: &str, save: &mut Save) -> Result<Option<Running>, OpenError> {
        let link = Link::parse(fragment)?;
        // Whatever the page, all of the save is read at once, so that one backup holds all that is damaged.
        self.refresh_hub(save);
        if link.game().is_empty() {
            self.places.show(Place::Hub);
            dom::document().set_title(&self.site_title);
            return Ok(None);
        }
        let (game, called) = games::named(link.game()).ok_or_else(|| link.no_such_page())?;
        let link = link.for_game(game.slug);
        let Some(playable) = self.program.find(game) else {
            self.places.show(Place::Fetching);
            self.set_title(&displayed_name(game));
            return Ok(None);
        };
        self.places.show(Place::Stage);
        self.parts.stage.append_tag("style").element().set_text_content(Some(playable.styles));
        let root = self.parts.stage.append_tag("div").element().clone();
        dom::set_attribute(&root, "class", &format!("game {}", game.slug));
        let screen = (playable.open)(&link, &root, save)?;
        let name = displayed_name(game);
        for heading in dom::all(&root, "[data-game-name]") {
            heading.set_text_content(Some(&name));
        }
        self.set_title(&match root.get_attribute("data-title") {
            Some(page) => format!("{page} · {name}"),
            None => name,
        });
        Ok(Some(Running { game, name: called, help: playable.help, screen }))
    }

    fn set_title(&self, page: &str) {
        dom::document().set_title(&format!("{page} · {}", self.site_title));
    }
}
