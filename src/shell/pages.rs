//! Shows what a link asks for: the hub, a game, or why neither can be shown.

use web_sys::HtmlElement;

use super::loader::{HUB, Loader};
use super::routes::{self, RECORDS, displayed_name};
use crate::elements;
use crate::engine::keymap::Action;
use crate::engine::link::{Link, LinkError};
use crate::engine::request::Place;
use crate::engine::save::Save;
use crate::markup::{Markup, shell as markup};
use crate::platform::dom;
use crate::platform::elements::Scenes;
use crate::platform::screen::{OpenError, Playable, Screen};
use crate::text::shell as text;

/// Writes the player's progress on the hub.
pub type ShowHub = fn(&mut Save);

/// What this program holds, and the way to the rest.
pub struct Program {
    pub playable: &'static [Playable],
    pub hub: Option<ShowHub>,
    pub loader: Loader,
}

pub struct Running {
    pub actions: &'static [Action],
    /// What the link called the game, which `state()` repeats. The page of records is no game.
    pub name: Option<&'static str>,
    pub help: Markup,
    pub screen: Box<dyn Screen>,
}

elements! { struct Parts in markup::index { stage, problem_heading, problem_cause, problem_offer, problem_back } }

pub struct Pages {
    parts: Parts,
    places: Scenes<Place>,
    program: Program,
    site_title: String,
}

impl Pages {
    pub fn new(root: HtmlElement, program: Program) -> Self {
        // The document's title may by now be one that another program gave it.
        let site_title = dom::find(&root, ".hub h1 span").text_content();
        let parts = Parts::find(&root);
        Self { places: Scenes::new(&parts.root), parts, program, site_title: site_title.unwrap_or_default() }
    }

    pub fn open(&mut self, fragment: &str, save: &mut Save) -> Option<Running> {
        self.parts.stage.empty();
        // First, because the loader hides the pages for as long as it is fetching.
        self.program.loader.ask_for(None);
        self.try_open(fragment, save).unwrap_or_else(|error| {
            let heading = match error {
                OpenError::Link(_) => text::LINK_HEADING.words(),
                OpenError::Unsupported(_) => text::UNSUPPORTED_HEADING.words(),
            };
            self.parts.stage.empty();
            self.parts.problem_heading.text(heading);
            self.offer_the_rest(&error);
            self.parts.problem_cause.text(error);
            self.places.show(Place::Problem);
            self.set_title(heading);
            None
        })
    }

    pub fn is_on_hub(&self) -> bool {
        self.program.hub.is_some() && self.places.shown() == Some(Place::Hub)
    }

    pub fn refresh_hub(&self, save: &mut Save) {
        self.program.hub.inspect(|show| show(save));
    }

    fn try_open(&mut self, fragment: &str, save: &mut Save) -> Result<Option<Running>, OpenError> {
        let link = Link::parse(fragment)?;
        if link.game().is_empty() {
            match self.program.hub {
                Some(show) => show(save),
                None => self.program.loader.ask_for(Some(HUB)),
            }
            self.places.show(Place::Hub);
            dom::document().set_title(&self.site_title);
            return Ok(None);
        }
        let (slug, called, name) = match routes::game_named(link.game()) {
            Some((slug, called)) => (slug, Some(called), displayed_name(slug)),
            None if link.game() == RECORDS => (RECORDS, None, text::RECORDS.to_string()),
            None => return Err(link.no_such_page().into()),
        };
        let link = link.for_game(slug);
        let program = routes::program_for(slug, link.page());
        let Some(playable) = self.program.playable.iter().find(|playable| playable.slug == program) else {
            self.program.loader.ask_for(Some(program));
            self.places.show(Place::Fetching);
            self.set_title(&name);
            return Ok(None);
        };
        self.places.show(Place::Stage);
        self.parts.stage.append_tag("style").element().set_text_content(Some(playable.styles));
        let root = self.parts.stage.append_tag("div").element().clone();
        dom::set_attribute(&root, "class", &format!("game {slug}"));
        let screen = (playable.open)(&link, &root, save)?;
        for heading in dom::all(&root, "[data-game-name]") {
            heading.set_text_content(Some(&name));
        }
        self.set_title(&match root.get_attribute("data-title") {
            Some(page) => format!("{page} · {name}"),
            None => name,
        });
        Ok(Some(Running { actions: playable.actions, name: called, help: playable.help, screen }))
    }

    fn offer_the_rest(&mut self, error: &OpenError) {
        let Parts { problem_offer, problem_back, .. } = &mut self.parts;
        let has_offer = matches!(error, OpenError::Link(LinkError::Damaged { .. }));
        problem_offer.flag("hidden", !has_offer);
        problem_back.attribute("class", if has_offer { "button" } else { "button main" });
        if let OpenError::Link(LinkError::Damaged { offer, instead, .. }) = error {
            problem_offer.text(offer);
            problem_offer.attribute("href", instead);
        }
    }

    fn set_title(&self, page: &str) {
        dom::document().set_title(&format!("{page} · {}", self.site_title));
    }
}
