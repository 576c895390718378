//! The Snuffer, a tall cone on a jointed arm. Three lamps lift the stair to its key, and it puts each out as fast
//! as it is lit. But after snuffing one it rests on the floor, and a dash then rings it like a bell.

use glam::{Vec3, Vec3Swizzles, vec3};

use super::lightning::{Squall, Strike};
use super::sounds::{CREAK, MOAN, SCRAPE, SLACKEN, SNUFF, TOLL};
use super::thimble::{Hopper, Thimble};
use super::yard::{KEY, STAIR, YARD, lay_stair, lay_yard};
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::voyage::rules::course::{Course, Device, Item};
use crate::cloverloft::voyage::rules::event::Fuss;
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::smooth;
use crate::item;
use crate::text::{Text, cloverloft as text};

// All places here are from the middle of its yard.
pub const CONE_RADIUS: f32 = 3.0;
pub const CONE_HEIGHT: f32 = 8.0;
const HOVER: f32 = 7.5;
const ROOST: Vec3 = vec3(13.5, 2.5, -4.5);
/// The aim is fixed for this last part of a warning.
const FIXED_TICKS: u32 = 42;
/// Where its key throws Wick, and in how long.
const LANDING: Vec3 = vec3(4.5, 0.0, -7.5);
const THROW_TICKS: u32 = 65;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Asleep,
    Wake,
    /// Hangs over a lit lamp.
    WarnSnuff,
    /// Hangs over Wick.
    WarnDrop,
    Drop,
    Lift,
    /// Marks a line along the floor.
    WarnRake,
    Rake,
    /// A dash will ring it.
    Rest,
    Dazed,
    Reel,
    Done,
}

use Act::*;

/// What it does about a lit lamp, in each phase, and what it does in the dark.
const SNUFFS: [&[Act]; 3] = [
    &[WarnSnuff, Drop, Rest, Lift],
    &[WarnSnuff, Drop, WarnRake, Rake, Rest, Lift],
    &[WarnSnuff, Drop, Lift, WarnDrop, Drop, WarnRake, Rake, Rest, Lift],
];
const HUNT: &[Act] = &[WarnDrop, Drop, Lift, Lift];

item! {
    /// `at` is the middle of its yard, which it lays. Its gangway ends 30 to the south. Put it last in its level.
    Snuffer { at: Vec3 = Vec3::ZERO }
}

impl Item for Snuffer {
    fn place(&self, course: &mut Course) {
        let (yard, first_lamp) = (self.at, course.world.lamps.len());
        let [floor, gangway] = lay_yard(yard, course);
        let helper =
            Thimble { at: yard + vec3(3.0, 0.0, 9.0), patience: 1.5, name: "helper", ..Thimble::USUAL };
        let thimble = Hopper::new(helper, first_lamp + 2, &mut course.world);
        let squall = Squall { at: yard, range: 3.0 * YARD, seconds: 2.0 }.strike();
        let (act, plan, cone) = (Asleep, HUNT, ROOST);
        let [before, from, target] = [cone; 3];
        let (ticks, phase) = (0, 0);
        course.add(Arm {
            yard,
            floor,
            gangway,
            first_lamp,
            thimble,
            squall,
            act,
            plan,
            ticks,
            phase,
            cone,
            before,
            from,
            target,
        });
        lay_stair(yard, course);
    }
}

pub struct Arm {
    pub yard: Vec3,
    floor: usize,
    /// It is taken away during the fight, so that nobody can wait there.
    gangway: usize,
    first_lamp: usize,
    /// It joins from the second phase, and the squall in the third.
    pub thimble: Hopper,
    pub squall: Strike,
    pub act: Act,
    /// The acts that are still to come.
    plan: &'static [Act],
    pub ticks: u32,
    /// How many times its key has been turned.
    pub phase: usize,
    /// The middle of the cone's rim.
    pub cone: Vec3,
    pub before: Vec3,
    /// Where the cone was as this act began, and where the attack will fall or end.
    pub from: Vec3,
    pub target: Vec3,
}

impl Arm {
    pub fn length(&self) -> u32 {
        match self.act {
            WarnSnuff | WarnDrop | WarnRake => 78 - 4 * self.phase as u32,
            Drop => 9,
            Lift => 30,
            Rake => 42,
            Rest => 170 - 20 * self.phase as u32,
            Dazed => 600,
            Wake | Reel | Done => 110,
            Asleep => u32::MAX,
        }
    }

    pub fn is_aimed(&self) -> bool {
        self.act == WarnSnuff || self.ticks + FIXED_TICKS >= self.length()
    }

    fn begin(&mut self, act: Act, world: &mut World) {
        (self.act, self.ticks, self.from) = (act, 0, self.cone);
        world.solids[self.gangway].present = act == Asleep;
        let at = self.yard + self.cone;
        match act {
            Wake => world.noise(MOAN, Fuss::None, at),
            WarnSnuff | WarnDrop | WarnRake => world.noise(CREAK, Fuss::None, at),
            Rake => world.noise(SCRAPE, Fuss::Sparks, at),
            Dazed => world.noise(TOLL, Fuss::Sparks, at),
            Reel | Done => world.noise(SLACKEN, Fuss::Confetti, self.yard + KEY),
            Asleep | Drop | Lift | Rest => {}
        }
    }

    fn go_on(&mut self, world: &mut World) {
        let plan = if self.plan.is_empty() { HUNT } else { self.plan };
        self.plan = &plan[1..];
        self.begin(plan[0], world);
    }

