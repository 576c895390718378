//! A quarter of the town: a street that hangs from one great balloon, and rises when that is lit.

use glam::{Affine3A, Quat, Vec3, vec3};

use super::balloon;
use super::houses::{House, Plans};
use super::sightlines::{Screen, Sightlines};
use crate::cloverloft::scene::palette::*;
use crate::cloverloft::scene::placing::{between, placed};
use crate::cloverloft::scene::stage::{Look, Stage};
use crate::cloverloft::scene::workshop::prints::Print;
use crate::cloverloft::scene::workshop::{Distance, Finish, Mesh, Prop, Workshop};
use crate::engine::easing::{lerp, overshoot, progress, smooth};
use crate::engine::random::Random;

const SUNK_HEIGHT: f32 = -12.0;
const RISEN_HEIGHT: f32 = 1.2;
/// Half the street's length and depth.
const HALF: [f32; 2] = [21.0, 8.5];
const KERB: f32 = 1.5;
const BALLOON_RADIUS: f32 = 7.0;
const RISING_SECONDS: f32 = 3.2;
const SINKING_SECONDS: f32 = 2.2;

const ENVELOPE: usize = 0;
const LAMP: usize = 1;
const FIRST_ROPE: usize = 2;
const MOORINGS: [Vec3; 4] =
    [vec3(-4.6, 0.0, 7.4), vec3(4.6, 0.0, 7.4), vec3(4.6, 0.0, -5.0), vec3(-4.6, 0.0, -5.0)];

fn in_outline(mesh: &mut Mesh, model: &mut dyn FnMut(&mut Mesh)) {
    mesh.within(Affine3A::from_scale(vec3(HALF[0], 1.0, HALF[1])), model);
}

/// The square is toward z.
pub fn street(mesh: &mut Mesh) {
    in_outline(mesh, &mut |mesh| {
        mesh.matte(SAND).faceted(8, &[(1.16, 0.0), (0.0, 0.0)]);
        mesh.matte(COBALT).printed(Print::Frieze, 8.0, 1.0).faceted(8, &[(1.16, -KERB), (1.16, 0.0)]);
    });
}

pub fn hull(mesh: &mut Mesh, index: usize) {
    in_outline(mesh, &mut |mesh| {
        mesh.matte(dye(index + 1)).printed(Print::Plates, 4.0, 1.0).faceted(8, &[(0.7, -7.0), (1.15, -KERB)]);
        mesh.matte(BRASS).faceted(8, &[(0.0, -10.0), (0.7, -7.0)]);
    });
}

fn rigging(mesh: &mut Mesh, index: usize) {
    // Modelled at its full size, so that the stage knows how much room it takes.
    let full_size = placed(Vec3::ZERO, Quat::IDENTITY, BALLOON_RADIUS);
    mesh.joint(ENVELOPE).within(full_size, &mut |mesh| balloon::envelope(mesh, 24, index));
    mesh.joint(LAMP).within(placed(Vec3::Y * -3.3, Quat::IDENTITY, 2.8), &mut balloon::lamp);
    for rope in 0..MOORINGS.len() {
        mesh.joint(FIRST_ROPE + rope).matte(WALNUT).rod(3, Vec3::ZERO, Vec3::Y, 0.13);
    }
}

pub struct Quarter {
    place: Affine3A,
    street: Prop,
    hull: Prop,
    rigging: Prop,
    houses: Vec<(House, Affine3A, Screen)>,
    pub lit: bool,
    /// From cold and sunk (0) to lit and risen (1).
    risen: f32,
}

