//! A pane of coloured glass, which cracks under Wick, shatters, and is blown again.

use glam::{Quat, Vec3, vec3};

use super::kilns::{GLASS, circle, rosette};
use super::sounds::{CRACK, SHATTER};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Prop, Workshop, compass};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::progress;
use crate::item;

const SIZE: Vec3 = vec3(5.6, 0.3, 5.6);
/// From the first step on it.
const SHATTERS: u32 = 60;
const WHOLE_AGAIN: u32 = 220;

item! {
    /// 5.6 square. It bears Wick for a second.
    Pane { at: Vec3 = Vec3::ZERO }
}

impl Item for Pane {
    fn place(&self, course: &mut Course) {
        let solid = Ground { at: self.at, size: SIZE, through: true, ..Ground::USUAL }.lend(course);
        course.add(Brittle { at: self.at, solid, ticks: 0 });
    }
}

pub struct Brittle {
    at: Vec3,
    solid: usize,
    /// Since it was stepped on, or 0 while it is whole.
    ticks: u32,
}

impl Device for Brittle {
    fn tick(&mut self, world: &mut World) {
        if self.ticks > 0 || world.hero.body.ground == Some(self.solid) {
            self.ticks = (self.ticks + 1) % WHOLE_AGAIN;
        }
        match self.ticks {
            1 => world.noise(CRACK, Fuss::None, self.at),
            SHATTERS => world.noise(SHATTER, Fuss::Confetti, self.at - Vec3::Y * 2.0),
            _ => {}
        }
        world.solids[self.solid].present = self.ticks < SHATTERS;
    }
}

pub struct PaneFigure(Prop);

impl Figure for PaneFigure {
    type Of = Brittle;

    fn new(pane: &Brittle, workshop: &mut Workshop) -> Self {
        let dye = pane.solid;
        Self(workshop.sketch(Distance::Near, Finish::Matte, move |mesh| {
            mesh.matte(GLASS[3].mix(GLASS[1 + dye % 2], 0.3)).glowing(1.0).block(Vec3::Y * -SIZE.y, SIZE);
            mesh.matte(CREAM).glowing(1.0).walls(Vec3::Y * -0.2, SIZE + 0.1);
            mesh.matte(COBALT).glowing(1.0).face(&circle(16, 2.65, 0.01));
            rosette(mesh, 2.5, 1.0);
        }))
    }

    fn draw(&mut self, pane: &Brittle, moment: &mut Moment) {
        let (at, ticks, look) = (pane.at + moment.part.offset(), pane.ticks as f32, moment.look());
        let (stage, is_there) = (&mut *moment.stage, pane.ticks < SHATTERS);
        let size =
            if is_there { 1.0 } else { progress(WHOLE_AGAIN as f32 - 20.0, WHOLE_AGAIN as f32, ticks) };
        if size == 0.0 || at.distance(stage.viewpoint.eye) > 120.0 {
            return;
        }
        let strain = f32::from(is_there) * ticks / SHATTERS as f32;
        let shiver = Quat::from_rotation_y(0.04 * strain * (stage.time * 45.0).sin());
        stage.show(self.0, placed(at, shiver, size), Look { opacity: 0.85, flash: 0.3 * strain, ..look });
        for crack in (0..if strain > 0.0 { 9 } else { 0 }).map(|crack| compass(2.4 * crack as f32)) {
            let along = crack * (0.5 + 1.1 * strain);
            stage.sprites.quad(
                Print::Scrap,
                at + along * 0.85 + Vec3::Y * 0.12,
                [along, crack.cross(Vec3::Y) * 0.2],
                Ink::Paint(CREAM),
            );
        }
    }
}
