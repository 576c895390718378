//! The streak, today's challenges, the nearest reward, and years of dailies.

use pocket_arcade::card_duel::expedition::progress::DailyBest;
use pocket_arcade::card_duel::expedition::tuning::TOP_RANK;
use pocket_arcade::card_duel::{cards, quests};
use pocket_arcade::cloverloft::progress::Outcome;
use pocket_arcade::cloverloft::rules::Setup;
use pocket_arcade::engine::day::Day;
use pocket_arcade::engine::streak::{Standing, Streak};
use pocket_arcade::records::challenges::{self, State};
use pocket_arcade::records::{Career, Game, nearest, shelves};
use pocket_arcade::wizard_duels::gauntlet::Run;
use pocket_arcade::wizard_duels::progress::Record;
use pocket_arcade::wizard_duels::rivals::LADDER;
use proptest::prelude::*;
use serde_json::json;

use crate::cases;
use crate::saves::{Chase, EVERY_MODE, stored};

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

/// Every day from the start of 2027.
pub fn calendar() -> impl Iterator<Item = Day> {
    (2027..2040).flat_map(|year| {
        (101..1232).filter_map(move |n| Day::parse(&format!("{year}-{:02}-{:02}", n / 100, n % 100)))
    })
}

fn streak_after(days: &[&str]) -> Streak {
    let mut streak = Streak::default();
    days.iter().for_each(|&played| streak.count(day(played), day(played)));
    streak
}

#[test]
fn a_streak_counts_each_day_once_and_forgives_one_missed_day_but_not_two() {
    let streak = streak_after(&["2027-12-30", "2027-12-31", "2027-12-31", "2028-01-02"]);
    let on = |today| (streak.standing(day(today)), streak.length(day(today)));
    assert_eq!(on("2028-01-02"), (Standing::Held, 3));
    assert_eq!(on("2028-01-03"), (Standing::Due, 3));
    assert_eq!(on("2028-01-04"), (Standing::Forgiven, 3));
    assert_eq!(on("2028-01-05"), (Standing::Ended, 0));
    let broken = streak_after(&["2028-02-26", "2028-02-27", "2028-03-01"]);
    assert_eq!((broken.days, broken.best), (1, 2));
}

#[test]
fn another_days_challenge_adds_nothing_and_a_clock_that_was_years_fast_does_not_block_the_streak() {
    let mut streak = Streak::default();
    streak.count(day("2027-03-03"), day("2027-03-04"));
    streak.count(day("2027-03-05"), day("2027-03-04"));
    assert_eq!(streak, Streak::default());
    assert_eq!(streak_after(&["2037-01-01", "2027-01-01", "2027-01-02"]).days, 2);
}

fn climb(career: &mut Career, marks: u8) {
    let won = Record { wins: 1, marks, ..Record::default() };
    career.wizard.records.extend(LADDER.iter().map(|rival| (rival.id.to_owned(), won)));
}

#[test]
fn each_challenge_stands_as_the_save_has_it_for_that_day_alone() {
    let (mut career, today) = (Career::default(), day("2027-03-04"));
    let states = |career: &Career, day| challenges::of(career, day).map(|challenge| challenge.state);
    assert_eq!(states(&career, today), [State::Locked, State::Open, State::Open]);
    climb(&mut career, 0);
    career.wizard.daily = Some(Run { wins: 2, ..Run::new(today.seed()) });
    assert_eq!(states(&career, today)[0], State::UnderWay { done: 2, all: 6 });

    career.wizard.daily = Some(Run { wins: 4, losses: 3, ticks: 7500, seed: today.seed() });
    career.expedition.daily_best = Some(DailyBest { day: today, stops: 8, hull: 12 });
    career
        .chase
        .finish(&Setup::daily(today), Outcome { score: 160, clovers: 6, ticks: 2596, ..Outcome::default() });
    assert_eq!(
        challenges::of(&career, today).map(|challenge| challenge.message("site/").unwrap()),
        [
            "Wizard Duels, Gauntlet of 2027-03-04: 4 of 6 bouts won in 2:05. site/#/wizard-duels/daily",
            "Card Duel, Expedition of 2027-03-04: 8 of 8 stops, with 12 hull. site/#/card-duel/expedition?daily=2027-03-04",
            "Cloverloft, Chase of 2027-03-04: Score 160, with 6 clovers in 0:43. site/#/cloverloft?daily=2027-03-04",
        ]
    );
    assert_eq!(states(&career, day("2027-03-05")), [State::Open, State::Open, State::Open]);
}

