//! What steers the camera, and the player.

use glam::Vec3;

use crate::cloverloft::voyage::rules::course::{Advice, Course, Item, Shot};
use crate::cloverloft::voyage::rules::motion::bearing;
use crate::item;
use crate::text::Text;

item! {
    /// How the camera stands while Wick is nearer to this than to any other.
    View {
        at: Vec3 = Vec3::ZERO,
        /// A bearing.
        toward: f32 = 0.0,
        distance: f32 = 17.0,
        pitch: f32 = 25.0,
        /// Shifts what it looks at, to show a landing that is to one side.
        lead: Vec3 = Vec3::ZERO,
    }
}

impl Item for View {
    fn place(&self, course: &mut Course) {
        let Self { at, toward, distance, pitch, lead } = *self;
        course.shots.push((at, Shot { forward: bearing(toward), distance, pitch, lead }));
    }
}

item! {
    Sign {
        at: Vec3 = Vec3::ZERO,
        reach: f32 = 6.0,
        words: Text = Text::BLANK,
        /// `"walk"`, `"jump"` or `"dash"` shows that control beside the words.
        control: &'static str = "",
    }
}

impl Item for Sign {
    fn place(&self, course: &mut Course) {
        let Self { at, reach, words, control } = *self;
        course.advice.push(Advice { at, reach, words, control, part: course.part() });
    }
}
