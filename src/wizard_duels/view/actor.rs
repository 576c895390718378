//! Brings one wizard to life: chooses their pose, and lets their robe and hat lag behind it.

use glam::{Affine2, Vec2};

use super::costume::Costume;
use super::easel::Easel;
use super::figure::{Figure, Stance, head_of};
use super::pose::{Face, Gesture, Joints, POSES, Pose};
use crate::engine::easing::{follow, lerp};
use crate::wizard_duels::rules::Wizard;

/// Springs are stepped this finely, so that they move alike at any frame rate.
const STEP_SECONDS: f32 = 1.0 / 120.0;
const BLINK_EVERY_SECONDS: f32 = 3.7;

/// How far each of a wizard's conditions has faded in.
#[derive(Default)]
pub struct Shown {
    pub shield: f32,
    pub frost: f32,
    pub fog: f32,
    pub trance: f32,
    pub wall: f32,
    pub root: f32,
    pub mirror: f32,
    pub dazed: f32,
    /// These two are set to 1 by a hit and a block, and die away.
    pub hurt: f32,
    pub ripple: f32,
}

/// What a wizard does when the fight asks nothing of them.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Waiting,
    Fighting,
    /// About to cast.
    Poised,
    Triumphant,
}

pub struct Actor {
    pub costume: Costume,
    pub stance: Stance,
    pub shown: Shown,
    pub time: f32,
    figure: Option<Figure>,
    velocities: Joints,
    /// Of the hem and of the hat.
    swings: [f32; 2],
    gesture: Gesture,
    gesture_seconds: f32,
}

impl Actor {
    /// `time` keeps wizards from breathing in step.
    pub fn new(costume: Costume, time: f32) -> Self {
        Self {
            costume,
            stance: Stance { joints: POSES.ready.joints(), face: Face::Calm, cloth: 0.0, hat: 0.0 },
            shown: Shown::default(),
            time,
            figure: None,
            velocities: Joints::default(),
            swings: [0.0; 2],
            gesture: &[],
            gesture_seconds: 0.0,
        }
    }

    pub fn paint(&mut self, density: f32) {
        self.figure = Some(Figure::paint(&self.costume, density));
    }

    pub fn perform(&mut self, gesture: Gesture) {
        (self.gesture, self.gesture_seconds) = (gesture, 0.0);
    }

    /// Blows their robe and hat back, as a spell leaves or lands.
    pub fn gust(&mut self, strength: f32) {
        self.swings = self.swings.map(|swing| swing - strength);
    }

    pub fn advance(&mut self, seconds: f32, wizard: &Wizard, mood: Mood) {
        self.fade(seconds, wizard, matches!(mood, Mood::Fighting | Mood::Poised));
        self.time += seconds * (1.0 - 0.6 * self.shown.frost);
        self.gesture_seconds += seconds;
        while let [(_, held), rest @ ..] = self.gesture
            && self.gesture_seconds >= *held
        {
            (self.gesture, self.gesture_seconds) = (rest, self.gesture_seconds - held);
        }
        if self.gesture.is_empty() && mood == Mood::Triumphant {
            self.perform(POSES.cheer);
        }
        let (pose, stiffness) = self.choose_pose(wizard, mood);
        let is_blinking = pose.face == Face::Calm && self.time % BLINK_EVERY_SECONDS < 0.12;
        self.stance.face = if is_blinking { Face::Shut } else { pose.face };
        let target = self.breathe(pose.joints());
        let steps = (seconds / STEP_SECONDS).ceil();
        for _ in 0..steps as u32 {
            self.spring(&target, stiffness, seconds / steps);
        }
    }

    pub fn draw(&self, easel: &Easel, root: Affine2) {
        self.figure.iter().for_each(|figure| figure.draw(easel, root, &self.stance));
    }

