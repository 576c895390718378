//! The campaign's ending: the fleet flies home, and each rival's beacon lights as it passes.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::livery::VOID;
use super::picture::Picture;
use super::portrait;
use super::ship::Flier;
use super::space::{self, BEACON};
use crate::card_duel::cards::Card;
use crate::card_duel::quests::{self, Quest};
use crate::card_duel::rivals::Mood;
use crate::card_duel::timing::beacon_seconds;
use crate::engine::color::WHITE;
use crate::engine::easing::{overshoot, progress, smooth};
use crate::platform::painter::Painter;

const MEDALLION: &str = "M0-54A54 54 0 1 0 .1-54Z";
/// Where each ship flies, from the first, in its own lengths.
const FORMATION: [Vec2; 5] = [Vec2::ZERO, vec2(-0.9, 0.7), vec2(0.9, 0.7), vec2(-1.8, 1.4), vec2(1.8, 1.4)];

pub struct Ending {
    /// In the order in which they light: the last quest's first.
    beacons: Vec<(&'static Quest, Picture)>,
    fleet: Vec<Flier>,
}

/// The way home: a loop that fills its part of the page.
struct Lane {
    middle: Vec2,
    radii: Vec2,
    /// Of a rival's medallion.
    width: f32,
}

impl Lane {
    fn within((corner, size): (Vec2, Vec2), beacons: f32) -> Self {
        let width = ((size.x + size.y) * 1.15 / beacons).min(size.min_element() * 0.3);
        Self { middle: corner + size / 2.0, radii: (size - width * 1.2) / 2.0, width }
    }

    /// `along` runs from 0 to 1. Steps are evened out, or the beacons would crowd at the narrow ends.
    fn at(&self, along: f32) -> Vec2 {
        let angle = along * TAU;
        let squash = (self.radii.x - self.radii.y) / (self.radii.x + self.radii.y);
        self.middle + Vec2::from_angle(angle + 0.27 * squash * (2.0 * angle).sin()) * self.radii
    }
}

impl Ending {
    pub fn new(fleet: &[&'static Card]) -> Self {
        let mut beacons: Vec<_> = quests::all().map(|quest| (quest, Picture::new(portrait::SIZE))).collect();
        beacons.reverse();
        Self { beacons, fleet: fleet.iter().take(FORMATION.len()).map(|card| Flier::of(card)).collect() }
    }

    /// `bounds` are a corner and a size, and `clock` is the time since the ending began.
    pub fn draw(&mut self, painter: &Painter, bounds: (Vec2, Vec2), clock: f32) {
        let count = self.beacons.len() as f32;
        let (lane, last) = (Lane::within(bounds, count), beacon_seconds(self.beacons.len()));
        let travelled = progress(beacon_seconds(0), last, clock);
        let dawn = smooth(last - 1.0, last + 2.0, clock);
        painter.lit(|| {
            painter.haze(lane.middle, lane.radii * 1.7 + lane.width, BEACON.alpha(0.12 + 0.3 * dawn))
        });
        let road =
            |share: f32| (0..=72_u8).map(|step| lane.at(share * f32::from(step) / 72.0)).collect::<Vec<_>>();
        painter.line(&road(1.0), 2.0, WHITE.alpha(0.2));
        for (width, alpha) in [(12.0, 0.2), (3.0, 1.0)] {
            painter.line(&road(travelled), width, BEACON.alpha(alpha));
        }
        for (order, (quest, face)) in self.beacons.iter_mut().enumerate() {
            let (at, lit_for) = (lane.at(order as f32 / count), clock - beacon_seconds(order));
            painter.circle(at, lane.width * 0.14, VOID);
            painter.ring(at, Vec2::splat(lane.width * 0.14), 2.0, WHITE.alpha(0.5));
            if lit_for > 0.0 {
                face.keep_sharp(lane.width, |painter| draw_medallion(painter, quest));
                let wave = progress(0.0, 0.9, lit_for);
                painter.ring(at, Vec2::splat(lane.width * (0.5 + wave)), 3.0, BEACON.alpha(1.0 - wave));
                let scale = overshoot(progress(0.0, 0.4, lit_for)) * lane.width / portrait::SIZE.x;
                painter.at(at, scale, || face.stamp(painter));
            }
        }
        self.draw_fleet(painter, &lane, (travelled, smooth(last, last + 1.8, clock)), clock);
    }

    /// It follows the light round the lane, and then `comes_home` to the middle.
    fn draw_fleet(
        &mut self,
        painter: &Painter,
        lane: &Lane,
        (travelled, comes_home): (f32, f32),
        clock: f32,
    ) {
        let (on_lane, ahead) = (lane.at(travelled), lane.at(travelled + 0.01));
        let full_length = (lane.radii.x * 0.3).min(lane.radii.y * 0.55);
        let length = full_length * (0.45 + 0.55 * comes_home);
        let lead = on_lane.lerp(lane.middle - Vec2::Y * length * 0.7, comes_home);
        let heading = (ahead - on_lane).perp().to_angle();
        let heading = heading + comes_home * ((PI - heading).rem_euclid(TAU) - PI);
        painter
            .faded(comes_home * 0.45, || space::draw_beacon(painter, lane.middle, full_length * 1.5, clock));
        for (flier, place) in self.fleet.iter_mut().zip(FORMATION) {
            let sway = Vec2::Y * 0.05 * (clock * 1.3 + place.x).sin();
            flier.prepare(full_length);
            flier.draw(
                painter,
                lead + Vec2::from_angle(heading).rotate(place + sway) * length,
                heading,
                length,
                clock,
            );
        }
    }
}

fn draw_medallion(painter: &Painter, quest: &Quest) {
    painter.clipped(MEDALLION, || portrait::draw(painter, quest.rival(), Mood::Pleased));
    painter.ring(Vec2::ZERO, Vec2::splat(52.5), 4.0, BEACON);
}
