//! The light at each time of day.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::tuning::DAY_TICKS;
use crate::engine::color::hex;
use crate::engine::easing::{lerp, smooth};

/// A run begins early in the morning.
const FIRST_LIGHT: f32 = 0.09;

/// Toward the light.
const FROM_EAST: Vec3 = vec3(0.76, 0.6, 0.24);
const FROM_ABOVE: Vec3 = vec3(0.42, 0.8, 0.42);
const FROM_WEST: Vec3 = vec3(-0.78, 0.56, 0.28);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Daylight {
    pub zenith: Vec3,
    pub haze: Vec3,
    pub cloud: Vec3,
    pub cloud_shade: Vec3,
    pub sun: Vec3,
    pub ambient: Vec3,
    pub sun_way: Vec3,
    /// How much lower than usual the sun hangs, as it does before it has risen.
    pub disc_drop: f32,
    /// From 0 by day to 1 at night.
    pub night: f32,
}

const fn rgb(code: u32) -> Vec3 {
    let [red, green, blue, _] = hex(code).0;
    vec3(red, green, blue)
}

const fn light(
    [zenith, haze, cloud, cloud_shade, sun, ambient]: [u32; 6],
    sun_way: Vec3,
    night: f32,
) -> Daylight {
    Daylight {
        zenith: rgb(zenith),
        haze: rgb(haze),
        cloud: rgb(cloud),
        cloud_shade: rgb(cloud_shade),
        sun: rgb(sun),
        ambient: rgb(ambient),
        sun_way,
        disc_drop: 0.0,
        night,
    }
}

const DAWN: Daylight = light([0x8d92d8, 0xffc6a4, 0xffe6d2, 0xc08cb8, 0x7c5830, 0x948cbc], FROM_EAST, 0.2);
const MORNING: Daylight = light([0x52a0e6, 0xffdfc0, 0xfff8ea, 0xb8a4d8, 0x706034, 0x9ca0c8], FROM_EAST, 0.0);
const NOON: Daylight = light([0x3a9fea, 0xfbf0d8, 0xffffff, 0x9fb4e4, 0x665c38, 0x9ea8cc], FROM_ABOVE, 0.0);
const AFTERNOON: Daylight =
    light([0x4c9cdc, 0xffe6b4, 0xfff6dc, 0xbca6cc, 0x766230, 0x9a9ec4], FROM_WEST, 0.0);
const DUSK: Daylight = light([0x5450a8, 0xffb060, 0xffd596, 0xa0689c, 0x7c5c26, 0x7c7cb4], FROM_WEST, 0.32);
const NIGHT: Daylight = light([0x0a1238, 0x30458c, 0x7c90d4, 0x263570, 0x303a48, 0x525e9c], FROM_ABOVE, 1.0);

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
        from.mix(to, smooth(start, end, time_of_day))
    }

    pub fn mix(self, to: Self, t: f32) -> Self {
        let from = self;
        Self {
            zenith: from.zenith.lerp(to.zenith, t),
            haze: from.haze.lerp(to.haze, t),
            cloud: from.cloud.lerp(to.cloud, t),
            cloud_shade: from.cloud_shade.lerp(to.cloud_shade, t),
            sun: from.sun.lerp(to.sun, t),
            ambient: from.ambient.lerp(to.ambient, t),
            sun_way: from.sun_way.lerp(to.sun_way, t),
            disc_drop: lerp(from.disc_drop, to.disc_drop, t),
            night: lerp(from.night, to.night, t),
        }
    }

    /// The depths of the cloud, between its puffs.
    pub fn sea(&self) -> Vec3 {
        self.cloud_shade.lerp(self.haze, 0.25)
    }

    /// The sun or the moon, which hangs lower than its light comes from, so that the camera can see it.
    pub fn toward_disc(&self) -> Vec3 {
        let height = 0.17 + 2.0 * (self.sun_way.y - FROM_EAST.y).max(0.0) - self.disc_drop;
        let sun = vec3(self.toward_sun().x, height, -0.75);
        if self.night > 0.55 { vec3(0.3, 0.18, -0.9) } else { sun }.normalize()
    }

    pub fn toward_sun(&self) -> Vec3 {
        self.sun_way.normalize()
    }

    /// Where the shadow of something one unit high falls, from its foot.
    pub fn shadow_fall(&self) -> Vec2 {
        -self.sun_way.xz() / self.sun_way.y
    }
}
