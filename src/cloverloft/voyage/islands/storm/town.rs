//! The town as the ending shows it: the five islands in the order of the Voyage, and then every street between.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use glam::{Quat, Vec3, Vec3Swizzles, vec3};

use super::buildings::hatted;
use super::great_balloon;
use super::grounds::{OILSKIN, PLUM, TAR};
use crate::cloverloft::scene::effects::{CONFETTI, FIREWORK};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, facing, placed};
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::sounds::effects::RISING;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::ticks;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::{ease_out, lerp, progress};

/// Where Wick stands, and the level way from there to the sun.
pub const LOOKOUT: Vec3 = vec3(0.0, 9.0, 0.0);
pub const SUNWARD: Vec3 = vec3(FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);
/// Where each island ends: across the picture from -1 to 1, up, and away.
const ISLANDS: [Vec3; 5] = [
    vec3(-0.74, 14.0, 56.0),
    vec3(0.74, 23.0, 66.0),
    vec3(-0.42, 30.0, 84.0),
    vec3(0.36, 27.0, 88.0),
    vec3(0.0, 42.0, 112.0),
];
const STREETS: usize = 14;
const RISE_SECONDS: f32 = 6.5;
const BRICK: Color = hex(0x8d4f48);
/// What turns, and the middle of it.
const WHEEL: usize = 1;
const HUB: Vec3 = vec3(0.0, 9.0, 3.4);

/// When each begins to rise.
fn cue(index: usize) -> f32 {
    if index < ISLANDS.len() { 1.2 + 0.9 * index as f32 } else { 3.0 + 0.25 * index as f32 }
}

pub struct Town;

impl Item for Town {
    fn place(&self, course: &mut Course) {
        course.add(Clock(0));
    }
}

pub struct Clock(u32);

impl Device for Clock {
    fn tick(&mut self, world: &mut World) {
        self.0 = self.0.saturating_add(1);
        if (0..ISLANDS.len()).any(|index| self.0 == ticks(cue(index))) {
            world.noise(RISING, Fuss::None, world.feet());
        }
    }
}

fn house(mesh: &mut Mesh, x: f32, height: f32, colors: [Color; 2]) {
    mesh.at(vec3(x, height, 0.0), &mut |mesh| hatted(mesh, vec3(5.0, height, 5.0), colors));
}

/// What an island is known by. Past the five, a street of houses.
fn landmark(mesh: &mut Mesh, index: usize) {
    match index {
        0 => {
            house(mesh, 0.0, 9.0, [WHITE, COBALT]);
            house(mesh, -5.5, 3.5, [WHITE, COBALT]);
            for arm in 0..4 {
                mesh.within(placed(HUB, Quat::from_rotation_z(arm as f32 * FRAC_PI_2), 1.0), &mut |mesh| {
                    mesh.joint(WHEEL).matte(SAFFRON).glowing(0.6).printed(Print::Stripes, 2.0, 1.0);
                    mesh.paper(&[Vec3::ZERO, vec3(1.8, 1.6, 0.5), vec3(2.4, 7.0, 0.5), vec3(0.0, 7.0, 0.5)]);
                });
            }
        }
        1 => {
            [-6.5, 6.5].into_iter().for_each(|x| house(mesh, x, 9.5, [hex(0xf2b3cf), STEEL]));
            for sheet in 0..6 {
                let at = vec3(2.6 * (sheet % 3) as f32 - 2.6, 1.6 + 3.8 * (sheet / 3) as f32, 1.0);
                mesh.matte([WHITE, dye(sheet / 2)][sheet % 2]).glowing(0.7).walls(at, vec3(2.2, 3.0, 0.1));
            }
        }
        2 => {
            for (x, size) in [(-1.5, 1.0), (5.0, 0.65), (-6.5, 0.5)] {
                mesh.within(placed(vec3(x, 0.0, 0.4 * x.abs()), Quat::IDENTITY, size), &mut |mesh| {
                    mesh.matte(BRICK).glowing(0.4).printed(Print::Shingles, 4.0, 4.0);
                    mesh.turned(12, &[(4.4, 0.0), (4.4, 3.5), (1.5, 9.0), (1.3, 13.0)]);
                    mesh.matte(FLAME).glowing(1.0).bead(8, vec3(0.0, 1.4, 3.2), 1.8);
                    mesh.matte([hex(0x6fdcf0), LILAC][usize::from(x > 0.0)]).glowing(1.0);
                    mesh.bead(10, Vec3::Y * 14.6, 2.0);
                });
            }
        }
        3 => {
            mesh.matte(BRASS).glowing(0.6).turned(8, &[(3.0, 0.0), (0.7, 2.0), (0.5, 8.0)]);
            mesh.matte(BUTTER).glowing(1.0).bead(12, HUB.with_z(0.0), 2.2);
            for (orbit, radius) in [4.6, 7.2].into_iter().enumerate() {
                mesh.joint(WHEEL).matte(BRASS).glowing(0.6).hoop([4, 24], HUB.with_z(0.0), radius, 0.35);
                let planet = HUB.with_z(0.0) + Vec3::X * radius * (1.0 - 2.0 * orbit as f32);
                mesh.matte(dye(orbit + 1)).glowing(0.6).bead(8, planet, 1.3);
            }
        }
        4 => {
            house(mesh, -5.0, 6.0, [TAR, OILSKIN]);
            house(mesh, 5.0, 4.0, [CORNFLOWER, PLUM]);
            mesh.within(placed(Vec3::Y * 3.0, Quat::IDENTITY, 5.0), &mut balloon::lamp);
        }
        _ => {
            house(mesh, -3.0, 4.0 + 3.0 * (index % 3) as f32, [CREAM, dye(index)]);
            house(mesh, 3.0, 5.0, [BUTTER, dye(index + 1)]);
        }
    }
}

