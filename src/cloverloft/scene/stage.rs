//! One frame, as a list of posed props and sprites. It knows nothing of any one mode's rules.

use std::ops::Range;

use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3Swizzles};

use super::camera::Viewpoint;
use super::palette::{INK, SHADE};
use super::placing::above;
use super::sprites::{Ink, MARK_LIFT, Sprites};
use super::workshop::prints::Print;
use super::workshop::{Finish, Prop, Workshop};
use crate::cloverloft::governor::{Detail, TIERS};

/// Three texels hold a joint's matrix, and a fourth its look.
pub const JOINT_TEXELS: usize = 4;
pub const JOINT_ROW_TEXELS: usize = 64 * JOINT_TEXELS;
/// How far a joint may take a part outside its prop's bounds without its being culled too soon.
const POSE_MARGIN: f32 = 1.5;

/// What is done to a prop's paint. Each runs from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    /// Washes it white.
    pub flash: f32,
    /// Turns on its windows, and whatever of it glows.
    pub lit: f32,
    /// Drains its colour.
    pub cold: f32,
    pub opacity: f32,
}

impl Look {
    pub const LIT: Self = Self { flash: 0.0, lit: 1.0, cold: 0.0, opacity: 1.0 };
}

/// Runs of the workshop's triangles, for each draw.
#[derive(Debug, Default)]
pub struct Draws {
    pub floor: Vec<Range<usize>>,
    pub matte: Vec<Range<usize>>,
    pub enamel: Vec<Range<usize>>,
    pub cloud: Vec<Range<usize>>,
    pub see_through: Vec<Range<usize>>,
}

impl Draws {
    pub fn all(&mut self) -> [&mut Vec<Range<usize>>; 5] {
        [&mut self.floor, &mut self.matte, &mut self.enamel, &mut self.cloud, &mut self.see_through]
    }
}

pub struct Stage {
    pub workshop: Workshop,
    pub viewpoint: Viewpoint,
    pub detail: Detail,
    /// A model may stray from its true shape by its distance over this.
    sharpness: f32,
    pub draws: Draws,
    pub joints: Vec<[f32; 4]>,
    pub sprites: Sprites,
    pub time: f32,
    /// From 0 by day to 1 at night.
    pub night: f32,
    /// Where the shadow of something one unit high falls, from its foot.
    pub shadow_fall: Vec2,
    /// Half the width and the height of a square wall about the middle, which hides what is low beyond it.
    pub parapet: Option<Vec2>,
}

/// A prop that is in the picture, whose joints can now be bent.
pub struct Pose<'a> {
    place: Affine3A,
    joints: &'a mut [[f32; 4]],
}

impl Stage {
    pub fn new(workshop: Workshop) -> Self {
        let texels = (workshop.joint_count() * JOINT_TEXELS).next_multiple_of(JOINT_ROW_TEXELS);
        Self {
            workshop,
            viewpoint: Viewpoint::default(),
            detail: TIERS[0],
            sharpness: 1.0,
            draws: Draws::default(),
            joints: vec![[0.0; 4]; texels],
            sprites: Sprites::default(),
            time: 0.0,
            night: 0.0,
            shadow_fall: Vec2::ZERO,
            parapet: None,
        }
    }

    /// `height` is the picture's, in pixels.
    pub fn begin(&mut self, viewpoint: Viewpoint, height: f32) {
        self.viewpoint = viewpoint;
        self.sharpness = height / (2.0 * viewpoint.spread.y * self.detail.roughness);
        self.draws.all().into_iter().for_each(Vec::clear);
        self.sprites.begin([viewpoint.right, viewpoint.up]);
    }

    /// Puts a prop in this frame, unless it is out of sight. A prop can be in only one place.
    pub fn show(&mut self, prop: Prop, place: Affine3A, look: Look) -> Option<Pose<'_>> {
        let pattern = self.workshop.pattern(prop);
        let [least, most] = pattern.bounds;
        let middle = place.transform_point3(least.midpoint(most));
        let half = (most - least) / 2.0 + POSE_MARGIN;
        let reaches = [place.x_axis * half.x, place.y_axis * half.y, place.z_axis * half.z].map(Vec3::from);
        if look.opacity <= 0.0 || !self.viewpoint.sees_box(middle, reaches) {
            return None;
        }
        let tolerance = middle.distance(self.viewpoint.eye) / self.sharpness;
        let (triangles, pattern) = (self.workshop.triangles(prop, tolerance), self.workshop.pattern(prop));
        let draw = match pattern.finish {
            _ if look.opacity < 1.0 => &mut self.draws.see_through,
            Finish::Floor => &mut self.draws.floor,
            Finish::Matte => &mut self.draws.matte,
            Finish::Enamel => &mut self.draws.enamel,
            Finish::Cloud => &mut self.draws.cloud,
        };
        draw.push(triangles);
        let joints = &mut self.joints[pattern.joints.start * JOINT_TEXELS..pattern.joints.end * JOINT_TEXELS];
        let [x, y, z] = rows(place);
        joints.as_chunks_mut().0.fill([x, y, z, [look.flash, look.lit, look.cold, look.opacity]]);
        Some(Pose { place, joints })
    }

    /// Whether a place outside the parapet is hidden by it.
    pub fn is_below_parapet(&self, at: Vec3) -> bool {
        let (eye, line) = (self.viewpoint.eye, (at - self.viewpoint.eye).xz());
        self.parapet.is_some_and(|wall| {
            let crossing = ((line.signum() * wall.x - eye.xz()) / line).min_element();
            crossing > 0.0 && eye.lerp(at, crossing).y < wall.y
        })
    }

    /// The shadow that the sun or the moon casts of something upright. `shape` runs from its foot to its top.
    pub fn cast_shadow(&mut self, shape: Print, foot: Vec3, radius: f32, height: f32) {
        let (way, length) = (above(self.shadow_fall, 0.0) * height).normalize_and_length();
        let (middle, reach) = (foot + way * (length - radius) / 2.0, (length + radius) / 2.0);
        let is_thin = radius * self.sharpness < 7.0 * middle.distance(self.viewpoint.eye);
        if !is_thin && self.viewpoint.sees(middle, reach) {
            let ink = Ink::Paint(SHADE.alpha(0.42 - 0.14 * self.night));
            self.sprites.quad(
                shape,
                middle + Vec3::Y * MARK_LIFT,
                [way.cross(Vec3::Y) * radius, way * reach],
                ink,
            );
        }
    }

    /// Straight below its owner, so that it shows where a jump will land.
    pub fn shadow(&mut self, floor: Vec3, radius: f32, height: f32) {
        let ink = Ink::Paint(INK.alpha(0.5 / (1.0 + 0.16 * height)));
        self.sprites.mark(Print::Blot, floor, Vec2::Y * radius / (1.0 + 0.06 * height), ink);
    }
}

impl Pose<'_> {
    /// Moves a joint, within the prop's own space.
    pub fn bend(&mut self, joint: usize, transform: Affine3A) {
        self.joints[joint * JOINT_TEXELS..][..3].copy_from_slice(&rows(self.place * transform));
    }
}

fn rows(transform: Affine3A) -> [[f32; 4]; 3] {
    let [x, y, z, _] = Mat4::from(transform).transpose().to_cols_array_2d();
    [x, y, z]
}
