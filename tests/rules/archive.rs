//! Old dailies leave the save for its archive, and are never the worse for it.

use std::cell::Cell;
use std::rc::Rc;

use pocket_arcade::cloverloft::progress::Outcome;
use pocket_arcade::cloverloft::rules::Setup;
use pocket_arcade::engine::save::{ARCHIVE_KEY, MemoryStore, SAVE_KEY, Save, SaveProblem, Store, StoreError};
use pocket_arcade::engine::save_file::parse_file;
use serde_json::Value;

use crate::records::calendar;
use crate::saves::{Chase, DAILIES, VERSION_1, as_read, holds, stored};

/// Counts the bytes that go in and out, and can refuse one key.
#[derive(Clone, Default)]
struct Metered {
    store: MemoryStore,
    bytes: Rc<Cell<usize>>,
    refused: Rc<Cell<Option<&'static str>>>,
}

impl Store for Metered {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        let text = self.store.get(key)?;
        self.bytes.set(self.bytes.get() + text.as_ref().map_or(0, String::len));
        Ok(text)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.bytes.set(self.bytes.get() + text.len());
        if self.refused.get() == Some(key) { Err(StoreError) } else { self.store.set(key, text) }
    }
}

impl Metered {
    fn after(days: usize) -> Self {
        let store = Self::default();
        store.play(0..days);
        store
    }

    fn open_tab(&self) -> Save {
        Save::new(Box::new(self.clone()))
    }

    fn play(&self, days: std::ops::Range<usize>) {
        let outcome = Outcome { score: 9000, clovers: 30, ticks: 20_000, won: true, ..Outcome::default() };
        self.open_tab().update(|chase: &mut Chase| {
            calendar()
                .take(days.end)
                .skip(days.start)
                .for_each(|day| chase.finish(&Setup::daily(day), outcome))
        });
    }
}

fn days_in(save: &mut Save) -> usize {
    save.read::<Chase>().dailies().len()
}

fn days_in_file(file: &str) -> usize {
    days_in(&mut Save::scratch(parse_file(file.as_bytes()).unwrap()))
}

#[test]
fn a_write_moves_no_more_bytes_after_five_years_than_after_two_months() {
    let [young, old] = [59, 59 + 60 * 30].map(|days| {
        let store = Metered::after(days);
        store.bytes.set(0);
        store.open_tab().update(|chase: &mut Chase| chase.moves_learned = true);
        let bytes = store.bytes.get();
        assert_eq!(days_in(&mut store.open_tab()), days);
        bytes
    });
    assert_eq!(old, young);
}

#[test]
fn a_released_save_is_the_same_to_the_games_and_in_a_file_once_it_is_archived() {
    let (mut save, store) = stored(DAILIES);
    let before = as_read(&mut save);
    save.update(|_: &mut Chase| {});
    assert!(!store.get(SAVE_KEY).unwrap().unwrap().contains("pastDailies"));
    let mut reloaded = Save::new(Box::new(store));
    assert_eq!(as_read(&mut reloaded), before);
    let [exported, released] =
        [&reloaded.export(), DAILIES].map(|file| serde_json::from_str::<Value>(file).unwrap());
    assert_eq!(exported["bugdom"], released["bugdom"]);
    assert_eq!(reloaded.take_problem(), None);
}

#[test]
fn real_storage_with_an_archive_opens_whole() {
    let keys: Value = serde_json::from_str(include_str!("../fixtures/storage-v1-archived.json")).unwrap();
    let (mut save, store) = stored(&keys[SAVE_KEY].to_string());
    store.set(ARCHIVE_KEY, &keys[ARCHIVE_KEY].to_string()).unwrap();
    assert!(holds(&as_read(&mut save), &keys[SAVE_KEY]));
    assert_eq!(save.read::<Chase>().dailies(), stored(DAILIES).0.read::<Chase>().dailies());
    assert_eq!(save.take_problem(), None);
}

#[test]
fn an_import_replaces_the_archive_and_a_refused_one_leaves_it() {
    let store = Metered::after(200);
    let (mut save, other) = (store.open_tab(), parse_file(VERSION_1.as_bytes()).unwrap());
    store.refused.set(Some(SAVE_KEY));
    assert_eq!(save.replace(other.clone()), Err(SaveProblem::NotStored));
    assert_eq!(days_in(&mut store.open_tab()), 200);
    store.refused.set(None);
    save.replace(other).unwrap();
    assert_eq!(as_read(&mut store.open_tab()), as_read(&mut stored(VERSION_1).0));
}

#[test]
fn dailies_stay_in_the_save_until_the_archive_has_room() {
    let store = Metered::after(100);
    store.refused.set(Some(ARCHIVE_KEY));
    store.play(100..200);
    assert_eq!(days_in(&mut store.open_tab()), 200);
    store.refused.set(None);
    store.play(200..201);
    assert!(!store.get(SAVE_KEY).unwrap().unwrap().contains("pastDailies"));
    assert_eq!(days_in(&mut store.open_tab()), 201);
}

#[test]
fn a_move_that_was_cut_short_doubles_nothing() {
    let (mut save, store) = stored(DAILIES);
    save.update(|_: &mut Chase| {});
    store.set(SAVE_KEY, DAILIES).unwrap();
    assert_eq!(save.read::<Chase>().past_dailies.len(), 1);
    save.update(|_: &mut Chase| {});
    assert_eq!(save.read::<Chase>().past_dailies.len(), 1);
}

#[test]
fn an_open_tab_sees_what_another_has_archived() {
    let store = Metered::after(100);
    let mut open = store.open_tab();
    assert_eq!(days_in(&mut open), 100);
    store.play(100..200);
    assert_eq!((days_in(&mut open), days_in_file(&open.export())), (200, 200));
}

#[test]
fn the_backup_of_a_damaged_save_has_the_archived_dailies() {
    let store = Metered::after(200);
    let damaged = store.get(SAVE_KEY).unwrap().unwrap().replace(r#""standard""#, "7");
    store.set(SAVE_KEY, &damaged).unwrap();
    let mut save = store.open_tab();
    assert_eq!((days_in(&mut save), days_in_file(&save.backups()[0])), (200, 200));
}

#[test]
fn a_damaged_archive_is_told_of_once_and_backed_up() {
    let whole = Metered::after(120).get(ARCHIVE_KEY).unwrap().unwrap();
    for (damaged, days_left) in [(whole.replacen(".\"", "\"", 1), 90), (whole[..100].to_owned(), 30)] {
        let store = Metered::after(120);
        store.set(ARCHIVE_KEY, &damaged).unwrap();
        let mut save = store.open_tab();
        assert_eq!(days_in(&mut save), days_left);
        assert!(save.take_problem().unwrap().to_string().contains("a best run (Cloverloft)"));
        assert_eq!(save.backups().len(), 1);
        let mut reloaded = store.open_tab();
        assert_eq!((days_in(&mut reloaded), reloaded.take_problem()), (days_left, None));
    }
}

#[test]
fn an_archive_of_any_shape_leaves_the_save_readable() {
    for section in ["[]", "7", "null", "{}", r#"{"pastDailies":7}"#, r#"{"pastDailies":[7]}"#] {
        let (mut save, store) = stored(r#"{"version":1}"#);
        store.set(ARCHIVE_KEY, &format!(r#"{{"version":1,"bugdom":{section}}}"#)).unwrap();
        assert_eq!(save.read::<Chase>(), Chase::default(), "{section}");
        assert_eq!(days_in_file(&save.export()), 0, "{section}");
    }
}
