//! One level being played. It is the same on every machine, and a tick allocates nothing.

pub mod body;
pub mod course;
pub mod event;
pub mod hero;
pub mod lamps;
pub mod motion;
pub mod solid;
pub mod spring;
pub mod swing;
pub mod tuning;
pub mod world;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use self::course::{Advice, Course, Level};
use self::event::{Event, Intent};
use self::hero::Hero;
use self::lamps::{FLIGHT_TICKS, Prize, Treasure};
use self::tuning::*;
use self::world::World;

/// Below this, or this far below all the ground nearby, Wick has fallen.
const CLOUD_TOP: f32 = -6.0;
const FALL_DEPTH: f32 = 7.0;
const NEARBY: f32 = 14.0;
const SAFE_INSET: f32 = 2.0;
const FALL_TICKS: u32 = 24;
const WOUND_DOWN_TICKS: u32 = 100;
const STREAK_TICKS: u32 = 50;
const CAMERA_HASTE: f32 = 0.05;

/// How far a run has come, which is all that it needs to go on from its last lamp.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub clovers: u32,
    pub ticks: u32,
    pub sparks: u32,
    pub falls: u32,
    pub stamp: bool,
}

pub struct Run {
    pub level: &'static Level,
    pub course: Course,
    pub tally: Tally,
    /// The way that the camera looks, and so the way that the stick's up runs.
    pub forward: Vec2,
    /// Ticks until Wick is back, after a fall or at no health.
    pub away_ticks: u32,
    pub assisted: bool,
    checkpoint: Vec3,
    /// The last firm solid that Wick stood on, and where.
    safe: Option<(usize, Vec3)>,
    /// Sparks in a row, and the tick of the last.
    streak: (u32, u32),
}

impl Run {
    pub fn new(number: u32, level: &'static Level, tally: Tally, assisted: bool) -> Self {
        let world = World::new(number, Hero::new(level.start, Vec2::Y, assisted));
        let mut course =
            Course { world, devices: Vec::new(), shots: Vec::new(), pieces: Vec::new(), advice: Vec::new() };
        level.items.iter().for_each(|item| item.place(&mut course));
        let (world, mut checkpoint, mut clovers) = (&mut course.world, level.start, 0);
        // The file is in the order of the way, so all before the last clover taken is behind Wick.
        for prize in world.prizes.iter_mut() {
            let is_gone =
                if prize.treasure == Treasure::Stamp { tally.stamp } else { clovers < tally.clovers.min(3) };
            prize.taken = is_gone.then_some(0);
            if let (Treasure::Clover(lamp), true) = (prize.treasure, is_gone) {
                (world.lamps[lamp].lit, checkpoint, clovers) = (true, prize.at, clovers + 1);
            }
        }
        for part in &mut world.parts {
            part.lift = f32::from(part.lamp.is_none_or(|lamp| world.lamps[lamp].lit));
        }
        world.tick = FLIGHT_TICKS + 1;
        // Twice, so that nothing has moved since the tick before.
        world.turn();
        world.turn();
        let forward = course.shot_at(checkpoint).forward;
        course.world.stand(checkpoint, forward, assisted);
        let tally = Tally { clovers, ..tally };
        Self {
            level,
            course,
            tally,
            forward,
            away_ticks: 0,
            assisted,
            checkpoint,
            safe: None,
            streak: (0, 0),
        }
    }

    pub fn world(&self) -> &World {
        &self.course.world
    }

    pub fn advice(&self) -> Option<&Advice> {
        let world = self.world();
        let is_near = |advice: &&Advice| advice.at.distance(world.feet()) < advice.reach;
        self.course.advice.iter().filter(is_near).find(|advice| world.parts[advice.part].is_up())
    }

    pub fn step(&mut self, intent: Intent) {
        let world = &mut self.course.world;
        world.events.clear();
        world.tick += 1;
        world.turn();
        self.tally.ticks = self.tally.ticks.saturating_add(u32::from(!world.finished));
        let intent = if world.finished || self.away_ticks > 0 { Intent::default() } else { intent };
        let walk = intent.walk.clamp_length_max(1.0);
        let wish = self.forward.perp() * walk.x + self.forward * walk.y;
        world.hero.step(intent, wish, &world.solids, &world.rings, &mut world.events);
        for (device, part) in &mut self.course.devices {
            if world.parts[*part].lift >= 1.0 {
                device.tick(world);
            }
        }
        if self.away_ticks == 0 {
            self.gather();
            self.watch_footing();
        } else if self.away_ticks == 1 {
            self.come_back();
        } else {
            self.away_ticks -= 1;
        }
        let wanted = self.course.shot_at(self.world().feet()).forward;
        self.forward = self.forward.lerp(wanted, CAMERA_HASTE).normalize_or(wanted);
    }

