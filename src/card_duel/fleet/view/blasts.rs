//! The sparks, rings and figures that each event throws up.

use glam::Vec2;

use super::flagship::FIRE;
use super::layout::Layout;
use crate::card_duel::fleet::rules::{Event, Spot};
use crate::card_duel::fleet::words::ships;
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::particles::Shape::{Flare, Mote, Puff, Ring, Shard, Spark};
use crate::platform::particles::{Particles, Spray};

const DAMAGE: Color = hex(0xffe2a8);
const DEBRIS: Color = hex(0xb8bfd6);
const SMOKE: Color = hex(0x2a2333);
const LIFE: Color = hex(0x86f7a8);
const ENERGY: Color = hex(0xffd166);

/// Returns how hard the table should shake, in pixels.
pub fn throw(particles: &mut Particles, event: Event, layout: &Layout, calm: bool) -> f32 {
    let size = layout.ship_length();
    let ring = |particles: &mut Particles, at, color| {
        particles.spray(&Spray::new(Ring, 1, size * 0.75, 0.0, 0.5, 0.0), at, color)
    };
    let figure = (size * 0.36).max(24.0);
    match event {
        Event::Deployed { side, lane, .. }
        | Event::DecoyLaunched(side, lane)
        | Event::TurnedUp(side, lane) => {
            ring(particles, layout.at(Spot::Ship(side, lane)), layout.color(side));
        }
        Event::Acted(side, lane, ability) => {
            let at = layout.at(Spot::Ship(side, lane));
            ring(particles, at, ENERGY);
            let inward = at.lerp(layout.middle(), 0.12);
            particles.words(ships::ability_name(ability).to_string(), inward, (size * 0.2).max(16.0), ENERGY);
        }
        Event::PerkActed(side, perk) => {
            let at = layout.at(Spot::Flagship(side)).lerp(layout.middle(), 0.25);
            particles.words(ships::perk(perk).0.to_string(), at, (size * 0.2).max(16.0), ENERGY);
        }
        Event::Fired { at, damage, .. } | Event::Hurt(at, damage) => {
            let point =
                if let Event::Fired { from, .. } = event { layout.course(from, at).1 } else { layout.at(at) };
            let weight = f32::from(damage.min(10)) * if matches!(at, Spot::Flagship(_)) { 1.5 } else { 1.0 };
            strike(particles, point, size * (0.45 + 0.05 * weight), calm);
            particles.words(format!("−{damage}"), point, figure + weight * 1.2, DAMAGE);
            return weight * 0.7;
        }
        Event::Mended(at, amount) => {
            particles.spray(&Spray::new(Mote, 12, size * 0.035, size, 0.8, -size), layout.at(at), LIFE);
            particles.words(format!("+{amount}"), layout.at(at), figure, LIFE);
        }
        Event::Grew { side, lane, attack, .. } => {
            let at = layout.at(Spot::Ship(side, lane));
            particles.spray(&Spray::new(Mote, 12, size * 0.035, size * 1.4, 0.7, 0.0), at, LIFE);
            particles.words(format!("+{attack}"), at + Vec2::Y * size * 0.35, figure * 0.8, LIFE);
        }
        Event::Sank(side, lane) => {
            explode(particles, layout.at(Spot::Ship(side, lane)), size, calm);
            return 8.0;
        }
        Event::Gained(side, _) | Event::Credited(side, 1..) => {
            particles.spray(
                &Spray::new(Mote, 10, 3.0, size * 2.0, 0.6, 0.0),
                layout.at(Spot::Flagship(side)),
                ENERGY,
            );
        }
        _ => {}
    }
    0.0
}

pub fn strike(particles: &mut Particles, at: Vec2, size: f32, calm: bool) {
    particles.spray(&Spray::new(Spark, 12, 2.5, size * 6.0, 0.4, 0.0), at, DAMAGE);
    particles.spray(&Spray::new(Shard, 3, size * 0.07, size * 2.5, 0.7, 0.0), at, DEBRIS);
    if !calm {
        particles.spray(&Spray::new(Flare, 1, size * 1.1, 0.0, 0.35, 0.0), at, FIRE.mix(WHITE, 0.3));
    }
}

pub fn explode(particles: &mut Particles, at: Vec2, size: f32, calm: bool) {
    particles.spray(&Spray::new(Puff, 6, size * 0.26, size * 0.9, 1.0, 0.0), at, SMOKE);
    particles.spray(&Spray::new(Spark, 20, 3.0, size * 5.0, 0.6, 0.0), at, FIRE);
    particles.spray(&Spray::new(Shard, 10, size * 0.08, size * 2.0, 1.1, 0.0), at, DEBRIS);
    particles.spray(&Spray::new(Ring, 1, size * 1.25, 0.0, 0.55, 0.0), at, FIRE.lighter(0.4));
    if !calm {
        particles.spray(&Spray::new(Flare, 3, size * 0.95, size * 0.7, 0.65, 0.0), at, FIRE);
    }
}
