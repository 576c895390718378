//! The clovers and the boon that wait in the square, and each taken clover's flight to its lamp.

use glam::{Quat, Vec2, Vec3};

use super::cast::{boons, clover};
use super::effects::{Effects, TRAIL};
use super::palette::{CLOVER, FLAME_HEART};
use super::placing::{above, placed};
use super::stage::{Look, Stage};
use super::town::{Lamp, Town};
use super::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::levels::CLOVERS_PER_LEVEL;
use crate::cloverloft::rules::{Boon, Run};
use crate::cloverloft::tuning::BOON_LIFE_TICKS;
use crate::engine::clock::seconds;
use crate::engine::easing::{overshoot, progress, smooth};

const MOST_FLIGHTS: usize = 3;

#[derive(Debug, Clone, Copy)]
struct Flight {
    from: Vec3,
    at: Vec3,
    lamp: Lamp,
    /// From 0 to 1.
    flown: f32,
}

pub struct Prizes {
    waiting: Vec<Prop>,
    flying: Vec<Prop>,
    oil_can: Prop,
    key: Prop,
    umbrella: Prop,
    flights: Vec<Flight>,
    batch_age: f32,
}

impl Prizes {
    pub fn new(workshop: &mut Workshop) -> Self {
        let mut enamel = |model: fn(&mut Mesh)| workshop.sketch(Distance::Near, Finish::Enamel, model);
        let [first, oil_can, key, umbrella] =
            [clover::model, boons::oil_can, boons::golden_key, boons::umbrella].map(&mut enamel);
        let mut waiting = workshop.several(MOST_FLIGHTS + CLOVERS_PER_LEVEL as usize, first);
        Self {
            flying: waiting.split_off(CLOVERS_PER_LEVEL as usize),
            waiting,
            oil_can,
            key,
            umbrella,
            flights: Vec::with_capacity(MOST_FLIGHTS),
            batch_age: 0.0,
        }
    }

    pub fn reset(&mut self) {
        self.flights.clear();
        self.batch_age = 0.0;
    }

    /// A level's last clover lights a great lamp, and the others light the street.
    pub fn take(&mut self, at: Vec2, run: &Run, town: &Town) {
        let (great, from) =
            (run.clovers_collected.is_multiple_of(CLOVERS_PER_LEVEL), above(at, clover::HOVER));
        let is_taken = |lamp| self.flights.iter().any(|flight| flight.lamp == lamp);
        let lamp = town.next_lamp(great, at, run.forward, &is_taken);
        self.flights.extend(lamp.map(|lamp| Flight { from, at: from, lamp, flown: 0.0 }));
        if great {
            self.batch_age = 0.0;
        }
    }

    /// Returns a lamp that a clover has just reached.
    pub fn advance(&mut self, seconds: f32, town: &Town, effects: &mut Effects) -> Option<Lamp> {
        self.batch_age += seconds;
        for flight in &mut self.flights {
            let to = town.flame_of(flight.lamp);
            let distance = flight.from.distance(to);
            flight.flown += seconds / (0.55 + distance / 130.0);
            let (along, up) = (smooth(0.1, 1.0, flight.flown), flight.flown * (1.0 - flight.flown).max(0.0));
            flight.at = flight.from.lerp(to, along) + Vec3::Y * up * (10.0 + 0.15 * distance);
            effects.stream(TRAIL, 50.0 * seconds, flight.at, &[CLOVER, FLAME_HEART]);
        }
        let landed = self.flights.iter().position(|flight| flight.flown >= 1.0)?;
        Some(self.flights.remove(landed).lamp)
    }

    pub fn draw(&self, stage: &mut Stage, run: &Run) {
        for (&prop, &at) in self.waiting.iter().zip(&run.clovers) {
            clover::draw(stage, prop, above(at, 0.0), self.batch_age);
        }
        for (&prop, flight) in self.flying.iter().zip(&self.flights) {
            let size = if matches!(flight.lamp, Lamp::Great(_)) {
                1.0 + flight.flown
            } else {
                1.0 - 0.5 * flight.flown
            };
            stage.show(prop, placed(flight.at, Quat::from_rotation_y(flight.flown * 14.0), size), Look::LIT);
        }
        if let Some(pickup) = run.pickup {
            let prop = match pickup.boon {
                Boon::Health => self.oil_can,
                Boon::Haste => self.key,
                Boon::Shield => self.umbrella,
            };
            let [left, age] =
                [run.boon_ticks_left, BOON_LIFE_TICKS.saturating_sub(run.boon_ticks_left)].map(seconds);
            boons::draw(
                stage,
                prop,
                above(pickup.at, 0.0),
                overshoot(progress(0.0, 0.5, age)) * smooth(0.0, 1.5, left),
            );
        }
    }
}
