//! The meters, signs and thumb stick over a level.

use crate::cloverloft::controls::{Key, STICK_TRAVEL};
use crate::cloverloft::voyage::island::Leg;
use crate::cloverloft::voyage::rules::Run;
use crate::cloverloft::voyage::rules::event::Event;
use crate::cloverloft::voyage::rules::tuning::{FULL_HP, IMMUNE_TICKS};
use crate::elements;
use crate::engine::easing::progress;
use crate::markup::cloverloft as markup;
use crate::platform::screen::Frame;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::cloverloft as text;

const CURTAIN_SECONDS: f32 = 0.25;

elements! {
    struct Figures in markup::voyage {
        hp, hp_bar, spring_bar, dash, clovers, sparks, stamp, keeper, keeper_name, keeper_bar, sign, sign_words,
        hurt, curtain, stick,
    }
}
elements! { struct Holders in markup::voyage { banner } }

pub struct Hud {
    figures: Figures,
    banner: Toast,
    /// How far cloud hides the picture, as Wick is brought back.
    curtain: f32,
}

impl Hud {
    pub fn new(root: &Slot) -> Self {
        let root = root.element();
        Self { figures: Figures::find(root), banner: Toast::new(Holders::find(root).banner), curtain: 0.0 }
    }

    pub fn begin(&mut self, leg: Leg) {
        self.banner.show(text::voyage_banner(leg.island.name, leg.level.name), 2.4);
    }

    pub fn react(&mut self, event: Event, run: &Run) {
        match event {
            Event::Clover(_) if run.tally.clovers == 3 => self.banner.show(text::VOYAGE_LAST_LAMP, 2.4),
            Event::Stamp(_) => self.banner.show(text::VOYAGE_STAMP_FOUND, 2.0),
            Event::WoundDown => self.banner.show(text::VOYAGE_WOUND_DOWN, 2.4),
            _ => {}
        }
    }

    pub fn advance(&mut self, frame: &Frame, run: &Run) {
        self.banner.advance(frame.seconds as f32);
        let closing = if run.away_ticks > 0 { progress(16.0, 2.0, run.away_ticks as f32) } else { 0.0 };
        self.curtain = closing.max(self.curtain - frame.seconds as f32 / CURTAIN_SECONDS);
        let (thumb, stick) = (frame.input.finger(Key::Stick), &mut self.figures.stick);
        let origin = thumb.map(|finger| finger.origin).unwrap_or_default();
        let lean =
            thumb.map(|finger| (finger.at - origin).clamp_length_max(STICK_TRAVEL)).unwrap_or_default();
        stick.flag("data-held", thumb.is_some());
        stick.variable("--x", origin.x);
        stick.variable("--y", origin.y);
        stick.variable("--lean-x", lean.x);
        stick.variable("--lean-y", lean.y);
    }

    pub fn draw(&mut self, run: &Run) {
        let (figures, world, hero) = (&mut self.figures, run.world(), &run.world().hero);
        figures.hp.text(world.hp);
        figures.hp_bar.gauge("--full", world.hp as f32 / FULL_HP as f32);
        figures.spring_bar.gauge("--full", hero.spring.share());
        figures.spring_bar.flag("data-spent", hero.spring.run_down);
        figures.dash.flag("data-spent", hero.spring.run_down);
        figures.clovers.text(run.tally.clovers);
        figures.sparks.text(run.tally.sparks);
        figures.stamp.flag("hidden", !run.tally.stamp);
        figures.hurt.gauge("--full", (hero.immune_ticks as f32 / IMMUNE_TICKS as f32).min(1.0));
        figures.hurt.flag("hidden", hero.immune_ticks == 0);
        figures.curtain.gauge("--full", self.curtain);
        figures.curtain.flag("hidden", self.curtain == 0.0);
        let keeper = run.course.devices.iter().find_map(|(device, _)| device.keeper());
        figures.keeper.flag("hidden", keeper.is_none());
        if let Some((name, phases)) = keeper {
            figures.keeper_name.text(name);
            figures.keeper_bar.gauge("--full", phases as f32 / 3.0);
        }
        figures.sign.flag("hidden", run.advice().is_none());
        if let Some(advice) = run.advice() {
            figures.sign_words.text(advice.words);
            figures.root.attribute("data-cue", advice.control);
        } else {
            figures.root.attribute("data-cue", "");
        }
        self.banner.draw();
    }
}
