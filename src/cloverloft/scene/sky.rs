//! All that is beyond the town: the sea of cloud, far islands, kites, paper birds, sun, moon and stars.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::palette::*;
use super::placing::{above, between, facing, placed};
use super::sprites::Ink;
use super::stage::{Look, Stage};
use super::town::houses::{House, Style};
use super::town::{balloon, quarter};
use super::workshop::prints::Print;
use super::workshop::{Distance, Finish, Mesh, Prop, Triangle, Workshop, compass};
use crate::cloverloft::daylight::Daylight;
use crate::engine::color::{BLACK, WHITE};
use crate::engine::easing::smooth;
use crate::engine::random::Random;

const SKY_STREAM: u32 = 5;
const SKY_DISTANCE: f32 = 480.0;
const STARS: u32 = 130;
const BIRDS: usize = 9;
const KITE_STRING: usize = 1;
const WINGS: [usize; 2] = [0, 1];

/// Rings of cloud: how far out, how many banks, the height of their middles, and the size of a puff.
const BANKS: [(f32, u32, f32, f32); 3] =
    [(108.0, 15, -7.0, 11.0), (175.0, 12, -9.0, 19.0), (290.0, 11, -6.0, 33.0)];

/// Joins a rim of eleven points and a foot, with less edge than a fan has. Software shades edges twice.
const FLAT: [Triangle; 10] = [
    [11, 0, 2],
    [11, 2, 5],
    [11, 5, 8],
    [11, 8, 10],
    [0, 1, 2],
    [2, 3, 4],
    [2, 4, 5],
    [5, 6, 8],
    [6, 7, 8],
    [8, 9, 10],
];

/// A cloud's paint says only how much light it takes. The hour gives the colours.
fn felt(mesh: &mut Mesh, [foot, crown]: [f32; 2]) -> &mut Mesh {
    mesh.matte(BLACK).blushing(WHITE, foot, crown)
}

/// A row of round flats, as in a toy theatre. They face along z.
fn far_bank(mesh: &mut Mesh, seed: u32, size: f32) {
    let mut random = Random::new(seed, SKY_STREAM);
    for (layer, across) in [0.0, -1.05, 1.1, -1.85, 1.9].into_iter().enumerate() {
        let radius = size * random.range(0.8, 1.1) * (1.0 - 0.09 * layer as f32);
        let middle = vec3(
            across * size,
            size * (random.spread(0.12) + 0.2 - 0.1 * layer as f32),
            0.1 * size * layer as f32,
        );
        let (first, foot) = (mesh.positions.len() as u32, middle - Vec3::Y * 0.3 * radius);
        felt(mesh, [foot.y, middle.y + radius]);
        for step in 0..=10 {
            let way = Vec2::from_angle((step as f32 / 10.0) * PI);
            mesh.vertex(middle + way.extend(0.0) * radius, way.extend(0.3), Vec2::ZERO);
        }
        mesh.vertex(foot, Vec3::Z, Vec2::ZERO);
        mesh.triangles.extend(FLAT.map(|corners| corners.map(|corner| first + corner)));
    }
}

fn near_bank(mesh: &mut Mesh, seed: u32) {
    let mut random = Random::new(seed, SKY_STREAM);
    let dome = [(1.0, 0.05), (0.84, 0.45), (0.5, 0.72), (0.0, 0.82)];
    for puff in 0..3 {
        let (at, size) = (compass(puff as f32 * 2.1 + random.spread(0.5)) * 4.5, random.range(4.5, 7.0));
        felt(mesh, [-0.1, 0.75]).within(placed(at, Quat::IDENTITY, size), &mut |mesh| mesh.turned(10, &dome));
    }
}

fn far_island(mesh: &mut Mesh, index: usize) {
    mesh.tolerance *= 3.0;
    let mut random = Random::new(index as u32, SKY_STREAM);
    mesh.within(Affine3A::from_scale(vec3(0.55, 1.1, 1.0)), &mut |mesh| {
        quarter::street(mesh);
        quarter::hull(mesh, index);
    });
    for (x, style, storeys) in [(-6.5, Style::Domed, 2), (0.0, Style::Spired, 1), (6.5, Style::Domed, 1)] {
        let house = House::new(style, 5.5, storeys + index as u32 % 2, &mut random);
        mesh.at(Vec3::X * x, &mut |mesh| house.model(mesh));
    }
    mesh.within(placed(Vec3::Y * 18.0, Quat::IDENTITY, 8.5), &mut |mesh| balloon::envelope(mesh, 20, index));
    for side in [-1.0, 1.0] {
        mesh.matte(WALNUT).rod(3, Vec3::X * 12.0 * side, vec3(2.5 * side, 18.5, 0.0), 0.22);
    }
    mesh.drop_back(-0.25);
}

