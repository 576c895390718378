//! A bot that stands in for a first-time player, to time the Voyage. It follows the pilot's route with a person's
//! delays and errors. Its numbers were fixed before it was first run: tune a level, never this.

use glam::vec2;

use super::island::Leg;
use super::pilot::{Pilot, Step};
use super::rules::event::{Event, Intent};
use super::rules::motion::ticks;
use super::rules::{Run, Tally};
use crate::engine::random::Random;

/// Standard deviations: of each step's presses in ticks, and of its aim along each axis.
const PRESS_ERROR: f32 = 4.0;
const AIM_ERROR: f32 = 0.6;
/// It changes its direction keys only this often.
const STEERING_TICKS: u32 = 6;
/// A beat that the pilot only just made, and that it has missed by less than this, is not waited for again.
const JUST_TICKS: u32 = 20;
// The rest are in seconds. A pair is the ends of an even spread.
/// To answer a warning, or anything else that it could not foresee.
const REACTION: [f32; 2] = [0.2, 0.4];
/// Before its first try at each jump from firm ground.
const SIZING_UP: [f32; 2] = [0.5, 1.5];
/// To notice a sign, and then for each word.
const READING: [f32; 2] = [1.0, 0.3];
/// At the first enemy of each kind that comes within `NOTICE`, and before each retry.
const LOOK: f32 = 2.0;
const NOTICE: f32 = 14.0;
/// How much longer than the pilot it goes on with a move, and with a wait, before it starts again.
const PATIENCE: [f32; 2] = [4.0, 15.0];
/// A route may leave no slack where a person would find another way. After so many failures at one place, the
/// pilot carries the bot past it.
const MOST_TRIES: u32 = 10;
const LONGEST_ROUTE: f32 = 600.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Attempt {
    pub ticks: u32,
    pub falls: u32,
    pub hits: u32,
    /// After a fall, at no health, or on losing its way.
    pub retries: u32,
    /// How many times the pilot carried it.
    pub carried: u32,
}

/// How things stand as a step begins.
#[derive(Clone, Copy, PartialEq)]
struct Footing {
    /// Only ground that a fall would return Wick to.
    ground: Option<usize>,
    clovers: u32,
    phases_left: u32,
}

impl Footing {
    fn of(run: &Run) -> Self {
        let world = run.world();
        let ground = world.hero.body.ground.filter(|&ground| world.solids[ground].safe);
        Self { ground, clovers: run.tally.clovers, phases_left: phases_left(run).unwrap_or(3) }
    }
}

fn phases_left(run: &Run) -> Option<u32> {
    run.course.devices.iter().find_map(|(device, _)| device.keeper()).map(|(_, left)| left)
}

pub struct Newcomer<'a> {
    leg: Leg,
    route: &'a [Step],
    /// The flawless pilot's keys, and the tick and footing at which each of its steps began.
    keys: Vec<Intent>,
    starts: Vec<(usize, Footing)>,
}

/// What it has already stopped for.
#[derive(Default)]
struct Memory {
    things: Vec<&'static str>,
    steps: usize,
}

impl Memory {
    /// How long it stops for whatever is new here.
    fn look(&mut self, run: &Run) -> f32 {
        let world = run.world();
        let risen = run.course.devices.iter().filter(|(_, part)| world.parts[*part].is_up());
        let near = risen
            .filter_map(|(device, _)| device.enemy())
            .filter(|(_, at)| at.distance(world.feet()) < NOTICE);
        let sign = run.advice().map(|advice| advice.words.words());
        let reading = sign.map(|words| (words, READING[0] + READING[1] * words.split(' ').count() as f32));
        let new =
            near.map(|(kind, _)| (kind, LOOK)).chain(reading).find(|(thing, _)| !self.things.contains(thing));
        self.things.extend(new.map(|(thing, _)| thing));
        new.map_or(0.0, |(_, seconds)| seconds)
    }
}

impl<'a> Newcomer<'a> {
    pub fn new(leg: Leg, route: &'a [Step]) -> Self {
        let mut newcomer = Self { leg, route, keys: Vec::new(), starts: Vec::new() };
        let (mut pilot, mut run) = (Pilot::new(route, false, 0), newcomer.replay(0));
        while let Some((index, _)) = pilot.step().filter(|_| !run.world().finished) {
            assert!(run.tally.ticks < ticks(LONGEST_ROUTE), "the pilot itself cannot finish {}", leg.file);
            if index == newcomer.starts.len() {
                newcomer.starts.push((newcomer.keys.len(), Footing::of(&run)));
            }
            let intent = pilot.intent(&run);
            newcomer.keys.push(intent);
            run.step(intent);
        }
        newcomer
    }

    pub fn pilot_ticks(&self) -> u32 {
        self.keys.len() as u32
    }

    fn replay(&self, ticks: usize) -> Run {
        let mut run = Run::new(self.leg.number, self.leg.level, Tally::default(), false);
        self.keys[..ticks].iter().for_each(|&intent| run.step(intent));
        run
    }

