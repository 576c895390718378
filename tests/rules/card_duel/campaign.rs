use pocket_arcade::card_duel::balance::{self, Captain, campaign_retries, play_out, quick_duel_score};
use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::cards::{self, CARDS, ids, strongest_three};
use pocket_arcade::card_duel::duel::{Front, Refusal, Winner};
use pocket_arcade::card_duel::picks;
use pocket_arcade::card_duel::progress::{Progress, Slot};
use pocket_arcade::card_duel::quests::{self, Quest};
use pocket_arcade::engine::rule_set::Difficulty;
use pocket_arcade::engine::statistics::{mean, median};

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
            campaign.start(quest, ids(&picks::strong(&campaign.available(), quest).unwrap().0), 3).unwrap();
            play_out(campaign.duel.as_mut().unwrap());
            campaign.settle();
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
fn with_fronts_each_difficulty_is_harder_than_the_last() {
    assert_within(balance::quick_fronts_score(Difficulty::Easy, 0..200), 0.70..=0.88);
    assert_within(balance::quick_fronts_score(Difficulty::Normal, 0..200), 0.45..=0.65);
    assert_within(balance::quick_fronts_score(Difficulty::Hard, 0..200), 0.25..=0.42);
}

#[test]
fn good_picks_finish_in_30_duels_and_no_thought_takes_twice_that() {
    let thoughtful: Vec<Vec<u32>> = (0..61).map(|seed| campaign_retries(Captain::Thoughtful, seed)).collect();
    let duels = |retries: &Vec<u32>| (18 + retries.iter().sum::<u32>()) as f32;
    assert_within(median(thoughtful.iter().map(duels).collect()), 18.0..=30.0);
    assert!(thoughtful.iter().all(|retries| duels(retries) <= 100.0));
    let retries_in = |sector: usize| thoughtful.iter().map(|retries| retries[sector]).sum::<u32>();
    assert!([0, 1, 2].map(retries_in).is_sorted_by(|a, b| a < b));
    for captain in [Captain::Idle, Captain::Brute] {
        assert!(median((0..5).map(|seed| duels(&campaign_retries(captain, seed))).collect()) >= 60.0);
    }
}

#[test]
fn play_matters_and_the_highest_attacks_are_seldom_the_answer() {
    let studies = balance::study_quests(0..8, 8);
    assert_within(
        mean(studies.iter().map(|study| study.played_perfectly - study.played_at_random)),
        0.15..=1.0,
    );
    let by_attack: Vec<_> =
        studies.iter().map(|study| study.best_pick - study.highest_attacks <= 0.02).collect();
    assert!(by_attack[0] && by_attack.iter().filter(|&&suffices| suffices).count() <= studies.len() / 3);
}

#[test]
fn every_ship_is_needed_by_some_best_pick() {
    for card in CARDS {
        assert!(balance::quest_that_needs(card).is_some(), "{} is never needed", card.id);
    }
}

#[test]
fn a_hint_comes_after_two_losses_and_its_chance_can_be_had() {
    let (mut campaign, quest) = (Campaign::default(), quests::last());
    for losses in 1..=4 {
        assert_ne!(fight(&mut campaign, quest, 1), Winner::Player);
        assert_eq!(campaign.hint().is_some(), losses >= 2);
        if let Some(hint) = campaign.hint() {
            let mut with_it =
                picks::all(&campaign.available()).into_iter().filter(|pick| pick.contains(&hint.card));
            assert!(with_it.any(|pick| picks::value(pick, quest) == hint.value) && hint.source.is_none());
        }
        campaign.accept(None);
    }
}

#[test]
fn a_fleet_that_is_too_weak_is_told_what_to_salvage() {
    let (wall, watch) = (quests::find("iron-gate").unwrap(), quests::find("long-watch").unwrap());
    let mut campaign = Campaign { won: vec![wall.id.to_owned()], ..Campaign::default() };
    campaign.losses.insert(watch.id.to_owned(), 1);
    campaign.salvaged = ["monopoly", "nova"].map(str::to_owned).into();
    campaign.start(watch, ids(&campaign.available()), 1).unwrap();
    campaign.settle();
    let hint = campaign.hint().unwrap();
    assert_eq!((hint.card.id, hint.front, hint.source), ("rampart", Front::Defense, Some(wall)));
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
