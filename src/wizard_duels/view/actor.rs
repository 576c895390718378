//! Brings one wizard to life: chooses their pose, and draws them with their shield and afflictions.

use glam::{Vec2, vec2};

use super::costume::Costume;
use super::figure::Figure;
use super::palette::*;
use super::pose::{self, Pose};
use crate::engine::color::{BLACK, Color, WHITE};
use crate::engine::easing::{follow, lerp, overshoot};
use crate::platform::painter::Painter;
use crate::wizard_duels::rules::Wizard;
use crate::wizard_duels::tuning::Spell;

const SHIELD_CENTRE: Vec2 = vec2(0.0, -60.0);
const SHIELD_RADII: Vec2 = vec2(52.0, 76.0);
const RIPPLE_SECONDS: f32 = 0.45;
const HURT_SECONDS: f32 = 0.3;

pub struct Actor {
    pub costume: &'static Costume,
    pose: Pose,
    /// A pose that an event asked for, and the seconds for which it still holds.
    gesture: (Pose, f32),
    time: f32,
    hurt_seconds: f32,
    ripple_seconds: f32,
    /// How far each effect has faded in.
    shield: f32,
    frost: f32,
    pub fog: f32,
}

impl Actor {
    /// `time` keeps the two wizards from breathing in step.
    pub fn new(costume: &'static Costume, time: f32) -> Self {
        let (pose, gesture) = (pose::READY, (pose::READY, 0.0));
        Self {
            costume,
            pose,
            gesture,
            time,
            hurt_seconds: 0.0,
            ripple_seconds: 0.0,
            shield: 0.0,
            frost: 0.0,
            fog: 0.0,
        }
    }

    pub fn gesture(&mut self, pose: Pose, seconds: f32) {
        self.gesture = (pose, seconds);
    }

    pub fn hurt(&mut self) {
        self.hurt_seconds = HURT_SECONDS;
        self.gesture(pose::FLINCHING, HURT_SECONDS);
    }

    pub fn block(&mut self) {
        self.ripple_seconds = RIPPLE_SECONDS;
    }

    pub fn advance(&mut self, seconds: f32, wizard: &Wizard, fighting: bool, victorious: bool) {
        let active = |ticks: u32| f32::from(fighting && ticks > 0);
        self.shield = lerp(self.shield, active(wizard.shield_ticks), follow(24.0, seconds));
        self.frost = lerp(self.frost, active(wizard.slow_ticks), follow(10.0, seconds));
        self.fog = lerp(self.fog, active(wizard.blind_ticks), follow(7.0, seconds));
        self.time += seconds * (1.0 - 0.6 * self.frost);
        for timer in [&mut self.gesture.1, &mut self.hurt_seconds, &mut self.ripple_seconds] {
            *timer = (*timer - seconds).max(0.0);
        }
        let (target, speed) = match wizard {
            Wizard { hp: 0, .. } => (pose::FALLEN, 5.0),
            _ if self.gesture.1 > 0.0 => (self.gesture.0, 34.0),
            _ if victorious => (pose::RAISING, 6.0),
            Wizard { shield_ticks: 1.., .. } => (pose::SHIELDING, 26.0),
            Wizard { meditating: true, .. } => (pose::MEDITATING, 9.0),
            Wizard { blind_ticks: 1.., .. } => (pose::BLINDED, 12.0),
            _ if wizard.recovery_ticks() > 0 => (pose::RECOVERING, 8.0),
            _ => (pose::READY, 10.0),
        };
        self.pose = self.pose.toward(target, follow(speed, seconds));
    }

