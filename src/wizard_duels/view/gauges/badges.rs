//! What a decision needs to know, at a wizard's feet.

use glam::{Vec2, vec2};

use super::{BRASS, Seal, recharge, share};
use crate::engine::color::WHITE;
use crate::wizard_duels::controls::Move;
use crate::wizard_duels::rules::{Side, Wizard};
use crate::wizard_duels::signatures::{ROOT_TICKS, Signature};
use crate::wizard_duels::tuning::*;
use crate::wizard_duels::view::easel::Easel;
use crate::wizard_duels::view::emblems::{self, EMBLEMS, SEAL_RADIUS};

const BADGE_RADIUS: f32 = 10.5;
/// The places of the badges.
const SHIELD: usize = 0;
const RECOVERY: usize = 1;
const SLOW: usize = 2;
const BLIND: usize = 3;
const ROOT: usize = 4;
const SIGNATURE: usize = 5;
const READ: usize = 6;

pub struct Badges {
    side: Side,
    badges: [Seal; 7],
}

impl Badges {
    /// `density` is in pixels to a stage unit.
    pub fn paint(side: Side, signature: Option<Signature>, density: f32) -> Self {
        let (root, own) = (
            emblems::of_signature(Signature::Root),
            emblems::of_move(Move::Cast(Spell::Signature), signature),
        );
        let emblems = [EMBLEMS.shield, EMBLEMS.recovery, EMBLEMS.slow, EMBLEMS.blind, root, own, EMBLEMS.eye];
        Self { side, badges: emblems.map(|emblem| Seal::paint(emblem, density * BADGE_RADIUS / SEAL_RADIUS)) }
    }

    /// In stage units, in a row from the wizard's heel towards the middle.
    pub fn draw(&self, easel: &Easel, wizard: &Wizard, feet: Vec2, is_reading: bool) {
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
}
