//! A wizard as a jointed puppet, whose parts are painted once.

use glam::{Affine2, Vec2, vec2};

use super::costume::{BODY, Costume};
use super::drawing::bounds;
use super::easel::{Easel, Sprite, placed, turned};
use super::pose::{Face, Joints};
use crate::platform::painter::Painter;

const ARM_BONE: f32 = 16.0;
const LEG_BONE: f32 = 20.0;
const STANDING_HIPS: f32 = 41.0;
const ANKLE: Vec2 = vec2(0.0, -6.0);
const NECK: Vec2 = vec2(1.0, -32.0);
const HEAD: Vec2 = vec2(2.0, -13.0);
const BROW: Vec2 = vec2(0.0, -11.0);
const HEAD_SIZE: f32 = 1.1;

/// A pose in motion.
#[derive(Clone, Copy)]
pub struct Stance {
    pub joints: Joints,
    pub face: Face,
    /// How far the hem, and the tip of the hat, are carried forward.
    pub cloth: f32,
    pub hat: f32,
}

pub struct Figure {
    girth: f32,
    cape: Sprite,
    skirt: Sprite,
    torso: Sprite,
    hair: Sprite,
    head: Sprite,
    beard: Sprite,
    hat: Sprite,
    staff: Sprite,
    faces: Vec<Sprite>,
    upper_arm: Sprite,
    forearm: Sprite,
    hand: Sprite,
    leg: Sprite,
    boot: Sprite,
}

impl Figure {
    pub fn paint(costume: &Costume, density: f32) -> Self {
        // Parts are turned as they are drawn, which softens them, so they get pixels to spare.
        let (palette, density) = (costume.palette, density * costume.size * 1.25);
        let part = |drawing| palette.sprite(drawing, density);
        let (mut room, features) = (bounds(BODY.skull), costume.features);
        (room.corner, room.size) = (room.corner - 5.0, room.size + 10.0);
        Self {
            girth: costume.girth,
            cape: part(costume.cape),
            skirt: part(costume.skirt),
            torso: part(costume.torso),
            hair: part(costume.hair),
            head: Sprite::paint(
                room,
                density,
                Box::new(move |painter| {
                    palette.draw(painter, BODY.skull);
                    palette.draw(painter, features);
                }),
            ),
            beard: part(costume.beard),
            hat: part(costume.hat),
            staff: part(costume.staff),
            faces: BODY.faces.iter().map(|face| part(face)).collect(),
            upper_arm: part(BODY.upper_arm),
            forearm: part(BODY.forearm),
            hand: part(BODY.hand),
            leg: part(BODY.leg),
            boot: part(BODY.boot),
        }
    }

