//! The round map. Wick is in its middle, and up is the way that the camera looks.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use crate::cloverloft::island::Island;
use crate::cloverloft::rules::Run;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::town::EDGE;
use crate::cloverloft::scene::town::paving::COURTS;
use crate::engine::color::WHITE;
use crate::platform::painter::Painter;

/// From the middle of the map to its rim, in the island's units.
const RANGE: f32 = 56.0;

const CLOVER_MARK: &str = "M0 0C-8-11 8-11 0 0C11-8 11 8 0 0C8 11-8 11 0 0C-11 8-11-8 0 0Z";
const BELL_MARK: &str = "M0-4L4 3H-4Z";
const BOON_MARK: &str = "M0-6L2-2L6 0L2 2L0 6L-2 2L-6 0L-2-2Z";
const WICK_MARK: &str = "M0-6L4.5 5L0 2.5L-4.5 5Z";

pub struct Minimap {
    painter: Painter,
    chart: Painter,
}

/// A place as the map has it: x to the right of Wick, and y behind.
pub fn as_seen(run: &Run, at: Vec2) -> Vec2 {
    let offset = at - run.player.at;
    vec2(offset.dot(run.forward.perp()), -offset.dot(run.forward))
}

impl Minimap {
    pub fn new(canvas: HtmlElement) -> Self {
        Self { painter: Painter::new(canvas), chart: Painter::offscreen() }
    }

    pub fn chart(&mut self, island: &Island) {
        let (size, middle) = (Vec2::splat(2.0 * EDGE), Vec2::splat(EDGE));
        self.chart.canvas.resize(size, size * 3.0);
        let chart = &self.chart;
        chart.begin();
        chart.rect(Vec2::ZERO, size, COBALT.mix(INK, 0.35));
        chart.circle(middle, COURTS[1], COBALT);
        chart.circle(middle, COURTS[0], COBALT.mix(CORNFLOWER, 0.3));
        for obstacle in &island.obstacles {
            chart.circle(obstacle.at + middle, obstacle.radius + 0.4, CORNFLOWER);
        }
    }

    pub fn draw(&mut self, run: &Run, paused: bool) {
        let resized = self.painter.canvas.fit();
        if resized {
            self.chart(&run.island);
        }
        if self.painter.canvas.is_collapsed() || (paused && !resized) {
            return;
        }
        let (painter, half) = (&self.painter, self.painter.canvas.size() / 2.0);
        let on_rim = |at| as_seen(run, at).clamp_length_max(RANGE - 8.0);
        let symbol = |path, at, color| painter.at(at, 1.0, || painter.fill(path, color));
        painter.begin();
        painter.clear();
        painter.at(half, half.x / RANGE, || {
            let origin = as_seen(run, Vec2::ZERO);
            painter.skewed(origin, as_seen(run, Vec2::X) - origin, as_seen(run, Vec2::Y) - origin, || {
                painter.stamp(&self.chart, Vec2::splat(-EDGE))
            });
            let threat = CORAL.lighter(0.15);
            run.spools.iter().for_each(|spool| painter.circle(as_seen(run, spool.at), 2.4, threat));
            run.bells.iter().for_each(|bell| symbol(BELL_MARK, as_seen(run, bell.at), threat));
            run.pickup.inspect(|pickup| symbol(BOON_MARK, on_rim(pickup.at), BUTTER));
            run.clovers.iter().for_each(|&clover| symbol(CLOVER_MARK, on_rim(clover), CLOVER.lighter(0.2)));
            let heading = as_seen(run, run.player.at + run.player.facing).perp().to_angle();
            painter.turned(Vec2::ZERO, heading, || painter.fill(WICK_MARK, WHITE));
        });
    }
}
