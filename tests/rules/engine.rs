use glam::Vec2;
use pocket_arcade::engine::clock::Clock;
use pocket_arcade::engine::input::Input;
use pocket_arcade::engine::keymap::{ChosenKeys, Control, Keymap, code_from_character, label};
use pocket_arcade::engine::link::{Link, LinkError};
use pocket_arcade::engine::rule_set::RuleSet;
use pocket_arcade::wizard_duels::controls::Key;
use pocket_arcade::wizard_duels::session::Message;
use pocket_arcade::{card_duel, cloverloft};
use proptest::prelude::*;

use crate::cases;

#[test]
fn ten_seconds_are_600_ticks_at_any_refresh_rate() {
    for hertz in [30, 60, 75, 144, 240] {
        let mut clock = Clock::default();
        assert_eq!(
            (0..10 * hertz).map(|_| clock.advance(1.0 / f64::from(hertz))).sum::<u32>(),
            600,
            "{hertz} Hz"
        );
    }
}

#[test]
fn a_stalled_frame_advances_six_ticks_and_owes_none() {
    let mut clock = Clock::default();
    assert_eq!([60.0, 0.0, -5.0].map(|seconds| clock.advance(seconds)), [6, 0, 0]);
}

#[test]
fn a_tap_within_one_frame_is_pressed_and_held_once() {
    let mut input = Input::default();
    input.key_down("meditate", false);
    input.key_up("meditate");
    let [first, second] = [input.take_frame(), input.take_frame()];
    assert!(
        first.just_pressed(Key::Meditate) && first.is_held(Key::Meditate) && !second.is_held(Key::Meditate)
    );
}

#[test]
fn a_click_is_not_a_key_of_the_same_name() {
    let (mut clicked, mut pressed) = (Input::default(), Input::default());
    clicked.send("skip");
    pressed.press("skip");
    assert!(clicked.was_sent(&Message::Skip) && !clicked.just_pressed(Key::Skip));
    assert!(pressed.just_pressed(Key::Skip) && !pressed.was_sent(&Message::Skip));
}

#[test]
fn each_finger_is_tracked_alone() {
    let mut input = Input::default();
    input.finger_down(1, "meditate", Vec2::ZERO);
    input.finger_down(2, "fire", Vec2::ONE);
    input.finger_up(2);
    input.take_frame();
    assert!(input.is_held(Key::Meditate) && !input.is_held(Key::Fire));
}

#[test]
fn no_game_gives_one_default_key_two_meanings() {
    for actions in [Key::ACTIONS, cloverloft::controls::Key::ACTIONS] {
        let keymap = Keymap::new(actions, &ChosenKeys::new());
        for (action, code) in
            actions.iter().flat_map(|action| action.defaults.iter().map(move |code| (action, code)))
        {
            assert_eq!(keymap.action_for(code).unwrap().name, action.name, "{code}");
        }
    }
}

#[test]
fn keys_have_short_labels_and_can_be_found_by_character() {
    assert_eq!(["KeyW", "Digit0", "ArrowUp", "Space", "Pad2LB"].map(label), ["W", "0", "↑", "Space", "LB"]);
    assert_eq!(["w", "1", " ", "ArrowUp"].map(code_from_character), ["KeyW", "Digit1", "Space", "ArrowUp"]);
}

#[test]
fn a_link_is_percent_decoded_and_keeps_its_plus_signs() {
    let link = Link::parse("#/card%2Dduel?s%65ed=1&&seed=%20+7&quest=a+b%26c").unwrap();
    assert_eq!((link.game(), link.seed()), ("card-duel", Ok(Some(7))));
    assert_eq!(link.option("quest", "", |value| Some(value.to_owned())), Ok(Some("a+b&c".to_owned())));
}

#[test]
fn a_link_gives_its_page_and_options_and_ignores_the_unknown() {
    let link = Link::parse("#/card-duel/duel/?utm=x&seed=4294967295&rules=Classic").unwrap();
    assert_eq!((link.game(), link.page()), ("card-duel", "duel"));
    assert_eq!((link.seed(), link.choice("rules")), (Ok(Some(u32::MAX)), Ok(Some(RuleSet::Classic))));
}

#[test]
fn a_link_that_was_changed_on_its_way_reads_as_it_did() {
    let read = |text: &str| {
        let link = Link::parse(text).unwrap();
        (link.game().to_owned(), link.page().to_owned(), link.seed(), link.choice::<RuleSet>("rules"))
    };
    let clean = "#/card-duel/duel?rules=classic&seed=7";
    for changed in [
        format!("{clean}."),
        format!("{clean})."),
        format!("{clean}%22%3E"),
        format!("{clean},%20"),
        format!("{clean}?fbclid=IwAR0-x_1"),
        format!("{clean}.?utm_source=a&seed=7?b=c"),
        clean.replace('&', "&amp;"),
        clean.replace('&', "?"),
        "#/card-duel/duel%3Frules%3Dclassic%26seed%3D7".to_owned(),
        "#%2Fcard-duel%2Fduel%3Frules%3Dclassic%26seed%3D7?fbclid=1".to_owned(),
    ] {
        assert_eq!(read(&changed), read(clean), "{changed}");
    }
    assert_eq!(read("#/card-duel/duel/)."), read("#/card-duel/duel"));
}

#[test]
fn a_link_joined_to_another_that_disagrees_says_so() {
    let message = Link::parse("#/cloverloft?seed=7?seed=8").unwrap().seed().unwrap_err().to_string();
    assert!(message.ends_with("gives “seed” as both “7” and “8”."), "{message}");
}

#[test]
fn a_bad_value_is_named_with_what_it_should_be() {
    for seed in ["4294967296", "-1", "1.5", "", "seven"] {
        let message =
            Link::parse(&format!("#/cloverloft?seed={seed}")).unwrap().seed().unwrap_err().to_string();
        assert_eq!(
            message,
            format!("The link gives “seed” as “{seed}”, but it must be a whole number from 0 to 4294967295.")
        );
    }
}

#[test]
fn a_link_may_be_16000_characters_and_no_more() {
    assert!(Link::parse(&"é".repeat(16_000)).is_ok());
    assert_eq!(Link::parse(&"é".repeat(16_001)), Err(LinkError::TooLong(16_001)));
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn no_text_makes_a_link_reader_panic(text in "(\\PC|[#/?&=%.,0-9-]|seed=|daily=|player=|&opponent=|1\\.2\\.3,?){0,24}") {
        let link = Link::parse(&text).unwrap();
        let daily = link.option("daily", "a date", pocket_arcade::engine::day::Day::parse);
        for error in [link.seed().err(), daily.err(), card_duel::practice::duel(&link, 0).err()].into_iter().flatten() {
            prop_assert!(error.to_string().starts_with("The link "));
        }
    }
}
