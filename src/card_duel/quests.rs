//! The campaign's story: three sectors of six quests. Between them they hold every card to be found.

use super::cards::{self, Card};
use super::faction::Faction::{self, *};
use super::mind::Mind::{self, Easy, Hard, Normal};

pub const QUESTS_PER_SECTOR: usize = 6;
pub const SECTORS: [&str; 3] = ["The Toll Lanes", "The Burning Reach", "The Far Veil"];

/// In each sector, the quests that must be won before each quest: two roads that meet at the boss.
pub const ROADS: [&[usize]; QUESTS_PER_SECTOR] = [&[], &[0], &[0], &[1], &[2], &[3, 4]];

pub const ENDING: &str = "The Veil parts, and the last beacon answers. One by one the lanes light up behind you, \
    all the way to the harbour where six borrowed ships set out. They will not be asking for them back.";

#[derive(Debug, PartialEq)]
pub struct Quest {
    pub id: &'static str,
    pub name: &'static str,
    pub rival: &'static str,
    pub faction: Faction,
    pub mind: Mind,
    card_ids: [&'static str; 3],
    pub context: &'static str,
}

const fn quest(
    [id, name, rival]: [&'static str; 3],
    (faction, mind): (Faction, Mind),
    card_ids: [&'static str; 3],
    context: &'static str,
) -> Quest {
    Quest { id, name, rival, faction, mind, card_ids, context }
}

#[rustfmt::skip]
pub static QUESTS: [Quest; SECTORS.len() * QUESTS_PER_SECTOR] = [
    quest(["harbour-dues", "Harbour Dues", "Clerk Oddny"], (Ledger, Easy), ["courier", "auditor", "creditor"],
        "The beacons have gone dark, and you mean to relight them. First, a clerk says that you owe for the berth."),
    quest(["scrap-pickers", "Scrap Pickers", "Two-Hook Tam"], (Corsair, Easy), ["scout", "raider", "spark"],
        "Somebody is stripping the first beacon for parts, and is not sorry."),
    quest(["seed-drift", "Seed Drift", "The Nursery"], (Bloom, Easy), ["spore", "tendril", "thorn"],
        "A drift of living ships has rooted in the lane. They bite when pruned."),
    quest(["old-wall", "The Old Wall", "Sergeant Plinth"], (Bastion, Normal), ["anvil", "rampart", "warden"],
        "This picket was told to hold until relieved. That was ninety years ago."),
    quest(["false-lights", "False Lights", "Mistress Feint"], (Veil, Normal), ["wisp", "prism", "shard"],
        "Three beacons shine where the chart shows one. Two of them are moving."),
    quest(["final-notice", "Final Notice", "Comptroller Vane"], (Ledger, Normal), ["auditor", "tycoon", "bailiff"],
        "Dark lanes mean dear tolls. The Comptroller would like them to stay dark."),

    quest(["flare-riders", "Flare Riders", "Ash Marrowby"], (Ember, Normal), ["spark", "kestrel", "cinder"],
        "Racers ride the sun's flares here. They let nobody by who cannot keep up."),
    quest(["powder-run", "Powder Run", "Captain Sable"], (Corsair, Normal), ["raider", "gunship", "cutlass"],
        "The beacon's fuel is aboard a convoy, and the convoy has changed owners."),
    quest(["deep-reef", "The Deep Reef", "Mother Coil"], (Bloom, Normal), ["nautilus", "thorn", "kraken"],
        "Something large has wrapped itself round the relay, for the warmth."),
    quest(["iron-gate", "The Iron Gate", "Marshal Corbel"], (Bastion, Normal), ["warden", "citadel", "juggernaut"],
        "The Marshal admires your errand, and regrets that it is not on the list."),
    quest(["hostile-bid", "Hostile Bid", "Director Quoin"], (Ledger, Normal), ["tycoon", "bailiff", "monopoly"],
        "The Ledger has bought your debts, your fuel and your parking. Now it wants the ships."),
    quest(["sun-throne", "The Sun Throne", "Queen Pyrrha"], (Ember, Hard), ["cinder", "halo", "nova"],
        "The second beacon burns in her crown. She will give it up to a brighter fire."),

    quest(["mirror-shoals", "Mirror Shoals", "Your Reflection"], (Veil, Hard), ["shard", "eclipse", "halo"],
        "Past the Reach, the instruments show a fleet that makes each move just before you do."),
    quest(["last-haven", "Last Haven", "Red Ondine"], (Corsair, Hard), ["cutlass", "marauder", "juggernaut"],
        "Every corsair you have beaten has told the same story in the same bar."),
    quest(["long-watch", "The Long Watch", "The Keeper"], (Bastion, Hard), ["citadel", "juggernaut", "monopoly"],
        "They have guarded the edge of the chart for so long that they forget which way they face."),
    quest(["black-flag", "The Black Flag", "Admiral Gannet"], (Corsair, Hard), ["cutlass", "marauder", "leviathan"],
        "The oldest pirate alive has one question: is the dark worth more to you than to him?"),
    quest(["dying-star", "A Dying Star", "The Last Ember"], (Ember, Hard), ["halo", "nova", "eclipse"],
        "What is left of the Queen's fleet has come here to go out in style."),
    quest(["the-hush", "The Hush", "The Quiet One"], (Veil, Hard), ["eclipse", "zenith", "leviathan"],
        "It put out the beacons so that it could sleep. You have come a long way to wake it."),
];

pub fn place_of(id: &str) -> Option<usize> {
    QUESTS.iter().position(|quest| quest.id == id)
}

pub fn is_boss(place: usize) -> bool {
    place % QUESTS_PER_SECTOR == QUESTS_PER_SECTOR - 1
}

impl Quest {
    pub fn cards(&self) -> [&'static Card; 3] {
        self.card_ids.map(|id| cards::find(id).expect("quests name real cards"))
    }

    pub fn strength(&self) -> u8 {
        self.cards().iter().map(|card| card.attack).sum()
    }
}
