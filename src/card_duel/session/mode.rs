//! What the player can be doing, and what can be asked in each case.

use serde::{Deserialize, Serialize};

use super::collection::{Collection, Order};
use super::consequences::{self, Consequences};
use super::context::Context;
use super::map::{self, Map};
use super::pool::{self, Pool};
use super::scene::Scene;
use super::table::{self, Table};
use super::title::Title;

pub enum Mode {
    /// The link only leads to another.
    Passing,
    Title(Title),
    Collection(Collection),
    Pool(Pool),
    Table(Box<Table>),
    Map(Map),
    Consequences(Consequences),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Play,
    Sort(Order),
    Pool(pool::Message),
    Table(table::Message),
    Map(map::Message),
    Consequences(consequences::Message),
}

impl Mode {
    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// What the key that goes back should send, where a question or a review is open.
    pub fn way_back(&self) -> Option<Message> {
        match self.scene() {
            Scene::Replace => Some(Message::Pool(pool::Message::Cancel)),
            Scene::Review => Some(Message::Table(table::Message::ToggleReview)),
            Scene::StartOver => Some(Message::Map(map::Message::KeepCampaign)),
            _ => None,
        }
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Passing => Scene::Passing,
            Self::Title(title) => title.scene(),
            Self::Collection(_) => Scene::Collection,
            Self::Pool(pool) => pool.scene(),
            Self::Table(table) => table.scene(),
            Self::Map(map) => map.scene(),
            Self::Consequences(_) => Scene::Consequences,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match (self, message) {
            (Self::Title(title), Message::Play) => title.play(context),
            (Self::Collection(collection), Message::Sort(order)) => collection.sort(order),
            (Self::Pool(pool), Message::Pool(message)) => pool.handle(message, context),
            (Self::Table(table), Message::Table(message)) => table.handle(message, context),
            (Self::Map(map), Message::Map(message)) => map.handle(message, context),
            (Self::Consequences(outcome), Message::Consequences(message)) => outcome.handle(message, context),
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, context: &mut Context) {
        match self {
            Self::Table(table) => table.advance(seconds, context),
            Self::Map(map) => map.advance(seconds, context),
            _ => {}
        }
    }

    pub(super) fn catch_up(&mut self, context: &mut Context) {
        match self {
            Self::Table(table) => table.catch_up(context),
            Self::Map(map) => map.catch_up(context),
            Self::Consequences(outcome) => outcome.catch_up(context),
            Self::Title(title) => title.catch_up(context),
            Self::Collection(collection) => collection.catch_up(context),
            Self::Pool(pool) => pool.catch_up(context),
            Self::Passing => {}
        }
    }
}
