//! The computer's wizards. They are one opponent with different data.

use super::tuning::ShieldChance;

/// Mana is in whole points here.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub decision_ticks: (u32, u32),
    pub shield: ShieldChance,
    pub rest_below_mana: u32,
    pub rest_ticks: (u32, u32),
    /// With less than this it also meditates through its waits between spells.
    pub meditates_below_mana: u32,
    pub heal_below_hp: u32,
    pub heal_percent: u32,
    /// Ice after Fire, Lightning after Fire, Fire after Ice, and Fire after Lightning.
    pub follow_up_percents: [u32; 4],
    pub lightning_above_mana: u32,
    /// One roll from 0 to 99 opens with Lightning, or else Ice, or else Fire.
    pub lightning_below_roll: u32,
    pub ice_below_roll: u32,
    /// The chance of Lightning at a player who is seen to have no shield for it.
    pub punish_percent: u32,
    pub reads_habits: bool,
}

/// The opponent of the plain duel.
pub const DUELLIST: Style = Style {
    decision_ticks: (22, 50),
    shield: shields(70, 85),
    rest_below_mana: 20,
    rest_ticks: (35, 55),
    meditates_below_mana: 30,
    heal_below_hp: 40,
    heal_percent: 60,
    follow_up_percents: [60, 50, 50, 50],
    lightning_above_mana: 60,
    lightning_below_roll: 15,
    ice_below_roll: 45,
    punish_percent: 0,
    reads_habits: false,
};

const fn shields(plain_percent: u32, combo_percent: u32) -> ShieldChance {
    ShieldChance { plain_percent, combo_percent }
}

#[derive(Debug)]
pub struct Rival {
    /// Saves and links know a rival by this.
    pub id: &'static str,
    pub name: &'static str,
    pub title: &'static str,
    /// Their style, and the answer to it.
    pub advice: &'static str,
    pub style: Style,
}

pub static LADDER: [Rival; 6] = [
    Rival {
        id: "pim",
        name: "Pim",
        title: "the Apprentice",
        advice: "Slow to cast, and forgets to shield. Try your combos.",
        style: Style {
            decision_ticks: (130, 200),
            shield: shields(12, 12),
            heal_percent: 15,
            follow_up_percents: [0; 4],
            lightning_below_roll: 0,
            ice_below_roll: 35,
            ..DUELLIST
        },
    },
    Rival {
        id: "scoria",
        name: "Scoria",
        title: "the Firebrand",
        advice: "Throws Fire until her mana is gone. Weather it, then strike while she rests.",
        style: Style {
            decision_ticks: (25, 45),
            shield: shields(35, 40),
            meditates_below_mana: 20,
            rest_below_mana: 15,
            rest_ticks: (80, 110),
            heal_percent: 0,
            follow_up_percents: [0, 8, 0, 0],
            lightning_below_roll: 0,
            ice_below_roll: 0,
            ..DUELLIST
        },
    },
    Rival {
        id: "rime",
        name: "Rime",
        title: "the Winter Widow",
        advice: "Keeps you slowed. Her Ice is slow too, so wait for it before you shield.",
        style: Style {
            decision_ticks: (30, 60),
            shield: shields(45, 50),
            meditates_below_mana: 20,
            rest_ticks: (50, 70),
            heal_percent: 40,
            follow_up_percents: [30, 20, 15, 30],
            lightning_below_roll: 10,
            ice_below_roll: 85,
            ..DUELLIST
        },
    },
    Rival {
        id: "barrow",
        name: "Old Barrow",
        title: "the Unmoved",
        advice: "Blocks nearly everything, and heals. Draw his shield with Fire, then hit hard.",
        style: Style {
            decision_ticks: (75, 110),
            shield: shields(92, 92),
            meditates_below_mana: 40,
            heal_below_hp: 55,
            heal_percent: 80,
            follow_up_percents: [15, 15, 15, 15],
            ..DUELLIST
        },
    },
    Rival {
        id: "quillon",
        name: "Quillon",
        title: "the Trickster",
        advice: "Every spell is half of a combo. Keep your shield for the second.",
        style: Style {
            decision_ticks: (31, 51),
            shield: shields(55, 95),
            meditates_below_mana: 60,
            heal_percent: 50,
            follow_up_percents: [40, 100, 100, 100],
            lightning_below_roll: 25,
            ice_below_roll: 60,
            ..DUELLIST
        },
    },
    Rival {
        id: "vesperine",
        name: "Vesperine",
        title: "the Archmage",
        advice: "Learns what you cast next, and punishes a spent shield. Change your pattern.",
        style: Style {
            decision_ticks: (34, 54),
            shield: shields(95, 85),
            meditates_below_mana: 60,
            heal_below_hp: 46,
            heal_percent: 80,
            follow_up_percents: [40, 100, 100, 100],
            lightning_below_roll: 25,
            punish_percent: 85,
            reads_habits: true,
            ..DUELLIST
        },
    },
];
