//! Draws a run in WebGL2 through three-d, from its state and its events.

mod camera;
mod effects;
mod gpu;
mod hero;
mod mesh;
pub mod models;
mod prizes;
mod scenery;
mod skeletons;
mod sprites;
mod stage;
mod surface;
mod swarm;
mod terrain;
mod textures;
mod uniforms;

use glam::Vec2;
use web_sys::HtmlElement;

use self::camera::Camera;
use self::effects::Effects;
use self::hero::Hero;
use self::prizes::Prizes;
use self::stage::Stage;
use self::surface::Surface;
use self::swarm::Swarm;
use self::terrain::Terrain;
use self::uniforms::Uniforms;
use super::daylight::{Daylight, time_of_day};
use super::governor::Detail;
use super::rules::{Event, Phase, Run};
use super::tuning::WALK_SPEED;
use crate::engine::easing::lerp;
use crate::engine::settings::Quality;

/// The sharpest picture. A phone's screen has more pixels than its battery can fill.
const MAX_PIXELS: f32 = 1920.0 * 1200.0;
const GROWTH_PER_SECOND: f32 = 0.55;

/// What the last tick changed from, so that frames between ticks can be drawn between the two.
#[derive(Clone, Copy)]
struct Before {
    at: Vec2,
    height: f32,
    forward: Vec2,
}

impl Before {
    fn of(run: &Run) -> Self {
        Self { at: run.player.at, height: run.player.height(), forward: run.forward }
    }
}

pub struct View {
    surface: Surface,
    stage: Stage,
    camera: Camera,
    hero: Hero,
    swarm: Swarm,
    prizes: Prizes,
    effects: Effects,
    before: Before,
    /// From the last tick but one (0) to the last (1).
    blend: f32,
    /// The level, as far as the plants have caught up with it.
    growth: f32,
    calm: bool,
}

impl View {
    /// Nothing, if this browser has no working WebGL2.
    pub fn new(canvas: HtmlElement, run: &Run, quality: Quality) -> Option<Self> {
        let mut view = Self {
            surface: Surface::new(canvas, quality)?,
            stage: Stage::new(Terrain::new(&run.island)),
            camera: Camera::default(),
            hero: Hero::default(),
            swarm: Swarm::default(),
            prizes: Prizes::default(),
            effects: Effects::default(),
            before: Before::of(run),
            blend: 1.0,
            growth: run.level() as f32,
            calm: false,
        };
        view.advance(0.0, run, 1.0, false, false);
        Some(view)
    }

    pub fn begin(&mut self, run: &Run) {
        self.stage.terrain = Terrain::new(&run.island);
        (self.swarm, self.prizes, self.effects) = Default::default();
        (self.before, self.growth) = (Before::of(run), run.level() as f32);
        self.camera.cut();
        self.advance(0.0, run, 1.0, false, self.calm);
    }

    pub fn is_lost(&self) -> bool {
        self.surface.is_lost()
    }

    pub fn before_tick(&mut self, run: &Run) {
        self.before = Before::of(run);
    }

    pub fn react(&mut self, event: Event, run: &Run) {
        self.effects.react(event, run, &self.stage);
        self.prizes.react(event);
        match event {
            Event::Jumped => self.hero.bounce(-4.0),
            Event::Landed | Event::Stomped(_) => self.hero.bounce(5.5),
            Event::Hit(_) => self.camera.shake = 0.3,
            Event::Bowled(_) => self.camera.shake = 0.1,
            _ => {}
        }
    }

    /// Until the run has `started`, this is the title's scene.
    pub fn advance(&mut self, seconds: f32, run: &Run, blend: f32, started: bool, calm: bool) {
        let (player, playing) = (&run.player, started && run.phase == Phase::Playing);
        (self.blend, self.calm) = (if playing { blend } else { 1.0 }, calm);
        self.stage.time += seconds;
        self.growth = (self.growth + GROWTH_PER_SECOND * seconds).min(run.level() as f32);
        let place = (
            self.before.at.lerp(player.at, self.blend),
            lerp(self.before.height, player.height(), self.blend),
        );
        self.hero.advance(seconds, player, place, started.then_some(run.phase), run.forward);
        let fast = playing && (player.is_dashing() || player.haste_ticks > 0);
        self.camera.advance(seconds, self.stage.above(place.0, 0.25 * place.1), playing, fast, calm);
        self.camera.give_room(seconds, -player.velocity.dot(run.forward) / WALK_SPEED);
        self.swarm.advance(seconds, run, playing);
        self.prizes.advance(seconds);
        self.effects.advance(seconds, run, &self.stage);
    }

    pub fn draw(&mut self, run: &Run, detail: Detail, paused: bool) {
        let resized = self.surface.canvas.fit_within(MAX_PIXELS, detail.resolution);
        let (size, pixels) = (self.surface.canvas.size(), self.surface.canvas.pixels());
        let Some((_, rebuilt)) = self.surface.ready(&run.island, self.stage.terrain) else { return };
        if self.surface.canvas.is_collapsed() || (paused && !resized && !rebuilt) {
            return;
        }
        let light = Daylight::at(time_of_day(run.total_ticks()));
        let forward = self.before.forward.lerp(run.forward, self.blend).normalize_or(run.forward);
        let stage = &mut self.stage;
        stage.night = light.night;
        stage.begin(self.camera.viewpoint(forward, size.x / size.y, &stage.terrain));
        self.hero.draw(stage, &run.player, self.calm);
        // A winner has the island to themselves.
        if run.phase != Phase::Won {
            self.swarm.draw(stage, run, 1.0 - self.blend);
        }
        self.prizes.draw(stage, run);
        self.effects.draw(stage, run);
        let uniforms = Uniforms::new(stage, self.hero.at, self.growth, &light, detail);
        if let Some((gpu, _)) = self.surface.ready(&run.island, self.stage.terrain) {
            gpu.draw([pixels.x as u32, pixels.y as u32], &self.stage, &uniforms, detail);
        }
    }

    /// Whether something on the ground is well inside the picture.
    pub fn shows(&self, at: Vec2) -> bool {
        self.stage.sees(at, -0.2)
    }
}
