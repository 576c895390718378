//! The title: a fan of cards, and a fleet that crosses the nebula.

use glam::{Vec2, vec2};
use serde_json::Value;

use super::{CALM_MUSIC, NEBULA, POOL, Page, resume, snapshot, tile};
use crate::card_duel::cards::{self, CARDS};
use crate::card_duel::progress::Progress;
use crate::card_duel::view::map::draw_flagship;
use crate::card_duel::view::space::Space;
use crate::engine::conductor::Music;
use crate::engine::random::Random;
use crate::platform::screen::{Frame, Opened, Screen};

struct Title {
    page: Page,
    space: Space,
    time: f32,
}

pub fn open(mut page: Page, progress: &Progress) -> Opened {
    page.load(None, include_str!("title.html"));
    for card in ["kraken", "phoenix", "zenith"].into_iter().filter_map(cards::find) {
        tile::picture(&page.ui, "fan", &card.dealt());
    }
    if let Some((words, link)) = resume(progress) {
        page.ui.text("resume", words);
        page.ui.attribute("resume", "href", link);
        page.ui.flag("resume", "hidden", false);
    }
    page.ui.show("title");
    Ok(Box::new(Title { space: page.space(NEBULA), page, time: 0.0 }))
}

impl Screen for Title {
    fn update(&mut self, frame: &mut Frame) {
        self.time += frame.seconds as f32;
        if frame.input.pressed("play") {
            self.page.go(POOL);
        }
    }

    fn draw(&mut self, paused: bool) {
        if !self.space.begin(!paused, self.time) {
            return;
        }
        let (painter, mut random) = (&self.space.painter, Random::new(8, 0));
        let (size, course) = (painter.canvas.size(), Vec2::from_angle(-0.45));
        for (index, card) in CARDS.iter().skip(2).step_by(5).enumerate() {
            let length = 30.0 + 9.0 * index as f32;
            let along = (random.unit() + self.time * length / 3000.0).fract() - 0.5;
            let at = size * vec2(0.5, (index as f32 * 0.38).fract()) + course * along * size.length() * 1.3;
            draw_flagship(painter, card, at, course.perp().to_angle(), length, self.time);
        }
    }

    fn state(&self) -> Value {
        snapshot(Some("title"), None)
    }

    fn music(&self) -> Music {
        CALM_MUSIC
    }
}
