//! The page `#/records`, and the part of the hub that leads to it.

pub mod glance;
mod prizes;
mod today;

use serde_json::{Value, json};
use web_sys::HtmlElement;

use self::today::Today;
use super::Career;
use super::shelves::{self, Reward, Set, Shelf};
use crate::card_duel::view::picture;
use crate::elements;
use crate::engine::conductor::Music;
use crate::engine::jingles;
use crate::engine::link::Link;
use crate::engine::save::Save;
use crate::markup::{Markup, records as markup};
use crate::platform::painter::Painter;
use crate::platform::screen::{Frame, Opened, Playable, Screen};
use crate::platform::slot::Slot;
use crate::platform::{dom, focus};
use crate::text::records as text;

pub const PLAYABLE: Playable =
    Playable { slug: "records", actions: &[], help: Markup(&[]), styles: minified!("records.css"), open };

elements! { struct Page in markup::ledger { shelves, drawings } }
elements! { struct ShelfParts in markup::shelf { art, name, tally, gauge, sets, none, rows } }
elements! { struct SetParts in markup::set { heading, count, rewards } }
elements! { struct RewardParts in markup::reward { picture, name, standing } }

struct Records {
    page: Page,
    today: Today,
    /// A browser loses all its canvases together, so this one stands for every picture.
    witness: Painter,
}

fn open(link: &Link, root: &HtmlElement, save: &mut Save) -> Opened {
    if !link.page().is_empty() {
        return Err(link.no_such_page().into());
    }
    let mut records =
        Records { page: Page::fill(root), today: Today::new(root), witness: Painter::offscreen() };
    prizes::bring_drawings(&records.page.drawings);
    records.catch_up(save);
    focus::give_to_main_button(root);
    Ok(Box::new(records))
}

impl Screen for Records {
    fn update(&mut self, frame: &mut Frame) {
        frame.input.messages().for_each(|message| self.today.handle(message));
        if picture::was_lost(&mut self.witness) {
            self.catch_up(frame.save);
        }
    }

    fn draw(&mut self, _paused: bool) {}

    fn state(&self) -> Value {
        json!({})
    }

    fn music(&self) -> Music {
        Music::Generated(&jingles::LOBBY, 0.2)
    }

    fn catch_up(&mut self, save: &mut Save) {
        let career = Career::read(save);
        self.today.show(&career);
        self.page.shelves.empty();
        shelves::of(&career).iter().for_each(|shelf| add_shelf(&self.page.shelves, shelf));
    }
}

fn add_shelf(list: &Slot, shelf: &Shelf) {
    let (mut parts, slug, (earned, all)) = (ShelfParts::append_to(list), shelf.game.slug(), shelf.tally());
    parts.root.attribute("class", format_args!("shelf {slug}"));
    let tile_art = dom::find(&dom::root(), &format!(".hub .{slug} img"));
    parts.art.attribute("src", tile_art.get_attribute("src").unwrap_or_default());
    parts.name.text(shelf.game.name());
    parts.tally.text(text::shelf_earned(earned, all));
    parts.gauge.gauge("--full", earned as f32 / all as f32);
    shelf.sets.iter().for_each(|set| add_set(&parts.sets, set));
    parts.none.flag("hidden", !shelf.records.is_empty());
    for (name, figures) in &shelf.records {
        let row = parts.rows.append_tag("div");
        row.append_tag("dt").text(name);
        row.append_tag("dd").text(figures);
    }
}

fn add_set(list: &Slot, set: &Set) {
    let mut parts = SetParts::append_to(list);
    parts.heading.text(set.heading);
    parts.count.text(text::shelf_count(set.earned(), set.rewards.len()));
    for Reward { name, prize, is_earned } in &set.rewards {
        let mut reward = RewardParts::append_to(&parts.rewards);
        reward.root.flag("data-earned", *is_earned);
        prizes::show(*prize, &mut reward.picture);
        reward.name.text(name);
        reward.standing.text(if *is_earned { text::SHELF_OWNED } else { text::SHELF_MISSING });
    }
}
