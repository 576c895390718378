//! Lays the whole island out as one mesh, in pieces that can be drawn or left out.

pub mod culling;
mod plants;
mod solids;

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec2, Vec3, vec2};

use self::culling::{Layer, Pieces};
use self::plants::{ASTER, BUTTERCUP, COSMOS, DAISY, MARIGOLD, POPPY};
use super::mesh::{Mesh, Pen, compass};
use super::terrain::{EDGE, Terrain};
use super::textures::{self, Pixels};
use crate::cloverloft::island::{Island, Kind, MOSAIC_RADIUS, Obstacle, anywhere_within};
use crate::cloverloft::levels::LEVELS;
use crate::cloverloft::tuning::PLAYER_BOUND;
use crate::engine::color::hex;
use crate::engine::random::Random;

const SCENERY_STREAM: u32 = 11;
/// A little more than an island has. Wasm never gives memory back, so lists that doubled as they grew would leave holes in it.
const VERTICES: usize = 210_000;

pub struct Scenery {
    pub mesh: Mesh,
    pub pieces: Pieces,
    pub shadows: Pixels,
}

struct Islander<'a> {
    island: &'a Island,
    terrain: Terrain,
    random: Random,
    mesh: Mesh,
    pieces: Pieces,
}

pub fn grow(island: &Island, terrain: Terrain) -> Scenery {
    let random = Random::new(island.seed, SCENERY_STREAM);
    let mut islander =
        Islander { island, terrain, random, mesh: Mesh::with_room_for(VERTICES), pieces: Pieces::default() };
    islander.lay_ground();
    island.obstacles.iter().for_each(|obstacle| islander.place_obstacle(obstacle));
    islander.build_fence();
    islander.sow_grass();
    islander.sow_flowers();
    islander.sow_undergrowth();
    let Islander { mesh, pieces, .. } = islander;
    Scenery { shadows: textures::shadows(&mesh, pieces.shadow_casters()), mesh, pieces }
}

