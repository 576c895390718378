//! The title: a fan of cards, and a fleet that crosses the nebula.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::page::Page;
use super::tiles::Tiles;
use crate::card_duel::cards;
use crate::card_duel::progress::Unfinished;
use crate::card_duel::session::Mode;
use crate::card_duel::view::livery::NEBULA;
use crate::card_duel::view::ship::Flier;
use crate::card_duel::view::space::Space;
use crate::engine::random::Random;
use crate::markup::card_duel as markup;

const FAN: [&str; 3] = ["kraken", "phoenix", "warden"];
/// The farthest first.
const FLEET: [&str; 7] = ["scout", "courier", "mirage", "tycoon", "manta", "raider", "kestrel"];

crate::elements! { struct Elements in markup::title { canvas, fan, unfinished } }

pub struct TitlePage {
    elements: Elements,
    listed: Vec<Unfinished>,
    fan: Tiles,
    fleet: [Flier; 7],
    space: Space,
    time: f32,
}

impl TitlePage {
    pub fn new(root: &HtmlElement) -> Self {
        let (elements, card) = (Elements::fill(root), |id| cards::find(id).expect("ids never change"));
        let (mut fan, space) =
            (Tiles::pictures(&elements.fan), Space::new(elements.canvas.element().clone(), NEBULA));
        fan.list(&FAN.map(card));
        Self { elements, listed: Vec::new(), fan, fleet: FLEET.map(card).map(Flier::of), space, time: 0.0 }
    }
}

impl Page for TitlePage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Title(title) = mode else { return };
        if self.listed != title.unfinished() {
            self.listed = title.unfinished().to_vec();
            self.elements.unfinished.empty();
            for game in &self.listed {
                let mut link = self.elements.unfinished.append(markup::resume::MARKUP);
                link.text(&game.label);
                link.attribute("href", game.link);
            }
        }
    }

    fn animate(&mut self, _: &Mode, seconds: f32, _: bool) {
        self.time += seconds;
    }

    fn draw(&mut self, _: &Mode, paused: bool) {
        self.fan.repaint_if_lost();
        if !self.space.begin(!paused, self.time) {
            return;
        }
        let (painter, mut random) = (&self.space.painter, Random::new(8, 0));
        let (size, course) = (painter.canvas.size(), Vec2::from_angle(-0.45));
        for (index, flier) in self.fleet.iter_mut().enumerate() {
            let length = 30.0 + 9.0 * index as f32;
            let along = (random.unit() + self.time * length / 3000.0).fract() - 0.5;
            let at = size * vec2(0.5, (index as f32 * 0.38).fract()) + course * along * size.length() * 1.3;
            flier.draw(painter, at, course.perp().to_angle(), length, self.time);
        }
    }
}