#[test]
fn the_nearest_reward_is_in_a_game_that_has_been_begun() {
    let mut career = Career::default();
    assert_eq!(nearest::of(&career).unwrap().words, "Beat Pim to win Bubble");
    career.voyage.opened = true;
    let prospect = nearest::of(&career).unwrap();
    assert_eq!((prospect.game, prospect.words.as_str()), (Game::Cloverloft, "1 more stamp earns: Cobalt"));
}

#[test]
fn with_everything_won_every_shelf_is_full_and_no_reward_is_near() {
    let mut career = Career::default();
    let tallies = |career: &Career| shelves::of(career).map(|shelf| shelf.tally());
    assert_eq!(tallies(&career), [(0, 15), (0, 36), (0, 18)]);
    assert!(shelves::of(&career).iter().all(|shelf| shelf.records.is_empty()));

    climb(&mut career, 0b111);
    career.wizard.best_run = Some(Run { wins: 6, ..Run::default() });
    career.cards.campaign.won = quests::all().map(|quest| quest.id.to_owned()).collect();
    // Only what a quest can give, so a ship that none has would leave its shelf short.
    let salvage = cards::all().filter(|card| quests::all().any(|quest| quest.cards().contains(card)));
    career.cards.campaign.salvaged = salvage.map(|card| card.id.to_owned()).collect();
    career.expedition.rank_won = TOP_RANK - 1;
    (1..=10).for_each(|level| career.voyage.record_mut(level).stamp = true);
    career.chase.finish(&Setup::default(), Outcome { score: 10_000, won: true, ..Outcome::default() });
    assert_eq!(nearest::of(&career).unwrap().words, "Win an Expedition at rank 6");
    career.expedition.rank_won = TOP_RANK;
    assert_eq!(tallies(&career), [(15, 15), (36, 36), (18, 18)]);
    assert!(nearest::of(&career).is_none());
}

#[test]
fn a_real_save_shows_its_records() {
    let [wizard, cards, loft] =
        shelves::of(&Career::read(&mut stored(EVERY_MODE).0)).map(|shelf| shelf.records);
    let row = |name: &str, figures: &str| (name.to_owned(), figures.to_owned());
    assert!(wizard.contains(&row("Pim", "1 won, 0 lost · fastest 0:09")), "{wizard:?}");
    assert!(cards.contains(&row("Quests won", "1 of 18")), "{cards:?}");
    assert_eq!(loft[0].1, "1:12");
}

#[test]
fn five_years_of_dailies_take_a_quarter_of_the_room_and_few_values() {
    let (mut chase, outcome) = (
        Chase::default(),
        Outcome { score: 9000, clovers: 30, ticks: 20_000, won: true, ..Outcome::default() },
    );
    calendar().take(1826).for_each(|day| chase.finish(&Setup::daily(day), outcome));
    assert_eq!(chase.dailies().len(), 1826);
    assert!(chase.records.len() + chase.past_dailies.len() < 120);
    assert!(
        4 * json!(chase).to_string().len() < 1826 * json!({ "daily-2027-01-01": outcome }).to_string().len()
    );
}

#[test]
fn a_damaged_bundle_is_told_of_and_costs_only_itself() {
    let mut chase = Chase::default();
    calendar().take(90).for_each(|day| chase.finish(&Setup::daily(day), Outcome::default()));
    let mut file = json!({ "version": 1, "bugdom": chase });
    file["bugdom"]["pastDailies"][0] = file["bugdom"]["pastDailies"][0].as_str().unwrap()[..40].into();
    let (mut save, _) = stored(&file.to_string());
    assert_eq!(save.read::<Chase>().dailies().len(), 60);
    assert!(save.take_problem().unwrap().to_string().contains("(Cloverloft)"));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn bundling_loses_no_days_best(runs in prop::collection::vec((0..150_usize, 0..12_000_u32, any::<[bool; 2]>()), 200..260)) {
        let (days, (mut save, _)) = (Vec::from_iter(calendar().take(150)), stored(r#"{"version":1}"#));
        let mut best = std::collections::BTreeMap::<Day, Outcome>::new();
        for (place, score, [won, slowed]) in runs {
            let (day, outcome) = (days[place], Outcome { score, won, slowed, ..Outcome::default() });
            let earlier = save.read::<Chase>().record(&Setup::daily(day));
            save.update(|chase: &mut Chase| chase.finish(&Setup::daily(day), outcome));
            prop_assert_eq!(earlier.as_ref(), best.get(&day));
            if earlier.is_none_or(|earlier| outcome.rank(false) > earlier.rank(false)) {
                best.insert(day, outcome);
            }
        }
        let chase = stored(&save.export()).0.read::<Chase>();
        prop_assert!(!chase.past_dailies.is_empty());
        prop_assert_eq!(chase.dailies(), best);
    }
}
