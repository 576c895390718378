//! The Chase's town: the square that the seed lays out, and ten quarters about it.

pub mod balloon;
mod furniture;
pub mod houses;
mod parapet;
pub mod paving;
pub mod quarter;
pub mod sightlines;
mod street_lamp;

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use self::quarter::Quarter;
use self::sightlines::{Screen, Sightlines};
use super::lightmap::{self, Lightmap};
use super::palette::{DYES, FLAME};
use super::placing::{above, facing, placed};
use super::stage::{Look, Stage};
use super::workshop::prints::Print;
use super::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::cloverloft::island::{Island, Kind, Obstacle};
use crate::cloverloft::levels::CLOVERS_PER_LEVEL;
use crate::engine::easing::progress;
use crate::engine::random::Random;

/// From the middle of the square to the outside of its parapet.
pub const EDGE: f32 = 49.8;
/// Half its width, and the height below which it surely hides what is beyond.
pub const PARAPET: Vec2 = vec2(EDGE - 0.5, 1.3);
const TOWN_STREAM: u32 = 4;
const LAMPLIGHT_REACH: f32 = 13.0;
const SWELLING_SECONDS: f32 = 1.1;
const BUNTING_IN_SIGHT: f32 = 45.0;
const LONGEST_BUNTING: f32 = 21.0;

