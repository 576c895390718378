//! The camera, which the level steers. It holds still through a jump, and never enters a wall.

use glam::{Vec2, Vec3};

use crate::cloverloft::scene::camera::{Viewpoint, room_above_panel};
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::voyage::rules::Run;
use crate::cloverloft::voyage::rules::course::Shot;
use crate::cloverloft::voyage::rules::solid::Solid;
use crate::engine::easing::{follow, lerp, progress, smooth};

const AIM_HEIGHT: f32 = 3.6;
/// It looks this far ahead of a full run.
const LOOK_AHEAD: f32 = 12.0;
/// Wick may be this far above the height that it watches before it follows.
const HEADROOM: f32 = 3.0;
/// More than the distance to the picture's near plane.
const CLEARANCE: f32 = 1.2;
const REVEAL_SECONDS: f32 = 3.4;
/// Half the height of the view at a distance of 1, on a wide screen and an upright one.
const SPREAD: [f32; 2] = [0.54, 0.86];

#[derive(Debug, Default)]
pub struct Camera {
    pub shake: f32,
    pub viewpoint: Viewpoint,
    /// Nothing, after a cut.
    focus: Option<Vec3>,
    /// The height of the ground that it watches.
    level: f32,
    reveal: f32,
    /// From following (0) to a close portrait beside a panel (1).
    portrait: f32,
    /// The share of its distance that walls leave it.
    room: f32,
    haste: f32,
    clock: f32,
}

impl Camera {
    pub fn cut(&mut self) {
        self.focus = None;
    }

    /// Draws back for a while, to show what is rising.
    pub fn reveal(&mut self) {
        self.reveal = REVEAL_SECONDS;
    }

    pub fn advance(&mut self, seconds: f32, run: &Run, feet: Vec3, portrait: bool, aspect: f32) {
        let (hero, is_cut) = (&run.world().hero, self.focus.is_none());
        let ease = |value: f32, goal: f32, haste: f32| {
            if is_cut { goal } else { lerp(value, goal, follow(haste, seconds)) }
        };
        if hero.body.ground.is_some() || is_cut {
            self.level = feet.y;
        } else if run.away_ticks == 0 {
            self.level = self.level.max(feet.y - HEADROOM).min(feet.y + 1.0);
        }
        self.portrait = ease(self.portrait, f32::from(portrait), 3.0);
        self.haste = ease(self.haste, f32::from(hero.is_dashing() || hero.swing.is_some()), 4.0);
        (self.reveal, self.clock) = ((self.reveal - seconds).max(0.0), self.clock + seconds);
        self.shake *= 1.0 - follow(7.0, seconds);

        let Shot { forward, distance, pitch, lead } = run.course.shot_at(feet);
        let (upright, close) = (progress(1.3, 0.7, aspect), self.portrait);
        let goal =
            feet.with_y(self.level) + (hero.body.velocity.with_y(0.0) * LOOK_AHEAD + lead) * (1.0 - close);
        let old = self.focus.unwrap_or(goal);
        let focus = Vec3::new(ease(old.x, goal.x, 4.5), ease(old.y, goal.y, 4.0), ease(old.z, goal.z, 4.5));
        self.focus = Some(focus);

        let wide = smooth(0.0, 1.3, self.reveal) * smooth(REVEAL_SECONDS, REVEAL_SECONDS - 1.0, self.reveal);
        let distance = lerp(distance * (1.0 + 0.15 * upright + 0.4 * wide), 9.0 + 2.0 * upright, close);
        let tilt = Vec2::from_angle(lerp(pitch + 3.0 * upright, 7.0, close).to_radians());
        // A phone on its side is short, and Wick would be small on it.
        let zoom = lerp(1.0, 0.9, progress(1.8, 2.0, aspect)) * (1.0 + 0.07 * self.haste);
        let spread = Vec2::new(aspect, 1.0) * lerp(SPREAD[0], SPREAD[1], upright) * zoom;
        let forward = if is_cut { forward } else { run.forward };
        let (ahead, right) = (above(forward * tilt.x, -tilt.y), above(forward.perp(), 0.0));
        let drop = 0.8 + upright * (6.3 - 2.5 * room_above_panel(aspect));
        let aside = -right * 0.42 * spread.x * distance * (1.0 - upright) - Vec3::Y * drop;
        let jolt = right * (self.clock * 53.0).sin() + Vec3::Y * (self.clock * 71.0).sin();
        let wanted = focus + Vec3::Y * AIM_HEIGHT + aside * close + jolt * self.shake - ahead * distance;
        let (head, wanted) =
            (feet.with_y(self.level.max(feet.y) + 2.0), wanted.with_y(wanted.y.max(focus.y + 1.6)));
        let room = room_between(&run.world().solids, head, wanted);
        self.room = ease(self.room, room, 2.5).min(room);
        let eye = head.lerp(wanted, self.room);
        let aim = (focus + Vec3::Y * AIM_HEIGHT + aside * close).lerp(head, 1.0 - self.room);
        let ahead = (aim - eye).normalize_or(ahead);
        let right = ahead.cross(Vec3::Y).normalize_or(right);
        self.viewpoint = Viewpoint { eye, ahead, right, up: right.cross(ahead), spread };
    }
}

/// The furthest share of the way to `eye` that is clear of every wall. A wall that is only in between fades.
fn room_between(solids: &[Solid], head: Vec3, eye: Vec3) -> f32 {
    const STEPS: u32 = 40;
    let is_clear = |share: &f32| {
        let (at, margin) = (head.lerp(eye, *share), CLEARANCE * share);
        !solids.iter().any(|solid| solid.blocks(at - Vec3::Y * margin, margin, 2.0 * margin))
    };
    (1..=STEPS).rev().map(|step| step as f32 / STEPS as f32).find(is_clear).unwrap_or(0.02)
}
