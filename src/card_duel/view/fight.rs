//! The middle of the table: the dice, the shots and the blast.

use glam::{Vec2, vec2};

use super::dice;
use super::livery::SIDE_COLORS;
use crate::card_duel::duel::{PerSide, Side, Winner};
use crate::card_duel::timing::Moment;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::progress;
use crate::platform::painter::Painter;
use crate::platform::particles::Shape::{Flare, Ring, Shard, Spark};
use crate::platform::particles::{Particles, Spray};

const FIRE: Color = hex(0xffa64d);
const DEBRIS: Color = hex(0xb8bfd6);

/// Where each die is thrown from, in die widths.
const THROWS: PerSide<Vec2> = PerSide::new(vec2(-2.2, 3.0), vec2(2.2, -3.0));
/// From a card's middle. They differ so that the two beams of a tie are both seen.
const MUZZLES: PerSide<Vec2> = PerSide::new(vec2(0.0, -34.0), vec2(0.0, -20.0));
const TARGET: Vec2 = vec2(0.0, -20.0);

pub fn draw_die(painter: &Painter, side: Side, (centre, width): (Vec2, f32), roll: u8, clock: f32) {
    let thrown = progress(Moment::Throw.seconds(), Moment::Land.seconds(), clock);
    dice::draw(painter, centre, width, roll, SIDE_COLORS[side], thrown, THROWS[side]);
}

/// Each card that is eliminated is shot by the other.
pub fn draw_shots(painter: &Painter, cards: PerSide<Vec2>, winner: Winner, clock: f32) {
    let (fire, wreck) = (Moment::Fire.seconds(), Moment::Wreck.seconds());
    let fade = progress(wreck + 0.25, wreck, clock) * progress(fire, fire + 0.05, clock);
    for side in Side::BOTH.into_iter().filter(|side| winner.eliminates(side.other())) {
        let muzzle = cards[side] + MUZZLES[side];
        let tip = muzzle.lerp(cards[side.other()] + TARGET, progress(fire, wreck - 0.12, clock));
        painter.faded(fade, || painter.lit(|| draw_beam(painter, muzzle, tip, SIDE_COLORS[side])));
    }
}

/// Blows up a card that is `width` wide.
pub fn blast(particles: &mut Particles, centre: Vec2, width: f32, calm: bool) {
    particles.spray(&Spray::new(Spark, 40, 3.5, width * 5.0, 0.7, 0.0), centre, FIRE);
    particles.spray(&Spray::new(Shard, 16, width * 0.05, width * 2.6, 1.2, 0.0), centre, DEBRIS);
    particles.spray(&Spray::new(Ring, 1, width * 1.3, 0.0, 0.6, 0.0), centre, FIRE.lighter(0.4));
    if !calm {
        particles.spray(&Spray::new(Flare, 3, width * 1.2, width * 0.5, 0.6, 0.0), centre, FIRE);
    }
}

fn draw_beam(painter: &Painter, from: Vec2, to: Vec2, color: Color) {
    for (width, color) in [(24.0, color.alpha(0.25)), (11.0, color.alpha(0.7)), (4.0, WHITE)] {
        painter.line(&[from, to], width, color);
    }
    painter.glow(from, 46.0, color);
    painter.glow(to, 60.0, color.lighter(0.5));
}
