//! The links between this game's pages.

use super::quests::Quest;
use crate::engine::link::Choice;
use crate::engine::rule_set::Difficulty;

pub const POOL: &str = "#/card-duel/card-pool";
pub const TWO_PLAYER_POOL: &str = "#/card-duel/card-pool?players=2";
pub const DUEL: &str = "#/card-duel/duel";
pub const MAP: &str = "#/card-duel/campaign";
pub const QUEST_DUEL: &str = "#/card-duel/campaign/duel";
pub const CONSEQUENCES: &str = "#/card-duel/campaign/consequences";

pub fn quick_pool(difficulty: Difficulty) -> String {
    format!("{POOL}?difficulty={}", difficulty.name())
}

pub fn quest_pool(quest: &Quest) -> String {
    format!("{MAP}/card-pool?quest={}", quest.id)
}
