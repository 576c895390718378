//! What a pick of ships is for, and all that follows from that.

use crate::card_duel::cards::{Card, ids};
use crate::card_duel::duel::{Duel, Fronts, Refusal};
use crate::card_duel::mind::Mind;
use crate::card_duel::picks::Pick;
use crate::card_duel::progress::Progress;
use crate::card_duel::quests::Quest;
use crate::card_duel::rivals::{self, Rival};
use crate::card_duel::{links, offers};
use crate::engine::rule_set::Difficulty;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    Quick(Difficulty),
    Quest(&'static Quest),
    FirstPerson,
    /// With the first person's cards.
    SecondPerson(Pick),
    /// Online, where the host chooses the kind of duel and neither sees the other's pick.
    Friend {
        is_host: bool,
    },
}

impl Purpose {
    /// Two people face none.
    pub fn rival(self) -> Option<&'static Rival> {
        match self {
            Self::Quick(_) => Some(rivals::stranger()),
            Self::Quest(quest) => Some(quest.rival()),
            Self::FirstPerson | Self::SecondPerson(_) | Self::Friend { .. } => None,
        }
    }

    /// Repairs hold a ship back only from quests.
    pub(super) fn fleet(self, progress: &Progress) -> Vec<&'static Card> {
        if let Self::Quest(_) = self { progress.campaign.available() } else { progress.campaign.owned() }
    }

    pub(super) fn last_pick(self, progress: &Progress) -> &[String] {
        if let Self::Quest(_) = self { &progress.campaign.last_pick } else { &progress.last_pick }
    }

    /// Where to go instead, if the campaign does not allow this pick now.
    pub(super) fn detour(self, progress: &Progress) -> Option<&'static str> {
        match self {
            Self::Quest(_) if progress.campaign.duel.is_some() => Some(links::QUEST_DUEL),
            Self::Quest(quest) if !progress.campaign.is_open(quest) => Some(links::MAP),
            _ => None,
        }
    }

    pub(super) fn threat(self, seed: u32, with_fronts: bool) -> Option<Pick> {
        match self {
            Self::Quick(difficulty) => Some(offers::quick_hand(seed, difficulty, with_fronts)),
            Self::Quest(quest) => Some(quest.cards()),
            Self::FirstPerson | Self::Friend { .. } => None,
            Self::SecondPerson(first) => Some(first),
        }
    }

    pub(super) fn fronts(self, with_fronts: bool) -> Option<Fronts> {
        if let Self::Quest(quest) = self { Some(quest.fronts()) } else { offers::quick_fronts(with_fronts) }
    }

    /// The duel that `hand` would begin. The first of two people's begins none.
    pub(super) fn deal(
        self,
        seed: u32,
        with_fronts: bool,
        hand: Pick,
        fleet: &[&Card],
    ) -> Option<Result<Duel, Refusal>> {
        let (mind, offer, hand) = match self {
            Self::Quick(difficulty) => {
                (difficulty.into(), offers::quick(seed, difficulty, with_fronts, fleet), hand)
            }
            Self::Quest(quest) => (quest.rival().mind, offers::quest(quest, fleet), hand),
            Self::FirstPerson | Self::Friend { .. } => return None,
            Self::SecondPerson(first) => (Mind::Person, offers::two_people(hand, with_fronts, fleet), first),
        };
        Some(Duel::start(seed, mind, &offer, ids(&hand)))
    }
}
