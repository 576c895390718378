//! The bars, the spells' seals and the badges at a wizard's feet.
//!
//! They change on almost every frame, so they are drawn on the canvas, inside the bounds of
//! elements that never change. A hit then costs no layout, and forced colours cannot hide them.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, vec2};

use super::easel::{Bounds, Easel, Sprite, placed};
use super::emblems::{self, EMBLEMS, Emblem, SEAL_RADIUS, draw_seal};
use super::kit::Kit;
use super::palette::{GOLD, Hue, INK};
use crate::engine::color::{Color, WHITE, hex};
use crate::engine::easing::follow;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rules::{Foresight, Side, Wizard};
use crate::wizard_duels::signatures::{ROOT_TICKS, Signature};
use crate::wizard_duels::tuning::*;

const HEALTH: [Color; 2] = [hex(0x3fc060), hex(0xe8344e)];
const MANA_BLUE: Color = hex(0x4a80f8);
const BRASS: Color = hex(0xd8a850);
const BADGE_RADIUS: f32 = 10.5;
/// The places of the badges.
const SHIELD: usize = 0;
const RECOVERY: usize = 1;
const SLOW: usize = 2;
const BLIND: usize = 3;
const ROOT: usize = 4;
const SIGNATURE: usize = 5;
const READ: usize = 6;

/// Where one wizard's gauges are on the page.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    pub hp: Bounds,
    pub mana: Bounds,
    /// None, for the computer.
    pub seals: Vec<(Move, Bounds)>,
    pub shelf: Bounds,
    pub signature: Option<Signature>,
    /// For a player who sits at the far end of the screen.
    pub is_upside_down: bool,
}

struct Bar {
    place: Affine2,
    trough: Sprite,
    fill: Sprite,
}

/// An emblem when it can be used, and when it cannot.
struct Seal([Sprite; 2]);

pub struct Gauges {
    seat: Seat,
    side: Side,
    bars: [Bar; 2],
    /// What has just been lost lingers in this.
    wound: Sprite,
    lingering_hp: f32,
    /// One for each of the seat's, and then Steam and Explosion.
    seals: Vec<Seal>,
    badges: [Seal; 7],
    /// How hard each move has just been pressed.
    presses: [f32; Move::ALL.len()],
}

impl Seal {
    fn paint(emblem: Emblem, density: f32) -> Self {
        let bounds = Bounds::around(Vec2::splat(SEAL_RADIUS));
        Self(
            [true, false]
                .map(|lit| Sprite::paint(bounds, density, &|painter| draw_seal(painter, emblem, lit))),
        )
    }

    fn face(&self, lit: bool) -> &Sprite {
        &self.0[usize::from(!lit)]
    }
}

/// Pointed at its inner end. With no colour it is the empty trough.
fn paint_bar(size: Vec2, color: Option<Color>, density: f32) -> Sprite {
    Sprite::paint(Bounds::around(size / 2.0), density, &|painter| {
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
    })
}

impl Gauges {
    /// `density` is in pixels to a CSS pixel, and `scale` in CSS pixels to a stage unit.
    pub fn paint(seat: &Seat, side: Side, density: f32, scale: f32) -> Self {
        let flip = vec2(side.facing() as f32, if seat.is_upside_down { -1.0 } else { 1.0 });
        let bar = |bounds: Bounds, color| Bar {
            place: placed(bounds.centre(), 0.0, flip),
            trough: paint_bar(bounds.size, None, density),
            fill: paint_bar(bounds.size, Some(color), density),
        };
        let radius = seat.seals.first().map_or(0.0, |(_, bounds)| bounds.size.min_element() / 2.0);
        let moves = seat.seals.iter().map(|&(offered, _)| emblems::of_move(offered, seat.signature));
        let (root, own) = (
            emblems::of_signature(Signature::Root),
            emblems::of_move(Move::Cast(Spell::Signature), seat.signature),
        );
        Self {
            seat: seat.clone(),
            side,
            bars: [bar(seat.hp, HEALTH[side]), bar(seat.mana, MANA_BLUE)],
            wound: paint_bar(seat.hp.size, Some(GOLD.lighter(0.5)), density),
            lingering_hp: 0.0,
            seals: moves
                .chain([EMBLEMS.steam, EMBLEMS.explosion])
                .map(|emblem| Seal::paint(emblem, density * radius / SEAL_RADIUS))
                .collect(),
            badges: [EMBLEMS.shield, EMBLEMS.recovery, EMBLEMS.slow, EMBLEMS.blind, root, own, EMBLEMS.eye]
                .map(|emblem| Seal::paint(emblem, density * scale * 1.2 * BADGE_RADIUS / SEAL_RADIUS)),
            presses: Default::default(),
        }
    }

    pub fn press(&mut self, pressed: Move) {
        if let Some(place) = self.seat.seals.iter().position(|&(offered, _)| offered == pressed) {
            self.presses[place] = 1.0;
        }
    }

    pub fn advance(&mut self, seconds: f32, wizard: &Wizard) {
        self.lingering_hp = (self.lingering_hp - 32.0 * seconds).max(wizard.hp as f32);
        self.presses.iter_mut().for_each(|press| *press *= 1.0 - follow(12.0, seconds));
    }