    /// `root` puts the ground under their feet at the origin, with them facing right.
    pub fn draw(&self, easel: &Easel, root: Affine2, stance: &Stance) {
        let [hips, spine, staff_hand, staff, free_hand, back_foot, front_foot] = stance.joints;
        let broad = vec2(self.girth, 1.0);
        let chest = placed(hips, spine.x, broad);
        let head = root * head_of(&stance.joints);
        let legs = back_foot.midpoint(front_foot) - hips;
        let drop = (legs.length() / STANDING_HIPS).clamp(0.55, 1.1);
        let hang = -legs.x.atan2(legs.y);
        let spread = self.girth * (0.72 + back_foot.distance(front_foot) / 100.0 + (1.0 - drop) * 0.5);
        let cape = placed(
            chest.transform_point2(vec2(-3.0, -31.0)),
            spine.x * 0.5 - stance.cloth * 0.02,
            vec2(self.girth, 0.45 + 0.55 * drop),
        );

        easel.put_bent(&self.cape, root * cape, stance.cloth * 1.5, 2);
        easel.put_bent(&self.hair, head, stance.cloth * 0.7, 2);
        for (hip, foot) in [(4.0, front_foot), (-4.0, back_foot)] {
            let (hip, ankle) = (hips + vec2(hip, 0.0), foot + ANKLE);
            easel.put(&self.leg, root * bone(joint(hip, ankle, LEG_BONE, -1.0), ankle, LEG_BONE), 1.0);
            easel.put(&self.boot, root * turned(foot, (-foot.y * 0.05).min(0.6) + hang.min(0.0) * 0.8), 1.0);
        }
        self.draw_arm(easel, root, chest.transform_point2(vec2(7.0, -26.0)), staff_hand);
        // A staff that is swung back passes behind its bearer.
        let draw_staff = || {
            easel.put(&self.staff, root * turned(gem_of(&stance.joints), staff.x), 1.0);
            easel.put(&self.hand, root * turned(staff_hand, staff.x), 1.0);
        };
        let is_swung_back = staff.x < -0.15;
        is_swung_back.then(draw_staff);
        easel.put_bent(
            &self.skirt,
            root * placed(hips, hang * 0.8, vec2(spread, drop)),
            stance.cloth * 0.6,
            1,
        );
        easel.put(&self.torso, root * chest, 1.0);
        easel.put(&self.head, head, 1.0);
        easel.put_bent(&self.beard, head, stance.hat * 0.6, 1);
        easel.put(&self.faces[stance.face as usize], head, 1.0);
        easel.put_bent(&self.hat, head * turned(BROW, stance.hat * 0.008), stance.hat, 2);
        (!is_swung_back).then(draw_staff);
        let wrist = self.draw_arm(easel, root, chest.transform_point2(vec2(-8.0, -25.0)), free_hand);
        easel.put(&self.hand, root * turned(free_hand, wrist), 1.0);
    }

    /// Returns the angle of the forearm.
    fn draw_arm(&self, easel: &Easel, root: Affine2, shoulder: Vec2, hand: Vec2) -> f32 {
        let elbow = joint(shoulder, hand, ARM_BONE, 1.0);
        easel.put(&self.upper_arm, root * bone(shoulder, elbow, ARM_BONE), 1.0);
        easel.put(&self.forearm, root * bone(elbow, hand, ARM_BONE), 1.0);
        (hand - elbow).to_angle()
    }
}

pub fn gem_of(&[_, _, hand, staff, ..]: &Joints) -> Vec2 {
    hand - Vec2::from_angle(staff.x).perp() * staff.y
}

pub fn head_of(&[hips, spine, ..]: &Joints) -> Affine2 {
    turned(hips, spine.x) * placed(NECK, spine.y, Vec2::splat(HEAD_SIZE)) * Affine2::from_translation(HEAD)
}

/// The elbow or knee between two bones of one length. `side` is 1 to bend clockwise.
fn joint(from: Vec2, to: Vec2, length: f32, side: f32) -> Vec2 {
    let half = (to - from) / 2.0;
    from + half
        + half.normalize_or_zero().perp() * side * (length * length - half.length_squared()).max(0.0).sqrt()
}

/// Lays a limb between two joints, with its underside down.
fn bone(from: Vec2, to: Vec2, length: f32) -> Affine2 {
    let along = to - from;
    Affine2::from_cols(along / length, along.normalize_or(Vec2::X).perp() * along.x.signum(), from)
}

/// Head and shoulders, about the middle of the head.
pub fn draw_bust(painter: &Painter, costume: &Costume) {
    let draw = |drawing| costume.palette.draw(painter, drawing);
    let hips = -(NECK + HEAD) / HEAD_SIZE;
    painter.place(hips + vec2(-3.0, -28.0), 0.0, vec2(costume.girth, 1.0), || draw(costume.cape));
    draw(costume.hair);
    painter.place(hips, 0.0, vec2(costume.girth, 1.0) / HEAD_SIZE, || draw(costume.torso));
    [BODY.skull, costume.features, costume.beard, BODY.faces[Face::Calm as usize]].into_iter().for_each(draw);
    painter.at(BROW, 1.0, || draw(costume.hat));
}
