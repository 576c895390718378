use pocket_arcade::card_duel::duel::{DuelState, Event, Front, Move, Refusal, Situation, decide, replay};
use pocket_arcade::card_duel::review::{self, Cause};
use pocket_arcade::card_duel::solver::{self, CERTAIN, ROLLS};
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::cases;

const HANDS: &str = "player=4.2.9,3.1.5,2.5.3&opponent=4.2.4,5.3.2,2.1.5";
const ANY_FRONTS: &str = "(attack|defense|agility)(,(attack|defense|agility)){2}";

fn at(side: Side, card_index: usize, front: Front) -> Command {
    Command::play(side, Move { card_index, front })
}

#[test]
fn the_leader_chooses_the_front_whose_stat_is_added_and_the_counter_fights_there() {
    let options = format!("{HANDS}&fronts=attack,defense,agility");
    let mut duel = linked(&options, Mind::Person, seed_rolling(&[[2, 3]]));
    assert_eq!(duel.run(&select(2)), Err(Refusal::NoFrontChosen));
    duel.run(&at(Side::Player, 2, Front::Defense)).unwrap();
    assert_eq!(duel.run(&at(Side::Opponent, 1, Front::Attack)), Err(Refusal::FrontNotOpen(Front::Attack)));
    duel.run(&answer(1)).unwrap();
    assert_eq!(duel.state().round_results[0].totals(), PerSide::new(5 + 2, 3 + 3));
    assert_eq!(duel.state().open_fronts(), [Front::Attack, Front::Agility]);
    assert_eq!(duel.run(&at(Side::Player, 0, Front::Defense)), Err(Refusal::FrontNotOpen(Front::Defense)));
    let events = json!(duel.log().events);
    assert_eq!(events[0]["data"]["fronts"], json!(["attack", "defense", "agility"]));
    assert!((1..4).all(|index| events[index]["data"]["front"] == "defense"));
    assert_eq!(
        json!(at(Side::Player, 0, Front::Agility))["data"],
        json!({ "cardIndex": 0, "front": "agility" })
    );
}

#[test]
fn a_log_that_fights_a_front_which_the_duel_lacks_is_refused() {
    let mut duel = linked(&format!("{HANDS}&fronts=attack,attack,defense"), Mind::Person, 0);
    duel.run(&at(Side::Player, 0, Front::Defense)).unwrap();
    let mut saved = json!(duel);
    saved["events"][1]["data"]["front"] = "agility".into();
    assert!(serde_json::from_value::<Duel>(saved).is_err());
}

#[test]
fn a_link_needs_three_fronts_and_two_hands() {
    let refusal = |query: &str| {
        practice::duel(&Link::parse(&format!("#/x?{query}")).unwrap(), 0).unwrap_err().to_string()
    };
    for bad in ["attack,defense", "attack,defense,luck", "attack,attack,attack,attack", ""] {
        assert!(refusal(&format!("{HANDS}&fronts={bad}")).contains("three of attack, defense and agility"));
    }
    assert!(refusal("fronts=attack,defense,agility").contains("without “player”"));
}

#[test]
fn normal_leads_a_card_on_its_best_front_and_counters_by_the_fronts_stat() {
    let fronts = "fronts=attack,defense,agility";
    for seed in 0..9 {
        let mut duel = linked(
            &format!("player=1.1.1,1.1.1,1.1.1&opponent=7.1.2,1.7.2,1.1.7&{fronts}"),
            Mind::Normal,
            seed,
        );
        let_computer_move(&mut duel);
        assert_eq!(duel.state().front, duel.state().opponent_selected_index.map(|index| Front::ALL[index]));
    }
    let mut duel =
        linked(&format!("player=0.3.9,0.0.9,0.0.9&opponent=1.7.0,9.4.0,4.2.0&{fronts}"), Mind::Normal, 0);
    duel.run(&at(Side::Player, 0, Front::Defense)).unwrap();
    let_computer_move(&mut duel);
    assert_eq!(duel.state().round_results[0].places.opponent, 1);
}

