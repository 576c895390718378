//! The duel screen: takes picks, saves what they cause, and then shows it.

use serde_json::Value;

use super::hands::Hands;
use super::{ACTIONS, CONSEQUENCES, MAP, POOL, Page, result, snapshot};
use crate::card_duel::commentary::Commentary;
use crate::card_duel::duel::{Command, Duel, PerSide, Phase, Refusal, Side, wins_in};
use crate::card_duel::mind::Mind;
use crate::card_duel::progress::{Progress, Slot};
use crate::card_duel::view::livery;
use crate::card_duel::view::table::{DEAL_SECONDS, TableView, cue};
use crate::card_duel::{opponent, sounds};
use crate::engine::conductor::Music;
use crate::engine::jingles;
use crate::engine::save::Save;
use crate::platform::dom;
use crate::platform::screen::{Frame, Opened, Screen};

const THINKING_SECONDS: f32 = 0.7;

struct Table {
    page: Page,
    duel: Duel,
    /// A practice duel has no slot, and is not saved.
    slot: Option<Slot>,
    view: TableView,
    hands: Hands,
    /// Seconds since the duel last changed. It is negative while the cards are dealt.
    clock: f32,
    first_duel: bool,
}

pub fn open(mut page: Page, duel: Duel, slot: Option<Slot>, progress: &Progress) -> Opened {
    page.load(Some("Duel"), include_str!("table.html"));
    page.ui.text("again", if slot == Some(Slot::Campaign) { "Continue" } else { "Play again" });
    let hands = Hands::new(&page.ui);
    let view = new_view(&page, &hands, &duel);
    let mut table =
        Table { page, duel, slot, view, hands, clock: -DEAL_SECONDS, first_duel: !progress.tutorial_seen };
    table.announce();
    table.show();
    Ok(Box::new(table))
}

fn new_view(page: &Page, hands: &Hands, duel: &Duel) -> TableView {
    let tint = livery::nebula(duel.state().opponent_cards[0].faction);
    TableView::new(page.ui.element("canvas"), hands.places(&page.ui), tint)
}

impl Table {
    fn two_players(&self) -> bool {
        self.duel.log().opponent == Mind::Person
    }

    /// The side whose cards a person can play now.
    fn playable(&self) -> Option<Side> {
        self.duel
            .state()
            .to_move()
            .filter(|_| self.duel.roll_on_show().is_none() && !self.duel.is_computers_turn())
    }

    /// Changes the duel in the save, and then shows the duel as saved. If another tab has moved it
    /// on, the change was meant for a position that is gone, so this only catches up.
    fn change(
        &mut self,
        save: &mut Save,
        change: &dyn Fn(&mut Progress, Slot) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let changed = |progress: &mut Progress, slot| {
            if progress.duel(slot).as_ref() == Some(&self.duel) {
                change(progress, slot)?;
            }
            Ok(progress.duel(slot).clone())
        };
        let duel = match self.slot {
            Some(slot) => save.update(|progress: &mut Progress| changed(progress, slot)),
            None => changed(
                &mut Progress { quick_duel: Some(self.duel.clone()), ..Progress::default() },
                Slot::Quick,
            ),
        }?;
        self.adopt(duel);
        Ok(())
    }

    fn adopt(&mut self, duel: Option<Duel>) {
        let Some(duel) = duel else {
            return self.page.replace(if self.slot == Some(Slot::Campaign) { MAP } else { POOL });
        };
        if duel.is_reviewed() && self.slot == Some(Slot::Campaign) {
            self.page.replace(CONSEQUENCES);
        }
        self.clock = 0.0;
        if !duel.log().events.starts_with(&self.duel.log().events) {
            self.view = new_view(&self.page, &self.hands, &duel);
            self.clock = -DEAL_SECONDS;
        }
        self.duel = duel;
        self.announce();
    }

    fn play(&mut self, command: &Command, frame: &mut Frame) {
        let from_left = self.duel.state().to_move() == Some(Side::Player);
        match self.change(frame.save, &|progress, slot| progress.run(slot, command)) {
            Ok(()) => frame.audio.play_at(sounds::LAY, if from_left { -0.4 } else { 0.4 }),
            Err(refusal) => self.refuse(&refusal, frame),
        }
    }

    fn refuse(&mut self, refusal: &Refusal, frame: &mut Frame) {
        self.page.ui.text("coach", refusal);
        self.page.ui.text("announcer", refusal);
        frame.audio.play(jingles::REFUSED);
    }

