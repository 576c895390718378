//! The whole arcade in a real browser, driven from inside: `cargo test --target wasm32-unknown-unknown`.
#![cfg(target_arch = "wasm32")]

mod page;
#[path = "../common/replays.rs"]
mod replays;

use pocket_arcade::engine::save::{SAVE_KEY, Save, Store};
use pocket_arcade::platform::storage::LocalStore;
use pocket_arcade::wizard_duels::progress::Progress;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use self::page::Page;

wasm_bindgen_test_configure!(run_in_browser);

fn fighting() -> Page {
    let mut page = Page::open("#/wizard-duels?seed=1&rules=classic");
    page.press("Enter");
    page
}

fn at_the_table() -> Page {
    Page::open("#/card-duel/duel?seed=1&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5")
}

fn in_the_square() -> Page {
    let mut page = Page::open("#/cloverloft?seed=1&quality=low");
    page.press("Enter");
    page
}

#[wasm_bindgen_test]
fn seeded_games_end_as_they_do_natively() {
    assert_eq!(replays::play(), replays::RECORDED);
}

#[wasm_bindgen_test]
fn keys_reach_wizard_duels() {
    assert_eq!(fighting().press("Digit3")["projectiles"][0]["spell"], "lightning");
}

#[wasm_bindgen_test]
fn pointers_reach_wizard_duels() {
    let mut page = fighting();
    page.pointer("pointerdown", "[data-control=meditate]", 0);
    assert_eq!(page.frames(3)["wizards"][0]["meditating"], true);
    page.pointer("pointercancel", "[data-control=meditate]", 0);
    assert_eq!(page.frames(1)["wizards"][0]["meditating"], false);
}

#[wasm_bindgen_test]
fn keys_reach_card_duel() {
    assert_eq!(at_the_table().press("Digit2")["duel"]["playerSelectedIndex"], 1);
}

#[wasm_bindgen_test]
fn pointers_reach_card_duel() {
    let mut page = at_the_table();
    page.pointer("click", ".hand.mine button:last-child", 0);
    assert_eq!(page.frames(1)["duel"]["playerSelectedIndex"], 2);
}

#[wasm_bindgen_test]
fn keys_reach_cloverloft() {
    let mut page = in_the_square();
    page.key("keydown", "KeyW");
    assert!(page.frames(12)["player"]["z"].as_f64().unwrap() < -1.0);
}

#[wasm_bindgen_test]
fn pointers_reach_cloverloft() {
    let mut page = in_the_square();
    page.pointer("pointerdown", "[data-control=stick]", 100);
    page.pointer("pointermove", "[data-control=stick]", 160);
    assert!(page.frames(12)["player"]["z"].as_f64().unwrap() > 1.0);
}

#[wasm_bindgen_test]
fn wizard_duels_draws_a_blue_wizard_and_then_a_fireball() {
    let mut page = fighting();
    let is_fire = |[red, green, blue]: [u8; 3]| red > 230 && (100..200).contains(&green) && blue < 90;
    let before = page.share_of_pixels(is_fire);
    assert!(page.share_of_pixels(|[red, _, blue]| blue > 180 && red < 100) > 0.005);
    page.press("Digit1");
    page.frames(18);
    assert!(page.share_of_pixels(is_fire) > before + 0.0003);
}

#[wasm_bindgen_test]
fn card_duel_deals_its_cards_onto_the_canvas() {
    let mut page = at_the_table();
    let is_bright = |pixel: [u8; 3]| pixel.iter().any(|&channel| channel > 200);
    let before = page.share_of_pixels(is_bright);
    page.frames(70);
    assert!(page.share_of_pixels(is_bright) > before + 0.01);
}

#[wasm_bindgen_test]
fn cloverloft_draws_a_sky_a_square_and_a_verdigris_hero() {
    let mut page = in_the_square();
    assert!(page.share_of_pixels(|[red, green, blue]| red > 200 && green > 150 && blue < green) > 0.1);
    assert!(page.share_of_pixels(|[red, _, blue]| blue > 200 && blue > red.saturating_add(30)) > 0.03);
    assert!(page.share_of_pixels(|[red, green, blue]| red < 90 && green > 130 && green > blue) > 0.002);
}

#[wasm_bindgen_test]
fn a_save_goes_through_real_storage_and_back() {
    let mut page = Page::open("#/wizard-duels");
    page.press("Enter");
    // A new screen would ignore a second Enter that came at once.
    page.frames(30);
    page.press("Enter");
    page.press("KeyM");
    drop(page);
    assert!(LocalStore.get(SAVE_KEY).unwrap().unwrap().contains(r#""muted":true"#));
    assert!(Save::new(Box::new(LocalStore)).read::<Progress>().tutorial_seen);
    let state = Page::reopen("#/wizard-duels").press("Enter");
    assert_eq!((&state["phase"], &state["muted"]), (&"countdown".into(), &true.into()));
}
