//! Which of a battle's screens is up.

use super::Table;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scene {
    Battle,
    Rosters,
    Passing,
    Result,
}

impl Table {
    pub fn scene(&self) -> Scene {
        match (self.is_over(), self.is_passing, self.shows_rosters) {
            (true, ..) => Scene::Result,
            (_, true, _) => Scene::Passing,
            (.., true) => Scene::Rosters,
            _ => Scene::Battle,
        }
    }
}