    fn gather(&mut self) {
        let world = &mut self.course.world;
        for index in 0..world.prizes.len() {
            let Prize { treasure, at, part, taken } = world.prizes[index];
            if let (Treasure::Clover(lamp), true) = (treasure, taken == Some(world.tick - FLIGHT_TICKS)) {
                world.light(lamp);
            }
            let (middle, reach) = match treasure {
                Treasure::Spark => (at, 2.1),
                // A toe on its ring is enough.
                Treasure::Ferry => (at + Vec3::Y * 2.0, 3.8),
                _ => (at + Vec3::Y * 2.0, 2.5),
            };
            if taken.is_some() || world.parts[part].lift < 1.0 || middle.distance(world.hero.chest()) > reach
            {
                continue;
            }
            world.prizes[index].taken = Some(world.tick);
            match treasure {
                Treasure::Clover(_) => {
                    (self.checkpoint, world.hp) = (at, FULL_HP);
                    self.tally.clovers += 1;
                    world.events.push(Event::Clover(middle));
                }
                Treasure::Stamp => {
                    self.tally.stamp = true;
                    world.events.push(Event::Stamp(middle));
                }
                Treasure::Spark => {
                    let follows = world.tick - self.streak.1 < STREAK_TICKS;
                    self.streak = (if follows { self.streak.0 + 1 } else { 0 }, world.tick);
                    self.tally.sparks = self.tally.sparks.saturating_add(1);
                    world.hero.spring.gain(spring::SPARK_WORTH);
                    world.events.push(Event::Spark(at, self.streak.0));
                }
                Treasure::Ferry => world.finish(),
            }
        }
        for index in 0..world.lamps.len() {
            let lamp = world.lamps[index];
            if lamp.by_touch && world.meets(lamp.at + world.parts[lamp.part].offset(), 1.5, 5.0).is_some() {
                world.light(index);
            }
        }
    }

    fn watch_footing(&mut self) {
        let world = &mut self.course.world;
        let body = world.hero.body;
        if let Some(index) = body.ground.filter(|&index| world.solids[index].safe) {
            let solid = &world.solids[index];
            let at = solid.place.world(solid.nearest(solid.place.local(body.feet), SAFE_INSET), 0.0);
            let at = at.with_y(solid.top(at));
            let is_clear = !world.solids.iter().any(|wall| wall.blocks(at + Vec3::Y * STEP, RADIUS, HEIGHT));
            if is_clear && world.parts[solid.part].lift >= 1.0 {
                self.safe = Some((index, at));
            }
        }
        let has_hope = |solid: &solid::Solid| {
            solid.is_there()
                && solid.place.at.y < body.feet.y + FALL_DEPTH
                && solid.is_within(body.feet, NEARBY)
        };
        let is_lost = body.velocity.y <= -FASTEST_FALL
            && body.feet.y < self.safe.map_or(self.checkpoint, |(_, at)| at).y - FALL_DEPTH
            && !world.solids.iter().any(has_hope);
        if is_lost || body.feet.y < CLOUD_TOP || body.is_crushed(&world.solids) {
            let is_free = self.assisted || world.finished;
            world.hp = world.hp.saturating_sub(if is_free { 0 } else { HIT });
            (self.away_ticks, self.tally.falls) = (FALL_TICKS, self.tally.falls.saturating_add(1));
            world.events.push(Event::Fell);
        }
        if world.hp == 0 {
            self.away_ticks = WOUND_DOWN_TICKS;
            world.events.push(Event::WoundDown);
        }
        if self.away_ticks > 0 {
            world.hero.immune_ticks = self.away_ticks + 1;
        }
    }

    fn come_back(&mut self) {
        let world = &mut self.course.world;
        if world.hp == 0 {
            (world.hp, self.safe) = (FULL_HP, None);
            self.course.devices.iter_mut().for_each(|(device, _)| device.reset(world));
        }
        let stands = |&(index, _): &(usize, Vec3)| {
            world.solids[index].is_there() && world.parts[world.solids[index].part].lift >= 1.0
        };
        let at = self.safe.filter(stands).map_or(self.checkpoint, |(_, at)| at);
        world.stand(at, self.forward, self.assisted);
        (world.hero.immune_ticks, self.away_ticks) = (IMMUNE_TICKS, 0);
        world.events.push(Event::Returned);
    }
}
