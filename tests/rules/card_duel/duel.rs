use pocket_arcade::card_duel::campaign::Campaign;
use pocket_arcade::card_duel::duel::{Phase, Refusal, Situation, Winner, decide, replay};
use pocket_arcade::card_duel::words::Commentary;
use pocket_arcade::card_duel::{offers, quests};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::cases;

/// Creditor, Phoenix and Bulwark, and Raider, Gunship and Scout.
const MINE: &str = "4.2.2,3.1.5,2.5.3";
const THEIRS: &str = "4.2.4,5.3.2,2.1.5";

fn played(rolls: &[[u8; 2]], cards: &[[usize; 2]]) -> Duel {
    let mut duel = duel_of(MINE, THEIRS, Mind::Person, seed_rolling(rolls));
    cards.iter().for_each(|&cards| play_round(&mut duel, cards));
    duel
}

#[test]
fn creditor_rolling_3_ties_with_scout_rolling_5_and_both_are_eliminated() {
    let duel = played(&[[3, 5]], &[[0, 2]]);
    let (state, round) = (duel.state(), &duel.state().round_results[0]);
    assert_eq!((&*round.player_card.name, &*round.opponent_card.name), ("Creditor", "Scout"));
    assert_eq!((round.player_total, round.opponent_total, round.winner), (7, 7, Winner::Draw));
    assert!(state.player_cards[0].is_eliminated && state.opponent_cards[2].is_eliminated);
    assert_eq!((state.first_player, state.leader), (Side::Opponent, Side::Player), "a draw passes the lead");
}

#[test]
fn creditor_with_4_plus_5_beats_raider_with_4_plus_3_survives_spent_and_leads() {
    let mut duel = played(&[[5, 3]], &[[0, 0]]);
    let (state, round) = (duel.state(), &duel.state().round_results[0]);
    assert_eq!((round.player_total, round.opponent_total, round.winner), (9, 7, Winner::Player));
    assert!(!state.player_cards[0].is_eliminated && state.opponent_cards[0].is_eliminated);
    assert_eq!((state.current_round, state.phase), (2, Phase::PlayerSelect));
    assert_eq!(duel.run(&select(0)), Err(Refusal::Spent("Creditor".to_owned())));
}

#[test]
fn more_agility_leads_and_the_player_leads_among_equals() {
    let leader = |theirs| duel_of("1.1.1,1.1.2,1.1.3", theirs, Mind::Easy, 0).state().first_player;
    assert_eq!(
        ["9.9.5,9.9.0,9.9.0", "0.0.2,0.0.2,0.0.2", "0.0.7,0.0.0,0.0.0"].map(leader),
        [Side::Player, Side::Player, Side::Opponent]
    );
}

#[test]
fn two_wins_end_the_duel_at_once() {
    let mut duel = played(&[[6, 1], [6, 1]], &[[0, 0], [1, 1]]);
    assert_eq!((duel.state().winner, duel.state().phase), (Some(Winner::Player), Phase::Resolved));
    assert_eq!(duel.run(&select(2)), Err(Refusal::Finished));
}

#[test]
fn one_win_and_two_draws_take_the_duel() {
    assert_eq!(
        played(&[[1, 2], [3, 1], [1, 1]], &[[0, 0], [1, 1], [2, 2]]).state().winner,
        Some(Winner::Opponent)
    );
}

#[test]
fn the_tie_break_is_told_of_at_a_drawn_round_and_at_a_level_end() {
    let note = |rolls: &[[u8; 2]]| {
        let last = rolls.len() - 1;
        let mut duel = played(rolls, &[[0, 0], [1, 1]][..last]);
        for _ in 0..2 {
            let side = duel.state().to_move().unwrap();
            let next = *duel.state().moves().first().unwrap();
            duel.run(&Command::play(side, next)).unwrap();
        }
        Commentary::new(&duel).tie_break().map(|note| note.words())
    };
    assert_eq!(note(&[[2, 1]]), None);
    assert!(note(&[[1, 1]]).unwrap().starts_with("If the rounds end level"));
    assert!(note(&[[2, 1], [1, 1], [1, 1]]).unwrap().starts_with("The rounds are level"));
    assert_eq!(note(&[[6, 1], [6, 1]]), None);
}

