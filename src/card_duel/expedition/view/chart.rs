//! The chart: worlds, the roads between them, and the way that the run has come.

use glam::{Vec2, vec2};

use super::emblems::{self, GOLD};
use crate::card_duel::expedition::chart::{Kind, Stop};
use crate::card_duel::expedition::run::Run;
use crate::card_duel::fleet::view::art;
use crate::card_duel::rivals::Mood;
use crate::card_duel::view::livery::{self, SIDE_COLORS, VOID};
use crate::card_duel::view::{portrait, space};
use crate::engine::color::{Color, WHITE};
use crate::platform::painter::Painter;

const DISC: &str = "M55 0A55 55 0 1 0-55 0A55 55 0 1 0 55 0";

/// A stop, with its middle and radius on the canvas.
pub struct Spot<'a> {
    pub stop: &'a Stop,
    pub at: Vec2,
    pub radius: f32,
}

pub fn draw(painter: &Painter, spots: &[Spot], start: Vec2, run: &Run) {
    let is_behind = |stop: &Stop| run.path.get(stop.column) == Some(&stop.row);
    let here = spots.iter().rfind(|spot| is_behind(spot.stop));
    let ahead = within_reach(spots, run);
    let leads = |from: &Stop, to: &Stop| to.column == from.column + 1 && from.roads.contains(&to.row);
    for to in spots {
        let starts =
            spots.iter().filter(|from| leads(from.stop, to.stop)).map(|from| (from.at, Some(from.stop)));
        for (at, from) in starts.chain((to.stop.column == 0).then_some((start, None))) {
            let is_from_behind = from.is_none_or(is_behind);
            match (is_from_behind, is_behind(to.stop), ahead.contains(&to.stop)) {
                (true, true, _) => draw_road(painter, at, to.at, 3.0, SIDE_COLORS.player),
                (true, _, true) => draw_road(painter, at, to.at, 3.0, GOLD),
                (.., true) if from.is_some_and(|from| ahead.contains(&from)) => {
                    draw_dots(painter, at, to.at, 0.7)
                }
                _ => draw_dots(painter, at, to.at, 0.18),
            }
        }
    }
    for spot in spots {
        draw_stop(painter, spot, ahead.contains(&spot.stop), is_behind(spot.stop));
    }
    let (at, radius) = (here.map_or(start, |spot| spot.at), spots[0].radius);
    let onward = spots[spots.len() - 1].at - start;
    let dearest = run.convoy.ships().into_iter().max_by_key(|ship| ship.cost);
    painter.glow(at, radius * 2.0, SIDE_COLORS.player);
    painter.place(at, onward.perp().to_angle(), Vec2::splat(radius / 42.0), || {
        art::draw_ships(painter, dearest.as_slice())
    });
}

/// The stops that the run can still come to.
fn within_reach<'a>(spots: &[Spot<'a>], run: &Run) -> Vec<&'a Stop> {
    let (open, mut reached) = (run.open_stops(), Vec::<&Stop>::new());
    for Spot { stop, .. } in spots {
        let follows = |from: &&Stop| from.column + 1 == stop.column && from.roads.contains(&stop.row);
        if open.contains(stop) || reached.iter().any(follows) {
            reached.push(stop);
        }
    }
    reached
}

fn draw_road(painter: &Painter, from: Vec2, to: Vec2, width: f32, color: Color) {
    painter.line(&[from, to], width * 3.5, color.alpha(0.18));
    painter.line(&[from, to], width, color);
}

fn draw_dots(painter: &Painter, from: Vec2, to: Vec2, opacity: f32) {
    let count = (from.distance(to) / 9.0) as u32;
    (1..count)
        .for_each(|dot| painter.circle(from.lerp(to, dot as f32 / count as f32), 1.5, WHITE.alpha(opacity)));
}

fn draw_stop(painter: &Painter, &Spot { stop, at, radius }: &Spot, is_ahead: bool, is_behind: bool) {
    let ((sign, color), livery) = (emblems::of_stop(stop.kind), livery::of(stop.rival.faction));
    let badge = match stop.kind {
        Kind::Flagship => {
            painter.glow(at, radius * 2.0, livery.nebula);
            painter.at(at, radius / 55.0, || {
                painter.clipped(DISC, || portrait::draw(painter, stop.rival, Mood::Calm));
                painter.stroke(DISC, 5.0, GOLD);
            });
            Some(at + vec2(0.75, 0.7) * radius)
        }
        Kind::Battle => {
            space::draw_planet(painter, at, radius * 0.92, livery.color.darker(0.2), stop.seed);
            Some(at + vec2(0.7, 0.6) * radius)
        }
        _ => None,
    };
    let (middle, size) = badge.map_or((at, radius * 0.85), |corner| (corner, (radius * 0.42).max(11.0)));
    painter.circle(
        middle,
        size,
        painter.vertical(middle.y - size, color.darker(0.65), middle.y + size, VOID),
    );
    painter.ring(middle, Vec2::splat(size), 1.5 + size * 0.04, color);
    painter.at(middle, size / 17.0, || painter.fill(sign, color.lighter(0.3)));
    if !is_ahead {
        let veil = VOID.alpha(if is_behind { 0.45 } else { 0.68 });
        painter.circle(at, radius + 1.0, veil);
        badge.inspect(|&corner| painter.circle(corner, size + 1.5, veil));
    }
}
