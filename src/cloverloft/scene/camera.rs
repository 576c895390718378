//! The camera: behind Wick in play, and as far up and back as it must be to show what threatens.

use glam::{Mat4, Vec2, Vec3, vec3};

use super::placing::above;
use crate::engine::easing::{follow, lerp, progress, smooth};

const NEAR: f32 = 1.0;
const FAR: f32 = 600.0;
/// The share of the picture, from its middle to its edges, that a threat is kept within.
const SAFE_FRAME: f32 = 0.82;
const REACH_PER_THREAT: f32 = 0.08;
const CROWD_REACH: f32 = 0.6;
const REACH_STEPS: u32 = 12;
/// It draws back at once, and comes in again slowly, so that it does not pump.
const OUT_PER_SECOND: f32 = 4.5;
const IN_PER_SECOND: f32 = 0.55;

#[derive(Debug, Clone, Copy)]
struct Shot {
    distance: f32,
    height: f32,
    /// How far above Wick's feet the camera looks.
    aim_height: f32,
    /// Half the height of the view, at a distance of 1.
    spread: f32,
    /// How far right of the middle Wick stands, as a share of half the width, to leave room for a menu.
    aside: f32,
}

const fn shot(distance: f32, height: f32, aim_height: f32, spread: f32, aside: f32) -> Shot {
    Shot { distance, height, aim_height, spread, aside }
}

/// Each for a wide screen, and for an upright one.
const CLOSE: [Shot; 2] = [shot(12.0, 6.6, 3.3, 0.56, 0.0), shot(13.5, 8.6, 2.3, 0.84, 0.0)];
const WIDE: [Shot; 2] = [shot(25.0, 18.0, 4.6, 0.6, 0.0), shot(25.0, 19.0, 2.2, 0.88, 0.0)];
const PORTRAIT: [Shot; 2] = [shot(6.6, 2.5, 2.45, 0.5, 0.44), shot(8.2, 2.8, 1.9, 0.8, 0.0)];
const BESIDE_RESULT: [Shot; 2] = [shot(7.4, 2.8, 2.2, 0.5, 0.46), shot(10.0, 2.2, -3.4, 0.8, 0.0)];
const PANORAMA: [Shot; 2] = [shot(30.0, 14.0, 8.5, 0.6, 0.2), shot(30.0, 16.0, -3.0, 0.86, 0.0)];

/// From 0 on a short upright phone, where a result's panel covers the middle, to 1 on a tall one.
pub fn room_above_panel(aspect: f32) -> f32 {
    progress(0.66, 0.5, aspect)
}

impl Shot {
    fn toward(self, other: Self, t: f32) -> Self {
        Self {
            distance: lerp(self.distance, other.distance, t),
            height: lerp(self.height, other.height, t),
            aim_height: lerp(self.aim_height, other.aim_height, t),
            spread: lerp(self.spread, other.spread, t),
            aside: lerp(self.aside, other.aside, t),
        }
    }

    fn for_screen([wide, upright]: [Self; 2], aspect: f32) -> Self {
        wide.toward(upright, progress(1.3, 0.7, aspect))
    }

    fn chase(reach: f32, aspect: f32) -> Self {
        Self::for_screen(CLOSE, aspect).toward(Self::for_screen(WIDE, aspect), reach)
    }

    fn viewpoint(self, subject: Vec3, forward: Vec2, aspect: f32) -> Viewpoint {
        let spread = Vec2::new(aspect, 1.0) * self.spread;
        let anchor = subject - above(forward.perp() * self.aside * spread.x * self.distance, 0.0);
        let eye = anchor + above(-forward * self.distance, self.height);
        let ahead = (anchor + Vec3::Y * self.aim_height - eye).normalize();
        let right = ahead.cross(Vec3::Y).normalize();
        Viewpoint { eye, ahead, right, up: right.cross(ahead), spread }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Framing {
    Title,
    /// Close on Wick, who is kept clear of the result's panel.
    Loss,
    Chase,
    /// Close on Wick, and then up and round to show the whole town.
    Finale,
}

/// What the camera is asked to show.
pub struct Brief<'a> {
    pub framing: Framing,
    pub subject: Vec3,
    pub forward: Vec2,
    /// What must be in the picture.
    pub threats: &'a [Vec3],
    pub fast: bool,
    pub aspect: f32,
    pub calm: bool,
}

#[derive(Debug, Default)]
pub struct Camera {
    /// The point that it follows, which trails Wick a little.
    anchor: Option<Vec3>,
    /// From the portrait (0) to the chase (1).
    chasing: f32,
    /// From the close shot (0) to the wide one (1).
    reach: f32,
    rush: f32,
    is_title: bool,
    finale_seconds: f32,
    pub shake: f32,
    time: f32,
}

impl Camera {
    /// From 0 when it is close behind Wick, to 1 when it is as far back as it goes.
    pub fn drawn_back(&self) -> f32 {
        self.reach * self.chasing
    }

    pub fn cut(&mut self) {
        (self.anchor, self.reach) = (None, 0.0);
    }

    /// Chooses the close shot that it is to come from, or go to.
    pub fn frame(&mut self, framing: Framing) {
        if framing != Framing::Chase {
            self.is_title = framing == Framing::Title;
        }
    }

