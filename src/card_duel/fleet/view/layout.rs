//! Where the lanes and the flagships are on the page.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use crate::card_duel::fleet::rules::tuning::LANES;
use crate::card_duel::fleet::rules::{Lane, Side, Spot};
use crate::card_duel::view::livery::SIDE_COLORS;
use crate::engine::color::Color;
use crate::platform::dom;

/// The height of a ship's figures, which lie along its lane's outer edge.
const FIGURES: f32 = 20.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The side at the bottom, if one has been measured.
    viewer: Option<Side>,
    /// The corner and the size of the two rows together.
    pub corner: Vec2,
    pub size: Vec2,
    flagship_height: f32,
}

impl Layout {
    pub fn measure(viewer: Side, lanes: &HtmlElement, flagship: &HtmlElement) -> Self {
        let (corner, size) = dom::bounds(lanes);
        Self { viewer: Some(viewer), corner, size, flagship_height: dom::bounds(flagship).1.y }
    }

    /// Down the page for the side at the bottom, and up it for the other.
    pub fn outward(&self, side: Side) -> f32 {
        if Some(side) == self.viewer { 1.0 } else { -1.0 }
    }

    /// Each side keeps its colour when the table turns.
    pub fn color(&self, side: Side) -> Color {
        SIDE_COLORS[side]
    }

    pub fn middle(&self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    pub fn cell(&self) -> Vec2 {
        self.size / vec2(LANES as f32, 2.0)
    }

    pub fn lane_x(&self, lane: Lane) -> f32 {
        self.corner.x + self.cell().x * (f32::from(lane) + 0.5)
    }

    /// Of the largest ship.
    pub fn ship_length(&self) -> f32 {
        (self.cell().x * 1.04).min(self.cell().y - FIGURES)
    }

    pub fn flagship_size(&self) -> Vec2 {
        vec2(self.size.x, (self.flagship_height * 1.05).min(self.size.x * 0.2))
    }

    pub fn at(&self, spot: Spot) -> Vec2 {
        let (x, reach) = match spot {
            Spot::Ship(_, lane) => {
                let slack = (self.cell().y - FIGURES - self.ship_length()) * 0.15;
                (self.lane_x(lane), (self.cell().y - FIGURES) / 2.0 + slack + 3.0)
            }
            Spot::Flagship(_) => (self.middle().x, self.cell().y + self.flagship_height * 0.52),
        };
        vec2(x, self.middle().y + reach * self.outward(spot.side()))
    }

    /// Where a shot starts and ends. One to or from a flagship keeps to its lane.
    pub fn course(&self, from: Spot, at: Spot) -> (Vec2, Vec2) {
        let end = |spot: Spot, other: Spot| match spot {
            Spot::Ship(side, _) => self.at(spot) - Vec2::Y * self.outward(side) * self.ship_length() * 0.2,
            Spot::Flagship(side) => {
                vec2(self.at(other).x, self.at(spot).y - self.outward(side) * self.flagship_height * 0.2)
            }
        };
        (end(from, at), end(at, from))
    }
}