fn kite(mesh: &mut Mesh, index: usize) {
    let tips = [Vec3::Y * 1.5, Vec3::X * -1.3, Vec3::Y * -2.2, Vec3::X * 1.3];
    for (pane, &tip) in tips.iter().enumerate() {
        mesh.matte([dye(index), CREAM][pane % 2]).glowing(0.3).paper(&[
            Vec3::Z * 0.3,
            tip,
            tips[(pane + 1) % 4],
        ]);
    }
    for bow in 1..5 {
        let at = vec3(0.5 * (bow as f32 * 1.4).sin(), -2.0 - 0.9 * bow as f32, 0.0);
        mesh.matte(dye(index + bow)).paper(&[
            at + vec3(-0.4, 0.2, 0.0),
            at + vec3(0.4, 0.2, 0.0),
            at - Vec3::Y * 0.3,
        ]);
    }
    mesh.joint(KITE_STRING).matte(CREAM).rod(3, Vec3::ZERO, Vec3::Y, 0.04);
}

fn bird(mesh: &mut Mesh) {
    for (wing, side) in WINGS.into_iter().zip([-1.0, 1.0]) {
        mesh.joint(wing).matte(WHITE).glowing(0.5).paper(&[
            Vec3::Z * 0.7,
            vec3(1.5 * side, 0.0, -0.5),
            Vec3::Z * -0.4,
        ]);
    }
    mesh.joint(2).matte(BUTTER).glowing(0.4).paper(&[
        vec3(0.0, 0.25, 1.2),
        vec3(0.0, -0.35, 0.1),
        vec3(0.0, 0.3, -1.2),
    ]);
}

pub struct Sky {
    clouds: Vec<(Prop, Affine3A)>,
    islands: Vec<(Prop, Affine3A)>,
    /// Each with the place that it is tied to.
    kites: Vec<(Prop, Vec3)>,
    birds: Vec<Prop>,
    stars: Vec<Vec3>,
}

impl Sky {
    /// `edge` is half the width of the square that the cloud laps against.
    pub fn new(workshop: &mut Workshop, seed: u32, edge: f32) -> Self {
        let mut random = Random::new(seed, SKY_STREAM);
        let facing_in = |at: Vec3| placed(at, facing(-at.xz()), 1.0);
        let mut clouds = Vec::new();
        for (distance, count, height, size) in BANKS {
            for bank in 0..count {
                let way = compass(TAU * (bank as f32 + random.spread(0.25)) / count as f32);
                let (at, shape) =
                    (way * distance * random.range(0.95, 1.1) + Vec3::Y * height, random.below(1000));
                clouds.push((
                    workshop.make_once(Distance::Far, Finish::Cloud, &|mesh| far_bank(mesh, shape, size)),
                    facing_in(at),
                ));
            }
        }
        for (beyond, count) in [(9.0, 22), (30.0, 12)] {
            for bank in 0..count {
                let way = compass(TAU * (bank as f32 + random.spread(0.2)) / count as f32);
                let at = way * (edge / way.abs().max_element() + beyond) + Vec3::Y * random.range(-9.0, -7.0);
                clouds.push((
                    workshop.make_once(Distance::Far, Finish::Cloud, &|mesh| near_bank(mesh, bank + count)),
                    facing_in(at),
                ));
            }
        }
        let island = |index: usize| {
            let at = compass(TAU * (index as f32 + random.spread(0.3)) / 9.0) * random.range(190.0, 260.0);
            (
                workshop.make_once(Distance::Far, Finish::Matte, &|mesh| far_island(mesh, index)),
                facing_in(at + Vec3::Y * random.range(22.0, 36.0)),
            )
        };
        let islands = (0..9).map(island).collect();
        let kite = |index: usize| {
            let way = compass(TAU * (index as f32 + 0.1) / 7.0);
            (
                workshop.make_once(Distance::Near, Finish::Matte, &|mesh| kite(mesh, index)),
                way * edge / way.abs().max_element() + Vec3::Y * 1.6,
            )
        };
        Self {
            clouds,
            islands,
            kites: (0..7).map(kite).collect(),
            birds: workshop.make_many(BIRDS, Finish::Matte, &bird),
            stars: (0..STARS)
                .map(|_| (compass(random.angle()) + Vec3::Y * random.range(0.08, 0.55)).normalize())
                .collect(),
        }
    }