    /// A route cannot be taken up from just anywhere. So a retry puts the level back as it was when the pilot
    /// came to the last firm ground that the bot reached, or at no health to its last clover. Its clock runs on.
    pub fn play(&self, seed: u32) -> Attempt {
        let (mut attempt, mut memory, mut random) =
            (Attempt::default(), Memory::default(), Random::new(seed, 0));
        let (mut from, mut hp, mut tries) = (0, None, vec![0; self.starts.len()]);
        loop {
            let mut run = self.replay(self.starts[from].0);
            run.course.world.hp = hp.unwrap_or(run.world().hp);
            from = self.follow(from, &mut run, &mut attempt, &mut memory, &mut random);
            if run.world().finished {
                return attempt;
            }
            hp = Some(run.world().hp).filter(|&hp| hp > 0);
            tries[from] += 1;
            if tries[from] >= MOST_TRIES {
                let (start, stuck) = self.starts[from];
                let is_past = |&(tick, footing): &(usize, Footing)| {
                    tick > start && footing.ground.is_some() && footing != stuck
                };
                let past = self.starts.iter().position(is_past);
                attempt.ticks += (past.map_or(self.keys.len(), |past| self.starts[past].0) - start) as u32;
                attempt.carried += 1;
                let Some(past) = past else { return attempt };
                from = past;
            } else if hp.is_none() {
                let at_lamp = |(_, footing): &(usize, Footing)| footing.clovers >= run.tally.clovers;
                from = self.starts.iter().position(at_lamp).unwrap_or(from);
            }
            attempt.ticks += run.away_ticks + ticks(LOOK);
            attempt.retries += 1;
        }
    }

    /// Plays from a step until the level is over or it must try again, and returns the step to try again from.
    fn follow(
        &self,
        mut from: usize,
        run: &mut Run,
        attempt: &mut Attempt,
        memory: &mut Memory,
        random: &mut Random,
    ) -> usize {
        let (mut pilot, mut intent, mut last) = (Pilot::new(self.route, false, 0), Intent::default(), None);
        pilot.skip_to(from);
        while let Some((index, step)) = pilot.step().map(|(index, step)| (index, step.clone())) {
            let (start, wanted) = self.starts[index.min(self.starts.len() - 1)];
            let (end, footing) =
                (self.starts.get(index + 1).map_or(self.keys.len(), |next| next.0), Footing::of(run));
            if footing.ground.is_some() && wanted.ground.is_some() {
                if footing.clovers < wanted.clovers || footing.phases_left > wanted.phases_left {
                    return from;
                } else if footing == wanted && footing != self.starts[from].1 {
                    from = index;
                }
            }
            let is_at_ease = |run: &Run| Footing::of(run).ground.is_some() && phases_left(run).is_none();
            let is_jump = !step.is_wait() && !matches!(step, Step::Go(_) | Step::Dash(_));
            let [least, most] = match last {
                Some(Step::Until(_) | Step::Stay(..) | Step::Out(_)) => REACTION,
                Some(last) if Step::is_wait(&last) => [0.0; 2],
                _ if is_jump && index >= memory.steps && is_at_ease(run) => SIZING_UP,
                _ => [0.0; 2],
            };
            let (mut pause, mut age) = (ticks(random.range(least, most)), 0);
            // The sum of three even spreads is near enough to normal.
            let mut error = |deviation: f32| (0..3).map(|_| random.spread(deviation)).sum::<f32>();
            pilot.err(error(PRESS_ERROR).round() as i32, vec2(error(AIM_ERROR), error(AIM_ERROR)));
            memory.steps = memory.steps.max(index + 1);
            if let Step::Clock(cycle, beat) = step
                && ((end - start) as u32).max((run.world().tick + cycle - beat) % cycle) < JUST_TICKS
            {
                pilot.skip_to(index + 1);
            }
            while pilot.step().is_some_and(|(now, _)| now == index) {
                if pause == 0 && is_at_ease(run) {
                    pause = ticks(memory.look(run));
                }
                intent = match pause {
                    0 if age % STEERING_TICKS == 0 => pilot.intent(run),
                    0 => Intent { walk: intent.walk, ..pilot.intent(run) },
                    _ => Intent { jump: run.world().hero.swing.is_some(), ..Intent::default() },
                };
                (age, pause) = (age + u32::from(pause == 0), pause.saturating_sub(1));
                run.step(intent);
                let happened = |event: Event| u32::from(run.world().events.contains(&event));
                attempt.ticks += 1;
                attempt.falls += happened(Event::Fell);
                attempt.hits += happened(Event::Hurt);
                let is_lost = age > (end - start) as u32 + ticks(PATIENCE[usize::from(step.is_wait())]);
                if run.world().finished || run.away_ticks > 0 || is_lost {
                    return from;
                }
            }
            last = Some(step);
        }
        from
    }
}
