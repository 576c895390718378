//! The few shapes that everything is made of. Corners go anticlockwise, seen from outside.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::mesh::{Distance, Mesh};

/// The cosine of the sharpest bend in a turned profile that is still shaded as a curve.
const CREASE: f32 = 0.55;
/// A long thin shape still shows when its radius is only this share of the tolerance.
const THINNEST: f32 = 0.4;

/// A level direction: along z at 0, and along x a quarter turn later.
pub fn compass(angle: f32) -> Vec3 {
    let way = Vec2::from_angle(angle);
    vec3(way.y, 0.0, way.x)
}

/// A closed curve, from a point for each angle.
pub fn outline(points: usize, at: &dyn Fn(f32) -> Vec2) -> Vec<Vec2> {
    (0..points).map(|point| at(TAU * point as f32 / points as f32)).collect()
}

/// Leaves out each point that is within `slack` of the line between those on either side.
fn simplified(profile: &[(f32, f32)], slack: f32) -> Vec<(f32, f32)> {
    let mut kept = vec![profile[0]];
    for (index, &point) in profile.iter().enumerate().skip(1) {
        let from = Vec2::from(kept[kept.len() - 1]);
        let matters = |&next: &(f32, f32)| {
            (Vec2::from(next) - from).normalize_or_zero().perp_dot(Vec2::from(point) - from).abs() >= slack
        };
        kept.extend(profile.get(index + 1).is_none_or(matters).then_some(point));
    }
    kept
}

impl Mesh {
    /// Fewer than `near` for a model that is further off.
    pub fn steps(&self, near: usize, least: usize) -> usize {
        match self.distance {
            Distance::Near => near,
            Distance::Middle => (2 * near).div_ceil(3),
            Distance::Far | Distance::Remote => near.div_ceil(3),
        }
        .max(least)
    }

    /// Joins two rows of vertices, each `columns + 1` long. A row that is one point needs only half.
    fn join(&mut self, [low, high]: [u32; 2], columns: usize, [low_is_point, high_is_point]: [bool; 2]) {
        for column in 0..columns as u32 {
            let [a, b, c, d] = [low + column, low + column + 1, high + column + 1, high + column];
            self.triangles.extend((!low_is_point).then_some([a, b, c]));
            self.triangles.extend((!high_is_point).then_some([a, c, d]));
        }
    }

    /// A grid of places, normals and places in the print. The arguments of `point` run from 0 to 1,
    /// across and up.
    pub fn sheet(&mut self, [columns, rows]: [usize; 2], point: &dyn Fn(f32, f32) -> (Vec3, Vec3, Vec2)) {
        for row in 0..=rows {
            let first = self.positions.len() as u32;
            for column in 0..=columns {
                let (at, normal, in_print) = point(column as f32 / columns as f32, row as f32 / rows as f32);
                self.vertex(at, normal, in_print);
            }
            if row > 0 {
                self.join([first - columns as u32 - 1, first], columns, [false; 2]);
            }
        }
    }

    /// Turns a profile of (radius, height) about the y axis. From the bottom up, it faces outward.
    pub fn turned(&mut self, sides: usize, profile: &[(f32, f32)]) {
        let (slack, (_, foot)) = (self.slack(), profile[0]);
        let size =
            profile.iter().fold(Vec2::ZERO, |size, &(radius, up)| size.max(vec2(radius, (up - foot).abs())));
        if size.x < THINNEST * slack || size.max_element() < 1.6 * slack {
            return;
        }
        // What is seen from close by keeps its small parts round.
        let fewest = if self.tolerance < 0.03 { 8 } else { 4 };
        let sides = sides.min(((PI * (size.x / (2.0 * slack)).sqrt()) as usize).max(fewest));
        let profile = &simplified(profile, 0.8 * slack);
        let ways: Vec<Vec3> = (0..=sides).map(|side| compass(TAU * side as f32 / sides as f32)).collect();
        let edge = |index: usize| Vec2::from(profile[index + 1]) - Vec2::from(profile[index]);
        let outward = |index: usize| -edge(index).normalize().perp();
        let edges = profile.len() - 1;
        let length: f32 = (0..edges).map(|index| edge(index).length()).sum();
        let ring = |mesh: &mut Self, (radius, height): (f32, f32), normal: Vec2, up: f32| {
            let first = mesh.positions.len() as u32;
            for (side, &way) in ways.iter().enumerate() {
                let in_print = vec2(side as f32 / sides as f32, up / length);
                mesh.vertex(way * radius + Vec3::Y * height, way * normal.x + Vec3::Y * normal.y, in_print);
            }
            first
        };
        let (mut shared, mut up) = (None, 0.0);
        for index in 0..edges {
            let (own, [from, to]) = (outward(index), [profile[index], profile[index + 1]]);
            let low = shared.unwrap_or_else(|| ring(self, from, own, up));
            let curve = (index + 1 < edges).then(|| outward(index + 1)).filter(|next| next.dot(own) > CREASE);
            up += edge(index).length();
            let high = ring(self, to, curve.map_or(own, |next| (own + next).normalize()), up);
            self.join([low, high], sides, [from.0 == 0.0, to.0 == 0.0]);
            shared = curve.map(|_| high);
        }
    }

    /// As [`Self::turned`], with flat sides, one of them toward z. Each carries the whole print.
    pub fn faceted(&mut self, sides: usize, profile: &[(f32, f32)]) {
        let corner = |side: usize, (radius, height): (f32, f32)| {
            compass(TAU * (side as f32 - 0.5) / sides as f32) * radius + Vec3::Y * height
        };
        for (side, pair) in (0..sides).flat_map(|side| profile.windows(2).map(move |pair| (side, pair))) {
            let [low, high] = [pair[0], pair[1]];
            self.face(&[
                corner(side, low),
                corner(side + 1, low),
                corner(side + 1, high),
                corner(side, high),
            ]);
        }
    }

