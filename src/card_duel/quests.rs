//! The campaign's sectors and quests, from `content/card-duel/quests.ron`.

use super::cards::{self, Card};
use super::duel::Front::{self, Agility, Attack, Defense};
use super::duel::Fronts;
use super::rivals::{self, Rival};
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Sector {
    pub numeral: Text,
    pub name: Text,
    /// The last is the boss.
    pub quests: &'static [Quest],
}

#[derive(Debug, PartialEq)]
pub struct Quest {
    /// What saves and links know it by.
    pub id: &'static str,
    pub name: Text,
    pub story: Text,
    rival: &'static str,
    cards: (&'static str, &'static str, &'static str),
    fronts: (Front, Front, Front),
    /// The quests of its sector that must be won first.
    after: &'static [&'static str],
}

pub static SECTORS: &[Sector] = crate::content!("card-duel/quests");

pub fn all() -> impl Iterator<Item = &'static Quest> {
    SECTORS.iter().flat_map(|sector| sector.quests)
}

pub fn find(id: &str) -> Option<&'static Quest> {
    all().find(|quest| quest.id == id)
}

pub fn last() -> &'static Quest {
    all().last().expect("the campaign has quests")
}

impl Sector {
    pub fn boss(&self) -> &'static Quest {
        self.quests.last().expect("a sector has quests")
    }

    /// Its place among the sectors, from 0.
    pub fn place(&self) -> usize {
        SECTORS.iter().take_while(|sector| sector.boss().id != self.boss().id).count()
    }

    /// The boss that must be beaten to enter it.
    pub fn gate(&self) -> Option<&'static Quest> {
        SECTORS[..self.place()].last().map(Sector::boss)
    }
}

impl Quest {
    pub fn rival(&self) -> &'static Rival {
        rivals::find(self.rival).expect("quests name real rivals")
    }

    pub fn cards(&self) -> [&'static Card; 3] {
        <[_; 3]>::from(self.cards).map(|id| cards::find(id).expect("quests name real cards"))
    }

    pub fn fronts(&self) -> Fronts {
        self.fronts.into()
    }

    /// The quests from which a road leads to this one.
    pub fn roads_from(&self) -> impl Iterator<Item = &'static Quest> {
        self.after.iter().map(|id| find(id).expect("roads come from real quests"))
    }

    pub fn sector(&self) -> &'static Sector {
        let holds_it = |sector: &&Sector| sector.quests.iter().any(|quest| quest.id == self.id);
        SECTORS.iter().find(holds_it).expect("every quest is in a sector")
    }

    /// Its place among all quests, from 0.
    pub fn place(&self) -> usize {
        all().take_while(|quest| quest.id != self.id).count()
    }

    pub fn is_boss(&self) -> bool {
        self.sector().boss().id == self.id
    }
}
