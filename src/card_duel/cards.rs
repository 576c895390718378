//! The ships. High attack is paid for in defense and agility, which decide the lead and the tie-break.

use std::cmp::Reverse;

use super::duel::DuelCard;
use super::faction::Faction::{self, *};

#[derive(Debug, PartialEq)]
pub struct Card {
    /// Saves know a card by its name in lower case, so a name never changes.
    pub name: &'static str,
    pub faction: Faction,
    pub attack: u8,
    pub defense: u8,
    pub agility: u8,
}

const fn card(name: &'static str, faction: Faction, attack: u8, defense: u8, agility: u8) -> Card {
    Card { name, faction, attack, defense, agility }
}

pub static CARDS: [Card; 36] = [
    card("Courier", Ledger, 2, 4, 4),
    card("Auditor", Ledger, 3, 3, 3),
    card("Creditor", Ledger, 4, 2, 2),
    card("Tycoon", Ledger, 5, 2, 2),
    card("Bailiff", Ledger, 6, 2, 1),
    card("Monopoly", Ledger, 7, 1, 1),
    card("Spark", Ember, 2, 1, 7),
    card("Phoenix", Ember, 3, 1, 5),
    card("Kestrel", Ember, 4, 1, 5),
    card("Cinder", Ember, 5, 0, 4),
    card("Halo", Ember, 6, 0, 3),
    card("Nova", Ember, 8, 0, 1),
    card("Anvil", Bastion, 1, 9, 2),
    card("Bulwark", Bastion, 2, 5, 3),
    card("Rampart", Bastion, 3, 7, 1),
    card("Warden", Bastion, 4, 6, 0),
    card("Citadel", Bastion, 5, 5, 0),
    card("Juggernaut", Bastion, 7, 2, 0),
    card("Scout", Corsair, 2, 1, 5),
    card("Raider", Corsair, 4, 2, 4),
    card("Gunship", Corsair, 5, 3, 2),
    card("Cutlass", Corsair, 6, 1, 2),
    card("Marauder", Corsair, 7, 1, 1),
    card("Leviathan", Corsair, 8, 1, 0),
    card("Spore", Bloom, 1, 6, 6),
    card("Tendril", Bloom, 2, 5, 5),
    card("Nautilus", Bloom, 3, 5, 4),
    card("Manta", Bloom, 4, 3, 4),
    card("Thorn", Bloom, 5, 3, 3),
    card("Kraken", Bloom, 6, 2, 2),
    card("Wisp", Veil, 1, 2, 9),
    card("Mirage", Veil, 2, 2, 7),
    card("Prism", Veil, 3, 2, 6),
    card("Shard", Veil, 5, 1, 4),
    card("Eclipse", Veil, 7, 0, 2),
    card("Zenith", Veil, 8, 0, 1),
];

pub const STARTERS: [&str; 6] = ["creditor", "phoenix", "bulwark", "bailiff", "manta", "mirage"];

pub fn find(id: &str) -> Option<&'static Card> {
    CARDS.iter().find(|card| card.name.eq_ignore_ascii_case(id))
}

impl Card {
    pub fn id(&self) -> String {
        self.name.to_ascii_lowercase()
    }

    pub fn total(&self) -> u8 {
        self.attack + self.defense + self.agility
    }

    pub fn dealt(&self) -> DuelCard {
        DuelCard {
            id: self.id(),
            name: self.name.to_owned(),
            faction: self.faction,
            attack: self.attack,
            defense: self.defense,
            agility: self.agility,
            is_eliminated: false,
            is_played: false,
        }
    }
}

/// The most attack first, and among equals the most in all.
pub fn by_strength(cards: &[&'static Card]) -> Vec<&'static Card> {
    ranked(cards, |card| u32::from(card.attack) * 100 + u32::from(card.total()))
}

pub fn strongest_three(cards: &[&'static Card]) -> Vec<&'static Card> {
    by_strength(cards).into_iter().take(3).collect()
}

/// The highest figure first. Equals keep their order.
pub fn ranked(cards: &[&'static Card], figure: impl Fn(&Card) -> u32) -> Vec<&'static Card> {
    let mut ranked = cards.to_vec();
    ranked.sort_by_key(|card| Reverse(figure(card)));
    ranked
}

/// The ids of the first three, of which there must be three.
pub fn ids(cards: &[&Card]) -> [String; 3] {
    [0, 1, 2].map(|index| cards[index].id())
}