fn island(mesh: &mut Mesh, index: usize) {
    let hull = [COBALT, LILAC, BRICK, INK, TAR].get(index).copied().unwrap_or(MAPLE);
    mesh.matte(hull)
        .glowing(0.3)
        .printed(Print::Plates, 8.0, 2.0)
        .turned(14, &[(0.0, -8.0), (6.5, -5.0), (9.6, -2.2)]);
    mesh.matte(CREAM).glowing(0.4).printed(Print::Arcade, 14.0, 1.0).turned(14, &[(9.6, -2.2), (9.8, 0.0)]);
    mesh.matte(SAND).turned(14, &[(9.8, 0.0), (0.0, 0.0)]);
    let (mouth, size) = if index == 4 { (11.0, 15.5) } else { (18.0, 6.5) };
    for side in [-1.0, 1.0] {
        mesh.matte(WALNUT).rod(
            3,
            vec3(9.4 * side, 0.0, -1.0),
            vec3(0.3 * size * side, mouth + 1.0, 0.0),
            0.16,
        );
    }
    mesh.within(placed(Vec3::Y * mouth, Quat::IDENTITY, size), &mut |mesh| match index {
        4 => great_balloon::envelope(mesh),
        _ => balloon::envelope(mesh, 20, index),
    });
    landmark(mesh, index);
    mesh.joint(WHEEL);
}

pub struct TownFigure(Vec<Prop>);

impl Figure for TownFigure {
    type Of = Clock;

    fn new(_: &Clock, workshop: &mut Workshop) -> Self {
        let make = |index: usize| {
            let distance = if index < ISLANDS.len() { Distance::Middle } else { Distance::Remote };
            workshop.make_once(distance, Finish::Matte, &|mesh| island(mesh, index))
        };
        Self((0..ISLANDS.len() + STREETS).map(make).collect())
    }

    fn draw(&mut self, _: &Clock, moment: &mut Moment) {
        let (stage, effects) = (&mut *moment.stage, &mut *moment.effects);
        let (view, time) = (stage.viewpoint, stage.time);
        let place = |at: Vec3| view.eye.with_y(at.y) + (SUNWARD + view.right * at.x * view.spread.x) * at.z;
        let scatter = |index: usize| (vec3(0.618, 0.42, 0.755) * index as f32).fract();
        // An upright screen has less room across, and more above.
        let upright = progress(0.85, 0.5, view.spread.x);
        for (index, &prop) in self.0.iter().enumerate() {
            let street = scatter(index) * vec3(2.1, 75.0, 60.0) + vec3(-1.05, 8.0, 125.0);
            let (home, risen) =
                (*ISLANDS.get(index).unwrap_or(&street), progress(0.0, RISE_SECONDS, time - cue(index)));
            let size = if index < ISLANDS.len() { 0.8 } else { 0.55 } * (1.0 - 0.15 * upright);
            let top = home.y * (1.0 + 0.3 * upright) + 0.6 * (time * 0.6 + index as f32).sin();
            let at = place(home.with_y(lerp(-56.0, top, ease_out(risen))));
            let look = Look { cold: progress(0.3, 0.1, risen), opacity: f32::from(risen > 0.0), ..Look::LIT };
            if let Some(mut pose) = stage.show(prop, placed(at, facing(-SUNWARD.xz()), size), look) {
                pose.bend(WHEEL, about(HUB, Quat::from_rotation_z(time * 0.7), Vec3::ONE));
            }
        }
        let joy = progress(5.0, 7.0, time);
        for lantern in 0..50 {
            let (home, life) = (scatter(lantern), (scatter(lantern).y + time * 0.03).fract());
            let at = place(vec3(2.0 * home.x - 1.0, 70.0 * life - 8.0, 35.0 + 60.0 * home.z));
            stage.sprites.glow(at, 1.3, FLAME.alpha(joy * progress(1.0, 0.8, life)));
        }
        let over_wick = LOOKOUT + Vec3::Y * 9.0 + compass(time * 7.0) * 3.0;
        effects.stream(CONFETTI, 22.0 * joy * moment.seconds, over_wick, &DYES);
        let shot = (time / 0.9) as usize;
        if joy >= 1.0 && !moment.calm && shot != ((time - moment.seconds) / 0.9) as usize {
            let at = place(scatter(shot) * vec3(1.6, 20.0, 20.0) + vec3(-0.8, 32.0, 70.0));
            effects.burst(FIREWORK, 30, at, &[dye(shot), CREAM]);
        }
    }
}