/// Where each quarter hangs, in the order that a continued run finds them risen. The first is ahead.
const QUARTERS: [Vec2; 10] = [
    vec2(-23.5, -62.0),
    vec2(23.5, -62.0),
    vec2(62.0, 23.5),
    vec2(-62.0, -23.5),
    vec2(-23.5, 62.0),
    vec2(62.0, -23.5),
    vec2(-62.0, 23.5),
    vec2(23.5, 62.0),
    vec2(61.0, -61.0),
    vec2(-61.0, 61.0),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lamp {
    /// By its place among the island's obstacles.
    Street(usize),
    Great(usize),
}

struct Fixture {
    obstacle: Obstacle,
    place: Affine3A,
    screen: Screen,
    lit: bool,
    swell: f32,
}

pub struct Town {
    inlays: Vec<Prop>,
    /// Each by day, and by lamplight.
    sectors: Vec<[Prop; 2]>,
    bays: Vec<(Prop, Affine3A)>,
    fixtures: Vec<Fixture>,
    bunting: Vec<(Prop, Affine3A)>,
    quarters: Vec<Quarter>,
}

impl Town {
    pub fn new(workshop: &mut Workshop, island: &Island) -> Self {
        let mut random = Random::new(island.seed, TOWN_STREAM);
        let mut plans = houses::Plans::new(&mut random);
        let quarters = QUARTERS.into_iter().enumerate().map(|(index, at)| {
            // Those along a side face straight across it, and those at a corner face the middle.
            let inward = -(at / 60.0).trunc();
            Quarter::new(
                workshop,
                placed(above(at, 0.0), facing(inward), 1.0),
                index,
                &mut plans,
                &mut random,
            )
        });
        Self {
            quarters: quarters.collect(),
            inlays: paving::inlays(workshop, island),
            sectors: paving::sectors(workshop),
            bays: bays(workshop),
            fixtures: fixtures(workshop, island),
            bunting: bunting(workshop, island),
        }
    }

    fn lamps(&self, great: bool) -> impl Iterator<Item = Lamp> + use<'_> {
        let is_lamp = |&index: &usize| self.fixtures[index].obstacle.kind == Kind::StreetLamp;
        let street = (0..self.fixtures.len()).filter(is_lamp).map(Lamp::Street);
        street
            .chain((0..self.quarters.len()).map(Lamp::Great))
            .filter(move |lamp| matches!(lamp, Lamp::Great(_)) == great)
    }

    /// Lights as many lamps as these clovers would have, and puts out the rest.
    pub fn light_for(&mut self, clovers: u32, lightmap: &mut Lightmap) {
        self.fixtures.iter_mut().for_each(|fixture| fixture.lit = false);
        self.quarters.iter_mut().for_each(|quarter| quarter.lit = false);
        lightmap.put_out_lamps();
        let great = (clovers / CLOVERS_PER_LEVEL) as usize;
        let lit: Vec<_> =
            self.lamps(true).take(great).chain(self.lamps(false).take(clovers as usize - great)).collect();
        lit.into_iter().for_each(|lamp| self.light(lamp, lightmap));
    }

    /// Skips to the end of all swelling, rising and sinking.
    pub fn settle(&mut self) {
        self.fixtures.iter_mut().for_each(|fixture| fixture.swell = f32::from(fixture.lit));
        self.quarters.iter_mut().for_each(Quarter::settle);
    }

    pub fn is_lit(&self, lamp: Lamp) -> bool {
        match lamp {
            Lamp::Street(index) => self.fixtures[index].lit,
            Lamp::Great(index) => self.quarters[index].lit,
        }
    }

    pub fn flame_of(&self, lamp: Lamp) -> Vec3 {
        match lamp {
            Lamp::Street(index) => above(self.fixtures[index].obstacle.at, street_lamp::FLAME_HEIGHT),
            Lamp::Great(index) => self.quarters[index].lamp(),
        }
    }

    /// The cold lamp that someone at `from` who looks `forward` will best see lit.
    pub fn next_lamp(
        &self,
        great: bool,
        from: Vec2,
        forward: Vec2,
        is_taken: &dyn Fn(Lamp) -> bool,
    ) -> Option<Lamp> {
        let cost = |&lamp: &Lamp| {
            let offset = self.flame_of(lamp).xz() - from;
            let cold = !self.is_lit(lamp) && !is_taken(lamp);
            forward.angle_to(offset).abs()
                + 0.02 * (offset.length() - 16.0).abs()
                + if cold { 0.0 } else { 4.0 * PI }
        };
        self.lamps(great).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    pub fn light(&mut self, lamp: Lamp, lightmap: &mut Lightmap) {
        if self.is_lit(lamp) {
            return;
        }
        let at = self.flame_of(lamp).xz();
        match lamp {
            Lamp::Street(index) => {
                self.fixtures[index].lit = true;
                lightmap.add_lamp(at, LAMPLIGHT_REACH);
            }
            Lamp::Great(index) => {
                self.quarters[index].lit = true;
                lightmap.add_lamp(at, 2.2 * LAMPLIGHT_REACH);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for Fixture { lit, swell, .. } in &mut self.fixtures {
            *swell =
                (*swell + seconds / if *lit { SWELLING_SECONDS } else { -SWELLING_SECONDS }).clamp(0.0, 1.0);
        }
        self.quarters.iter_mut().for_each(|quarter| quarter.advance(seconds));
    }

    pub fn draw(&mut self, stage: &mut Stage, sightlines: &Sightlines) {
        let (time, eye) = (stage.time, stage.viewpoint.eye);
        let is_lamplit = stage.night > lightmap::NIGHTFALL;
        for &floor in self.inlays.iter().chain(self.sectors.iter().map(|both| &both[usize::from(is_lamplit)]))
        {
            stage.show(floor, Affine3A::IDENTITY, Look::LIT);
        }
        for (index, &(bay, place)) in self.bays.iter().enumerate() {
            if let Some(mut pose) = stage.show(bay, place, Look::LIT).filter(|_| index % 2 == 0) {
                pose.bend(1, Affine3A::from_rotation_y(0.5 * (time * 2.0 + index as f32).sin()));
            }
        }
        self.fixtures.iter_mut().for_each(|fixture| fixture.draw(stage, sightlines));
        let hero_depth = (sightlines.subjects[0] - eye).xz().length();
        for &(line, place) in &self.bunting {
            // Flags nearer than the hero would hang across the action.
            let opacity =
                progress(0.95, 1.25, (Vec3::from(place.translation) - eye).xz().length() / hero_depth);
            if !stage.detail.trimmings && eye.distance(place.translation.into()) > BUNTING_IN_SIGHT {
                continue;
            }
            let sway = Affine3A::from_rotation_z(0.16 * (time * 1.7 + place.translation.x).sin());
            stage.show(line, place * sway, Look { opacity, ..Look::LIT });
        }
        self.quarters.iter_mut().for_each(|quarter| quarter.draw(stage, sightlines));
    }
}

impl Fixture {
    fn draw(&mut self, stage: &mut Stage, sightlines: &Sightlines) {
        let Obstacle { kind, at, radius } = self.obstacle;
        let (shape, width) = if kind == Kind::StreetLamp {
            (Print::PostShadow, 1.0)
        } else {
            (Print::DomeShadow, 1.05 * radius)
        };
        stage.cast_shadow(
            shape,
            above(at, 0.0),
            width,
            if kind == Kind::StreetLamp {
                7.0 + self.swell
            } else {
                self.screen.height.min(11.0) + 0.5 * radius
            },
        );
        let (time, lit) = (stage.time + at.x, progress(0.0, 0.3, self.swell));
        let look = if kind == Kind::StreetLamp {
            Look { lit, cold: 0.5 * (1.0 - lit), ..Look::LIT }
        } else {
            Look::LIT
        };
        let Some(mut pose) = self.screen.show(stage, sightlines, self.place, look) else { return };
        furniture::animate(&mut pose, kind, time);
        if kind == Kind::StreetLamp {
            street_lamp::animate(&mut pose, self.swell, time);
            let flame = above(at, street_lamp::FLAME_HEIGHT);
            let to_eye = stage.viewpoint.eye - flame;
            let strength = lit * 0.9 * stage.night * progress(5.0, 9.0, to_eye.length());
            stage.sprites.glow(flame + to_eye.normalize() * 0.7, 1.4 + stage.night, FLAME.alpha(strength));
        }
    }
}

fn bays(workshop: &mut Workshop) -> Vec<(Prop, Affine3A)> {
    let bay = |index: usize| {
        let (side, along) = (index / parapet::BAYS, (index % parapet::BAYS) as f32 * parapet::BAY);
        let pier = Affine3A::from_translation(vec3(0.5 - EDGE + along, 0.0, 0.5 - EDGE));
        let prop = workshop.make_once(Distance::Far, Finish::Matte, &|mesh| parapet::bay(mesh, index));
        (prop, Affine3A::from_rotation_y(FRAC_PI_2 * side as f32) * pier)
    };
    (0..4 * parapet::BAYS).map(bay).collect()
}

fn fixtures(workshop: &mut Workshop, island: &Island) -> Vec<Fixture> {
    let mut lamps = [None; DYES.len()];
    let fixture = |(index, &obstacle): (usize, &Obstacle)| {
        let model = move |mesh: &mut Mesh| furniture::model(mesh, obstacle.kind, obstacle.radius, index);
        let sketch = |workshop: &mut Workshop| workshop.sketch(Distance::Near, Finish::Matte, model);
        let prop = match obstacle.kind {
            Kind::StreetLamp => workshop.another(&mut lamps[index % DYES.len()], &sketch),
            _ => sketch(workshop),
        };
        let place = placed(above(obstacle.at, 0.0), Quat::from_rotation_y(index as f32 + 0.4), 1.0);
        let mut screen = Screen::new(workshop, prop);
        if obstacle.kind == Kind::StreetLamp {
            screen.height = street_lamp::FULL_HEIGHT;
        }
        Fixture { obstacle, place, screen, lit: false, swell: 0.0 }
    };
    island.obstacles.iter().enumerate().map(fixture).collect()
}

/// A line from each lamp to the nearest later one, where that is near enough and nothing is between.
fn bunting(workshop: &mut Workshop, island: &Island) -> Vec<(Prop, Affine3A)> {
    let is_lamp = |obstacle: &&Obstacle| obstacle.kind == Kind::StreetLamp;
    let posts: Vec<Vec2> = island.obstacles.iter().filter(is_lamp).map(|lamp| lamp.at).collect();
    let line = |(index, &from): (usize, &Vec2)| {
        let is_open =
            |to: &&Vec2| [0.3, 0.5, 0.7].iter().all(|&along| island.is_clear(from.lerp(**to, along), 0.8));
        let to = *posts[index + 1..].iter().filter(is_open).min_by_key(|to| to.distance(from) as u32)?;
        let length = Some(from.distance(to)).filter(|&length| length < LONGEST_BUNTING)?;
        let prop =
            workshop.sketch(Distance::Near, Finish::Matte, move |mesh| street_lamp::bunting(mesh, length));
        Some((prop, placed(above(from.midpoint(to), street_lamp::TIE_HEIGHT), facing(to - from), 1.0)))
    };
    posts.iter().enumerate().filter_map(line).collect()
}
