//! The five shots in flight, and what each leaves behind and does on impact.

use glam::{Vec2, vec2};

use super::palette::*;
use crate::engine::color::{WHITE, hex};
use crate::engine::random::Random;
use crate::platform::painter::Painter;
use crate::platform::particles::Shape::{Flare, Mote, Puff, Ring, Shard, Spark};
use crate::platform::particles::{Particles, Spray};
use crate::wizard_duels::tuning::Shot;

const FLAME: &str =
    "M11 0Q10-11-2-11Q-14-10-26-13Q-22-7-38-7Q-34-3-58 0Q-34 3-40 8Q-22 6-24 12Q-12 10-2 11Q10 11 11 0Z";

/// Draws a shot at the origin, flying right. `flown` is how far it is from its caster's staff.
pub fn draw_shot(painter: &Painter, shot: Shot, time: f32, flown: f32) {
    let color = shot_color(shot);
    painter.lit(|| {
        painter.glow(Vec2::ZERO, if shot == Shot::Explosion { 80.0 } else { 52.0 }, color.alpha(0.6))
    });
    match shot {
        Shot::Fire => draw_comet(painter, time, flown),
        Shot::Ice => draw_shard(painter, time),
        Shot::Lightning => draw_bolt(painter, time, flown),
        Shot::Steam => draw_cloud(painter, time),
        Shot::Explosion => draw_core(painter, time, flown),
    }
}

fn draw_comet(painter: &Painter, time: f32, flown: f32) {
    let length = (0.4 + flown / 70.0).min(1.0);
    for (layer, (size, color)) in [(1.0, EXPLOSION), (0.76, FIRE), (0.5, LIGHTNING)].into_iter().enumerate() {
        let flicker = (time * 31.0 + layer as f32 * 2.0).sin();
        painter.place(
            vec2(layer as f32 * 1.5, 0.0),
            flicker * 0.05,
            vec2(size * length * (1.0 + 0.1 * flicker), size),
            || {
                painter.fill(
                    FLAME,
                    painter.linear(vec2(-58.0, 0.0), Vec2::ZERO, &[(0.0, color.alpha(0.1)), (0.7, color)]),
                );
            },
        );
    }
    painter.circle(vec2(3.0, 0.0), 4.2, WHITE);
}

fn draw_shard(painter: &Painter, time: f32) {
    for splinter in 0..3 {
        let angle = time * 9.0 + splinter as f32 * 2.1;
        painter.at(vec2(-17.0 - 5.0 * splinter as f32, 11.0 * angle.sin()), 0.3 + 0.08 * angle.cos(), || {
            painter.fill("M22 0L-6-9L-20 0L-6 9Z", ICE.lighter(0.4));
        });
    }
    // Its ridge rolls round it as it spins.
    let ridge = vec2(-4.0, 8.0 * (time * 12.0).sin());
    let (tip, tail) = (vec2(22.0, 0.0), vec2(-19.0, 0.0));
    painter.polygon(&[tip, vec2(-6.0, -9.0), tail, vec2(-6.0, 9.0)], hex(0x3aa4ec));
    painter.polygon(&[tip, vec2(-6.0, -9.0), tail, ridge], ICE.lighter(0.45));
    painter.line(&[tip, ridge, tail], 1.2, WHITE);
}

fn draw_bolt(painter: &Painter, time: f32, flown: f32) {
    let mut random = Random::new((time * 24.0) as u32, 0);
    let step = (flown + 8.0).min(130.0) / 8.0;
    let trunk: [Vec2; 9] = std::array::from_fn(|joint| {
        let zig = if joint % 2 == 0 { 1.0 } else { -1.0 };
        vec2(10.0 - step * joint as f32, zig * random.range(2.0, 11.0) * f32::from(joint > 0))
    });
    let forks = [2, 3, 5].map(|joint| {
        let from = trunk[joint];
        let out = vec2(step * 0.7, from.y.signum() * random.range(7.0, 13.0));
        [from, from + out, from + out + vec2(step * 0.5, -out.y * 0.2), from + out * 2.1]
    });
    painter.lit(|| {
        for (width, color) in [(10.0, hex(0x8a6bff).alpha(0.35)), (4.5, LIGHTNING), (1.8, WHITE)] {
            let fading = || painter.linear(trunk[8], trunk[4], &[(0.0, color.alpha(0.0)), (1.0, color)]);
            painter.line(&trunk, width, fading());
            for fork in &forks {
                painter.line(fork, width * 0.45, fading());
            }
        }
    });
}

