//! What a level looks like: its run and events go in, and a [`Stage`] comes out.

mod backdrop;
pub mod camera;
pub mod figure;
mod fixtures;
mod foes;
mod models;
mod pieces;

use glam::{Vec2, Vec3, Vec3Swizzles};

use self::backdrop::Backdrop;
use self::camera::Camera;
use self::figure::{Drawing, Maker, Moment};
use self::fixtures::Fixtures;
use self::pieces::{Pieces, SIGHT};
use super::rules::Run;
use super::rules::course::Director;
use super::rules::event::{Event, Fuss};
use super::rules::lamps::Part;
use super::rules::tuning::{IMMUNE_TICKS, RUN};
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::governor::Detail;
use crate::cloverloft::scene::cast::cut_out::CutOut;
use crate::cloverloft::scene::cast::wick::{Doing, Mood, Wick};
use crate::cloverloft::scene::effects::*;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Stage;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Mesh, Workshop};
use crate::cloverloft::scene::{Lighting, Showing};
use crate::engine::easing::lerp;

/// Where the shadow goes when there is no ground below.
const NO_FLOOR: f32 = -1000.0;

/// An island's sky, light and figures.
pub struct Setting {
    /// The light in its first level (0) or its second (1).
    pub daylight: fn(usize) -> Daylight,
    /// One of the islands on its horizon, by number. It faces along z.
    pub neighbour: fn(&mut Mesh, usize),
    /// One for each kind of device in its levels, other than spools and bells.
    pub figures: &'static [Maker],
    /// Draws what is in the air, such as birds or rain.
    pub weather: fn(&mut Moment),
}

pub struct Scene {
    pub stage: Stage,
    pub lighting: Lighting,
    pub camera: Camera,
    /// In a staged scene, it takes over the camera and the light.
    pub director: Option<Director>,
    setting: &'static Setting,
    backdrop: Backdrop,
    pieces: Pieces,
    fixtures: Fixtures,
    /// In the order of the run's devices.
    pub drawings: Vec<Option<Drawing>>,
    wick: Wick,
    pub ghost: CutOut,
    effects: Effects,
    showing: Showing,
    undrawn_seconds: f32,
}

impl Scene {
    /// `index` is which of the island's levels this is. An earlier scene's workshop saves memory.
    pub fn new(
        mut workshop: Workshop,
        run: &Run,
        setting: &'static Setting,
        index: usize,
        coat: Coat,
    ) -> Self {
        workshop.clear();
        let makers = || foes::FIGURES.iter().chain(setting.figures);
        let devices = run.course.devices.iter();
        Self {
            drawings: devices
                .map(|(device, _)| makers().find_map(|make| make(&**device, &mut workshop)))
                .collect(),
            backdrop: Backdrop::new(&mut workshop, setting.neighbour),
            pieces: Pieces::new(&mut workshop, &run.course.pieces),
            fixtures: Fixtures::new(&mut workshop, run.world()),
            wick: Wick::new(&mut workshop, coat),
            ghost: CutOut::new(&mut workshop),
            stage: Stage::new(workshop),
            lighting: Lighting { day: (setting.daylight)(index), ..Lighting::default() },
            camera: Camera::default(),
            director: None,
            effects: Effects::default(),
            showing: Showing { blend: 1.0, aspect: 1.0, calm: false },
            undrawn_seconds: 0.0,
            setting,
        }
    }

    pub fn react(&mut self, event: Event, run: &Run) {
        let (feet, chest, effects) = (run.world().feet(), run.world().hero.chest(), &mut self.effects);
        match event {
            Event::Jumped | Event::Bounced => {
                self.wick.bounce(-7.0);
                effects.burst(DUST, 6, feet, &[CREAM]);
            }
            Event::Landed(speed) => {
                self.wick.bounce(24.0 * speed);
                effects.burst(DUST, (20.0 * speed) as usize, feet + Vec3::Y * 0.3, &[CREAM]);
            }
            Event::Dashed => effects.burst(DUST, 8, feet + Vec3::Y * 0.5, &[CREAM]),
            Event::Refused | Event::WoundDown => effects.burst(STEAM, 5, chest, &[STEEL.lighter(0.4)]),
            Event::Hooked(at) => effects.burst(SPARKS, 6, at, &[SAFFRON, CREAM]),
            Event::Flung => self.wick.bounce(-5.0),
            Event::Hurt => {
                self.camera.shake = 0.3;
                self.wick.bounce(7.0);
                effects.burst(SPARKS, 12, chest, &[CORAL, CORAL, CREAM]);
            }
            Event::Fell => effects.burst(DUST, 14, feet, &[CREAM]),
            Event::Returned => {
                self.camera.cut();
                effects.burst(RIPPLE, 1, feet, &[CREAM]);
                effects.burst(DUST, 10, chest, &[CREAM]);
            }
            Event::Spark(at, _) => effects.burst(TRAIL, 4, at, &[SAFFRON, FLAME_HEART]),
            Event::Clover(at) | Event::Stamp(at) => {
                self.wick.flare();
                let color = if event == Event::Clover(at) { CLOVER } else { SAFFRON };
                effects.burst(SPARKS, 16, at, &[color, FLAME_HEART]);
            }
            Event::LampLit(index) => {
                let lamp = run.world().lamps[index];
                effects.burst(SPARKS, 20, lamp.at + Vec3::Y * models::FLAME_HEIGHT, &[SAFFRON, FLAME_HEART]);
                if !lamp.by_touch {
                    self.camera.reveal();
                }
            }
            Event::Finished => effects.burst(CONFETTI, 60, feet + Vec3::Y * 4.0, &DYES),
            Event::Noise(_, fuss, at) => self.fuss(fuss, at),
        }
    }

