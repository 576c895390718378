//! A bright, breezy sky over the quay: morning, and then a golden afternoon.

use glam::{Quat, Vec2, Vec3, vec3};

use super::buildings::{sails, tower, wharf};
use crate::cloverloft::daylight::Daylight;
use crate::cloverloft::scene::placing::{above, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::voyage::scene::figure::Moment;
use crate::engine::color::WHITE;

const GULLS: u32 = 7;

pub fn daylight(level: usize) -> Daylight {
    let mut day = Daylight::at([0.2, 0.47][level]);
    day.zenith = [vec3(0.16, 0.52, 0.92), vec3(0.25, 0.5, 0.86)][level];
    day.haze = [vec3(0.8, 0.93, 1.0), vec3(1.0, 0.86, 0.66)][level];
    day.cloud_shade = [vec3(0.42, 0.68, 0.96), vec3(0.56, 0.6, 0.9)][level];
    day
}

pub fn neighbour(mesh: &mut Mesh, index: usize) {
    if index.is_multiple_of(3) {
        return wharf(mesh, Vec3::ONE);
    }
    mesh.at(Vec3::Y * 12.0, &mut |mesh| tower(mesh, vec3(10.0, 16.0, 1.0)));
    let place = placed(vec3(0.0, 12.0, 6.0), Quat::from_rotation_z(index as f32), 1.0);
    mesh.within(place, &mut |mesh| sails(mesh, vec3(11.0, 1.0, 0.3)));
}

/// Paper gulls wheel ahead of the camera.
pub fn gulls(moment: &mut Moment) {
    let stage = &mut *moment.stage;
    let view = stage.viewpoint;
    for gull in (0..GULLS).filter(|_| stage.detail.trimmings).map(|gull| gull as f32) {
        let round = Vec2::from_angle(stage.time * 0.07 + gull * 0.9) * (46.0 + 4.0 * gull);
        let at = view.eye + above(round, -3.0 + 2.5 * (stage.time * 0.5 + gull * 2.0).sin());
        let flap = 0.25 + 0.4 * (stage.time * 6.0 + gull).sin();
        for side in [-1.0, 1.0] {
            let wing = (view.right * side + view.up * flap) * 0.6;
            stage.sprites.quad(Print::Scrap, at + wing * 0.8, [wing, view.up * 0.22], Ink::Paint(WHITE));
        }
    }
}
