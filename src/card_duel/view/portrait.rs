//! A rival's head and shoulders, in one mood. It is drawn 110 square about its middle.

use glam::{Vec2, vec2};

use super::figure::{self, Palette};
use super::livery::{self, VOID};
use crate::card_duel::faces::{self, Eyes};
use crate::card_duel::figure::Ink::{Dark, Paint, Skin};
use crate::card_duel::figure::Part::{self, Pair};
use crate::card_duel::rivals::{Mood, Rival};
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::painter::Painter;

pub const SIZE: Vec2 = Vec2::splat(110.0);

const BUST: &[Part] = &[
    Pair(Paint, "M0 26L16 28Q46 32 52 60H0"),
    Pair(Dark, "M0 24H14L19 31L0 56"),
    Pair(Skin, "M0 14H8L9 28L0 35"),
];
const MOUTH: Color = hex(0x3a1020);

/// The eye and the brow are the right-hand ones, about the eye's middle.
struct Expression {
    eye: &'static str,
    brow: &'static str,
    gaze: Vec2,
    mouth: &'static str,
    tilt: f32,
}

const fn expression(mood: Mood) -> Expression {
    match mood {
        Mood::Calm => Expression {
            eye: "M-5 1Q0-6 5 0Q1 4-5 1Z",
            brow: "M-5-6Q0-9 6-6",
            gaze: vec2(0.0, -0.3),
            mouth: "M-6 0Q0 3 7-1Q1 5-6 0Z",
            tilt: 0.0,
        },
        Mood::Thoughtful => Expression {
            eye: "M-5 0Q0-4 5-1Q1 4-5 0Z",
            brow: "M-5-4L6-7",
            gaze: vec2(1.8, 0.4),
            mouth: "M-2 1Q2-1 6 0Q2 1-2 1Z",
            tilt: 0.07,
        },
        Mood::Pleased => Expression {
            eye: "M-5 1Q0-5 5-1Q0 1.5-5 1Z",
            brow: "M-5-6Q1-11 6-8",
            gaze: vec2(0.0, -0.8),
            mouth: "M-9-2Q0 1 9-3Q7 7 0 7Q-7 6-9-2Z",
            tilt: -0.08,
        },
        Mood::Shaken => Expression {
            eye: "M-5 0A5 5 0 0 1 5 0A5 4.5 0 0 1-5 0Z",
            brow: "M-5-10Q1-10 6-6",
            gaze: Vec2::ZERO,
            mouth: "M-6 5Q-5-2 0-2Q5-2 6 5Q0 3-6 5Z",
            tilt: 0.05,
        },
    }
}

pub fn draw(painter: &Painter, rival: &Rival, mood: Mood) {
    let (face, livery, look) = (faces::of(rival), livery::of(rival.faction), expression(mood));
    let palette = Palette { livery, skin: hex(face.skin), hair: hex(face.hair), plating: None };
    painter.rect(-SIZE / 2.0, SIZE, painter.vertical(-55.0, VOID.mix(livery.deep, 0.6), 55.0, livery.deep));
    painter.glow(vec2(0.0, -4.0), 78.0, livery.nebula.lighter(0.25));
    painter.ring(vec2(0.0, -4.0), Vec2::splat(46.0), 0.8, WHITE.alpha(0.25));
    figure::draw(painter, BUST, &palette);
    painter.turned(vec2(0.0, 3.0), look.tilt, || {
        figure::draw(painter, face.behind, &palette);
        figure::draw(painter, &[Pair(Skin, face.head)], &palette);
        draw_eyes(painter, face.eyes, mood, livery.engine);
        painter.at(vec2(0.0, 14.0), 1.0, || {
            painter.fill(look.mouth, MOUTH);
            painter.clipped(look.mouth, || painter.rect(vec2(-9.0, -3.0), vec2(18.0, 4.8), WHITE));
            painter.stroke(
                look.mouth,
                1.2,
                if face.eyes == Eyes::Bright { livery.engine.darker(0.3) } else { MOUTH },
            );
        });
        figure::draw(painter, face.before, &palette);
    });
}

fn draw_eyes(painter: &Painter, eyes: Eyes, mood: Mood, light: Color) {
    let look = expression(mood);
    let places: &[(Vec2, Vec2)] = match eyes {
        Eyes::Lens => &[(vec2(0.0, -6.0), vec2(2.4, 2.4))],
        Eyes::Three => &[
            (vec2(11.0, -1.0), Vec2::ONE),
            (vec2(-11.0, -1.0), vec2(-1.0, 1.0)),
            (vec2(0.0, -14.0), Vec2::ONE),
        ],
        Eyes::Two | Eyes::Bright | Eyes::Sleepy => {
            &[(vec2(9.0, -3.0), Vec2::ONE), (vec2(-9.0, -3.0), vec2(-1.0, 1.0))]
        }
    };
    let shines = !matches!(eyes, Eyes::Two | Eyes::Three);
    for &(at, scale) in places {
        painter.place(at, 0.0, scale, || {
            if eyes != Eyes::Lens {
                painter.stroke(look.brow, 1.9, VOID.alpha(0.85));
            }
            if eyes == Eyes::Sleepy && mood != Mood::Shaken {
                return painter.stroke("M-5 0Q0 4 5-1M-2 2L-3 4M2 1.5L3 4", 1.2, VOID);
            }
            if shines {
                painter.glow(Vec2::ZERO, 10.0, light.alpha(0.7));
            }
            painter.fill(look.eye, if shines { light.lighter(0.4) } else { WHITE });
            painter.clipped(look.eye, || {
                let pupil = look.gaze * scale.signum();
                painter.ellipse(pupil, vec2(if shines { 1.0 } else { 2.3 }, 2.4), VOID);
                painter.circle(pupil - 0.8 * scale.signum(), 0.6, WHITE);
            });
            painter.stroke(look.eye, 0.9, VOID);
        });
    }
}
