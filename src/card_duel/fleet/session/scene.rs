//! The screens of a single battle, by their names in the markup.

use strum::{EnumString, IntoStaticStr};

use super::{Place, Session};
use crate::card_duel::fleet::table::{self, Table};

#[derive(Debug, Clone, Copy, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Harbour,
    Asking,
    Builder,
    Battle,
    Rosters,
    Passing,
    Result,
}

impl Session {
    pub fn scene(&self) -> Scene {
        match (self.table.as_ref().map(Table::scene), self.place) {
            (Some(table::Scene::Battle), _) => Scene::Battle,
            (Some(table::Scene::Rosters), _) => Scene::Rosters,
            (Some(table::Scene::Passing), _) => Scene::Passing,
            (Some(table::Scene::Result), _) => Scene::Result,
            (None, Place::Builder(_)) => Scene::Builder,
            (None, Place::Asking { .. }) => Scene::Asking,
            (None, Place::Harbour | Place::Table) => Scene::Harbour,
        }
    }
}
