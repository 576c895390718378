//! Builds meshes out of curved sheets. Every plant, stone and creature is made of these few shapes.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3};

use crate::engine::color::Color;

pub type Triangle = [u32; 3];

/// What is given to each vertex drawn from now on. The shaders say what each part means to them.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pen {
    pub transform: Affine3A,
    pub root: Vec4,
    pub tag: f32,
    pub gloss: f32,
    pub glow: f32,
    /// For a round, bright shape, whose corners would show even from afar.
    pub always_fine: bool,
}

#[derive(Default)]
pub struct Mesh {
    pub pen: Pen,
    pub positions: Vec<[f32; 4]>,
    pub normals: Vec<[f32; 4]>,
    pub colors: Vec<[u8; 4]>,
    pub roots: Vec<[f32; 4]>,
    /// Fine, and then coarse: the same vertices, with every other one left out where a shape can spare them.
    pub triangles: [Vec<Triangle>; 2],
}

/// A blade, leaf or petal. It leaves the origin `pitch` radians from upright, and curls further.
#[derive(Debug, Clone, Copy)]
pub struct Leaf {
    pub length: f32,
    pub width: f32,
    /// Where it is widest, from near 0 (a blade) to near 1 (a petal).
    pub belly: f32,
    pub pitch: f32,
    pub curl: f32,
    pub colors: [Color; 2],
    pub segments: u32,
}

/// A level direction.
pub fn compass(angle: f32) -> Vec3 {
    let way = Vec2::from_angle(angle);
    vec3(way.x, 0.0, -way.y)
}

/// Moves the origin to `at`, and tips the y axis over to `up`.
pub fn pointing(at: Vec3, up: Vec3) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, up.normalize()), at)
}

impl Mesh {
    pub fn with_room_for(vertices: usize) -> Self {
        let [positions, normals, roots] = [(); 3].map(|()| Vec::with_capacity(vertices));
        Self { positions, normals, roots, colors: Vec::with_capacity(vertices), ..Self::default() }
    }

    /// Draws with a further transform.
    pub fn within(&mut self, transform: Affine3A, draw: &mut dyn FnMut(&mut Self)) {
        let pen = self.pen;
        self.pen.transform *= transform;
        draw(self);
        self.pen = pen;
    }

    /// A grid over `point`, whose two arguments run from 0 to 1. It faces along their cross product.
    pub fn sheet(&mut self, [columns, rows]: [u32; 2], point: &dyn Fn(f32, f32) -> (Vec3, Color)) {
        let first = self.positions.len() as u32;
        let index = |column: u32, row: u32| first + row * (columns + 1) + column;
        let grid = || (0..=rows).flat_map(|row| (0..=columns).map(move |column| (column, row)));
        for (column, row) in grid() {
            let (at, Color([red, green, blue, _])) =
                point(column as f32 / columns as f32, row as f32 / rows as f32);
            self.positions.push(self.pen.transform.transform_point3(at).extend(self.pen.tag).into());
            self.colors.push(Color([red, green, blue, self.pen.glow]).bytes());
            self.roots.push(self.pen.root.into());
        }
        let at = |column, row| Vec4::from(self.positions[index(column, row) as usize]).truncate();
        let is_closed = at(0, rows / 2).distance(at(columns, rows / 2)) < 1e-3;
        for (column, row) in grid() {
            let (left, right) = match column {
                _ if is_closed && column % columns == 0 => (columns - 1, 1),
                _ => (column.saturating_sub(1), (column + 1).min(columns)),
            };
            // The first and last rows may shrink to a point, so they borrow a neighbour's width.
            let wide_row = row.max(1).min(rows - 1);
            let across = at(right, wide_row) - at(left, wide_row);
            let along = at(column, (row + 1).min(rows)) - at(column, row.saturating_sub(1));
            self.normals.push(across.cross(along).normalize_or(Vec3::Y).extend(self.pen.gloss).into());
        }
        let coarse = [columns >= if is_closed { 6 } else { 2 }, rows >= 5]
            .map(|spare| 1 + u32::from(spare && !self.pen.always_fine));
        for (triangles, [across, along]) in self.triangles.iter_mut().zip([[1, 1], coarse]) {
            for (left, low) in grid().filter(|(column, row)| column % across == 0 && row % along == 0) {
                let (right, high) = ((left + across).min(columns), (low + along).min(rows));
                let [a, b, c, d] = [(left, low), (right, low), (right, high), (left, high)];
                // A tip or a pole is a row in one place, and leaves half of its triangles with no area.
                for (corners, edge) in [([a, b, c], [a, b]), ([d, a, c], [d, c])] {
                    if low < rows
                        && at(edge[0].0, edge[0].1).distance_squared(at(edge[1].0, edge[1].1)) > 1e-6
                    {
                        triangles.push(corners.map(|(column, row)| index(column, row)));
                    }
                }
            }
        }
    }

