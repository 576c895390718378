//! Rocks, toadstools, the landmarks and the fence. Each is drawn about the origin.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec2, vec3};

use crate::cloverloft::view::mesh::{Mesh, compass};
use crate::engine::color::hex;
use crate::engine::easing::smooth;
use crate::engine::random::Random;

pub const POT_HEIGHT: f32 = 8.0;

/// Tells the shader how wide a thing is, so that it fades when it would hide the hero. A solid is
/// there from the start, so this takes the place of its level.
fn reach(mesh: &mut Mesh, radius: f32) {
    mesh.pen.root.w = -radius;
}

pub fn rock(mesh: &mut Mesh, random: &mut Random, radius: f32) {
    let (stone, height) =
        (random.pick(&[hex(0x9a96ad), hex(0xb09e8c), hex(0x8592a6)]), radius * random.range(0.75, 1.1));
    mesh.pen.gloss = 1.0;
    // Flats worn into a ball make a pebble.
    let flats: [Vec3; 9] =
        std::array::from_fn(|_| (compass(random.angle()) + Vec3::Y * random.range(0.0, 1.6)).normalize());
    mesh.lump(18, &|way| {
        let worn = flats.iter().map(|flat| way.dot(*flat)).fold(0.86, f32::max);
        let at = way * (0.93 / worn) * vec3(radius, height, radius);
        let moss = smooth(0.75, 1.0, way.y + 0.35 * way.dot(flats[0]) * (way.x * 6.0).sin());
        (at + Vec3::Y * height * 0.35, stone.lighter(0.9 * (1.0 - worn)).mix(hex(0x6fb03a), moss))
    });
}

pub fn toadstool(mesh: &mut Mesh, random: &mut Random, radius: f32, height: f32) {
    let (cream, span) = (hex(0xf5e9cf), radius * 3.1);
    let cap = random.pick(&[hex(0xe8342a), hex(0xe8342a), hex(0xf2802b)]);
    reach(mesh, 0.7 * span);
    mesh.pen.tag = 0.15;
    mesh.pen.glow = 0.35;
    let stem = [(1.0, -0.1), (1.1, 0.1), (0.8, 0.35), (0.66, 0.66), (1.0, 0.64), (0.62, 0.76), (0.6, 1.0)];
    mesh.turned(12, &stem.map(|(out, up)| (out * radius, up * height, cream)));
    mesh.pen.glow = 1.0;
    mesh.lathe([36, 1], &|round, out| {
        let gill = if (round * 18.0).cos() > 0.0 { hex(0xffe9b8) } else { hex(0xd99a62) };
        (vec2(span * (0.15 + 0.85 * out), height * (1.0 - 0.08 * out)), gill)
    });
    let dome =
        |up: f32| vec2(span * (up * FRAC_PI_2).cos(), height * 0.92 + span * 0.62 * (up * FRAC_PI_2).sin());
    mesh.pen.glow = 0.55;
    mesh.lathe([18, 7], &|_, up| (dome(up), cap.mix(hex(0xffb066), 0.45 * (1.0 - up).powi(4))));
    mesh.pen.glow = 1.0;
    for spot in 0..13 {
        let (up, way) =
            (0.12 + 0.72 * (spot as f32 / 13.0).powi(2) + random.unit() * 0.08, compass(spot as f32 * 2.4));
        let normal = way * (up * FRAC_PI_2).cos() * 0.62 + Vec3::Y * (up * FRAC_PI_2).sin();
        mesh.spot(
            way * dome(up).x + Vec3::Y * dome(up).y,
            normal,
            span * random.range(0.08, 0.15),
            hex(0xfffbe8),
        );
    }
}

pub fn flowerpot(mesh: &mut Mesh, radius: f32) {
    let (clay, pale, soil) = (hex(0xd96f3d), hex(0xf09a62), hex(0x4a3020));
    let profile = [
        (0.98, -0.2, clay.darker(0.2)),
        (1.0, 0.08, clay.mix(hex(0x6f9a3a), 0.5)),
        (1.05, 0.25, clay),
        (1.11, 0.46, clay),
        (1.115, 0.48, hex(0xfbe3bd)),
        (1.13, 0.54, hex(0xfbe3bd)),
        (1.135, 0.56, clay),
        (1.19, 0.77, clay.darker(0.3)),
        (1.3, 0.78, clay),
        (1.32, 0.81, pale),
        (1.35, 0.98, pale),
        (1.31, 1.0, pale),
        (1.2, 1.0, pale),
        (1.16, 0.92, soil),
        (0.0, 0.94, soil),
    ];
    reach(mesh, 1.1 * radius);
    mesh.pen.tag = 0.3;
    mesh.turned(28, &profile.map(|(out, up, color)| (out * radius, up * POT_HEIGHT, color)));
}

/// A sawn log on its end, with roots, rings and shelves of fungus.
pub fn log(mesh: &mut Mesh, radius: f32) {
    const HEIGHT: f32 = 4.6;
    reach(mesh, radius);
    let girth = |round: f32| radius * (0.95 + 0.035 * (round * 20.0).cos() + 0.03 * (round * 3.0).sin());
    mesh.lathe([60, 6], &|round, up| {
        let roots = (1.0 - up).powi(4) * (0.5 + 0.7 * (round * 5.0).sin().max(0.0));
        let bark = hex(0x54361f).mix(hex(0x96683c), 0.5 + 0.5 * (round * 20.0).cos());
        (
            vec2(girth(round) + roots, (HEIGHT + 0.8) * up - 0.8),
            bark.mix(hex(0x5fa336), smooth(0.5, 0.1, up + 0.2 * (round * 4.0).sin())),
        )
    });
    mesh.pen.tag = 0.3;
    mesh.lathe([60, 9], &|round, inward| {
        let ring =
            if ((inward * 9.0 + 0.5) as u32).is_multiple_of(2) { hex(0xc79257) } else { hex(0xf0cd92) };
        (vec2(girth(round) * (1.0 - inward), HEIGHT), if inward == 0.0 { hex(0x6b4526) } else { ring })
    });
    mesh.pen.glow = 0.9;
    for shelf in 0..7 {
        let at = compass(shelf as f32 * 2.0) * radius * 0.95 + Vec3::Y * (2.0 + 0.3 * shelf as f32);
        mesh.lump(10, &|way| {
            (at + way * vec3(1.0, 0.22, 1.0), hex(0xffe3a3).mix(hex(0xe0812e), way.y.abs()))
        });
    }
}

/// One board, facing along z.
pub fn picket(mesh: &mut Mesh, random: &mut Random, width: f32) {
    let (height, wood) = (random.range(12.0, 13.0), hex(0xe8c796).mix(hex(0xc79a68), random.unit()));
    mesh.pen.tag = 0.35;
    mesh.sheet([6, 3], &|across, up| {
        let edge = across * 2.0 - 1.0;
        let top = height + width * 0.55 * (1.0 - edge.abs());
        let streak = 0.07 * (across * 14.0 + height * 50.0).sin().abs() + 0.25 * edge.powi(6);
        (vec3(edge * width / 2.0, up * top - 1.0, -0.5 * edge.powi(6)), wood.darker(streak))
    });
    for rail in [3.0, 8.5] {
        mesh.sheet([1, 1], &|across, up| {
            (vec3((across - 0.5) * width * 1.3, rail + up * 1.8, -0.8), wood.darker(0.35))
        });
    }
}
