//! What the compiler cannot check about markup, text and content.

use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use pocket_arcade::engine::keymap::{Control, Everywhere};
use pocket_arcade::engine::message;
use pocket_arcade::engine::request::{Dialog, Place, Request};
use pocket_arcade::markup::{self, Markup, Piece};
use pocket_arcade::text::{self, Locale, Text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub fn files_under(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

fn values_of(attribute: &str, html: &str) -> Vec<String> {
    let starts = html.split(&format!(" {attribute}=\"")).skip(1).map(str::to_owned).collect::<Vec<_>>();
    starts.iter().map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

/// Every button sends an `M` or a request to the shell, every scene is an `S`, and every key is a `C`.
pub fn check_markup<M: DeserializeOwned, S: FromStr, C: Control>(markup: Markup) {
    let html = markup.html();
    for action in values_of("data-action", &html) {
        let (own, shared) = (message::read::<M>(&action), message::read::<Request>(&action));
        assert!(own.is_some() != shared.is_some(), "“{action}” must be exactly one message");
    }
    for scene in values_of("data-when", &html).iter().flat_map(|scenes| scenes.split(' ')) {
        assert!(scene.parse::<S>().is_ok(), "“{scene}” is not a scene");
    }
    for control in [values_of("data-key", &html), values_of("data-control", &html)].concat() {
        assert!(C::from_name(&control).is_some(), "“{control}” is not a control");
    }
}

#[test]
fn the_shells_markup_names_only_its_own_requests_dialogs_and_controls() {
    #[derive(Deserialize)]
    enum NoMessage {}
    check_markup::<NoMessage, Dialog, Everywhere>(markup::shell::dialogs::MARKUP);
    check_markup::<NoMessage, Place, Everywhere>(markup::shell::index::MARKUP);
    check_markup::<NoMessage, Dialog, Everywhere>(markup::shell::settings::MARKUP);
    for field in values_of("data-field", &markup::shell::settings::MARKUP.html()) {
        assert!(message::read::<Request>(&format!(r"{field}:C:\fakepath\save.json")).is_some(), "{field}");
    }
}

#[test]
fn words_stay_text_around_the_markup_that_fills_them() {
    const MARKUP: Markup = Markup(&[Piece::Words(Text::at(0, 0), &[("key", "<kbd></kbd>")])]);
    Locale { words: [&["<b> & \"{key}\""]; _], ..*Locale::in_force() }.adopt();
    assert_eq!(MARKUP.html(), "&lt;b> &amp; &quot;<kbd></kbd>&quot;");
}

#[test]
fn a_value_with_braces_is_not_filled_in_again() {
    assert_eq!(text::shell::keys_chosen("{key}", "Q"), "“{key}” is now Q.");
}

#[test]
fn every_string_is_used() {
    for (area, items) in text::LEFT_TO_CODE {
        let folders = if *area == "shell" { vec!["shell", "engine", "platform"] } else { vec![*area] };
        let files = folders.iter().flat_map(|folder| files_under(format!("src/{folder}"), "rs"));
        let code: String = files.map(|file| fs::read_to_string(file).unwrap()).collect();
        let named =
            code.split("text::").map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        let named: Vec<_> = named.flatten().collect();
        let unused: Vec<_> = items.iter().filter(|item| !named.contains(item)).collect();
        assert!(unused.is_empty(), "nothing in {area} uses {unused:?}");
    }
}

#[test]
fn content_is_ron() {
    for file in files_under("content", "ron") {
        if let Err(fault) = ron::from_str::<ron::Value>(&fs::read_to_string(&file).unwrap()) {
            panic!("{}: {fault}", file.display());
        }
    }
}

#[test]
fn a_message_keeps_its_payload_through_markup() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Message {
        GotIt,
        Pick(String),
        Seat(u8, u8),
        Ask(Request),
        Quest { place: u8 },
    }
    for (sent, spelling) in [
        (Message::GotIt, "got-it"),
        (Message::Pick("courier".into()), "pick:courier"),
        (Message::Pick("7".into()), r#"pick:"7""#),
        (Message::Pick("a:b".into()), r#"pick:"a:b""#),
        (Message::Seat(0, 2), "seat:[0,2]"),
        (Message::Ask(Request::Help), "ask:help"),
        (Message::Quest { place: 3 }, "quest:place:3"),
    ] {
        assert_eq!(message::spell(&sent), spelling);
        assert_eq!(message::read(spelling), Some(sent));
    }
    assert_eq!(message::read::<Message>("seat:left"), None);
}
