//! Which mode a link opens, given the progress so far.

use super::collection::Collection;
use super::consequences::Consequences;
use super::context::Context;
use super::map::Map;
use super::mode::Mode;
use super::pool::Pool;
use super::purpose::Purpose;
use super::table::Table;
use super::title::{Start, Title};
use crate::card_duel::duel::Duel;
use crate::card_duel::progress::{Progress, Slot};
use crate::card_duel::{links, practice, quests};
use crate::engine::link::{Link, LinkError};
use crate::text::card_duel as text;

pub fn open(link: &Link, context: &mut Context) -> Result<Mode, LinkError> {
    let progress = context.progress();
    // A finished quick duel is kept only so that a reload can show its result again.
    if link.page() != "duel" && progress.quick_duel.as_ref().is_some_and(Duel::is_over) {
        context.update(|progress| progress.quick_duel.take_if(|duel| duel.is_over()));
    }
    Ok(match (link.page(), &progress.campaign.duel) {
        ("", _) => Mode::Title(Title::new(Start::Quick, &progress)),
        ("home", _) => Mode::Title(Title::new(Start::Campaign, &progress)),
        ("collection", _) => Mode::Collection(Collection::new(progress)),
        ("card-pool", _) => quick_pool(link, &progress, context)?,
        ("duel", _) => quick_table(link, &progress, context)?,
        ("campaign", _) => Mode::Map(Map::new(progress.campaign)),
        ("campaign/card-pool", None) => quest_pool(link, &progress, context)?,
        ("campaign/card-pool", Some(_)) => pass_on(links::QUEST_DUEL, context),
        ("campaign/duel" | "campaign/consequences", None) => pass_on(links::MAP, context),
        ("campaign/duel", Some(duel)) if duel.is_reviewed() => pass_on(links::CONSEQUENCES, context),
        ("campaign/duel", Some(duel)) => table(duel.clone(), Some(Slot::Campaign), &progress),
        ("campaign/consequences", Some(duel)) if !duel.is_reviewed() => pass_on(links::QUEST_DUEL, context),
        ("campaign/consequences", Some(_)) => Mode::Consequences(Consequences::new(progress.campaign)),
        _ => return Err(link.no_such_page()),
    })
}

fn quick_pool(link: &Link, progress: &Progress, context: &Context) -> Result<Mode, LinkError> {
    let difficulty = link.choice("difficulty")?.unwrap_or(progress.difficulty);
    let purpose = match link.number("players", 1..=2)? {
        Some(2) => Purpose::FirstPerson,
        _ => Purpose::Quick(difficulty),
    };
    Ok(Mode::Pool(Pool::new(purpose, progress, context.seed())))
}

fn quest_pool(link: &Link, progress: &Progress, context: &mut Context) -> Result<Mode, LinkError> {
    Ok(match link.option("quest", text::FAULT_QUEST.words(), quests::find)? {
        Some(quest) if progress.campaign.is_open(quest) => {
            Mode::Pool(Pool::new(Purpose::Quest(quest), progress, context.seed()))
        }
        _ => pass_on(links::MAP, context),
    })
}

fn quick_table(link: &Link, progress: &Progress, context: &mut Context) -> Result<Mode, LinkError> {
    Ok(match (practice::duel(link, context.seed())?, &progress.quick_duel) {
        (Some(practice), _) => table(practice, None, progress),
        (None, Some(duel)) => table(duel.clone(), Some(Slot::Quick), progress),
        (None, None) if progress.campaign.duel.is_some() => pass_on(links::QUEST_DUEL, context),
        (None, None) => pass_on(links::POOL, context),
    })
}

fn table(duel: Duel, slot: Option<Slot>, progress: &Progress) -> Mode {
    Mode::Table(Box::new(Table::new(duel, slot, progress)))
}

fn pass_on(link: &str, context: &mut Context) -> Mode {
    context.redirect(link);
    Mode::Passing
}
