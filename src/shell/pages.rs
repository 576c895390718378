//! Shows what a link asks for: the hub, a game, or why neither can be shown.

use web_sys::HtmlElement;

use super::games::{GAMES, displayed_name};
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::platform::dom;
use crate::platform::screen::{Game, OpenError, Screen};
use crate::platform::ui::{ROOT, Ui};
use crate::text::shell as text;

pub struct Running {
    pub game: &'static Game,
    /// What the link called the game, which `state()` repeats.
    pub name: &'static str,
    pub screen: Box<dyn Screen>,
}

pub struct Pages {
    ui: Ui,
    site_title: String,
}

impl Pages {
    pub fn new(root: HtmlElement) -> Self {
        Self { ui: Ui::new(root), site_title: dom::document().title() }
    }

    pub fn open(&mut self, fragment: &str, save: &mut Save) -> Option<Running> {
        self.ui.empty("stage");
        self.try_open(fragment, save).unwrap_or_else(|error| {
            let heading = match error {
                OpenError::Link(_) => text::LINK_HEADING.words(),
                OpenError::Unsupported(_) => text::UNSUPPORTED_HEADING.words(),
            };
            self.ui.empty("stage");
            self.ui.text("problem-heading", heading);
            self.ui.text("problem-cause", error);
            self.ui.show("problem");
            self.set_title(heading);
            None
        })
    }

    pub fn refresh_hub(&mut self, save: &mut Save) {
        for game in GAMES {
            let summary = (game.summary)(save);
            self.ui.text(game.slug, summary.best.as_deref().unwrap_or(text::NO_RECORD.words()));
            let button = format!("{}-resume", game.slug);
            self.ui.flag(&button, "hidden", summary.resume.is_none());
            if let Some((words, link)) = summary.resume {
                self.ui.text(&button, words);
                self.ui.attribute(&button, "href", link);
            }
        }
    }

    fn try_open(&mut self, fragment: &str, save: &mut Save) -> Result<Option<Running>, OpenError> {
        let link = Link::parse(fragment)?;
        // Whatever the page, all of the save is read at once, so that one backup holds all that is damaged.
        self.refresh_hub(save);
        if link.game().is_empty() {
            self.ui.show("hub");
            dom::document().set_title(&self.site_title);
            return Ok(None);
        }
        let names =
            |game: &'static Game| game.aliases.iter().chain([&game.slug]).map(move |&name| (game, name));
        let (game, called) = GAMES
            .iter()
            .flat_map(names)
            .find(|(_, name)| *name == link.game())
            .ok_or_else(|| link.no_such_page())?;
        let link = link.for_game(game.slug);
        self.ui.show("stage");
        let mut ui = self.ui.append("stage", "<div></div>");
        ui.attribute(ROOT, "class", format_args!("game {}", game.slug));
        let root = ui.root().clone();
        let screen = (game.open)(&link, ui, save)?;
        let name = displayed_name(game);
        for heading in dom::all(&root, "[data-game-name]") {
            heading.set_text_content(Some(&name));
        }
        self.set_title(&match root.get_attribute("data-title") {
            Some(page) => format!("{page} · {name}"),
            None => name,
        });
        Ok(Some(Running { game, name: called, screen }))
    }

    fn set_title(&self, page: &str) {
        dom::document().set_title(&format!("{page} · {}", self.site_title));
    }
}