impl Quarter {
    pub fn new(
        workshop: &mut Workshop,
        place: Affine3A,
        index: usize,
        plans: &mut Plans,
        random: &mut Random,
    ) -> Self {
        let side = random.pick(&[-1.0, 1.0]);
        let mut plots = vec![(Plans::TOWERS.start + index % 3, vec3(13.0 * side, 0.0, -3.6))];
        plots.push((Plans::TALL.start + index % 3, vec3(-11.5 * side, 0.0, -3.6)));
        let first = random.below(6) as usize;
        for (plot, x) in [-14.4, -8.4, 8.4, 14.4].into_iter().enumerate() {
            // The low ones stand before the tower.
            let row = if x * side > 0.0 { Plans::LOW } else { Plans::MIDDLING };
            plots.push((row.start + (first + plot) % row.len(), vec3(x, 0.0, 5.4 - 0.17 * x.abs())));
        }
        let houses = plots.into_iter().map(|(plan, at)| {
            let (house, prop) = plans.build(plan, workshop);
            (house, placed(at, Quat::from_rotation_y(-0.012 * at.x), 1.0), Screen::new(workshop, prop))
        });
        Self {
            place,
            houses: houses.collect(),
            street: workshop.make_once(Distance::Near, Finish::Matte, &street),
            hull: workshop.make_once(Distance::Near, Finish::Matte, &|mesh| hull(mesh, index)),
            rigging: workshop.sketch(Distance::Middle, Finish::Matte, move |mesh| rigging(mesh, index)),
            lit: false,
            risen: 0.0,
        }
    }

    /// Skips to the end of its rising or sinking.
    pub fn settle(&mut self) {
        self.risen = f32::from(self.lit);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.risen =
            (self.risen + seconds / if self.lit { RISING_SECONDS } else { -SINKING_SECONDS }).clamp(0.0, 1.0);
    }

    pub fn lamp(&self) -> Vec3 {
        self.place.transform_point3(self.mouth() - Vec3::Y * 1.8)
    }

    /// The balloon goes first, and takes up the slack.
    fn mouth(&self) -> Vec3 {
        vec3(0.0, lerp(5.0, 9.5, smooth(0.0, 0.7, self.risen)), 2.0)
    }

    pub fn draw(&mut self, stage: &mut Stage, sightlines: &Sightlines) {
        let time = stage.time + self.place.translation.x + self.place.translation.z;
        let (swell, bob) = (progress(0.0, 0.4, self.risen), 0.25 * (time * 0.6).sin());
        let height = lerp(SUNK_HEIGHT, RISEN_HEIGHT, overshoot(smooth(0.1, 1.0, self.risen))) + bob;
        let deck = self.place * Affine3A::from_translation(Vec3::Y * height);
        let look = Look { lit: progress(0.4, 0.8, self.risen), cold: 0.55 * (1.0 - self.risen), ..Look::LIT };
        for (prop, highest) in
            [(self.street, vec3(0.0, 0.0, -HALF[1])), (self.hull, vec3(0.0, -KERB, 0.6 * HALF[1]))]
        {
            if !stage.is_below_parapet(deck.transform_point3(highest)) {
                stage.show(prop, deck, look);
            }
        }
        for (house, plot, screen) in &mut self.houses {
            if let Some(mut pose) = screen.show(stage, sightlines, deck * *plot, look) {
                house.animate(&mut pose, self.risen, time);
            }
        }
        let mouth = self.mouth() + Vec3::Y * bob;
        let place = self.place * Affine3A::from_translation(mouth);
        let nearness = stage.viewpoint.eye.distance(place.transform_point3(Vec3::Y * 5.0));
        let look = Look {
            lit: swell,
            cold: 0.7 * (1.0 - swell),
            opacity: progress(12.0, 17.0, nearness),
            flash: 0.0,
        };
        if let Some(mut pose) = stage.show(self.rigging, place, look) {
            pose.bend(ENVELOPE, balloon::hang(Vec3::ZERO, 1.0, swell, time));
            for (rope, mooring) in MOORINGS.into_iter().enumerate() {
                let ring = mooring.normalize() * 1.9;
                pose.bend(FIRST_ROPE + rope, between(mooring + Vec3::Y * height - mouth, ring));
            }
            stage.sprites.glow(self.lamp(), 6.0, FLAME.alpha(swell * 0.9 * stage.night * look.opacity));
        }
    }
}