    /// Draws facing right, with the feet at the origin. `light` is the spell light that reaches them.
    pub fn draw(&self, painter: &Painter, wizard: &Wizard, light: Color, calm: bool) {
        let mut pose = self.pose;
        pose.offset.y += pose.tuck * 2.5 * (self.time * 3.0).sin();
        painter.haze(vec2(0.0, 2.0), vec2(46.0 - 10.0 * pose.tuck, 10.0), BLACK.alpha(0.85));
        painter.faded(pose.tuck, || self.draw_aura(painter));
        let flash = if calm { 0.0 } else { 0.75 * self.hurt_seconds / HURT_SECONDS };
        let wash = if flash > 0.3 * self.frost { WHITE.alpha(flash) } else { ICE.alpha(0.5 * self.frost) };
        // The gem holds the colour of a spell that is waiting for its combo.
        let gem = match wizard.open_chain() {
            Some(Spell::Fire) => FIRE,
            Some(Spell::Ice) => ICE,
            Some(Spell::Lightning) => LIGHTNING,
            _ => self.costume.gem,
        };
        Figure { painter, costume: self.costume, pose, time: self.time, wash, light, gem }.draw();
        painter.faded(self.frost, || self.draw_frost(painter));
        painter.faded(self.fog, || self.draw_fog(painter));
        painter.faded(self.shield, || {
            painter.at(SHIELD_CENTRE, overshoot(self.shield), || self.draw_shield(painter))
        });
    }

    fn draw_aura(&self, painter: &Painter) {
        painter.lit(|| {
            painter.haze(vec2(0.0, -58.0), vec2(70.0, 95.0), MEDITATION.alpha(0.5));
            painter.ring(Vec2::Y, vec2(42.0, 9.2), 1.6, MEDITATION);
            for rune in 0..6 {
                let angle = self.time * 1.6 + rune as f32 * 1.047;
                painter.arc(Vec2::Y, vec2(34.0, 7.5), angle..angle + 0.55, 2.2, MEDITATION);
            }
        });
    }

    fn draw_frost(&self, painter: &Painter) {
        const CRYSTALS: &str = "M-32 4L-35-13L-25-3L-21-25L-13-4L-7-14L-1-2L7-19L13-3L22-27L25-5L35-14L32 4Z";
        painter.place(Vec2::ZERO, 0.0, vec2(1.0, self.frost), || {
            painter
                .fill(CRYSTALS, painter.vertical(-26.0, WHITE.alpha(0.95), 4.0, ICE.darker(0.2).alpha(0.75)));
            painter.stroke("M-21-25L-19 3M7-19L6 3M22-27L19 3", 0.7, WHITE.alpha(0.8));
        });
    }

    fn draw_fog(&self, painter: &Painter) {
        for puff in 0..7 {
            let angle = self.time * 1.8 + puff as f32 * 0.9;
            let at = vec2(3.0 + 17.0 * angle.cos(), -84.0 + 5.0 * (angle * 1.3).sin());
            painter.circle(at, 8.0 + 2.0 * (angle * 2.0).sin(), STEAM.alpha(0.5));
        }
    }

    fn draw_shield(&self, painter: &Painter) {
        let struck = self.ripple_seconds / RIPPLE_SECONDS;
        painter.lit(|| {
            painter.place(Vec2::ZERO, 0.0, SHIELD_RADII, || {
                let skin = [
                    (0.55, SHIELD.alpha(0.04)),
                    (0.88, SHIELD.alpha(0.25 + 0.3 * struck)),
                    (1.0, SHIELD.alpha(0.7)),
                ];
                painter.circle(Vec2::ZERO, 1.0, painter.radial(Vec2::ZERO, 1.0, &skin));
                painter.clipped("M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0", || {
                    for wave in [0.0, 0.22, 0.44] {
                        let radius = (1.0 - struck) * 1.7 - wave;
                        painter.ring(Vec2::X, vec2(radius, radius * 0.75), 0.05, WHITE.alpha(struck * 0.8));
                    }
                });
            });
            painter.arc(Vec2::ZERO, SHIELD_RADII, -1.1..1.1, 2.6, SHIELD.lighter(0.6));
            painter.arc(Vec2::ZERO, SHIELD_RADII * 0.86, -2.5..-1.85, 2.2, WHITE.alpha(0.4));
        });
    }
}
