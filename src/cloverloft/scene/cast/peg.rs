//! The townsfolk, who are painted clothes-pegs.

use glam::{Vec3, vec3};

use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::workshop::{Distance, Mesh};

/// Stands on the origin, and is about 2.4 tall. `who` chooses the coat and the hat.
pub fn model(mesh: &mut Mesh, who: usize) {
    let (coat, skin) = (dye(who), [MAPLE.lighter(0.35), MAPLE.darker(0.3), MAPLE][who % 3]);
    if mesh.distance == Distance::Remote {
        return mesh.matte(coat).glowing(0.3).face(&[Vec3::X * -0.5, Vec3::X * 0.5, Vec3::Y * 2.4]);
    }
    if mesh.distance == Distance::Far {
        mesh.matte(coat).glowing(0.3).faceted(3, &[(0.5, 0.0), (0.25, 1.5)]);
        return mesh.matte(skin).glowing(0.3).stud(6, Vec3::Y * 1.85, Vec3::Z, 0.5);
    }
    let is_near = mesh.distance == Distance::Near;
    for side in [-1.0, 1.0] {
        mesh.matte(INK).stud(3, vec3(0.16 * side, 1.9, 0.42), Vec3::Z, 0.09);
        if is_near {
            mesh.rod(3, vec3(0.18 * side, 0.0, 0.0), vec3(0.16 * side, 0.7, 0.0), 0.14);
        }
    }
    mesh.matte(coat).glowing(0.3).turned(7, &[(0.4, 0.6), (0.35, 1.3), (0.16, 1.5)]);
    mesh.matte(CREAM).glowing(0.3).rod(3, vec3(0.3, 1.2, 0.0), vec3(0.8, 1.9, 0.1), 0.08);
    mesh.matte(skin).glowing(0.3).bead(if is_near { 9 } else { 6 }, Vec3::Y * 1.85, 0.46);
    let hats: [&[_]; 2] = [&[(0.42, 2.08), (0.0, 2.8)], &[(0.6, 2.1), (0.32, 2.16), (0.3, 2.5), (0.0, 2.52)]];
    mesh.matte(dye(who + 2)).glowing(0.3).turned(7, hats[who % 2]);
}
