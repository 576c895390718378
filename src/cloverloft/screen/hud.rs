//! The figures, meters, markers and thumb stick over the square.

use glam::{Vec2, Vec3Swizzles};

use super::minimap::{self, Minimap};
use crate::cloverloft::controls::{Key, STICK_TRAVEL};
use crate::cloverloft::levels::{self, CLOVERS_TO_WIN};
use crate::cloverloft::rules::{Boon, Enemy, Event, Run};
use crate::cloverloft::scene::camera::Viewpoint;
use crate::cloverloft::scene::cast::clover;
use crate::cloverloft::scene::placing::above;
use crate::cloverloft::scene::threats::threats;
use crate::cloverloft::session::Session;
use crate::cloverloft::tuning::{BOON_HP, COMBO_TICKS, HASTE_TICKS, IMMUNE_TICKS, SHIELD_TICKS};
use crate::elements;
use crate::engine::rule_set::RuleSet;
use crate::markup::cloverloft as markup;
use crate::platform::screen::Frame;
use crate::platform::slot::Slot;
use crate::platform::toast::Toast;
use crate::text::{Number, cloverloft as text};

const MARKERS: usize = 9;

elements! {
    struct Figures in markup::screen {
        hp, hp_bar, spring_bar, jump, dash, clovers, goal, level, score, combo, haste, haste_ring, shield,
        shield_ring, hurt, hints, stick,
    }
}
elements! { struct Holders in markup::screen { minimap, markers, level_up, pickup } }
elements! { struct Marker in markup::marker { point, icon } }

pub struct Hud {
    figures: Figures,
    minimap: Minimap,
    markers: [Marker; MARKERS],
    level_up: Toast,
    pickup: Toast,
}

impl Hud {
    pub fn new(root: &Slot) -> Self {
        let holders = Holders::find(root.element());
        Self {
            figures: Figures::find(root.element()),
            minimap: Minimap::new(holders.minimap.element().clone()),
            markers: std::array::from_fn(|_| Marker::append_to(&holders.markers)),
            level_up: Toast::new(holders.level_up),
            pickup: Toast::new(holders.pickup),
        }
    }

    pub fn begin(&mut self, run: &Run) {
        self.minimap.chart(&run.island);
        self.level_up.clear();
        self.pickup.clear();
    }

    pub fn react(&mut self, event: Event, run: &Run) {
        match event {
            Event::LevelUp(level) => {
                let news = levels::news(run.setup.rules, level);
                self.level_up.show(text::hud_level_up(level, levels::quarter(level - 1), news), 3.5);
            }
            Event::Quickened => self.level_up.show(text::hud_quickened(run.clovers_collected), 2.5),
            Event::Clover { points, .. } => self.pickup.show(format_args!("+{points}"), 0.9),
            Event::TookBoon(Boon::Health) => self.pickup.show(text::hud_took_health(BOON_HP), 1.4),
            Event::TookBoon(Boon::Haste) => self.pickup.show(text::HUD_TOOK_HASTE, 1.4),
            Event::TookBoon(Boon::Shield) => self.pickup.show(text::HUD_TOOK_SHIELD, 1.4),
            _ => {}
        }
    }

    pub fn advance(&mut self, frame: &Frame) {
        self.level_up.advance(frame.seconds as f32);
        self.pickup.advance(frame.seconds as f32);
        let (thumb, stick) = (frame.input.finger(Key::Stick), &mut self.figures.stick);
        stick.flag("data-held", thumb.is_some());
        let (origin, lean) = thumb.map_or(Default::default(), |finger| {
            (finger.origin, (finger.at - finger.origin).clamp_length_max(STICK_TRAVEL))
        });
        for (name, value) in
            [("--x", origin.x), ("--y", origin.y), ("--lean-x", lean.x), ("--lean-y", lean.y)]
        {
            stick.variable(name, value);
        }
    }

    pub fn draw(&mut self, session: &Session, view: &Viewpoint, paused: bool) {
        self.figures.hints.attribute("data-hint", session.hint().map_or("", Into::into));
        self.figures.draw(session.run());
        self.level_up.draw();
        self.pickup.draw();
        self.draw_markers(session.run(), view);
        self.minimap.draw(session.run(), paused);
    }

    fn draw_markers(&mut self, run: &Run, view: &Viewpoint) {
        let clovers = run.clovers.iter().map(|&at| ("clover", above(at, clover::HOVER)));
        let threats = threats(run).map(|(enemy, at)| {
            (
                match enemy {
                    Enemy::Bell => "bell",
                    Enemy::Spool => "spool",
                },
                at,
            )
        });
        let mut unseen = clovers.chain(threats).filter(|&(_, at)| !view.frames(at, 1.0));
        for marker in &mut self.markers {
            let next = unseen.next();
            marker.root.flag("hidden", next.is_none());
            let Some((kind, at)) = next else { continue };
            let way = minimap::as_seen(run, at.xz()).normalize_or(Vec2::Y);
            // In thousandths of the frame that the markers slide round, from its middle.
            let place = way / way.abs().max_element() * 500.0;
            marker.root.attribute("class", kind);
            marker.root.style("translate", format_args!("{}e-1cqw {}e-1cqh", place.x as i32, place.y as i32));
            marker.icon.icon(kind);
            marker.point.style("rotate", format_args!("{}deg", way.to_angle().to_degrees() as i32 + 45));
        }
    }
}

impl Figures {
    fn draw(&mut self, run: &Run) {
        let player = &run.player;
        let share = |part: u32, whole: u32| part as f32 / whole as f32;
        self.hp.text(player.hp);
        self.hp_bar.gauge("--full", share(player.hp, run.toughness().hp));
        self.spring_bar.gauge("--full", player.spring_share());
        self.spring_bar.flag("data-spent", player.is_run_down());
        self.spring_bar.flag("data-classic", run.setup.rules == RuleSet::Classic);
        self.jump.flag("data-spent", !player.can_jump());
        self.dash.flag("data-spent", !player.can_dash() && !player.is_dashing());
        self.clovers.text(run.clovers_collected);
        self.goal.text(if run.setup.endless { "∞".to_owned() } else { CLOVERS_TO_WIN.to_string() });
        self.level.text(run.level());
        self.score.text(Number(run.score));
        self.combo.text(format_args!("×{}", run.combo));
        self.combo.gauge("--time", share(run.combo_ticks, COMBO_TICKS));
        for (chip, ring, ticks, whole) in [
            (&mut self.haste, &mut self.haste_ring, player.haste_ticks, HASTE_TICKS),
            (&mut self.shield, &mut self.shield_ring, player.shield_ticks, SHIELD_TICKS),
        ] {
            ring.gauge("--time", share(ticks, whole));
            chip.flag("hidden", ticks == 0);
        }
        self.hurt.gauge("--full", share(player.immune_ticks, IMMUNE_TICKS));
        self.hurt.flag("hidden", player.immune_ticks == 0);
    }
}
