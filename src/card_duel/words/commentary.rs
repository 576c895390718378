//! A duel in words, for the table and for screen readers.

use super::banter::rival_in;
use super::phrases::{front_name, front_stat};
use crate::card_duel::duel::{Duel, DuelCard, Front, PerSide, RoundResult, Side, Winner, agility};
use crate::card_duel::formality;
use crate::text::{Text, card_duel as text};

/// How a side is spoken of.
#[derive(Clone, Copy)]
enum Captain {
    You,
    Named(Text),
}

pub struct Commentary<'a> {
    duel: &'a Duel,
    captains: PerSide<Captain>,
}

impl<'a> Commentary<'a> {
    pub fn new(duel: &'a Duel) -> Self {
        let captains = if duel.is_between_people() {
            PerSide::new(Captain::Named(text::CAPTAIN_FIRST), Captain::Named(text::CAPTAIN_SECOND))
        } else if duel.is_online() {
            PerSide::new(Captain::You, Captain::Named(text::ONLINE_FRIEND))
        } else {
            PerSide::new(Captain::You, Captain::Named(rival_in(duel).name))
        };
        Self { duel, captains }
    }

    pub fn name(&self, side: Side) -> Text {
        match self.captains[side] {
            Captain::You => text::CAPTAIN_YOU,
            Captain::Named(name) => name,
        }
    }

    pub fn hand(&self, side: Side) -> String {
        match self.captains[side] {
            Captain::You => text::HAND_YOURS.to_string(),
            Captain::Named(name) => text::hand_named(name),
        }
    }

    pub fn played(&self, side: Side, card: &DuelCard, front: Option<Front>) -> String {
        match (self.captains[side], front.map(front_name)) {
            (Captain::You, None) => text::played_you(&card.name),
            (Captain::You, Some(front)) => text::played_you_at(&card.name, front),
            (Captain::Named(name), None) => text::played_named(name, &card.name),
            (Captain::Named(name), Some(front)) => text::played_named_at(name, &card.name, front),
        }
    }

    /// Who leads the round on show, and why.
    pub fn lead(&self) -> String {
        let (state, round) = (self.duel.state(), self.duel.shown_round());
        let leader = state.leader_of(round);
        let [more, less] = [leader, leader.other()].map(|side| agility(state.hand(side)));
        let reason = match state.round_results.iter().rfind(|result| result.round < round) {
            None if more == less => text::lead_level(more),
            None => text::lead_agility(more, less),
            Some(last) if last.winner == Winner::Draw => text::LEAD_DRAW.to_string(),
            Some(last) => text::lead_win(last.round),
        };
        match self.captains[leader] {
            Captain::You => text::lead_you(reason),
            Captain::Named(name) => text::lead_named(name, reason),
        }
    }

    /// What `side` has to do now.
    pub fn prompt(&self, side: Side) -> String {
        let thinking = self.duel.is_computers_turn();
        let has_choice = self.duel.offers_choice_of_front();
        let stat = |led: &DuelCard| front_stat(self.duel.state().front.unwrap_or_default(), led.stats());
        match (self.captains[side], self.duel.state().led_against(side)) {
            (Captain::You, None) if has_choice => text::TURN_YOU_CHOOSE.to_string(),
            (Captain::You, None) => text::TURN_YOU_LEAD.to_string(),
            (Captain::You, Some(led)) => text::turn_you_counter(&led.name, stat(led)),
            (Captain::Named(name), None) if thinking => text::turn_choosing(name),
            (Captain::Named(name), Some(led)) if thinking => text::turn_answering(name, &led.name),
            (Captain::Named(name), None) if has_choice => text::turn_named_chooses(name),
            (Captain::Named(name), None) => text::turn_named_leads(name),
            (Captain::Named(name), Some(led)) => text::turn_named_counters(name, &led.name, stat(led)),
        }
    }

    /// A word of advice for someone's first duel.
    pub fn coaching(&self) -> Option<Text> {
        let state = self.duel.state();
        match (self.duel.roll_on_show(), self.duel.persons_turn()) {
            (Some(_), _) if !self.duel.is_over() => Some(text::COACH_ROLL),
            (_, Some(side)) if state.led_against(side).is_some() => Some(text::COACH_COUNTER),
            (_, Some(_)) => Some(text::COACH_LEAD),
            (_, None) => None,
        }
    }

    /// Why the roll on show came without anyone being asked.
    pub fn formality(&self) -> Option<Text> {
        formality::is_on_show(self.duel).then_some(text::ROUND_FORMALITY)
    }

    /// Warns of the tie-break once the roll on show has made it likely, or certain.
    pub fn tie_break(&self) -> Option<Text> {
        let (roll, wins) = (self.duel.roll_on_show()?, self.duel.state().wins());
        match self.duel.state().winner {
            Some(_) => (wins.player == wins.opponent).then_some(text::ROUND_LEVEL),
            None => (roll.winner == Winner::Draw).then_some(text::ROUND_IF_LEVEL),
        }
    }

    /// What has just happened and what comes next, for a screen reader.
    pub fn announcement(&self) -> String {
        let state = self.duel.state();
        match (self.duel.roll_on_show(), state.to_move()) {
            (Some(roll), _) => {
                let [mine, theirs] = Side::BOTH.map(|side| {
                    let card = roll.cards()[side];
                    text::round_sum(&card.name, roll.stat(side), roll.rolls()[side], roll.totals()[side])
                });
                [mine, theirs, self.round_verdict(roll)]
                    .into_iter()
                    .chain(
                        [self.formality(), self.tie_break()]
                            .into_iter()
                            .flatten()
                            .map(|note| note.to_string()),
                    )
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            (None, Some(side)) => {
                let before = match state.led_against(side) {
                    Some(led) => self.played(side.other(), led, state.front),
                    None => text::lead_announced(state.current_round, self.lead()),
                };
                [before, self.prompt(side)].join(" ")
            }
            (None, None) => text::result_announced(self.verdict(), self.reckoning()),
        }
    }

    pub fn round_verdict(&self, result: &RoundResult) -> String {
        match result.winner.side().map(|side| self.captains[side]) {
            Some(Captain::You) => text::round_you_win(result.round),
            Some(Captain::Named(name)) => text::round_named_wins(name, result.round),
            None => text::ROUND_TIE.to_string(),
        }
    }

    pub fn verdict(&self) -> String {
        match self.duel.state().winner.and_then(Winner::side) {
            None => text::RESULT_DRAW.to_string(),
            Some(side) if self.duel.is_between_people() => text::result_named_wins(self.name(side)),
            Some(Side::Player) => text::RESULT_VICTORY.to_string(),
            Some(Side::Opponent) => text::RESULT_DEFEAT.to_string(),
        }
    }

    /// The score, and the arithmetic of the tie-break if it came to that.
    pub fn reckoning(&self) -> String {
        let state = self.duel.state();
        let PerSide { player: mine, opponent: theirs } = state.wins();
        if mine != theirs {
            return text::result_rounds(mine, theirs);
        }
        let survivor = |side| match state.survivors(side).next() {
            Some(card) => {
                text::result_survivor(&card.name, card.attack, card.defense, card.agility, card.total())
            }
            None => text::RESULT_NO_SURVIVOR.to_string(),
        };
        text::result_tie_break(mine, theirs, survivor(Side::Player), survivor(Side::Opponent))
    }
}