/// The value by the rules themselves: every move, and for each round a seed for each gap between the dice.
fn value_by_the_decider(events: &[Event], seeds: &[[u32; 11]; 3]) -> u32 {
    let state: DuelState = replay(events).unwrap();
    let Some(side) = state.to_move() else { return solver::final_value(state.winner.unwrap()) };
    let after = |choice: Move, seed: u32| {
        decide(seed, Situation::Started(&state), &Command::play(side, choice)).unwrap()
    };
    let value = |more: &[Event]| value_by_the_decider(&[events, more].concat(), seeds);
    let values = state.moves().into_iter().map(|choice| {
        if side == state.leader {
            return value(&after(choice, 0));
        }
        let mut by_winner = Vec::new();
        let weighted = (-5_i32..=5).zip(seeds[usize::from(state.current_round) - 1]).map(|(gap, seed)| {
            let more = after(choice, seed);
            let Event::RoundResolved { winner, .. } = more[1] else { panic!("a counter resolves its round") };
            if by_winner.last().is_none_or(|&(last, _)| last != winner) {
                by_winner.push((winner, value(&more)));
            }
            (6 - gap.unsigned_abs()) * by_winner.last().unwrap().1
        });
        weighted.sum::<u32>() / ROLLS
    });
    if side == Side::Player { values.max() } else { values.min() }.unwrap()
}

fn seeds_by_gap() -> [[u32; 11]; 3] {
    let gap = |seed, round| i32::from(dice(seed, round)[0]) - i32::from(dice(seed, round)[1]);
    [1, 2, 3].map(|round| {
        std::array::from_fn(|index| (0..).find(|&seed| gap(seed, round) == index as i32 - 5).unwrap())
    })
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn the_solver_is_exact_at_every_step(mine in ANY_HAND, theirs in ANY_HAND, fronts in ANY_FRONTS, seed: u32) {
        let mut duel = linked(&format!("player={mine}&opponent={theirs}&fronts={fronts}"), Mind::Person, seed);
        let hands = PerSide::from_fn(|side| duel.state().hand(side).each_ref().map(|card| card.stats()));
        prop_assert_eq!(solver::opening_value(hands, duel.state().all_fronts()), solver::value(duel.state()));
        while let Some(side) = duel.state().to_move() {
            prop_assert_eq!(solver::value(duel.state()), value_by_the_decider(&duel.log().events, &seeds_by_gap()));
            let moves = duel.state().moves();
            duel.run(&Command::play(side, moves[seed as usize % moves.len()])).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_log_the_review_and_a_settled_result_hold_in_any_play(
        mine in ANY_HAND, theirs in ANY_HAND, fronts in ANY_FRONTS, seed: u32, picks: [usize; 6],
    ) {
        let mut duel = linked(&format!("player={mine}&opponent={theirs}&fronts={fronts}"), Mind::Person, seed);
        let mut foretold = Vec::new();
        for pick in picks {
            let Some(side) = duel.state().to_move() else { break };
            foretold.extend(solver::is_settled(duel.state()).then(|| solver::value(duel.state())));
            let moves = duel.state().moves();
            duel.run(&Command::play(side, moves[pick % moves.len()])).unwrap();
            prop_assert_eq!(&serde_json::from_value::<Duel>(json!(duel)).unwrap(), &duel);
        }
        let (end, steps) = (solver::value(duel.state()), review::steps(&duel.log().events));
        prop_assert!(end % (CERTAIN / 2) == 0 && foretold.iter().all(|&value| value == end));
        let shown = |step: &review::Step| solver::percent(step.after) - solver::percent(step.before);
        let rolls = steps.iter().filter(|step| matches!(step.cause, Cause::Roll { .. }));
        let review::Shares { picks, dice } = review::shares(&steps);
        prop_assert_eq!(dice, rolls.map(shown).sum::<i32>());
        prop_assert_eq!(solver::percent(steps[0].before) + picks.player + picks.opponent + dice, solver::percent(end));
    }
}
