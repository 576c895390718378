//! A flatiron. It hisses, and charges in a straight line until a wall or an edge stops it.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::sounds::{CLANG, HISS};
use crate::cloverloft::scene::effects::STEAM;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, above, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::{Event, Fuss};
use crate::cloverloft::voyage::rules::world::{Meeting, World};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};
use crate::item;

const RADIUS: f32 = 1.2;
const HEIGHT: f32 = 1.9;
const SPEED: f32 = 0.3;
const WARNING_TICKS: u32 = 42;
const COOLING_TICKS: u32 = 90;

item! {
    /// It sees and charges as far as `range` from `at`.
    Flatiron { at: Vec3 = Vec3::ZERO, range: f32 = 11.0, name: &'static str = "" }
}

impl Item for Flatiron {
    fn place(&self, course: &mut Course) {
        let (at, state) = (self.at, State::Watching);
        course.add(Iron { post: *self, at, before: at, aim: Vec2::Y, goal: at, state, ticks: 0 });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Watching,
    Hissing,
    Charging,
    /// Up on its heel, and harmless.
    Cooling,
}

pub struct Iron {
    post: Flatiron,
    at: Vec3,
    before: Vec3,
    aim: Vec2,
    goal: Vec3,
    state: State,
    ticks: u32,
}

impl Iron {
    fn begin(&mut self, state: State) {
        (self.state, self.ticks) = (state, 0);
    }

    /// The last place along its aim that is level, clear and within its range.
    fn end_of_run(&self, world: &World) -> Vec3 {
        let way = above(self.aim, 0.0);
        let is_clear = |at: &Vec3| {
            let nose = *at + way * RADIUS;
            at.distance(self.post.at) <= self.post.range
                && world.floor_below(nose).is_some_and(|floor| (floor - at.y).abs() < 0.2)
                && !world.solids.iter().any(|wall| wall.blocks(nose + Vec3::Y, 0.5, 0.0))
        };
        (1..40).map(|step| self.at + way * 0.5 * step as f32).take_while(is_clear).last().unwrap_or(self.at)
    }
}

impl Device for Iron {
    fn tick(&mut self, world: &mut World) {
        (self.before, self.ticks) = (self.at, self.ticks.saturating_add(1));
        let from_post = world.feet() - self.post.at;
        match self.state {
            State::Watching if from_post.length() < self.post.range && from_post.y.abs() < 1.0 => {
                self.aim = (world.feet() - self.at).xz().normalize_or(self.aim);
                self.goal = self.end_of_run(world);
                self.begin(State::Hissing);
                world.noise(HISS, Fuss::None, self.at);
            }
            State::Hissing if self.ticks >= WARNING_TICKS => self.begin(State::Charging),
            State::Charging if self.at == self.goal => {
                self.begin(State::Cooling);
                world.noise(CLANG, Fuss::Dust, self.at);
            }
            State::Charging => self.at = self.at.move_towards(self.goal, SPEED),
            State::Cooling if self.ticks >= COOLING_TICKS => self.begin(State::Watching),
            _ => {}
        }
        match world.meets(self.at, RADIUS, HEIGHT) {
            Some(Meeting::FromAbove) => {
                self.begin(State::Cooling);
                world.hero.bounce(3.0);
                world.events.push(Event::Bounced);
                world.noise(CLANG, Fuss::Sparks, self.at);
            }
            Some(_) if self.state != State::Cooling => _ = world.hurt(self.at, 1),
            _ => {}
        }
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("flatiron", self.at))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        (name == self.post.name && self.state == State::Charging).then_some(self.at)
    }
}

/// Joins two heights of its pointed outline, each with a scale, and caps the upper.
fn tier(mesh: &mut Mesh, ends: [(f32, f32); 2]) {
    let sole =
        [(0.0, 2.0), (0.75, 1.1), (1.15, 0.0), (1.15, -1.3), (-1.15, -1.3), (-1.15, 0.0), (-0.75, 1.1)];
    let [low, high] = ends.map(|(scale, y)| sole.map(|(x, z)| vec3(x * scale, y, z * scale)));
    for side in 0..sole.len() {
        let next = (side + 1) % sole.len();
        mesh.face(&[low[side], low[next], high[next], high[side]]);
    }
    mesh.paper(&high);
}

fn model(mesh: &mut Mesh) {
    tier(mesh.glossy(CORAL).glowing(0.7), [(1.0, 0.0), (1.04, 0.05)]);
    tier(mesh, [(1.04, 0.05), (1.04, 0.35)]);
    tier(mesh.glossy(INK), [(1.0, 0.35), (0.96, 0.55)]);
    tier(mesh.glossy(CORNFLOWER.lighter(0.35)).glowing(0.3), [(0.96, 0.55), (0.76, 1.35)]);
    for end in [-0.75, 0.6] {
        mesh.glossy(BRASS).rod(5, vec3(0.0, 1.3, end), vec3(0.0, 2.15, end), 0.14);
    }
    mesh.glossy(MAPLE).ball(8, vec3(0.0, 2.15, -0.08), vec3(0.3, 0.3, 1.0));
    for side in [-1.0, 1.0] {
        let eye = vec3(0.48 * side, 1.1, 1.0);
        mesh.glossy(CREAM).glowing(0.6).bead(8, eye, 0.36);
        mesh.glossy(INK).bead(6, eye + vec3(0.03 * side, 0.0, 0.25), 0.17);
        mesh.glossy(INK).rod(
            3,
            eye + vec3(-0.32 * side, 0.22, 0.3),
            eye + vec3(0.35 * side, 0.48, 0.0),
            0.09,
        );
    }
}

pub struct IronFigure {
    prop: Prop,
    turn: Quat,
    tip: f32,
}

impl Figure for IronFigure {
    type Of = Iron;

    fn new(_: &Iron, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.sketch(Distance::Near, Finish::Enamel, model), turn: Quat::IDENTITY, tip: 0.0 }
    }

    fn draw(&mut self, iron: &Iron, moment: &mut Moment) {
        let (at, time) = (moment.between(iron.before, iron.at), moment.stage.time);
        let (tip, is_hot) = match iron.state {
            State::Watching => (0.05 + 0.05 * (time * 4.0).sin(), false),
            State::Hissing => (0.3 + 0.15 * (time * 45.0).sin(), true),
            State::Charging => (0.0, true),
            State::Cooling => (1.2, false),
        };
        self.tip = lerp(self.tip, tip, follow(14.0, moment.seconds));
        self.turn = self.turn.slerp(facing(iron.aim), follow(14.0, moment.seconds));
        let heel = about(Vec3::Z * -1.3, Quat::from_rotation_x(-self.tip), Vec3::ONE);
        let place: Affine3A = placed(at, self.turn, 1.2) * heel;
        let look = Look { cold: moment.look().cold.max(self.tip - 0.5), ..moment.look() };
        if moment.stage.show(self.prop, place, look).is_some() {
            moment.stage.shadow(at, 2.0, 0.2);
        }
        if is_hot {
            moment.effects.stream(STEAM, 30.0 * moment.seconds, at + Vec3::Y * 1.5, &[CREAM]);
            for step in 0..(at.distance(iron.goal) / 2.0) as u32 {
                let mark = iron.goal - above(iron.aim, 0.0) * 2.0 * step as f32;
                moment.stage.sprites.mark(Print::Chevron, mark, iron.aim * RADIUS, Ink::Paint(CORAL));
            }
        }
    }
}
