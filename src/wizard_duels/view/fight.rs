//! One frame of the stage, in passes: the wizards, the light on them, what is behind, and what is in front.

use glam::{Affine2, Vec2, vec2};

use super::actor::Actor;
use super::easel::{Blend, placed};
use super::figure::{gem_of, head_of};
use super::palette::{Hue, INK};
use super::reactions::wall_x;
use super::shots::Flight;
use super::{Asides, Painted, View};
use crate::engine::color::hex;
use crate::engine::easing::{overshoot, progress};
use crate::wizard_duels::rules::{Duel, Side};
use crate::wizard_duels::tuning::Spell;

const CORONA: u32 = 0xff7a45;

impl View {
    pub(super) fn draw_stage(&self, painted: &Painted, duel: &Duel, asides: &Asides) {
        let (easel, kit, &Asides { blend, is_strained, .. }) = (&self.easel, &painted.kit, asides);
        let flights =
            || duel.arena.projectiles.iter().map(|shot| Flight::new(shot, &self.stage, blend, self.time));
        let lights = || flights().filter_map(|flight| Some((flight, flight.light()?)));
        easel.blend(Blend::Over);
        easel.roughly(is_strained, || {
            self.guests().for_each(|(guest, root)| guest.draw(easel, root));
            self.on_stage().for_each(|side| self.actors[side].draw(easel, self.root(side)));
        });

        easel.blend(Blend::Tint);
        for side in self.on_stage() {
            let (shown, chest) = (&self.actors[side].shown, self.stage.beside(side, vec2(0.0, -60.0)));
            easel.put_at(kit.glow(Hue::Ice), chest + Vec2::Y * 20.0, vec2(52.0, 90.0), 0.75 * shown.frost);
            let glares = lights().filter(|_| !is_strained).map(|(flight, (hue, strength))| {
                let near = progress(150.0, 40.0, flight.at.distance(chest));
                (near * strength * 0.6, hue, flight.at.lerp(chest, 0.7), vec2(48.0, 70.0))
            });
            let blow = (if self.calm { 0.0 } else { shown.hurt }, Hue::White, chest, vec2(56.0, 88.0));
            // Each covers a whole wizard, and the brightest would hide the rest.
            let (strength, hue, at, reach) =
                glares.fold(blow, |brightest, glare| if glare.0 > brightest.0 { glare } else { brightest });
            easel.put_at(kit.glow(hue), at, reach, strength);
        }

        easel.blend(Blend::Behind);
        // Never left out, because a Feint is told by having none.
        for (flight, (hue, strength)) in lights() {
            easel.put_at(kit.glow(hue), flight.at, Vec2::splat(44.0 * strength), 1.0);
            easel.put_at(kit.glow(hue), flight.ground, vec2(90.0, 17.0) * strength, 0.9);
        }
        easel.roughly(is_strained, || self.on_stage().for_each(|side| self.draw_behind(painted, side)));
        for (_, root) in self.guests() {
            easel.put(kit.glow(Hue::Shadow), root * placed(Vec2::Y, 0.0, vec2(46.0, 10.0)), 1.0);
        }
        self.draw_distance(painted);

        easel.blend(Blend::Over);
        easel.roughly(is_strained, || {
            self.on_stage().for_each(|side| self.draw_before(painted, side, duel));
            flights().for_each(|flight| flight.draw(easel, kit, self.stage.slope(), self.time));
            self.draw_weather(painted);
        });
        if !self.staging.is_shared {
            self.draw_blindness(painted);
        }
        self.sparks.draw(easel, kit, (self.stage.top_left.x, self.stage.bottom_right.x), self.calm);
    }

    pub(super) fn on_stage(&self) -> impl Iterator<Item = Side> + use<> {
        let solo = self.staging.solo;
        Side::BOTH.into_iter().rev().filter(move |&side| solo.is_none_or(|solo| solo == side))
    }

    fn root(&self, side: Side) -> Affine2 {
        placed(self.stage.feet(side), 0.0, self.stage.stature(side) * self.actors[side].costume.size)
    }

    /// The rivals who come to the ending, one after another.
    fn guests(&self) -> impl Iterator<Item = (&Actor, Affine2)> {
        self.guests.iter().enumerate().filter_map(|(place, guest)| {
            let arrived = progress(0.0, 0.35, self.guest_seconds - 0.45 * place as f32);
            let along = place as f32 - 2.0;
            let at = vec2(
                along * (self.stage.reach * 0.31).max(36.0),
                self.stage.horizon().y + 16.0 + 2.0 * along.abs(),
            );
            let size = overshoot(arrived) * guest.costume.size * (self.stage.reach / 290.0).max(0.45);
            (arrived > 0.0).then(|| (guest, placed(at, 0.0, vec2(-size, size))))
        })
    }

    fn draw_behind(&self, Painted { kit, .. }: &Painted, side: Side) {
        let (easel, actor, feet) = (&self.easel, &self.actors[side], self.stage.feet(side));
        let trance = actor.shown.trance;
        let circle =
            placed(feet, 0.0, vec2(1.0, 0.24) * overshoot(trance)) * Affine2::from_angle(self.time * 1.2);
        easel.put(&kit.art.runes, circle, trance);
        easel.put_at(kit.glow(Hue::Violet), feet - Vec2::Y * 56.0, vec2(62.0, 88.0), 0.8 * trance);
        let under = self.root(side).transform_point2(vec2(actor.stance.joints[0].x * 0.5, 1.0));
        easel.put_at(kit.glow(Hue::Shadow), under, vec2(56.0, 12.0) * (1.0 - 0.25 * trance), 1.0);
    }

