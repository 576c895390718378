//! This frame's flat, see-through shapes: glows, shadows, markers, wings and sparks.

use glam::{Vec2, Vec3, vec3};

use super::terrain::Terrain;
use crate::engine::color::Color;

pub const MAX_SPRITES: usize = 700;

/// In the order of `sprites.frag`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Glow,
    Disc,
    Ring,
    Shaft,
    Star,
    Chevron,
    Bubble,
    Leaf,
}

/// A colour that covers what is behind it, or one that adds light to it.
#[derive(Debug, Clone, Copy)]
pub enum Ink {
    Paint(Color),
    Light(Color),
}

impl Ink {
    pub fn faded(self, opacity: f32) -> Self {
        match self {
            Self::Paint(color) => Self::Paint(color.alpha(opacity)),
            Self::Light(color) => Self::Light(color.alpha(opacity)),
        }
    }

    fn premultiplied(self) -> [u8; 4] {
        let (Self::Paint(Color([red, green, blue, alpha])) | Self::Light(Color([red, green, blue, alpha]))) =
            self;
        Color([
            red * alpha,
            green * alpha,
            blue * alpha,
            if matches!(self, Self::Paint(_)) { alpha } else { 0.0 },
        ])
        .bytes()
    }
}

#[derive(Default)]
pub struct Sprites {
    pub positions: Vec<[f32; 4]>,
    pub colors: Vec<[u8; 4]>,
    /// The camera's right and up.
    pub screen: [Vec3; 2],
}

impl Sprites {
    pub fn begin(&mut self, screen: [Vec3; 2]) {
        self.positions.clear();
        self.colors.clear();
        self.screen = screen;
    }

    /// `across` and `up` reach from the middle to the edges.
    pub fn quad(&mut self, shape: Shape, middle: Vec3, [across, up]: [Vec3; 2], ink: Ink) {
        let color = ink.premultiplied();
        if self.positions.len() < 4 * MAX_SPRITES && color != [0; 4] {
            let corners = [-across - up, across - up, up - across, across + up];
            self.positions
                .extend(corners.map(|corner| (middle + corner).extend(shape as u8 as f32).to_array()));
            self.colors.extend([color; 4]);
        }
    }

    /// A shape that faces the camera.
    pub fn facing(&mut self, shape: Shape, middle: Vec3, radius: f32, angle: f32, ink: Ink) {
        let ([right, up], turn) = (self.screen, Vec2::from_angle(angle) * radius);
        self.quad(shape, middle, [right * turn.x + up * turn.y, up * turn.x - right * turn.y], ink);
    }

    /// A shape that lies on the ground. `ahead` reaches from its middle to its top edge.
    pub fn mark(&mut self, shape: Shape, terrain: &Terrain, at: Vec2, ahead: Vec2, ink: Ink) {
        let normal = terrain.normal(at);
        let along_ground = |way: Vec2| vec3(way.x, -(normal.x * way.x + normal.z * way.y) / normal.y, way.y);
        self.quad(
            shape,
            terrain.on_ground(at) + Vec3::Y * 0.05,
            [along_ground(ahead.perp()), along_ground(ahead)],
            ink,
        );
    }
}
