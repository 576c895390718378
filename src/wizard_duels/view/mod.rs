//! Draws the duel on canvas 2D, from its state and its events.

mod actor;
mod costume;
mod figure;
mod land;
mod palette;
mod pose;
mod sky;
mod spells;
mod stage;

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use self::actor::Actor;
use self::figure::Figure;
use self::palette::*;
use self::stage::Stage;
use super::rivals::Guise;
use super::rules::{Duel, Event, Phase, Projectile, Side};
use super::tuning::Shot;
use crate::engine::color::{Color, WHITE};
use crate::engine::easing::{follow, lerp, progress};
use crate::platform::dom;
use crate::platform::painter::Painter;
use crate::platform::particles::Shape::{Flare, Mote, Spark};
use crate::platform::particles::{Particles, Spray};
use crate::text::wizard_duels as text;

/// The moon starts to darken this long before healing ends.
const ECLIPSE_WARNING_TICKS: u32 = 300;
const SLOW_MOTION_SECONDS: f32 = 1.1;
const RISING_MOTE: Spray = Spray::new(Mote, 1, 2.0, 8.0, 0.9, -170.0);

pub struct View {
    painter: Painter,
    /// The part of the page that the bars and buttons leave free.
    arena: HtmlElement,
    stage: Stage,
    guise: Guise,
    night: Night,
    sky: Painter,
    land: Painter,
    actors: [Actor; 2],
    particles: Particles,
    time: f32,
    eclipse: f32,
    shake: f32,
    slow_motion_seconds: f32,
    calm: bool,
    /// With two players, one's blindness must not cloud the other's view.
    shared: bool,
}

impl View {
    pub fn new(canvas: HtmlElement, arena: HtmlElement, guise: Guise, shared: bool) -> Self {
        let look = costume::look(guise);
        Self {
            painter: Painter::new(canvas),
            arena,
            stage: Stage::default(),
            guise,
            night: look.night,
            sky: Painter::offscreen(),
            land: Painter::offscreen(),
            actors: [Actor::new(&costume::HERO, 0.0), Actor::new(look.costume, 1.3)],
            particles: Particles::default(),
            time: 0.0,
            eclipse: 0.0,
            shake: 0.0,
            slow_motion_seconds: 0.0,
            calm: false,
            shared,
        }
    }

    /// Changes the rival and their arena.
    pub fn set_guise(&mut self, guise: Guise) {
        if std::mem::replace(&mut self.guise, guise) == guise {
            return;
        }
        let look = costume::look(guise);
        self.actors[Side::Opponent] = Actor::new(look.costume, 1.3);
        self.actors[Side::Opponent].gesture(pose::RAISING, 0.6);
        self.night = look.night;
        self.stage = Stage::default();
    }