    pub fn draw(&self, stage: &mut Stage, day: &Daylight) {
        let time = stage.time;
        self.draw_heavens(stage, day);
        let islands = self.islands.iter().step_by(if stage.detail.trimmings { 1 } else { 3 });
        for (index, &(prop, place)) in self.clouds.iter().chain(islands).enumerate() {
            let top =
                Vec3::from(place.translation) + Vec3::Y * (stage.workshop.pattern(prop).bounds[1].y + 1.0);
            if stage.is_below_parapet(top) {
                continue;
            }
            let drift = Vec2::from_angle(time * 0.25 + index as f32);
            stage.show(
                prop,
                place * Affine3A::from_translation(vec3(1.2 * drift.x, 0.5 * drift.y, 0.0)),
                Look::LIT,
            );
        }
        if stage.detail.trimmings {
            self.draw_fliers(stage);
        }
    }

    fn draw_fliers(&self, stage: &mut Stage) {
        let time = stage.time;
        for (index, &(prop, anchor)) in self.kites.iter().enumerate() {
            let (beat, out) = (time * 0.7 + 2.0 * index as f32, anchor.xz().normalize());
            let at =
                anchor + above(out * 5.0 + out.perp() * (4.0 + 2.0 * beat.sin()), 13.0 + (beat * 1.7).sin());
            let place = placed(at, facing(-out) * Quat::from_rotation_z(0.3 * beat.cos()), 1.0);
            if let Some(mut pose) = stage.show(prop, place, Look::LIT) {
                pose.bend(KITE_STRING, between(place.inverse().transform_point3(anchor), Vec3::ZERO));
            }
        }
        for (index, &prop) in self.birds.iter().enumerate() {
            let (flock, rank) = ((index / 3) as f32, (index % 3) as f32);
            let way = Vec2::from_angle(time * 0.13 + flock * 2.1 - rank * 0.06);
            let at = above(way * (36.0 + 5.0 * flock + 2.0 * rank), 12.0 + flock + (time + rank).sin());
            if let Some(mut pose) = stage.show(prop, placed(at, facing(way.perp()), 1.0), Look::LIT) {
                let flap = 0.6 * (time * 7.0 + index as f32).sin();
                pose.bend(WINGS[0], Affine3A::from_rotation_z(-flap));
                pose.bend(WINGS[1], Affine3A::from_rotation_z(flap));
            }
        }
    }

    fn draw_heavens(&self, stage: &mut Stage, day: &Daylight) {
        let (eye, time) = (stage.viewpoint.eye, stage.time);
        let dark = smooth(0.55, 0.9, day.night);
        for (index, &way) in self.stars.iter().enumerate().filter(|_| dark > 0.0) {
            let (at, size) = (
                eye + way * SKY_DISTANCE,
                2.2 + (index % 5) as f32 * 0.7 + (time * 2.0 + index as f32).sin() * 0.6,
            );
            if stage.viewpoint.sees(at, size) {
                stage.sprites.facing(
                    Print::Spark,
                    at,
                    size,
                    0.0,
                    Ink::Paint(BUTTER.lighter(0.4).alpha(dark)),
                );
            }
        }
        let (disc, bright) = (eye + day.toward_disc() * SKY_DISTANCE, smooth(0.55, 0.3, day.night));
        stage.sprites.facing(Print::Crescent, disc, 26.0, 0.3, Ink::Paint(CREAM.alpha(dark)));
        stage.sprites.facing(Print::Sun, disc, 46.0, time * 0.05, Ink::Paint(FLAME_HEART.alpha(bright)));
    }
}
