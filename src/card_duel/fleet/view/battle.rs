//! The whole table in motion.

use glam::{Vec2, vec2};

use super::flagship::Flagship;
pub use super::layout::Layout;
use super::squadron::Squadron;
use super::{blasts, shots, surface};
use crate::card_duel::fleet::rules::tuning::STORM_TURN;
use crate::card_duel::fleet::rules::{Event, PerSide, Perk, Preview, Side, Spot, View, lanes};
use crate::card_duel::fleet::table::{Beat, Held, Table};
use crate::card_duel::view::livery::SIDE_COLORS;
use crate::card_duel::view::picture::Picture;
use crate::engine::easing::{follow, lerp, progress};
use crate::platform::painter::Painter;
use crate::platform::particles::Particles;

/// The table's picture is this much larger than its lanes, to hold its shadow.
const SURFACE_MARGIN: Vec2 = vec2(1.3, 1.3);
/// Blasts a second, along a flagship that is breaking up.
const DEATH_THROES: f32 = 16.0;

pub struct BattleView {
    layout: Layout,
    surface: Option<Picture>,
    squadron: Squadron,
    flagships: PerSide<Flagship>,
    particles: Particles,
    /// What ending the turn will do, while that is up to the viewer.
    pub preview: Option<Preview>,
    shake: f32,
    storm: f32,
    broken_for: f32,
    calm: bool,
}

impl Default for BattleView {
    fn default() -> Self {
        Self {
            layout: Layout::default(),
            surface: None,
            squadron: Squadron::default(),
            flagships: PerSide::from_fn(|side| Flagship::new(SIDE_COLORS[side])),
            particles: Particles::default(),
            preview: None,
            shake: 0.0,
            storm: 0.0,
            broken_for: 0.0,
            calm: false,
        }
    }
}

impl BattleView {
    pub fn lay_out(&mut self, layout: Layout) {
        let essence = |layout: &Layout| (layout.size, layout.outward(Side::Player));
        self.surface.take_if(|_| essence(&layout) != essence(&self.layout));
        self.layout = layout;
    }

    pub fn see(&mut self, event: Event) {
        self.squadron.see(event, &self.layout);
        self.shake = self.shake.max(blasts::throw(&mut self.particles, event, &self.layout, self.calm));
        if let Event::Ended(winner) = event {
            for side in Side::BOTH.into_iter().filter(|&side| winner.eliminates(side)) {
                let at = self.layout.at(Spot::Flagship(side));
                blasts::explode(&mut self.particles, at, self.layout.size.x * 0.5, self.calm);
            }
            self.shake = 16.0;
        }
    }