#[test]
fn level_wins_go_to_the_survivors_totals() {
    for (rolls, winner, arithmetic) in [
        ([[2, 1], [1, 1], [1, 1]], Winner::Opponent, "Creditor 4 + 2 + 2 = 8 against Gunship 5 + 3 + 2 = 10"),
        ([[1, 1], [6, 1], [1, 2]], Winner::Player, "Phoenix 3 + 1 + 5 = 9 against Scout 2 + 1 + 5 = 8"),
        ([[1, 2], [3, 1], [2, 1]], Winner::Draw, "Bulwark 2 + 5 + 3 = 10 against Raider 4 + 2 + 4 = 10"),
        ([[1, 1], [3, 1], [1, 1]], Winner::Draw, "no ship, 0 against no ship, 0"),
    ] {
        let duel = played(&rolls, &[[0, 0], [1, 1], [2, 2]]);
        assert_eq!(duel.state().winner, Some(winner));
        let reckoning = Commentary::new(&duel).reckoning();
        assert!(reckoning.replace('\u{a0}', " ").contains(arithmetic), "{arithmetic}");
        assert!(!reckoning.contains("+ "), "a line could break inside a sum");
    }
}

#[test]
fn each_refusal_names_its_reason() {
    let offer = offers::quest(quests::last(), &Campaign::default().available());
    let start = |ids: [&str; 3]| Command::StartDuel { player_card_ids: ids.map(str::to_owned) };
    let before_start = |command| decide(0, Situation::Offered(&offer), &command).unwrap_err();
    assert_eq!(before_start(start(["creditor", "nova", "manta"])), Refusal::NotOwned("nova".to_owned()));
    assert_eq!(before_start(start(["manta", "creditor", "manta"])), Refusal::PickedTwice("manta".to_owned()));
    assert_eq!(before_start(select(0)), Refusal::NotStarted);
    let mut duel = duel_of(MINE, THEIRS, Mind::Easy, 0);
    assert_eq!(duel.run(&select(0)), Err(Refusal::WrongTurn));
    let_computer_move(&mut duel);
    assert_eq!((opponent::command(&duel), duel.run(&answer(1))), (None, Err(Refusal::WrongTurn)));
    assert_eq!(duel.run(&select(3)), Err(Refusal::NoSuchCard(3)));
    assert_eq!(duel.run(&start(["a", "b", "c"])), Err(Refusal::AlreadyStarted));
}

#[test]
fn the_state_events_and_commands_have_their_published_names() {
    let keys = |value: &Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    let duel = played(&[[6, 1], [6, 1]], &[[0, 0], [1, 1]]);
    let (state, events) = (json!(duel.state()), json!(duel.log().events));
    assert_eq!(
        keys(&state),
        "battleId context currentRound firstPlayer leader opponentCards opponentSelectedIndex phase playerCards \
         playerSelectedIndex questId roundResults winner"
    );
    assert_eq!(
        keys(&state["playerCards"][0]),
        "agility attack defense faction id isEliminated isPlayed name"
    );
    assert_eq!(
        keys(&state["roundResults"][0]),
        "opponentCard opponentRoll opponentTotal playerCard playerRoll playerTotal round winner"
    );
    for (index, kind, fields) in [
        (0, "DUEL_STARTED", "battleId context firstPlayer opponentCards playerCards questId"),
        (1, "DUEL_CARD_SELECTED", "battleId cardIndex player round"),
        (
            3,
            "DUEL_ROUND_RESOLVED",
            "battleId opponentCard opponentRoll opponentTotal opponentWins playerCard playerRoll playerTotal playerWins round winner",
        ),
        (7, "DUEL_RESOLVED", "battleId opponentWins playerWins winner"),
    ] {
        assert_eq!((events[index]["type"].as_str(), &*keys(&events[index]["data"])), (Some(kind), fields));
    }
    assert_eq!(
        json!([
            Command::StartDuel { player_card_ids: ["a", "b", "c"].map(str::to_owned) },
            select(2),
            answer(1)
        ]),
        json!([
            { "type": "START_DUEL", "data": { "playerCardIds": ["a", "b", "c"] } },
            { "type": "SELECT_DUEL_CARD", "data": { "cardIndex": 2 } },
            { "type": "PROCESS_OPPONENT_DUEL_TURN", "data": { "cardIndex": 1 } },
        ])
    );
}

