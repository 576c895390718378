//! The Orrery's instruments, buildings and people.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Quat, Vec3, vec3};

use super::grounds::{BRONZE, GILT, LAPIS, NAVY, SILVER, circle, polished, rose, wheel};
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::engine::color::{Color, hex};

pub const BOB: Vec3 = vec3(6.0, 1.0, 6.0);
/// From a pendulum's pivot to the top of its bob.
pub const ROD: f32 = 17.0;
/// Scenery is duller than ground, so that it is not taken for any.
const TARNISH: Color = hex(0x9a7440);

/// Stands up what is modelled level, to face along z.
pub fn stood_up(mesh: &mut Mesh, at: Vec3, model: &mut dyn FnMut(&mut Mesh)) {
    mesh.within(placed(at, Quat::from_rotation_x(FRAC_PI_2), 1.0), model);
}

/// An open gear with two faces, `size.x` wide.
pub fn cog(mesh: &mut Mesh, size: Vec3) {
    mesh.around(2, &mut |mesh, _| {
        stood_up(mesh, Vec3::Z * 0.6, &mut |mesh| wheel(mesh, size.x / 2.0, TARNISH, None));
    });
}

/// A hoop of radius `size.x` that faces along z, with a dark medallion behind each of its four rings.
pub fn rim(mesh: &mut Mesh, size: Vec3) {
    polished(mesh, SILVER).hoop([4, 60], Vec3::Z * -1.4, size.x, 0.24);
    stood_up(mesh, Vec3::Z * -1.0, &mut |mesh| {
        for at in circle(4, size.x, 0.0) {
            mesh.at(at, &mut |mesh| {
                polished(mesh, SILVER).paper(&circle(14, 1.75, -0.1));
                polished(mesh, NAVY).face(&circle(14, 1.5, 0.0));
            });
        }
    });
}

/// The track and the `size.y` arms of an orbit of radius `size.x`. A wider one lies lower.
pub fn arms(mesh: &mut Mesh, size: Vec3) {
    let hub = Vec3::Y * (-3.6 - 0.15 * size.x);
    mesh.around(size.y as usize, &mut |mesh, _| {
        let elbow = hub + Vec3::Z * size.x;
        polished(mesh, BRONZE).rod(4, hub, elbow, 0.3);
        mesh.rod(4, elbow, elbow.with_y(-3.0), 0.3);
    });
    stood_up(mesh, hub, &mut |mesh| polished(mesh, GILT).hoop([3, 84], Vec3::ZERO, size.x, 0.22));
    mesh.at(hub + Vec3::Y * 0.4, &mut |mesh| wheel(mesh, 3.0, BRONZE, Some(NAVY)));
}

/// Of radius `size.x`.
pub fn sun(mesh: &mut Mesh, size: Vec3) {
    mesh.glossy(FLAME).glowing(1.0).blushing(FLAME_HEART, -1.0, 0.8).bead(14, Vec3::ZERO, size.x);
}

/// Three hoops of radius `size.x`, each with a planet on it.
pub fn gimbals(mesh: &mut Mesh, size: Vec3) {
    for (index, tilt) in [0.0, 1.15, 1.9].into_iter().enumerate() {
        let (radius, turn) = (size.x * (1.0 - 0.15 * index as f32), Quat::from_rotation_x(tilt));
        mesh.within(Affine3A::from_quat(Quat::from_rotation_y(2.0 * tilt) * turn), &mut |mesh| {
            polished(mesh, GILT).hoop([3, 54], Vec3::ZERO, radius, 0.035 * size.x);
            polished(mesh, [CORNFLOWER, LILAC, SILVER][index]).bead(8, Vec3::X * radius, 0.13 * size.x);
        });
    }
}

/// A pendulum's two rods, and the balloon at its pivot, which is its origin. It swings along z.
pub fn stirrup(mesh: &mut Mesh, _: Vec3) {
    for side in [-1.0, 1.0] {
        let foot = vec3(side * (BOB.x / 2.0 + 0.3), -ROD - 0.3, 0.0);
        polished(mesh, GILT).rod(5, foot, foot.with_y(-0.5 * ROD), 0.14);
        mesh.rod(5, foot.with_y(-0.5 * ROD), Vec3::ZERO, 0.14);
        mesh.bead(6, foot, 0.5);
    }
    mesh.within(placed(Vec3::ZERO, Quat::IDENTITY, 2.6), &mut |mesh| balloon::envelope(mesh, 14, 2));
}

/// A dome and its telescope, `size.x` times the usual size. Its origin is level with its door.
pub fn observatory(mesh: &mut Mesh, size: Vec3) {
    mesh.within(placed(Vec3::ZERO, Quat::IDENTITY, size.x), &mut |mesh| {
        rose(mesh, vec3(14.0, 3.0, 14.0));
        mesh.matte(LAPIS)
            .glowing(0.5)
            .printed(Print::Window, 1.0, 2.0)
            .faceted(10, &[(5.0, 0.0), (5.0, 7.0)]);
        polished(mesh, BRONZE).turned(14, &[(5.0, 6.6), (5.7, 7.2), (5.2, 7.6)]);
        mesh.glossy(GILT).glowing(0.55).printed(Print::Plates, 10.0, 2.0);
        mesh.turned(14, &[(5.2, 7.6), (4.7, 10.0), (3.0, 12.0), (0.3, 12.8), (0.0, 15.5)]);
        mesh.pointing(Vec3::Y * 8.5, vec3(0.7, 0.7, 0.4), &mut spyglass);
    });
}

fn spyglass(mesh: &mut Mesh) {
    polished(mesh, SILVER).turned(8, &[(0.0, 0.0), (0.7, 0.0), (1.2, 9.0)]);
    polished(mesh, BRONZE).turned(8, &[(1.5, 8.6), (1.6, 10.0), (0.0, 9.6)]);
}

/// A townsman at a telescope.
pub fn stargazer(mesh: &mut Mesh, _: Vec3) {
    peg::model(mesh, 1);
    mesh.at(Vec3::Z * 1.6, &mut |mesh| {
        mesh.around(3, &mut |mesh, _| polished(mesh, BRONZE).rod(4, Vec3::Z * 0.8, Vec3::Y * 2.4, 0.08));
    });
    mesh.within(placed(vec3(0.0, 1.8, 0.6), Quat::from_rotation_x(1.0), 0.28), &mut spyglass);
}
