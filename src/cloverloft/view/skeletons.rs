//! This frame's poses, in the table of joint matrices that the creature shader reads.

use glam::{Affine3A, Mat4, Quat, Vec3};

use super::models::{MODELS, Model, first_row};
use crate::engine::color::Color;

/// Three texels for each joint, and a last for the tint.
pub const ROW_TEXELS: usize = 18 * 3 + 1;

pub struct Skeletons {
    pub texels: Vec<[f32; 4]>,
    /// How many of each model there are.
    pub counts: [u32; MODELS.len()],
}

/// One creature's row.
pub struct Skeleton<'a>(&'a mut [[f32; 4]]);

impl Default for Skeletons {
    fn default() -> Self {
        Self { texels: vec![[0.0; 4]; ROW_TEXELS * first_row(MODELS.len())], counts: [0; MODELS.len()] }
    }
}

impl Skeletons {
    /// `tint` washes over the whole creature, by its alpha.
    pub fn add(&mut self, model: Model, tint: Color) -> Skeleton<'_> {
        let count = &mut self.counts[model as usize];
        *count = (*count + 1).min(MODELS[model as usize].0 as u32);
        let row =
            &mut self.texels[(first_row(model as usize) + *count as usize - 1) * ROW_TEXELS..][..ROW_TEXELS];
        row[ROW_TEXELS - 1] = tint.0;
        Skeleton(row)
    }
}

impl Skeleton<'_> {
    pub fn set(&mut self, joint: usize, transform: Affine3A) {
        self.0[joint * 3..][..3].copy_from_slice(&Mat4::from(transform).transpose().to_cols_array_2d()[..3]);
    }
}

/// Turns and scales about a point.
pub fn about(pivot: Vec3, turn: Quat, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, turn, pivot) * Affine3A::from_translation(-pivot)
}

/// Stretches a limb that is modelled one unit up the y axis between two points.
pub fn between(from: Vec3, to: Vec3) -> Affine3A {
    super::mesh::pointing(from, to - from) * Affine3A::from_scale(Vec3::new(1.0, from.distance(to), 1.0))
}
