//! Sets the stage, and paints all that a frame will stamp.

use glam::vec2;

use super::actor::Actor;
use super::drawing::Palette;
use super::easel::{Bounds, Sprite};
use super::gauges::{Gauges, Seat};
use super::kit::Kit;
use super::palette::{GOLD, INK, LEATHER};
use super::stage::Stage;
use super::{Painted, View, costume, pose, reactions, scenery};
use crate::wizard_duels::rivals::{Guise, LADDER};
use crate::wizard_duels::rules::Side;
use crate::wizard_duels::wardrobe::Outfit;

/// Who is on the stage, and where. A change paints everything again.
#[derive(Debug, Clone, PartialEq)]
pub struct Staging {
    pub guise: Guise,
    pub outfit: Outfit,
    /// The part of the page that no bar, button or panel covers.
    pub room: Bounds,
    /// In some menus, one wizard stands alone.
    pub solo: Option<Side>,
    /// The part of the ending that is being played.
    pub ending: Option<u8>,
    /// With two players, one's blindness must not cloud the other's view.
    pub is_shared: bool,
    /// Only in a match.
    pub seats: Option<[Seat; 2]>,
}

impl Staging {
    /// Before the page has been laid out.
    pub fn bare(guise: Guise, outfit: Outfit) -> Self {
        Self {
            guise,
            outfit,
            room: Bounds::default(),
            solo: None,
            ending: None,
            is_shared: false,
            seats: None,
        }
    }
}

impl View {
    pub fn stage(&mut self, is_blank: bool, staging: Staging) {
        if self.canvas.is_collapsed() || (!is_blank && staging == self.staging) {
            return;
        }
        let was = std::mem::replace(&mut self.staging, staging);
        let Staging { guise, outfit, room, solo, ending, .. } = self.staging;
        let costumes =
            [(costume::hero(outfit), outfit != was.outfit), (costume::of(guise), guise != was.guise)];
        for (actor, (costume, _)) in self.actors.iter_mut().zip(costumes).filter(|(_, (_, is_new))| *is_new) {
            actor.costume = costume;
            actor.perform(pose::POSES.raise);
        }
        if ending < Some(2) {
            (self.guests, self.guest_seconds) = Default::default();
        } else if self.guests.is_empty() {
            let guests = LADDER.iter().filter(|rival| rival.guise != guise).enumerate();
            self.guests =
                guests.map(|(place, rival)| Actor::new(costume::of(rival.guise), place as f32)).collect();
        }
        self.place = if ending >= Some(1) { scenery::daybreak() } else { scenery::of(guise) };
        self.stage = Stage::new(self.canvas.size(), room, solo.is_some());
        self.paint();
    }

    fn paint(&mut self) {
        let (size, pixels, stage) = (self.canvas.size(), self.canvas.pixels(), self.stage);
        let density = pixels.x / size.x * stage.scale;
        self.backdrop.canvas.resize(size, pixels);
        let backdrop = &self.backdrop;
        backdrop.begin();
        backdrop.at(stage.origin, stage.scale, || self.place.paint(backdrop, &stage));
        for Seat { shelf, is_upside_down, .. } in
            self.staging.seats.iter().flatten().filter(|seat| !seat.seals.is_empty())
        {
            let (edge, depth) = if *is_upside_down {
                (shelf.corner.y + shelf.size.y, -size.y)
            } else {
                (shelf.corner.y, size.y)
            };
            let leather = backdrop.vertical(edge, LEATHER, edge + shelf.size.y * depth.signum(), INK);
            backdrop.rect(vec2(0.0, edge), vec2(size.x, depth), leather);
            backdrop.rect(vec2(0.0, edge - 2.5), vec2(size.x, 5.0), INK);
            backdrop.rect(vec2(0.0, edge - 1.0), vec2(size.x, 2.0), GOLD.darker(0.3));
        }
        self.actors.iter_mut().for_each(|actor| actor.paint(density));
        self.guests.iter_mut().for_each(|guest| guest.paint(density * 0.7));
        let kit = Kit::paint(density);
        let gauges = self.staging.seats.as_ref().map(|seats| {
            reactions::captions().for_each(|words| drop(kit.word(words.words())));
            Side::BOTH.map(|side| Gauges::paint(&seats[side], side, pixels.x / size.x, stage.scale))
        });
        let [wheel, flake] = [self.place.wheel.3, self.place.weather.flake]
            .map(|art| Palette::default().sprite(art, density * 1.2));
        self.painted = Some(Painted { kit, wheel, flake, gauges });
        if self.staging.seats.is_some() {
            Sprite::paint_all_now();
        }
    }
}
