//! What the compiler cannot check about the cards, ships, rivals, quests and markup.

use std::collections::BTreeSet;

use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::cards::{self, CARDS};
use pocket_arcade::card_duel::controls::Key;
use pocket_arcade::card_duel::faces::FACES;
use pocket_arcade::card_duel::faction::Faction;
use pocket_arcade::card_duel::quests::{self, SECTORS};
use pocket_arcade::card_duel::rivals::{self, RIVALS};
use pocket_arcade::card_duel::session::{Message, Scene};
use pocket_arcade::card_duel::ships::{self, SHIPS};
use pocket_arcade::engine::statistics::mean;
use pocket_arcade::markup::card_duel as markup;

use super::*;
use crate::screens::check_markup;

/// The styles place this many worlds on the map.
const QUESTS_PER_SECTOR: usize = 6;

/// The ids as a set, once each is known to be fit for a link and to come only once.
#[track_caller]
fn distinct(ids: impl IntoIterator<Item = &'static str>) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for id in ids {
        assert!(
            id.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'),
            "“{id}” is not like-this"
        );
        assert!(seen.insert(id), "“{id}” comes twice");
    }
    seen
}

#[test]
fn every_card_has_one_ship() {
    assert_eq!(distinct(CARDS.iter().map(|card| card.id)), distinct(SHIPS.iter().map(|ship| ship.card)));
}

#[test]
fn every_card_is_a_starter_or_in_some_quests_hand() {
    let held: BTreeSet<_> =
        quests::all().flat_map(|quest| distinct(quest.cards().map(|card| card.id))).collect();
    for card in CARDS {
        assert!(card.starter || held.contains(card.id), "“{}” cannot be found", card.id);
    }
}

#[test]
fn every_rival_has_a_quest_and_every_quest_a_rival() {
    distinct(quests::all().map(|quest| quest.id));
    let fought: BTreeSet<_> =
        quests::all().map(|quest| quest.rival().id).chain([rivals::stranger().id]).collect();
    assert_eq!(fought, distinct(FACES.iter().map(|face| face.rival)));
    assert_eq!(fought, distinct(RIVALS.iter().map(|rival| rival.id)));
}

#[test]
fn roads_run_forward_within_a_sector_from_its_first_quest_to_its_boss() {
    for sector in SECTORS {
        assert_eq!(sector.quests.len(), QUESTS_PER_SECTOR, "in {}", sector.name);
        for (place, quest) in sector.quests.iter().enumerate() {
            let (earlier, later) = sector.quests.split_at(place);
            assert!(
                quest.roads_from().all(|from| earlier.contains(from)),
                "a road runs back to “{}”",
                quest.id
            );
            assert_eq!(quest.roads_from().count() > 0, place > 0, "roads to “{}”", quest.id);
            let leads_on = later.iter().any(|next| next.roads_from().any(|from| from == quest));
            assert_eq!(leads_on, !quest.is_boss(), "roads from “{}”", quest.id);
        }
    }
}

#[test]
fn the_six_original_cards_keep_their_attacks_and_three_are_starters() {
    let originals =
        ["creditor", "phoenix", "bulwark", "raider", "gunship", "scout"].map(|id| cards::find(id).unwrap());
    assert_eq!(originals.map(|card| card.attack), [4, 3, 2, 4, 5, 2]);
    assert_eq!(originals.map(|card| Campaign::default().owns(card)), [true, true, true, false, false, false]);
    assert_eq!(Campaign::default().owned().len(), 6);
}

#[test]
fn attack_runs_from_1_to_8_and_is_paid_for_in_defense_and_agility() {
    let rest = |attack| {
        mean(
            CARDS
                .iter()
                .filter(|card| card.attack == attack)
                .map(|card| f32::from(card.defense + card.agility)),
        )
    };
    assert!((1..=8).map(rest).is_sorted_by(|weaker, stronger| weaker > stronger));
    assert!(CARDS.iter().all(|card| (1..=8).contains(&card.attack)));
    assert!(
        Faction::ALL.iter().all(|&faction| CARDS.iter().filter(|card| card.faction == faction).count() >= 6)
    );
}

#[test]
fn a_dealt_card_shows_the_ship_of_its_id_or_else_of_its_look_alike() {
    let mut hand =
        duel_of("8.0.1,8.0.1,4.2.2", "0.0.0,0.0.0,0.0.0", Mind::Hard, 0).state().player_cards.clone();
    assert_eq!(hand.each_ref().map(|card| &*card.name), ["Nova", "Zenith", "Creditor"]);
    assert_eq!(ships::of_hand(&hand).map(|ship| ship.card), ["nova", "zenith", "creditor"]);
    hand[2].id = "wisp".to_owned();
    assert_eq!(ships::of_hand(&hand)[2].card, "wisp");
}

#[test]
fn the_markup_names_real_messages_scenes_and_keys() {
    for page in [
        markup::title::MARKUP,
        markup::help::MARKUP,
        markup::collection::MARKUP,
        markup::pool::MARKUP,
        markup::table::MARKUP,
        markup::map::MARKUP,
        markup::consequences::MARKUP,
    ] {
        check_markup::<Message, Scene, Key>(page);
    }
}
