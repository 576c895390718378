//! What a run looks like: its state and events go in, and a [`Stage`] of posed props comes out.
//! Nothing here touches the browser, or changes the run.

pub mod camera;
pub mod cast;
mod crowd;
pub mod effects;
pub mod lightmap;
pub mod outlook;
pub mod palette;
pub mod placing;
mod prizes;
pub mod sieve;
mod sky;
pub mod sprites;
pub mod stage;
pub mod threats;
pub mod town;
pub mod workshop;

use glam::{Vec2, Vec3, Vec4};

use self::camera::{Brief, Camera, Framing};
use self::cast::cut_out::CutOut;
use self::cast::wick::{self, Doing, Mood, Wick};
use self::crowd::Crowd;
use self::effects::*;
use self::lightmap::Lightmap;
use self::palette::*;
use self::placing::above;
use self::prizes::Prizes;
use self::sky::Sky;
use self::stage::Stage;
use self::town::sightlines::Sightlines;
use self::town::{Lamp, Town};
use self::workshop::Workshop;
use super::daylight::{Daylight, time_of_day};
use super::governor::Detail;
use super::levels::CLOVERS_TO_WIN;
use super::rules::{Event, Phase, Run};
use super::tuning::{ENEMY_BOUND, IMMUNE_TICKS, WALK_SPEED};
use crate::engine::easing::{follow, lerp};

/// Further off than this, a clover is found by its shaft of light.
const NEAR_CLOVER: f32 = 14.0;
const INSIDE: Vec2 = Vec2::splat(ENEMY_BOUND);

pub struct Lighting {
    pub day: Daylight,
    /// Where Wick's flame is, and how much light it gives.
    pub lantern: Vec4,
    pub map: Lightmap,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { day: Daylight::at(0.0), lantern: Vec4::ZERO, map: Lightmap::default() }
    }
}

/// What the picture has done by itself, which has a sound.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Happening {
    Footfall,
    LampLit,
    QuarterRising,
}

/// How a frame is to be shown.
#[derive(Debug, Clone, Copy)]
pub struct Showing {
    /// From the last tick but one (0) to the last (1).
    pub blend: f32,
    pub aspect: f32,
    /// The player asked for no shake or flash.
    pub calm: bool,
}

/// What the last tick changed from, so that frames between ticks can be drawn between the two.
#[derive(Clone, Copy)]
struct Before {
    feet: Vec3,
    forward: Vec2,
}

impl Before {
    fn of(run: &Run) -> Self {
        Self { feet: above(run.player.at, run.player.height()), forward: run.forward }
    }
}

pub struct Scene {
    pub seed: u32,
    pub stage: Stage,
    pub lighting: Lighting,
    pub town: Town,
    pub camera: Camera,
    pub ghost: CutOut,
    sky: Sky,
    wick: Wick,
    coat: palette::Coat,
    crowd: Crowd,
    prizes: Prizes,
    effects: Effects,
    /// Until the run has started, this is the title's scene.
    started: bool,
    before: Before,
    forward: Vec2,
    /// How far the title looks aside from the way that the run sets out, in radians.
    turn: f32,
    calm: bool,
    /// Wick, then every threat, and then the near clovers.
    subjects: Vec<Vec3>,
    undrawn_seconds: f32,
}

impl Scene {
    pub fn new(run: &Run, started: bool) -> Self {
        Self::wearing(palette::VERDIGRIS_COAT, run, started)
    }

    pub fn wearing(coat: palette::Coat, run: &Run, started: bool) -> Self {
        Self::built_in(Workshop::default(), coat, run, started)
    }

    /// Another island, in the same memory.
    pub fn rebuild(&mut self, run: &Run, started: bool) {
        *self = Self::built_in(std::mem::take(&mut self.stage.workshop), self.coat, run, started);
    }

    fn built_in(mut workshop: Workshop, coat: palette::Coat, run: &Run, started: bool) -> Self {
        workshop.clear();
        let mut scene = Self {
            seed: run.island.seed,
            town: Town::new(&mut workshop, &run.island),
            sky: Sky::new(&mut workshop, run.island.seed, town::EDGE),
            wick: Wick::new(&mut workshop, coat),
            ghost: CutOut::new(&mut workshop),
            coat,
            crowd: Crowd::new(&mut workshop),
            prizes: Prizes::new(&mut workshop),
            stage: Stage::new(workshop),
            lighting: Lighting::default(),
            camera: Camera::default(),
            effects: Effects::default(),
            started,
            before: Before::of(run),
            forward: run.forward,
            turn: 0.0,
            calm: false,
            subjects: Vec::new(),
            undrawn_seconds: 0.0,
        };
        scene.stage.parapet = Some(town::PARAPET);
        scene.begin(run, started);
        scene.town.settle();
        scene
    }

