//! The figures, meters, markers and thumb stick over the square.

use glam::{Vec2, Vec3Swizzles};

use super::minimap::{self, Minimap};
use crate::cloverloft::controls::STICK_TRAVEL;
use crate::cloverloft::levels::{self, CLOVERS_TO_WIN, QUARTERS};
use crate::cloverloft::rules::{Boon, Enemy, Event, Run};
use crate::cloverloft::scene::camera::Viewpoint;
use crate::cloverloft::scene::cast::clover;
use crate::cloverloft::scene::stage::above;
use crate::cloverloft::scene::threats::threats;
use crate::cloverloft::tuning::{BOON_HP, COMBO_TICKS, HASTE_TICKS, IMMUNE_TICKS, SHIELD_TICKS};
use crate::engine::rule_set::RuleSet;
use crate::platform::screen::Frame;
use crate::platform::ui::{ROOT, Toast, Ui};

const MARKER: &str = r#"<i hidden><b data-slot="point"></b><svg><use data-slot="icon"/></svg></i>"#;
const MARKERS: usize = 9;

pub struct Hud {
    minimap: Minimap,
    markers: [Ui; MARKERS],
    level_up: Toast,
    pickup: Toast,
}

impl Hud {
    pub fn new(ui: &Ui) -> Self {
        Self {
            minimap: Minimap::new(ui.element("minimap")),
            markers: std::array::from_fn(|_| ui.append("markers", MARKER)),
            level_up: Toast::new("level-up"),
            pickup: Toast::new("pickup"),
        }
    }

    pub fn begin(&mut self, run: &Run) {
        self.minimap.chart(&run.island);
        self.level_up.clear();
        self.pickup.clear();
    }

    pub fn react(&mut self, ui: &mut Ui, event: Event, run: &Run) {
        match event {
            Event::LevelUp(level) => self.level_up.show(
                ui,
                format_args!(
                    "Level {level}: {} rises\n{}",
                    QUARTERS[level as usize - 2],
                    levels::news(run.setup.rules, level)
                ),
                3.5,
            ),
            Event::Quickened => self.level_up.show(
                ui,
                format_args!("{} clovers\nThe spools keep coming.", run.clovers_collected),
                2.5,
            ),
            Event::Clover { points, .. } => self.pickup.show(ui, format_args!("+{points}"), 0.9),
            Event::TookBoon(Boon::Health) => self.pickup.show(ui, format_args!("+{BOON_HP} health"), 1.4),
            Event::TookBoon(Boon::Haste) => self.pickup.show(ui, "Speed!", 1.4),
            Event::TookBoon(Boon::Shield) => self.pickup.show(ui, "Shield!", 1.4),
            _ => {}
        }
    }

    pub fn advance(&mut self, ui: &mut Ui, frame: &Frame) {
        self.level_up.advance(frame.seconds as f32);
        self.pickup.advance(frame.seconds as f32);
        let thumb = frame.input.finger_on("stick");
        ui.flag("stick", "data-held", thumb.is_some());
        let (origin, lean) = thumb.map_or(Default::default(), |finger| {
            (finger.origin, (finger.at - finger.origin).clamp_length_max(STICK_TRAVEL))
        });
        for (name, value) in
            [("--x", origin.x), ("--y", origin.y), ("--lean-x", lean.x), ("--lean-y", lean.y)]
        {
            ui.variable("stick", name, value);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &Viewpoint, paused: bool) {
        let player = &run.player;
        let share = |part: u32, whole: u32| part as f32 / whole as f32;
        ui.text("hp", player.hp);
        ui.gauge("hp-bar", "--full", share(player.hp, run.toughness().hp));
        ui.gauge("spring-bar", "--full", player.spring_share());
        ui.flag("spring-bar", "data-spent", player.is_run_down());
        ui.flag("spring-bar", "data-classic", run.setup.rules == RuleSet::Classic);
        ui.flag("jump", "data-spent", !player.can_jump());
        ui.flag("dash", "data-spent", !player.can_dash() && !player.is_dashing());
        ui.text("clovers", run.clovers_collected);
        ui.text("goal", if run.setup.endless { "∞".to_owned() } else { CLOVERS_TO_WIN.to_string() });
        ui.text("level", run.level());
        ui.text("score", run.score);
        ui.text("combo", format_args!("×{}", run.combo));
        ui.gauge("combo", "--time", share(run.combo_ticks, COMBO_TICKS));
        for (chip, ring, ticks, whole) in [
            ("haste", "haste-ring", player.haste_ticks, HASTE_TICKS),
            ("shield", "shield-ring", player.shield_ticks, SHIELD_TICKS),
        ] {
            ui.gauge(ring, "--time", share(ticks, whole));
            ui.flag(chip, "hidden", ticks == 0);
        }
        ui.gauge("hurt", "--full", share(player.immune_ticks, IMMUNE_TICKS));
        ui.flag("hurt", "hidden", player.immune_ticks == 0);
        self.level_up.draw(ui);
        self.pickup.draw(ui);
        self.draw_markers(run, view);
        self.minimap.draw(run, paused);
    }

    fn draw_markers(&mut self, run: &Run, view: &Viewpoint) {
        let clovers = run.clovers.iter().map(|&at| ("clover", above(at, clover::HOVER)));
        let threats =
            threats(run).map(|(enemy, at)| (if enemy == Enemy::Bell { "bell" } else { "spool" }, at));
        let mut unseen = clovers.chain(threats).filter(|&(_, at)| !view.frames(at, 1.0));
        for marker in &mut self.markers {
            let next = unseen.next();
            marker.flag(ROOT, "hidden", next.is_none());
            let Some((kind, at)) = next else { continue };
            let way = minimap::as_seen(run, at.xz()).normalize_or(Vec2::Y);
            // In thousandths of the frame that the markers slide round, from its middle.
            let place = way / way.abs().max_element() * 500.0;
            marker.attribute(ROOT, "class", kind);
            marker.icon("icon", kind);
            marker.variable(ROOT, "--x", place.x);
            marker.variable(ROOT, "--y", place.y);
            marker.variable("point", "--angle", way.to_angle().to_degrees());
        }
    }
}
