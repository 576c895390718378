//! How a device is drawn.

use std::any::Any;

use glam::{Vec3, Vec3Swizzles};

use crate::cloverloft::scene::effects::Effects;
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::Workshop;
use crate::cloverloft::voyage::rules::course::Device;
use crate::cloverloft::voyage::rules::lamps::Part;
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::progress;

/// The frame that is being drawn.
pub struct Moment<'a> {
    pub stage: &'a mut Stage,
    pub effects: &'a mut Effects,
    pub world: &'a World,
    /// The part of the level that the device is in.
    pub part: Part,
    /// Since the last frame that was drawn.
    pub seconds: f32,
    /// From the last tick but one (0) to the last (1).
    pub blend: f32,
    /// The player asked for no shake or flash.
    pub calm: bool,
}

impl Moment<'_> {
    /// Where to draw what has just moved between two places, allowing for how far it is sunk.
    pub fn between(&self, before: Vec3, now: Vec3) -> Vec3 {
        before.lerp(now, self.blend) + self.part.offset()
    }

    /// The opacity of something upright, which fades as it comes between the camera and Wick.
    pub fn clarity(&self, at: Vec3, radius: f32) -> f32 {
        let feet = self.world.feet();
        let (to_eye, offset) = ((self.stage.viewpoint.eye - feet).xz().normalize_or_zero(), (at - feet).xz());
        let is_between = progress(0.5, 2.0, offset.dot(to_eye)) * progress(16.0, 12.0, offset.length());
        1.0 - 0.6 * is_between * progress(radius + 1.0, radius, offset.perp_dot(to_eye).abs())
    }

    /// What is sunk is cold.
    pub fn look(&self) -> Look {
        Look { lit: self.part.lift, cold: 0.75 * progress(0.8, 0.2, self.part.lift), ..Look::LIT }
    }
}

pub trait Figure: Sized + 'static {
    type Of: Device;

    fn new(device: &Self::Of, workshop: &mut Workshop) -> Self;
    fn draw(&mut self, device: &Self::Of, moment: &mut Moment);
}

pub type Drawing = Box<dyn FnMut(&dyn Any, &mut Moment)>;
/// Gives a drawing, if the device is of its kind.
pub type Maker = fn(&dyn Any, &mut Workshop) -> Option<Drawing>;

/// An entry for a setting's list of figures.
pub fn figure<F: Figure>(device: &dyn Any, workshop: &mut Workshop) -> Option<Drawing> {
    let mut figure = F::new(device.downcast_ref()?, workshop);
    Some(Box::new(move |device, moment| {
        if let Some(device) = device.downcast_ref() {
            figure.draw(device, moment);
        }
    }))
}