    /// The first press skips a roll that is still playing, and the next goes on.
    fn proceed(&mut self, frame: &mut Frame) {
        if self.duel.roll_on_show().is_some() && self.clock < cue::VERDICT {
            self.clock = self.clock.max(cue::WRECK - 0.001);
            return self.advance(cue::VERDICT - self.clock + 0.001, frame);
        }
        let proceed = |progress: &mut Progress, slot| {
            progress.duel(slot).iter_mut().for_each(Duel::proceed);
            Ok(())
        };
        if let (Ok(()), Some(winner)) = (self.change(frame.save, &proceed), self.duel.state().winner)
            && !self.duel.is_reviewed()
        {
            frame.audio.play(sounds::for_duel(winner, self.two_players()));
        }
    }

    fn take_presses(&mut self, frame: &mut Frame) {
        let input = frame.input;
        let by_key = ACTIONS.iter().position(|action| input.pressed(action.name));
        let by_button = Hands::pressed(input);
        match (self.duel.shown_phase(), by_button, by_key) {
            (Phase::Resolution, ..) if input.pressed("continue") => self.proceed(frame),
            (Phase::Resolved, ..) if input.pressed("again") => self.play_again(frame),
            (Phase::Resolution | Phase::Resolved, ..) | (_, None, None) => {}
            // A press while the computer thinks only hurries it.
            _ if self.duel.is_computers_turn() => self.clock = THINKING_SECONDS,
            (_, Some((side, _)), _) if self.playable() != Some(side) => {
                self.refuse(&Refusal::WrongTurn, frame)
            }
            (_, Some((_, card_index)), _) | (_, None, Some(card_index)) => {
                self.play(&Command::lay(self.playable().unwrap_or(Side::Player), card_index), frame)
            }
        }
    }

    fn play_again(&mut self, frame: &mut Frame) {
        match self.slot {
            Some(Slot::Campaign) => self.proceed(frame),
            Some(Slot::Quick) if self.two_players() => self.page.go(&format!("{POOL}?players=2")),
            Some(Slot::Quick) => {
                self.page.go(&format!("{POOL}?difficulty={}", self.duel.log().opponent.name()))
            }
            None => self.restart(frame),
        }
    }

    fn advance(&mut self, seconds: f32, frame: &mut Frame) {
        let span = self.clock..self.clock + seconds;
        self.clock = span.end.min(cue::END);
        if span.contains(&-DEAL_SECONDS) {
            frame.audio.play(sounds::DEAL);
        }
        let Some(roll) = self.duel.roll_on_show() else { return };
        let verdict = sounds::for_round(roll.winner, self.two_players());
        let toward_loser = [0.4, -0.4, 0.0][roll.winner as usize];
        for (moment, sound, pan) in [
            (cue::THROW, sounds::DICE, 0.0),
            (cue::SUM, sounds::SUM, 0.0),
            (cue::FIRE, sounds::BEAM, -toward_loser),
            (cue::WRECK, sounds::WRECK, toward_loser),
            (cue::VERDICT, verdict, 0.0),
        ] {
            if span.contains(&moment) {
                frame.audio.play_at(sound, pan);
            }
        }
        if span.contains(&cue::WRECK) {
            self.view.wreck(roll);
            frame.vibrate(60);
        }
    }

    /// Writes what changes only with the duel.
    fn announce(&mut self) {
        let (state, words, ui) = (self.duel.state(), Commentary::new(&self.duel), &mut self.page.ui);
        let roll = self.duel.roll_on_show();
        let round = roll.map_or(state.current_round, |roll| roll.round);
        ui.text("round", round);
        ui.text("lead", words.lead(round));
        ui.text("context", &state.context);
        ui.text("my-name", words.names[0]);
        ui.text("their-name", words.names[1]);
        let countering = state.to_move().and_then(|side| state.led_against(side)).is_some();
        ui.text(
            "coach",
            match roll {
                _ if !self.first_duel || self.duel.is_computers_turn() || state.winner.is_some() => "",
                Some(_) => "Attack plus a die: the higher sum wins.",
                None if countering => "Each card shows its chances, and fights once. Win two rounds.",
                None => "The large number is attack. Your rival sees it first. Win two rounds.",
            },
        );
        ui.text(
            "announcer",
            match (roll, state.to_move()) {
                (Some(roll), _) => words.roll(roll),
                (None, None) => format!("{}. {}", words.verdict(), words.reckoning()),
                (None, Some(side)) => {
                    let before = match state.led_against(side) {
                        Some(led) => format!("{} {}.", words.does(side.other(), "play"), led.name),
                        None => format!("Round {round}. {}", words.lead(round)),
                    };
                    format!("{before} {}", words.prompt(side, !self.duel.is_computers_turn()))
                }
            },
        );
        if self.duel.shown_phase() == Phase::Resolved {
            result::show(ui, &self.duel);
        }
    }