    /// The eclipse, and whatever turns on the skyline.
    fn draw_distance(&self, Painted { kit, wheel, .. }: &Painted) {
        let (horizon, (x, y, speed, _)) = (self.stage.horizon(), self.place.wheel);
        if speed != 0.0 {
            self.easel.put(
                wheel,
                placed(horizon + vec2(x, y), self.time * speed, Vec2::ONE),
                1.0 - 0.4 * self.eclipse,
            );
        }
        let (x, y, radius, _) = self.place.moon;
        let moon = horizon + vec2(x, y);
        if self.eclipse > 0.0 {
            let (shadow, whole) =
                (moon + Vec2::X * 2.0 * radius * (1.0 - self.eclipse), progress(0.85, 1.0, self.eclipse));
            self.easel.dial(shadow, radius / 2.0, radius, 1.0, INK.alpha(progress(0.0, 0.25, self.eclipse)));
            self.easel.dial(moon, radius, 2.5, 1.0, hex(CORONA).lighter(0.4).alpha(whole));
            self.easel.put_at(kit.glow(Hue::Blast), moon, Vec2::splat(radius * 3.0), whole);
        }
    }

    fn draw_before(&self, Painted { kit, .. }: &Painted, side: Side, duel: &Duel) {
        let (easel, art, actor) = (&self.easel, &kit.art, &self.actors[side]);
        let (shown, root) = (&actor.shown, self.root(side));
        let rising = |level: f32| placed(Vec2::ZERO, 0.0, vec2(1.0, overshoot(level)));
        // The gem holds the colour of a spell that is waiting for its combo.
        let (hue, size) = match duel.arena.wizard(side).open_chain() {
            Some(Spell::Fire) => (Hue::Fire, 26.0),
            Some(Spell::Ice) => (Hue::Ice, 26.0),
            Some(_) => (Hue::Lightning, 26.0),
            None => (Hue::White, 13.0),
        };
        let gem = root.transform_point2(gem_of(&actor.stance.joints));
        easel.blend(Blend::Light);
        easel.put_at(kit.spark(hue), gem, Vec2::splat(size * 0.5 + (actor.time * 4.0).sin()), size / 30.0);
        easel.blend(Blend::Over);
        easel.put(&art.frost, root * rising(shown.frost), shown.frost);
        easel.put(&art.roots, root * rising(shown.root), 4.0 * shown.root);
        let head = root * head_of(&actor.stance.joints);
        for turn in 0..3 {
            let orbit = Vec2::from_angle(actor.time * 3.0 + turn as f32 * 2.1);
            easel.put_at(
                &art.puff,
                head.transform_point2(orbit * vec2(13.0, 3.0)),
                Vec2::splat(1.1),
                0.85 * shown.fog,
            );
            easel.put_at(
                &art.impact,
                head.transform_point2(orbit * vec2(24.0, 6.0) - Vec2::Y * 20.0),
                Vec2::splat(0.2),
                shown.dazed,
            );
        }
        let swell = 0.8 + 0.2 * overshoot(shown.shield) + 0.08 * shown.ripple * (self.time * 40.0).sin();
        easel.put(
            &art.shield,
            root * placed(vec2(0.0, 64.0 * (swell - 1.0)), 0.0, Vec2::splat(swell)),
            shown.shield,
        );
        easel.put(
            &art.mirror,
            root * placed(vec2(50.0, -64.0), 0.0, vec2(overshoot(shown.mirror), 1.0)),
            shown.mirror,
        );
        let wall = placed(self.stage.ground(wall_x(side)), 0.0, self.stage.stature(side));
        easel.put(&art.wall, wall * rising(shown.wall), shown.wall * 0.94);
    }

    /// A flake's place follows from its number and the time, so weather has no state.
    fn draw_weather(&self, Painted { flake, .. }: &Painted) {
        let (weather, size) =
            (self.place.weather, vec2(self.stage.bottom_right.x, 16.0) - self.stage.top_left);
        for number in 0..weather.count {
            let own = (vec2(0.754_877_7, 0.569_840_3) * number as f32).fract();
            let nearness = 0.6 + 0.8 * (number as f32 * 0.618).fract();
            let sway = Vec2::from_angle(self.time * nearness + own.x * 40.0) * weather.wander;
            let drift = own * size + Vec2::from(weather.velocity) * nearness * self.time + sway;
            let at = self.stage.top_left + drift - (drift / size).floor() * size;
            match weather.spin {
                0.0 => self.easel.put_at(flake, at, Vec2::splat(nearness), 1.0),
                spin => {
                    self.easel.put(flake, placed(at, self.time * spin * nearness, Vec2::splat(nearness)), 1.0)
                }
            }
        }
    }

    /// Steam over the far side of the arena.
    fn draw_blindness(&self, Painted { kit, .. }: &Painted) {
        for bank in [0.3, 0.95] {
            let sway = Vec2::from_angle(self.time * 0.9 + bank * 5.0) * 10.0;
            let at = self.stage.palm(Side::Player).lerp(self.stage.palm(Side::Opponent), bank + 0.2) + sway;
            self.easel.put_at(
                kit.glow(Hue::White),
                at,
                vec2(self.stage.reach * 0.5 + 40.0, 90.0),
                self.actors[Side::Player].shown.fog,
            );
        }
    }
}
