//! A sector of the star map: its worlds and the roads between them.

use glam::{Vec2, vec2};

use super::livery::{self, SIDE_COLORS};
use super::space;
use crate::card_duel::campaign::{Campaign, Standing};
use crate::card_duel::quests::Quest;
use crate::engine::color::{WHITE, hex};
use crate::platform::painter::Painter;

/// A quest's world, as the styles have placed it.
#[derive(Clone, Copy)]
pub struct Globe {
    pub quest: &'static Quest,
    pub centre: Vec2,
    pub radius: f32,
}

pub struct Chart<'a> {
    pub campaign: &'a Campaign,
    pub globes: &'a [Globe],
    pub time: f32,
}

impl Chart<'_> {
    pub fn draw(&self, painter: &Painter) {
        for to in self.globes {
            for from in
                self.globes.iter().filter(|from| to.quest.roads_from().any(|quest| quest == from.quest))
            {
                self.draw_road(painter, from, to);
            }
        }
        for &globe in self.globes {
            self.draw_world(painter, globe);
        }
    }

    fn draw_world(&self, painter: &Painter, Globe { quest, centre, radius }: Globe) {
        let dimming = if self.campaign.is_open(quest) { 0.0 } else { 0.55 };
        let color = livery::of(quest.rival().faction).color.mix(hex(0x2a3054), dimming);
        // The rival's portrait is an element in front, so the world rises from behind its shoulder.
        let (ring_centre, ring_radius) = (centre, radius);
        let (centre, radius) = (centre + vec2(-0.62, -0.3) * radius, radius * 0.92);
        space::draw_planet(painter, centre, radius, color, quest.place() as u32);
        if self.campaign.has_won(quest) {
            space::draw_beacon(painter, centre + vec2(-0.62, -0.78) * radius, radius * 0.5, self.time);
        }
        if quest.is_boss() {
            let (radii, ring) = (vec2(1.55, 0.42) * radius, color.lighter(0.4).alpha(0.8));
            painter.turned(centre, -0.35, || painter.arc(Vec2::ZERO, radii, -0.85..4.0, radius * 0.14, ring));
        }
        if self.campaign.standing(quest) == Standing::Open {
            let pulse = (self.time * 0.6).fract();
            let radii = Vec2::splat(ring_radius * (1.1 + 0.6 * pulse));
            painter.ring(ring_centre, radii, 2.5, color.lighter(0.4).alpha(1.0 - pulse));
        }
    }

    /// A road from a won quest is lit, and its lights run toward the next.
    fn draw_road(&self, painter: &Painter, from: &Globe, to: &Globe) {
        let (start, end, lit) = (from.centre, to.centre, self.campaign.has_won(from.quest));
        let dots = (start.distance(end) / 15.0).max(1.0).round();
        if lit {
            painter.line(&[start, end], 7.0, SIDE_COLORS.player.alpha(0.2));
        }
        for dot in 0..dots as u32 {
            let at = start.lerp(end, (dot as f32 + if lit { self.time.fract() } else { 0.5 }) / dots);
            painter.circle(at, 2.2, if lit { SIDE_COLORS.player.lighter(0.5) } else { WHITE.alpha(0.35) });
        }
    }
}
