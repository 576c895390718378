//! Fades whatever stands between the camera and what the player must see.

use glam::{Affine3A, Vec3, Vec3Swizzles};

use crate::cloverloft::scene::stage::{Look, Pose, Stage};
use crate::cloverloft::scene::workshop::{Prop, Workshop};
use crate::engine::easing::{follow, lerp, progress};

const FADED: f32 = 0.25;
/// How far to either side of a line of sight is kept clear.
const CLEARANCE: f32 = 0.7;

pub struct Sightlines<'a> {
    /// The hero first.
    pub subjects: &'a [Vec3],
    /// The time since the last picture.
    pub seconds: f32,
}

/// A prop that could get in the way, taken as an upright cylinder.
pub struct Screen {
    pub prop: Prop,
    radius: f32,
    pub height: f32,
    opacity: f32,
}

impl Screen {
    pub fn new(workshop: &Workshop, prop: Prop) -> Self {
        let [least, most] = workshop.pattern(prop).bounds;
        Self { prop, radius: (most - least).xz().min_element() / 2.0, height: most.y, opacity: 1.0 }
    }

    pub fn show<'a>(
        &mut self,
        stage: &'a mut Stage,
        sightlines: &Sightlines,
        place: Affine3A,
        look: Look,
    ) -> Option<Pose<'a>> {
        let (eye, foot) = (stage.viewpoint.eye, Vec3::from(place.translation));
        let hides = sightlines.subjects.iter().any(|&subject| self.hides(foot, eye, subject));
        // The camera passes through things, which are gone before it gets there.
        let gap = eye.distance(foot.with_y(eye.y.max(foot.y).min(foot.y + self.height + 2.0))) - self.radius;
        // The goals lie a little past 0 and 1, so that the easing gets there.
        let goal = match (gap < 4.5, hides) {
            (true, _) => -0.05,
            (false, true) => FADED,
            (false, false) => 1.05,
        };
        self.opacity =
            lerp(self.opacity, goal, follow(12.0, sightlines.seconds)).min(progress(1.0, 3.0, gap));
        stage.show(self.prop, place, Look { opacity: self.opacity, ..look })
    }

    fn hides(&self, foot: Vec3, eye: Vec3, subject: Vec3) -> bool {
        let (line, to_foot) = ((subject - eye).xz(), (foot - eye).xz());
        let along = to_foot.dot(line) / line.length_squared();
        let is_across =
            (0.0..1.0).contains(&along) && to_foot.distance(line * along) < self.radius + CLEARANCE;
        is_across && lerp(eye.y, subject.y, along + self.radius / line.length()) < foot.y + self.height
    }
}
