//! The figures, meters, markers and thumb stick over the island.

use glam::Vec2;

use super::minimap::{self, Minimap};
use crate::cloverloft::controls::STICK_TRAVEL;
use crate::cloverloft::levels::{self, CLOVERS_TO_WIN};
use crate::cloverloft::rules::{Boon, Event, Flight, Run};
use crate::cloverloft::tuning::{BOON_HP, COMBO_TICKS, HASTE_TICKS, IMMUNE_TICKS, SHIELD_TICKS};
use crate::cloverloft::view::View;
use crate::platform::screen::Frame;
use crate::platform::ui::{ROOT, Toast, Ui};

const MARKER: &str = r#"<i hidden><b data-slot="point"></b><svg><use data-slot="icon"/></svg></i>"#;
const MARKERS: usize = 9;
/// An enemy that is out of the picture gets a marker within this distance.
const THREAT_DISTANCE: f32 = 13.0;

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
                format_args!("Level {level}\n{}", levels::news(run.setup.rules, level)),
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

    pub fn draw(&mut self, ui: &mut Ui, run: &Run, view: &View, paused: bool) {
        let player = &run.player;
        let share = |part: u32, whole: u32| part as f32 / whole as f32;
        ui.text("hp", player.hp);
        ui.gauge("hp-bar", "--full", share(player.hp, run.toughness().hp));
        ui.gauge("dash-bar", "--full", player.spring_share());
        ui.flag("dash-bar", "data-low", !player.can_dash());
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
        ui.gauge("sting", "--full", share(player.immune_ticks, IMMUNE_TICKS));
        ui.flag("sting", "hidden", player.immune_ticks == 0);
        self.level_up.draw(ui);
        self.pickup.draw(ui);
        self.draw_markers(run, view);
        self.minimap.draw(run, paused);
    }

    fn draw_markers(&mut self, run: &Run, view: &View) {
        let clovers = run.clovers.iter().map(|&at| ("clover", at));
        let bells =
            run.bells.iter().filter(|bell| bell.flight != Flight::Resting).map(|bell| ("bell", bell.at));
        let threats = bells.chain(run.spools.iter().map(|spool| ("spool", spool.at)));
        let near_threats = threats.filter(|(_, at)| at.distance(run.player.at) < THREAT_DISTANCE);
        let mut unseen = clovers.chain(near_threats).filter(|&(_, at)| {
            !view.scene.stage.viewpoint.frames(crate::cloverloft::scene::stage::above(at, 1.5), 0.95)
        });
        for marker in &mut self.markers {
            let next = unseen.next();
            marker.flag(ROOT, "hidden", next.is_none());
            let Some((kind, at)) = next else { continue };
            let way = minimap::as_seen(run, at).normalize_or(Vec2::Y);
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
