//! What every shader is told about the frame.

use glam::{Vec2, Vec3, Vec4, vec3};

use super::stage::Stage;
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::governor::Detail;
use crate::engine::easing::{progress, smooth};

const HEDGE_IN_SPRING: Vec3 = vec3(0.16, 0.42, 0.26);
const HEDGE_IN_AUTUMN: Vec3 = vec3(0.3, 0.39, 0.24);

pub struct Uniforms {
    /// The `frame` of `common.glsl`.
    pub frame: [Vec4; Self::VECTORS],
    pub growth: f32,
    /// The foot of the hedges, where the sky's shader leaves off.
    pub below_horizon: Vec3,
}

impl Uniforms {
    pub const VECTORS: usize = 15;

    pub fn new(stage: &Stage, hero: Vec2, growth: f32, light: &Daylight, detail: Detail) -> Self {
        let (view, sun, autumn) = (&stage.viewpoint, light.toward_sun(), progress(3.0, 11.0, growth));
        // The disc hangs lower than its light comes from, so that the camera can see it.
        let disc = if light.night > 0.55 {
            vec3(0.3, 0.25, -0.9)
        } else {
            vec3(sun.x, 0.2 + 0.9 * light.shadow_mix.y, -0.45)
        };
        // The sun fades out before the moon fades in, elsewhere.
        let disc_color = vec3(1.0, 0.95, 0.75).lerp(vec3(0.85, 0.92, 1.0), light.night)
            * smooth(0.05, 0.25, (light.night - 0.55).abs());
        let hedge = HEDGE_IN_SPRING.lerp(HEDGE_IN_AUTUMN, autumn) * (light.ambient + light.sun);
        let parts: [(Vec3, f32); Self::VECTORS] = [
            (view.eye, stage.time % 3600.0),
            (stage.above(hero, 0.0), growth),
            (sun, light.night),
            (light.sun, autumn),
            (light.ambient, detail.undergrowth_distance),
            (light.haze, detail.plant_distance),
            (light.zenith, 0.0),
            (light.cloud, 0.0),
            (light.shadow_mix, 0.0),
            (view.ahead, 0.0),
            (view.right * view.spread.x, 0.0),
            (view.up * view.spread.y, 0.0),
            (disc.normalize(), 0.0),
            (disc_color, 0.0),
            (hedge, 0.0),
        ];
        let frame = parts.map(|(vector, extra)| vector.extend(extra));
        Self { frame, growth, below_horizon: light.haze.lerp(hedge, 0.2) }
    }
}
