//! The small pictures of the menus: portraits, seals and garments.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::drawing::bounds;
use super::emblems::{self, SEAL_RADIUS};
use super::figure::draw_bust;
use super::{costume, scenery};
use crate::engine::color::hex;
use crate::platform::painter::Painter;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rivals::Guise;
use crate::wizard_duels::signatures::Signature;
use crate::wizard_duels::wardrobe::{Garment, Kind, Outfit};

const PIXELS: f32 = 224.0;

#[derive(Debug, Clone, Copy)]
pub enum Picture {
    Portrait(Guise),
    /// A blank seal stands for no signature.
    Seal(Option<Signature>),
    Garment(&'static Garment),
}

impl Picture {
    /// The canvas is square, and the styles give it its size.
    pub fn paint(self, canvas: &HtmlElement) {
        let mut painter = Painter::new(canvas.clone());
        painter.canvas.resize(Vec2::splat(2.0), Vec2::splat(PIXELS));
        painter.begin();
        painter.clear();
        let painter = &painter;
        let within = |centre: Vec2, reach: f32, draw: &dyn Fn()| {
            painter.at(Vec2::ONE - centre / reach, 1.0 / reach, draw)
        };
        match self {
            Self::Portrait(guise) => {
                let (_, sky, horizon) = scenery::of(guise).sky;
                painter.rect(
                    Vec2::ZERO,
                    Vec2::splat(2.0),
                    painter.vertical(0.0, hex(sky), 2.0, hex(horizon)),
                );
                within(vec2(-2.0, -8.0), 33.0, &|| {
                    painter
                        .place(Vec2::ZERO, 0.0, vec2(-1.0, 1.0), || draw_bust(painter, &costume::of(guise)))
                });
            }
            Self::Seal(signature) => {
                let emblem = emblems::of_move(Move::SIGNATURE, signature);
                within(Vec2::ZERO, SEAL_RADIUS, &|| emblems::draw_seal(painter, emblem, true));
            }
            Self::Garment(garment) => {
                let worn = costume::hero(Outfit::default().with(garment));
                let draw = |drawing| worn.palette.draw(painter, drawing);
                match garment.kind {
                    Kind::Robe => {
                        within(Vec2::ZERO, 41.0, &|| [worn.skirt, worn.torso].into_iter().for_each(draw))
                    }
                    Kind::Hat => {
                        within(bounds(worn.hat).centre(), bounds(worn.hat).size.max_element() / 2.0, &|| {
                            draw(worn.hat)
                        })
                    }
                    Kind::Staff => within(Vec2::ZERO, 28.0, &|| draw(worn.staff)),
                }
            }
        }
    }
}