impl Islander<'_> {
    /// Draws something that stands on the ground from `level` on. `tag` is for the layer's shader.
    fn plant(
        &mut self,
        layer: Layer,
        at: Vec2,
        level: u32,
        tag: f32,
        draw: &mut dyn FnMut(&mut Mesh, &mut Random),
    ) {
        let root = self.terrain.on_ground(at);
        self.mesh.pen = Pen {
            transform: Affine3A::from_translation(root),
            root: root.extend(level as f32),
            tag,
            ..Pen::default()
        };
        draw(&mut self.mesh, &mut self.random);
        self.pieces.add(layer, &mut self.mesh);
    }

    fn lay_ground(&mut self) {
        const PATCHES: u32 = 19;
        const WIDTH: f32 = 2.0 * (EDGE + 2.0) / PATCHES as f32;
        let Self { terrain, mesh, .. } = self;
        for patch in 0..PATCHES * PATCHES {
            let corner = vec2((patch % PATCHES) as f32, (patch / PATCHES) as f32);
            let place = |within: Vec2| (corner + within - PATCHES as f32 / 2.0) * WIDTH;
            let first = mesh.positions.len();
            mesh.sheet([4, 4], &|across, along| {
                let at = place(vec2(along, across));
                (terrain.on_ground(at), hex(0x2f9440).mix(hex(0x8cc63c), terrain.patchiness(at)))
            });
            for (position, normal) in mesh.positions.iter_mut().zip(&mut mesh.normals).skip(first) {
                let at = vec2(position[0], position[2]);
                // The land's own slope, so that patches meet without a seam.
                *normal = terrain.normal(at).extend(terrain.wetness(at)).into();
                position[3] = terrain.bareness(at);
            }
            let puddle = self.island.mosaic;
            let is_wet =
                puddle.distance(puddle.clamp(place(Vec2::ZERO), place(Vec2::ONE))) < MOSAIC_RADIUS + 1.0;
            self.pieces.add(if is_wet { Layer::WetGround } else { Layer::Ground }, mesh);
        }
    }

    fn place_obstacle(&mut self, &Obstacle { kind, at, radius }: &Obstacle) {
        let layer = if kind == Kind::StreetLamp { Layer::Plants } else { Layer::Solids };
        self.plant(layer, at, 0, if kind == Kind::StreetLamp { 0.0 } else { 0.7 }, &mut |mesh, random| {
            let (height, bearing) = (random.unit(), toward_middle(at) + random.spread(1.4));
            match kind {
                Kind::ClockTower => solids::flowerpot(mesh, radius),
                Kind::Carousel => solids::log(mesh, radius),
                Kind::Kiosk | Kind::CloudWell => solids::rock(mesh, random, radius),
                Kind::Capstan => solids::toadstool(mesh, random, radius, 3.6 + 2.4 * height),
                Kind::StreetLamp => {
                    let flower = random.pick(&[DAISY, DAISY, COSMOS]);
                    plants::bloom(mesh, random, &flower, 8.5 + 3.5 * height, radius * 0.75, bearing);
                }
            }
        });
        if kind == Kind::ClockTower {
            self.plant(Layer::Plants, at, 0, 0.0, &mut |mesh, random| {
                mesh.pen.transform *= Affine3A::from_translation(Vec3::Y * solids::POT_HEIGHT * 0.92);
                for bearing in [0.0, 1.6, 3.1, 4.7] {
                    mesh.within(Affine3A::from_translation(compass(bearing) * 2.4), &mut |mesh| {
                        plants::bloom(mesh, random, &COSMOS, 4.5 + bearing * 0.4, 0.22, bearing);
                        plants::tuft(mesh, random, 4.0, 6, 4);
                    });
                }
            });
        }
    }

    fn build_fence(&mut self) {
        const BOARDS: u32 = 24;
        for (side, board) in
            (0..4).flat_map(|side| (0..BOARDS).map(move |board| (side as f32 * FRAC_PI_2, board)))
        {
            let at = Vec2::from_angle(side)
                .rotate(vec2((board as f32 + 0.5) / BOARDS as f32 * 2.0 - 1.0, -1.0))
                * EDGE;
            self.plant(Layer::Solids, at, 0, 0.0, &mut |mesh, random| {
                mesh.pen.transform *=
                    Affine3A::from_rotation_y(-side) * Affine3A::from_rotation_z(random.spread(0.015));
                solids::picket(mesh, random, 2.0 * EDGE / BOARDS as f32 * 0.84);
            });
        }
    }

    /// A place on the lawn, off the paths.
    fn on_lawn(&mut self) -> Vec2 {
        loop {
            let at = anywhere_within(PLAYER_BOUND, &mut self.random);
            if self.terrain.bareness(at) < 0.2 && at.length() > 7.0 && self.island.is_clear(at, 0.6) {
                return at;
            }
        }
    }

    /// A place in the border, `along` of the way round the island and up to `depth` into it.
    fn in_border(&mut self, along: f32, depth: f32) -> Vec2 {
        let out = PLAYER_BOUND + 2.5 + depth * self.random.unit();
        Vec2::from_angle((along * 4.0).floor() * FRAC_PI_2)
            .rotate(vec2((along * 4.0).fract() * 2.0 - 1.0, 1.0))
            * out
    }

    fn sow_grass(&mut self) {
        let either = |index: u32| if index.is_multiple_of(2) { Layer::Plants } else { Layer::ExtraPlants };
        for index in 0..96 {
            let (at, height) = (
                self.on_lawn(),
                if index % 3 == 0 { self.random.range(7.0, 10.0) } else { self.random.range(3.0, 5.5) },
            );
            self.plant(either(index), at, 0, 1.0, &mut |mesh, random| {
                plants::tuft(mesh, random, height, 9, 5)
            });
        }
        for index in 0..280 {
            let at = self.in_border(index as f32 / 280.0, if index % 2 == 0 { 1.5 } else { 10.0 });
            let height = self.random.range(5.0, 7.0) + (at.abs().max_element() - PLAYER_BOUND) * 0.3;
            self.plant(either(index), at, 0, 1.0, &mut |mesh, random| {
                plants::tuft(mesh, random, height, 8, 3)
            });
        }
    }

    /// Each level brings up its own plant: small on the lawn, and towering in the border.
    fn sow_flowers(&mut self) {
        for (level, index) in (1..=LEVELS)
            .filter(|&level| level != 9)
            .flat_map(|level| (0..18).map(move |index| (level, index)))
        {
            let along = (index as f32 + self.random.unit()) / 8.0;
            let (at, height) = match index {
                0..8 => (self.in_border(along, 6.0), self.random.range(9.0, 13.0)),
                _ => (self.on_lawn(), self.random.range(3.2, 6.0)),
            };
            let layer = if index % 3 == 0 { Layer::Plants } else { Layer::ExtraPlants };
            self.plant(layer, at, level, 1.0, &mut |mesh, random| {
                let bearing = toward_middle(at) + random.spread(0.9);
                let flower = match level {
                    3 => return plants::bluebell(mesh, random, height, bearing),
                    5 => return plants::cobweb(mesh, height, bearing + PI / 2.0),
                    6 => return plants::strawberry(mesh, random, height * 0.8, bearing),
                    7 => return plants::dandelion_clock(mesh, random, height, bearing),
                    2 => BUTTERCUP,
                    4 => POPPY,
                    8 => ASTER,
                    10 => MARIGOLD,
                    _ => DAISY,
                };
                plants::bloom(mesh, random, &flower, height, height * 0.024, bearing);
            });
        }
    }

    fn sow_undergrowth(&mut self) {
        for index in 0..3000 {
            let at = anywhere_within(PLAYER_BOUND + 4.0, &mut self.random);
            let (level, draw): (u32, fn(&mut Mesh, &mut Random)) = match self.terrain.bareness(at) {
                _ if self.terrain.wetness(at) > 0.4 => continue,
                _ if index % 14 == 0 => (9, plants::fallen_leaf),
                0.5.. if index % 2 == 0 => continue,
                0.5.. => (0, plants::pebble),
                _ => (0, plants::sprig),
            };
            self.plant(Layer::Undergrowth, at, level, -1.0, &mut |mesh, random| draw(mesh, random));
        }
    }
}

fn toward_middle(at: Vec2) -> f32 {
    vec2(-at.x, at.y).to_angle()
}
