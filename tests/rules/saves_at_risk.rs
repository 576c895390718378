//! Saves that are damaged, shared between tabs, or kept in a store that fills and frees.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use pocket_arcade::card_duel::fleet::table::Message::{Card, EndTurn, Ours, Undo};
use pocket_arcade::card_duel::{expedition, fleet};
use pocket_arcade::cloverloft::voyage;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::{MemoryStore, SAVE_KEY, Save, SaveProblem, Section, Store, StoreError};
use pocket_arcade::engine::save_file::parse_file;
use pocket_arcade::engine::settings::Settings;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cases;
use crate::saves::{Cards, EVERY_MODE, VERSION_1, as_read, pointers, stored};

/// A duel's events stand or fall together, and so do a battle's, and what makes a run that run.
fn smallest_part(pointer: &str) -> &str {
    let is_in = |part: &str| format!("{pointer}/").starts_with(&format!("{part}/"));
    let logs =
        ["/cardDuel/quickDuel", "/cardDuel/campaign/duel", "/fleetBattle/battle", "/expedition/run/stage"];
    let is_the_run = ["seed", "path", "convoy/berths", "convoy/hull", "convoy/fullHull", "convoy"]
        .iter()
        .any(|field| pointer == format!("/expedition/run/{field}"));
    logs.into_iter().find(|log| is_in(log)).unwrap_or(if is_the_run { "/expedition/run" } else { pointer })
}

/// A damaged item leaves its list. This puts a blank in its place, so that the others line up again.
fn realign(read: &mut Value, clean: &Value, damaged: &str) -> Option<String> {
    damaged.rmatch_indices('/').find_map(|(slash, _)| {
        let (list, index) = (&damaged[..slash], damaged[slash + 1..].split('/').next()?.parse().ok()?);
        let (whole, left) = (clean.pointer(list)?.as_array()?, read.pointer_mut(list)?.as_array_mut()?);
        (left.len() + 1 == whole.len()).then(|| left.insert(index, Value::Null))?;
        Some(format!("{list}/{index}"))
    })
}

/// Takes one value out of a comparison.
fn forget(save: &mut Value, pointer: &str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match save.pointer_mut(parent) {
        Some(Value::Object(fields)) => _ = fields.remove(key),
        _ => save.pointer_mut(pointer).into_iter().for_each(|item| *item = Value::Null),
    }
}

/// Opens what is left of each unfinished battle, run and voyage, and plays on.
fn carry_on(save: &mut Save) {
    let link = Link::parse("#/card-duel").unwrap();
    let mut battle = fleet::session::Session::open(&link, save, || 1).unwrap();
    let mut run = expedition::session::Session::open(&link, save, || 1).unwrap();
    battle.handle(fleet::session::Message::CarryOn, save);
    run.handle(expedition::session::Message::CarryOn, save);
    for press in [Card(0), Ours(1), EndTurn, Undo].repeat(3) {
        battle.handle(fleet::session::Message::Table(press), save);
        run.handle(expedition::session::Message::Table(press), save);
        run.handle(expedition::session::Message::Confirm, save);
        for _ in 0..4 {
            battle.advance(5.0, save);
            run.advance(5.0, save);
        }
        assert!(battle.snapshot()["phase"].is_string() && run.snapshot()["phase"].is_string());
    }
    if let Ok(mut voyage) = voyage::session::Session::open(voyage::islands::ISLANDS[0], &link, save).unwrap()
    {
        voyage.handle(voyage::session::Message::Sail, save);
        (0..5).for_each(|_| voyage.tick(Default::default(), false, save));
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let plain = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        (-3..300).prop_map(Value::from),
        (-1e12..1e12).prop_map(Value::from),
        "\\PC{0,8}".prop_map(Value::from),
    ];
    (plain, 0..6).prop_map(|(value, shape)| match shape {
        0 => json!([value]),
        1 => json!({ "wins": value }),
        _ => value,
    })
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn damage_to_any_one_value_leaves_all_the_others(
        text in prop::sample::select(vec![VERSION_1, EVERY_MODE, EVERY_MODE]),
        place: prop::sample::Index,
        damage in any_value(),
    ) {
        let mut file: Value = serde_json::from_str(text).unwrap();
        let pointers = pointers(&file, String::new());
        let pointer = place.get(&pointers);
        // These make it another program's file, or a newer release's.
        prop_assume!(!(pointer.is_empty() || pointer == "/version" && damage.as_u64() > Some(1)));
        *file.pointer_mut(pointer).unwrap() = damage;
        let (mut save, store) = stored(&file.to_string());
        let (clean, read) = (as_read(&mut stored(text).0), as_read(&mut save));
        let (part, mut lined_up) = (smallest_part(pointer), read.clone());
        let lost = realign(&mut lined_up, &clean, part).unwrap_or(part.to_owned());
        let mut expected = clean.clone();
        for whole in [&mut expected, &mut lined_up] {
            forget(whole, &lost);
        }
        prop_assert!(lined_up == expected, "{pointer} cost more than itself");
        if let Some(problem) = save.take_problem() {
            let words = problem.to_string();
            prop_assert!(words.starts_with("Your save was damaged in ") && !words.contains("expected"), "{words}");
            prop_assert_eq!(save.backups(), [file.to_string()]);
        }
        let mut next_visit = Save::new(Box::new(store));
        prop_assert_eq!((as_read(&mut next_visit), next_visit.take_problem()), (read, None));
        if ["/fleetBattle", "/expedition", "/voyage"].iter().any(|section| pointer.starts_with(section)) {
            carry_on(&mut next_visit);
        }
    }
}

