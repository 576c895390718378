//! The ships in the lanes. They glide to their places, recoil, and shudder when they are hit.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::layout::Layout;
use crate::card_duel::cards::Card;
use crate::card_duel::fleet::rules::tuning::LANES;
use crate::card_duel::fleet::rules::{Event, Lane, PerSide, Ship, Side, Spot, Unit, View, lanes};
use crate::card_duel::view::livery::VOID;
use crate::card_duel::view::ship::Flier;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{follow, lerp};
use crate::platform::painter::Painter;

const VEILED: Color = hex(0xbf8cff);
const SHROUD: &str = "M0-46L34-14L26 34L0 46L-26 34L-34-14Z";
const QUERY: &str = "M-10-10Q-10-22 0-22Q11-22 11-11Q11-5 4-1Q0 1 0 8M0 20V20.5";
const DECOY: &str = "M0-36L10-8L32 22L10 16L0 28L-10 16L-32 22L-10-8ZM0-36V28M-10-8H10M-10 16L0-8L10 16";

/// How far a ship is from rest. Each part dies away.
#[derive(Clone, Copy, Default)]
struct Motion {
    offset: Vec2,
    shrink: f32,
    glare: f32,
}

/// Each ship is painted once, when it is first seen.
#[derive(Default)]
pub struct Hangar(Vec<(&'static str, Flier)>);

impl Hangar {
    pub fn flier(&mut self, card: &'static Card) -> &mut Flier {
        let place = self.0.iter().position(|(id, _)| *id == card.id).unwrap_or_else(|| {
            self.0.push((card.id, Flier::of(card)));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }
}

#[derive(Default)]
pub struct Squadron {
    hangar: Hangar,
    motions: PerSide<[Motion; LANES]>,
}

/// The dearer a ship, the larger it is drawn.
pub fn bulk(ship: &Ship) -> f32 {
    (0.76 + 0.04 * f32::from(ship.cost)).min(1.0)
}

impl Squadron {
    pub fn see(&mut self, event: Event, layout: &Layout) {
        let length = layout.ship_length();
        match event {
            Event::Deployed { side, lane, .. } => {
                let offset = Vec2::Y * layout.outward(side) * layout.cell().y * 0.8;
                *self.motion(side, lane) = Motion { offset, shrink: 0.7, glare: 1.0 };
            }
            Event::Shifted { side, from, to } | Event::Moved { side, from, to } => {
                let gap = Vec2::X * (layout.lane_x(from) - layout.lane_x(to));
                (self.motion(side, to).offset, self.motion(side, from).offset) = (gap, -gap);
            }
            Event::DecoyLaunched(side, lane) | Event::TurnedUp(side, lane) => {
                *self.motion(side, lane) = Motion { shrink: 0.6, glare: 1.0, ..Motion::default() };
            }
            Event::Grew { side, lane, .. } | Event::Acted(side, lane, _) => {
                self.motion(side, lane).shrink = -0.25
            }
            Event::Fired { at, damage, .. } | Event::Hurt(at, damage) => {
                if let Spot::Ship(side, lane) = at {
                    let knock = length * (0.08 + 0.03 * f32::from(damage.min(8)));
                    let offset = Vec2::Y * layout.outward(side) * knock;
                    *self.motion(side, lane) = Motion { offset, shrink: 0.08, glare: 1.0 };
                }
            }
            _ => {}
        }
    }

    /// Throws a ship back as its shot leaves.
    pub fn recoil(&mut self, side: Side, lane: Lane, layout: &Layout) {
        self.motion(side, lane).offset.y = layout.outward(side) * layout.ship_length() * 0.12;
    }

    pub fn advance(&mut self, seconds: f32) {
        let kept = 1.0 - follow(9.0, seconds);
        for motion in self.motions.player.iter_mut().chain(&mut self.motions.opponent) {
            *motion = Motion {
                offset: motion.offset * kept,
                shrink: motion.shrink * kept,
                glare: motion.glare * kept,
            };
        }
    }

    pub fn draw(&mut self, painter: &Painter, layout: &Layout, view: &View, time: f32) {
        for side in Side::BOTH {
            for lane in lanes() {
                let Some(unit) = view.board.fleets[side].at(lane) else { continue };
                let (motion, phase) = (*self.motion(side, lane), time * 1.4 + f32::from(lane) * 1.9);
                let bob = vec2((phase * 0.7).cos(), phase.sin() * layout.outward(side))
                    * layout.ship_length()
                    * 0.015;
                let at = layout.at(Spot::Ship(side, lane)) + motion.offset + bob;
                let bank = (-motion.offset.x / layout.cell().x).clamp(-1.0, 1.0) * 0.5 * layout.outward(side);
                let heading = bank + if layout.outward(side) < 0.0 { PI } else { 0.0 };
                let length = layout.ship_length() * bulk(&unit.ship);
                // Scaled from outside, so that it is not painted again at each size.
                painter.at(at, 1.0 - motion.shrink, || {
                    self.draw_unit(painter, unit, Vec2::ZERO, heading, length, time)
                });
                if motion.glare > 0.04 {
                    painter.lit(|| painter.glow(at, length * 0.7, WHITE.alpha(motion.glare * 0.7)));
                }
            }
        }
    }

    /// Paints one ship that has yet to be seen, so that no frame of a volley has to.
    pub fn prepare_one(&mut self, layout: &Layout, view: &View) {
        let rosters = [view.side.other(), view.side].map(|side| &view.board.fleets[side].roster);
        _ = rosters.into_iter().flatten().any(|ship| {
            ship.card().is_some_and(|card| self.hangar.flier(card).prepare(layout.ship_length() * bulk(ship)))
        });
    }

    /// A ship where it would be, if the player put it there.
    pub fn draw_ghost(&mut self, painter: &Painter, ship: Ship, at: Vec2, length: f32, time: f32) {
        let opacity = 0.3 + 0.06 * (time * 4.0).sin();
        painter.faded(opacity, || {
            self.draw_unit(painter, &Unit::new(ship, None), at, 0.0, length * bulk(&ship), time)
        });
    }

    fn draw_unit(&mut self, painter: &Painter, unit: &Unit, at: Vec2, heading: f32, length: f32, time: f32) {
        let shimmer = lerp(0.55, 0.9, (time * 2.5).sin().abs());
        if unit.face_down {
            painter.at(at, length / 92.0, || {
                painter.fill(SHROUD, painter.vertical(-46.0, VEILED.darker(0.45), 46.0, VOID));
                painter.stroke(SHROUD, 2.5, VEILED.alpha(shimmer));
                if unit.slot.is_none() {
                    painter.stroke(QUERY, 6.0, VEILED.lighter(0.5));
                }
            });
        }
        match unit.ship.card() {
            Some(card) => painter.faded(if unit.face_down { 0.55 } else { 1.0 }, || {
                self.hangar.flier(card).draw(painter, at, heading, length, time)
            }),
            None if unit.face_down => {}
            None => painter.place(at, heading, Vec2::splat(length / 90.0), || {
                painter.fill(DECOY, VEILED.alpha(0.25));
                painter.stroke(DECOY, 2.2, VEILED.lighter(0.4).alpha(shimmer));
            }),
        }
    }

    fn motion(&mut self, side: Side, lane: Lane) -> &mut Motion {
        &mut self.motions[side][usize::from(lane)]
    }
}
