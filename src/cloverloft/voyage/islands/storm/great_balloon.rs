//! The great balloon, which is in sight from everywhere. It lies in the cloud, and lifts a little with each clover.

use glam::{Quat, Vec3, vec3};

use super::grounds::{COPPER, OILSKIN, PLUM, rod};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::{follow, lerp};
use crate::item;

const RADIUS: f32 = 34.0;
const LIFT_PER_CLOVER: f32 = 7.0;

item! {
    /// `at` is its mouth, before any clover. It is 68 wide and 75 tall.
    GreatBalloon { at: Vec3 = Vec3::ZERO }
}

impl Item for GreatBalloon {
    fn place(&self, course: &mut Course) {
        course.add(*self);
    }
}

impl Device for GreatBalloon {
    fn tick(&mut self, _: &mut World) {}
}

/// Its mouth is at the origin, and its radius is 1.
pub fn envelope(mesh: &mut Mesh) {
    let low = [(0.24, 0.0), (0.3, 0.12), (0.6, 0.42), (0.86, 0.76), (0.98, 1.04)];
    let high = [(1.0, 1.26), (0.96, 1.5), (0.84, 1.76), (0.62, 1.98), (0.34, 2.11)];
    mesh.matte(SAFFRON)
        .blushing(PLUM, 0.0, 0.7)
        .glowing(0.7)
        .printed(Print::Gores, 10.0, 4.0)
        .turned(30, &low);
    mesh.matte(PLUM).glowing(0.6).printed(Print::Gores, 10.0, 4.0).turned(30, &high);
    mesh.matte(OILSKIN).glowing(0.7).printed(Print::Harlequin, 24.0, 1.0).turned(30, &[low[4], high[0]]);
    mesh.matte(COPPER).glowing(0.4).turned(30, &[(0.38, 2.08), (0.2, 2.18), (0.0, 2.22)]);
    mesh.within(placed(Vec3::Y * 2.2, Quat::IDENTITY, 0.1), &mut |mesh| rod(mesh, 4.0));
}

pub struct BalloonFigure {
    prop: Prop,
    clovers: Option<f32>,
}

impl Figure for BalloonFigure {
    type Of = GreatBalloon;

    fn new(_: &GreatBalloon, workshop: &mut Workshop) -> Self {
        Self { prop: workshop.make_once(Distance::Near, Finish::Matte, &envelope), clovers: None }
    }

    fn draw(&mut self, balloon: &GreatBalloon, moment: &mut Moment) {
        let lit = moment.world.lamps.iter().filter(|lamp| lamp.lit && !lamp.by_touch).count() as f32;
        let clovers = lerp(self.clovers.unwrap_or(lit), lit, follow(0.7, moment.seconds));
        self.clovers = Some(clovers);
        let (eye, time) = (moment.stage.viewpoint.eye, moment.stage.time);
        // From far off it is drawn nearer than it is, so that the cloud banks never hide it.
        let away = (balloon.at - eye).with_y(0.0).clamp_length_max(230.0);
        let at = eye.with_y(balloon.at.y) + away + vec3(0.0, LIFT_PER_CLOVER * clovers, 0.0);
        let lean = Quat::from_rotation_z(0.09 * (3.0 - clovers) + 0.03 * (time * 0.5).sin());
        moment.stage.show(
            self.prop,
            placed(at, lean, RADIUS),
            Look { lit: 0.4 + 0.2 * clovers, ..Look::LIT },
        );
    }
}
