//! Draws a level's lamps, rings and prizes.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::figure::Moment;
use super::models::{self, BALLOON, FLAME_HEIGHT, LAMP_TOP};
use super::pieces::SIGHT;
use crate::cloverloft::scene::cast::clover;
use crate::cloverloft::scene::effects::TRAIL;
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{facing, placed};
use crate::cloverloft::scene::sprites::Ink;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::town::balloon;
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Finish, Prop, Workshop};
use crate::cloverloft::voyage::rules::lamps::{FLIGHT_TICKS, Prize, Treasure};
use crate::cloverloft::voyage::rules::world::World;
use crate::engine::easing::{follow, lerp, progress, smooth};

const SPARK_SIGHT: f32 = 60.0;

pub struct Fixtures {
    /// Each with how far its balloon has swelled.
    lamps: Vec<(Prop, f32)>,
    rings: Vec<(Prop, Prop)>,
    /// One for each lamp.
    clovers: Vec<Prop>,
    stamp: Prop,
    ferry: Prop,
}

impl Fixtures {
    pub fn new(workshop: &mut Workshop, world: &World) -> Self {
        let lamps = workshop.make_many(world.lamps.len(), Finish::Enamel, &models::lamp);
        let rings = workshop.make_many(world.rings.len(), Finish::Enamel, &models::ring);
        let floats = workshop.make_many(world.rings.len(), Finish::Matte, &models::float);
        Self {
            lamps: lamps
                .into_iter()
                .zip(&world.lamps)
                .map(|(prop, lamp)| (prop, f32::from(lamp.lit)))
                .collect(),
            rings: rings.into_iter().zip(floats).collect(),
            clovers: workshop.make_many(world.lamps.len(), Finish::Enamel, &clover::model),
            stamp: workshop.make(Finish::Enamel, &models::stamp),
            ferry: workshop.make(Finish::Matte, &models::ferry),
        }
    }

    pub fn draw(&mut self, moment: &mut Moment) {
        self.draw_lamps(moment);
        self.draw_rings(moment);
        for prize in &moment.world.prizes {
            moment.part = moment.world.parts[prize.part];
            if prize.at.distance(moment.stage.viewpoint.eye) < SIGHT {
                self.draw_prize(prize, moment);
            }
        }
    }

    fn draw_lamps(&mut self, moment: &mut Moment) {
        for (lamp, (prop, swell)) in moment.world.lamps.iter().zip(&mut self.lamps) {
            let at = lamp.at + moment.world.parts[lamp.part].offset();
            let (clarity, stage) = (moment.clarity(at, 1.4), &mut *moment.stage);
            // Below 0, its balloon is squeezed flat under a cap.
            let goal = f32::from(lamp.lit) * lerp(0.3, 1.0, lamp.left()) - f32::from(lamp.capped);
            *swell = lerp(*swell, goal, follow(if lamp.by_touch { 8.0 } else { 2.5 }, moment.seconds));
            let size = if lamp.by_touch { 0.6 } else { 1.0 } * (1.0 + 0.9 * swell.min(0.0));
            let swell = swell.max(0.0);
            if at.distance(stage.viewpoint.eye) > SIGHT {
                continue;
            }
            // One that the camera passes must not fill the picture.
            let opacity =
                clarity * smooth(7.5, 11.0, stage.viewpoint.eye.distance(at + Vec3::Y * (LAMP_TOP + 1.5)));
            let (time, look) =
                (stage.time, Look { lit: swell, cold: 0.7 * (1.0 - swell), opacity, ..Look::LIT });
            if let Some(mut pose) = stage.show(*prop, placed(at, Quat::IDENTITY, 1.0), look) {
                pose.bend(
                    BALLOON,
                    balloon::hang(Vec3::Y * LAMP_TOP, size * lerp(1.5, 2.2, swell), swell, time),
                );
                stage.sprites.glow(at + Vec3::Y * FLAME_HEIGHT, 2.6, FLAME.alpha(0.5 * swell));
                stage.shadow(at, 1.5, 0.0);
                if lamp.by_touch && !lamp.lit && !lamp.capped && moment.world.parts[lamp.part].is_up() {
                    let beat = (time * 0.9).fract();
                    let ink = Ink::Paint(SAFFRON.alpha(1.0 - beat * beat));
                    stage.sprites.mark(Print::Ring, at, Vec2::Y * (1.3 + 1.1 * beat), ink);
                    stage.sprites.facing(
                        Print::Ring,
                        at + Vec3::Y * FLAME_HEIGHT,
                        1.1 + 0.9 * beat,
                        0.0,
                        ink,
                    );
                }
            }
        }
    }

