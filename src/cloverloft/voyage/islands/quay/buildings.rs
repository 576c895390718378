//! The quay's houses, mills, boats and people.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::grounds::{DELFT, WHITEWASH, bastion, quay};
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh};

/// A warehouse with a stepped gable, which faces along z. As ground, its origin is at its eaves.
pub fn house(mesh: &mut Mesh, size: Vec3) {
    let (storeys, bays) = ((size.y / 3.0).round().max(2.0), (size.x / 2.8).round());
    let (storey, half) = (size.y / storeys, size / 2.0);
    let trim = [DELFT, SAFFRON, VERDIGRIS][(size.x + size.y) as usize % 3];
    mesh.matte(trim)
        .glowing(0.15)
        .printed(Print::Shop, bays, 1.0)
        .walls(Vec3::Y * -size.y, size.with_y(storey));
    mesh.matte(WHITEWASH).glowing(0.45).printed(Print::Window, bays, storeys - 1.0);
    mesh.walls(Vec3::Y * (storey - size.y), size.with_y(size.y - storey));
    let ridge = 0.55 * size.x;
    for side in [-1.0, 1.0] {
        let (eave, end) = (Vec3::X * side * (half.x + 0.4) - Vec3::Y * 0.3, Vec3::Z * side * (half.z - 0.2));
        let top = Vec3::Y * ridge;
        mesh.matte(COBALT).printed(Print::Shingles, 2.0, 2.0).face(&[
            eave + end,
            eave - end,
            top - end,
            top + end,
        ]);
        for step in 0..3 {
            let (foot, width) =
                (end + Vec3::Y * step as f32 * 0.37 * ridge, size.x * (1.0 - 0.36 * step as f32));
            mesh.matte(WHITEWASH).glowing(0.45).walls(foot, vec3(width, 0.37 * ridge, 0.5));
            mesh.matte(trim).block(foot + Vec3::Y * 0.37 * ridge, vec3(width + 0.3, 0.22, 0.8));
        }
        mesh.matte(INK).stud(8, Vec3::Z * side * (half.z + 0.06) + top * 0.22, Vec3::Z * side, 0.45);
    }
    let awning = |x: f32, y: f32, out: f32| vec3(x * (half.x - 0.3), storey - size.y + y, half.z + out);
    mesh.matte(trim).glowing(0.3).printed(Print::Stripes, 2.0 * bays, 1.0);
    mesh.paper(&[
        awning(-1.0, -0.4, 1.2),
        awning(1.0, -0.4, 1.2),
        awning(1.0, 0.3, 0.0),
        awning(-1.0, 0.3, 0.0),
    ]);
}

/// Two houses on a quay of their own, under a balloon. Its origin is on its paving.
pub fn wharf(mesh: &mut Mesh, _: Vec3) {
    quay(mesh, vec3(16.0, 4.0, 11.0));
    for (x, size) in [(-3.6, vec3(6.0, 9.0, 6.0)), (3.2, vec3(7.0, 6.0, 6.0))] {
        mesh.at(vec3(x, size.y, -1.6), &mut |mesh| house(mesh, size));
    }
    mesh.at(vec3(1.0, 0.0, 3.8), &mut |mesh| folk(mesh, Vec3::ONE));
    for side in [-1.0, 1.0] {
        mesh.matte(WALNUT).rod(3, vec3(7.6 * side, 0.0, -1.6), vec3(1.5 * side, 17.5, -1.6), 0.1);
    }
    mesh.within(placed(vec3(0.0, 17.0, -1.6), Quat::IDENTITY, 5.0), &mut |mesh| {
        balloon::envelope(mesh, 20, 0)
    });
}

/// A mill's tower, on its own footing. Its origin is level with its hub, and `size` is its girth and its height to there.
pub fn tower(mesh: &mut Mesh, size: Vec3) {
    let (radius, height) = (size.x / 2.0, size.y);
    let girth = |down: f32| (radius * (0.62 + 0.38 * down), -1.0 - (height - 1.0) * down);
    for (storey, print) in [Print::Shop, Print::Plain, Print::Window].into_iter().enumerate() {
        let [low, high] = [storey, storey + 1].map(|level| girth(1.0 - level as f32 / 3.0));
        mesh.matte(WHITEWASH).glowing(0.45).printed(print, 1.0, 1.0).faceted(8, &[low, high]);
        mesh.matte(DELFT)
            .printed(Print::Tiles, 3.0, 1.0)
            .faceted(8, &[(high.0 + 0.2, high.1 - 0.8), (high.0 + 0.15, high.1)]);
    }
    let cap = [(0.76, -0.3), (0.72, 0.15), (0.5, 0.55), (0.12, 0.8), (0.0, 1.1)]
        .map(|(out, up)| (out * radius, up * radius));
    mesh.matte(COBALT).printed(Print::Shingles, 5.0, 2.0).turned(12, &cap);
    mesh.matte(BRASS).bead(6, Vec3::Y * 1.1 * radius, 0.35);
    mesh.matte(WALNUT).rod(6, Vec3::ZERO, Vec3::Z * (radius + 0.5), 0.45);
    mesh.at(Vec3::Y * -height, &mut |mesh| bastion(mesh, vec3(size.x + 2.0, 3.0, size.x + 2.0)));
}

