//! The bot that looks ahead: it tries each way in its head for a second, and takes the best.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Glimpse, way_round_obstacles};
use crate::cloverloft::rules::{Bell, Boon, Flight, Run, is_head_on};
use crate::cloverloft::tuning::*;
use crate::engine::rule_set::RuleSet;

const WAYS: u32 = 16;
const STRIDE_TICKS: u32 = 6;
const HORIZON_TICKS: u32 = 60;
const MARGIN: f32 = 1.0;

/// The way to go, whether to jump, and whether to dash.
pub(super) fn plan(run: &Run, seen: &Glimpse, late: u32, clover: Vec2) -> (Vec2, bool, bool) {
    let player = &run.player;
    let wanted = |boon| boon == Boon::Health && player.hp + BOON_HP <= run.toughness().hp;
    let pickup = run.pickup.filter(|pickup| wanted(pickup.boon) || pickup.at.distance(player.at) < 10.0);
    let goal = pickup.map_or(clover, |pickup| pickup.at);
    let direct = way_round_obstacles(run, goal);
    let ways = (0..WAYS).map(|way| Vec2::from_angle(way as f32 * TAU / WAYS as f32).rotate(direct));
    let paces: &[bool] = if player.can_dash() || player.is_dashing() { &[false, true] } else { &[false] };
    let options = ways.flat_map(|way| paces.iter().map(move |&dash| (way, dash)));
    let costed = options.map(|(way, dash)| {
        let (danger, hit_soon) = imagine(run, seen, late, way, dash);
        // The spring is kept for trouble, unless it is full.
        let spring = if dash { 4.0 - 4.5 * player.spring_share() } else { 0.0 };
        (danger + spring - 3.0 * way.dot(direct), (way, hit_soon && player.can_jump(), dash))
    });
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((direct, false, false), |(_, choice)| choice)
}

/// How dangerous a way looks, and whether a spool would hit before the next decisions.
fn imagine(run: &Run, seen: &Glimpse, late: u32, way: Vec2, dash: bool) -> (f32, bool) {
    let player = &run.player;
    let haste = if player.haste_ticks > 0 { HASTE_FACTOR } else { 1.0 };
    let dash_ticks = if dash { player.dash_ticks_left() } else { 0 };
    let spools =
        seen.spools.iter().map(|spool| (spool.at + spool.velocity * late as f32, spool.stunned_ticks));
    let mut spools: Vec<_> = spools.filter(|(at, _)| at.distance(player.at) < 22.0).collect();
    let (mut at, mut danger, mut hit_soon) = (player.at, 0.0, false);
    for tick in (STRIDE_TICKS..=HORIZON_TICKS).step_by(STRIDE_TICKS as usize) {
        let dashing = tick < dash_ticks;
        let speed = haste * if dashing { DASH_SPEED } else { WALK_SPEED };
        let from = at;
        at = run.island.walk(at, way * speed * STRIDE_TICKS as f32, PLAYER_BOUND);
        let weight = if tick < player.immune_ticks.max(player.shield_ticks) {
            0.0
        } else {
            200.0 / (10.0 + tick as f32)
        };
        for (spool, _) in spools.iter_mut().filter(|(_, stunned_ticks)| *stunned_ticks < late + tick) {
            if dashing && !(run.setup.rules == RuleSet::Standard && is_head_on(from, way, *spool)) {
                continue;
            }
            *spool = spool.move_towards(at, run.spool_speed() * STRIDE_TICKS as f32);
            danger += weight * (SPOOL_REACH + MARGIN - spool.distance(at)).clamp(0.0, MARGIN);
            hit_soon |= tick <= 18 && spool.distance(at) < SPOOL_REACH;
        }
        for bell in seen.bells.iter().filter_map(|bell| diving_at(bell, late + tick)) {
            danger += 2.0 * weight * (BELL_REACH + 1.5 * MARGIN - bell.distance(at)).clamp(0.0, MARGIN);
        }
    }
    (danger, hit_soon)
}

/// Where a bell will be after some ticks, if it will be diving then. Its marker on the ground says so.
fn diving_at(bell: &Bell, ticks: u32) -> Option<Vec2> {
    let (flown, length) = match bell.flight {
        Flight::Warning => (ticks.checked_sub(bell.ticks_left)?, BELL_DIVE_TICKS),
        Flight::Diving => (ticks, bell.ticks_left),
        Flight::Drifting | Flight::Resting => return None,
    };
    (flown <= length).then(|| bell.at + bell.aim * BELL_DIVE_SPEED * flown as f32)
}
