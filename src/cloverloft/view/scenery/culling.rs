//! Picks the triangles of the island that are worth drawing from where the camera is.

use std::ops::Range;

use glam::{Vec3, Vec3Swizzles, Vec4};

use crate::cloverloft::governor::Detail;
use crate::cloverloft::view::camera::Viewpoint;
use crate::cloverloft::view::mesh::{Mesh, Triangle};

/// A choice holds until the camera has moved this far, or its view has turned or widened this much.
const SLACK_DISTANCE: f32 = 1.5;
const SLACK_RADIANS: f32 = 0.08;

/// The three kinds of plant lie one after another, so that they are one draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layer {
    Plants,
    /// Plants that a slow device does without.
    ExtraPlants,
    Undergrowth,
    Solids,
    Ground,
    /// The ground about the puddle. Water is too dear to work out for the rest.
    WetGround,
}
const LAYERS: usize = 6;

/// One plant, stone or patch of ground.
struct Piece {
    middle: Vec3,
    radius: f32,
    level: f32,
    /// Its fine triangles, and its coarse ones.
    triangles: [Range<usize>; 2],
}

#[derive(Default)]
pub struct Pieces {
    layers: [Vec<Piece>; LAYERS],
    triangles: [Vec<Triangle>; 2],
    chosen: Vec<Triangle>,
    /// Where each layer starts in what is chosen, and then the end.
    starts: [u32; LAYERS + 1],
    chosen_for: Option<(Viewpoint, Detail, f32)>,
}

impl Pieces {
    /// Takes the triangles that have been drawn since the last piece.
    pub fn add(&mut self, layer: Layer, mesh: &mut Mesh) {
        let corners = mesh.triangles[0].as_flattened().iter();
        let (least, most) = corners
            .map(|&vertex| Vec4::from(mesh.positions[vertex as usize]).truncate())
            .fold((Vec3::MAX, Vec3::MIN), |(least, most), at| (least.min(at), most.max(at)));
        let triangles = [0, 1].map(|grade| {
            let start = self.triangles[grade].len();
            self.triangles[grade].append(&mut mesh.triangles[grade]);
            start..self.triangles[grade].len()
        });
        let (middle, radius) = (least.midpoint(most), least.distance(most) / 2.0);
        self.layers[layer as usize].push(Piece { middle, radius, level: mesh.pen.root.w, triangles });
    }

    /// What comes up at a later level casts no shadow, so that none lies under nothing.
    pub fn shadow_casters(&self) -> impl Iterator<Item = &Triangle> {
        [Layer::Plants, Layer::ExtraPlants, Layer::Solids]
            .into_iter()
            .flat_map(|layer| &self.layers[layer as usize])
            .filter(|piece| piece.level <= 1.0)
            .flat_map(|piece| &self.triangles[0][piece.triangles[0].clone()])
    }

    /// The triangles to draw, unless the last choice still holds.
    pub fn choose(&mut self, view: &Viewpoint, detail: Detail, growth: f32) -> Option<&[Triangle]> {
        let level = growth.ceil();
        if let Some((old, old_detail, old_level)) = &self.chosen_for
            && (*old_detail, *old_level) == (detail, level)
            && old.eye.distance(view.eye) < SLACK_DISTANCE
            && old.ahead.distance(view.ahead) + old.spread.distance(view.spread) < SLACK_RADIANS
        {
            return None;
        }
        self.chosen_for = Some((*view, detail, level));
        self.chosen.clear();
        let Detail { plant_distance, undergrowth_distance, fine_distance, lush, .. } = detail;
        // For each layer: how far it is drawn, and how far finely. Coarse ground would show cracks.
        let reaches = [
            (plant_distance, fine_distance),
            (if lush { plant_distance } else { 0.0 }, fine_distance),
            (undergrowth_distance, 0.5 * fine_distance),
            (f32::MAX, 3.0 * fine_distance),
            (f32::MAX, f32::MAX),
            (f32::MAX, f32::MAX),
        ];
        for (layer, (reach, fine_reach)) in reaches.into_iter().enumerate() {
            for piece in self.layers[layer].iter().filter(|piece| reach > 0.0 && piece.level <= level) {
                let distance = piece.middle.xz().distance(view.eye.xz());
                let radius = piece.radius + SLACK_DISTANCE + SLACK_RADIANS * distance;
                if distance < reach + SLACK_DISTANCE && view.sees(piece.middle, radius) {
                    let grade = usize::from(distance > fine_reach);
                    self.chosen.extend_from_slice(&self.triangles[grade][piece.triangles[grade].clone()]);
                }
            }
            self.starts[layer + 1] = self.chosen.len() as u32;
        }
        Some(&self.chosen)
    }

    /// Where the layers from `first` to `last` are in the last choice.
    pub fn run(&self, first: Layer, last: Layer) -> Range<u32> {
        self.starts[first as usize]..self.starts[last as usize + 1]
    }
}
