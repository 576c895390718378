use pocket_arcade::card_duel::balance::{Captain, campaign_retries, play_out, quick_duel_score};
use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::cards::{self, CARDS, ids, strongest_three};
use pocket_arcade::card_duel::duel::{Refusal, Winner};
use pocket_arcade::card_duel::progress::{Progress, Slot};
use pocket_arcade::card_duel::quests::{self, Quest};
use pocket_arcade::engine::rule_set::Difficulty;
use pocket_arcade::engine::statistics::median;

use super::*;
use crate::assert_within;

fn first_quest() -> &'static Quest {
    quests::find("harbour-dues").unwrap()
}

/// Fights a quest with the strongest ships at hand, and stops before its consequences.
fn fight(campaign: &mut Campaign, quest: &Quest, seed: u32) -> Winner {
    campaign.start(quest, ids(&strongest_three(&campaign.available())), seed).unwrap();
    let winner = play_out(campaign.duel.as_mut().unwrap());
    campaign.settle();
    winner
}

#[test]
fn a_win_salvages_one_chosen_card_and_opens_the_next_quests() {
    let mut campaign = Campaign::default();
    assert_eq!(fight(&mut campaign, first_quest(), 2), Winner::Player);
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
        quests::all().take(7).map(|quest| campaign.is_open(quest)).collect::<Vec<_>>(),
        [true, true, true, false, false, false, false]
    );
}

#[test]
fn a_lost_ship_is_in_repair_for_exactly_the_next_duel() {
    let mut campaign = Campaign::default();
    let mut repairs = 0;
    for _ in 0..40 {
        let out_before = campaign.in_repair.clone();
        fight(&mut campaign, quests::last(), 1);
        let hand = campaign.duel.clone().unwrap().state().player_cards.clone();
        assert!(hand.iter().all(|card| !out_before.contains(&card.id)
            && card.is_eliminated == campaign.in_repair.contains(&card.id)));
        campaign.accept(None);
        assert_eq!(campaign.available().len(), 6 - campaign.in_repair.len());
        if let Some(id) = campaign.in_repair.first().cloned() {
            repairs += 1;
            assert_eq!(
                campaign.start(first_quest(), [(); 3].map(|()| id.clone()), 0),
                Err(Refusal::NotOwned(id))
            );
        }
    }
    assert!(repairs > 30);
}

#[test]
fn after_any_run_of_losses_every_quest_can_be_won_and_every_card_found() {
    let mut campaign = Campaign::default();
    for _ in 0..20 {
        fight(&mut campaign, quests::last(), 3);
        campaign.accept(None);
    }
    for quest in quests::all() {
        assert!(campaign.is_open(quest));
        while !campaign.has_won(quest) || !quest.cards().iter().all(|card| campaign.owns(card)) {
            fight(&mut campaign, quest, 3);
            campaign.accept(strongest_three(&campaign.salvage_on_offer()).first().copied());
            assert!(campaign.duels_fought < 400);
        }
    }
    assert_eq!((campaign.owned().len(), campaign.next_quest()), (CARDS.len(), None));
}

#[test]
fn a_quick_duel_is_counted_once_and_leaves_the_campaigns_duel_alone() {
    let mut progress = Progress::default();
    progress.campaign.start(first_quest(), ids(&progress.campaign.available()), 1).unwrap();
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
    let sensible: Vec<Vec<u32>> = (0..1000).map(|seed| campaign_retries(Captain::Sensible, seed)).collect();
    let duels = |retries: &Vec<u32>| (18 + retries.iter().sum::<u32>()) as f32;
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
    campaign.start(first_quest(), ids(&campaign.available()), 1).unwrap();
    campaign.retreat();
    assert_eq!((campaign.in_repair, campaign.duel), (waiting, None));
}
