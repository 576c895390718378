//! The signs of stops and prizes.

use glam::{Vec2, vec2};

use crate::card_duel::expedition::chart::Kind;
use crate::card_duel::expedition::prizes::Prize;
use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::rules::Perk;
use crate::card_duel::fleet::view::art;
use crate::card_duel::view::livery::{self, SIDE_COLORS, VOID};
use crate::engine::color::{Color, hex};
use crate::platform::painter::Painter;

pub const GOLD: Color = hex(0xffd166);
const GREEN: Color = hex(0x86f7a8);

// Each is within 10 of its middle.
const SHIPS: &str = "M0-11L6 3L0 0L-6 3ZM-7-1L-2 10L-7 8L-12 10ZM7-1L12 10L7 8L2 10Z";
const DIE: &str = "M-9-9V9H9V-9ZM-6.5-6.5H-2.5V-2.5H-6.5ZM-2-2H2V2H-2ZM2.5 2.5H6.5V6.5H2.5Z";
const SPANNER: &str = "M-10 7L0-3Q-1-12 7-10L3-6L6-3L10-7Q12 1 3 0L-7 10Z";
const CRATE: &str = "M0-11L9-6L0-1L-9-6ZM-10-4L-1 1V11L-10 6ZM10-4V6L1 11V1Z";
const CROWN: &str = "M-10 5L-11-7L-5-2L0-10L5-2L11-7L10 5ZM-10 7H10V10H-10Z";
const SHIELD: &str = "M0-11L9-7V1Q8 8 0 11Q-8 8-9 1V-7ZM-1.5-5V-1.5H-5V1.5H-1.5V5H1.5V1.5H5V-1.5H1.5V-5Z";
const CHEVRONS: &str = "M0-10L9-2V2L0-5L-9 2V-2ZM0-2L9 6V10L0 3L-9 10V6Z";
const MEDAL: &str = "M0-46L40-23V23L0 46L-40 23V-23Z";

pub fn of_stop(kind: Kind) -> (&'static str, Color) {
    match kind {
        Kind::Battle => (SHIPS, SIDE_COLORS.opponent),
        Kind::Duel => (DIE, hex(0xd2adff)),
        Kind::Shipyard => (SPANNER, GREEN),
        Kind::Salvage => (CRATE, SIDE_COLORS.player),
        Kind::Flagship => (CROWN, GOLD),
    }
}

/// Within 58 of the origin.
pub fn draw_prize(painter: &Painter, prize: &Prize) {
    match prize {
        Prize::Squadron(_, ships) => art::draw_ships(painter, ships),
        Prize::Ship(berth) | Prize::Refit(berth) => {
            art::draw_ships(painter, berth.ship().as_slice());
            for rank in 0..berth.refits.min(3) {
                painter.at(vec2(46.0, 44.0 - 20.0 * f32::from(rank)), 1.0, || {
                    painter.stroke(CHEVRONS, 4.0, VOID);
                    painter.fill(CHEVRONS, GOLD);
                });
            }
        }
        Prize::Repair(_) => draw_medal(painter, SPANNER, GREEN),
        Prize::Armour(_) => draw_medal(painter, SHIELD, SIDE_COLORS.player),
        Prize::Rule(perk, _) => {
            let home = Faction::ALL.into_iter().find(|&faction| Perk::of(faction) == *perk);
            let livery = livery::of(home.unwrap_or(Faction::Ledger));
            draw_medal(painter, livery.emblem, livery.color);
        }
    }
}

fn draw_medal(painter: &Painter, sign: &'static str, color: Color) {
    painter.glow(Vec2::ZERO, 58.0, color);
    painter.fill(MEDAL, painter.vertical(-46.0, color.darker(0.6), 46.0, VOID));
    painter.stroke(MEDAL, 3.0, color);
    painter.at(Vec2::ZERO, 0.86, || painter.stroke(MEDAL, 1.0, color.alpha(0.5)));
    painter.at(Vec2::ZERO, 2.3, || painter.fill(sign, color.lighter(0.35)));
}
