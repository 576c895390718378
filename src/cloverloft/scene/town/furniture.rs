//! What stands in the square. Each model fills the round footprint that the rules give it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::cloverloft::island::Kind;
use crate::cloverloft::scene::cast::peg;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, placed};
use crate::cloverloft::scene::stage::Pose;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Mesh, compass};
use crate::engine::color::{Color, WHITE};

const MOVING: usize = 1;
const PINWHEEL: usize = 2;
const DIAL: Vec3 = vec3(0.0, 8.2, 2.62);
const PINWHEEL_HUB: Vec3 = vec3(0.0, 4.3, 0.2);

pub fn model(mesh: &mut Mesh, kind: Kind, radius: f32, index: usize) {
    match kind {
        Kind::ClockTower => clock_tower(mesh, radius),
        Kind::Carousel => carousel(mesh, radius),
        Kind::Kiosk => kiosk(mesh, radius, index),
        Kind::CloudWell => cloud_well(mesh, radius),
        Kind::Capstan => capstan(mesh, radius, index),
        Kind::StreetLamp => super::street_lamp::model(mesh, index),
    }
}

/// Keeps the clockwork running.
pub fn animate(pose: &mut Pose, kind: Kind, time: f32) {
    match kind {
        Kind::ClockTower => {
            for face in 0..4 {
                let turn = Quat::from_rotation_y(FRAC_PI_2 * face as f32);
                pose.bend(
                    MOVING + face,
                    about(turn * DIAL, Quat::from_axis_angle(turn * Vec3::Z, -1.2 * time), Vec3::ONE),
                );
            }
        }
        Kind::Carousel => pose.bend(MOVING, Affine3A::from_rotation_y(0.55 * time)),
        Kind::CloudWell => {
            pose.bend(
                MOVING,
                placed(Vec3::Y * 0.12 * (time * 1.3).sin(), Quat::from_rotation_y(0.2 * time), 1.0),
            );
        }
        Kind::Capstan => {
            pose.bend(MOVING, Affine3A::from_rotation_y(1.1 * time));
            let spin = about(PINWHEEL_HUB, Quat::from_rotation_z(-4.0 * time), Vec3::ONE);
            pose.bend(PINWHEEL, Affine3A::from_rotation_y(0.3 * time) * spin);
        }
        Kind::Kiosk | Kind::StreetLamp => {}
    }
}

fn plinth(mesh: &mut Mesh, sides: usize, radius: f32, height: f32, color: Color) {
    let repeats = (TAU * radius / height / 1.1).round();
    mesh.matte(color)
        .printed(Print::Frieze, repeats, 1.0)
        .turned(sides, &[(radius, 0.0), (radius, height - 0.12)]);
    mesh.matte(CREAM)
        .turned(sides, &[(radius, height - 0.12), (radius - 0.12, height), (0.0, height + 0.02)]);
}

/// A roof that swells and then draws up to a point, from `height` up.
pub fn onion(mesh: &mut Mesh, sides: usize, radius: f32, height: f32) {
    let profile = [(0.85, 0.0), (1.0, 0.3), (0.9, 0.65), (0.5, 1.0), (0.16, 1.3), (0.05, 1.7)];
    mesh.turned(sides, &profile.map(|(out, up)| (out * radius, height + up * radius)));
    mesh.glossy(BRASS).bead(6, Vec3::Y * (height + 1.75 * radius), 0.16 * radius);
}

/// The scalloped edge of an awning.
fn valance(mesh: &mut Mesh, scallops: usize, radius: f32, height: f32, color: Color) {
    if mesh.distance == Distance::Remote {
        return;
    }
    let half = radius * (TAU / scallops as f32 / 2.0).tan();
    mesh.around(scallops, &mut |mesh, index| {
        let corners = [(-1.0, 0.0), (-1.0, -0.5), (-0.5, -1.1), (0.5, -1.1), (1.0, -0.5), (1.0, 0.0)];
        let corners =
            corners.map(|(across, down)| vec3(across * half, height + down * half.min(0.6), radius));
        mesh.matte([color, CREAM][index % 2]).face(&corners);
    });
}

