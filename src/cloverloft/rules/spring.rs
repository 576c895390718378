//! The spring, which pays for jumps and dashes. Under Classic rules it is only a dash meter.

use super::Event;
use crate::cloverloft::tuning::*;
use crate::engine::rule_set::RuleSet;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Spring {
    terms: SpringTerms,
    /// Out of [`FULL_SPRING`].
    wind: u32,
    /// Ticks until it may rewind.
    pause_ticks: u32,
    run_down: bool,
    rewinding: bool,
}

impl Spring {
    pub fn new(rules: RuleSet) -> Self {
        let terms = spring_terms(rules);
        Self { terms, wind: FULL_SPRING, pause_ticks: 0, run_down: false, rewinding: false }
    }

    pub fn share(&self) -> f32 {
        self.wind as f32 / FULL_SPRING as f32
    }

    pub fn is_run_down(&self) -> bool {
        self.run_down
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewinding
    }

    pub fn can_jump(&self) -> bool {
        !self.run_down && self.wind >= self.terms.jump_cost
    }

    pub fn can_dash(&self) -> bool {
        !self.run_down && self.wind >= self.terms.tap_cost
    }

    /// Whether a dash can go on past its tap.
    pub fn can_keep_dashing(&self) -> bool {
        // A strict spring gives its last drop, so that holding on always ends in running down.
        self.wind >= if self.terms.strict { 1 } else { self.terms.hold_cost }
    }

    pub fn tap_ticks(&self) -> u32 {
        self.terms.tap_ticks
    }

    /// How much longer a dash of this age could last on the ground. One not yet begun has an age of 0.
    pub fn dash_ticks_left(&self, age: u32) -> u32 {
        let tap = age + 1..=self.terms.tap_ticks;
        let owed: u32 = tap.clone().map(|tick| self.terms.dash_cost(tick, false)).sum();
        tap.count() as u32 + self.wind.saturating_sub(owed) / self.terms.hold_cost
    }

    pub fn pay_for_jump(&mut self, events: &mut Vec<Event>) {
        if self.terms.jump_cost > 0 {
            self.pay(self.terms.jump_cost, events);
        }
    }

    /// `tick` counts from 1.
    pub fn pay_for_dash(&mut self, tick: u32, airborne: bool, events: &mut Vec<Event>) {
        self.pay(self.terms.dash_cost(tick, airborne), events);
    }

    pub fn refund_jump(&mut self, events: &mut Vec<Event>) {
        self.gain(self.terms.jump_cost, events);
    }

    /// Call once a tick, after any payment.
    pub fn rewind(&mut self, airborne: bool, events: &mut Vec<Event>) {
        let allowed = self.pause_ticks == 0 && !(airborne && self.terms.strict);
        self.rewinding = allowed && self.wind < FULL_SPRING;
        self.pause_ticks = self.pause_ticks.saturating_sub(1);
        if self.rewinding {
            self.gain(REWIND_PER_TICK, events);
        }
    }

    pub fn is_strict(&self) -> bool {
        self.terms.strict
    }

    fn pay(&mut self, cost: u32, events: &mut Vec<Event>) {
        self.wind = self.wind.saturating_sub(cost);
        // The tick of the payment is not part of the pause.
        self.pause_ticks = self.terms.pause_ticks + 1;
        if self.wind == 0 && self.terms.strict && !self.run_down {
            self.run_down = true;
            events.push(Event::RanDown);
        }
    }

    fn gain(&mut self, wind: u32, events: &mut Vec<Event>) {
        self.wind = (self.wind + wind).min(FULL_SPRING);
        if self.run_down && self.wind >= WORKS_AGAIN_AT {
            self.run_down = false;
            events.push(Event::Rewound);
        }
    }
}
