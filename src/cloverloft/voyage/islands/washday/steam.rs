//! A boiling copper, whose steam carries Wick up.

use glam::{Vec3, Vec3Swizzles};

use super::dyes::LINEN;
use super::roofs::copper;
use super::sounds::BOIL;
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Workshop, compass};
use crate::cloverloft::voyage::items::Scenery;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::item;

const RADIUS: f32 = 3.4;
/// How far above the steam's top it throws Wick.
const TOSS: f32 = 3.0;

item! {
    /// `at` is the copper's rim. Build a landing 3 below the top of the steam, and beside it.
    Steam { at: Vec3 = Vec3::ZERO, height: f32 = 12.0 }
}

impl Item for Steam {
    fn place(&self, course: &mut Course) {
        Scenery { at: self.at, look: copper, size: Vec3::splat(RADIUS), ..Scenery::USUAL }.place(course);
        course.add(*self);
    }
}

impl Device for Steam {
    fn tick(&mut self, world: &mut World) {
        let holds = |feet: Vec3| {
            (feet - self.at).xz().length() < RADIUS && (-1.0..self.height).contains(&(feet.y - self.at.y))
        };
        if holds(world.feet()) {
            if !holds(world.hero.body.before) {
                world.noise(BOIL, Fuss::Dust, world.feet());
            }
            world.hero.bounce(TOSS);
        }
    }
}

pub struct SteamFigure;

impl Figure for SteamFigure {
    type Of = Steam;

    fn new(_: &Steam, _: &mut Workshop) -> Self {
        Self
    }

    fn draw(&mut self, steam: &Steam, moment: &mut Moment) {
        let stage = &mut *moment.stage;
        if moment.part.lift < 1.0 || steam.at.distance(stage.viewpoint.eye) > 70.0 {
            return;
        }
        stage.sprites.upright(
            Print::Shaft,
            steam.at,
            [RADIUS * 1.2, steam.height * 1.4],
            Ink::Paint(LINEN.alpha(0.5)),
        );
        for puff in (0..20).map(|puff| puff as f32) {
            let rise = (puff / 20.0 + stage.time * 0.6).fract();
            let at = steam.at
                + compass(puff * 2.4 + 3.0 * rise) * 0.75 * RADIUS
                + Vec3::Y * rise * (steam.height + 1.0);
            let ink = Ink::Paint(LINEN.alpha((5.0 * (1.0 - rise)).min(0.8)));
            stage.sprites.facing(Print::Puff, at, 0.6 + 0.6 * rise, puff, ink);
        }
    }
}
