//! The screens of an expedition, by their names in the markup.

use strum::{EnumString, IntoStaticStr};

use super::{Place, Session};
use crate::card_duel::expedition::run::Stage;
use crate::card_duel::fleet::table::{self, Table};

#[derive(Debug, Clone, Copy, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Port,
    Asking,
    Choice,
    Chart,
    Convoy,
    Pick,
    Duel,
    Battle,
    Rosters,
    /// The table's markup has it, though only two people ever see it.
    Passing,
    Result,
    Ending,
}

impl Session {
    pub fn scene(&self) -> Scene {
        match (self.run().map(|run| &run.stage), self.table.as_ref().map(Table::scene)) {
            (None, _) if self.place == Place::Asking => Scene::Asking,
            (None, _) => Scene::Port,
            (_, Some(table::Scene::Rosters)) => Scene::Rosters,
            (_, Some(table::Scene::Result)) => Scene::Result,
            (Some(Stage::Battle(_)), _) => Scene::Battle,
            _ if self.picks.shows_convoy => Scene::Convoy,
            (Some(Stage::Choice), _) => Scene::Choice,
            (Some(Stage::Chart), _) => Scene::Chart,
            (Some(Stage::DuelPick), _) => Scene::Pick,
            (Some(Stage::Duel(_)), _) => Scene::Duel,
            (Some(Stage::Won | Stage::Lost), _) => Scene::Ending,
        }
    }
}
