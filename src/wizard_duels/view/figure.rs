//! Draws one wizard, facing right, with their feet at the origin.

use glam::{Vec2, vec2};

use super::costume::Costume;
use super::palette::INK;
use super::pose::Pose;
use crate::engine::color::{Color, WHITE, hex};
use crate::platform::painter::Painter;

const ROBE: &str = "M-12-69Q0-74 12-69Q16-56 14-42Q19-20 26-3Q14 2 0 1Q-14 2-26-3Q-18-22-14-42Q-17-56-12-69Z";
const CAPE: &str = "M6 0L-8-1Q-22 22-37 63Q-30 60-26 66Q-18 61-12 67L8 64Z";
const BOOT: &str = "M-6 2V-5H3Q9-3 14-4Q13 2 7 2Z";
const WOOD: Color = hex(0x8a5a3c);
const OUTLINE: f32 = 1.5;
const STAFF_LENGTH: (f32, f32) = (44.0, 48.0);
const HEAD: Vec2 = vec2(2.0, -80.0);

pub struct Figure<'a> {
    pub painter: &'a Painter,
    pub costume: &'a Costume,
    pub pose: Pose,
    pub time: f32,
    /// A colour that washes over the whole wizard, by its alpha: a hit, or frost.
    pub wash: Color,
    /// Spell light that falls on their front.
    pub light: Color,
    pub gem: Color,
}

