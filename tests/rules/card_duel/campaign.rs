use pocket_arcade::card_duel::balance::{Captain, campaign_retries, play_out, quick_duel_score};
use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::cards::{self, CARDS, ids, strongest_three};
use pocket_arcade::card_duel::duel::{Refusal, Winner};
use pocket_arcade::card_duel::faction::Faction;
use pocket_arcade::card_duel::progress::{Progress, Slot};
use pocket_arcade::card_duel::quests::{QUESTS, is_boss};
use pocket_arcade::engine::rule_set::Difficulty;
use pocket_arcade::engine::statistics::{mean, median};

use super::*;
use crate::assert_within;

/// Fights a quest with the strongest ships at hand, and stops before its consequences.
fn fight(campaign: &mut Campaign, place: usize, seed: u32) -> Winner {
    campaign.start(place, ids(&strongest_three(&campaign.available())), seed).unwrap();
    let winner = play_out(campaign.duel.as_mut().unwrap());
    campaign.settle();
    winner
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
    assert!(CARDS.iter().all(|card| (1..=8).contains(&card.attack) && cards::find(&card.id()) == Some(card)));
    assert!(
        Faction::ALL.iter().all(|&faction| CARDS.iter().filter(|card| card.faction == faction).count() == 6)
    );
}

#[test]
fn a_win_salvages_one_chosen_card_and_opens_the_next_quests() {
    let mut campaign = Campaign::default();
    assert_eq!(fight(&mut campaign, 0, 2), Winner::Player);
    assert_eq!(
        campaign.salvage_on_offer(),
        [cards::find("courier").unwrap(), cards::find("auditor").unwrap()]
    );
    let mut cheat = campaign.clone();
    cheat.accept(cards::find("nova"));
    campaign.accept(cards::find("courier"));
    campaign.accept(cards::find("auditor"));
    assert_eq!((cheat.salvaged.len(), &campaign.salvaged[..]), (0, &["courier".to_owned()][..]));
    assert_eq!(
        (0..7).map(|place| campaign.is_open(place)).collect::<Vec<_>>(),
        [true, true, true, false, false, false, false]
    );
}

#[test]
fn a_lost_ship_is_in_repair_for_exactly_the_next_duel() {
    let mut campaign = Campaign::default();
    let mut repairs = 0;
    for _ in 0..40 {
        let out_before = campaign.in_repair.clone();
        fight(&mut campaign, 17, 1);
        let hand = campaign.duel.clone().unwrap().state().player_cards.clone();
        assert!(hand.iter().all(|card| !out_before.contains(&card.id)
            && card.is_eliminated == campaign.in_repair.contains(&card.id)));
        campaign.accept(None);
        assert_eq!(campaign.available().len(), 6 - campaign.in_repair.len());
        if let Some(id) = campaign.in_repair.first().cloned() {
            repairs += 1;
            assert_eq!(campaign.start(0, [(); 3].map(|()| id.clone()), 0), Err(Refusal::NotOwned(id)));
        }
    }
    assert!(repairs > 30);
}

#[test]
fn after_any_run_of_losses_every_quest_can_be_won_and_every_card_found() {
    let mut campaign = Campaign::default();
    for _ in 0..20 {
        fight(&mut campaign, 17, 3);
        campaign.accept(None);
    }
    for (place, quest) in QUESTS.iter().enumerate() {
        assert!(campaign.is_open(place));
        while !campaign.has_won(place) || !quest.cards().iter().all(|card| campaign.owns(card)) {
            fight(&mut campaign, place, 3);
            campaign.accept(strongest_three(&campaign.salvage_on_offer()).first().copied());
            assert!(campaign.duels_fought < 400);
        }
    }
    assert_eq!((campaign.owned().len(), campaign.next_quest()), (36, None));
    assert_eq!((0..QUESTS.len()).filter(|&place| is_boss(place)).count(), 3);
}

#[test]
fn a_quick_duel_is_counted_once_and_leaves_the_campaigns_duel_alone() {
    let mut progress = Progress::default();
    progress.campaign.start(0, ids(&progress.campaign.available()), 1).unwrap();
    let quest = progress.campaign.clone();
    progress.quick_duel = Some(duel_of("9.0.9,9.0.9,9.0.9", "0.0.0,0.0.0,0.0.0", Mind::Easy, 0));
    for command in [select(0), answer(0), select(1), answer(1)] {
        progress.run(Slot::Quick, &command).unwrap();
    }
    assert_eq!(progress.run(Slot::Quick, &select(2)), Err(Refusal::Finished));
    assert_eq!((progress.records["easy"].wins, progress.ships.len(), progress.campaign), (1, 2, quest));
}

#[test]
fn each_difficulty_gives_its_share_of_quick_duels() {
    assert_within(quick_duel_score(Difficulty::Easy, 0..1500), 0.65..=0.80);
    assert_within(quick_duel_score(Difficulty::Normal, 0..1500), 0.45..=0.60);
    assert_within(quick_duel_score(Difficulty::Hard, 0..1500), 0.25..=0.40);
}

#[test]
fn the_campaign_is_short_enough_hardens_and_rewards_good_picks() {
    let sensible: Vec<[u32; 3]> = (0..1000).map(|seed| campaign_retries(Captain::Sensible, seed)).collect();
    let duels = |retries: &[u32; 3]| (18 + retries.iter().sum::<u32>()) as f32;
    assert_within(median(sensible.iter().map(duels).collect()), 18.0..=35.0);
    assert!(sensible.iter().all(|retries| duels(retries) <= 100.0));
    assert!(
        [0, 1, 2]
            .map(|sector| sensible.iter().map(|retries| retries[sector]).sum::<u32>())
            .is_sorted_by(|a, b| a < b)
    );
    assert!(median((0..60).map(|seed| duels(&campaign_retries(Captain::Random, seed))).collect()) > 70.0);
}

#[test]
fn a_retreat_repairs_nothing() {
    let mut campaign = Progress::default().campaign;
    campaign.in_repair = ids(&campaign.available()).to_vec();
    let waiting = campaign.in_repair.clone();
    campaign.start(0, ids(&campaign.available()), 1).unwrap();
    campaign.settle();
    assert_eq!(campaign.in_repair, waiting);
}
