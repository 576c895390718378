//! A duel at the pace of the table: each change is saved first, and then plays out.

mod keeping;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::scene::Scene;
use super::sight::Sight;
use crate::card_duel::duel::{Command, Duel, Front, Move, PerSide, Phase, Refusal, Side, wins_in};
use crate::card_duel::picks::Hint;
use crate::card_duel::progress::{Progress, Slot};
use crate::card_duel::timing::{DEAL_SECONDS, Moment, ROLL_SECONDS, THINKING_SECONDS};
use crate::card_duel::{formality, links, opponent, sounds};
use crate::engine::cue::Cue;
use crate::engine::jingles;

/// A skip stops this far outside the moments at its ends, so that both are reported.
const SKIP_MARGIN_SECONDS: f32 = 0.001;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The card at this place in this side's hand.
    Lay(Side, usize),
    /// The card at this place, for whichever person is to move.
    LayOwn(usize),
    /// Where the card that is led next will fight.
    Front(Front),
    NextFront,
    /// Skips a roll that is still playing, or else goes on from it.
    Continue,
    /// Goes on from the result.
    Finish,
    ToggleReview,
    Restart,
}

pub struct Table {
    duel: Duel,
    /// A practice duel has no slot, and is not saved.
    slot: Option<Slot>,
    clock: f32,
    is_first_duel: bool,
    refusal: Option<Refusal>,
    pub(super) preferred_front: Option<Front>,
    pub(super) is_reviewing: bool,
    hint: Option<Hint>,
}

