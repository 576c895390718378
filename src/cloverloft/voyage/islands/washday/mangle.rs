//! The Mangle. It lines up on Wick and flattens that lane. Lured through the sheet on the line, it
//! jams, and the sheet that it has wrung out throws Wick up to its key.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::sheet::Sheet;
use super::sounds::{BLOW, CLANG, CRANK, JAM, RUMBLE, RUN_DOWN, SPLASH, WHISTLE};
use crate::cloverloft::voyage::items::Ground;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::tuning::{HEIGHT, RADIUS};
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::{lerp, smooth};
use crate::item;
use crate::text::{Text, cloverloft as text};

/// Half the width and length of the yard. All places here are from its middle.
pub const YARD: Vec2 = Vec2::new(13.0, 11.0);
pub const BODY: Vec3 = vec3(7.0, 7.0, 4.0);
/// The z of its rail, of where it jams, of the washing line, and of the end of its charge.
pub const RAIL: f32 = -13.5;
const JAMMED: f32 = -7.5;
pub const LINE: f32 = -4.0;
const END: f32 = 9.5;
pub const SUDS_RADIUS: f32 = 2.2;
const WIND: f32 = 0.07;
/// The share of a warning after which its aim is fixed.
pub const AIMED: f32 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Asleep,
    Wake,
    /// Lobs hot suds at Wick, and to either side.
    Wring,
    Aim,
    Charge,
    Back,
    Jam,
    Reel,
    Done,
}

use Act::*;

/// The sheet is on the line for the last charge of each. In the second it slides, and in the third the wind blows.
const PHASES: [&[Act]; 3] = [
    &[Wake, Aim, Charge, Back],
    &[Wake, Wring, Wring, Aim, Charge, Back],
    &[Wake, Aim, Charge, Back, Wring, Wring, Aim, Charge, Back],
];

item! {
    /// `at` is the middle of its yard, which must be 26 by 22. The way in is a sheet, in a gap of 13 to the south.
    Mangle { at: Vec3 = Vec3::ZERO }
}

impl Item for Mangle {
    fn place(&self, course: &mut Course) {
        let body = Ground { size: BODY, ..Ground::USUAL }.lend(course);
        let wrung = Sheet { width: 6.0, bounce: 9.5, name: "wrung", ..Sheet::USUAL }.peg_out(course);
        let way_in = Sheet { at: self.at + vec3(0.0, -1.5, YARD.y + 6.5), ..Sheet::USUAL }.peg_out(course);
        let wringer = Wringer::asleep(self.at, [body, wrung, way_in]);
        wringer.set_ground(&mut course.world);
        course.add(wringer);
    }
}

pub struct Wringer {
    pub yard: Vec3,
    /// Its own body, the sheet that it wrings out, and the way in.
    solids: [usize; 3],
    pub act: Act,
    pub ticks: u32,
    /// How many times its key has been turned.
    pub phase: usize,
    cue: usize,
    pub at: Vec3,
    pub before: Vec3,
    /// Where along the line the sheet hangs.
    pub wash: f32,
    slide: f32,
    pub has_swallowed: bool,
    target: Vec3,
}

impl Wringer {
    fn asleep(yard: Vec3, solids: [usize; 3]) -> Self {
        let (at, target) = (Vec3::Z * RAIL, Vec3::ZERO);
        Self {
            yard,
            solids,
            act: Asleep,
            ticks: 0,
            phase: 0,
            cue: 0,
            at,
            before: at,
            wash: -8.0,
            slide: 0.0,
            has_swallowed: false,
            target,
        }
    }