#[test]
fn a_negative_count_is_reset_and_the_campaign_stays() {
    let text = r#"{"version":1,"cardDuel":{"campaign":{"won":["harbour-dues"]},"ships":{"manta":{"wins":2,"losses":-1}}}}"#;
    let cards = stored(text).0.read::<Cards>();
    assert_eq!(
        (cards.campaign.quests_won(), cards.ships["manta"].wins, cards.ships["manta"].losses),
        (1, 2, 0)
    );
}

#[test]
fn a_section_that_is_damaged_all_through_is_mended_in_few_steps() {
    let ships: BTreeMap<_, _> = (0..20_000).map(|ship| (ship.to_string(), json!({ "wins": -1 }))).collect();
    let text = json!({ "version": 1, "cardDuel": { "ships": ships, "tutorialSeen": true } }).to_string();
    assert_eq!(stored(&text).0.read::<Cards>(), Cards { tutorial_seen: true, ..Cards::default() });
}

#[test]
fn each_backup_is_kept_and_can_be_imported() {
    let damaged =
        ["1", "2"].map(|value| VERSION_1.replace(r#""muted":false"#, &format!(r#""muted":{value}"#)));
    let (mut save, store) = stored(VERSION_1);
    for text in &damaged {
        store.set(SAVE_KEY, text).unwrap();
        save.read::<Settings>();
    }
    assert_eq!(save.backups(), damaged);
    let mut imported = Save::scratch(parse_file(save.backups()[0].as_bytes()).unwrap());
    assert_eq!(as_read(&mut imported), as_read(&mut stored(VERSION_1).0));
}

#[derive(Clone, Default)]
struct Quota {
    store: MemoryStore,
    is_full: Rc<Cell<bool>>,
}

impl Store for Quota {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.store.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if self.is_full.get() { Err(StoreError) } else { self.store.set(key, text) }
    }
}

impl Quota {
    fn open_tab(&self) -> Save {
        Save::new(Box::new(self.clone()))
    }
}

/// The shapes in which games keep what is earned.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Earnings {
    wins: BTreeMap<String, u32>,
    prizes: Vec<usize>,
    passed: [bool; 2],
}

impl Section for Earnings {
    const KEY: &'static str = "earnings";
}

fn win(save: &mut Save, rival: &str) {
    save.update(|earnings: &mut Earnings| *earnings.wins.entry(rival.to_owned()).or_default() += 1);
}

fn told(save: &mut Save) -> Vec<SaveProblem> {
    std::iter::from_fn(|| save.take_problem()).collect()
}

