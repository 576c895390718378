//! The light at each time of day.

use glam::{Vec3, vec3};

use super::tuning::DAY_TICKS;
use crate::engine::color::hex;
use crate::engine::easing::{lerp, smooth};

/// A run begins early in the morning.
const FIRST_LIGHT: f32 = 0.09;

/// Toward the light in the morning, at noon and in the evening. Shadows are baked for these three.
pub const SUN_DIRECTIONS: [Vec3; 3] =
    [vec3(0.72, 0.66, 0.22), vec3(0.26, 0.9, 0.35), vec3(-0.74, 0.62, 0.26)];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Daylight {
    pub zenith: Vec3,
    pub haze: Vec3,
    pub cloud: Vec3,
    pub sun: Vec3,
    pub ambient: Vec3,
    /// How much of each of [`SUN_DIRECTIONS`] the light is made of.
    pub shadow_mix: Vec3,
    /// From 0 by day to 1 at night.
    pub night: f32,
}

const fn rgb(code: u32) -> Vec3 {
    let [red, green, blue, _] = hex(code).0;
    vec3(red, green, blue)
}

const fn light([zenith, haze, cloud, sun, ambient]: [u32; 5], shadow_mix: Vec3, night: f32) -> Daylight {
    Daylight {
        zenith: rgb(zenith),
        haze: rgb(haze),
        cloud: rgb(cloud),
        sun: rgb(sun),
        ambient: rgb(ambient),
        shadow_mix,
        night,
    }
}

const DAWN: Daylight = light([0x7f9be0, 0xffc9a8, 0xffe2d6, 0xb8784e, 0xa294ac], Vec3::X, 0.12);
const MORNING: Daylight = light([0x4aa3f0, 0xdcefd8, 0xffffff, 0xa08c58, 0x8ea4b4], Vec3::X, 0.0);
const NOON: Daylight = light([0x2f94f2, 0xc6ecf0, 0xffffff, 0x968a62, 0x8ea8ba], Vec3::Y, 0.0);
const AFTERNOON: Daylight = light([0x4c9ae0, 0xf2ecc0, 0xfff6e0, 0xb08a48, 0x929fac], Vec3::Z, 0.0);
const DUSK: Daylight = light([0x6a5cb8, 0xffa858, 0xffc38a, 0xc0803c, 0x8c84a0], Vec3::Z, 0.25);
const NIGHT: Daylight = light([0x0a1440, 0x2a4c8c, 0x4a68a8, 0x3c5884, 0x5068b4], Vec3::Y, 1.0);

const DAY: [(f32, Daylight); 10] = [
    (0.0, DAWN),
    (0.04, DAWN),
    (0.13, MORNING),
    (0.3, NOON),
    (0.46, AFTERNOON),
    (0.55, DUSK),
    (0.59, DUSK),
    (0.68, NIGHT),
    (0.9, NIGHT),
    (1.0, DAWN),
];

/// From 0 at dawn, round to 1 at the next.
pub fn time_of_day(ticks: u32) -> f32 {
    ((ticks % DAY_TICKS) as f32 / DAY_TICKS as f32 + FIRST_LIGHT).fract()
}

impl Daylight {
    pub fn at(time_of_day: f32) -> Self {
        let next = DAY.iter().position(|(start, _)| *start > time_of_day).unwrap_or(DAY.len() - 1);
        let ((start, from), (end, to)) = (DAY[next - 1], DAY[next]);
        let t = smooth(start, end, time_of_day);
        Self {
            zenith: from.zenith.lerp(to.zenith, t),
            haze: from.haze.lerp(to.haze, t),
            cloud: from.cloud.lerp(to.cloud, t),
            sun: from.sun.lerp(to.sun, t),
            ambient: from.ambient.lerp(to.ambient, t),
            shadow_mix: from.shadow_mix.lerp(to.shadow_mix, t),
            night: lerp(from.night, to.night, t),
        }
    }

    pub fn toward_sun(&self) -> Vec3 {
        (glam::Mat3::from_cols(SUN_DIRECTIONS[0], SUN_DIRECTIONS[1], SUN_DIRECTIONS[2]) * self.shadow_mix)
            .normalize()
    }
}
