//! A level's ground and scenery.

use glam::{Affine3A, Mat3, Quat, Vec3, vec3};

use super::figure::Moment;
use crate::cloverloft::scene::placing::placed;
use crate::cloverloft::scene::stage::Look;
use crate::cloverloft::scene::workshop::{Distance, Finish, Prop, Workshop};
use crate::cloverloft::voyage::rules::course::Piece;
use crate::engine::easing::{follow, lerp};

/// Nothing further off is drawn.
pub const SIGHT: f32 = 150.0;
const FADED: f32 = 0.3;

/// Each piece's prop, and its opacity.
pub struct Pieces(Vec<(Prop, f32)>);

impl Pieces {
    pub fn new(workshop: &mut Workshop, pieces: &[Piece]) -> Self {
        let mut props: Vec<(Prop, f32)> = Vec::new();
        for &Piece { model, size, .. } in pieces {
            let is_twin = |other: &Piece| std::ptr::fn_addr_eq(other.model, model) && other.size == size;
            let prop = match pieces[..props.len()].iter().position(is_twin) {
                Some(twin) => workshop.copy(props[twin].0),
                None => workshop.sketch(Distance::Near, Finish::Matte, move |mesh| model(mesh, size)),
            };
            props.push((prop, 1.0));
        }
        Self(props)
    }

    pub fn draw(&mut self, pieces: &[Piece], moment: &mut Moment) {
        let (eye, chest) = (moment.stage.viewpoint.eye, moment.world.hero.chest());
        for (piece, (prop, opacity)) in pieces.iter().zip(&mut self.0) {
            moment.part = moment.world.parts[piece.part];
            let Some(place) = place(piece, moment).filter(|_| piece.at.distance(eye) < SIGHT) else {
                continue;
            };
            let ([least, most], within) = (moment.stage.workshop.pattern(*prop).bounds, place.inverse());
            let hides = |step: u32| {
                let at = eye.lerp(chest, step as f32 / 16.0);
                match piece.solid.map(|solid| &moment.world.solids[solid]) {
                    Some(solid) => solid.blocks(at, 0.2, 0.0),
                    None => within.transform_point3(at).clamp(least, most) == within.transform_point3(at),
                }
            };
            let is_near = piece.at.distance(eye) < 50.0;
            let goal = if is_near && (0..14).any(hides) { FADED } else { 1.05 };
            *opacity = lerp(*opacity, goal, follow(9.0, moment.seconds)).min(1.0);
            moment.stage.show(*prop, place, Look { opacity: *opacity, ..moment.look() });
        }
    }
}

fn place(piece: &Piece, moment: &Moment) -> Option<Affine3A> {
    let Some(solid) = piece.solid.map(|solid| &moment.world.solids[solid]) else {
        let (moved, angle) = piece.moves.at(moment.world.tick as f32 - 1.0 + moment.blend);
        let turn = Quat::from_axis_angle(piece.moves.axis.normalize_or(Vec3::Y), angle)
            * Quat::from_rotation_y(-piece.turn.to_radians());
        return Some(placed(piece.at + moved + moment.part.offset(), turn, 1.0));
    };
    let turn = solid.before.turn.lerp(solid.place.turn, moment.blend);
    let length = vec3(-turn.y, -solid.rise / solid.size.z, turn.x);
    let shape = Mat3::from_cols(vec3(turn.x, 0.0, turn.y), Vec3::Y, length);
    solid
        .present
        .then(|| Affine3A::from_mat3_translation(shape, solid.before.at.lerp(solid.place.at, moment.blend)))
}
