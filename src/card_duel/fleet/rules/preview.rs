//! Exactly what ending the turn will do. Nothing hidden takes part in a volley, so a view is enough.

use super::events::{Event, Spot};
use super::projection::apply;
use super::state::Battle;
use super::tuning::LANES;
use super::view::View;
use super::volley::fire;
use crate::card_duel::duel::{PerSide, Winner};

/// What will become of one ship or flagship.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The hull that it will lose.
    pub damage: u8,
    pub sinks: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    pub events: Vec<Event>,
    pub ships: PerSide<[Forecast; LANES]>,
    pub flagships: PerSide<Forecast>,
    pub winner: Option<Winner>,
}

impl View {
    pub fn preview(&self) -> Preview {
        let (mut after, mut events) = (self.board, Vec::new());
        fire(&mut after, &mut |event| events.push(event));
        let (ships, flagships) = Default::default();
        let mut preview = Preview { events: Vec::new(), ships, flagships, winner: after.winner };
        let mut board = self.board;
        for &event in &events {
            preview.note(&board, event);
            apply(&mut board, event);
        }
        Preview { events, ..preview }
    }
}

impl Preview {
    fn note(&mut self, before: &Battle, event: Event) {
        let (Event::Fired { at, damage, .. } | Event::Hurt(at, damage)) = event else { return };
        let fleet = &before.fleets[at.side()];
        let (forecast, hull) = match at {
            Spot::Ship(side, lane) => {
                (&mut self.ships[side][usize::from(lane)], fleet.at(lane).map_or(0, |unit| unit.hull))
            }
            Spot::Flagship(side) => (&mut self.flagships[side], fleet.hull),
        };
        forecast.damage = forecast.damage.saturating_add(damage.min(hull));
        forecast.sinks |= damage >= hull;
    }
}