    pub fn ball(&mut self, sides: usize, centre: Vec3, radii: Vec3) {
        let rows = (sides * 3).div_ceil(5).next_multiple_of(2);
        let latitude = |row: usize| match Vec2::from_angle(PI * row as f32 / rows as f32) {
            pole if row.is_multiple_of(rows) => (0.0, -pole.x),
            way => (way.y, -way.x),
        };
        let profile: Vec<_> = (0..=rows).map(latitude).collect();
        let place = Affine3A::from_translation(centre) * Affine3A::from_scale(radii);
        self.within(place, &mut |mesh| mesh.turned(sides, &profile));
    }

    pub fn bead(&mut self, sides: usize, centre: Vec3, radius: f32) {
        self.ball(sides, centre, Vec3::splat(radius));
    }

    /// A rivet or a painted dot, on a surface that faces `normal`.
    pub fn stud(&mut self, sides: usize, at: Vec3, normal: Vec3, radius: f32) {
        self.pointing(at, normal, &mut |mesh| mesh.turned(sides, &[(radius, 0.0), (0.0, 0.5 * radius)]));
    }

    /// An open cylinder.
    pub fn rod(&mut self, sides: usize, from: Vec3, to: Vec3, radius: f32) {
        let profile = [(radius, 0.0), (radius, from.distance(to))];
        self.pointing(from, to - from, &mut |mesh| mesh.turned(sides, &profile));
    }

    /// A wire along `path`, whose argument runs from 0 to 1. The path must never run along `axis`.
    pub fn wire(&mut self, [sides, steps]: [usize; 2], radius: f32, axis: Vec3, path: &dyn Fn(f32) -> Vec3) {
        if radius < THINNEST * self.slack() {
            return;
        }
        self.sheet([self.steps(sides, 3), self.steps(steps, 2)], &|round, along| {
            let ahead = (path(along + 0.002) - path(along - 0.002)).normalize();
            let (side, turn) = (axis.cross(ahead).normalize(), Vec2::from_angle(round * TAU));
            let out = side * turn.x + ahead.cross(side) * turn.y;
            (path(along) + out * radius, out, vec2(round, along))
        });
    }

    /// A ring that faces along z.
    pub fn hoop(&mut self, grid: [usize; 2], centre: Vec3, radius: f32, thickness: f32) {
        self.wire(grid, thickness, Vec3::Z, &|along| {
            centre + Vec2::from_angle(along * TAU).extend(0.0) * radius
        });
    }

    /// A flat convex face. The print runs along its first edge, and fills it.
    pub fn face(&mut self, corners: &[Vec3]) {
        let last = corners[corners.len() - 1];
        let normal = (corners[2] - corners[0]).cross(last - corners[1]).normalize_or(Vec3::Y);
        let across = (corners[1] - corners[0]).normalize_or(normal.any_orthonormal_vector());
        let flat = |at: Vec3| vec2(at.dot(across), at.dot(normal.cross(across)));
        let (least, most) = corners
            .iter()
            .fold((Vec2::MAX, Vec2::MIN), |(least, most), &at| (least.min(flat(at)), most.max(flat(at))));
        let first = self.positions.len() as u32;
        for &at in corners {
            self.vertex(at, normal, (flat(at) - least) / (most - least).max(Vec2::splat(1e-4)));
        }
        let fan = (2..corners.len()).filter(|&corner| corners[corner] != corners[corner - 1]);
        self.triangles.extend(fan.map(|corner| [first, first + corner as u32 - 1, first + corner as u32]));
    }

    /// A face of paper, seen from both sides.
    pub fn paper(&mut self, corners: &[Vec3]) {
        self.face(corners);
        self.face(&corners.iter().rev().copied().collect::<Vec<_>>());
    }

    /// The four walls of a box that stands on `foot`.
    pub fn walls(&mut self, foot: Vec3, size: Vec3) {
        let corners = Self::footprint(foot, size);
        for side in 0..4 {
            let (from, to, up) = (corners[side], corners[(side + 1) % 4], Vec3::Y * size.y);
            self.face(&[from, to, to + up, from + up]);
        }
    }

    /// The walls and the top.
    pub fn block(&mut self, foot: Vec3, size: Vec3) {
        self.walls(foot, size);
        self.face(&Self::footprint(foot + Vec3::Y * size.y, size));
    }

    fn footprint(middle: Vec3, size: Vec3) -> [Vec3; 4] {
        [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)].map(|(x, z)| middle + vec3(x, 0.0, z) * size)
    }

    /// A pressed-tin shape that faces along z and back, and is thickest at `middle`, from where all
    /// of the outline must be in sight.
    pub fn pressed(&mut self, outline: &[Vec2], middle: Vec2, thickness: f32) {
        let count = outline.len() as u32;
        for side in [1.0, -1.0] {
            let hub = self.vertex(middle.extend(side * thickness), Vec3::Z * side, Vec2::splat(0.5));
            for &point in outline {
                self.vertex(
                    point.extend(0.0),
                    (point - middle).normalize().extend(1.3 * side),
                    Vec2::splat(0.5),
                );
            }
            self.triangles.extend((0..count).map(|point| {
                let (this, next) = (hub + 1 + point, hub + 1 + (point + 1) % count);
                if side > 0.0 { [hub, this, next] } else { [hub, next, this] }
            }));
        }
    }
}