#[test]
fn saving_resumes_when_there_is_room_and_each_new_failure_is_told() {
    let quota = Quota::default();
    let mut save = quota.open_tab();
    for round in 1..=2 {
        quota.is_full.set(true);
        (0..3).for_each(|_| win(&mut save, "pim"));
        assert_eq!((told(&mut save), save.is_unstored()), (vec![SaveProblem::NotStored], true));
        quota.is_full.set(false);
        save.retry();
        assert_eq!((told(&mut save), save.is_unstored()), (vec![SaveProblem::StoredAgain], false));
        assert_eq!(quota.open_tab().read::<Earnings>().wins["pim"], 3 * round);
    }
}

#[test]
fn another_tabs_write_joins_what_was_held_in_memory() {
    let quota = Quota::default();
    let [mut first, mut second] = [quota.open_tab(), quota.open_tab()];
    quota.is_full.set(true);
    win(&mut first, "pim");
    quota.is_full.set(false);
    win(&mut second, "quillon");
    second.update(|earnings: &mut Earnings| earnings.prizes.push(4));
    first.retry();
    let wins = [("pim".to_owned(), 1), ("quillon".to_owned(), 1)].into();
    assert_eq!(second.read::<Earnings>(), Earnings { wins, prizes: vec![4], passed: [false; 2] });
    assert!(!told(&mut first).contains(&SaveProblem::Clash));
}

#[test]
fn a_damaged_save_met_while_full_is_kept_and_does_not_stop_saving() {
    let quota = Quota::default();
    quota.store.set(SAVE_KEY, &VERSION_1[..90]).unwrap();
    quota.is_full.set(true);
    let mut save = quota.open_tab();
    win(&mut save, "pim");
    assert_eq!(save.backups(), [&VERSION_1[..90]]);
    quota.is_full.set(false);
    save.retry();
    let mut next_visit = quota.open_tab();
    assert_eq!((next_visit.read::<Earnings>().wins["pim"], next_visit.backups()), (1, save.backups()));
}

#[derive(Debug, Clone, Copy)]
enum Step {
    Win(&'static str),
    Prize,
    Pass,
    Look,
    Retry,
    Reload,
    Fill(bool),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    use Step::*;
    let all = vec![Win("a"), Win("b"), Win("c"), Prize, Pass, Look, Retry, Reload, Fill(true), Fill(false)];
    prop::collection::vec((0..2_usize, prop::sample::select(all)), 0..30)
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn with_two_tabs_and_a_store_that_fills_nothing_earned_is_lost_without_a_notice(steps in steps()) {
        let (quota, mut earned, mut notices) = (Quota::default(), Earnings::default(), Vec::new());
        let mut tabs = [quota.open_tab(), quota.open_tab()];
        let ending = [(0, Step::Fill(false)), (0, Step::Retry), (1, Step::Retry)];
        for (serial, (tab, step)) in steps.into_iter().chain(ending).enumerate() {
            let save = &mut tabs[tab];
            let earn = |earnings: &mut Earnings| match step {
                Step::Win(rival) => *earnings.wins.entry(rival.to_owned()).or_default() += 1,
                Step::Prize => earnings.prizes.push(serial),
                _ => earnings.passed[0] = true,
            };
            match step {
                Step::Win(_) | Step::Prize | Step::Pass => {
                    earn(&mut earned);
                    save.update(earn);
                    prop_assert_eq!(save.is_unstored(), quota.is_full.get());
                }
                Step::Look => _ = save.read::<Earnings>(),
                Step::Retry => save.retry(),
                Step::Fill(is_full) => quota.is_full.set(is_full),
                Step::Reload => {
                    let held = std::mem::replace(save, quota.open_tab()).held();
                    save.take_over(held.untold());
                }
            }
            notices.extend(told(save));
        }
        let mut next_visit = quota.open_tab();
        if notices.contains(&SaveProblem::Clash) {
            prop_assert!(notices.contains(&SaveProblem::NotStored) && !next_visit.backups().is_empty());
        } else {
            prop_assert_eq!(next_visit.read::<Earnings>(), earned);
        }
    }
}
