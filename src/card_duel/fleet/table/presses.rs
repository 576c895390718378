//! What each of the table's buttons does.

use serde::{Deserialize, Serialize};

use super::{Held, Objection, Playback, Sight, Table};
use crate::card_duel::fleet::rules::{Ability, Command, Lane, Refusal, check, lanes};
use crate::card_duel::fleet::sounds;
use crate::card_duel::sounds::PICK;
use crate::engine::cue::Cue;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// By its place in the hand.
    Card(usize),
    Ours(Lane),
    Theirs(Lane),
    Use,
    /// Puts down what is held, or closes the rosters.
    Cancel,
    /// Undoes in one's own turn, and skips the animation in any other.
    Undo,
    EndTurn,
    Rosters,
    /// The next player has the device.
    Ready,
}

impl Table {
    pub fn handle(&mut self, message: Message) {
        self.objection = None;
        self.has_changed = true;
        match message {
            Message::Ready if self.is_passing => {
                (self.viewer, self.is_passing) = (self.battle.to_move, false);
                self.cues.push(Cue::Play(sounds::YOUR_TURN));
            }
            Message::Ready => {}
            _ if self.is_passing => {}
            Message::Cancel if self.shows_rosters => self.shows_rosters = false,
            _ if self.shows_rosters => {}
            Message::Rosters => self.shows_rosters = true,
            Message::Cancel => self.held = Held::Nothing,
            Message::EndTurn => self.order(Command::EndTurn),
            _ if !self.takes_orders() => self.is_skipping = true,
            Message::Card(place) => self.pick_card(place),
            Message::Ours(lane) => self.press_lane(lane, true),
            Message::Theirs(lane) => self.press_lane(lane, false),
            Message::Use => self.aim(),
            Message::Undo => self.undo(),
        }
        self.advance(0.0);
    }

    /// Picks up again, after a reload, whatever is still there to pick up.
    pub fn return_to(&mut self, held: Held, shows_rosters: bool) {
        if self.takes_orders() {
            self.held = held.ship(&self.view()).map_or(Held::Nothing, |_| held);
            self.shows_rosters = shows_rosters;
        }
    }

    fn hold(&mut self, held: Held) {
        self.held = if held == self.held { Held::Nothing } else { held };
        self.cues.extend([Cue::Play(PICK), Cue::Show(Sight::Picked)]);
    }

    fn pick_card(&mut self, place: usize) {
        self.play(f32::INFINITY);
        match self.battle.mover().hand.get(place) {
            Some(&slot) => self.hold(Held::Card(slot)),
            None => self.object(Objection::Rules(Refusal::NotInHand)),
        }
    }

    fn press_lane(&mut self, lane: Lane, is_ours: bool) {
        self.play(f32::INFINITY);
        let side = if is_ours { self.viewer } else { self.viewer.other() };
        let is_taken = self.battle.fleets[side].at(lane).is_some();
        // A press on a ship picks it, unless an ability is being aimed or a card is being set against it.
        let is_order = match self.held {
            Held::Aiming(from) => from != lane,
            Held::Card(_) => true,
            _ => !is_taken,
        };
        match self.held.command(lane).filter(|_| is_order) {
            Some(command) => self.order(command),
            None if is_taken => self.hold(if is_ours { Held::Ship(lane) } else { Held::Enemy(lane) }),
            None => self.object(Objection::NothingHeld),
        }
    }

    fn aim(&mut self) {
        let lane = match self.held {
            Held::Ship(lane) => lane,
            Held::Aiming(lane) => return self.hold(Held::Ship(lane)),
            _ => return self.object(Objection::NothingToAim),
        };
        let verdicts = || lanes().map(|aim| check(&self.battle, self.viewer, Command::Use(lane, aim)));
        if !verdicts().any(|verdict| verdict.is_ok()) {
            let reason = verdicts().filter_map(Result::err).find(|&refusal| refusal != Refusal::NoTarget);
            self.object(Objection::Rules(reason.unwrap_or(Refusal::NoTarget)));
        } else if self.held.usable(&self.view()) == Some(Ability::Repair) {
            self.order(Command::Use(lane, lane));
        } else {
            self.hold(Held::Aiming(lane));
        }
    }

    fn undo(&mut self) {
        if self.undoable == 0 {
            let has_drawn = self.log.commands.last().is_some_and(|&last| last != Command::EndTurn);
            return self.object(if has_drawn { Objection::AlreadySeen } else { Objection::NothingToUndo });
        }
        self.log.commands.pop();
        let replay = self.log.replay();
        (self.battle, self.undoable, self.playback) =
            (replay.battle, replay.undoable, Playback::new(replay.battle));
        (self.held, self.is_unsaved) = (Held::Nothing, true);
        self.story.clear();
        self.cues.extend([Cue::Play(sounds::REWIND), Cue::Show(Sight::Undone)]);
    }
}