    /// Another run on the same island. The title shows the town as it will be when all is lit, so that
    /// pressing Play is what lets it sink.
    pub fn begin(&mut self, run: &Run, started: bool) {
        (self.started, self.before, self.effects) = (started, Before::of(run), Effects::default());
        let clovers = if started { run.clovers_collected.min(CLOVERS_TO_WIN) } else { CLOVERS_TO_WIN };
        self.town.light_for(clovers, &mut self.lighting.map);
        self.crowd.reset();
        self.prizes.reset();
        self.camera.cut();
        self.camera.frame(self.framing(run));
        if !started {
            self.turn = outlook::clearest_turn(&run.island, run.forward);
        }
        self.move_cast(0.0, run, 1.0);
    }

    fn framing(&self, run: &Run) -> Framing {
        match run.phase {
            Phase::Playing if self.started => Framing::Chase,
            Phase::Playing => Framing::Title,
            Phase::Won => Framing::Finale,
            Phase::Lost => Framing::Loss,
        }
    }

    /// Returns whether one of Wick's feet has just come down.
    fn move_cast(&mut self, seconds: f32, run: &Run, blend: f32) -> bool {
        let forward = self.before.forward.lerp(run.forward, blend).normalize_or(run.forward);
        self.forward = Vec2::from_angle(self.turn).rotate(forward);
        let doing = self.doing(run, blend, seconds);
        self.crowd.advance(seconds, run, 1.0 - blend, doing.feet);
        self.subjects.clear();
        self.subjects.push(doing.feet + Vec3::Y * 1.2);
        self.wick.advance(seconds, self.stage.time, doing)
    }

    pub fn before_tick(&mut self, run: &Run) {
        self.before = Before::of(run);
    }

    pub fn react(&mut self, event: Event, run: &Run) {
        let (feet, effects) = (above(run.player.at, 0.0), &mut self.effects);
        let chest = feet + Vec3::Y * 1.6;
        match event {
            Event::Clover { at, .. } => {
                self.prizes.take(at, run, &self.town);
                self.wick.flare();
                effects.burst(RIPPLE, 1, above(at, 0.0), &[CLOVER]);
                effects.burst(SPARKS, 14, above(at, 2.2), &[CLOVER, FLAME_HEART]);
            }
            Event::Jumped | Event::Landed => {
                self.wick.bounce(if event == Event::Jumped { -6.0 } else { 9.0 });
                effects.burst(DUST, 6, feet + Vec3::Y * 0.3, &[CREAM]);
            }
            Event::Dashed => effects.burst(DUST, 8, feet + Vec3::Y * 0.5, &[CREAM]),
            Event::Hit(_) => {
                self.camera.shake = 0.3;
                self.wick.bounce(7.0);
                effects.burst(SPARKS, 12, chest, &[CORAL, CORAL, CREAM]);
            }
            Event::Stomped(at) | Event::Bowled(at) => {
                self.camera.shake = 0.1;
                effects.burst(RIPPLE, 1, above(at, 0.0), &[CREAM]);
                effects.burst(SPARKS, 7, above(at, 1.5), &[SAFFRON, CREAM]);
            }
            Event::SpoolSpawned(at) => effects.burst(DUST, 8, above(at, 0.6), &[CREAM]),
            Event::TookBoon(_) => {
                self.wick.flare();
                effects.burst(SPARKS, 14, chest, &[SAFFRON, CREAM]);
            }
            Event::RanDown | Event::Refused => effects.burst(STEAM, 4, chest, &[STEEL.lighter(0.4)]),
            Event::Rewound => effects.burst(TRAIL, 5, chest, &[SAFFRON]),
            Event::LevelUp(_) | Event::Quickened | Event::Won => {
                effects.burst(CONFETTI, 36, feet + Vec3::Y * 3.0, &DYES)
            }
            Event::Lost => effects.burst(STEAM, 8, feet + Vec3::Y * wick::HEIGHT, &[STEEL]),
            Event::BellSpawned(_) | Event::BellWarned(_) | Event::BellDived(_) | Event::BoonAppeared(_) => {}
        }
    }