impl Table {
    pub(super) fn new(duel: Duel, slot: Option<Slot>, progress: &Progress) -> Self {
        Self {
            duel,
            slot,
            clock: -DEAL_SECONDS,
            is_first_duel: !progress.tutorial_seen,
            refusal: None,
            preferred_front: None,
            is_reviewing: false,
            hint: progress.hint(slot),
        }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// Seconds since the duel last changed. It is negative while the cards are dealt.
    pub fn clock(&self) -> f32 {
        self.clock
    }

    pub fn has_passed(&self, moment: Moment) -> bool {
        self.clock > moment.seconds()
    }

    /// Whether a roll is playing whose verdict has not been told.
    pub fn is_rolling(&self) -> bool {
        self.duel.roll_on_show().is_some() && !self.has_passed(Moment::Verdict)
    }

    /// The score, without giving away a roll that is still playing.
    pub fn score(&self) -> PerSide<u8> {
        let rounds = &self.duel.state().round_results;
        wins_in(&rounds[..rounds.len() - usize::from(self.is_rolling())])
    }

    pub fn is_in_play(&self) -> bool {
        self.duel.shown_phase() != Phase::Resolved
    }

    pub fn is_first_duel(&self) -> bool {
        self.is_first_duel
    }

    pub fn is_quest(&self) -> bool {
        self.slot == Some(Slot::Campaign)
    }

    pub fn restart_is_retreat(&self) -> bool {
        self.is_quest() && !self.duel.is_over()
    }

    /// Why the last card was refused, until the duel next changes.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// Where the round on show is fought, or would be if a person led now.
    pub fn front(&self) -> Option<Front> {
        let open = self.duel.state().open_fronts();
        match self.duel.roll_on_show() {
            Some(roll) => Some(roll.front.unwrap_or_default()),
            None if self.duel.is_over() || (open.len() > 1 && self.duel.is_computers_turn()) => None,
            None => self.preferred_front.filter(|front| open.contains(front)).or(open.first().copied()),
        }
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub(super) fn scene(&self) -> Scene {
        match self.duel.shown_phase() {
            Phase::PlayerSelect => Scene::MyTurn,
            Phase::OpponentSelect if self.duel.is_between_people() => Scene::TheirTurn,
            Phase::OpponentSelect => Scene::Thinking,
            Phase::Resolution => Scene::Roll,
            Phase::Resolved if self.is_reviewing => Scene::Review,
            Phase::Resolved => Scene::Result,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: &mut Context) {
        match (message, self.duel.shown_phase(), self.duel.persons_turn()) {
            (Message::Lay(side, card_index), _, Some(_)) | (Message::LayOwn(card_index), _, Some(side)) => {
                let front = self.front().unwrap_or_default();
                self.lay(side, &Command::play(side, Move { card_index, front }), context);
            }
            (Message::Front(front), ..) => self.prefer(Some(front), context),
            (Message::NextFront, ..) => {
                let open = self.duel.state().open_fronts();
                let mut after = open.iter().skip_while(|&&front| Some(front) != self.front()).skip(1);
                self.prefer(after.next().or(open.first()).copied(), context);
            }
            (Message::ToggleReview, Phase::Resolved, _) => self.is_reviewing = !self.is_reviewing,
            // A press while the computer thinks only hurries it.
            (Message::Lay(..) | Message::LayOwn(_), Phase::OpponentSelect, None) => {
                self.clock = THINKING_SECONDS
            }
            (Message::Continue, Phase::Resolution, _) if self.is_rolling() => self.skip_roll(context),
            (Message::Continue, Phase::Resolution, _) => self.proceed(context),
            (Message::Finish, Phase::Resolved, _) => self.finish(context),
            (Message::Restart, ..) => self.restart(context),
            _ => {}
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, context: &mut Context) {
        let span = self.clock..self.clock + seconds;
        self.clock = span.end.min(ROLL_SECONDS);
        if span.contains(&-DEAL_SECONDS) {
            context.play(sounds::DEAL);
        }
        if let Some(roll) = self.duel.roll_on_show() {
            for moment in Moment::ALL.into_iter().filter(|moment| span.contains(&moment.seconds())) {
                context.cues.extend(sounds::for_roll(moment, roll.winner, self.duel.is_between_people()));
                context.show(Sight::Roll(moment));
            }
        } else if formality::is_due(&self.duel) {
            self.play_out_round(context);
        } else if self.clock >= THINKING_SECONDS
            && let Some(command) = opponent::command(&self.duel)
        {
            self.lay(Side::Opponent, &command, context);
        }
    }

    /// Leaves a roll that has been watched before at its end.
    pub(super) fn settle_roll(&mut self) {
        if self.duel.roll_on_show().is_some() {
            self.clock = ROLL_SECONDS;
        }
    }

    fn lay(&mut self, side: Side, command: &Command, context: &mut Context) {
        self.refusal =
            self.change(context, |progress, slot| progress.run(slot, command)).and_then(Result::err);
        context.cue(match self.refusal {
            Some(_) => Cue::Play(jingles::REFUSED),
            None => Cue::PlayAt(sounds::LAY, sounds::pan(side)),
        });
    }

    fn prefer(&mut self, front: Option<Front>, context: &mut Context) {
        if self.duel.offers_choice_of_front()
            && front.is_some_and(|front| self.duel.state().open_fronts().contains(&front))
        {
            (self.preferred_front, self.refusal) = (front, None);
            context.play(sounds::PICK);
        }
    }

    /// Lays what is left of a round that cannot change the result, and goes straight to its verdict.
    fn play_out_round(&mut self, context: &mut Context) {
        self.change(context, Progress::play_out_round);
        self.skip_roll(context);
    }

    fn skip_roll(&mut self, context: &mut Context) {
        self.clock = self.clock.max(Moment::Wreck.seconds() - SKIP_MARGIN_SECONDS);
        self.advance(Moment::Verdict.seconds() - self.clock + SKIP_MARGIN_SECONDS, context);
    }

    fn proceed(&mut self, context: &mut Context) {
        self.change(context, Progress::proceed);
        if formality::is_due(&self.duel) {
            self.play_out_round(context);
        }
        if let Some(winner) = self.duel.state().winner.filter(|_| !self.duel.is_reviewed()) {
            context.play(sounds::for_duel(winner, self.duel.is_between_people()));
        }
    }

    fn finish(&mut self, context: &mut Context) {
        match (self.slot, self.duel.log().opponent.difficulty()) {
            (Some(Slot::Campaign), _) => self.proceed(context),
            (Some(Slot::Quick), Some(difficulty)) => context.go(&links::quick_pool(difficulty)),
            (Some(Slot::Quick), None) => context.go(links::TWO_PLAYER_POOL),
            (None, _) => self.restart(context),
        }
    }

    fn restart(&mut self, context: &mut Context) {
        let seed = context.seed();
        self.change(context, |progress, slot| progress.restart(slot, seed));
    }
}
