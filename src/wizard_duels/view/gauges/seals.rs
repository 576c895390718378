//! The faces of a player's buttons.

use glam::{Vec2, vec2};

use super::{Seal, Seat, recharge, share};
use crate::engine::color::WHITE;
use crate::engine::easing::follow;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rules::{Foresight, Wizard};
use crate::wizard_duels::tuning::*;
use crate::wizard_duels::view::easel::Easel;
use crate::wizard_duels::view::emblems::{self, EMBLEMS, SEAL_RADIUS};
use crate::wizard_duels::view::kit::Kit;
use crate::wizard_duels::view::palette::{GOLD, Hue, INK};

/// The size of the eye that marks a foreseen spell, as a share of its seal's.
const EYE_SIZE: f32 = 0.62;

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

pub struct Seals {
    seat: Seat,
    /// One for each of the seat's, and then Steam and Explosion.
    seals: Vec<Seal>,
    eye: Seal,
    /// How hard each move has just been pressed.
    presses: [f32; Move::ALL.len()],
}

impl Seals {
    pub fn paint(seat: &Seat, density: f32) -> Self {
        let radius = seat.seals.first().map_or(0.0, |(_, bounds)| bounds.size.min_element() / 2.0);
        let moves = seat.seals.iter().map(|&(offered, _)| emblems::of_move(offered, seat.signature));
        let density = density * radius / SEAL_RADIUS;
        Self {
            seat: seat.clone(),
            seals: moves
                .chain([EMBLEMS.steam, EMBLEMS.explosion])
                .map(|emblem| Seal::paint(emblem, density))
                .collect(),
            eye: Seal::paint(EMBLEMS.eye, density * EYE_SIZE),
            presses: Default::default(),
        }
    }

    pub fn press(&mut self, pressed: Move) {
        if let Some(place) = self.seat.seals.iter().position(|&(offered, _)| offered == pressed) {
            self.presses[place] = 1.0;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.presses.iter_mut().for_each(|press| *press *= 1.0 - follow(12.0, seconds));
    }

    /// In CSS pixels. `wanted` are the moves that a lesson or a prompt asks for, and `pulse` swings from 0 to 1.
    pub fn draw(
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
                self.seat.upright(centre, radius / SEAL_RADIUS * (1.0 - 0.2 * self.presses[place])),
                1.0,
            );
            easel.dial(centre, radius * 0.36, radius * 0.72, wait, INK.alpha(0.55));
            if let (Move::Cast(spell), Some(foresight)) = (offered, foresight)
                && spell.shot(wizard.open_chain()).is_some_and(|shot| foresight.foresees(shot))
            {
                easel.put_at(
                    self.eye.face(true),
                    centre + vec2(-0.62, 0.45) * radius,
                    Vec2::splat(radius * EYE_SIZE / SEAL_RADIUS),
                    1.0,
                );
            }
            easel.dial(centre, radius * 0.92, radius * 0.14, window, GOLD.lighter(0.4));
        }
    }
}
