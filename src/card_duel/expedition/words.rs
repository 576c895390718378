//! Chooses the catalogue's sentences for an expedition.

use super::chart::{COLUMNS, Kind, Stop};
use super::convoy::Berth;
use super::encounters;
use super::prizes::Prize;
use super::run::Run;
use super::tuning::*;
use crate::card_duel::duel::{Duel, Front, Side, Winner};
use crate::card_duel::faction::Faction;
use crate::card_duel::fleet::words::ships;
use crate::text::{Text, card_duel as text};

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Battle => text::EXPEDITION_KIND_BATTLE,
        Kind::Duel => text::EXPEDITION_KIND_DUEL,
        Kind::Shipyard => text::EXPEDITION_KIND_SHIPYARD,
        Kind::Salvage => text::EXPEDITION_KIND_SALVAGE,
        Kind::Flagship => text::EXPEDITION_KIND_FLAGSHIP,
    }
}

pub fn stop_name(stop: &Stop) -> String {
    match stop.kind {
        Kind::Shipyard | Kind::Salvage => kind(stop.kind).to_string(),
        _ => text::expedition_stop_against(kind(stop.kind), stop.rival.name),
    }
}

/// What waits there.
pub fn briefing(stop: &Stop, rank: Rank) -> String {
    let muster = encounters::muster(stop, rank);
    let fleet = text::expedition_stop_fleet(stop.rival.faction.name(), muster.ships.len(), muster.hull);
    match stop.kind {
        Kind::Battle | Kind::Flagship => format!("{fleet} {}", ships::perks(muster.perks.into_iter())),
        Kind::Duel => text::expedition_stop_duel(FORFEIT),
        Kind::Shipyard => text::expedition_stop_shipyard(OVERHAUL),
        Kind::Salvage => text::EXPEDITION_STOP_SALVAGE.to_string(),
    }
}

pub fn standing(run: &Run) -> String {
    let stop = (run.stops_cleared() + 1).min(COLUMNS);
    match run.daily {
        Some(day) => text::expedition_standing_daily(day.spoken(), stop, COLUMNS),
        None => text::expedition_standing_rank(run.rank, stop, COLUMNS),
    }
}

/// What a rank adds to the one below it.
pub fn rank(rank: u8) -> Text {
    match rank {
        ..=1 => text::EXPEDITION_RANK_1,
        2 => text::EXPEDITION_RANK_2,
        3 => text::EXPEDITION_RANK_3,
        4 => text::EXPEDITION_RANK_4,
        5 => text::EXPEDITION_RANK_5,
        6.. => text::EXPEDITION_RANK_6,
    }
}

pub fn choice_heading(stop: Option<&Stop>) -> Text {
    match stop.map(|stop| stop.kind) {
        None => text::EXPEDITION_CHOICE_SQUADRON,
        Some(kept @ (Kind::Shipyard | Kind::Salvage)) => kind(kept),
        Some(_) => text::EXPEDITION_CHOICE_SPOILS,
    }
}

/// Its name, and what it does.
pub fn prize(prize: &Prize) -> (String, String) {
    let ship = |berth: &Berth| berth.ship().unwrap_or_default();
    match prize {
        Prize::Squadron(faction, _) => (faction.name().to_string(), style(*faction).to_string()),
        Prize::Ship(berth) => {
            (text::expedition_prize_ship(ships::name(&ship(berth))), ships::rule(&ship(berth)))
        }
        Prize::Refit(berth) => (
            text::expedition_prize_refit(ships::name(&ship(berth))),
            text::expedition_prize_refit_line(REFIT_ATTACK, REFIT_HULL),
        ),
        Prize::Repair(hull) => {
            (text::EXPEDITION_PRIZE_REPAIR.to_string(), text::expedition_prize_repair_line(hull))
        }
        Prize::Armour(hull) => {
            (text::EXPEDITION_PRIZE_ARMOUR.to_string(), text::expedition_prize_armour_line(hull))
        }
        Prize::Rule(perk, price) => {
            let (name, line) = ships::perk(*perk);
            (name.to_string(), if *price > 0 { text::expedition_prize_priced(line, price) } else { line })
        }
    }
}

/// The same, with what its card has no room for.
pub fn prize_in_full(marked: &Prize) -> (String, String) {
    let (name, line) = prize(marked);
    let detail = match marked {
        Prize::Squadron(_, own) => {
            own.iter().map(|ship| ships::name(ship).words()).collect::<Vec<_>>().join(" · ")
        }
        Prize::Ship(_) => text::EXPEDITION_PRIZE_JOINS.to_string(),
        Prize::Refit(berth) => ships::rule(&berth.ship().unwrap_or_default()),
        Prize::Rule(..) => text::EXPEDITION_PRIZE_LASTS.to_string(),
        Prize::Repair(_) | Prize::Armour(_) => line,
    };
    (name, detail)
}

fn style(faction: Faction) -> Text {
    match faction {
        Faction::Ledger => text::EXPEDITION_STYLE_LEDGER,
        Faction::Ember => text::EXPEDITION_STYLE_EMBER,
        Faction::Bastion => text::EXPEDITION_STYLE_BASTION,
        Faction::Corsair => text::EXPEDITION_STYLE_CORSAIR,
        Faction::Bloom => text::EXPEDITION_STYLE_BLOOM,
        Faction::Veil => text::EXPEDITION_STYLE_VEIL,
    }
}

pub fn front(front: Front) -> Text {
    match front {
        Front::Attack => text::EXPEDITION_DUEL_ATTACK,
        Front::Defense => text::EXPEDITION_DUEL_DEFENSE,
        Front::Agility => text::EXPEDITION_DUEL_AGILITY,
    }
}

pub fn duel_prompt(duel: &Duel, is_rolling: bool) -> String {
    let Some(roll) = duel.roll_on_show() else {
        return match duel.state().led_against(Side::Player) {
            Some(card) => text::expedition_duel_counter(&card.name),
            None => text::EXPEDITION_DUEL_LEAD.to_string(),
        };
    };
    let (ours, theirs) = (roll.player_total, roll.opponent_total);
    let round = match roll.winner {
        _ if is_rolling => return text::EXPEDITION_DUEL_ROLLING.to_string(),
        Winner::Player => text::expedition_duel_round_won(ours, theirs),
        Winner::Opponent => text::expedition_duel_round_lost(ours, theirs),
        Winner::Draw => text::expedition_duel_round_tied(ours),
    };
    let verdict = match duel.state().winner {
        None => return round,
        Some(Winner::Player) => text::EXPEDITION_DUEL_WON.to_string(),
        Some(Winner::Opponent) => text::expedition_duel_lost(FORFEIT),
        Some(Winner::Draw) => text::EXPEDITION_DUEL_DRAWN.to_string(),
    };
    format!("{round} {verdict}")
}
