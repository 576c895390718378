//! This frame's flat, see-through shapes: glows, shadows, marks and scraps.

use glam::{Vec2, Vec3, vec3};

use super::workshop::press::PrintSet;
use super::workshop::prints::Print;
use crate::engine::color::Color;

pub const MAX_SPRITES: usize = 700;
/// Clear of the inlays in a floor.
pub const MARK_LIFT: f32 = 0.1;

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
        let (Self::Paint(color) | Self::Light(color)) = self;
        let [red, green, blue, alpha] = color.0;
        let covers = if matches!(self, Self::Paint(_)) { alpha } else { 0.0 };
        Color([red * alpha, green * alpha, blue * alpha, covers]).bytes()
    }
}

#[derive(Default)]
pub struct Sprites {
    /// The fourth number is the print.
    pub positions: Vec<[f32; 4]>,
    pub colors: Vec<[u8; 4]>,
    pub printed: PrintSet,
    /// The camera's right and up.
    screen: [Vec3; 2],
}

impl Sprites {
    pub fn begin(&mut self, screen: [Vec3; 2]) {
        self.positions.clear();
        self.colors.clear();
        self.screen = screen;
    }

    /// `across` and `up` reach from the middle to the edges.
    pub fn quad(&mut self, shape: Print, middle: Vec3, [across, up]: [Vec3; 2], ink: Ink) {
        let color = ink.premultiplied();
        if self.positions.len() < 4 * MAX_SPRITES && color != [0; 4] {
            let corners = [-across - up, across - up, up - across, across + up];
            self.positions.extend(corners.map(|corner| (middle + corner).extend(shape.layer()).to_array()));
            self.printed.add(shape);
            self.colors.extend([color; 4]);
        }
    }

    /// A shape that faces the camera.
    pub fn facing(&mut self, shape: Print, middle: Vec3, radius: f32, angle: f32, ink: Ink) {
        let ([right, up], turn) = (self.screen, Vec2::from_angle(angle) * radius);
        self.quad(shape, middle, [right * turn.x + up * turn.y, up * turn.x - right * turn.y], ink);
    }

    pub fn glow(&mut self, middle: Vec3, radius: f32, color: Color) {
        self.facing(Print::Glow, middle, radius, 0.0, Ink::Light(color));
    }

    /// A shape that stands on `foot`, and turns to the camera.
    pub fn upright(&mut self, shape: Print, foot: Vec3, [radius, height]: [f32; 2], ink: Ink) {
        let up = Vec3::Y * height / 2.0;
        self.quad(shape, foot + up, [self.screen[0] * radius, up], ink);
    }

    /// A shape that lies level on `floor`. `ahead` reaches from its middle to its top edge.
    pub fn mark(&mut self, shape: Print, floor: Vec3, ahead: Vec2, ink: Ink) {
        let reach = [ahead.perp(), ahead].map(|way| vec3(way.x, 0.0, way.y));
        self.quad(shape, floor + Vec3::Y * MARK_LIFT, reach, ink);
    }
}
