//! Plays each game natively from key presses, and writes down the keys and the ending.
//! `tests/e2e/shipped.test.js` presses the same keys in the optimised build, which must end alike.

use pocket_arcade::engine::input::Input;
use pocket_arcade::engine::keymap::{Action, ChosenKeys, Keymap};
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::rule_set::{Difficulty, RuleSet};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};
use serde_json::{Value, json};

const RECORDING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/shipped.jsonl");
const TICKS_PER_STEP: u32 = 18;
const MOST_STEPS: usize = 2000;

/// Holds each step's keys in turn, round and round, until `play_step` says that the game is over, and
/// returns how many steps that took. `play_step` gets the input of the first frame, and of those after it.
fn hold_in_turn(
    cycle: &[&[&str]],
    actions: &'static [Action],
    mut play_step: impl FnMut(&Input, &Input) -> bool,
) -> usize {
    let (mut keyboard, keymap) = (Input::default(), Keymap::new(actions, &ChosenKeys::new()));
    let mut held: &[&str] = &[];
    let last = cycle.iter().cycle().take(MOST_STEPS).position(|&keys| {
        held.iter().filter(|key| !keys.contains(key)).for_each(|key| keyboard.key_up(key));
        keys.iter().filter(|key| !held.contains(key)).for_each(|key| keyboard.key_down(key, false));
        held = keys;
        let [mut first, mut later] = [keyboard.take_frame(), keyboard.take_frame()];
        first.apply(&keymap);
        later.apply(&keymap);
        play_step(&first, &later)
    });
    last.expect("the game ends") + 1
}

fn wizard_match(seed: u32) -> Value {
    use wizard_duels::controls::{ACTIONS, Controls};
    use wizard_duels::rules::{Duel, Phase, Side};
    use wizard_duels::{opponent::Opponent, rivals, snapshot, tuning};
    const CYCLE: &[&[&str]] =
        &[&["Digit1"], &["Space"], &["Space", "Digit3"], &["Space"], &["KeyS"], &["Digit2"], &["Space"]];
    let (mut duel, mut controls) = (Duel::new(tuning::terms(RuleSet::Standard)), Controls::default());
    let mut opponent = Opponent::new(rivals::DUELLIST, seed);
    let steps = hold_in_turn(CYCLE, &ACTIONS, |first, later| {
        for tick in 0..TICKS_PER_STEP {
            controls.read(if tick == 0 { first } else { later }, Side::Player, false);
            duel.step([controls.take_intent(), opponent.intent(&duel)]);
        }
        matches!(duel.phase, Phase::MatchOver { .. })
    });
    let link = format!("#/wizard-duels?seed={seed}&rules=standard");
    held_game(&link, &["Play", "Got it"], CYCLE, steps, snapshot::snapshot(&duel, "match_over"))
}

fn island_run(seed: u32) -> Value {
    use cloverloft::controls::{ACTIONS, Controls};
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
    let setup = Setup { seed, difficulty: Difficulty::Easy, ..Setup::default() };
    let (mut run, mut controls) = (Run::new(setup, Start::at_level(6)), Controls::default());
    let steps = hold_in_turn(CYCLE, &ACTIONS, |first, later| {
        for tick in 0..TICKS_PER_STEP {
            controls.read(if tick == 0 { first } else { later }, 1.0);
            if run.phase == Phase::Playing {
                run.step(controls.take_intent());
            }
        }
        run.phase != Phase::Playing
    });
    let link = format!("#/cloverloft?seed={seed}&rules=standard&difficulty=easy&level=6&quality=low");
    let state = snapshot(&run, phase_name(run.phase));
    let fields = ["phase", "tick", "score", "hp", "player", "forward", "clovers", "spools", "bells"];
    let ending = fields.into_iter().map(|field| (field, state[field].clone())).collect();
    held_game(&link, &["Play"], CYCLE, steps, ending)
}

fn held_game(link: &str, buttons: &[&str], cycle: &[&[&str]], steps: usize, ending: Value) -> Value {
    json!({ "link": link, "buttons": buttons, "cycle": cycle, "steps": steps, "ticksPerStep": TICKS_PER_STEP, "ending": ending })
}

fn card_match(seed: u32) -> Value {
    let link = format!("#/card-duel/duel?seed={seed}&player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5");
    let mut duel = card_duel::offers::practice(&Link::parse(&link).unwrap(), seed).unwrap().unwrap();
    card_duel::balance::play_out(&mut duel);
    let state = duel.state();
    let keys: Vec<_> =
        state.round_results.iter().map(|round| format!("Digit{}", round.places[0] + 1)).collect();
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