    pub fn react(&mut self, event: Event) {
        let (stage, particles) = (&self.stage, &mut self.particles);
        let overhead = |side: Side| stage.feet(side) + vec2(34.0 * side.facing() as f32, -112.0);
        match event {
            Event::Cast(side, shot) => {
                self.actors[side].gesture(pose::CASTING, 0.26);
                particles.spray(
                    &Spray::new(Flare, 1, 46.0, 0.0, 0.25, 0.0),
                    stage.staff_tip(side),
                    shot_color(shot),
                );
                if shot.is_combo() {
                    let name = if shot == Shot::Steam { text::ARENA_STEAM } else { text::ARENA_EXPLOSION };
                    particles.words(
                        name.to_string(),
                        stage.staff_tip(side) - vec2(0.0, 40.0),
                        15.0,
                        shot_color(shot).lighter(0.4),
                    );
                }
            }
            Event::Healed(side, hp) => {
                self.actors[side].gesture(pose::RAISING, 0.55);
                particles.spray(
                    &Spray::new(Flare, 1, 95.0, 0.0, 0.9, 0.0),
                    stage.chest(side),
                    HEAL.alpha(0.8),
                );
                particles.trickle(
                    &RISING_MOTE,
                    stage.feet(side) - vec2(0.0, 40.0),
                    vec2(34.0, 42.0),
                    HEAL,
                    36.0,
                );
                particles.words(format!("+{hp}"), overhead(side), 22.0, HEAL);
            }
            Event::Hit(side, shot) => {
                self.actors[side].hurt();
                spells::burst(particles, shot, stage.chest(side).midpoint(stage.staff_tip(side)));
                // Two hits often land together, so each kind has a height of its own.
                let at = overhead(side) + vec2(0.0, 20.0 * (shot as i32 % 3 - 1) as f32);
                particles.words(format!("−{}", shot.damage()), at, 17.0 + shot.damage() as f32 * 0.3, WHITE);
                self.shake = self.shake.max(shot.damage() as f32 * 0.14);
            }
            Event::Blocked(side, shot) => {
                self.actors[side].block();
                particles.spray(
                    &Spray::new(Spark, 18, 2.2, 240.0, 0.4, 260.0),
                    stage.staff_tip(side),
                    shot_color(shot),
                );
                particles.spray(&Spray::new(Flare, 1, 50.0, 0.0, 0.3, 0.0), stage.staff_tip(side), SHIELD);
                particles.words(text::ARENA_BLOCKED.to_string(), overhead(side), 14.0, SHIELD.lighter(0.5));
            }
            Event::RoundEnded(_) => self.slow_motion_seconds = SLOW_MOTION_SECONDS,
            _ => {}
        }
    }

    pub fn advance(&mut self, real_seconds: f32, duel: &Duel, calm: bool) {
        self.calm = calm;
        self.slow_motion_seconds -= real_seconds;
        let seconds = real_seconds * lerp(1.0, 0.22, progress(0.0, 0.3, self.slow_motion_seconds));
        self.time += seconds;
        self.shake *= 1.0 - follow(9.0, real_seconds);
        let due = progress(
            ECLIPSE_WARNING_TICKS as f32,
            0.0,
            duel.arena.eclipse_tick.saturating_sub(duel.arena.tick) as f32,
        );
        self.eclipse = if due == 0.0 && self.eclipse < 0.01 {
            0.0
        } else {
            lerp(self.eclipse, due, follow(6.0, seconds))
        };
        for side in Side::BOTH {
            let wizard = duel.arena.wizard(side);
            let victorious = duel.arena.wizard(side.other()).hp == 0;
            self.actors[side].advance(seconds, wizard, duel.phase == Phase::Fighting, victorious);
            if wizard.meditating {
                self.particles.trickle(
                    &RISING_MOTE,
                    self.stage.feet(side),
                    vec2(38.0, 6.0),
                    MEDITATION,
                    30.0 * seconds,
                );
            }
        }
        for projectile in &duel.arena.projectiles {
            spells::leave_trail(
                &mut self.particles,
                projectile.shot,
                self.stage.shot(projectile.x as f32),
                seconds,
            );
        }
        self.particles.advance(seconds);
    }

    pub fn draw(&mut self, duel: &Duel, blend: f32, paused: bool) {
        let resized = self.fit();
        if self.painter.canvas.is_collapsed() || (paused && !resized) {
            return;
        }
        let Self { painter, stage, .. } = &*self;
        let shake = if self.calm {
            Vec2::ZERO
        } else {
            vec2((self.time * 71.0).sin(), (self.time * 53.0).cos() * 0.6) * self.shake
        };
        painter.begin();
        painter.stamp(&self.sky, Vec2::ZERO);
        painter.at(stage.origin, stage.scale, || {
            sky::draw_weather(painter, stage, &self.night, self.time, self.eclipse)
        });
        painter.stamp(&self.land, shake.round());
        painter.at(stage.origin + shake * stage.scale, stage.scale, || {
            self.draw_fight(duel, blend);
            sky::draw_embers(painter, stage, &self.night, self.time);
            if !self.shared {
                painter.faded(self.actors[Side::Player].fog, || self.draw_blindness());
            }
        });
    }

