use pocket_arcade::cloverloft::rules::{Intent, Run};
use pocket_arcade::engine::save::{BACKUP_KEY, MemoryStore, SAVE_KEY, Save, SaveProblem, Store, StoreError};
use pocket_arcade::engine::save_file::{MAX_DEPTH, MAX_FILE_BYTES, Unreadable, parse_file};
use pocket_arcade::engine::settings::Settings;
use pocket_arcade::{card_duel, cloverloft, wizard_duels};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::cases;

/// Exported from the page, after some play in all three games.
pub const VERSION_1: &str = include_str!("../fixtures/save-v1.json");

/// The same save, exported again from the middle of a fleet battle, an expedition and the Voyage.
pub const EVERY_MODE: &str = include_str!("../fixtures/save-v1-every-mode.json");

/// That one again, after two months of daily Chases with one day missed, and in French.
pub const DAILIES: &str = include_str!("../fixtures/save-v1-dailies.json");

pub type Wizard = wizard_duels::progress::Progress;
pub type Cards = card_duel::progress::Progress;
pub type Chase = cloverloft::progress::Progress;
pub type Battles = card_duel::fleet::progress::Progress;
pub type Expeditions = card_duel::expedition::progress::Progress;
pub type Voyage = cloverloft::voyage::progress::Progress;

/// All that the games read of a save.
pub fn as_read(save: &mut Save) -> Value {
    let mut settings = json!(save.read::<Settings>());
    for form in [wizard_duels::settings::FORM, cloverloft::settings::FORM] {
        settings.as_object_mut().unwrap().append(form.values(save).as_object_mut().unwrap());
    }
    json!({
        "app": "pocket-arcade",
        "version": 1,
        "settings": settings,
        "wizardDuels": save.read::<Wizard>(),
        "cardDuel": save.read::<Cards>(),
        "fleetBattle": save.read::<Battles>(),
        "expedition": save.read::<Expeditions>(),
        "bugdom": save.read::<Chase>(),
        "voyage": save.read::<Voyage>(),
        "ghosts": save.read::<cloverloft::ghost::Ghosts>(),
        "streak": save.read::<pocket_arcade::engine::streak::Streak>(),
    })
}

pub fn stored(text: &str) -> (Save, MemoryStore) {
    let store = MemoryStore::default();
    store.set(SAVE_KEY, text).unwrap();
    (Save::new(Box::new(store.clone())), store)
}

fn contents(store: &MemoryStore) -> Value {
    serde_json::from_str(&store.get(SAVE_KEY).unwrap().unwrap()).unwrap()
}

fn mute(save: &mut Save) {
    save.update(|settings: &mut Settings| settings.muted = true);
}