    fn move_cone(&mut self, wick: Vec3) {
        let share = self.ticks as f32 / self.length() as f32;
        if matches!(self.act, WarnDrop | WarnRake) && !self.is_aimed() {
            let beyond =
                (wick - self.cone).with_y(0.0).normalize_or_zero() * 5.0 * f32::from(self.act == WarnRake);
            self.target = (wick.with_y(0.0) + beyond).clamp_length_max(YARD - 2.0);
        }
        self.cone = match self.act {
            WarnSnuff | WarnDrop => self.cone.lerp(self.target.with_y(HOVER), 0.09),
            Drop => self.target.with_y(HOVER * (1.0 - share * share)),
            Rake => self.from.lerp(self.target, smooth(0.0, 1.0, share)),
            WarnRake | Rest => self.cone,
            Lift => self.cone.with_y(self.from.y.max(HOVER * smooth(0.3, 1.0, share))),
            Asleep | Wake | Dazed | Reel => self.cone.lerp(ROOST, 0.05),
            Done => self.cone.lerp(ROOST.with_y(0.0), 0.05),
        };
    }

    /// Keeps out whichever lamp is under the cone, and returns the place of the lowest that is lit.
    fn smother(&mut self, world: &mut World) -> Option<Vec3> {
        let mut lit = None;
        for (lamp, (at, _)) in world.lamps[self.first_lamp..].iter_mut().zip(STAIR) {
            lamp.capped = self.cone.distance(at) < CONE_RADIUS || matches!(self.act, Asleep | Reel);
            lit = lit.or((lamp.lit && !lamp.capped).then_some(at));
        }
        lit
    }

    fn meet_wick(&mut self, wick: Vec3, world: &mut World) {
        let at = self.yard + self.cone;
        if world.meets(at, CONE_RADIUS - 0.4, CONE_HEIGHT - 2.0).is_none() {
            return;
        }
        match self.act {
            Drop | Rake => _ = world.hurt(at, 2),
            Rest if world.hero.is_dashing() => {
                world.hero.dash_ticks = 0;
                self.plan = HUNT;
                self.begin(Dazed, world);
            }
            Rest | WarnRake => {
                world.hero.body.drift +=
                    above((wick - self.cone).xz().normalize_or(world.hero.facing), 0.0) * 0.2
            }
            _ => {}
        }
    }

    fn turn_key(&mut self, wick: Vec3, world: &mut World) {
        (self.phase, self.plan) = (self.phase + 1, HUNT);
        self.begin(if self.phase == SNUFFS.len() { Done } else { Reel }, world);
        self.thimble.throw(self.yard + KEY, world);
        world.hero.fling(((LANDING - wick) / THROW_TICKS as f32).with_y(0.4));
        world.hero.stagger_ticks = THROW_TICKS;
    }
}

impl Device for Arm {
    fn tick(&mut self, world: &mut World) {
        let wick = world.feet() - self.yard;
        (self.before, self.ticks) = (self.cone, self.ticks.saturating_add(1));
        self.move_cone(wick);
        let lit = self.smother(world);
        if (1..SNUFFS.len()).contains(&self.phase) {
            self.thimble.tick(world);
        }
        self.squall.discharge(world);
        if self.phase == 2 && self.act == Dazed {
            self.squall.gather(world);
        }
        self.meet_wick(wick, world);
        let is_over = self.ticks >= self.length();
        if self.act == Drop && is_over {
            world.noise(SNUFF, Fuss::Slam, self.yard + self.cone);
        } else if self.act == Reel && is_over {
            self.thimble.rouse();
        }
        match (self.act, lit) {
            (Asleep, _) if world.hero.body.ground == Some(self.floor) && wick.z < YARD - 3.0 => {
                self.begin(Wake, world)
            }
            (Done, _) if is_over => world.finish(),
            (Done, _) => (self.first_lamp..self.first_lamp + STAIR.len()).for_each(|lamp| world.light(lamp)),
            (Asleep, _) => {}
            _ if self.act != Reel && wick.y > KEY.y - 0.1 && wick.distance(KEY) < 3.0 => {
                self.turn_key(wick, world)
            }
            // Nothing but a blow that is already falling, or a daze, keeps it from a light.
            (act, Some(lamp))
                if act != WarnSnuff && (is_over || !matches!(act, Drop | Rake | Dazed | Reel)) =>
            {
                (self.plan, self.target) = (SNUFFS[self.phase], lamp);
                self.go_on(world);
            }
            _ if is_over => self.go_on(world),
            _ => {}
        }
    }

    fn reset(&mut self, world: &mut World) {
        (self.phase, self.plan) = (0, HUNT);
        self.begin(Asleep, world);
    }

    fn enemy(&self) -> Option<(&'static str, Vec3)> {
        Some(("snuffer", self.yard + self.cone))
    }

    fn keeper(&self) -> Option<(Text, u32)> {
        (self.act != Asleep).then_some((text::STORM_SNUFFER, (SNUFFS.len() - self.phase) as u32))
    }

    fn mark(&self, name: &str) -> Option<Vec3> {
        let is_so = match name {
            "aimed" => matches!(self.act, WarnSnuff | WarnDrop | WarnRake) && self.is_aimed(),
            "dropping" => self.act == WarnDrop && self.is_aimed(),
            "raking" => self.act == WarnRake && self.is_aimed(),
            "hunting" => self.act == WarnDrop,
            "resting" => self.act == Rest,
            _ => return self.thimble.mark(name),
        };
        is_so.then_some(self.yard + self.cone)
    }
}