    fn fade(&mut self, seconds: f32, wizard: &Wizard, fighting: bool) {
        let shown = &mut self.shown;
        for (level, is_on, speed) in [
            (&mut shown.shield, fighting && wizard.shield_ticks > 0, 26.0),
            (&mut shown.frost, fighting && wizard.slow_ticks > 0, 12.0),
            (&mut shown.fog, fighting && wizard.blind_ticks > 0, 8.0),
            (&mut shown.trance, wizard.meditating, 9.0),
            (&mut shown.wall, wizard.wall_ticks > 0, 18.0),
            (&mut shown.root, wizard.root_ticks > 0, 5.0),
            (&mut shown.mirror, wizard.mirror_ticks > 0, 22.0),
            (&mut shown.dazed, wizard.hp == 0, 4.0),
            (&mut shown.hurt, false, 9.0),
            (&mut shown.ripple, false, 6.0),
        ] {
            *level = lerp(*level, f32::from(is_on), follow(speed, seconds));
        }
    }

    /// With how sharply it is taken up.
    fn choose_pose(&self, wizard: &Wizard, mood: Mood) -> (&'static Pose, f32) {
        match (self.gesture, wizard) {
            ([(pose, held), ..], _) => (pose, if *held < 0.2 { 42.0 } else { 17.0 }),
            (_, Wizard { hp: 0, .. }) => (&POSES.fallen, 13.0),
            _ if mood == Mood::Waiting => (&POSES.ready, 10.0),
            (_, Wizard { shield_ticks: 1.., .. }) => (&POSES.shielding, 32.0),
            _ if mood == Mood::Poised || wizard.waiting_spell.is_some() => (&POSES.coiled, 15.0),
            (_, Wizard { meditating: true, .. }) => (&POSES.meditating, 12.0),
            (_, Wizard { blind_ticks: 1.., .. }) => (&POSES.blinded, 14.0),
            _ if wizard.recovery_ticks() > 0 => (&POSES.winded, 10.0),
            _ => (&POSES.ready, 13.0),
        }
    }

    /// Nobody stands still: the weight shifts, the hands drift after it, and a meditating wizard bobs.
    fn breathe(&self, mut joints: Joints) -> Joints {
        let wave = |speed: f32, delay: f32| (self.time * speed - delay).sin();
        let bob = Vec2::Y * 3.0 * self.shown.trance * wave(3.0, 0.0);
        let [hips, spine, staff_hand, staff, free_hand, back_foot, front_foot] = &mut joints;
        *hips += Vec2::new(1.3 * wave(1.5, 0.0), 1.3 * wave(3.0, 0.0)) + bob;
        *spine += Vec2::new(
            0.02 * wave(3.0, 0.6),
            0.03 * wave(3.0, 1.4) + 0.14 * self.shown.dazed * wave(3.4, 0.0),
        );
        *staff_hand += Vec2::Y * 1.2 * wave(3.0, 0.9) + bob;
        *free_hand += Vec2::new(1.2 * wave(1.5, 1.0), 2.0 * wave(3.0, 1.2)) + bob;
        staff.x += 0.025 * wave(1.5, 1.2);
        *back_foot += bob;
        *front_foot += bob;
        joints
    }

    fn spring(&mut self, target: &Joints, stiffness: f32, seconds: f32) {
        let head_before = head_of(&self.stance.joints).translation.x;
        for ((joint, velocity), target) in self.stance.joints.iter_mut().zip(&mut self.velocities).zip(target)
        {
            *velocity += ((*target - *joint) * stiffness - *velocity * 1.25) * stiffness * seconds;
            *joint += *velocity * seconds;
        }
        let moved = head_of(&self.stance.joints).translation.x - head_before;
        let breeze = (self.time * 1.7).sin() + 0.5 * (self.time * 4.1).sin();
        let hanging = [
            (&mut self.stance.cloth, 1.8 * breeze - 2.0 - 6.0 * self.shown.trance, 70.0, 0.55),
            (&mut self.stance.hat, breeze, 150.0, 0.6),
        ];
        for ((offset, rest, pull, lag), swing) in hanging.into_iter().zip(&mut self.swings) {
            *swing += ((rest - *offset) * pull - *swing * 6.0) * seconds;
            *offset = (*offset + *swing * seconds - moved * lag).clamp(-20.0, 13.0);
        }
    }
}