impl Figure<'_> {
    pub fn draw(&self) {
        let Self { painter, pose, costume, .. } = *self;
        let breath = 1.0 + 0.012 * (self.time * 2.2).sin();
        painter.place(pose.offset, pose.lean, vec2(1.0, costume.height * breath), || {
            self.draw_cape();
            self.draw_boots();
            self.draw_arm(vec2(9.0, -63.0), pose.staff_hand, costume.robe.darker(0.25));
            self.draw_robe();
            self.part(costume.collar, costume.cape.lighter(0.08));
            painter.place(HEAD, pose.head_tilt, Vec2::splat(1.12), || self.draw_head());
            painter.turned(pose.staff_hand, pose.staff_angle, || self.draw_staff());
            self.draw_hand(pose.staff_hand);
            self.draw_arm(vec2(-9.0, -62.0), pose.free_hand, costume.robe);
            self.draw_hand(pose.free_hand);
        });
    }

    fn tint(&self, color: Color) -> Color {
        let [red, green, blue, strength] = self.wash.0;
        color.mix(Color([red, green, blue, 1.0]), strength)
    }

    /// An outlined shape, dark behind and lit in front.
    fn part(&self, path: &'static str, color: Color) {
        let [red, green, blue, strength] = self.light.0;
        let front = color.lighter(0.16).mix(Color([red, green, blue, 1.0]), strength);
        let stops =
            [(0.0, self.tint(color.mix(INK, 0.42))), (0.55, self.tint(color)), (1.0, self.tint(front))];
        self.painter.stroke(path, OUTLINE * 1.6, INK);
        self.painter.fill(path, self.painter.linear(vec2(-22.0, 0.0), vec2(20.0, 0.0), &stops));
    }

    fn sway(&self, speed: f32) -> f32 {
        (self.time * speed).sin() + 0.4 * (self.time * speed * 2.3).sin()
    }

    fn draw_cape(&self) {
        let lift = 0.07 + 0.04 * self.sway(1.5) + self.pose.lean.max(0.0) * 1.3 + self.pose.tuck * 0.2;
        let scale = vec2(self.costume.girth, 1.0 - 0.15 * self.pose.tuck);
        self.painter.place(vec2(-4.0, -68.0), lift, scale, || self.part(CAPE, self.costume.cape));
    }

    fn draw_boots(&self) {
        for x in [-10.0, 12.0] {
            let at = vec2(x * (1.0 - 0.5 * self.pose.tuck), 1.0 - 9.0 * self.pose.tuck);
            self.painter.turned(at, self.pose.tuck * 0.6, || self.part(BOOT, WOOD.darker(0.3)));
        }
    }

    fn draw_robe(&self) {
        let Self { painter, costume, .. } = *self;
        let trim = self.tint(costume.trim);
        let scale = vec2(costume.girth, 0.97 - 0.15 * self.pose.tuck);
        // It hangs from the shoulders.
        painter.place(vec2(0.0, -70.0), 0.018 * self.sway(1.8), scale, || {
            painter.at(vec2(0.0, 70.0), 1.0, || {
                self.part(ROBE, costume.robe);
                painter.fill(
                    "M-8-40Q-13-20-16-1L-10 0Q-9-22-8-40ZM-1-38Q-4-18-3 1H1Q-1-18-1-38Z",
                    INK.alpha(0.22),
                );
                painter.fill("M6-42L8 0L18-1Q13-22 9-42Z", self.tint(costume.cape));
                painter.stroke("M-24-5Q0 2 24-5M6-42L8-2M9-42Q13-22 18-4", 1.7, trim);
                painter.stroke("M-13-43Q0-39 13-43", 5.0, self.tint(WOOD.darker(0.45)));
                painter.ring(vec2(6.0, -41.5), vec2(2.6, 3.0), 1.6, trim);
            });
        });
    }

    fn draw_head(&self) {
        let Self { painter, costume, pose, .. } = *self;
        self.part(costume.back_hair, costume.hair);
        self.part("M-9-8H11Q12-3 12-2Q17 2 12 4Q11 12 2 12Q-9 10-9-8Z", costume.skin);
        painter.circle(vec2(1.0, 3.0), 2.6, hex(0xff6a6a).alpha(0.25));
        self.part(costume.beard, costume.hair);
        painter.ellipse(vec2(8.0, 7.5), vec2(2.4, 0.5 + 2.0 * pose.mouth), hex(0x4a1424));
        let blink = if self.time % 3.7 < 0.12 { 0.0 } else { pose.eyes };
        for eye in [vec2(2.5, -1.0), vec2(9.0, -1.2)] {
            if blink > 0.25 {
                painter.ellipse(eye, vec2(2.2, 2.7 * blink), WHITE);
                painter.ellipse(eye + vec2(0.7, 0.0), vec2(1.3, 2.0 * blink), INK);
            } else {
                painter.arc(eye - vec2(0.0, 0.6), vec2(2.0, 1.4), 0.2..2.9, 0.9, INK);
            }
        }
        painter.stroke("M-1-5L5-3.6M7.5-3.6L12-5", 1.5, self.tint(costume.hair.darker(0.2)));
        painter.turned(vec2(0.0, -1.5), 0.025 * self.sway(1.3), || {
            self.part(costume.hat, costume.robe.darker(0.08));
            painter.fill(costume.hat_trim, self.tint(costume.trim));
        });
    }

    fn draw_arm(&self, shoulder: Vec2, hand: Vec2, color: Color) {
        let along = (hand - shoulder).normalize_or(Vec2::X);
        let down = if along.x < 0.0 { -along.perp() } else { along.perp() };
        let wrist = hand - along * 3.5;
        let elbow = shoulder.midpoint(wrist) + down * 2.5;
        let cuff = [wrist - down * 4.5, wrist + down * 9.0 - along * 2.0];
        let sleeve = [
            shoulder - down * 4.0,
            elbow - down * 4.5,
            cuff[0],
            cuff[1],
            elbow + down * 5.5,
            shoulder + down * 4.5,
            shoulder - along * 3.0,
            shoulder - down * 4.0,
        ];
        self.painter.line(&sleeve, OUTLINE * 1.4, INK);
        self.painter.polygon(&sleeve, self.tint(color));
        self.painter.line(&cuff, 2.0, self.tint(self.costume.trim));
    }

    fn draw_hand(&self, at: Vec2) {
        self.painter.at(at, 1.0, || {
            self.part("M-4-2Q-3-5 0-4L2-6Q4-5 3-3Q6 0 4 3Q0 6-4 2Z", self.costume.skin);
            self.painter.stroke("M1-1h3M1 1.5h3", 0.6, INK.alpha(0.5));
        });
    }

    fn draw_staff(&self) {
        let Self { painter, gem, .. } = *self;
        let top = vec2(0.0, -STAFF_LENGTH.0);
        for (width, color) in [(3.0 + OUTLINE * 1.5, INK), (3.0, self.tint(WOOD))] {
            painter.line(&[vec2(0.0, STAFF_LENGTH.1), top + vec2(0.0, 12.0)], width, color);
            painter.at(top, 1.0, || painter.stroke(self.costume.staff_head, width - 0.4, color));
        }
        painter.lit(|| painter.glow(top, 24.0 + 2.5 * self.sway(3.0), gem.alpha(0.8)));
        painter.at(top, 1.0, || {
            painter.fill("M0-7L5-1L0 6L-5-1Z", gem);
            painter.fill("M0-7L2-1L0 6L-2-1Z", WHITE.alpha(0.85));
        });
    }
}