    /// In CSS pixels.
    pub fn draw_bars(&self, easel: &Easel, kit: &Kit, wizard: &Wizard) {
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
            easel.within(self.upright(at, 1.0), &|| {
                kit.put_number(easel, number as i32, false, Vec2::ZERO, height, 1.0)
            });
        }
    }

    /// In CSS pixels. `wanted` are the moves that a lesson or a prompt asks for, and `pulse` swings from 0 to 1.
    pub fn draw_seals(
        &self,
        easel: &Easel,
        kit: &Kit,
        wizard: &Wizard,
        Cues { eclipse, foresight, meditating, wanted, pulse }: Cues,
    ) {
        for (place, &(offered, bounds)) in self.seat.seals.iter().enumerate() {
            let (centre, radius) = (bounds.centre(), bounds.size.min_element() / 2.0);
            let (mut seal, mut is_active, mut window) =
                (&self.seals[place], offered == Move::Meditate && meditating, 0.0);
            let (lit, wait) = match offered {
                Move::Cast(spell) => {
                    if let Some(combo) = wizard.combo_with(spell) {
                        seal = &self.seals[self.seat.seals.len() + usize::from(combo == Shot::Explosion)];
                        window =
                            wizard.chain.map_or(0.0, |chain| share(chain.ticks_left, COMBO_WINDOW_TICKS));
                    }
                    is_active = wizard.waiting_spell == Some(spell);
                    let recharge = if spell == Spell::Signature { recharge(wizard) } else { 0.0 };
                    let busy = wizard.recovery_share().max(share(wizard.shield_ticks, SHIELD_TICKS));
                    let lit = wizard.can_afford(spell) && !(spell == Spell::Heal && eclipse);
                    (lit, if recharge > 0.0 { recharge } else { busy * f32::from(window == 0.0) })
                }
                Move::Shield => (
                    wizard.blind_ticks == 0 && wizard.mana >= SHIELD_COST,
                    share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS),
                ),
                Move::Meditate => (true, 0.0),
            };
            let is_wanted = wanted.contains(&offered);
            if is_active || is_wanted {
                easel.put_at(
                    kit.glow(if is_wanted { Hue::Lightning } else { Hue::White }),
                    centre,
                    Vec2::splat(radius * 1.7),
                    1.0,
                );
                easel.dial(
                    centre,
                    radius * (1.0 + 0.14 * pulse * f32::from(is_wanted)),
                    3.0,
                    1.0,
                    if is_wanted { GOLD } else { WHITE },
                );
            }
            easel.put(
                seal.face(lit),
                self.upright(centre, radius / SEAL_RADIUS * (1.0 - 0.2 * self.presses[place])),
                1.0,
            );
            easel.dial(centre, radius * 0.36, radius * 0.72, wait, INK.alpha(0.55));
            if let (Move::Cast(spell), Some(foresight)) = (offered, foresight)
                && spell.shot(wizard.open_chain()).is_some_and(|shot| foresight.foresees(shot))
            {
                easel.put_at(
                    self.badges[READ].face(true),
                    centre + vec2(-0.62, 0.45) * radius,
                    Vec2::splat(radius * 0.62 / SEAL_RADIUS),
                    1.0,
                );
            }
            easel.dial(centre, radius * 0.92, radius * 0.14, window, GOLD.lighter(0.4));
        }
    }

    /// In stage units, in a row from the wizard's heel towards the middle.
    pub fn draw_badges(&self, easel: &Easel, wizard: &Wizard, feet: Vec2, is_reading: bool) {
        let shield = 1.0 - share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS);
        let timer = |left: f32| (left > 0.0).then_some((true, left));
        let states = [
            (SHIELD, Some((wizard.check_shield().is_ok(), shield))),
            (SIGNATURE, wizard.signature.map(|_| (wizard.recharge_ticks == 0, 1.0 - recharge(wizard)))),
            (READ, timer(f32::from(is_reading))),
            (SLOW, timer(share(wizard.slow_ticks, SLOW_TICKS))),
            (BLIND, timer(share(wizard.blind_ticks, BLIND_TICKS))),
            (ROOT, timer(share(wizard.root_ticks, ROOT_TICKS))),
            (RECOVERY, timer(wizard.recovery_share())),
        ];
        for (place, (badge, (lit, ring))) in
            states.into_iter().filter_map(|(badge, state)| Some((badge, state?))).enumerate()
        {
            let at =
                feet + vec2(self.side.facing() as f32 * (place as f32 * 2.15 * BADGE_RADIUS - 24.0), 14.0);
            easel.put_at(self.badges[badge].face(lit), at, Vec2::splat(BADGE_RADIUS / SEAL_RADIUS), 1.0);
            easel.dial(at, BADGE_RADIUS * 0.9, 1.5, ring, if lit { WHITE } else { BRASS });
        }
    }

    fn upright(&self, at: Vec2, scale: f32) -> Affine2 {
        placed(at, if self.seat.is_upside_down { PI } else { 0.0 }, Vec2::splat(scale))
    }
}

/// What the seals show besides the wizard.
#[derive(Clone, Copy)]
pub struct Cues<'a> {
    pub eclipse: bool,
    pub foresight: Option<Foresight>,
    /// Whether the player is asking to, which they may be in recovery too.
    pub meditating: bool,
    pub wanted: &'a [Move],
    pub pulse: f32,
}

fn recharge(wizard: &Wizard) -> f32 {
    share(wizard.recharge_ticks, wizard.recharge_length_ticks)
}

fn share(part: u32, whole: u32) -> f32 {
    part as f32 / whole as f32
}
