//! Health and mana.

use glam::{Affine2, Vec2, vec2};

use super::{BRASS, Seat, share};
use crate::engine::color::{Color, hex};
use crate::wizard_duels::rules::{Side, Wizard};
use crate::wizard_duels::tuning::{MANA, MAX_HP, MAX_MANA};
use crate::wizard_duels::view::easel::{Bounds, Easel, Sprite, placed};
use crate::wizard_duels::view::kit::Kit;
use crate::wizard_duels::view::palette::{GOLD, INK};

const HEALTH: [Color; 2] = [hex(0x3fc060), hex(0xe8344e)];
const MANA_BLUE: Color = hex(0x4a80f8);

struct Bar {
    place: Affine2,
    trough: Sprite,
    fill: Sprite,
}

pub struct Bars {
    seat: Seat,
    bars: [Bar; 2],
    /// What has just been lost lingers in this.
    wound: Sprite,
    lingering_hp: f32,
}

/// Pointed at its inner end. With no colour it is the empty trough.
fn paint_bar(size: Vec2, color: Option<Color>, density: f32) -> Sprite {
    Sprite::paint(
        Bounds::around(size / 2.0),
        density,
        Box::new(move |painter| {
            let outline = |inset: f32| {
                let (Vec2 { x, y }, tip) = (size / 2.0 - inset, size.y * 0.35);
                [vec2(-x, -y), vec2(x - tip, -y), vec2(x, 0.0), vec2(x - tip, y), vec2(-x, y)]
            };
            let shaded = |color: Color| {
                let stops = [(0.0, color.lighter(0.55)), (0.42, color), (1.0, color.mix(INK, 0.4))];
                painter.linear(Vec2::NEG_Y * size.y / 2.0, Vec2::Y * size.y / 2.0, &stops)
            };
            let Some(color) = color else {
                painter.polygon(&outline(0.0), INK);
                painter.polygon(&outline(1.0), shaded(BRASS));
                return painter.polygon(&outline(3.0), INK);
            };
            painter.polygon(&outline(4.0), shaded(color));
        }),
    )
}

impl Bars {
    pub fn paint(seat: &Seat, side: Side, density: f32) -> Self {
        let flip = vec2(side.facing() as f32, if seat.is_upside_down { -1.0 } else { 1.0 });
        let bar = |bounds: Bounds, color| Bar {
            place: placed(bounds.centre(), 0.0, flip),
            trough: paint_bar(bounds.size, None, density),
            fill: paint_bar(bounds.size, Some(color), density),
        };
        Self {
            seat: seat.clone(),
            bars: [bar(seat.hp, HEALTH[side]), bar(seat.mana, MANA_BLUE)],
            wound: paint_bar(seat.hp.size, Some(GOLD.lighter(0.5)), density),
            lingering_hp: 0.0,
        }
    }

    pub fn advance(&mut self, seconds: f32, wizard: &Wizard) {
        self.lingering_hp = (self.lingering_hp - 32.0 * seconds).max(wizard.hp as f32);
    }

    /// In CSS pixels.
    pub fn draw(&self, easel: &Easel, kit: &Kit, wizard: &Wizard) {
        let levels =
            [(wizard.hp, share(wizard.hp, MAX_HP)), (wizard.mana / MANA, share(wizard.mana, MAX_MANA))];
        for bar in &self.bars {
            easel.put(&bar.trough, bar.place, 1.0);
        }
        let lost = [wizard.hp as f32, self.lingering_hp].map(|hp| hp / MAX_HP as f32);
        easel.put_part(&self.wound, self.bars[0].place, vec2(lost[0], 0.0), vec2(lost[1], 1.0));
        for (bar, (_, full)) in self.bars.iter().zip(levels) {
            easel.put_part(&bar.fill, bar.place, Vec2::ZERO, vec2(full, 1.0));
        }
        for (bar, (number, _)) in self.bars.iter().zip(levels) {
            let size = bar.trough.size();
            let height = (size.y * 0.72).max(14.0);
            let at = bar.place.transform_point2(vec2(6.0 + height - size.x / 2.0, 0.0));
            easel.within(self.seat.upright(at, 1.0), &|| {
                kit.put_number(easel, number as i32, false, Vec2::ZERO, height, 1.0)
            });
        }
    }
}