    pub fn advance(&mut self, table: &Table, seconds: f32, calm: bool) {
        let (board, layout) = (table.view().board, self.layout);
        self.calm = calm;
        self.squadron.advance(seconds);
        self.particles.advance(seconds);
        self.shake *= 1.0 - follow(10.0, seconds);
        let gathered = progress(f32::from(STORM_TURN) - 3.0, f32::from(STORM_TURN), f32::from(board.turn));
        self.storm = lerp(self.storm, gathered, follow(1.5, seconds));
        self.broken_for = if board.winner.is_some() { self.broken_for + seconds } else { 0.0 };
        match table.beat().filter(|beat| beat.seconds < 0.0).map(|beat| (beat.event, beat.wound())) {
            Some((Event::Fired { from: Spot::Ship(side, lane), .. }, shots::CHARGING..0.7)) => {
                self.squadron.recoil(side, lane, &layout)
            }
            Some((Event::Ended(winner), _)) if self.particles.random.unit() < DEATH_THROES * seconds => {
                for side in Side::BOTH.into_iter().filter(|&side| winner.eliminates(side)) {
                    let along = Vec2::X * self.particles.random.spread(layout.size.x * 0.45);
                    blasts::strike(
                        &mut self.particles,
                        layout.at(Spot::Flagship(side)) + along,
                        layout.ship_length(),
                        calm,
                    );
                }
                self.shake = 5.0;
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, painter: &Painter, table: &Table, time: f32) {
        let (view, layout) = (table.view(), self.layout);
        if layout.size.min_element() < 1.0 {
            return;
        }
        if table.takes_orders() {
            self.squadron.prepare_one(&layout, &view);
        }
        let shake = vec2((time * 71.0).sin(), (time * 53.0).cos()) * if self.calm { 0.0 } else { self.shake };
        painter.at(shake, 1.0, || {
            self.draw_surface(painter, time);
            self.draw_flagships(painter, &view, time);
            self.draw_plans(painter, &view, table.held, time);
            self.squadron.draw(painter, &layout, &view, time);
            table.beat().inspect(|beat| self.draw_beat(painter, &view, beat));
            self.particles.draw(painter);
        });
    }

    fn draw_surface(&mut self, painter: &Painter, time: f32) {
        let (layout, size) = (&self.layout, self.layout.size * SURFACE_MARGIN);
        let picture = self.surface.get_or_insert_with(|| Picture::new(size));
        picture.keep_sharp(size.x * 0.7, |painter| {
            painter.at(-layout.middle(), 1.0, || surface::draw(painter, layout))
        });
        painter.at(layout.middle(), 1.0, || picture.stamp(painter));
        if self.storm > 0.02 {
            surface::draw_storm(painter, layout, self.storm, time);
        }
    }

    fn draw_flagships(&mut self, painter: &Painter, view: &View, time: f32) {
        for side in Side::BOTH {
            let (fleet, at) = (&view.board.fleets[side], self.layout.at(Spot::Flagship(side)));
            let size = self.layout.flagship_size() * vec2(1.0, self.layout.outward(side));
            let broken_for = (fleet.hull == 0 && view.board.winner.is_some()).then_some(self.broken_for);
            let health = f32::from(fleet.hull) / f32::from(fleet.full_hull);
            self.flagships[side].draw(painter, at, size, health, broken_for, time);
            if fleet.perks.has(Perk::Lance) {
                let target = Spot::Ship(side.other(), view.board.lance_lane());
                let (from, to) = self.layout.course(Spot::Flagship(side), target);
                painter.line(&[from, to], 2.0, self.layout.color(side).alpha(0.6));
                painter.glow(from, 22.0, self.layout.color(side).lighter(0.5));
            }
        }
    }

    /// Where the held ship could go, where each shot will go, and which of the enemy's have a clear run.
    fn draw_plans(&mut self, painter: &Painter, view: &View, held: Held, time: f32) {
        let Some(preview) = &self.preview else { return };
        let (layout, enemy, size) = (&self.layout, view.side.other(), self.layout.ship_length());
        for lane in lanes() {
            if view.board.fleets[view.side].at(lane).is_none() && view.board.fleets[enemy].attack_at(lane) > 0
            {
                let course = layout.course(Spot::Ship(enemy, lane), Spot::Flagship(view.side));
                shots::draw_aim(painter, course, layout.color(enemy).alpha(0.4), size, time * 0.4);
            }
            if let (Held::Card(_) | Held::Ship(_), Some(ship)) = (held, held.ship(view))
                && held.open_command(view, lane).is_some()
            {
                self.squadron.draw_ghost(painter, ship, layout.at(Spot::Ship(view.side, lane)), size, time);
            }
        }
        for &event in &preview.events {
            let Event::Fired { from, at, .. } = event else { continue };
            // Two ships that fire at each other each keep to one side of their lane.
            let is_duel = matches!((from, at), (Spot::Ship(_, one), Spot::Ship(_, other)) if one == other);
            let aside =
                Vec2::X * if is_duel { layout.outward(from.side()) * layout.cell().x * -0.33 } else { 0.0 };
            let (start, end) =
                if is_duel { (layout.at(from), layout.at(at)) } else { layout.course(from, at) };
            shots::draw_aim(painter, (start + aside, end + aside), layout.color(from.side()), size, time);
        }
    }

    fn draw_beat(&self, painter: &Painter, view: &View, beat: &Beat) {
        let layout = &self.layout;
        match beat.event {
            Event::Fired { from, at, damage } => {
                let (course, color) = (layout.course(from, at), layout.color(from.side()));
                shots::draw(
                    painter,
                    course,
                    damage,
                    color,
                    layout.ship_length(),
                    beat.wound(),
                    beat.seconds.max(0.0),
                );
            }
            Event::StormBroke => {
                for side in Side::BOTH {
                    let from = layout.middle() + Vec2::X * layout.size.x * 0.6 * layout.outward(side);
                    let to = from.lerp(layout.at(Spot::Flagship(side)), progress(0.0, 0.5, beat.wound()));
                    surface::draw_lightning(painter, from, to, u32::from(view.board.turn));
                }
            }
            _ => {}
        }
    }
}