    pub fn advance(&mut self, seconds: f32, run: &Run, showing: Showing, tell: &mut dyn FnMut(Happening)) {
        let playing = self.started && run.phase == Phase::Playing;
        let blend = if playing { showing.blend } else { 1.0 };
        self.stage.time += seconds;
        self.undrawn_seconds += seconds;
        self.calm = showing.calm;
        if self.started {
            self.turn *= if showing.calm { 0.0 } else { 1.0 - follow(5.0, seconds) };
        }

        let (stepped, doing) = (self.move_cast(seconds, run, blend), self.wick.doing);
        if stepped {
            self.effects.burst(FOOTFALL, 1, doing.feet + Vec3::Y * 0.35, &[CREAM.alpha(0.8)]);
            tell(Happening::Footfall);
        }
        self.effects.stream(
            STEAM,
            36.0 * seconds * f32::from(doing.dashing),
            doing.feet + Vec3::Y * 0.5,
            &[CREAM.alpha(0.8)],
        );
        self.effects.stream(TRAIL, 20.0 * seconds * f32::from(doing.hasty), doing.feet + Vec3::Y, &[SAFFRON]);
        if let Some(lamp) = self.prizes.advance(seconds, &self.town, &mut self.effects) {
            // In an endless run, every quarter may have risen already.
            let is_great = matches!(lamp, Lamp::Great(_)) && !self.town.is_lit(lamp);
            self.town.light(lamp, &mut self.lighting.map);
            self.effects.burst(
                if is_great { FIREWORK } else { SPARKS },
                18,
                self.town.flame_of(lamp),
                &[SAFFRON, FLAME_HEART],
            );
            tell(if is_great { Happening::QuarterRising } else { Happening::LampLit });
        }
        if run.phase == Phase::Won && !showing.calm {
            self.effects.celebrate(seconds, town::EDGE);
        }
        self.town.advance(seconds);
        self.effects.advance(seconds);

        self.subjects.extend(threats::threats(run).map(|(_, at)| at).filter(|_| playing));
        let brief = Brief {
            framing: self.framing(run),
            subject: doing.feet.with_y(0.25 * doing.feet.y),
            forward: self.forward,
            threats: &self.subjects[1..],
            fast: doing.dashing || doing.hasty,
            aspect: showing.aspect,
            calm: showing.calm,
        };
        self.camera.advance(seconds, &brief);
        let near_clovers =
            run.clovers.iter().filter(|clover| playing && clover.distance(run.player.at) < NEAR_CLOVER);
        self.subjects.extend(near_clovers.map(|&at| above(at, cast::clover::HOVER)));
    }

    fn doing(&self, run: &Run, blend: f32, seconds: f32) -> Doing {
        let (player, feet) = (&run.player, self.before.feet.lerp(Before::of(run).feet, blend));
        let mood = match run.phase {
            _ if !self.started => Mood::Waiting,
            Phase::Playing => Mood::Busy,
            Phase::Won => Mood::Triumphant,
            Phase::Lost => Mood::WoundDown,
        };
        if mood != Mood::Busy {
            // A run may end in the middle of a jump.
            let feet = feet.with_y((self.wick.doing.feet.y - 9.0 * seconds).max(0.0));
            let facing = Vec2::from_angle(0.3).rotate(-self.forward);
            return Doing {
                feet,
                facing,
                spring: f32::from(mood != Mood::WoundDown),
                mood,
                ..Doing::default()
            };
        }
        Doing {
            feet,
            floor: 0.0,
            facing: player.facing,
            pace: player.velocity.length() / WALK_SPEED,
            dashing: player.is_dashing(),
            hasty: player.haste_ticks > 0,
            shielded: player.shield_ticks > 0,
            hurt: player.immune_ticks as f32 / IMMUNE_TICKS as f32,
            spring: player.spring_share(),
            mood,
        }
    }

    /// Fills the stage with this frame.
    pub fn compose(&mut self, run: &Run, pixels: Vec2, detail: Detail) {
        let (stage, day) = (&mut self.stage, Daylight::at(time_of_day(run.total_ticks())));
        let feet = self.wick.doing.feet;
        self.lighting.day = day;
        self.lighting.lantern =
            (feet + Vec3::Y * 2.0).extend(lerp(0.05, 0.8, day.night) * self.wick.brightness());
        (stage.detail, stage.night, stage.shadow_fall) = (detail, day.night, day.shadow_fall());
        stage.begin(self.camera.viewpoint(self.forward, pixels.x / pixels.y), pixels.y);
        self.sky.draw(stage, &day);
        self.town.draw(
            stage,
            &Sightlines { subjects: &self.subjects, seconds: std::mem::take(&mut self.undrawn_seconds) },
        );
        if self.started {
            self.crowd.draw(stage, run);
            self.prizes.draw(stage, run);
            self.ghost.draw(stage, feet, &|_| Some(0.0));
        }
        self.wick.draw(stage, self.camera.drawn_back(), self.calm);
        self.effects.draw(stage, feet);
    }
}
