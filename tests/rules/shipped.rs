//! Plays each game natively from key presses, and writes down the keys and the ending.
//! `tests/e2e/shipped.test.js` presses the same keys in the optimised build, which must end alike.

use pocket_arcade::engine::clock::MAX_TICKS_PER_FRAME;
use pocket_arcade::engine::input::Input;
use pocket_arcade::engine::keymap::{Action, ChosenKeys, Control, Keymap};
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::rule_set::{Difficulty, RuleSet};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};
use serde_json::{Value, json};

const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/shipped.jsonl");
const FRAMES_PER_STEP: usize = 3;
const MOST_FRAMES: usize = 3000;

/// Holds each step's keys in turn, round and round, until `play_frame` says that the game is over.
/// Returns how many frames that took.
fn hold_in_turn(
    cycle: &[&[&str]],
    actions: &'static [Action],
    mut play_frame: impl FnMut(&Input) -> bool,
) -> usize {
    let (mut keyboard, keymap) = (Input::default(), Keymap::new(actions, &ChosenKeys::new()));
    let mut held: &[&str] = &[];
    let last = (0..MOST_FRAMES).position(|frame| {
        let keys = cycle[frame / FRAMES_PER_STEP % cycle.len()];
        held.iter().filter(|key| !keys.contains(key)).for_each(|key| keyboard.key_up(key));
        keys.iter().filter(|key| !held.contains(key)).for_each(|key| keyboard.key_down(key, false));
        held = keys;
        let mut input = keyboard.take_frame();
        input.apply(&keymap);
        play_frame(&input)
    });
    last.expect("the game ends") + 1
}

fn wizard_match(seed: u32) -> Value {
    use wizard_duels::controls::{Controls, Key};
    use wizard_duels::rules::{Duel, Phase, Side};
    use wizard_duels::{opponent::Opponent, rivals, snapshot, terms};
    const CYCLE: &[&[&str]] =
        &[&["Digit1"], &["Space"], &["Space", "Digit3"], &["Space"], &["KeyS"], &["Digit2"], &["Space"]];
    let (mut duel, mut controls) = (Duel::new(terms::terms(RuleSet::Standard)), Controls::default());
    let mut opponent = Opponent::new(rivals::DUELLIST, seed);
    let frames = hold_in_turn(CYCLE, Key::ACTIONS, |input| {
        controls.read(input, Side::Player, false);
        for _ in 0..MAX_TICKS_PER_FRAME {
            duel.step([controls.take_intent(), opponent.intent(&duel)]);
        }
        matches!(duel.phase, Phase::MatchOver { .. })
    });
    let link = format!("#/wizard-duels?seed={seed}&rules=standard");
    held_game(&link, &["Play", "Got it"], CYCLE, frames, snapshot::snapshot(&duel, "match_over"))
}

fn island_run(seed: u32) -> Value {
    use cloverloft::controls::{Controls, Key};
    use cloverloft::rules::{Phase, Run, Setup, Start};
    use cloverloft::snapshot::{phase_name, snapshot};
    const CYCLE: &[&[&str]] = &[
        &["KeyW"],
        &["KeyW", "KeyE"],
        &["KeyW", "Space"],
        &["KeyW", "KeyD", "KeyX"],
        &["KeyW", "KeyE"],
        &["KeyA", "KeyW"],
    ];
    let setup = Setup { seed, difficulty: Difficulty::Hard, ..Setup::default() };
    let (mut run, mut controls) = (Run::new(setup, Start::at_level(6)), Controls::default());
    let frames = hold_in_turn(CYCLE, Key::ACTIONS, |input| {
        controls.read(input, 1.0);
        for _ in 0..MAX_TICKS_PER_FRAME {
            if run.phase == Phase::Playing {
                run.step(controls.take_intent());
            }
        }
        run.phase != Phase::Playing
    });
    let link = format!("#/cloverloft?seed={seed}&rules=standard&difficulty=hard&level=6&quality=low");
    let state = snapshot(&run, phase_name(run.phase));
    let fields = ["phase", "tick", "score", "hp", "player", "forward", "clovers", "spools", "bells"];
    let ending = fields.into_iter().map(|field| (field, state[field].clone())).collect();
    held_game(&link, &["Play"], CYCLE, frames, ending)
}

fn held_game(link: &str, buttons: &[&str], cycle: &[&[&str]], frames: usize, ending: Value) -> Value {
    json!({ "link": link, "buttons": buttons, "cycle": cycle, "frames": frames, "framesPerStep": FRAMES_PER_STEP, "ending": ending })
}

fn card_match(seed: u32) -> Value {
    let link = format!("#/card-duel/duel?seed={seed}&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5");
    let mut duel = card_duel::practice::duel(&Link::parse(&link).unwrap(), seed).unwrap().unwrap();
    card_duel::balance::play_out(&mut duel);
    let state = duel.state();
    let keys: Vec<_> = state
        .round_results
        .iter()
        .map(|round| format!("Digit{}", round.places[card_duel::duel::Side::Player] + 1))
        .collect();
    json!({ "link": link, "keys": keys, "ending": { "winner": state.winner, "roundResults": state.round_results } })
}

/// After a change to the rules, `RECORD_REPLAYS=1` writes the new endings down.
#[test]
fn seeded_games_from_keys_end_as_recorded() {
    let games =
        [1, u32::MAX].into_iter().flat_map(|seed| [wizard_match(seed), card_match(seed), island_run(seed)]);
    let played: String = games.map(|game| format!("{game}\n")).collect();
    if std::env::var_os("RECORD_REPLAYS").is_some() {
        std::fs::write(RECORDING, &played).unwrap();
    }
    assert_eq!(played, std::fs::read_to_string(RECORDING).unwrap());
}
