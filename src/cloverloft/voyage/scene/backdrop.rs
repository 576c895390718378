//! The sea of cloud, which goes wherever the camera does, and an island's far neighbours.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{above, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::engine::color::{BLACK, WHITE};
use crate::engine::easing::{progress, smooth};
use crate::engine::random::Random;

const SEA_LEVEL: f32 = -11.0;
/// The near clouds fill a square of this many cells a side, and wrap round it.
const CELLS: usize = 8;
const CELL: f32 = 34.0;
/// How far out, how many, and how large.
const BANKS: [(f32, usize, f32); 2] = [(165.0, 13, 17.0), (300.0, 12, 36.0)];
const NEIGHBOURS: usize = 9;
const SKY_DISTANCE: f32 = 480.0;

fn puffs(mesh: &mut Mesh, seed: u32) {
    let mut random = Random::new(seed, 0);
    let dome = [(1.0, 0.0), (0.92, 0.28), (0.7, 0.54), (0.38, 0.7), (0.0, 0.75)];
    for (puff, size) in [8.0, 5.6, 4.8, 3.8].into_iter().enumerate() {
        let at = compass(puff as f32 * 2.3 + random.spread(0.6)) * if puff == 0 { 0.0 } else { 8.0 };
        mesh.matte(BLACK.lighter(0.12)).blushing(WHITE, 0.0, 0.62);
        mesh.within(placed(at, Quat::IDENTITY, size * random.range(0.85, 1.15)), &mut |mesh| {
            mesh.turned(12, &dome)
        });
    }
}

/// A row of round flats that face along z.
fn bank(mesh: &mut Mesh, seed: u32) {
    let mut random = Random::new(seed, 1);
    for (layer, across) in [0.0, -1.05, 1.1, -1.9, 1.95].into_iter().enumerate() {
        let (radius, middle) =
            (random.range(0.8, 1.1) - 0.1 * layer as f32, vec3(across, 0.0, 0.1 * layer as f32));
        let rim = |step: usize| middle + Vec2::from_angle(step as f32 * PI / 10.0).extend(0.0) * radius;
        mesh.matte(BLACK.lighter(0.25))
            .blushing(WHITE, 0.0, 0.8 * radius)
            .face(&(0..=10).map(rim).collect::<Vec<_>>());
    }
}

pub struct Backdrop {
    sea: Vec<(Prop, Vec2)>,
    /// Each with its place from the camera, and its size.
    far: Vec<(Prop, Vec3, f32)>,
}

impl Backdrop {
    pub fn new(workshop: &mut Workshop, neighbour: fn(&mut Mesh, usize)) -> Self {
        let (mut random, mut sea, mut far) = (Random::new(0, 2), Vec::new(), Vec::new());
        for index in 0..CELLS * CELLS {
            let cell = vec2(
                (index % CELLS) as f32 + random.spread(0.3),
                (index / CELLS) as f32 + random.spread(0.3),
            );
            let prop = workshop.make_once(Distance::Near, Finish::Cloud, &|mesh| puffs(mesh, index as u32));
            sea.push((prop, cell * CELL));
        }
        for (distance, count, size) in BANKS {
            for index in 0..count {
                let way = compass(TAU * (index as f32 + random.spread(0.2)) / count as f32);
                let prop = workshop
                    .make_once(Distance::Far, Finish::Cloud, &|mesh| bank(mesh, (index + count) as u32));
                far.push((prop, way * distance * random.range(0.95, 1.1) + Vec3::Y * SEA_LEVEL, size));
            }
        }
        for index in 0..NEIGHBOURS {
            let way = compass(TAU * (index as f32 + random.spread(0.3)) / NEIGHBOURS as f32);
            let prop = workshop.make_once(Distance::Remote, Finish::Matte, &|mesh| neighbour(mesh, index));
            far.push((prop, way * random.range(190.0, 250.0) + Vec3::Y * random.range(12.0, 24.0), 1.0));
        }
        Self { sea, far }
    }

    pub fn draw(&self, stage: &mut Stage, day: &Daylight) {
        let (eye, time, side) = (stage.viewpoint.eye, stage.time, CELLS as f32 * CELL);
        for &(prop, home) in &self.sea {
            let offset = (home + Vec2::X * 0.7 * time - eye.xz()).rem_euclid(Vec2::splat(side)) - side / 2.0;
            let size = progress(0.5, 0.42, offset.length() / side);
            if size > 0.0 {
                let at = above(eye.xz() + offset, SEA_LEVEL + 0.5 * (time * 0.4 + home.x).sin());
                stage.show(prop, placed(at, Quat::IDENTITY, 1.3 * size), Look::LIT);
            }
        }
        for &(prop, offset, size) in &self.far {
            stage.show(prop, placed(eye.with_y(0.0) + offset, facing(-offset.xz()), size), Look::LIT);
        }
        let (disc, dark) = (eye + day.toward_disc() * SKY_DISTANCE, smooth(0.45, 0.7, day.night));
        stage.sprites.facing(Print::Crescent, disc, 26.0, 0.3, Ink::Paint(CREAM.alpha(dark)));
        stage.sprites.facing(Print::Sun, disc, 46.0, time * 0.05, Ink::Paint(FLAME_HEART.alpha(1.0 - dark)));
    }
}