fn clock_tower(mesh: &mut Mesh, radius: f32) {
    plinth(mesh, 20, radius, 1.0, COBALT);
    mesh.matte(SAND).printed(Print::Shop, 2.0, 1.0).walls(Vec3::Y, vec3(5.4, 3.0, 5.4));
    mesh.matte(VERDIGRIS).printed(Print::Shingles, 4.0, 0.5).faceted(4, &[(4.6, 3.8), (3.2, 4.7)]);
    mesh.matte(CREAM).printed(Print::Plates, 3.0, 1.0).walls(Vec3::Y * 4.0, vec3(4.4, 1.8, 4.4));
    mesh.matte(SAFFRON).faceted(4, &[(3.1, 5.3), (3.9, 5.8), (3.9, 6.1)]);
    mesh.matte(COBALT).printed(Print::Plates, 1.0, 1.0).walls(Vec3::Y * 6.0, vec3(5.1, 4.5, 5.1));
    mesh.matte(SAFFRON).faceted(4, &[(3.6, 10.3), (4.1, 10.6), (4.1, 10.9), (0.0, 11.2)]);
    mesh.matte(CREAM).printed(Print::Shop, 1.0, 1.0).faceted(8, &[(2.1, 11.0), (2.1, 12.8)]);
    onion(mesh.glossy(VERDIGRIS).printed(Print::Shingles, 8.0, 4.0), 12, 2.7, 12.7);
    mesh.around(4, &mut |mesh, face| {
        let rim: Vec<_> = (0..16)
            .map(|step| DIAL + (Vec2::from_angle(TAU * step as f32 / 16.0) * 1.9).extend(0.0))
            .collect();
        mesh.joint(0).matte(BRASS).glowing(0.5).printed(Print::Dial, 1.0, 1.0).face(&rim);
        let hand = |tip: Vec3, lift: f32| {
            [-0.2 * tip, tip.cross(Vec3::Z) * 0.13, tip, tip.cross(Vec3::Z) * -0.13]
                .map(|at| DIAL + at + Vec3::Z * lift)
        };
        mesh.matte(INK).face(&hand(vec3(-0.8, 0.6, 0.0), 0.06));
        mesh.joint(MOVING + face).face(&hand(Vec3::Y * 1.5, 0.12));
    });
}

fn carousel(mesh: &mut Mesh, radius: f32) {
    plinth(mesh, 20, radius, 0.9, DEEP_VERDIGRIS);
    mesh.joint(MOVING)
        .matte(COBALT)
        .printed(Print::Arcade, 1.0, 1.0)
        .faceted(8, &[(1.2, 0.9), (1.2, 2.9), (1.2, 5.0)]);
    let canopy = [(radius, 5.0), (0.6 * radius, 5.8), (0.25 * radius, 6.8), (0.1, 8.0)];
    mesh.matte(SAFFRON).printed(Print::Stripes, 10.0, 1.0).turned(20, &canopy);
    mesh.matte(BUTTER).glowing(0.5).turned(10, &[(0.0, 5.4), (radius, 5.0)]);
    valance(mesh, 20, radius, 5.05, COBALT);
    mesh.matte(VERDIGRIS).paper(&[Vec3::Y * 8.0, vec3(1.5, 8.5, 0.0), Vec3::Y * 9.0]);
    mesh.glossy(BRASS).rod(3, Vec3::Y * 7.8, Vec3::Y * 9.1, 0.07);
    mesh.around(6, &mut |mesh, seat| {
        let at = vec3(0.0, 1.5 + 0.6 * (seat % 2) as f32, radius - 1.0);
        mesh.glossy(BRASS).rod(4, at.with_y(0.9), at.with_y(5.1), 0.07);
        // The riders go round in paper boats.
        mesh.at(at, &mut |mesh| {
            for side in [-1.0, 1.0] {
                let hull = [
                    vec3(-0.7, 0.0, 0.0),
                    vec3(0.7, 0.0, 0.0),
                    vec3(1.3, 0.9, 0.0),
                    vec3(0.0, 0.65, 0.5 * side),
                    vec3(-1.3, 0.9, 0.0),
                ];
                mesh.matte(dye(seat)).paper(&hull);
            }
            if seat % 2 == 0 && mesh.distance < Distance::Remote {
                mesh.within(placed(vec3(0.4, 0.2, 0.0), Quat::IDENTITY, 0.65), &mut |mesh| {
                    peg::model(mesh, seat / 2 + 1)
                });
            }
        });
    });
}

