//! The bot that looks ahead: it tries each way in its head for a second, and takes the best.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Glimpse, way_round_obstacles};
use crate::bugdom::rules::{Bee, Boon, Flight, Run};
use crate::bugdom::tuning::*;

const WAYS: u32 = 16;
const STRIDE_TICKS: u32 = 6;
const HORIZON_TICKS: u32 = 60;
const MARGIN: f32 = 1.0;

/// The way to go, whether to jump, and whether to dash.
pub(super) fn plan(run: &Run, seen: &Glimpse, late: u32, clover: Vec2) -> (Vec2, bool, bool) {
    let player = &run.player;
    let wanted = |boon| boon == Boon::Health && player.hp + MUSHROOM_HP <= run.toughness().hp;
    let mushroom =
        run.mushroom.filter(|mushroom| wanted(mushroom.boon) || mushroom.at.distance(player.at) < 10.0);
    let goal = mushroom.map_or(clover, |mushroom| mushroom.at);
    let direct = way_round_obstacles(run, goal);
    let ways = (0..WAYS).map(|way| Vec2::from_angle(way as f32 * TAU / WAYS as f32).rotate(direct));
    let paces: &[bool] = if player.can_dash() || player.is_dashing() { &[false, true] } else { &[false] };
    let options = ways.flat_map(|way| paces.iter().map(move |&dash| (way, dash)));
    let costed = options.map(|(way, dash)| {
        let (danger, bitten_soon) = imagine(run, seen, late, way, dash);
        // The meter is kept for trouble, unless it is full.
        let meter = if dash { 4.0 - 4.5 * player.dash_meter as f32 / DASH_METER as f32 } else { 0.0 };
        (danger + meter - 3.0 * way.dot(direct), (way, bitten_soon, dash))
    });
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((direct, false, false), |(_, choice)| choice)
}

/// How dangerous a way looks, and whether a spider would bite before the next decisions.
fn imagine(run: &Run, seen: &Glimpse, late: u32, way: Vec2, dash: bool) -> (f32, bool) {
    let player = &run.player;
    let speed =
        if dash { DASH_SPEED } else { WALK_SPEED } * if player.haste_ticks > 0 { HASTE_FACTOR } else { 1.0 };
    let spiders =
        seen.spiders.iter().map(|spider| (spider.at + spider.velocity * late as f32, spider.stunned_ticks));
    let mut spiders: Vec<_> = spiders.filter(|(at, _)| at.distance(player.at) < 22.0).collect();
    let (mut at, mut danger, mut bitten_soon) = (player.at, 0.0, false);
    for tick in (STRIDE_TICKS..=HORIZON_TICKS).step_by(STRIDE_TICKS as usize) {
        at = run.garden.walk(at, way * speed * STRIDE_TICKS as f32, PLAYER_BOUND);
        let weight = if tick < player.immune_ticks.max(player.shield_ticks) {
            0.0
        } else {
            200.0 / (10.0 + tick as f32)
        };
        let bowling = dash && tick * DASH_COST_PER_TICK < player.dash_meter;
        for (spider, _) in
            spiders.iter_mut().filter(|(_, stunned_ticks)| *stunned_ticks < late + tick && !bowling)
        {
            *spider = spider.move_towards(at, run.spider_speed() * STRIDE_TICKS as f32);
            danger += weight * (SPIDER_REACH + MARGIN - spider.distance(at)).clamp(0.0, MARGIN);
            bitten_soon |= tick <= 18 && spider.distance(at) < SPIDER_REACH;
        }
        for bee in seen.bees.iter().filter_map(|bee| diving_at(bee, late + tick)) {
            danger += 2.0 * weight * (BEE_REACH + 1.5 * MARGIN - bee.distance(at)).clamp(0.0, MARGIN);
        }
    }
    (danger, bitten_soon)
}

/// Where a bee will be after some ticks, if it will be diving then. Its marker on the ground says so.
fn diving_at(bee: &Bee, ticks: u32) -> Option<Vec2> {
    let (flown, length) = match bee.flight {
        Flight::Warning => (ticks.checked_sub(bee.ticks_left)?, BEE_DIVE_TICKS),
        Flight::Diving => (ticks, bee.ticks_left),
        Flight::Drifting | Flight::Resting => return None,
    };
    (flown <= length).then(|| bee.at + bee.aim * BEE_DIVE_SPEED * flown as f32)
}
