//! The mountains, the towers and the ruin. Painted once for each size of screen.

use glam::{Vec2, vec2};

use super::palette::{INK, Night};
use super::stage::Stage;
use crate::engine::color::{Color, hex};
use crate::engine::random::Random;
use crate::platform::painter::Painter;

const CASTLE: &str = "M-34 30V-14H-37L-29-34L-21-14H-24V-4H-12V-40H-16L-5-72L6-40H2V-18H12V-28H9L17-48L25-28H22V-6H26V-10H30V-6H34V-10H38V30Z";
const WINDOWS: [(f32, f32); 5] = [(-6.0, -34.0), (-6.0, -20.0), (16.0, -22.0), (-30.0, -8.0), (6.0, -8.0)];
const ARCH: &str = "M-52 0V-112L-46-116L-47-128L-36-126L-30-142L-14-146L-8-158L10-155L16-160L24-148L19-140L22-132L6-134Q-30-126-32-84V0ZM32 0V-70L38-78L43-70L52-84V0Z";
const ARCH_JOINTS: &str = "M-52-20h20M-52-42h20M-52-64h20M-52-86h20M-48-112l21 8M-31-138l15 15M-6-156l6 23M32-20h20M32-42h20M32-62h20M-42-20v-22M-41-64v-22M43 0v-20M41-42v-20";
const IVY: &str =
    "M-46-116q-3 14 1 24t-2 22M-30-132q3 14-1 22M-10-134q-3 10 1 18t-1 14M6-135q2 8-1 14M48-78q-3 14 0 24";
const STUMP: &str = "M-11 0V-4H-8V-24L-4-29L0-25L4-33L8-27V-4H11V0Z";
const MOSS: Color = hex(0x3f7f78);

/// The far edge of the floor, and the lip of the cliff in front.
const FLOOR: (f32, f32) = (-17.0, 20.0);

pub fn draw(painter: &Painter, stage: &Stage, night: &Night) {
    let mut random = Random::new(21, 0);
    let haze = |depth: f32| night.horizon.mix(night.zenith, depth);
    draw_range(painter, stage, &mut random, -62.0, 52.0, haze(0.26), night);
    draw_castle(painter, vec2(-stage.reach * 0.4, -76.0), 0.62, haze(0.4), night);
    draw_range(painter, stage, &mut random, -44.0, 34.0, haze(0.46), night);
    draw_castle(painter, vec2(stage.reach * 0.52, -48.0), -0.95, haze(0.62), night);
    draw_range(painter, stage, &mut random, -24.0, 20.0, haze(0.68), night);
    draw_pines(painter, stage, &mut random, haze(0.8));
    for side in [-1.0, 1.0] {
        painter.place(vec2(side * (stage.reach + 44.0), FLOOR.0 + 2.0), 0.0, vec2(-side, 1.0), || {
            draw_arch(painter, night)
        });
    }
    draw_cliff(painter, stage, &mut random, night);
    draw_floor(painter, stage, &mut random, night);
    for (along, size) in [(-0.56, 0.9), (0.2, 0.55), (0.68, -0.75)] {
        painter.place(vec2(stage.reach * along, FLOOR.0 + 3.0), 0.0, vec2(size, f32::abs(size)), || {
            painter.fill(
                STUMP,
                painter.vertical(-33.0, night.stone.lighter(0.1), 0.0, night.stone.darker(0.45)),
            );
            painter.stroke("M-4-25V-5M0-22V-5M4-27V-5", 0.8, INK.alpha(0.35));
        });
    }
}

/// Places across the whole canvas, about `step` apart.
fn across(stage: &Stage, step: f32) -> impl Iterator<Item = f32> + use<> {
    let count = (stage.bottom_right.x.max(-stage.top_left.x) / step) as i32 + 2;
    (-count..=count).map(move |index| index as f32 * step)
}

fn draw_range(
    painter: &Painter,
    stage: &Stage,
    random: &mut Random,
    base: f32,
    height: f32,
    color: Color,
    night: &Night,
) {
    let step = height * 1.5;
    for x in across(stage, step) {
        let peak = vec2(x + random.spread(step * 0.3), base - height * random.range(0.35, 1.0));
        let fall = -peak.y;
        let mut slope =
            |side: f32, down: f32| peak + vec2(side * fall * down * random.range(0.9, 1.35), fall * down);
        let (left, right) = (
            [0.14, 0.3, 0.55, 1.0].map(|down| slope(-1.0, down)),
            [0.16, 0.34, 0.6, 1.0].map(|down| slope(1.0, down)),
        );
        let outline = [left[3], left[2], left[1], left[0], peak, right[0], right[1], right[2], right[3]];
        painter.polygon(
            &outline,
            painter.vertical(base - height, color, base + 26.0, color.mix(night.horizon, 0.42)),
        );
        // The face toward the moon.
        let (lit, toward) = if peak.x < 0.0 { (right, 1.0) } else { (left, -1.0) };
        let ridge = [
            peak + vec2(toward * 9.0, fall * 0.5),
            peak + vec2(-toward * 3.0, fall * 0.3),
            peak + vec2(toward * 2.0, fall * 0.16),
        ];
        let face = [peak, lit[0], lit[1], lit[2], ridge[0], ridge[1], ridge[2]];
        painter.polygon(
            &face,
            painter.vertical(peak.y, night.moon.alpha(0.22), peak.y * 0.5, night.moon.alpha(0.0)),
        );
    }
}

