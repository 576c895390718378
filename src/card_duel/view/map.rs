//! A sector of the star map: its worlds, the roads between them, and the player's flagship.

use glam::{Vec2, vec2};

use super::livery::{self, SIDE_COLORS};
use super::{ships, space};
use crate::card_duel::campaign::Campaign;
use crate::card_duel::cards::Card;
use crate::card_duel::quests::{QUESTS, ROADS, is_boss};
use crate::engine::color::{WHITE, hex};
use crate::platform::painter::Painter;

pub struct Chart<'a> {
    pub campaign: &'a Campaign,
    /// The place among all quests of this sector's first.
    pub first: usize,
    /// Each world's middle and radius.
    pub worlds: &'a [(Vec2, f32)],
    pub time: f32,
}

impl Chart<'_> {
    pub fn draw(&self, painter: &Painter) {
        for (to, roads) in ROADS.iter().enumerate() {
            for &from in *roads {
                self.draw_road(painter, from, to);
            }
        }
        for (index, &(centre, radius)) in self.worlds.iter().enumerate() {
            let place = self.first + index;
            let color = livery::of(QUESTS[place].faction)
                .color
                .mix(hex(0x2a3054), if self.campaign.is_open(place) { 0.0 } else { 0.55 });
            space::draw_planet(painter, centre, radius, color, place as u32);
            if is_boss(place) {
                painter.turned(centre, -0.35, || {
                    painter.arc(
                        Vec2::ZERO,
                        vec2(1.55, 0.42) * radius,
                        -0.85..4.0,
                        radius * 0.14,
                        color.lighter(0.4).alpha(0.8),
                    );
                });
            }
            if self.campaign.is_open(place) && !self.campaign.has_won(place) {
                let pulse = (self.time * 0.6).fract();
                painter.ring(
                    centre,
                    Vec2::splat(radius * (1.1 + 0.6 * pulse)),
                    2.5,
                    color.lighter(0.4).alpha(1.0 - pulse),
                );
            }
        }
    }

    /// A road from a won quest is lit, and its lights run toward the next.
    fn draw_road(&self, painter: &Painter, from: usize, to: usize) {
        let (start, end) = (self.worlds[from].0, self.worlds[to].0);
        let lit = self.campaign.has_won(self.first + from);
        let dots = (start.distance(end) / 15.0).max(1.0).round();
        if lit {
            painter.line(&[start, end], 7.0, SIDE_COLORS[0].alpha(0.2));
        }
        for dot in 0..dots as u32 {
            let at = start.lerp(end, (dot as f32 + if lit { self.time.fract() } else { 0.5 }) / dots);
            painter.circle(at, 2.2, if lit { SIDE_COLORS[0].lighter(0.5) } else { WHITE.alpha(0.35) });
        }
    }
}

pub fn draw_flagship(painter: &Painter, card: &Card, at: Vec2, heading: f32, size: f32, time: f32) {
    painter.place(at, heading, Vec2::splat(size / 100.0), || {
        ships::draw(painter, card.name, card.faction, 1.1 + 0.15 * (time * 9.0).sin());
    });
}
