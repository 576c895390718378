//! A clock's hand, which sweeps low over the floor on each beat, and must be jumped.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::SIGHT;
use super::beat::{BEAT_TICKS, Beat, REST};
use super::grounds::{GILT, polished};
use super::sounds::SWISH;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{above, facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Stage;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::cloverloft::voyage::rules::world::World;
use crate::cloverloft::voyage::scene::figure::{Figure, Moment};
use crate::engine::easing::progress;
use crate::item;

const HEIGHT: f32 = 0.8;
const HALF_WIDTH: f32 = 0.8;

item! {
    /// `at` is the floor at its hub. It starts along the bearing `from`, and sweeps `by` so many degrees
    /// clockwise on each beat. A `twin` has a second blade, opposite the first.
    Hand { at: Vec3 = Vec3::ZERO, reach: f32 = 11.0, from: f32 = 0.0, by: f32 = 90.0, twin: bool = false }
}

impl Item for Hand {
    fn place(&self, course: &mut Course) {
        course.add(*self);
    }
}

impl Hand {
    pub fn way(&self, beat: Beat) -> Vec2 {
        bearing(self.from + self.by * (beat.count as f32 + beat.stride()))
    }

    /// Hurts Wick, if a blade has touched or passed by on this tick.
    pub fn sweep(&self, hits: u32, world: &mut World) {
        let offset = world.feet() - self.at;
        if world.tick % BEAT_TICKS == (REST * BEAT_TICKS as f32) as u32 && offset.length() < self.reach + 6.0
        {
            world.noise(SWISH, Fuss::None, self.at);
        }
        let [before, way] = [world.tick - 1, world.tick].map(|tick| self.way(Beat::at(tick)));
        let (level, aside) = (offset.xz(), offset.xz().perp_dot(way));
        let is_crossed = aside.abs() < HALF_WIDTH || aside * level.perp_dot(before) < 0.0;
        let is_along =
            level.length() < self.reach + HALF_WIDTH && (self.twin || level.dot(way) > -HALF_WIDTH);
        if is_crossed && is_along && (-1.0..HEIGHT).contains(&offset.y) {
            world.hurt(self.at + above(way, 0.0) * level.dot(way), hits);
        }
    }

    /// Marks the floor that this beat's sweep has still to cross.
    pub fn warn(&self, beat: Beat, stage: &mut Stage) {
        let ink = Ink::Paint(CORAL.alpha(0.85 * progress(0.0, 0.3, beat.share)));
        for (share, blade) in [0.35, 0.62, 0.88].into_iter().flat_map(|share| [(share, 1.0), (share, -1.0)]) {
            let count =
                (share * self.reach * self.by.abs() / 150.0).ceil() * f32::from(self.twin || blade > 0.0);
            for along in (0..count as u32)
                .map(|mark| (mark as f32 + 0.7) / count)
                .filter(|&along| along > beat.stride())
            {
                let way = bearing(self.from + self.by * (beat.count as f32 + along)) * blade;
                let size = 0.7 + 0.5 * progress(0.0, REST, beat.share);
                let at = self.at + above(way * share * self.reach, 0.05);
                stage.sprites.mark(Print::Chevron, at, way.perp() * size.copysign(self.by), ink);
            }
        }
    }
}

impl Device for Hand {
    fn tick(&mut self, world: &mut World) {
        self.sweep(1, world);
    }
}

/// It points along z, and its second blade is joint 1.
pub fn model(mesh: &mut Mesh, reach: f32, blades: usize) {
    polished(mesh, GILT).turned(12, &[(1.2, 0.0), (1.1, 0.7), (0.5, 1.0), (0.0, 1.1)]);
    mesh.around(blades, &mut |mesh, blade| {
        let outline = [(0.5, 0.0), (0.3, 0.68), (1.1, 0.78), (0.0, 1.0)];
        for (pair, side) in outline.windows(2).flat_map(|pair| [(pair, 1.0), (pair, -1.0)]) {
            let [near, far] = [pair[0], pair[1]].map(|(out, along)| vec3(out * side, 0.25, along * reach));
            let ridge = |at: Vec3| vec3(0.0, HEIGHT, at.z);
            polished(mesh.joint(blade), CORAL.darker(0.1 + 0.1 * side)).paper(&[
                ridge(near),
                near,
                far,
                ridge(far),
            ]);
        }
    });
}

pub struct HandFigure(Prop);

impl Figure for HandFigure {
    type Of = Hand;

    fn new(&Hand { reach, twin, .. }: &Hand, workshop: &mut Workshop) -> Self {
        Self(
            workshop
                .sketch(Distance::Near, Finish::Matte, move |mesh| model(mesh, reach, 1 + usize::from(twin))),
        )
    }

    fn draw(&mut self, hand: &Hand, moment: &mut Moment) {
        let (beat, look, at) = (Beat::shown(moment), moment.look(), hand.at + moment.part.offset());
        moment.stage.show(self.0, placed(at, facing(hand.way(beat)), 1.0), look);
        if moment.part.lift >= 1.0 && at.distance(moment.stage.viewpoint.eye) < SIGHT {
            hand.warn(beat, moment.stage);
        }
    }
}