fn kiosk(mesh: &mut Mesh, radius: f32, index: usize) {
    let color = dye(index);
    plinth(mesh, 12, radius, 0.6, COBALT);
    let wall = [(radius - 0.3, 0.6), (radius - 0.3, 3.2)];
    mesh.matte(color.lighter(0.15)).printed(Print::Shop, 1.0, 1.0).faceted(6, &wall);
    let eave = radius + 0.35;
    mesh.matte(color)
        .printed(Print::Stripes, 6.0, 1.0)
        .turned(12, &[(eave, 3.2), (0.7 * radius, 3.75), (0.5 * radius, 4.0)]);
    valance(mesh, 12, eave * 0.97, 3.22, color);
    onion(mesh.glossy(dye(index + 1)).printed(Print::Shingles, 5.0, 3.0), 10, 0.6 * radius, 3.9);
}

fn cloud_well(mesh: &mut Mesh, radius: f32) {
    mesh.matte(COBALT)
        .printed(Print::Arcade, 12.0, 1.0)
        .turned(16, &[(radius - 0.1, 0.0), (radius - 0.1, 1.1)]);
    let coping =
        [(radius, 1.05), (radius, 1.25), (radius - 0.2, 1.38), (radius - 0.5, 1.3), (radius - 0.5, 0.6)];
    mesh.glossy(VERDIGRIS).turned(16, &coping);
    let arch = |along: f32| {
        (Vec2::from_angle(along * TAU / 2.0) * Vec2::new(radius - 0.25, 3.2)).extend(0.0) + Vec3::Y * 1.2
    };
    mesh.glossy(BRASS).wire([4, 10], 0.09, Vec3::Z, &arch);
    mesh.rod(3, Vec3::Y * 3.6, Vec3::Y * 4.4, 0.03);
    mesh.glossy(SAFFRON).turned(8, &[(0.0, 3.0), (0.3, 3.0), (0.42, 3.6), (0.0, 3.5)]);
    mesh.joint(MOVING).matte(LILAC.lighter(0.5)).blushing(WHITE, -0.2, 0.7).glowing(0.4);
    mesh.ball(10, Vec3::Y * 1.4, vec3(0.5, 0.45, 0.5) * radius);
    for puff in 0..5 {
        let at =
            compass(TAU * puff as f32 / 5.0) * 0.48 * radius + Vec3::Y * (1.1 + 0.15 * (puff % 2) as f32);
        mesh.bead(8, at, radius * 0.33);
    }
}

fn capstan(mesh: &mut Mesh, radius: f32, index: usize) {
    plinth(mesh, 12, radius, 0.6, DEEP_VERDIGRIS);
    let drum = [(0.7 * radius, 0.6), (0.5 * radius, 1.6), (0.45 * radius, 2.2)];
    mesh.glossy(dye(index + 1)).printed(Print::Plates, 5.0, 1.0).turned(10, &drum);
    mesh.glossy(CREAM).turned(10, &[(0.55 * radius, 2.2), (0.3 * radius, 2.6), (0.08, 2.8), (0.07, 4.3)]);
    mesh.joint(MOVING)
        .glossy(BRASS)
        .turned(12, &[(0.85 * radius, 1.1), (0.85 * radius, 1.4), (0.4 * radius, 1.5)]);
    mesh.around(if mesh.distance < Distance::Far { 10 } else { 0 }, &mut |mesh, _| {
        mesh.block(vec3(0.0, 1.1, 0.9 * radius), vec3(0.42, 0.3, 0.4))
    });
    mesh.joint(PINWHEEL).stud(6, PINWHEEL_HUB + Vec3::Z * 0.1, Vec3::Z, 0.2);
    for blade in 0..6 {
        mesh.within(
            placed(PINWHEEL_HUB, Quat::from_rotation_z(TAU * blade as f32 / 6.0), 1.0),
            &mut |mesh| {
                mesh.matte(dye(index + blade % 2 * 2)).paper(&[
                    Vec3::ZERO,
                    vec3(0.0, 1.4, 0.0),
                    vec3(-0.7, 0.7, 0.0),
                ]);
                mesh.matte(CREAM).face(&[Vec3::Z * 0.1, vec3(0.35, 0.6, 0.3), vec3(0.0, 1.4, 0.0)]);
            },
        );
    }
}