    /// Turns a profile about the y axis. It gives a radius and a height, from the bottom up.
    pub fn lathe(&mut self, grid: [u32; 2], profile: &dyn Fn(f32, f32) -> (Vec2, Color)) {
        self.sheet(grid, &|round, up| {
            let (point, color) = profile(round * TAU, up);
            (compass(round * TAU) * point.x + Vec3::Y * point.y, color)
        });
    }

    /// Turns a list of (radius, height, colour).
    pub fn turned(&mut self, sides: u32, profile: &[(f32, f32, Color)]) {
        let rows = profile.len() as u32 - 1;
        self.lathe([sides, rows], &|_, up| {
            let (radius, height, color) = profile[(up * rows as f32 + 0.5) as usize];
            (vec2(radius, height), color)
        });
    }

    /// A closed lump. `skin` takes a direction from the middle, and gives a place and a colour.
    pub fn lump(&mut self, sides: u32, skin: &dyn Fn(Vec3) -> (Vec3, Color)) {
        self.sheet([sides, (sides * 2).div_ceil(3)], &|round, up| {
            let (ring, height) = (up * PI).sin_cos();
            skin(compass(round * TAU) * ring - Vec3::Y * height)
        });
    }

    pub fn ball(&mut self, sides: u32, centre: Vec3, radii: Vec3, color: Color) {
        self.lump(sides, &|way| (centre + way * radii, color));
    }

    /// A flat round mark, lying on a surface that faces `normal`.
    pub fn spot(&mut self, at: Vec3, normal: Vec3, radius: f32, color: Color) {
        self.within(pointing(at, normal), &mut |mesh| {
            mesh.turned(
                10,
                &[
                    (radius, -0.12 * radius, color),
                    (0.7 * radius, 0.1 * radius, color),
                    (0.0, 0.2 * radius, color),
                ],
            );
        });
    }

    /// A tube along the curve from `from` to `to` that is pulled toward `via`.
    pub fn tube(&mut self, grid: [u32; 2], [from, via, to]: [Vec3; 3], radii: [f32; 2], colors: [Color; 2]) {
        let side = (via - from)
            .cross(to - via)
            .try_normalize()
            .unwrap_or_else(|| (to - from).normalize().any_orthonormal_vector());
        self.sheet(grid, &|round, along| {
            let (early, late) = (from.lerp(via, along), via.lerp(to, along));
            let turn = Vec2::from_angle(round * TAU) * (radii[0] + (radii[1] - radii[0]) * along);
            let out = side * turn.x + (late - early).normalize().cross(side) * turn.y;
            (early.lerp(late, along) + out, colors[0].mix(colors[1], along))
        });
    }

    /// A leaf from `base`, leaning toward `bearing`. A long one is folded along its rib.
    pub fn leaf(&mut self, base: Vec3, bearing: f32, leaf: &Leaf) {
        let (out, side) = (compass(bearing), compass(bearing + PI / 2.0));
        let folded = leaf.segments > 3;
        self.sheet([1 + u32::from(folded), leaf.segments], &|across, row| {
            // Rows crowd toward a petal's round tip.
            let along = row + (leaf.belly - 0.3).max(0.0) * 1.6 * row * (1.0 - row);
            let (lean, rise) = (leaf.pitch + leaf.curl * along / 2.0).sin_cos();
            let past_belly = if along < leaf.belly {
                0.93 * (1.0 - along / leaf.belly)
            } else {
                (along - leaf.belly) / (1.0 - leaf.belly)
            };
            let outline = (1.0 - past_belly * past_belly).max(0.0);
            let half_width = leaf.width / 2.0 * if leaf.belly > 0.5 { outline.sqrt() } else { outline };
            let edge = across * 2.0 - 1.0;
            let fold = (Vec3::Y * lean - out * rise) * edge.abs() * half_width * 0.45;
            let color = leaf.colors[0].mix(leaf.colors[1], along);
            (
                base + (out * lean + Vec3::Y * rise) * leaf.length * along + side * edge * half_width + fold,
                color.lighter(0.1 * (1.0 - edge.abs())),
            )
        });
    }
}
