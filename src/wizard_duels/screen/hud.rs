//! The words and buttons around the arena.

use super::layout::measure;
use super::spell_bar::SpellBar;
use crate::elements;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::markup::wizard_duels as markup;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::{Text, wizard_duels as text};
use crate::wizard_duels::rules::{Event, Phase, Side};
use crate::wizard_duels::session::Session;
use crate::wizard_duels::tuning::MANA;
use crate::wizard_duels::view::{Bounds, Seat};

elements! { struct Places in markup::screen { left_panel, right_panel, shout } }
elements! { struct Calls in markup::screen { round, count, billing, greeting, outcome, left_spells, right_spells } }
elements! { struct Panel in markup::panel { name, hp, mana } }

/// Mana changes on every tick, so its meter is told only this finely.
const MANA_METER_STEP: u32 = 10;

pub struct Hud {
    calls: Calls,
    panels: [Panel; 2],
    /// For each side that a person plays.
    bars: [Option<SpellBar>; 2],
    shout: Toast,
    was_read: bool,
}

impl Hud {
    pub fn new(page: &Slot) -> Self {
        let places = Places::find(page.element());
        Self {
            calls: Calls::find(page.element()),
            panels: [&places.left_panel, &places.right_panel].map(Panel::append_to),
            bars: [None, None],
            shout: Toast::new(places.shout),
            was_read: false,
        }
    }

    pub fn begin(&mut self, session: &Session) {
        let (mode, calls) = (session.mode(), &mut self.calls);
        self.shout.clear();
        for (side, place) in Side::BOTH.into_iter().zip([&mut calls.left_spells, &mut calls.right_spells]) {
            place.empty();
            let is_person = side == Side::Player || mode.is_for_two();
            self.bars[side] =
                is_person.then(|| SpellBar::new(place, side, session.duel().arena.wizard(side)));
            self.panels[side].name.text(mode.wizard_names()[side]);
        }
    }

    /// A place that moves whenever the buttons are laid out afresh.
    pub fn landmark(&self) -> Bounds {
        self.bars[Side::Player]
            .iter()
            .flat_map(SpellBar::seals)
            .next()
            .map_or(Bounds::default(), |(_, seal)| seal)
    }

    pub fn seats(&self, session: &Session, room: Bounds) -> [Seat; 2] {
        Side::BOTH.map(|side| {
            let shelf = self.bars[side].as_ref().map(SpellBar::shelf);
            Seat {
                hp: measure(&self.panels[side].hp),
                mana: measure(&self.panels[side].mana),
                seals: self.bars[side].iter().flat_map(SpellBar::seals).collect(),
                shelf: shelf.unwrap_or_default(),
                signature: session.duel().terms.signatures[side],
                is_upside_down: shelf.is_some_and(|shelf| shelf.corner.y < room.corner.y),
            }
        })
    }

    pub fn shout(&mut self, words: Text) {
        self.shout.show(words, 0.6 + 0.06 * words.words().chars().count() as f32);
    }

    pub fn react(&mut self, event: Event, session: &Session) {
        match event {
            Event::FightBegan => self.shout(text::CALL_FIGHT),
            Event::Eclipse => self.shout(text::CALL_ECLIPSE),
            Event::Refused(side, refusal) => self.bars[side].iter_mut().for_each(|bar| bar.refuse(refusal)),
            Event::RoundEnded(winner) => {
                let (mode, round) = (session.mode(), session.duel().round);
                self.shout.clear();
                self.calls.outcome.text(match winner {
                    Some(Side::Player) if !mode.is_for_two() => text::call_your_round(round),
                    Some(side) => text::call_their_round(mode.wizard_names()[side], round),
                    None => text::CALL_DOUBLE_KNOCKOUT.to_string(),
                });
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shout.advance(seconds);
        self.bars.iter_mut().flatten().for_each(|bar| bar.advance(seconds));
    }

    pub fn draw(&mut self, session: &Session) {
        let duel = session.duel();
        if !std::mem::replace(&mut self.was_read, session.is_read()) && session.is_read() {
            self.shout(text::CALL_READ);
        }
        self.shout.draw();
        self.calls.round.text(session.mode().run().map_or(duel.round, |run| run.wins + 1));
        if let Phase::Countdown { ticks_left } = duel.phase {
            self.calls.count.text(ticks_left.div_ceil(TICKS_PER_SECOND).max(1));
            self.draw_billing(session);
        }
        for side in Side::BOTH {
            let (panel, wizard) = (&mut self.panels[side], duel.arena.wizard(side));
            panel.root.attribute("data-wins", duel.wins[side]);
            panel.hp.attribute("aria-valuenow", wizard.hp);
            panel.mana.attribute("aria-valuenow", wizard.mana / MANA / MANA_METER_STEP * MANA_METER_STEP);
            self.bars[side].iter_mut().for_each(|bar| bar.draw(wizard));
        }
    }

    /// Before the first round the rival speaks, unless there is an omen to tell of.
    fn draw_billing(&mut self, session: &Session) {
        let (mode, round) = (session.mode(), session.duel().round);
        let (heading, words) = match (mode.omen(), mode.rival()) {
            (Some(omen), _) => (omen.name.to_string(), omen.effect.to_string()),
            (_, Some(rival)) if round == 1 => (rival.name.to_string(), text::call_speech(rival.greeting)),
            _ => (text::hud_round(round), text::CALL_COUNTDOWN.to_string()),
        };
        self.calls.billing.text(heading);
        self.calls.greeting.text(words);
    }
}
