//! How a thimble looks: dimpled silver over a coral rim, with a scowl.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};

use super::thimble::{Doing, FLIGHT_TICKS, HOP_TICKS, Hopper};
use crate::cloverloft::scene::effects::STEAM;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{about, facing, placed, stretched};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop, compass};
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::color::{Color, hex};
use crate::engine::easing::{follow, lerp};

pub const SILVER: Color = hex(0xcfdaea);
const MIDDLE: Vec3 = vec3(0.0, 1.2, 0.0);

/// Two eyes and their brows, on a surface that is `out` along z.
pub fn scowl(mesh: &mut Mesh, out: f32) {
    for side in [-1.0, 1.0] {
        let eye = vec3(0.42 * side, 0.0, out);
        mesh.glossy(BUTTER).glowing(0.9).ball(8, eye, vec3(0.33, 0.33, 0.2));
        mesh.glossy(INK).bead(6, eye + vec3(-0.04 * side, -0.03, 0.12), 0.16);
        mesh.rod(4, eye + vec3(-0.34 * side, 0.16, 0.22), eye + vec3(0.36 * side, 0.44, 0.0), 0.1);
    }
}

fn model(mesh: &mut Mesh) {
    mesh.matte(INK).turned(14, &[(0.0, 0.3), (1.25, 0.0)]);
    mesh.glossy(CORAL).glowing(0.5).turned(14, &[(1.25, 0.0), (1.42, 0.2), (1.22, 0.48)]);
    let cup = [(1.2, 0.45), (1.04, 1.9), (0.86, 2.3), (0.48, 2.52), (0.0, 2.58)];
    mesh.glossy(SILVER).glowing(0.3).turned(14, &cup);
    mesh.glossy(BRASS).glowing(0.3).turned(14, &[(1.22, 0.46), (1.25, 0.56), (1.17, 0.68)]);
    for (row, (out, up, tilt)) in
        [(1.07, 1.65, 0.1), (0.98, 2.05, 0.5), (0.68, 2.42, 1.6)].into_iter().enumerate()
    {
        for dimple in 0..10 {
            let way = compass((dimple as f32 + 0.5 * row as f32) * PI / 5.0);
            mesh.glossy(SILVER.mix(STEEL, 0.55)).stud(
                5,
                way * out + Vec3::Y * up,
                way + Vec3::Y * tilt,
                0.14,
            );
        }
    }
    mesh.at(Vec3::Y * 1.05, &mut |mesh| scowl(mesh, 1.08));
}

pub struct ThimbleFigure {
    prop: Prop,
    heading: Vec2,
    tipped: f32,
}

impl Figure for ThimbleFigure {
    type Of = Hopper;

    fn new(_: &Hopper, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.sketch(Distance::Near, Finish::Enamel, model), heading: Vec2::Y, tipped: 0.0 }
    }

    fn draw(&mut self, thimble: &Hopper, moment: &mut Moment) {
        let (at, look, time) = (moment.between(thimble.before, thimble.at), moment.look(), moment.stage.time);
        let (doing, age) = (thimble.doing, thimble.ticks as f32 + moment.blend);
        let lamp = moment.world.lamps[thimble.lamp].at + moment.part.offset();
        let watched = if doing == Doing::Hopping { lamp } else { moment.world.feet() };
        let way = (watched - at).xz().normalize_or(Vec2::Y);
        self.heading = self.heading.lerp(way, follow(7.0, moment.seconds)).normalize_or(way);
        self.tipped = lerp(self.tipped, f32::from(doing == Doing::Dazed), follow(9.0, moment.seconds));
        let (hop, roll) = match doing {
            Doing::Hopping => ((age * PI / HOP_TICKS as f32).sin().abs(), 0.0),
            Doing::Rattling => (0.15, 0.2 * (time * 17.0).sin()),
            Doing::Tumbling => (0.0, 4.0 * PI * age / FLIGHT_TICKS as f32),
            _ => (0.0, 0.05 * (time * 2.5).sin()),
        };
        let place = placed(at + Vec3::Y * hop, facing(self.heading), 1.0)
            * about(MIDDLE, Quat::from_rotation_z(roll + 1.65 * self.tipped), Vec3::ONE)
            * Affine3A::from_scale(stretched(0.95 + 0.2 * hop));
        let stage = &mut *moment.stage;
        if stage.show(self.prop, place, look).is_none() || moment.part.lift < 1.0 {
            return;
        }
        stage.shadow(at.with_y(lamp.y), 1.7, at.y + hop - lamp.y);
        match doing {
            Doing::Dazed => dizzy(moment, at + Vec3::Y * 2.9, 1.2),
            Doing::Seated => moment.effects.stream(STEAM, 5.0 * moment.seconds, at, &[LILAC]),
            Doing::Rattling | Doing::Hopping => {
                let (way, length) = (lamp - at).xz().normalize_and_length();
                for step in 1..(length / 2.0).min(5.0) as u32 {
                    let at = at.move_towards(lamp, 0.6 + 2.0 * step as f32);
                    stage.sprites.mark(Print::Chevron, at, way * 0.7, Ink::Paint(CORAL));
                }
            }
            _ => {}
        }
    }
}

/// Stars that go round what is dazed.
pub fn dizzy(moment: &mut Moment, at: Vec3, radius: f32) {
    for star in 0..3 {
        let at = at + compass(moment.stage.time * 4.0 + 2.1 * star as f32) * radius;
        moment.stage.sprites.facing(Print::Spark, at, 0.4 * radius, 0.0, Ink::Paint(BUTTER));
    }
}
