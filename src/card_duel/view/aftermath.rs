//! The scene beside a result: the victor's ships fly on, past the wrecks of the duel.

use glam::{Vec2, vec2};

use super::livery;
use super::ship::Flier;
use crate::card_duel::duel::{Duel, PerSide, Side, Winner};
use crate::card_duel::ships::Ship;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::smooth;
use crate::engine::random::Random;
use crate::platform::painter::Painter;

const EMBER: Color = hex(0xff7a3a);
/// Where each ship flies, from the first, in its own lengths.
const FORMATION: [Vec2; 3] = [vec2(0.0, -0.15), vec2(-0.95, 0.45), vec2(0.95, 0.45)];
/// Where each of the others drifts, in shares of the room from its middle.
const ADRIFT: [Vec2; 6] = [
    vec2(-0.35, -0.3),
    vec2(0.34, 0.33),
    vec2(0.33, -0.34),
    vec2(-0.33, 0.34),
    vec2(0.02, 0.42),
    vec2(-0.03, -0.43),
];

pub struct Aftermath {
    victors: Vec<Flier>,
    /// With whether each is a wreck.
    others: Vec<(Flier, bool)>,
    light: Option<Color>,
    /// The rival's ships come down the screen, as they did at the table.
    heading: f32,
    began: f32,
}

impl Aftermath {
    pub fn new(duel: &Duel, ships: &PerSide<[&'static Ship; 3]>, time: f32) -> Self {
        let victor = match duel.state().winner {
            Some(Winner::Player) => Some(Side::Player),
            Some(Winner::Opponent) => Some(Side::Opponent),
            _ => None,
        };
        let (mut victors, mut others, mut light) = (Vec::new(), Vec::new(), None);
        for side in Side::BOTH {
            for (card, ship) in duel.state().hand(side).iter().zip(ships[side]) {
                let flier = Flier::new(ship, card.faction);
                if victor == Some(side) && !card.is_eliminated {
                    light.get_or_insert(livery::of(card.faction).engine);
                    victors.push(flier);
                } else {
                    others.push((flier, card.is_eliminated));
                }
            }
        }
        let heading = if victor == Some(Side::Opponent) { std::f32::consts::PI - 0.2 } else { 0.2 };
        Self { victors, others, light, heading, began: time }
    }

    /// Fills the larger of the rooms that the `panel` leaves, to its left and above it.
    pub fn draw(&mut self, painter: &Painter, panel: Vec2, time: f32, calm: bool) {
        let whole = painter.canvas.size();
        let [left, above] = [vec2(panel.x, whole.y), vec2(whole.x, panel.y)];
        let room = if left.min_element() > above.min_element() { left } else { above };
        let age = if calm { 5.0 } else { time - self.began };
        let abreast = if self.victors.len() > 1 { 3.5 } else { 1.9 };
        let (middle, length) = (room / 2.0, (room.x / abreast).min(room.y / 1.35).min(whole.y * 0.45));
        let (way, arrived) = (Vec2::from_angle(self.heading).rotate(Vec2::NEG_Y), smooth(-0.6, 1.0, age));
        if let Some(light) = self.light {
            painter.lit(|| painter.glow(middle, length * 1.7, light.alpha(0.35 * arrived)));
            draw_streaks(painter, whole, way, age);
        }
        for (((flier, is_wreck), place), turn) in self.others.iter_mut().zip(ADRIFT).zip(1_u8..) {
            let (at, turn, length) = (middle + place * room, f32::from(turn), length * 0.42);
            let spin = if *is_wreck { 2.3 * turn + 0.12 * age * turn.cos().signum() } else { -1.0 };
            painter.faded(0.55 * arrived, || flier.draw_adrift(painter, at, spin, length));
            if *is_wreck {
                let flicker = 0.45 + 0.15 * (5.0 * age + turn).sin();
                painter.lit(|| painter.glow(at, length * 0.4, EMBER.alpha(flicker * arrived)));
            }
        }
        // Two fly side by side.
        let places = &FORMATION[usize::from(self.victors.len() == 2)..];
        let spread = if self.victors.len() == 2 { vec2(0.65, 0.0) } else { Vec2::ONE };
        for (flier, &place) in self.victors.iter_mut().zip(places) {
            let sway = 0.04 * (1.3 * age + 2.0 * place.x).sin() - 4.0 * (1.0 - arrived);
            let at = middle + (Vec2::from_angle(self.heading).rotate(place * spread) + way * sway) * length;
            flier.draw(painter, at, self.heading, length, age);
        }
    }
}

/// Dust that runs past ships which fly along `way`.
fn draw_streaks(painter: &Painter, size: Vec2, way: Vec2, age: f32) {
    let mut random = Random::new(5, 0);
    for _ in 0..24 {
        let (start, pace) = (vec2(random.unit(), random.unit()), random.range(0.2, 0.7));
        let at = (start * size - way * pace * age * size.y).rem_euclid(size);
        painter.line(&[at, at + way * pace * 0.12 * size.y], 1.5, WHITE.alpha(0.5 * pace));
    }
}
