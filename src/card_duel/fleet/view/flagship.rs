//! A flagship: a carrier as broad as the five lanes, with a bay behind each. It faces up.

use glam::{Vec2, vec2};

use crate::card_duel::view::livery::VOID;
use crate::card_duel::view::picture::Picture;
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::ease_out;
use crate::platform::painter::Painter;

/// What the lanes span, and the depth from prow to stern. The wingtips and engines reach a little past it.
const BODY: Vec2 = vec2(500.0, 100.0);
const SHEET: Vec2 = vec2(540.0, 170.0);

const STEEL: Color = hex(0x8d9bb5);
const SHADOW: Color = hex(0x1b2238);
const WINDOW: Color = hex(0xffe9a8);
pub const FIRE: Color = hex(0xff9a3d);

// The right half of each part.
const ENGINES: &str = "M30 30H62L58 58H34ZM104 20H134L130 48H108ZM178 10H202L199 36H181Z";
const KEEL: &str = "M0-30H236L244-4L214 18L150 26L140 36L80 40L68 48H0Z";
const PRONGS: &str = "M30-14L38-46L50-54L62-46L72-12L62 22H38ZM130-10L138-40L150-47L162-40L170-8L160 16H138Z\
    M226-8L232-38L250-56L254-14L238 10L222 14Z";
const DECKS: &str = "M74-14H128L134 20L124 30L78 34L68 24ZM172-12H224L218 12L166 20Z";
const STRIPES: &str = "M38-46L50-54L62-46L65-34L50-42L35-34ZM138-40L150-47L162-40L165-29L150-36L135-29Z\
    M232-38L250-56L251-42L230-26ZM76 22L131 17L132 23L80 29ZM170 9L220 2L219 8L168 15Z";
const BAYS: &str = "M0-31H24L20-17H0ZM78-31H122L118-17H82ZM178-31H222L218-17H182Z";
const SEAMS: &str = "M92-14V32M110-14V31M190-12V16M206-12V14M36 4H66M134 0H166M240-30V4";
const BRIDGE: &str = "M0-14L20-8L30 10L26 40L14 52H0Z";
const TURRETS: [Vec2; 2] = [vec2(50.0, -12.0), vec2(150.0, -10.0)];
const NOZZLES: [Vec2; 3] = [vec2(46.0, 58.0), vec2(119.0, 48.0), vec2(190.0, 36.0)];
/// In the order in which they break out.
const FIRES: [Vec2; 5] =
    [vec2(-160.0, 0.0), vec2(205.0, -6.0), vec2(110.0, -12.0), vec2(-215.0, -14.0), vec2(-60.0, -24.0)];
const HALVES: [(&str, f32); 2] =
    [("M-280-90H6L-10-30L12 0L-8 30L4 90H-280Z", -1.0), ("M280-90H6L-10-30L12 0L-8 30L4 90H280Z", 1.0)];

pub struct Flagship {
    color: Color,
    picture: Picture,
}

impl Flagship {
    pub fn new(color: Color) -> Self {
        Self { color, picture: Picture::new(SHEET) }
    }

    /// A `size` with a negative height faces down. `health` is from 0 to 1.
    pub fn draw(
        &mut self,
        painter: &Painter,
        at: Vec2,
        size: Vec2,
        health: f32,
        broken_for: Option<f32>,
        time: f32,
    ) {
        let color = self.color;
        self.picture.keep_sharp(size.x * SHEET.x / BODY.x, |painter| paint(painter, color));
        painter.place(at, 0.0, size / BODY, || {
            let Some(seconds) = broken_for else {
                self.picture.stamp(painter);
                return draw_fires(painter, health, time);
            };
            let parted = ease_out((seconds / 2.5).min(1.0));
            for (half, way) in HALVES {
                painter.turned(vec2(26.0 * way, 6.0) * parted, 0.1 * way * parted, || {
                    painter
                        .faded(1.0 - 0.55 * parted, || painter.clipped(half, || self.picture.stamp(painter)));
                });
            }
            draw_fires(painter, 0.0, time);
        });
    }
}

fn draw_fires(painter: &Painter, health: f32, time: f32) {
    let count = ((1.0 - health) * FIRES.len() as f32 + 0.1) as usize;
    for (place, &at) in FIRES.iter().enumerate().take(count) {
        painter.circle(at, 8.0, VOID.alpha(0.7));
        painter.lit(|| painter.glow(at, 26.0 + 4.0 * (time * 7.0 + place as f32 * 2.0).sin(), FIRE));
    }
}

fn paint(painter: &Painter, color: Color) {
    for (mirror, shade) in [(1.0, 0.2), (-1.0, 0.0)] {
        painter.place(Vec2::ZERO, 0.0, vec2(mirror, 1.0), || paint_half(painter, color, shade));
    }
}

fn paint_half(painter: &Painter, color: Color, shade: f32) {
    let plate = |path: &'static str, tone: Color| {
        let tone = tone.mix(SHADOW, shade);
        painter.at(vec2(0.0, 3.0), 1.0, || painter.fill(path, VOID.alpha(0.55)));
        painter.fill(path, painter.vertical(-50.0, tone.lighter(0.35), 50.0, tone.darker(0.45)));
        painter.clipped(path, || painter.stroke(path, 2.2, WHITE.alpha(0.28)));
        painter.stroke(path, 0.9, VOID);
    };
    for nozzle in NOZZLES {
        painter.haze(nozzle + vec2(0.0, 4.0), vec2(24.0, 22.0), color);
        painter.ellipse(nozzle, vec2(10.0, 4.0), color.lighter(0.8));
    }
    plate(ENGINES, SHADOW.lighter(0.2));
    plate(KEEL, SHADOW.mix(STEEL, 0.3));
    plate(DECKS, STEEL.mix(color, 0.12));
    plate(PRONGS, STEEL.lighter(0.2));
    painter.fill(STRIPES, color.mix(SHADOW, shade + 0.1));
    painter.stroke(SEAMS, 0.8, VOID.alpha(0.55));
    painter.fill(BAYS, painter.vertical(-31.0, color.lighter(0.5), -17.0, color.darker(0.75)));
    for turret in TURRETS {
        painter.at(turret, 1.0, || {
            painter.stroke("M-3-4V-22M3-4V-22", 2.6, SHADOW);
            painter.circle(Vec2::ZERO, 9.0, SHADOW);
            painter.circle(
                vec2(0.0, -1.0),
                6.5,
                painter.vertical(-8.0, STEEL.lighter(0.5), 6.0, STEEL.darker(0.3)),
            );
        });
    }
    for x in [80, 86, 98, 104, 116, 122, 178, 184, 196, 212, 218] {
        painter.rect(vec2(x as f32, -7.0), vec2(3.0, 2.2), WINDOW);
    }
    plate(BRIDGE, STEEL.lighter(0.35));
    painter.fill("M0-7L15-3L19 5H0Z", color.lighter(0.5));
}
