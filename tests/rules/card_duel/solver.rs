use pocket_arcade::card_duel::balance::play_out;
use pocket_arcade::card_duel::review::{self, Cause};
use pocket_arcade::card_duel::solver::{self, CERTAIN, Odds, odds};
use pocket_arcade::engine::statistics::mean;
use proptest::prelude::*;

use super::*;
use crate::cases;

#[test]
fn one_rounds_odds_are_exact() {
    let table =
        [[15, 6, 15], [21, 5, 10], [26, 4, 6], [30, 3, 3], [33, 2, 1], [35, 1, 0], [36, 0, 0], [36, 0, 0]];
    for (lead, [wins, ties, losses]) in (0..).zip(table) {
        assert_eq!(
            (odds(lead), odds(-lead)),
            (Odds { wins, ties, losses }, Odds { wins: losses, ties, losses: wins })
        );
    }
}

#[test]
fn three_known_positions_have_their_exact_values_and_best_openings() {
    for (mine, theirs, leader, opening, (numerator, denominator)) in [
        ("4.2.2,3.1.5,2.5.3", "4.2.4,5.3.2,2.1.5", Side::Opponent, 0, (1519, 5184)),
        ("6.1.3,4.3.4,2.4.4", "5.2.2,4.1.3,3.3.3", Side::Player, 2, (13763, 23328)),
        ("5.1.4,3.2.3,1.5.2", "3.4.3,3.2.3,3.1.3", Side::Player, 1, (2119, 3888)),
    ] {
        let duel = duel_of(mine, theirs, Mind::Hard, 0);
        assert_eq!(
            (duel.state().leader, solver::best_move(duel.state()).map(|best| best.card_index)),
            (leader, Some(opening))
        );
        assert_eq!(u64::from(solver::value(duel.state())) * denominator, u64::from(CERTAIN) * numerator);
    }
}

#[test]
fn the_review_names_the_better_card_and_its_shares_add_up() {
    let mut duel = duel_of("6.1.3,4.3.4,2.4.4", "5.2.2,4.1.3,3.3.3", Mind::Hard, 1);
    duel.run(&select(0)).unwrap();
    play_out(&mut duel);
    let steps = review::steps(&duel.log().events);
    assert!(matches!(&steps[0].cause, Cause::Pick { better: Some(better), .. } if better.card.attack == 2));
    assert!(steps[1..].iter().all(|step| !matches!(step.cause, Cause::Pick { better: Some(_), .. })));
    let review::Shares { picks: PerSide { player: mine, opponent: theirs }, dice } = review::shares(&steps);
    assert!(mine < 0 && theirs == 0);
    assert_eq!(solver::percent(steps[0].before) + mine + dice, solver::percent(solver::value(duel.state())));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn the_value_agrees_with_sampled_play(mine in ANY_HAND, theirs in ANY_HAND) {
        let duel = duel_of(&mine, &theirs, Mind::Hard, 0);
        let sampled = mean((0..2500).map(|seed| solver::share(solver::final_value(play_out(&mut duel.rematch(seed)))) as f32));
        // Three and a half standard errors, at the most.
        prop_assert!((f64::from(sampled) - solver::share(solver::value(duel.state()))).abs() < 0.035);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn hard_always_plays_a_best_move(mine in ANY_HAND, theirs in ANY_HAND, seed: u32, picks: [usize; 3]) {
        let mut duel = duel_of(&mine, &theirs, Mind::Hard, seed);
        while let Some(side) = duel.state().to_move() {
            let playable: Vec<usize> = duel.state().playable(side).collect();
            let pick = select(playable[picks[playable.len() - 1] % playable.len()]);
            duel.run(&opponent::command(&duel).unwrap_or(pick)).unwrap();
        }
        for step in review::steps(&duel.log().events) {
            if let Cause::Pick { side, .. } = step.cause {
                prop_assert!(step.after == step.before || (side == Side::Player && step.after < step.before));
            }
        }
    }
}