fn draw_cloud(painter: &Painter, time: f32) {
    for (color, shift, shrink) in [(hex(0x8f9fc8), vec2(0.0, 2.0), 0.0), (STEAM, vec2(1.0, -1.0), 1.8)] {
        for billow in 0..7 {
            let around = Vec2::from_angle(time * 5.0 + billow as f32 * 0.9);
            painter.circle(around * vec2(14.0, 10.0) + shift, 10.5 + 2.0 * around.x - shrink, color);
        }
    }
    painter.circle(Vec2::ZERO, 10.0, STEAM);
    painter.turned(Vec2::ZERO, time * 5.0, || {
        painter.stroke("M-9 3Q-8-9 3-8Q11-4 7 4Q1 9-2 2Q-1-2 2-1", 1.6, hex(0x8f9fc8))
    });
}

fn draw_core(painter: &Painter, time: f32, flown: f32) {
    painter.at(Vec2::ZERO, 1.75, || draw_comet(painter, time, flown));
    let molten = [(0.0, hex(0x2a0710)), (0.65, hex(0x7a1216)), (1.0, FIRE)];
    painter.circle(Vec2::ZERO, 15.0, painter.radial(Vec2::ZERO, 15.0, &molten));
    painter.turned(Vec2::ZERO, time * 7.0, || {
        painter.stroke("M-12-4L-4-2L0-9L5-12M-4-2L1 3L11 2M1 3L-3 12", 1.8, LIGHTNING)
    });
    let pulse = (time * 2.5).fract();
    painter.lit(|| {
        painter.ring(
            vec2(-14.0 * pulse, 0.0),
            vec2(9.0, 22.0) * (1.0 + pulse),
            3.0 * (1.0 - pulse),
            FIRE.lighter(0.5),
        )
    });
}

pub fn leave_trail(particles: &mut Particles, shot: Shot, at: Vec2, seconds: f32) {
    let (spray, color, per_second) = match shot {
        Shot::Fire => (Spray::new(Mote, 1, 2.0, 30.0, 0.5, -50.0), FIRE, 50.0),
        Shot::Ice => (Spray::new(Mote, 1, 1.5, 12.0, 0.8, 45.0), ICE, 34.0),
        Shot::Lightning => (Spray::new(Spark, 1, 1.6, 130.0, 0.25, 0.0), LIGHTNING, 60.0),
        Shot::Steam => (Spray::new(Puff, 1, 9.0, 14.0, 0.7, -40.0), STEAM.alpha(0.45), 26.0),
        Shot::Explosion => (Spray::new(Mote, 1, 3.2, 60.0, 0.6, 60.0), FIRE, 70.0),
    };
    particles.trickle(&spray, at, Vec2::splat(8.0), color, per_second * seconds);
}

pub fn burst(particles: &mut Particles, shot: Shot, at: Vec2) {
    let color = shot_color(shot);
    let force = shot.damage() as f32;
    particles.spray(&Spray::new(Flare, 1, 50.0 + force * 2.0, 0.0, 0.4, 0.0), at, color);
    particles.spray(&Spray::new(Ring, 1, 24.0 + force * 1.5, 0.0, 0.4, 0.0), at, color.lighter(0.4));
    match shot {
        Shot::Ice => particles.spray(&Spray::new(Shard, 16, 5.5, 190.0, 0.7, 320.0), at, ICE.lighter(0.4)),
        Shot::Steam => particles.spray(&Spray::new(Puff, 14, 17.0, 110.0, 0.9, -50.0), at, STEAM.alpha(0.7)),
        _ => particles.spray(
            &Spray::new(Spark, shot.damage(), 2.8, 200.0 + force * 5.0, 0.55, 300.0),
            at,
            color.lighter(0.3),
        ),
    }
    if shot == Shot::Explosion {
        particles.spray(&Spray::new(Puff, 10, 22.0, 110.0, 1.0, -70.0), at, hex(0x3a2038).alpha(0.8));
        particles.spray(&Spray::new(Flare, 7, 46.0, 150.0, 0.6, -60.0), at, FIRE);
    }
}
