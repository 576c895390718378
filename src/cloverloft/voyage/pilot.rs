//! Plays a level along a route, with only the keys that a player has. Tests and pictures use it.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use serde::Deserialize;

use super::rules::Run;
use super::rules::event::Intent;
use super::rules::lamps::Part;
use super::rules::solid::floor_below;
use super::rules::tuning::*;

/// A well-timed jump leaves this many ticks before the edge.
const EDGE_TICKS: i32 = 4;
/// Any other press comes this long after its moment, so that it can come early too.
const REACTION_TICKS: i32 = 5;

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub enum Aim {
    /// x and z.
    At(f32, f32),
    /// The nearest ground of this name, or a device's mark.
    On(String),
    /// The nearest ring but the one just left.
    Ring,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub enum Step {
    Go(Aim),
    /// Dashes until it is there.
    Dash(Aim),
    /// Runs at it, jumps at the edge or the wall, and lands. From a ring or in the air, only lands.
    Jump(Aim),
    /// As `Jump`, but at once.
    Hop(Aim),
    /// As `Jump`, with a dash at the top.
    Leap(Aim),
    /// As `Jump`, until a ring is caught.
    Hook(Aim),
    /// Hops, and steers until something throws Wick up again.
    Bounce(Aim),
    Wait(u32),
    /// Until the level's clock is so far into a cycle of so many ticks: `Clock(cycle, tick)`.
    Clock(u32, u32),
    /// Keeps hold of a ring for so many ticks.
    Hang(u32),
    /// Until all that is lit has risen.
    Rise,
    /// Until the lamp of this name is out.
    Out(String),
    /// Until a device shows this mark.
    Until(String),
    /// As `Until`, keeping to a place meanwhile.
    Stay(Aim, String),
    /// Until ground of this name, or with `""` a ring, is within 1 of a place.
    Near(String, (f32, f32, f32)),
    /// The way to the stamp and back, which the main way leaves out.
    Detour(Vec<Step>),
}

impl Step {
    pub fn is_wait(&self) -> bool {
        use Step::*;
        !matches!(self, Go(_) | Dash(_) | Jump(_) | Hop(_) | Leap(_) | Hook(_) | Bounce(_))
    }
}

pub struct Pilot {
    steps: Vec<Step>,
    next: usize,
    /// How many ticks late every press comes.
    lateness: i32,
    /// How far off every aim is.
    miss: Vec2,
    age: i32,
    /// Ticks since this step left the ground or its ring.
    aloft: i32,
    ground: Option<usize>,
    left_ring: Option<usize>,
    falling: bool,
}

impl Pilot {
    pub fn new(route: &[Step], detours: bool, lateness: i32) -> Self {
        let steps = route.iter().flat_map(|step| match step {
            Step::Detour(steps) => &steps[..if detours { steps.len() } else { 0 }],
            step => std::slice::from_ref(step),
        });
        let steps = steps.cloned().collect();
        Self {
            steps,
            next: 0,
            lateness,
            miss: Vec2::ZERO,
            age: 0,
            aloft: 0,
            ground: None,
            left_ring: None,
            falling: false,
        }
    }

    /// Call between two steps.
    pub fn skip_to(&mut self, step: usize) {
        self.next = step;
    }

    /// From now on, presses this many ticks late, and aims this far off.
    pub fn err(&mut self, lateness: i32, miss: Vec2) {
        (self.lateness, self.miss) = (lateness, miss);
    }

    /// The step that it is on, with its place in the route.
    pub fn step(&self) -> Option<(usize, &Step)> {
        self.steps.get(self.next).map(|step| (self.next, step))
    }

    pub fn intent(&mut self, run: &Run) -> Intent {
        let Some(step) = self.steps.get(self.next).cloned() else { return Intent::default() };
        let hero = &run.world().hero;
        self.left_ring = hero.swing.map(|swing| swing.ring).filter(|_| self.age == 0).or(self.left_ring);
        self.aloft += i32::from(hero.body.ground.is_none() && hero.swing.is_none());
        self.age += 1;
        let intent = self.follow(&step, run);
        self.falling = hero.body.velocity.y < 0.0 && hero.body.ground.is_none();
        intent.unwrap_or_else(|| {
            (self.next, self.age, self.aloft, self.ground, self.left_ring) =
                (self.next + 1, 0, 0, None, None);
            Intent { jump: hero.swing.is_some(), ..Intent::default() }
        })
    }

    /// Nothing, once the step is done.
    fn follow(&mut self, step: &Step, run: &Run) -> Option<Intent> {
        let (world, hero) = (run.world(), &run.world().hero);
        let (body, is_due) = (hero.body, self.age > REACTION_TICKS + self.lateness);
        let wait = |done: bool| (!done).then(Intent::default);
        let aim = match step {
            Step::Wait(ticks) => return wait(self.age as u32 > *ticks),
            Step::Clock(cycle, tick) => return wait(world.tick % cycle == *tick),
            Step::Hang(ticks) => {
                return wait(self.age as u32 > *ticks).map(|still| Intent { jump: true, ..still });
            }
            Step::Rise => {
                let is_rising =
                    |part: &Part| part.lift < 1.0 && part.lamp.is_some_and(|lamp| world.lamps[lamp].lit);
                return wait(self.age > 45 && !world.parts.iter().any(is_rising));
            }
            Step::Out(name) => return wait(world.lamps.iter().any(|lamp| lamp.name == name && !lamp.lit)),
            Step::Until(name) => return wait(mark(run, name).is_some()),
            Step::Stay(aim, name) => {
                let offset = self.locate(aim, run)? + self.miss - body.feet.xz();
                return wait(mark(run, name).is_some())
                    .map(|still| Intent { walk: keys_toward(offset, run), ..still });
            }
            Step::Near(name, (x, y, z)) => {
                let solids = world.solids.iter().filter(|solid| solid.name == name && !name.is_empty());
                let rings = world.rings.iter().filter(|_| name.is_empty()).map(|ring| ring.at);
                let mut places = solids.map(|solid| solid.place.at).chain(rings);
                return wait(places.any(|at| at.distance(vec3(*x, *y, *z)) < 1.0));
            }
            Step::Detour(_) => return None,
            Step::Go(aim) | Step::Dash(aim) | Step::Jump(aim) | Step::Hop(aim) => aim,
            Step::Leap(aim) | Step::Hook(aim) | Step::Bounce(aim) => aim,
        };
        let offset = self.locate(aim, run)? + self.miss - body.feet.xz();
        let mut intent = Intent { walk: keys_toward(offset, run), ..Intent::default() };
        if let Step::Go(_) | Step::Dash(_) = step {
            intent.dash = matches!(step, Step::Dash(_)) && is_due;
            // A dash is made even at what is already at hand.
            let is_owed = matches!(step, Step::Dash(_)) && self.age <= REACTION_TICKS + self.lateness + 1;
            return (offset.length() > 0.8 || is_owed).then_some(intent);
        }
        if let Some(swing) = hero.swing {
            intent.jump = !is_due;
            let is_caught =
                Some(swing.ring) != self.left_ring && matches!(step, Step::Hook(_) | Step::Hop(_));
            return (!is_caught).then_some(intent);
        }
        if body.ground.is_some() {
            let at_once = matches!(step, Step::Hop(_) | Step::Bounce(_));
            intent.jump = if at_once { is_due } else { self.age > 1 && self.is_at_edge(offset, run) };
            return (self.aloft == 0).then_some(intent);
        }
        intent.jump = match step {
            Step::Hook(_) if self.left_ring.is_some() => self.aloft > 10 + self.lateness,
            Step::Hook(_) | Step::Hop(Aim::Ring) => true,
            _ => self.left_ring.is_none() && body.velocity.y > -HANG_SPEED,
        };
        intent.dash = matches!(step, Step::Leap(_)) && self.aloft == 28 + self.lateness;
        let has_bounced = matches!(step, Step::Bounce(_)) && self.falling && body.velocity.y > 0.0;
        (!has_bounced).then_some(intent)
    }

    fn locate(&mut self, aim: &Aim, run: &Run) -> Option<Vec2> {
        let world = run.world();
        let nearest = |places: &mut dyn Iterator<Item = (usize, Vec3)>| {
            places.min_by(|a, b| a.1.distance(world.feet()).total_cmp(&b.1.distance(world.feet())))
        };
        match aim {
            Aim::At(x, z) => Some(vec2(*x, *z)),
            Aim::On(name) => {
                let named = world.solids.iter().enumerate().filter(|(_, solid)| solid.name == name);
                let others = named.filter(|&(index, _)| Some(index) != world.hero.body.ground);
                let found = nearest(&mut others.map(|(index, solid)| (index, solid.place.at)));
                self.ground = self.ground.or(found.map(|(index, _)| index));
                self.ground
                    .map(|index| world.solids[index].place.at)
                    .or_else(|| mark(run, name))
                    .map(Vec3::xz)
            }
            Aim::Ring => {
                let rings = world.rings.iter().enumerate();
                let free = rings.filter(|&(index, ring)| ring.is_there() && Some(index) != self.left_ring);
                let ahead = |at: Vec3| {
                    self.left_ring.is_none() || (at - world.feet()).xz().dot(world.hero.facing) > -3.0
                };
                nearest(&mut free.map(|(index, ring)| (index, ring.at)).filter(|&(_, at)| ahead(at)))
                    .map(|(_, at)| at.xz())
            }
        }
    }

    fn is_at_edge(&self, offset: Vec2, run: &Run) -> bool {
        let (world, way) = (run.world(), offset.normalize_or_zero());
        let ahead =
            |ticks: i32| world.feet() + vec3(way.x * RUN * ticks as f32, STEP, way.y * RUN * ticks as f32);
        let floor = floor_below(&world.solids, ahead(EDGE_TICKS + 1 - self.lateness), TOEHOLD);
        floor.is_none_or(|(_, top)| top < world.feet().y - 2.0 * STEP)
            || world.solids.iter().any(|solid| solid.blocks(ahead(10 - self.lateness), RADIUS, 1.0))
    }
}

fn mark(run: &Run, name: &str) -> Option<Vec3> {
    run.course.devices.iter().find_map(|(device, _)| device.mark(name))
}

/// The nearest of eight directions that brings Wick to rest at `offset`.
fn keys_toward(offset: Vec2, run: &Run) -> Vec2 {
    let body = &run.world().hero.body;
    let way = offset - body.velocity.xz() * if body.ground.is_some() { 2.0 } else { 7.0 };
    if way.length() < 0.3 {
        return Vec2::ZERO;
    }
    // Leaning against any sideways speed keeps eight directions on a straight line.
    let way = way.normalize();
    let way = (way - body.velocity.xz().reject_from_normalized(way) * 6.0).normalize();
    let key = |share: f32| if share.abs() > 0.38 { share.signum() } else { 0.0 };
    vec2(key(way.dot(run.forward.perp())), key(way.dot(run.forward)))
}