/// Whether `whole` has everything that `part` has.
pub fn holds(whole: &Value, part: &Value) -> bool {
    match part {
        Value::Object(fields) => fields.iter().all(|(key, value)| holds(&whole[key], value)),
        _ => whole == part,
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let (mut save, _) = stored(VERSION_1);
    let read = as_read(&mut save);
    assert_eq!(save.take_problem(), None);
    assert!(holds(&read, &serde_json::from_str(VERSION_1).unwrap()));
    assert_eq!(save.read::<Wizard>().rungs_climbed(), 1);
    assert_eq!(save.read::<Cards>().campaign.quests_won(), 1);
    assert!(save.read::<Cards>().quick_duel.unwrap().roll_on_show().is_some());
    assert!(save.read::<Chase>().checkpoint.is_some());
}

#[test]
fn a_save_with_every_mode_in_it_opens_whole() {
    let (mut save, _) = stored(EVERY_MODE);
    assert!(holds(&as_read(&mut save), &serde_json::from_str(EVERY_MODE).unwrap()));
    assert_eq!(save.take_problem(), None);
    assert_eq!(save.read::<Battles>().battle.unwrap().replay().accepted, 5);
    assert_eq!(save.read::<Expeditions>().unfinished().len(), 1);
    assert_eq!((save.read::<Voyage>().stamps(), save.read::<Voyage>().checkpoint.unwrap().level), (1, 2));
}

#[test]
fn a_save_with_a_streak_a_ghost_and_bundled_dailies_opens_whole() {
    let (mut save, _) = stored(DAILIES);
    let read = as_read(&mut save);
    assert!(holds(&read, &serde_json::from_str(DAILIES).unwrap()));
    assert_eq!(save.take_problem(), None);
    assert_eq!((&read["settings"]["language"], &read["streak"]["days"]), (&json!("fr"), &json!(61)));
    let chase = save.read::<Chase>();
    assert_eq!((chase.past_dailies.len(), chase.dailies().len()), (1, 61));
    assert!(chase.dailies().values().all(|outcome| outcome.clovers > 0 && outcome.score > 0));
    let (course, ghost) = read["ghosts"].as_object().unwrap().iter().next().unwrap();
    assert!(cloverloft::ghost::path::Ghost::from_text(ghost.as_str().unwrap(), course).is_some());
}

#[test]
fn unknown_fields_survive_a_load_and_a_save() {
    let mut future: Value = serde_json::from_str(VERSION_1).unwrap();
    future["pinball"] = json!({ "best": 9 });
    future["settings"]["haptics"] = json!([1, 2]);
    future["cardDuel"]["quickDuel"]["events"][0]["data"]["weather"] = "ion storm".into();
    let (mut save, store) = stored(&future.to_string());
    mute(&mut save);
    save.update(|cards: &mut Cards| cards.quick_duel.as_mut().unwrap().proceed());
    future["settings"]["muted"] = true.into();
    future["settings"]["language"] = Value::Null;
    future["cardDuel"]["quickDuel"]["continued"] = 1.into();
    assert_eq!(contents(&store), future);
}

#[test]
fn what_is_removed_stays_removed() {
    let (mut save, store) = stored(r#"{"version":1,"settings":{"keys":{"fire":"KeyQ"}}}"#);
    save.update(|settings: &mut Settings| settings.keys.clear());
    assert_eq!(contents(&store)["settings"]["keys"], json!({}));
}

#[test]
fn two_copies_keep_each_others_progress() {
    let (mut first, store) = stored(VERSION_1);
    let mut second = Save::new(Box::new(store));
    let before = second.read::<Wizard>().lessons_passed;
    for save in [&mut first, &mut second] {
        save.update(|wizard: &mut Wizard| wizard.lessons_passed += 1);
    }
    assert_eq!(first.read::<Wizard>().lessons_passed, before + 2);
}

#[test]
fn damaged_text_is_reported_once_and_kept() {
    for (text, cause) in [
        (&VERSION_1[..90], "cut off"),
        ("null", "not a Pocket"),
        (r#"{"version":1,"settings":7}"#, "a setting"),
    ] {
        let (mut save, store) = stored(text);
        mute(&mut save);
        assert!(save.take_problem().unwrap().to_string().contains(cause), "{cause}");
        assert_eq!(save.take_problem(), None);
        assert_eq!(store.get(BACKUP_KEY).unwrap().as_deref(), Some(text));
        assert_eq!(contents(&store)["settings"]["muted"], true);
    }
}

#[test]
fn a_damaged_duel_costs_only_itself() {
    let mut damaged: Value = serde_json::from_str(VERSION_1).unwrap();
    damaged["cardDuel"]["quickDuel"]["events"][1]["data"]["cardIndex"] = 3.into();
    let (mut save, _) = stored(&damaged.to_string());
    assert_eq!(save.read::<Cards>(), Cards { quick_duel: None, ..stored(VERSION_1).0.read() });
    assert!(save.take_problem().unwrap().to_string().contains("the unfinished quick duel (Card Duel)"));
}

#[test]
fn damaged_sections_cost_no_other_and_share_one_backup() {
    let mut damaged: Value = serde_json::from_str(VERSION_1).unwrap();
    damaged["cardDuel"]["ships"] = 3.into();
    damaged["settings"]["muted"] = "maybe".into();
    let (mut save, _) = stored(&damaged.to_string());
    let (mut clean, _) = stored(VERSION_1);
    assert_eq!(save.read::<Cards>(), Cards { ships: Default::default(), ..clean.read() });
    assert_eq!(save.read::<Settings>(), clean.read());
    assert_eq!(save.backups(), [damaged.to_string()]);
    let names = ["a ship's wins and losses (Card Duel)", "a setting (Pocket Arcade)"];
    assert_eq!(save.take_problem(), Some(SaveProblem::Damaged(names.map(String::from).into())));
}

#[test]
fn a_newer_save_is_never_written_over() {
    let newer = r#"{"version":2,"settings":{"muted":"sometimes"}}"#;
    let (mut save, store) = stored(newer);
    mute(&mut save);
    assert!(save.read::<Settings>().muted);
    assert_eq!(save.replace(parse_file(VERSION_1.as_bytes()).unwrap()), Err(SaveProblem::Newer(2)));
    assert_eq!(save.take_problem(), Some(SaveProblem::Newer(2)));
    assert_eq!(store.get(SAVE_KEY).unwrap().as_deref(), Some(newer));
    assert_eq!(save.export(), newer);
}

#[test]
fn with_full_storage_play_goes_on_after_one_notice() {
    struct Full;
    impl Store for Full {
        fn get(&self, _: &str) -> Result<Option<String>, StoreError> {
            Ok(None)
        }
        fn set(&self, _: &str, _: &str) -> Result<(), StoreError> {
            Err(StoreError)
        }
    }
    let mut save = Save::new(Box::new(Full));
    mute(&mut save);
    mute(&mut save);
    assert_eq!(save.replace(parse_file(VERSION_1.as_bytes()).unwrap()), Err(SaveProblem::NotStored));
    assert_eq!((save.take_problem(), save.take_problem()), (Some(SaveProblem::NotStored), None));
    assert!(parse_file(save.export().as_bytes()).unwrap()["settings"]["muted"] == true);
}

#[test]
fn a_file_that_has_been_through_an_editor_reads_the_same() {
    let clean = parse_file(VERSION_1.as_bytes()).unwrap();
    let pretty = serde_json::to_string_pretty(&clean).unwrap().replace('\n', "\r\n");
    let fields: Vec<String> =
        clean.iter().rev().map(|(key, value)| format!("\t\"{key}\" : {value}")).collect();
    let pointed = pretty.replace(": 1,", ": 1.0,");
    assert_ne!(pointed, pretty);
    for text in
        [pretty.clone(), pointed, format!("\u{feff}{pretty}"), format!("\n{{{}}}\n\n", fields.join(",\n"))]
    {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(parse_file(&bytes).as_ref(), Ok(&clean));
        }
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let nested = |depth| {
        format!(r#"{{"app":"pocket-arcade","version":1,"a":{}"]["{}}}"#, "[".repeat(depth), "]".repeat(depth))
    };
    assert!(parse_file(nested(MAX_DEPTH - 1).as_bytes()).is_ok());
    for (bytes, cause) in [
        (nested(MAX_DEPTH).into_bytes(), Unreadable::TooDeep),
        (vec![b' '; MAX_FILE_BYTES + 1], Unreadable::TooLarge),
        (vec![b' '; MAX_FILE_BYTES], Unreadable::Empty),
        (b"\x89PNG\r\n".to_vec(), Unreadable::NotText),
        (b"{\n  oops".to_vec(), Unreadable::NotJson { line: 2, column: 3 }),
        (VERSION_1.as_bytes()[..50].to_vec(), Unreadable::CutOff),
        (br#"{"version":1}"#.to_vec(), Unreadable::Foreign),
        (br#"{"version":3,"name":"other"}"#.to_vec(), Unreadable::Foreign),
        (br#"{"app":"pocket-arcade","version":2}"#.to_vec(), Unreadable::Newer(2)),
    ] {
        assert_eq!(parse_file(&bytes), Err(cause));
    }
}

/// Does with a save what the page would, and returns whether it was all readable.
fn play_from(save: &mut Save) -> bool {
    save.read::<Settings>().speed();
    save.read::<pocket_arcade::wizard_duels::settings::Settings>();
    save.read::<pocket_arcade::cloverloft::settings::Settings>().camera_factor();
    save.read::<Wizard>().best();
    let (chase, cards) = (save.read::<Chase>(), save.read::<Cards>());
    let _ = (chase.best(), cards.best(), card_duel::cards::ids(&cards.campaign.available()));
    if let Some(checkpoint) = chase.checkpoint {
        Run::new(checkpoint.setup, checkpoint.start).step(Intent::default());
    }
    for mut duel in cards.quick_duel.into_iter().chain(cards.campaign.duel) {
        card_duel::balance::play_out(&mut duel);
        card_duel::review::steps(&duel.log().events);
    }
    save.take_problem().is_none()
}

pub fn pointers(value: &Value, path: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(key, child)| pointers(child, format!("{path}/{key}")))
        .chain([path.clone()])
        .collect()
}

#[test]
fn no_odd_value_anywhere_in_a_save_causes_a_panic_or_a_silent_loss() {
    let clean: Value = serde_json::from_str(VERSION_1).unwrap();
    for pointer in pointers(&clean, String::new()) {
        for odd in [
            json!(null),
            json!(0),
            json!(255),
            json!(u32::MAX),
            json!(-1),
            json!("opponent"),
            json!(true),
            json!([]),
        ] {
            let mut changed = clean.clone();
            *changed.pointer_mut(&pointer).unwrap() = odd;
            let (mut save, store) = stored(&changed.to_string());
            let kept_in = if play_from(&mut save) || pointer == "/version" && save.backups().is_empty() {
                SAVE_KEY
            } else {
                BACKUP_KEY
            };
            assert_eq!(store.get(kept_in).unwrap(), Some(changed.to_string()), "{pointer}");
        }
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn no_bytes_make_the_reader_panic(
        noise in prop::collection::vec(any::<u8>(), 0..12),
        at in 0..VERSION_1.len(),
        keep in prop::sample::select(vec![0, usize::MAX]),
    ) {
        let mut bytes: Vec<u8> = VERSION_1.bytes().take(keep).collect();
        let at = at.min(bytes.len());
        bytes.splice(at..(at + 1).min(bytes.len()), noise);
        match parse_file(&bytes) {
            Ok(sections) => _ = play_from(&mut Save::scratch(sections)),
            Err(cause) => prop_assert!(cause.to_string().starts_with("it ")),
        }
    }
}
