//! What Wick stands on, hangs from and passes by.

use glam::{Vec2, Vec3};

use crate::cloverloft::scene::workshop::Mesh;
use crate::cloverloft::voyage::rules::course::{Course, Item, Model, Piece};
use crate::cloverloft::voyage::rules::lamps::Part;
use crate::cloverloft::voyage::rules::motion::{Motion, bearing, ticks};
use crate::cloverloft::voyage::rules::solid::{Place, Solid};
use crate::cloverloft::voyage::rules::swing::Hold;
use crate::item;

/// The look of what a device's own figure draws.
pub fn unseen(mesh: &mut Mesh, _: Vec3) {
    mesh.vertex(Vec3::ZERO, Vec3::Y, Vec2::ZERO);
}

item! {
    /// Ground, a wall or a ceiling. The fields are those of a [`Solid`].
    Ground {
        /// The middle of its top.
        at: Vec3 = Vec3::ZERO,
        size: Vec3 = Vec3::ONE,
        look: Model = unseen,
        /// Degrees clockwise, seen from above.
        turn: f32 = 0.0,
        round: bool = false,
        rise: f32 = 0.0,
        through: bool = false,
        bounce: f32 = 0.0,
        moves: Motion = Motion::USUAL,
        /// For routes and devices.
        name: &'static str = "",
    }
}

impl Ground {
    /// Lays ground that a device will move or take away, and returns its index among the solids.
    pub fn lend(&self, course: &mut Course) -> usize {
        self.place(course);
        let index = course.world.solids.len() - 1;
        course.world.solids[index].safe = false;
        index
    }
}

impl Item for Ground {
    fn place(&self, course: &mut Course) {
        let Self { at, size, look, turn, round, rise, through, bounce, moves, name } = *self;
        let (home, part) = (Place { at, turn: Vec2::from_angle(turn.to_radians()) }, course.part());
        let solid = Some(course.world.solids.len());
        course.pieces.push(Piece { model: look, size, solid, at, turn, moves, part });
        course.world.solids.push(Solid {
            name,
            home,
            place: home,
            before: home,
            size,
            round,
            rise,
            through,
            bounce,
            safe: moves.is_still() && bounce == 0.0,
            present: true,
            risen: true,
            moves,
            part,
        });
    }
}

item! {
    /// A model that nothing touches. It fades when it would hide Wick.
    Scenery {
        at: Vec3 = Vec3::ZERO,
        look: Model = unseen,
        size: Vec3 = Vec3::ONE,
        turn: f32 = 0.0,
        moves: Motion = Motion::USUAL,
    }
}

impl Item for Scenery {
    fn place(&self, course: &mut Course) {
        let Self { at, look, size, turn, moves } = *self;
        course.pieces.push(Piece { model: look, size, solid: None, at, turn, moves, part: course.part() });
    }
}

item! {
    Ring {
        at: Vec3 = Vec3::ZERO,
        /// The bearing along which Wick swings.
        toward: f32 = 0.0,
        moves: Motion = Motion::USUAL,
    }
}

impl Item for Ring {
    fn place(&self, course: &mut Course) {
        let (Self { at, toward, moves }, part) = (*self, course.part());
        let line = bearing(toward);
        course.world.rings.push(Hold {
            home: at,
            at,
            before: at,
            line,
            floats: true,
            present: true,
            risen: true,
            moves,
            part,
        });
    }
}

item! {
    /// All that follows, up to the next of these, lies sunk until a lamp is lit.
    Sunken {
        depth: f32 = 16.0,
        /// The name of an earlier lamp. Without one, it is the last lamp before this.
        lamp: &'static str = "",
        /// How long it takes to sink again, if its lamp goes out.
        seconds: f32 = 6.0,
    }
}

impl Item for Sunken {
    fn place(&self, course: &mut Course) {
        let lamp = course.world.lamps.iter().rposition(|lamp| self.lamp.is_empty() || lamp.name == self.lamp);
        let sink_ticks = ticks(self.seconds).max(1) as f32;
        course.world.parts.push(Part { lamp, depth: self.depth, sink_ticks, lift: 0.0 });
    }
}