/// Four sails that face along z, and reach `size.x`. `size.z` is the length of the pin at the tip of each.
pub fn sails(mesh: &mut Mesh, size: Vec3) {
    let reach = size.x;
    mesh.matte(BRASS).bead(8, Vec3::ZERO, 0.9);
    for arm in 0..4 {
        mesh.within(Affine3A::from_rotation_z(arm as f32 * std::f32::consts::FRAC_PI_2), &mut |mesh| {
            mesh.matte(WALNUT).rod(4, Vec3::ZERO, Vec3::Y * (reach + 0.6), 0.24);
            mesh.rod(4, Vec3::Y * reach, vec3(0.0, reach, size.z), 0.22);
            let cloth = [(0.2, 0.2), (0.2, 1.04), (0.34 * reach, 1.04), (0.26 * reach, 0.2)];
            mesh.matte([COBALT, DELFT][arm % 2]).glowing(0.4).printed(Print::Stripes, 4.0, 1.0);
            mesh.paper(&cloth.map(|(out, up)| vec3(out, up * reach, -0.1 * out)));
        });
    }
}

/// A sailing skiff that lies along x.
pub fn skiff(mesh: &mut Mesh, _: Vec3) {
    mesh.within(Affine3A::from_scale(vec3(2.4, 1.0, 1.0)), &mut |mesh| {
        mesh.matte(COBALT).turned(12, &[(0.0, -1.5), (1.1, -1.1), (1.6, -0.1)]);
        mesh.matte(WHITEWASH).turned(12, &[(1.6, -0.1), (1.7, 0.25), (1.45, 0.25)]);
        mesh.matte(MAPLE).turned(12, &[(1.45, 0.25), (0.0, -0.1)]);
    });
    mesh.matte(WALNUT).rod(4, Vec3::ZERO, Vec3::Y * 7.0, 0.12);
    mesh.matte(SAFFRON).glowing(0.4).printed(Print::Stripes, 3.0, 1.0);
    mesh.paper(&[vec3(0.2, 1.2, 0.0), vec3(3.9, 1.3, 0.7), vec3(0.2, 6.8, 0.0)]);
    mesh.matte(WHITEWASH).glowing(0.4).paper(&[
        vec3(-3.7, 0.6, 0.0),
        vec3(-0.4, 1.2, 0.6),
        vec3(-0.1, 6.0, 0.0),
    ]);
}

/// Two townsfolk, who wave along z.
pub fn folk(mesh: &mut Mesh, _: Vec3) {
    mesh.at(Vec3::X * -0.7, &mut |mesh| peg::model(mesh, 0));
    mesh.within(placed(vec3(0.7, 0.0, 0.3), Quat::IDENTITY, 0.75), &mut |mesh| peg::model(mesh, 3));
}

/// A line of flags between two poles, `size.x` apart and `size.y` high.
pub fn flags(mesh: &mut Mesh, size: Vec3) {
    let line = |along: f32| vec3((along - 0.5) * size.x, size.y - 0.35 * size.x * along * (1.0 - along), 0.0);
    for end in [line(0.0), line(1.0)] {
        mesh.matte(WHITEWASH).blushing(COBALT, 1.0, 0.0).rod(5, end.with_y(0.0), end, 0.14);
        mesh.matte(BRASS).bead(6, end, 0.28);
    }
    if mesh.distance < Distance::Far {
        mesh.matte(INK).wire([3, 8], 0.04, Vec3::Z, &line);
    }
    let count = size.x as usize;
    for flag in 0..count {
        let [from, to] = [0.08, 0.92].map(|side| line((flag as f32 + side) / count as f32));
        mesh.matte([SAFFRON, WHITEWASH, COBALT][flag % 3]).glowing(0.35).paper(&[
            from,
            to,
            from.midpoint(to) - Vec3::Y * 0.9,
        ]);
    }
}
