//! Runs of presses, gamepads' seats, and chosen keys.

use pocket_arcade::cloverloft::controls::Key;
use pocket_arcade::engine::input::Input;
use pocket_arcade::engine::keymap::{Control, Everywhere, KeyConflict, KeySlot, Keymap};
use pocket_arcade::engine::pads::{Pads, Reading};
use pocket_arcade::engine::press_guard::{PressGuard, Source};

const HERE: Source = Source::Pointer(100.0, 400.0);
const BESIDE: Source = Source::Pointer(112.0, 391.0);
const ELSEWHERE: Source = Source::Pointer(250.0, 400.0);

fn key(code: &str) -> Source {
    Source::Key(code.to_owned())
}

/// Whether a press on a menu, `seconds` from now, works its button.
fn clicks(guard: &mut PressGuard, seconds: f64, source: Source) -> bool {
    guard.advance(seconds);
    guard.press(source, false);
    guard.allows_click()
}

#[test]
fn the_second_of_two_quick_presses_does_not_work_the_next_screen() {
    for (first, second) in [(HERE, BESIDE), (key("Enter"), key("Enter")), (key("Pad1A"), key("Pad1A"))] {
        let mut guard = PressGuard::default();
        assert!(clicks(&mut guard, 0.0, first));
        guard.change_screen();
        assert!((0..20).all(|_| !clicks(&mut guard, 0.18, second.clone())));
        assert!(clicks(&mut guard, 0.4, second));
    }
}

#[test]
fn a_deliberate_press_works_at_once() {
    for (first, second, changes) in [(HERE, ELSEWHERE, true), (HERE, key("Enter"), true), (HERE, HERE, false)]
    {
        let mut guard = PressGuard::default();
        clicks(&mut guard, 0.0, first);
        changes.then(|| guard.change_screen());
        assert!(clicks(&mut guard, 0.02, second));
    }
}

#[test]
fn thumbs_that_were_playing_work_no_button_until_they_are_still() {
    let mut guard = PressGuard::default();
    guard.press(HERE, true);
    for _ in 0..100 {
        guard.advance(0.1);
        guard.hold();
    }
    guard.change_screen();
    assert!((0..10).all(|_| !clicks(&mut guard, 0.25, ELSEWHERE) && !clicks(&mut guard, 0.25, HERE)));
    guard.hold();
    assert!(clicks(&mut guard, 0.65, HERE));
}

#[test]
fn the_pause_menu_takes_a_press_at_once() {
    let mut guard = PressGuard::default();
    guard.press(HERE, true);
    guard.leave_play();
    guard.change_screen();
    assert!(clicks(&mut guard, 0.2, HERE));
}

#[test]
fn a_finger_that_lands_in_play_and_lifts_on_a_result_does_nothing_and_a_screen_reader_is_heard() {
    let mut guard = PressGuard::default();
    guard.press(HERE, true);
    guard.change_screen();
    assert_eq!([guard.allows_click(), guard.allows_click()], [false, true]);
}

fn pad(index: u32, buttons: u32) -> Reading {
    Reading { index, is_standard: true, buttons, axes: [0.0; 4] }
}

#[test]
fn a_pad_takes_a_seat_by_a_press_and_keeps_it() {
    let (mut pads, mut input) = (Pads::default(), Input::default());
    assert!(pads.update(&[pad(0, 0), pad(1, 0), pad(2, 0)], &mut input).pressed.is_empty());
    assert_eq!(pads.update(&[pad(0, 0), pad(1, 0), pad(2, 1)], &mut input).pressed, ["Pad1A"]);
    assert_eq!(pads.update(&[pad(0, 0), pad(1, 2), pad(2, 0)], &mut input).pressed, ["Pad2B"]);
    assert!(!pads.update(&[pad(1, 0), pad(2, 0)], &mut input).unplugged, "the idle pad had no seat");
    let news = pads.update(&[pad(1, 1)], &mut input);
    assert_eq!((news.unplugged, news.pressed), (true, vec!["Pad2A".to_owned()]));
    assert_eq!(pads.update(&[pad(1, 0), pad(3, 1)], &mut input).pressed, ["Pad1A"]);
}

#[test]
fn what_rests_off_centre_on_an_unknown_device_does_nothing_and_the_rest_of_it_works() {
    let (mut pads, mut input) = (Pads::default(), Input::default());
    let pedals = Reading { index: 0, is_standard: false, buttons: 4, axes: [0.0, 1.0, -1.0, 1.0] };
    assert!((0..5).all(|_| pads.update(&[pedals], &mut input).pressed.is_empty()));
    assert_eq!(pads.seats, [None; 2]);
    let pushed = Reading { buttons: 5, axes: [1.0, 1.0, -1.0, 1.0], ..pedals };
    assert_eq!(pads.update(&[pushed], &mut input).pressed, ["Pad1A", "Pad1StickRight"]);
    assert_eq!(input.sticks, [glam::Vec2::X, glam::Vec2::ZERO]);
}

fn keymap(chosen: &[(&str, &str)]) -> Keymap {
    Keymap::new(Key::ACTIONS, &chosen.iter().map(|&(slot, code)| (slot.into(), code.into())).collect())
}

fn slot(name: &str) -> KeySlot {
    let actions = Key::ACTIONS.iter().chain(Everywhere::ACTIONS);
    actions.flat_map(|action| action.slots()).find(|slot| slot.name() == name).unwrap()
}

fn meanings<const N: usize>(keymap: &Keymap, codes: [&str; N]) -> [&'static str; N] {
    codes.map(|code| keymap.action_for(code).map_or("", |action| action.name))
}

#[test]
fn a_chosen_key_replaces_only_the_key_in_its_slot() {
    let keymap = keymap(&[("forward", "KeyI"), ("pause#2", "KeyO"), ("mute", "KeyN")]);
    assert_eq!(meanings(&keymap, ["KeyI", "KeyW", "ArrowUp"]), ["forward", "", "forward"]);
    assert_eq!(
        meanings(&keymap, ["KeyO", "KeyP", "Escape", "Pad1Start", "KeyN"]),
        ["pause", "", "pause", "pause", "mute"]
    );
    assert!(
        matches!(keymap.check(slot("jump"), "KeyO"), Err(KeyConflict::Taken(by)) if by.words() == "Pause")
    );
    assert_eq!(keymap.check(slot("jump"), "F5"), Err(KeyConflict::Reserved));
    assert_eq!(keymap.check(slot("jump"), "KeyW"), Ok(()));
    assert!(keymap.clash.is_none());
}

#[test]
fn one_key_with_two_meanings_is_reported_and_each_action_keeps_a_key() {
    let keymap = keymap(&[("forward", "KeyI"), ("jump", "KeyI")]);
    assert_eq!(meanings(&keymap, ["KeyI", "Space"]), ["forward", "jump"]);
    let clash = keymap.clash.unwrap();
    assert_eq!((&*clash.code, clash.kept.action.name, clash.moved.action.name), ("KeyI", "forward", "jump"));
}

#[test]
fn a_second_key_that_the_first_release_let_a_player_give_away_stays_given() {
    let keymap = keymap(&[("forward", "KeyI"), ("jump", "ArrowUp")]);
    assert_eq!(meanings(&keymap, ["ArrowUp"]), ["jump"]);
    assert!(keymap.clash.is_none() && keymap.key_in(slot("forward#2")).is_none());
}