    /// Writes what changes as a roll plays out.
    fn show(&mut self) {
        let playable = self.playable();
        let (state, words, ui) = (self.duel.state(), Commentary::new(&self.duel), &mut self.page.ui);
        let roll = self.duel.roll_on_show();
        let untold = usize::from(roll.is_some() && self.clock < cue::VERDICT);
        let PerSide { player: mine, opponent: theirs } =
            wins_in(&state.round_results[..state.round_results.len() - untold]);
        ui.text("score", format_args!("{mine} – {theirs}"));
        ui.text(
            "prompt",
            match (roll, state.to_move()) {
                (Some(_), _) if untold > 0 => "Rolling…".to_owned(),
                (Some(roll), _) => words.round_verdict(roll),
                (None, Some(side)) => words.prompt(side, playable.is_some()),
                (None, None) => String::new(),
            },
        );
        let sum = |attack, roll, total| match self.clock {
            cue::SUM.. => format!("{attack} + {roll} = {total}"),
            cue::LAND.. => format!("{attack} + {roll}"),
            _ => format!("{attack} +"),
        };
        ui.text(
            "my-sum",
            roll.map_or(String::new(), |roll| {
                sum(roll.player_card.attack, roll.player_roll, roll.player_total)
            }),
        );
        ui.text(
            "their-sum",
            roll.map_or(String::new(), |roll| {
                sum(roll.opponent_card.attack, roll.opponent_roll, roll.opponent_total)
            }),
        );
        self.hands.show(ui, &self.duel, playable, words.names);
        ui.flag("table", "inert", self.duel.shown_phase() == Phase::Resolved);
        ui.show(match (self.duel.shown_phase(), playable) {
            (Phase::Resolved, _) => "result",
            (Phase::Resolution, _) => "roll",
            (_, Some(side)) => ["my-turn", "their-turn"][side as usize],
            (_, None) => "thinking",
        });
    }
}

impl Screen for Table {
    fn update(&mut self, frame: &mut Frame) {
        self.take_presses(frame);
        self.advance(frame.seconds as f32, frame);
        if self.duel.is_computers_turn()
            && self.clock >= THINKING_SECONDS
            && let Some(command) = opponent::command(&self.duel)
        {
            self.play(&command, frame);
        }
        self.view.advance(frame.seconds as f32, &self.duel, self.playable(), frame.calm);
    }

    fn draw(&mut self, paused: bool) {
        self.show();
        self.view.draw(&self.duel, self.playable(), self.clock, paused);
    }

    fn state(&self) -> Value {
        snapshot(None, Some(&self.duel))
    }

    fn music(&self) -> Music {
        Music::Generated(
            &sounds::SONG,
            if self.in_play() { 0.25 * f32::from(self.duel.state().current_round) } else { 0.0 },
        )
    }

    fn in_play(&self) -> bool {
        self.duel.shown_phase() != Phase::Resolved
    }

    /// A quest cannot be rolled again: restarting one is a retreat, and its losses stand.
    fn restart(&mut self, frame: &mut Frame) {
        let seed = dom::seed_or_fresh(self.page.seed);
        let restart = |progress: &mut Progress, slot| {
            match (slot, progress.duel(slot).as_mut()) {
                (Slot::Quick, Some(duel)) => *duel = duel.rematch(seed),
                (Slot::Campaign, Some(duel)) if duel.state().winner.is_some() => duel.proceed(),
                _ => {
                    progress.campaign.settle();
                    progress.campaign.accept(None);
                }
            }
            Ok(())
        };
        self.change(frame.save, &restart).ok();
    }

    fn restart_is_retreat(&self) -> bool {
        self.slot == Some(Slot::Campaign) && self.duel.state().winner.is_none()
    }

    fn catch_up(&mut self, save: &mut Save) {
        let stored = self.slot.map(|slot| save.read::<Progress>().duel(slot).take());
        if let Some(stored) = stored.filter(|stored| stored.as_ref() != Some(&self.duel)) {
            self.adopt(stored);
        }
    }
}
