//! The picture of each reward, as its own game draws it.

use crate::card_duel::ships;
use crate::card_duel::view::{picture, ship};
use crate::elements;
use crate::markup::{cloverloft as loft_markup, records as markup};
use crate::platform::painter::Painter;
use crate::platform::slot::Slot;
use crate::records::shelves::Prize;
use crate::wizard_duels::view::Picture;

/// In CSS pixels.
const SHIP_WIDTH: f32 = 64.0;

elements! { struct Isles in loft_markup::voyage_isles {} }
elements! { struct Stamp in markup::stamp { isle } }
elements! { struct Enamel in markup::enamel {} }

/// Puts in the page the drawings that stamps refer to.
pub fn bring_drawings(place: &Slot) {
    Isles::append_to(place);
}

pub fn show(prize: Prize, frame: &mut Slot) {
    let canvas = || frame.append_tag("canvas").element().clone();
    match prize {
        Prize::Spell(signature) => Picture::Seal(Some(signature)).paint(&canvas()),
        Prize::Garment(garment) => Picture::Garment(garment).paint(&canvas()),
        Prize::Ship(card) => {
            picture::paint(&mut Painter::new(canvas()), ship::BERTH, SHIP_WIDTH, |painter| {
                ship::draw(painter, ships::of(card), card.faction, 0.0)
            })
        }
        Prize::Rank(rank) => {
            frame.attribute("class", "rank");
            (0..rank).for_each(|_| _ = frame.append_tag("i"));
        }
        Prize::Stamp(island) => {
            frame.attribute("class", "postage");
            Stamp::append_to(frame).isle.attribute("href", format_args!("#isle-{island}"));
        }
        Prize::Enamel(enamel) => Enamel::append_to(frame).root.attribute("style", enamel.coat().css()),
        Prize::Medal(medal) => frame.attribute("class", format_args!("struck {}", <&str>::from(medal))),
    }
}
