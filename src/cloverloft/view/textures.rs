//! Paints the two textures: the fine grain of earth and moss, and the island's shadows.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4, ivec2, vec2};

use super::mesh::{Mesh, Triangle};
use crate::cloverloft::daylight::SUN_DIRECTIONS;
use crate::engine::easing::{lerp, smooth};
use crate::engine::random::Random;

pub const SIDE: i32 = 512;
/// The width of island that the shadow map covers. `common.glsl` has the same number.
const SHADOW_SPAN: f32 = 128.0;

pub type Pixels = Vec<[u8; 4]>;

/// Both textures wrap round.
fn index(at: IVec2) -> usize {
    ((at.y & (SIDE - 1)) * SIDE + (at.x & (SIDE - 1))) as usize
}

fn square(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| ivec2(x, y)))
}

fn byte(level: f32) -> u8 {
    (level * 255.0) as u8
}

/// Red is grit, green is a mat of small leaves, and blue is smooth noise.
pub fn grain() -> Pixels {
    let mut random = Random::new(0, 0);
    let lattice: Vec<f32> = (0..64 * 64).map(|_| random.unit()).collect();
    let noise = |at: IVec2, cells: i32| {
        let place = at.as_vec2() * (cells as f32 / SIDE as f32);
        let (cell, blend) = (place.as_ivec2(), place.fract().map(|t| smooth(0.0, 1.0, t)));
        let corner = |x: i32, y: i32| {
            lattice[(((cell.y + y) & (cells - 1)) * 64 + ((cell.x + x) & (cells - 1))) as usize]
        };
        lerp(lerp(corner(0, 0), corner(1, 0), blend.x), lerp(corner(0, 1), corner(1, 1), blend.x), blend.y)
    };
    let base = |at| {
        let (fine, middling) = (noise(at, 64), noise(at, 32));
        let rolling = 0.52 * noise(at, 8) + 0.28 * noise(at, 16) + 0.13 * middling + 0.07 * fine;
        [
            byte(0.4 + 0.1 * middling + 0.06 * fine + random.unit() * 0.04),
            byte(0.14 + 0.2 * rolling),
            byte(rolling),
            255,
        ]
    };
    let mut pixels: Pixels = square(IVec2::ZERO, IVec2::splat(SIDE - 1)).map(base).collect();
    for _ in 0..1100 {
        let (size, tone) = (1.5 + 7.0 * random.unit().powi(5), random.range(0.46, 0.68));
        stamp(&mut pixels, 0, vec2(size * 1.3, size), &mut random, &|spot| {
            (spot.length(), tone + 0.12 * (1.0 - spot.length_squared()))
        });
    }
    for leaf in 0..5200 {
        let (size, tone) =
            (random.range(5.0, 11.0), 0.22 + 0.26 * leaf as f32 / 5200.0 + random.unit() * 0.12);
        stamp(&mut pixels, 1, vec2(size, size * 0.45), &mut random, &|spot| {
            (spot.x * spot.x + spot.y.abs(), tone + 0.09 * spot.x + 0.03 * spot.y.signum())
        });
    }
    pixels
}

/// Stamps one pebble or leaf at a random place and angle, with a dark rim. `shape` takes a place in
/// it, and gives its distance from the middle (1 at the edge) and its level.
fn stamp(
    pixels: &mut Pixels,
    channel: usize,
    radii: Vec2,
    random: &mut Random,
    shape: &dyn Fn(Vec2) -> (f32, f32),
) {
    let centre = ivec2(random.below(SIDE as u32) as i32, random.below(SIDE as u32) as i32);
    let (turn, reach) = (Vec2::from_angle(random.angle()), IVec2::splat((radii.x * 1.4) as i32 + 1));
    for offset in square(-reach, reach) {
        let (distance, level) = shape(turn.rotate(offset.as_vec2()) / radii);
        if distance < 1.5 {
            let pixel = &mut pixels[index(centre + offset)][channel];
            let under = f32::from(*pixel) / 255.0 * (1.0 - 0.4 * (1.5 - distance));
            *pixel = byte(lerp(under, level, smooth(1.1, 0.8, distance)));
        }
    }
}

/// Sunlight in the morning, at noon and in the evening, and then how much sky each place sees.
pub fn shadows<'a>(mesh: &Mesh, casters: impl Iterator<Item = &'a Triangle>) -> Pixels {
    let mut pixels = vec![[255; 4]; (SIDE * SIDE) as usize];
    for triangle in casters {
        let above_ground = |vertex: u32| {
            Vec4::from(mesh.positions[vertex as usize]).truncate() - Vec3::Y * mesh.roots[vertex as usize][1]
        };
        let corners = triangle.map(above_ground);
        let overhead = (corners[0].y < 3.0).then_some(Vec3::Y);
        for (channel, light) in SUN_DIRECTIONS.into_iter().chain(overhead).enumerate() {
            let cast = |corner: Vec3| {
                ((corner.xz() - light.xz() * (corner.y / light.y)) / SHADOW_SPAN + 0.5) * SIDE as f32
            };
            darken(&mut pixels, channel, corners.map(cast));
        }
    }
    for step in [IVec2::X, IVec2::Y] {
        pixels = blurred(&pixels, step, 1);
        pixels = blurred(&pixels, step, 4);
    }
    pixels
}

fn darken(pixels: &mut Pixels, channel: usize, [a, b, c]: [Vec2; 3]) {
    let (least, most) = (a.min(b).min(c).round().as_ivec2(), a.max(b).max(c).round().as_ivec2() - 1);
    let winding = (b - a).perp_dot(c - a).signum();
    for pixel in square(least.max(IVec2::ZERO), most.min(IVec2::splat(SIDE - 1))) {
        let inside =
            |from: Vec2, to: Vec2| (to - from).perp_dot(pixel.as_vec2() + 0.5 - from) * winding >= 0.0;
        if inside(a, b) && inside(b, c) && inside(c, a) {
            pixels[index(pixel)][channel] = 0;
        }
    }
}

/// Shadows are blurred across one pixel, and the light of the sky across `sky_reach`.
fn blurred(pixels: &Pixels, step: IVec2, sky_reach: i32) -> Pixels {
    let blur = |at: IVec2, channel: usize| {
        let reach = if channel == 3 { sky_reach } else { i32::from(sky_reach == 1) };
        let level = |offset: i32| u16::from(pixels[index(at + step * offset)][channel]);
        ((level(-reach) + level(0) + level(reach)) / 3) as u8
    };
    square(IVec2::ZERO, IVec2::splat(SIDE - 1))
        .map(|at| [0, 1, 2, 3].map(|channel| blur(at, channel)))
        .collect()
}
