//! What is said of ships, abilities and flagships' rules.

use crate::card_duel::fleet::designs::Flaw;
use crate::card_duel::fleet::rules::tuning::*;
use crate::card_duel::fleet::rules::{Ability, Perk, Ship};
use crate::text::{Text, card_duel as text};

pub fn name(ship: &Ship) -> Text {
    ship.card().map_or(text::FLEET_DECOY, |card| card.name)
}

/// An ability's name, and its one line.
pub fn ability(ability: Ability, power: u8) -> (Text, String) {
    let plain = |line: Text| line.to_string();
    match ability {
        Ability::Dispatch => (text::ABILITY_DISPATCH_NAME, plain(text::ABILITY_DISPATCH_LINE)),
        Ability::Loan => (text::ABILITY_LOAN_NAME, text::ability_loan_line(power)),
        Ability::Dividend => (text::ABILITY_DIVIDEND_NAME, text::ability_dividend_line(power)),
        Ability::Toll => (text::ABILITY_TOLL_NAME, text::ability_toll_line(power)),
        Ability::Rush => (text::ABILITY_RUSH_NAME, plain(text::ABILITY_RUSH_LINE)),
        Ability::Wildfire => (text::ABILITY_WILDFIRE_NAME, text::ability_wildfire_line(power)),
        Ability::Rebirth => (text::ABILITY_REBIRTH_NAME, plain(text::ABILITY_REBIRTH_LINE)),
        Ability::Burst => (text::ABILITY_BURST_NAME, text::ability_burst_line(power)),
        Ability::Cover => (text::ABILITY_COVER_NAME, text::ability_cover_line(power)),
        Ability::Intercept => (text::ABILITY_INTERCEPT_NAME, plain(text::ABILITY_INTERCEPT_LINE)),
        Ability::Repair => (text::ABILITY_REPAIR_NAME, text::ability_repair_line(power)),
        Ability::Rally => (text::ABILITY_RALLY_NAME, text::ability_rally_line(power)),
        Ability::Grapple => (text::ABILITY_GRAPPLE_NAME, text::ability_grapple_line(power)),
        Ability::Shove => (text::ABILITY_SHOVE_NAME, text::ability_shove_line(power)),
        Ability::Plunder => (text::ABILITY_PLUNDER_NAME, text::ability_plunder_line(power)),
        Ability::Pierce => (text::ABILITY_PIERCE_NAME, plain(text::ABILITY_PIERCE_LINE)),
        Ability::Grow => (text::ABILITY_GROW_NAME, text::ability_grow_line(power)),
        Ability::Regrow => (text::ABILITY_REGROW_NAME, text::ability_regrow_line(power)),
        Ability::Pollen => (text::ABILITY_POLLEN_NAME, text::ability_pollen_line(power)),
        Ability::Feed => (text::ABILITY_FEED_NAME, text::ability_feed_line(power)),
        Ability::Decoy => (text::ABILITY_DECOY_NAME, plain(text::ABILITY_DECOY_LINE)),
        Ability::Swap => (text::ABILITY_SWAP_NAME, plain(text::ABILITY_SWAP_LINE)),
        Ability::Cloak => (text::ABILITY_CLOAK_NAME, text::ability_cloak_line(power)),
        Ability::Ambush => (text::ABILITY_AMBUSH_NAME, text::ability_ambush_line(power)),
    }
}

pub fn ability_name(of: Ability) -> Text {
    ability(of, 0).0
}

/// Its ability's name and line together.
pub fn rule(ship: &Ship) -> String {
    let named = ship.ability.map(|it| ability(it, ship.power));
    named.map_or_else(|| text::FLEET_DECOY_LINE.to_string(), |(name, line)| text::fleet_rule(name, line))
}

/// All that its card shows, for a screen reader.
pub fn card(ship: &Ship) -> String {
    text::fleet_card(name(ship), ship.cost, ship.attack, ship.hull, ship.agility, rule(ship))
}

pub fn perk(perk: Perk) -> (Text, String) {
    match perk {
        Perk::Treasury => (text::PERK_TREASURY_NAME, text::PERK_TREASURY_LINE.to_string()),
        Perk::Lance => (text::PERK_LANCE_NAME, text::perk_lance_line(LANCE_DAMAGE)),
        Perk::Plating => (text::PERK_PLATING_NAME, text::perk_plating_line(PLATING)),
        Perk::Bounty => (text::PERK_BOUNTY_NAME, text::perk_bounty_line(BOUNTY_DAMAGE)),
        Perk::Living => (text::PERK_LIVING_NAME, text::perk_living_line(LIVING_HULL)),
        Perk::Phantoms => (text::PERK_PHANTOMS_NAME, text::PERK_PHANTOMS_LINE.to_string()),
    }
}

/// One sentence for each.
pub fn perks(perks: impl Iterator<Item = Perk>) -> String {
    perks.map(perk).map(|(name, line)| text::fleet_rule(name, line)).collect::<Vec<_>>().join(" ")
}

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::TooFew => text::fleet_flaw_too_few(FLEET_SIZES.start()),
        Flaw::TooMany => text::fleet_flaw_too_many(MOST_SHIPS),
        Flaw::OverBudget(excess) => text::fleet_flaw_over_budget(excess),
        Flaw::Twice => text::FLEET_FLAW_TWICE.to_string(),
    }
}
