//! Every language has every string, and the page has the same English as its catalogue.

#[path = "../../build/entries.rs"]
mod entries;

use std::collections::BTreeSet;
use std::fs;

use pocket_arcade::engine::day::Day;
use pocket_arcade::engine::language::Language;
use pocket_arcade::engine::link::{Choice, Link};
use pocket_arcade::text::{self, Locale, Number};

use self::entries::Entries;
use crate::screens::files_under;

fn catalogue(language: &str, area: &str) -> Entries {
    let path = format!("text/{language}/{area}.toml");
    let toml = fs::read_to_string(&path).unwrap_or_else(|fault| panic!("{path}: {fault}"));
    entries::parse(&toml).unwrap_or_else(|fault| panic!("{path}: {fault}"))
}

fn areas() -> impl Iterator<Item = &'static str> {
    text::AREAS.into_iter().chain(["page"])
}

fn faults(english: &Entries, own: &Entries) -> Vec<String> {
    let lacking = english.iter().filter_map(|(id, english)| match own.get(id) {
        None => Some(format!("{id} is missing")),
        Some(own) => {
            (!own.can_stand_for(english)).then(|| format!("{id} must have {:?}", english.parameters()))
        }
    });
    lacking
        .chain(own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id} is unused")))
        .collect()
}

#[test]
fn a_missing_string_an_unused_one_and_a_wrong_placeholder_are_each_found() {
    let english = r#"a = "A", b = "{name} wins", c = { one = "A ship", other = "{count} ships" }, d = "D""#;
    let own = r#"b = "{nom} gagne", c = { one = "Un vaisseau", other = "Des vaisseaux" }, d = "D", e = "E""#;
    let [english, own] =
        [english, own].map(|strings| entries::parse(&format!("x = {{ {strings} }}")).unwrap());
    assert_eq!(
        faults(&english, &own),
        ["x.a is missing", r#"x.b must have ["name"]"#, r#"x.c must have ["count"]"#, "x.e is unused"]
    );
}

#[test]
fn every_language_has_every_string_with_its_placeholders_and_no_other() {
    let folders: BTreeSet<_> =
        fs::read_dir("text").unwrap().map(|folder| folder.unwrap().file_name()).collect();
    assert_eq!(folders, Language::NAMES.iter().map(|(name, _)| name.into()).collect());
    for (language, _) in Language::NAMES {
        assert_eq!(files_under(format!("text/{language}"), "toml").len(), areas().count(), "{language}");
        for area in areas() {
            let faults = faults(&catalogue("en", area), &catalogue(language, area));
            assert!(faults.is_empty(), "text/{language}/{area}.toml: {faults:#?}");
        }
    }
}

#[test]
fn where_nought_takes_the_singular_the_singular_shows_its_count() {
    for (language, area) in areas().flat_map(|area| [("fr", area), ("pt", area)]) {
        for (id, entry) in catalogue(language, area) {
            if let [one, other] = entry.forms()[..] {
                assert!(one.contains("{count}") || !other.contains("{count}"), "{language}: {id}");
            }
        }
    }
}

#[test]
fn the_page_uses_all_of_its_strings_and_spells_them_as_its_catalogue_does() {
    let (words, page) = (catalogue("en", "page"), fs::read_to_string("index.html").unwrap());
    let scripts: String =
        files_under("www", "js").iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let mut used = BTreeSet::new();
    for (attribute, before, after) in [(" data-text=\"", ">", '<'), (" data-label=\"", "aria-label=\"", '"')]
    {
        for (id, rest) in page.split(attribute).skip(1).filter_map(|rest| rest.split_once('"')) {
            let written = rest.split_once(before).unwrap().1.split(after).next().unwrap();
            assert_eq!(words.get(id).map(|entry| entry.forms()), Some(vec![written]), "{id}");
            used.insert(id);
        }
    }
    let named =
        scripts.split('"').filter(|quoted| quoted.starts_with("cause.") || quoted.starts_with("loading."));
    used.extend(named);
    assert_eq!(used, words.keys().map(String::as_str).collect());
}

#[test]
fn plurals_numbers_and_dates_follow_the_language_in_force() {
    let day = Day::parse("2027-03-04").unwrap();
    let said = || (text::records::streak_days(0), Number(6000).to_string(), day.spoken());
    assert_eq!(said(), ("0 days".into(), "6000".into(), "2027-03-04".into()));
    let (number, date) = (|number| format!("n{number}"), |day: &str| format!("d{day}"));
    Locale { is_one: |count| count < 2, number, date, ..*Locale::in_force() }.adopt();
    assert_eq!(said(), ("0 day".into(), "n6000".into(), "d2027-03-04".into()));
}

#[test]
fn a_link_may_name_a_language_with_its_region_and_one_that_we_lack_is_named() {
    let of = |link| Language::of(&Link::parse(link).unwrap());
    assert_eq!(of("#/"), Ok(None));
    assert_eq!(of("#/?lang=de"), Ok(Some(Language::De)));
    assert_eq!(of("#/cloverloft?seed=1&lang=PT-br."), Ok(Some(Language::Pt)));
    assert!(
        of("#/?lang=ja")
            .unwrap_err()
            .to_string()
            .ends_with("“ja”, but it must be one of: en, de, es, fr, it, pt.")
    );
}