    fn fuss(&mut self, fuss: Fuss, at: Vec3) {
        let (effects, raised) = (&mut self.effects, at + Vec3::Y * 1.5);
        match fuss {
            Fuss::None => {}
            Fuss::Dust => effects.burst(DUST, 8, at, &[CREAM]),
            Fuss::Sparks => effects.burst(SPARKS, 9, raised, &[SAFFRON, CREAM]),
            Fuss::Splinters => {
                self.camera.shake = 0.15;
                effects.burst(CONFETTI, 26, raised, &[MAPLE, WALNUT]);
                effects.burst(DUST, 12, raised, &[SAND]);
            }
            Fuss::Slam => {
                self.camera.shake = 0.4;
                effects.burst(DUST, 18, at + Vec3::Y * 0.5, &[CREAM]);
            }
            Fuss::Confetti => effects.burst(CONFETTI, 40, raised, &DYES),
        }
    }

    /// Until the level has `started`, Wick waits beside the chart. Returns whether a foot has come down.
    pub fn advance(&mut self, seconds: f32, run: &Run, started: bool, showing: Showing) -> bool {
        let (world, hero) = (run.world(), &run.world().hero);
        (self.showing, self.undrawn_seconds) = (showing, self.undrawn_seconds + seconds);
        self.stage.time += seconds;
        let feet = hero.body.before.lerp(hero.body.feet, showing.blend);
        let mood = match world.hp {
            _ if !started => Mood::Waiting,
            _ if world.finished => Mood::Triumphant,
            0 => Mood::WoundDown,
            _ => Mood::Busy,
        };
        let is_posing = !started || world.finished;
        let doing = Doing {
            feet,
            floor: if hero.body.ground.is_some() {
                feet.y
            } else {
                world.floor_below(feet).unwrap_or(NO_FLOOR)
            },
            facing: if is_posing { Vec2::from_angle(0.4).rotate(-run.forward) } else { hero.facing },
            pace: if hero.swing.is_some() { 0.0 } else { hero.body.velocity.xz().length() / RUN * 1.25 },
            dashing: hero.is_dashing(),
            hurt: (hero.immune_ticks as f32 / IMMUNE_TICKS as f32).min(0.95) * f32::from(mood == Mood::Busy),
            spring: hero.spring.share(),
            mood,
            ..Doing::default()
        };
        self.wick.swing = hero.swing.map(|swing| swing.angle());
        let stepped = self.wick.advance(seconds, self.stage.time, doing);
        self.effects.burst(FOOTFALL, usize::from(stepped), feet + Vec3::Y * 0.35, &[CREAM.alpha(0.8)]);
        let rushing = f32::from(doing.dashing || hero.swing.is_some());
        self.effects.stream(STEAM, 36.0 * seconds * rushing, feet + Vec3::Y * 0.5, &[CREAM.alpha(0.8)]);
        self.effects.advance(seconds);
        self.camera.shake *= f32::from(!showing.calm);
        self.camera.advance(seconds, run, feet, is_posing, showing.aspect);
        if let Some(direct) = self.director {
            (self.camera.viewpoint, self.lighting.day) = direct(self.stage.time, showing);
        }
        stepped
    }

    /// Fills the stage with this frame.
    pub fn compose(&mut self, run: &Run, pixels: Vec2, detail: Detail) {
        let (stage, day, world) = (&mut self.stage, self.lighting.day, run.world());
        let Doing { feet, floor, .. } = self.wick.doing;
        self.lighting.lantern =
            (feet + Vec3::Y * 2.0).extend(lerp(0.05, 0.8, day.night) * self.wick.brightness());
        (stage.detail, stage.night, stage.shadow_fall) = (detail, day.night, day.shadow_fall());
        let mut viewpoint = self.camera.viewpoint;
        viewpoint.spread.x = viewpoint.spread.y * pixels.x / pixels.y;
        stage.begin(viewpoint, pixels.y);
        self.backdrop.draw(stage, &day);
        // Before the other sprites, so that it is never the one that there is no room for.
        if feet.y > floor + 0.3 {
            stage.sprites.mark(Print::Ring, feet.with_y(floor), Vec2::Y * 1.15, Ink::Paint(INK.alpha(0.7)));
            stage.sprites.mark(Print::Blot, feet.with_y(floor), Vec2::Y, Ink::Paint(INK.alpha(0.4)));
        }
        self.wick.draw(stage, 0.0, self.showing.calm);
        self.ghost.draw(stage, feet, &|at| world.floor_below(at + Vec3::Y));
        let (Showing { blend, calm, .. }, seconds) =
            (self.showing, std::mem::take(&mut self.undrawn_seconds));
        let moment =
            &mut Moment { stage, effects: &mut self.effects, world, part: Part::FIRM, seconds, blend, calm };
        (self.setting.weather)(moment);
        self.pieces.draw(&run.course.pieces, moment);
        self.fixtures.draw(moment);
        for ((device, part), drawing) in run.course.devices.iter().zip(&mut self.drawings) {
            moment.part = world.parts[*part];
            let is_far = device.enemy().is_some_and(|(_, at)| at.distance(viewpoint.eye) > SIGHT);
            if let Some(draw) = drawing.as_mut().filter(|_| !is_far) {
                draw(&**device, moment);
            }
        }
        self.effects.draw(stage, feet);
    }
}