fn draw_castle(painter: &Painter, at: Vec2, size: f32, color: Color, night: &Night) {
    painter.place(at, 0.0, vec2(size, size.abs()), || {
        painter.fill("M-70 90L-44 22L-30 12H40L52 34L80 90Z", color);
        painter.fill(CASTLE, color);
        for (x, y) in WINDOWS {
            painter.glow(vec2(x + 1.0, y + 2.0), 7.0, night.ember.alpha(0.4));
            painter.rect(vec2(x, y), vec2(2.2, 4.5), night.ember);
        }
    });
}

fn draw_pines(painter: &Painter, stage: &Stage, random: &mut Random, color: Color) {
    for x in across(stage, 7.0) {
        let size = random.range(0.4, 1.0) * (0.75 + 0.45 * (x * 0.031).sin());
        painter.at(vec2(x + random.spread(3.0), FLOOR.0 + 2.0), size, || {
            painter.fill("M0-24L4-15H2L7-7H4L9 2H-9L-4-7H-7L-2-15H-4Z", color);
        });
    }
}

fn draw_arch(painter: &Painter, night: &Night) {
    painter.at(vec2(1.3, -0.9), 1.0, || painter.fill(ARCH, night.moon.mix(night.stone, 0.55)));
    painter.fill(ARCH, painter.vertical(-160.0, night.stone.darker(0.22), 0.0, night.stone.darker(0.6)));
    painter.stroke(ARCH_JOINTS, 0.9, INK.alpha(0.5));
    painter.stroke(IVY, 1.6, MOSS.darker(0.35));
}

fn draw_cliff(painter: &Painter, stage: &Stage, random: &mut Random, night: &Night) {
    let depth = stage.bottom_right.y.max(FLOOR.1 + 40.0);
    let rock = night.stone.darker(0.55);
    painter.rect(
        vec2(stage.top_left.x, FLOOR.1),
        vec2(stage.size().x, depth),
        painter.vertical(FLOOR.1, rock, depth, INK.darker(0.4)),
    );
    for x in across(stage, 26.0) {
        let (top, length) =
            (vec2(x + random.spread(8.0), FLOOR.1 + 6.0), random.range(0.35, 1.0) * (depth - FLOOR.1));
        let facet = [
            top,
            top + vec2(random.range(12.0, 24.0), 0.0),
            top + vec2(random.range(8.0, 16.0), length * 0.6),
            top + vec2(4.0, length),
        ];
        painter.polygon(
            &facet,
            painter.vertical(top.y, night.stone.alpha(0.3), top.y + length, night.stone.alpha(0.0)),
        );
    }
}

fn draw_floor(painter: &Painter, stage: &Stage, random: &mut Random, night: &Night) {
    const ROWS: [f32; 5] = [FLOOR.0, -11.0, -3.0, 7.5, FLOOR.1];
    let widening = |y: f32| 1.0 + (y - FLOOR.0) * 0.014;
    painter.rect(
        vec2(stage.top_left.x, FLOOR.0),
        vec2(stage.size().x, FLOOR.1 - FLOOR.0 + 7.0),
        night.stone.darker(0.62),
    );
    for (row, edges) in ROWS.windows(2).enumerate() {
        let (back, front) = (edges[0] + 0.4, edges[1] - 0.4);
        for x in across(stage, 30.0) {
            let (left, right) = (x + row as f32 * 15.0 - 30.0 + 0.5, x + row as f32 * 15.0 - 0.5);
            let corner = |x: f32, y: f32| vec2(x * widening(y), y);
            let slab = [corner(left, back), corner(right, back), corner(right, front), corner(left, front)];
            let color = night.stone.darker(random.range(0.0, 0.2) + 0.2 - row as f32 * 0.06);
            painter.polygon(&slab, color);
            painter.line(&slab[..2], 0.5, night.moon.alpha(0.13));
            if front > FLOOR.1 - 1.0 {
                painter.rect(
                    slab[3] + vec2(0.0, 0.6),
                    vec2(slab[2].x - slab[3].x, random.range(5.0, 10.0)),
                    color.darker(0.42),
                );
            }
        }
    }
    painter.haze(vec2(stage.reach * 0.1, -2.0), vec2(stage.reach * 1.1, 22.0), night.moon.alpha(0.22));
    for side in [-1.0, 1.0] {
        for radius in [42.0, 34.0] {
            painter.ring(
                vec2(side * stage.reach, 1.0),
                vec2(radius, radius * 0.22),
                0.8,
                night.moon.alpha(0.25),
            );
        }
    }
    for x in across(stage, 23.0) {
        let at = vec2(x + random.spread(11.0), random.pick(&[FLOOR.0 + 1.0, FLOOR.0 + 1.0, -3.0, FLOOR.1]));
        painter.at(at, random.range(0.5, 1.1), || {
            painter.fill("M-4 0L-6-6L-2-2L-1-9L1-2L5-7L3 0Z", MOSS.mix(night.stone, 0.35));
        });
    }
}
