//! The title: a fan of cards, and a fleet that crosses the nebula.

use glam::{Vec2, vec2};
use web_sys::HtmlElement;

use super::page::Page;
use super::tiles::Tiles;
use crate::card_duel::cards;
use crate::card_duel::session::Mode;
use crate::card_duel::view::livery::NEBULA;
use crate::card_duel::view::map::draw_flagship;
use crate::card_duel::view::space::Space;
use crate::engine::random::Random;
use crate::markup::card_duel as markup;

const FAN: [&str; 3] = ["kraken", "phoenix", "zenith"];

crate::elements! { struct Elements in markup::title { canvas, fan, resume } }

pub struct TitlePage {
    elements: Elements,
    space: Space,
    time: f32,
}

impl TitlePage {
    pub fn new(root: &HtmlElement) -> Self {
        let elements = Elements::fill(root);
        Tiles::pictures(&elements.fan).show(&FAN.map(|id| cards::find(id).expect("ids never change")));
        Self { space: Space::new(elements.canvas.element().clone(), NEBULA), elements, time: 0.0 }
    }
}

impl Page for TitlePage {
    fn show(&mut self, mode: &Mode) {
        let Mode::Title(Some(unfinished)) = mode else { return };
        let resume = &mut self.elements.resume;
        resume.text(unfinished.label);
        resume.attribute("href", unfinished.link);
        resume.flag("hidden", false);
    }

    fn animate(&mut self, _: &Mode, seconds: f32, _: bool) {
        self.time += seconds;
    }

    fn draw(&mut self, _: &Mode, paused: bool) {
        if !self.space.begin(!paused, self.time) {
            return;
        }
        let (painter, mut random) = (&self.space.painter, Random::new(8, 0));
        let (size, course) = (painter.canvas.size(), Vec2::from_angle(-0.45));
        for (index, card) in cards::all().skip(2).step_by(5).enumerate() {
            let length = 30.0 + 9.0 * index as f32;
            let along = (random.unit() + self.time * length / 3000.0).fract() - 0.5;
            let at = size * vec2(0.5, (index as f32 * 0.38).fract()) + course * along * size.length() * 1.3;
            draw_flagship(painter, card, at, course.perp().to_angle(), length, self.time);
        }
    }
}
