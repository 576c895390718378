//! What moves behind the land: stars, the moon and its eclipse, and cloud.

use glam::{Vec2, vec2};

use super::palette::{CORONA, INK, Night};
use super::stage::Stage;
use crate::engine::color::{WHITE, hex};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

const CLOUD: &str = "M-70 6Q-58-1-44 1Q-38-11-22-8Q-12-20 4-12Q18-17 26-6Q42-9 48 1Q62 0 74 6Q0 11-70 6Z";
const CRATERS: [(f32, f32, f32); 7] = [
    (-0.35, -0.3, 0.2),
    (0.3, 0.15, 0.26),
    (-0.15, 0.5, 0.14),
    (0.25, -0.52, 0.11),
    (-0.62, 0.18, 0.1),
    (0.62, -0.2, 0.07),
    (0.0, -0.08, 0.07),
];

fn moon(stage: &Stage) -> (Vec2, f32) {
    let height = -stage.top_left.y;
    (vec2(stage.reach * 0.12, -(height * 0.52).max(118.0)), (height * 0.2).clamp(40.0, 68.0))
}

/// The part that never changes.
pub fn draw_night(painter: &Painter, stage: &Stage, night: &Night) {
    let stops = [(0.0, night.zenith), (0.55, night.sky), (1.0, night.horizon)];
    painter.rect(
        stage.top_left,
        stage.size(),
        painter.linear(vec2(0.0, stage.top_left.y), vec2(0.0, -35.0), &stops),
    );
    let mut random = Random::new(3, 0);
    for _ in 0..220 {
        let depth = random.unit() * random.unit();
        let at = vec2(random.range(stage.top_left.x, stage.bottom_right.x), stage.top_left.y * (1.0 - depth));
        painter.circle(at, random.range(0.25, 0.8), WHITE.alpha(random.range(0.25, 0.9) * (1.0 - depth)));
    }
    let (centre, radius) = moon(stage);
    painter.glow(centre, radius * 4.2, night.moon.mix(night.horizon, 0.45).alpha(0.6));
    let face = [(0.0, night.moon), (1.0, night.moon.mix(night.horizon, 0.42))];
    painter.circle(centre, radius, painter.radial(centre - radius * 0.3, radius * 1.5, &face));
    for (x, y, size) in CRATERS {
        let crater = centre + vec2(x, y) * radius;
        painter.circle(crater + size * radius * 0.12, size * radius, WHITE.alpha(0.18));
        painter.circle(crater, size * radius, night.horizon.alpha(0.24));
    }
}

/// `eclipse` runs from 0, a full moon, to 1, a covered one.
pub fn draw_weather(painter: &Painter, stage: &Stage, night: &Night, time: f32, eclipse: f32) {
    if eclipse > 0.0 {
        draw_eclipse(painter, stage, eclipse);
    }
    let mut random = Random::new(11, 0);
    let span = stage.size().x + 320.0;
    for _ in 0..6 {
        let x = (random.unit() * span + time * random.range(2.5, 7.0)) % span + stage.top_left.x - 160.0;
        let size = random.range(0.7, 1.5);
        painter.place(
            vec2(x, random.range(stage.top_left.y * 0.8, -85.0)),
            0.0,
            vec2(size * 1.25, size * 0.75),
            || {
                let rim = night.horizon.lighter(0.3).mix(CORONA.darker(0.5), eclipse);
                painter.fill(CLOUD, painter.vertical(-16.0, rim.alpha(0.5), 9.0, night.sky.alpha(0.15)));
            },
        );
    }
}

fn draw_eclipse(painter: &Painter, stage: &Stage, eclipse: f32) {
    let (centre, radius) = moon(stage);
    let total = eclipse.powi(4);
    painter.rect(stage.top_left, stage.size(), hex(0x22030f).alpha(0.62 * total));
    painter.lit(|| painter.glow(centre, radius * 2.6, CORONA.alpha(total)));
    painter.ring(centre, Vec2::splat(radius), 2.5, CORONA.lighter(0.55).alpha(total));
    painter.at(centre, radius, || {
        painter.clipped("M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0", || {
            painter.circle(vec2(1.9, -0.7) * (1.0 - eclipse), 1.02, INK.alpha(0.95));
        });
    });
}

/// Embers that drift up in front of everything.
pub fn draw_embers(painter: &Painter, stage: &Stage, night: &Night, time: f32) {
    let mut random = Random::new(5, 0);
    painter.lit(|| {
        for _ in 0..22 {
            let rise = (random.unit() + time * random.range(0.03, 0.08)).fract();
            let x = random.range(stage.top_left.x, stage.bottom_right.x)
                + (time * 0.7 + random.angle()).sin() * 12.0;
            let opacity = (rise * std::f32::consts::PI).sin() * 0.8;
            painter.circle(vec2(x, 30.0 - rise * 210.0), random.range(0.5, 1.2), night.ember.alpha(opacity));
        }
    });
}