#[test]
fn the_screen_holds_each_roll_until_the_player_continues() {
    let mut duel = played(&[[5, 3]], &[[0, 0]]);
    assert_eq!(duel.shown_phase(), Phase::Resolution);
    duel.proceed();
    duel.proceed();
    assert_eq!((duel.shown_phase(), duel.log().continued), (Phase::PlayerSelect, 1));
}

#[test]
fn normal_counters_with_its_weakest_stronger_card_or_else_its_weakest() {
    for (led, expected) in [(0, 2), (1, 0), (2, 1)] {
        let mut duel = duel_of("2.0.9,4.0.9,7.0.9", "7.0.0,2.0.0,4.0.0", Mind::Normal, 0);
        duel.run(&select(led)).unwrap();
        let_computer_move(&mut duel);
        assert_eq!(duel.state().round_results[0].places, PerSide::new(led, expected));
    }
}

#[test]
fn the_dice_are_uniform_and_independent() {
    const ROLLS: u32 = 36_000;
    let pairs: [fn(u32) -> [u8; 2]; 3] = [
        |seed| dice(seed, 1),
        |seed| [dice(seed, 2)[0], dice(seed, 3)[0]],
        |seed| [dice(2 * seed, 1)[1], dice(2 * seed + 1, 1)[1]],
    ];
    for pair in pairs {
        let mut counts = [0.0_f32; 36];
        (0..ROLLS).map(pair).for_each(|[first, second]| counts[usize::from(first * 6 + second - 7)] += 1.0);
        let chi_squared: f32 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!(
            chi_squared < 66.6,
            "{chi_squared} would happen once in a thousand, with 35 degrees of freedom"
        );
    }
}

#[test]
fn a_practice_link_needs_two_well_formed_hands() {
    let refusal = |query: &str| {
        practice::duel(&Link::parse(&format!("#/x?{query}")).unwrap(), 0).unwrap_err().to_string()
    };
    assert!(refusal(&format!("player={MINE}")).contains("without “opponent”"));
    for bad in ["4.2.2,3.1.5", "10.2.2,3.1.5,2.5.3", "4.2,3.1.5,2.5.3", "1.1.1,1.1.1,1.1.1,1.1.1"] {
        assert!(
            refusal(&format!("player={MINE}&opponent={bad}")).contains(&format!("“opponent” as “{bad}”"))
        );
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_log_always_gives_the_state_and_a_refusal_changes_nothing(
        mine in ANY_HAND,
        theirs in ANY_HAND,
        seed: u32,
        commands in prop::collection::vec(prop_oneof![(0..4_usize).prop_map(answer), (0..4_usize).prop_map(select)], 40),
    ) {
        let mut duel = duel_of(&mine, &theirs, Mind::Person, seed);
        for command in commands {
            let before = duel.clone();
            prop_assert_eq!(duel.run(&command).is_err(), duel == before);
            prop_assert_eq!(&replay(&duel.log().events).unwrap(), duel.state());
            prop_assert_eq!(&serde_json::from_value::<Duel>(json!(duel)).unwrap(), &duel);
        }
        for round in &duel.state().round_results {
            prop_assert_eq!([round.player_roll, round.opponent_roll], dice(seed, round.round));
        }
    }
}
