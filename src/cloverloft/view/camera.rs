//! The camera: behind the hero in play, and round in front for the title and the result.

use std::f32::consts::PI;

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};

use super::terrain::Terrain;
use crate::engine::easing::{follow, lerp, progress, smooth};

const GROUND_CLEARANCE: f32 = 1.2;

#[derive(Debug, Clone, Copy)]
struct Shot {
    distance: f32,
    height: f32,
    /// How far above the hero the camera looks.
    aim_height: f32,
    /// Half the height of the view, at a distance of 1.
    spread: f32,
}

const CHASE: Shot = Shot { distance: 11.5, height: 5.4, aim_height: 2.9, spread: 0.58 };
const CHASE_UPRIGHT: Shot = Shot { distance: 13.5, height: 7.2, aim_height: 2.4, spread: 0.86 };
const PORTRAIT: Shot = Shot { distance: 5.6, height: 1.7, aim_height: 2.0, spread: 0.56 };
const PORTRAIT_UPRIGHT: Shot = Shot { distance: 7.0, height: 2.4, aim_height: -0.5, spread: 0.86 };

impl Shot {
    fn toward(self, other: Self, t: f32) -> Self {
        Self {
            distance: lerp(self.distance, other.distance, t),
            height: lerp(self.height, other.height, t),
            aim_height: lerp(self.aim_height, other.aim_height, t),
            spread: lerp(self.spread, other.spread, t),
        }
    }
}

#[derive(Debug, Default)]
pub struct Camera {
    /// The point that it follows, which trails the hero a little.
    anchor: Option<Vec3>,
    /// From the close portrait (0) to the chase (1).
    chasing: f32,
    rush: f32,
    /// How far it has drawn back, to show the way to a hero who is coming toward it.
    retreat: f32,
    pub shake: f32,
    time: f32,
}

/// Where the camera is for one frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Viewpoint {
    pub eye: Vec3,
    pub ahead: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// Half the width and height of the view, at a distance of 1.
    pub spread: Vec2,
    pub matrix: Mat4,
}

impl Camera {
    pub fn cut(&mut self) {
        self.anchor = None;
    }

    /// `approach` is the hero's pace toward the camera, from 0 to 1.
    pub fn give_room(&mut self, seconds: f32, approach: f32) {
        self.retreat = lerp(self.retreat, approach.clamp(0.0, 1.0), follow(2.0, seconds));
    }

    pub fn advance(&mut self, seconds: f32, hero: Vec3, chasing: bool, fast: bool, calm: bool) {
        self.time += seconds;
        self.anchor = Some(self.anchor.map_or(hero, |anchor| anchor.lerp(hero, follow(9.0, seconds))));
        self.chasing = (self.chasing + seconds * if chasing { 1.5 } else { -0.6 }).clamp(0.0, 1.0);
        self.rush = lerp(self.rush, f32::from(fast && !calm), follow(5.0, seconds));
        self.shake *= 1.0 - follow(8.0, seconds);
        if calm {
            (self.shake, self.chasing) = (0.0, f32::from(chasing));
        }
    }

    /// On a wide screen, the portrait keeps the hero to the right of the menu.
    pub fn viewpoint(&self, forward: Vec2, aspect: f32, terrain: &Terrain) -> Viewpoint {
        let (upright, chase) = (progress(1.3, 0.6, aspect), smooth(0.0, 1.0, self.chasing));
        let behind = CHASE.toward(CHASE_UPRIGHT, upright);
        let behind =
            behind.toward(Shot { distance: 14.0, height: 8.5, aim_height: 0.8, ..behind }, self.retreat);
        let shot = PORTRAIT.toward(PORTRAIT_UPRIGHT, upright).toward(behind, chase);
        let way = Vec2::from_angle((1.0 - chase) * 0.1 * PI * (self.time * 0.17).sin()).rotate(forward);
        let aside = way.perp() * -(1.1 * aspect).clamp(0.0, 3.0) * (1.0 - chase) * (1.0 - upright);
        let jolt = vec3((self.time * 61.0).sin(), (self.time * 47.0).cos(), 0.0) * self.shake;
        let anchor = self.anchor.unwrap_or_default() + vec3(aside.x, 0.0, aside.y) + jolt;
        let mut eye = anchor + vec3(-way.x * shot.distance, shot.height, -way.y * shot.distance);
        eye.y = eye.y.max(terrain.height(eye.xz()) + GROUND_CLEARANCE);
        let ahead = (anchor + Vec3::Y * shot.aim_height - eye).normalize();
        let right = ahead.cross(Vec3::Y).normalize();
        let spread = Vec2::new(aspect, 1.0) * shot.spread * (1.0 + 0.1 * self.rush);
        let lens = glam::camera::rh::proj::opengl::perspective(2.0 * spread.y.atan(), aspect, 0.5, 220.0);
        Viewpoint {
            eye,
            ahead,
            right,
            up: right.cross(ahead),
            spread,
            matrix: lens * glam::camera::rh::view::look_to_mat4(eye, ahead, Vec3::Y),
        }
    }
}

impl Viewpoint {
    /// Whether any of a ball could be on the screen.
    pub fn sees(&self, at: Vec3, radius: f32) -> bool {
        let offset = at - self.eye;
        let beside = Vec2::new(offset.dot(self.right), offset.dot(self.up)).abs();
        beside.cmplt(self.spread * offset.dot(self.ahead) + radius * (self.spread + 1.0)).all()
    }
}
