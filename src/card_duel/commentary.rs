//! A duel in words, for the table and for screen readers.

use super::duel::{Duel, DuelCard, DuelState, PerSide, RoundResult, Side, Winner, agility};
use super::mind::Mind;
use super::quests::{self, QUESTS};

pub struct Commentary<'a> {
    state: &'a DuelState,
    pub names: [&'static str; 2],
}

pub fn describe(card: &DuelCard) -> String {
    let DuelCard { name, attack, defense, agility, .. } = card;
    format!("{name}, {}, attack {attack}, defense {defense}, agility {agility}", card.faction.name())
}

impl<'a> Commentary<'a> {
    pub fn new(duel: &'a Duel) -> Self {
        let rival = quests::place_of(&duel.state().quest_id).map_or("Rival", |place| QUESTS[place].rival);
        let names =
            if duel.log().opponent == Mind::Person { ["Player 1", "Player 2"] } else { ["You", rival] };
        Self { state: duel.state(), names }
    }

    /// "You lead", or "Rival leads".
    pub fn does(&self, side: Side, verb: &str) -> String {
        let name = self.names[side as usize];
        format!("{name} {verb}{}", if name == "You" { "" } else { "s" })
    }

    /// Who leads round `round`, and why.
    pub fn lead(&self, round: u8) -> String {
        let earlier = &self.state.round_results[..usize::from(round) - 1];
        let leader =
            earlier.iter().fold(self.state.first_player, |leader, result| result.winner.next_leader(leader));
        let [more, less] = [leader, leader.other()].map(|side| agility(self.state.hand(side)));
        let reason = match earlier.last() {
            None if more == less => format!("as agility is level at {more}"),
            None => format!("with agility {more} to {less}"),
            Some(last) if last.winner == Winner::Draw => "because a draw passes the lead".to_owned(),
            Some(last) => format!("after winning round {}", last.round),
        };
        format!("{} off, {reason}.", self.does(leader, "lead"))
    }

    /// What `side` has to do now. `is_person` is false while the computer thinks.
    pub fn prompt(&self, side: Side, is_person: bool) -> String {
        let name = self.names[side as usize];
        let address = if name == "You" { "Your turn" } else { name };
        match (self.state.led_against(side), is_person) {
            (None, true) => format!("{address}: lead with a card."),
            (Some(led), true) => format!("{address}: counter {}, attack {}.", led.name, led.attack),
            (None, false) => format!("{name} is choosing…"),
            (Some(led), false) => format!("{name} is answering {}…", led.name),
        }
    }

    pub fn round_verdict(&self, result: &RoundResult) -> String {
        match result.winner.side() {
            Some(side) => format!("{} round {}!", self.does(side, "win"), result.round),
            None => "A tie: both ships are lost.".to_owned(),
        }
    }

    pub fn roll(&self, result: &RoundResult) -> String {
        let sum = |card: &DuelCard, roll, total| {
            format!("{}: {} plus a roll of {roll} is {total}.", card.name, card.attack)
        };
        let mine = sum(&result.player_card, result.player_roll, result.player_total);
        format!(
            "{mine} {} {}",
            sum(&result.opponent_card, result.opponent_roll, result.opponent_total),
            self.round_verdict(result)
        )
    }

    pub fn verdict(&self) -> String {
        match (self.state.winner.and_then(Winner::side), self.names[0]) {
            (None, _) => "A draw".to_owned(),
            (Some(Side::Player), "You") => "Victory".to_owned(),
            (Some(Side::Opponent), "You") => "Defeat".to_owned(),
            (Some(side), _) => self.does(side, "win"),
        }
    }

    /// The score, and the arithmetic of the tie-break if it came to that.
    pub fn reckoning(&self) -> String {
        let PerSide { player: mine, opponent: theirs } = self.state.wins();
        if mine != theirs {
            return format!("{mine} – {theirs} in rounds.");
        }
        let sum = |side| match self.state.survivors(side).next() {
            Some(card) => format!(
                "{} {} + {} + {} = {}",
                card.name,
                card.attack,
                card.defense,
                card.agility,
                card.total()
            ),
            None => "no ship, 0".to_owned(),
        };
        format!(
            "{mine} – {theirs}, so the survivors decide: {} against {}.",
            sum(Side::Player),
            sum(Side::Opponent)
        )
    }
}