    pub fn advance(&mut self, seconds: f32, brief: &Brief) {
        let (subject, chasing) = (brief.subject, brief.framing == Framing::Chase);
        self.time += seconds;
        self.frame(brief.framing);
        self.anchor = Some(self.anchor.map_or(subject, |anchor| anchor.lerp(subject, follow(9.0, seconds))));
        self.chasing = (self.chasing + seconds * if chasing { 1.3 } else { -0.7 }).clamp(0.0, 1.0);
        self.finale_seconds =
            if brief.framing == Framing::Finale { self.finale_seconds + seconds } else { 0.0 };
        self.rush = lerp(self.rush, f32::from(brief.fast && !brief.calm), follow(5.0, seconds));
        self.shake *= 1.0 - follow(8.0, seconds);
        // From low down, the nearest of a crowd would hide the rest, and Wick.
        let needed =
            brief.reach_needed().max((REACH_PER_THREAT * brief.threats.len() as f32).min(CROWD_REACH));
        let haste = if needed > self.reach { OUT_PER_SECOND } else { IN_PER_SECOND };
        self.reach = lerp(self.reach, needed, follow(haste, seconds));
        if brief.calm {
            (self.shake, self.chasing) = (0.0, f32::from(chasing));
        }
    }

    pub fn viewpoint(&self, forward: Vec2, aspect: f32) -> Viewpoint {
        let (chase, crane) = (smooth(0.0, 1.0, self.chasing), smooth(3.0, 9.0, self.finale_seconds));
        let mut beside_result = BESIDE_RESULT;
        beside_result[1].aim_height += 1.6 * room_above_panel(aspect);
        let mut shot = Shot::for_screen(if self.is_title { PORTRAIT } else { beside_result }, aspect)
            .toward(Shot::chase(self.reach, aspect), chase)
            .toward(Shot::for_screen(PANORAMA, aspect), crane);
        shot.spread *= 1.0 + 0.08 * self.rush;
        let sway = (1.0 - chase) * 0.22 * (self.time * 0.17).sin();
        let orbit = 0.05 * crane * (self.finale_seconds - 3.0);
        let jolt = vec3((self.time * 61.0).sin(), (self.time * 47.0).cos(), 0.0) * self.shake;
        let subject = self.anchor.unwrap_or_default() * (1.0 - 0.25 * crane) + jolt;
        shot.viewpoint(subject, Vec2::from_angle(sway + orbit).rotate(forward), aspect)
    }
}

impl Brief<'_> {
    /// The least reach that has every threat well inside the picture.
    fn reach_needed(&self) -> f32 {
        let shows_all = |&reach: &f32| {
            let viewpoint =
                Shot::chase(reach, self.aspect).viewpoint(self.subject, self.forward, self.aspect);
            self.threats.iter().all(|&threat| viewpoint.frames(threat, SAFE_FRAME))
        };
        (0..REACH_STEPS).map(|step| step as f32 / REACH_STEPS as f32).find(shows_all).unwrap_or(1.0)
    }
}

/// Where the camera is for one frame.
#[derive(Debug, Clone, Copy)]
pub struct Viewpoint {
    pub eye: Vec3,
    pub ahead: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// Half the width and height of the view, at a distance of 1.
    pub spread: Vec2,
}

impl Default for Viewpoint {
    fn default() -> Self {
        CLOSE[0].viewpoint(Vec3::ZERO, Vec2::NEG_Y, 1.0)
    }
}

impl Viewpoint {
    /// On a wide screen.
    pub fn of_title(subject: Vec3, forward: Vec2) -> Self {
        PORTRAIT[0].viewpoint(subject, forward, 16.0 / 9.0)
    }

    pub fn matrix(&self) -> Mat4 {
        let (angle, aspect) = (2.0 * self.spread.y.atan(), self.spread.x / self.spread.y);
        glam::camera::rh::proj::opengl::perspective(angle, aspect, NEAR, FAR)
            * glam::camera::rh::view::look_to_mat4(self.eye, self.ahead, Vec3::Y)
    }

    /// Whether any of a ball could be on the screen.
    pub fn sees(&self, at: Vec3, radius: f32) -> bool {
        let (beside, depth) = self.locate(at);
        beside.abs().cmplt(self.spread * depth + radius * (1.0 + 0.5 * self.spread * self.spread)).all()
    }

    /// Whether any of a box could be on the screen. `reaches` run from its middle to three of its faces.
    pub fn sees_box(&self, middle: Vec3, reaches: [Vec3; 3]) -> bool {
        let (wide, high) = (self.ahead * self.spread.x, self.ahead * self.spread.y);
        [wide - self.right, wide + self.right, high - self.up, high + self.up].into_iter().all(|inward| {
            let [x, y, z] = reaches.map(|reach| reach.dot(inward).abs());
            (middle - self.eye).dot(inward) + x + y + z > 0.0
        })
    }

    /// Whether a point is within this share of the way from the middle of the picture to its edges.
    pub fn frames(&self, at: Vec3, share: f32) -> bool {
        let (beside, depth) = self.locate(at);
        beside.abs().cmplt(self.spread * depth * share).all()
    }

    /// Where a point in front of the camera is on the screen, from -1 to 1, with y up.
    pub fn project(&self, at: Vec3) -> Vec2 {
        let (beside, depth) = self.locate(at);
        beside / (self.spread * depth.max(NEAR))
    }

    fn locate(&self, at: Vec3) -> (Vec2, f32) {
        let offset = at - self.eye;
        (Vec2::new(offset.dot(self.right), offset.dot(self.up)), offset.dot(self.ahead))
    }
}
