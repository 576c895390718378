//! The round map. The hero is in its middle, and up is the way that the camera looks.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use crate::cloverloft::island::{Island, Kind, MOSAIC_RADIUS};
use crate::cloverloft::rules::Run;
use crate::cloverloft::tuning::PLAYER_BOUND;
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::painter::Painter;

/// From the middle of the map to its rim, in the island's units.
const RANGE: f32 = 56.0;
const LAWN: f32 = PLAYER_BOUND + 2.0;
const EDGE: Color = hex(0x10240f);

const CLOVER: &str = "M0 0C-7-9 7-9 0 0C9-7 9 7 0 0C7 9-7 9 0 0C-9 7-9-7 0 0Z";
const BELL: &str = "M0-4L4 3H-4Z";

pub struct Minimap {
    painter: Painter,
    chart: Painter,
}

/// A place as the map has it: x to the right of the hero, and y behind.
pub fn as_seen(run: &Run, at: Vec2) -> Vec2 {
    let offset = at - run.player.at;
    vec2(offset.dot(run.forward.perp()), -offset.dot(run.forward))
}

impl Minimap {
    pub fn new(canvas: HtmlElement) -> Self {
        Self { painter: Painter::new(canvas), chart: Painter::offscreen() }
    }

    pub fn chart(&mut self, island: &Island) {
        let size = Vec2::splat(2.0 * LAWN);
        self.chart.canvas.resize(size, size * 3.0);
        let chart = &self.chart;
        chart.begin();
        chart.rect(Vec2::ZERO, size, hex(0x3f7d3c));
        chart.circle(island.mosaic + LAWN, MOSAIC_RADIUS, hex(0x5aa9d6));
        for obstacle in &island.obstacles {
            let color = match obstacle.kind {
                Kind::ClockTower => hex(0xd9824f),
                Kind::Carousel => hex(0xb8905c),
                Kind::Kiosk | Kind::CloudWell | Kind::Capstan | Kind::StreetLamp => hex(0x2c5c30),
            };
            chart.circle(obstacle.at + LAWN, obstacle.radius + 0.6, color);
        }
    }

    pub fn draw(&mut self, run: &Run, paused: bool) {
        let resized = self.painter.canvas.fit();
        if self.painter.canvas.is_collapsed() || (paused && !resized) {
            return;
        }
        let (painter, half) = (&self.painter, self.painter.canvas.size() / 2.0);
        let on_rim = |at| as_seen(run, at).clamp_length_max(RANGE - 7.0);
        let symbol = |path, at, color| {
            painter.at(at, 1.0, || {
                painter.stroke(path, 2.0, EDGE);
                painter.fill(path, color);
            });
        };
        painter.begin();
        painter.clear();
        painter.at(half, half.x / RANGE, || {
            let origin = as_seen(run, Vec2::ZERO);
            painter.skewed(origin, as_seen(run, Vec2::X) - origin, as_seen(run, Vec2::Y) - origin, || {
                painter.stamp(&self.chart, Vec2::splat(-LAWN))
            });
            painter.fill("M0 0L-44-56H44Z", WHITE.alpha(0.12));
            for spool in &run.spools {
                painter.circle(as_seen(run, spool.at), 3.2, EDGE);
                painter.circle(as_seen(run, spool.at), 2.3, hex(0xff5c8a));
            }
            run.bells.iter().for_each(|bell| symbol(BELL, as_seen(run, bell.at), hex(0xffb020)));
            run.pickup.inspect(|pickup| symbol("M-5 1A5 5 0 0 1 5 1H2V5H-2V1Z", on_rim(pickup.at), WHITE));
            run.clovers.iter().for_each(|&clover| symbol(CLOVER, on_rim(clover), hex(0xd8ff8a)));
            let heading = as_seen(run, run.player.at + run.player.facing).perp().to_angle();
            painter.turned(Vec2::ZERO, heading, || symbol("M0-6L4.5 5L0 2.5L-4.5 5Z", Vec2::ZERO, WHITE));
        });
    }
}