    fn draw_rings(&self, moment: &mut Moment) {
        let hero = &moment.world.hero;
        for (index, (ring, &(prop, float))) in moment.world.rings.iter().zip(&self.rings).enumerate() {
            let at = ring.before.lerp(ring.at, moment.blend);
            if !ring.present || at.distance(moment.stage.viewpoint.eye) > SIGHT {
                continue;
            }
            moment.part = moment.world.parts[ring.part];
            let (look, stage) = (moment.look(), &mut *moment.stage);
            let place = placed(at, facing((stage.viewpoint.eye - at).xz()), 1.0);
            // One that the camera passes must not fill the picture.
            let shown = smooth(9.0, 12.0, stage.viewpoint.eye.distance(at));
            stage.show(prop, place, Look { opacity: shown, ..look });
            let opacity = shown * smooth(10.0, 14.0, stage.viewpoint.eye.distance(at + Vec3::Y * 6.0));
            stage.show(float, place, Look { opacity: opacity * f32::from(ring.floats), ..look });
            if ring.risen && hero.swing.is_none_or(|swing| swing.ring != index) {
                let (near, beat) =
                    (progress(16.0, 9.0, at.distance(hero.chest())), (stage.time * 1.4).fract());
                let ink = Ink::Paint(SAFFRON.alpha(near * (1.0 - beat)));
                stage.sprites.facing(Print::Ring, at + Vec3::Y * 0.55, 1.1 + 1.3 * beat, 0.0, ink);
            }
        }
    }

    fn draw_prize(&self, prize: &Prize, moment: &mut Moment) {
        let (at, look, lift) = (prize.at + moment.part.offset(), moment.look(), moment.part.lift);
        let (stage, world) = (&mut *moment.stage, moment.world);
        let time = stage.time;
        match (prize.treasure, prize.taken) {
            (Treasure::Ferry, _) => _ = stage.show(self.ferry, placed(at, Quat::IDENTITY, 1.0), look),
            _ if lift < 0.9 => {}
            (Treasure::Clover(lamp), None) => clover::draw(stage, self.clovers[lamp], at, 5.0 * (lift - 0.9)),
            (Treasure::Clover(lamp), Some(tick)) if world.tick - tick < FLIGHT_TICKS => {
                let flown = smooth(0.0, FLIGHT_TICKS as f32, (world.tick - tick) as f32 + moment.blend);
                let flame = world.lamps[lamp].at + Vec3::Y * FLAME_HEIGHT;
                let at = (at + Vec3::Y * clover::HOVER).lerp(flame, flown)
                    + Vec3::Y * 12.0 * flown * (1.0 - flown);
                let spin = Quat::from_rotation_y(time * 14.0);
                stage.show(self.clovers[lamp], placed(at, spin, 1.15 - 0.7 * flown), Look::LIT);
                moment.effects.stream(TRAIL, 50.0 * moment.seconds, at, &[CLOVER, FLAME_HEART]);
            }
            (Treasure::Stamp, None) => {
                let middle = at + Vec3::Y * (2.0 + 0.2 * (time * 2.5).sin());
                stage.show(self.stamp, placed(middle, Quat::from_rotation_y(time * 2.0), 1.0), look);
                stage.shadow(at, 1.1, 1.5);
                moment.effects.stream(TRAIL, 3.0 * moment.seconds, middle, &[CREAM]);
            }
            (Treasure::Spark, None) if stage.viewpoint.sees(at, 1.0) => {
                let size = progress(SPARK_SIGHT, SPARK_SIGHT - 10.0, at.distance(stage.viewpoint.eye));
                if size > 0.0 {
                    let beat = Vec2::from_angle(time * 3.0 + 0.5 * (at.x + at.z));
                    let at = at + Vec3::Y * 0.14 * beat.y;
                    for (radius, color) in [(1.2, INK), (0.98, SAFFRON), (0.5, FLAME_HEART)] {
                        stage.sprites.facing(
                            Print::Spark,
                            at,
                            radius * size,
                            0.25 * beat.x,
                            Ink::Paint(color),
                        );
                    }
                }
            }
            _ => {}
        }
    }
}