    /// Follows the page's layout, and repaints the scenery when that changes.
    fn fit(&mut self) -> bool {
        let resized = self.painter.canvas.fit();
        let (size, pixels) = (self.painter.canvas.size(), self.painter.canvas.pixels());
        let (corner, room) = dom::bounds(&self.arena);
        let stage = Stage::new(size, corner, room);
        if (!resized && stage == self.stage) || self.painter.canvas.is_collapsed() {
            return false;
        }
        self.stage = stage;
        for (layer, draw) in [&mut self.sky, &mut self.land].into_iter().zip([sky::draw_night, land::draw]) {
            layer.canvas.resize(size, pixels);
            layer.begin();
            layer.clear();
            layer.at(stage.origin, stage.scale, || draw(layer, &stage, &self.night));
        }
        true
    }

    fn draw_fight(&self, duel: &Duel, blend: f32) {
        let Self { painter, stage, .. } = self;
        let place = |shot: &Projectile| stage.shot(shot.x as f32 + shot.velocity() as f32 * blend);
        let shots = || duel.arena.projectiles.iter();
        painter.lit(|| {
            for shot in shots() {
                painter.haze(vec2(place(shot).x, 2.0), vec2(95.0, 20.0), shot_color(shot.shot).alpha(0.55));
            }
        });
        for side in Side::BOTH {
            let light_from = |shot: &Projectile| {
                shot_color(shot.shot)
                    .alpha(0.75 * progress(190.0, 30.0, place(shot).distance(stage.chest(side))))
            };
            let light = shots()
                .map(light_from)
                .max_by(|a: &Color, b| a.0[3].total_cmp(&b.0[3]))
                .unwrap_or(WHITE.alpha(0.0));
            painter.place(stage.feet(side), 0.0, vec2(side.facing() as f32, 1.0), || {
                self.actors[side].draw(painter, duel.arena.wizard(side), light, self.calm);
            });
        }
        for shot in shots() {
            let flown = place(shot).distance(stage.staff_tip(shot.owner));
            painter.place(place(shot), 0.0, vec2(shot.owner.facing() as f32, 1.0), || {
                spells::draw_shot(painter, shot.shot, self.time, flown);
            });
        }
        self.particles.draw(painter);
    }

    /// Steam over the far side of the arena. The controls are elements, so they stay clear.
    fn draw_blindness(&self) {
        for bank in 0..5 {
            let drift = self.time * 0.9 + bank as f32 * 1.9;
            let at = vec2(
                self.stage.reach * (bank as f32 * 0.38 - 0.45) + 16.0 * drift.sin(),
                -66.0 + 14.0 * drift.cos(),
            );
            self.painter.haze(at, vec2(self.stage.reach * 0.75, 135.0), STEAM.alpha(0.8));
        }
    }
}

/// Paints a rival's head and shoulders, before their own sky.
pub fn draw_portrait(canvas: HtmlElement, guise: Guise) {
    const SIZE: Vec2 = Vec2::splat(72.0);
    let look = costume::look(guise);
    let mut painter = Painter::new(canvas);
    painter.canvas.resize(SIZE, SIZE * 3.0);
    painter.begin();
    painter.rect(Vec2::ZERO, SIZE, painter.vertical(0.0, look.night.sky, SIZE.y, look.night.horizon));
    let (costume, clear) = (look.costume, WHITE.alpha(0.0));
    let figure = Figure {
        painter: &painter,
        costume,
        pose: pose::READY,
        time: 1.0,
        wash: clear,
        light: clear,
        gem: costume.gem,
    };
    painter.place(vec2(39.0, 46.0 + 72.0 * costume.height), 0.0, vec2(-0.9, 0.9), || figure.draw());
}