    /// How far through its act it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        let length = match self.act {
            Wake | Reel => 90,
            Wring => 75,
            Aim => 130 - 10 * self.phase.min(2),
            Charge => 55,
            Back => 70,
            Jam => 420,
            Asleep | Done => return 0.0,
        };
        self.ticks as f32 / length as f32
    }

    pub fn is_sheet_out(&self) -> bool {
        !self.has_swallowed && self.act != Done && (self.phase < 2 || self.cue > 3)
    }

    pub fn is_windy(&self) -> bool {
        self.phase == 2 && matches!(self.act, Wring | Aim | Charge | Back)
    }

    pub fn suds(&self) -> [Vec3; 3] {
        let spread = if self.cue.is_multiple_of(2) { vec3(0.0, 0.0, 6.5) } else { vec3(6.5, 0.0, 0.0) };
        let edge = vec3(YARD.x, 0.0, YARD.y);
        [-1.0, 0.0, 1.0].map(|side| self.yard + (self.target + spread * side).clamp(-edge, edge))
    }

    fn set_ground(&self, world: &mut World) {
        let ([body, wrung, way_in], feet) = (self.solids, world.feet());
        world.solids[body].home.at = self.yard + vec3(self.at.x, BODY.y, JAMMED);
        world.solids[wrung].home.at = self.yard + vec3(self.at.x, 0.5, JAMMED + 5.5);
        // Its body waits to be solid until Wick is out of it.
        let is_clear = !world.solids[body].is_within(feet, RADIUS) || feet.y > self.yard.y + BODY.y;
        world.solids[body].present = self.act == Jam && (world.solids[body].present || is_clear);
        world.solids[wrung].present = self.act == Jam;
        world.solids[way_in].present = self.act == Asleep;
    }

    fn begin(&mut self, act: Act, world: &mut World) {
        (self.act, self.ticks) = (act, 0);
        self.target = world.feet() - self.yard;
        let at = self.yard + self.at;
        match act {
            Wake if self.phase == 2 => world.noise(BLOW, Fuss::None, at),
            Wake => world.noise(WHISTLE, Fuss::None, at),
            Wring | Aim => world.noise(CRANK, Fuss::None, at),
            Charge => world.noise(RUMBLE, Fuss::Dust, at),
            Back => world.noise(CLANG, Fuss::Slam, at),
            Jam => world.noise(JAM, Fuss::Sparks, at),
            Reel | Done => world.noise(RUN_DOWN, Fuss::Confetti, at + Vec3::Y * BODY.y),
            Asleep => {}
        }
    }

    fn roll(&mut self, wick: Vec3) {
        let (share, reach) = (self.share(), YARD.x - BODY.x / 2.0);
        match self.act {
            Aim if share < AIMED => self.at.x = lerp(self.at.x, wick.x.max(-reach).min(reach), 0.09),
            Charge => self.at.z = lerp(RAIL, END, share * (0.4 + 0.6 * share)),
            Back => {
                self.at.z =
                    lerp(END, if self.has_swallowed { JAMMED } else { RAIL }, smooth(0.15, 1.0, share))
            }
            Asleep | Wake | Reel => self.at.z = lerp(self.at.z, RAIL, 0.08),
            _ => {}
        }
        if matches!(self.act, Wake | Wring | Back) || (self.act == Aim && share < AIMED) {
            self.slide += 0.009;
            self.wash = [-8.0, 8.5 * Vec2::from_angle(self.slide).x, 9.0][self.phase];
        }
        let is_through = self.act == Charge && self.at.z > LINE - 1.0 && (self.at.x - self.wash).abs() < 3.0;
        self.has_swallowed |= is_through && self.is_sheet_out();
    }

    fn strike(&self, wick: Vec3, world: &mut World) {
        let is_under =
            (wick - self.at).xz().abs().cmplt(BODY.xz() / 2.0 + RADIUS).all() && wick.y < BODY.y - 1.0;
        if is_under && matches!(self.act, Charge | Back) {
            // Thrown to the side, so that one pass is one blow.
            let from = world.feet() - Vec3::X * 1.0_f32.copysign(wick.x - self.at.x);
            world.hurt(from, if self.act == Charge { 2 } else { 1 });
        }
        if self.act == Wring && self.share() >= 1.0 {
            for at in self.suds() {
                world.noise(SPLASH, Fuss::Dust, at);
                if world.meets(at, SUDS_RADIUS - RADIUS / 2.0, HEIGHT).is_some() {
                    world.hurt(at, 1);
                }
            }
        }
        // The wind drops at the far edge, so that it never blows Wick off by itself.
        if self.is_windy() && wick.x > 1.5 - YARD.x {
            world.hero.body.drift.x -= WIND;
        }
    }
}

impl Device for Wringer {
    fn tick(&mut self, world: &mut World) {
        let wick = world.feet() - self.yard;
        (self.before, self.ticks) = (self.at, self.ticks.saturating_add(1));
        self.roll(wick);
        self.strike(wick, world);
        let is_standing = world.hero.body.ground.is_some();
        let is_at_key =
            wick.y > BODY.y - 0.5 && world.meets(self.yard + self.at + Vec3::Y * BODY.y, 1.8, 3.0).is_some();
        match self.act {
            Asleep if is_standing && wick.xz().abs().cmplt(YARD).all() => self.begin(Wake, world),
            Asleep => {}
            Done if self.ticks > 110 => world.finish(),
            Done => {}
            _ if is_standing && wick.z > YARD.y + 2.0 => {
                (self.cue, self.has_swallowed) = (0, false);
                self.begin(Asleep, world);
            }
            Jam if is_at_key => {
                self.phase += 1;
                self.begin(if self.phase == PHASES.len() { Done } else { Reel }, world);
                world.hero.fling(vec3(-wick.x / 80.0, 0.35, 0.2));
                world.hero.stagger_ticks = 55;
            }
            // It waits for whoever is on the way to its key.
            Jam if wick.y > 4.5 => {}
            _ if self.share() < 1.0 => {}
            Back if self.has_swallowed => self.begin(Jam, world),
            Jam | Reel => {
                (self.cue, self.slide, self.has_swallowed) = (0, 0.0, false);
                self.begin(Wake, world);
            }
            _ => {
                self.cue = self.cue % (PHASES[self.phase].len() - 1) + 1;
                self.begin(PHASES[self.phase][self.cue], world);
            }
        }
        self.set_ground(world);
    }

    fn reset(&mut self, world: &mut World) {
        *self = Self::asleep(self.yard, self.solids);
        self.set_ground(world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("mangle", self.yard + self.at))
    }

    fn keeper(&self) -> Option<(Text, u32)> {
        (self.act != Asleep).then_some((text::WASHDAY_MANGLE, (PHASES.len() - self.phase) as u32))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name {
            "wash" => return Some(self.yard + vec3(self.wash, 0.0, 3.0)),
            "mangle" => true,
            "wringing" => self.act == Wring && self.ticks < 15,
            "aiming" => self.act == Aim,
            "aimed" => self.act == Aim && self.share() > AIMED,
            "jammed" => self.act == Jam,
            _ => false,
        };
        is_so.then_some(self.yard + self.at)
    }
}
