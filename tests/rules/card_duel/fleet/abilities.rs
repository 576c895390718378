//! For each ability and each flagship's rule, a scenario and its exact events.

use Ability::*;
use Command::{Deploy, EndTurn, Use};
use Event::*;

use super::*;

/// It never fires.
fn hulk(hull: u8) -> Ship {
    plain(0, hull, 0)
}

fn deployed(slot: Slot, lane: Lane) -> Event {
    Deployed { side: Player, slot, lane }
}

fn grew(lane: Lane, attack: u8, hull: u8) -> Event {
    Grew { side: Player, lane, attack, hull }
}

#[test]
fn dispatch_draws_a_ship_as_it_arrives() {
    let mut battle = board(&[], &[]);
    let slot = deal(&mut battle, able(Dispatch, 0, hulk(3)));
    battle.fleets.player.roster.push(hulk(1));
    battle.fleets.player.deck.push(1);
    let events = events_of(&mut battle, Deploy(slot, 2));
    assert_eq!(events, [Paid(1), deployed(slot, 2), Acted(Player, 2, Dispatch), Drew(Player)]);
    assert_eq!(battle.fleets.player.hand[..], [1]);
}

#[test]
fn loan_gives_energy_now_and_takes_it_next_turn() {
    let mut battle = board(&[], &[]);
    let slot = deal(&mut battle, able(Loan, 2, hulk(3)));
    let events = events_of(&mut battle, Deploy(slot, 0));
    assert_eq!(
        events,
        [Paid(1), deployed(slot, 0), Acted(Player, 0, Loan), Gained(Player, 2), Credited(Player, -2)]
    );
    next_morning(&mut battle);
    assert_eq!(battle.fleets.player.energy, 5 + 3 - 2);
}

#[test]
fn dividend_pays_only_while_the_lane_ahead_is_empty() {
    let banker = able(Dividend, 2, hulk(3));
    let mut battle = board(&[(0, banker), (1, banker)], &[(0, hulk(3))]);
    assert_eq!(next_morning(&mut battle), [Acted(Player, 1, Dividend), Gained(Player, 2)]);
}

#[test]
fn toll_is_paid_in_the_three_lanes_ahead() {
    let mut battle = board(&[], &[(1, able(Toll, 2, hulk(3)))]);
    let slot = deal(&mut battle, hulk(1));
    for (lane, cost) in lanes().zip([3, 3, 3, 1, 1]) {
        assert_eq!(events_of(&mut battle.clone(), Deploy(slot, lane)), [Paid(cost), deployed(slot, lane)]);
    }
}

#[test]
fn rush_hits_the_flagship_as_it_arrives_and_no_other_ship_does() {
    let mut battle = board(&[], &[]);
    for (lane, ship) in [(0, plain(5, 1, 0)), (1, able(Rush, 0, plain(2, 1, 0)))] {
        let slot = deal(&mut battle, ship);
        events_of(&mut battle, Deploy(slot, lane));
    }
    assert_eq!(volley(&mut battle), [Acted(Player, 1, Rush), shot(ours(1), THEIR_FLAGSHIP, 2)]);
}

#[test]
fn wildfire_burns_the_targets_neighbours() {
    let targets = [(1, hulk(2)), (2, hulk(9)), (3, hulk(9)), (4, hulk(9))];
    let mut battle = board(&[(2, able(Wildfire, 2, plain(4, 3, 1)))], &targets);
    let burns = [Acted(Player, 2, Wildfire), Hurt(theirs(1), 2), Hurt(theirs(3), 2), Sank(Opponent, 1)];
    assert_eq!(volley(&mut battle), [&[shot(ours(2), theirs(2), 4)], &burns[..]].concat());
}

#[test]
fn rebirth_is_the_next_draw_at_the_same_cost() {
    let mut battle = board(&[(0, able(Rebirth, 0, hulk(1)))], &[(0, plain(1, 5, 0))]);
    battle.fleets.player.roster.push(hulk(1));
    battle.fleets.player.deck.push(1);
    assert_eq!(next_morning(&mut battle), [Returned(Player, 0), Drew(Player)]);
    assert_eq!((&battle.fleets.player.hand[..], battle.fleets.player.ship(0).cost), (&[0][..], 1));
}

#[test]
fn burst_hurts_the_three_lanes_ahead_as_it_sinks() {
    let mut battle =
        board(&[(1, able(Burst, 4, hulk(1)))], &[(0, hulk(4)), (1, plain(1, 9, 5)), (3, hulk(1))]);
    let blast =
        [Acted(Player, 1, Burst), Hurt(theirs(0), 4), Hurt(theirs(1), 4), Sank(Player, 1), Sank(Opponent, 0)];
    assert_eq!(volley(&mut battle), [&[shot(theirs(1), ours(1), 1)], &blast[..]].concat());
}

#[test]
fn cover_shields_its_neighbours_and_not_itself() {
    let gun = plain(3, 9, 1);
    let mut battle =
        board(&[(0, gun), (1, gun), (3, gun)], &[(0, hulk(9)), (1, able(Cover, 2, hulk(9))), (3, hulk(9))]);
    let shots = [(0, 1), (1, 3), (3, 3)].map(|(lane, damage)| shot(ours(lane), theirs(lane), damage));
    assert_eq!(volley(&mut battle), shots);
}

#[test]
fn intercept_takes_the_shots_beside_it() {
    let mut battle =
        board(&[(0, plain(3, 1, 0)), (3, plain(2, 1, 0))], &[(1, able(Intercept, 0, plain(5, 9, 9)))]);
    let events =
        [Acted(Opponent, 1, Intercept), shot(ours(0), theirs(1), 3), shot(ours(3), THEIR_FLAGSHIP, 2)];
    assert_eq!(volley(&mut battle), events);
}

#[test]
fn repair_mends_itself_and_its_neighbours_once_a_turn() {
    let mut battle = board(&[(0, hulk(9)), (1, able(Repair, 3, hulk(9))), (3, hulk(9))], &[]);
    for (lane, hull) in [(0, 2), (1, 8), (3, 2)] {
        battle.fleets.player.lanes[lane].as_mut().unwrap().hull = hull;
    }
    let events = [Paid(1), Acted(Player, 1, Repair), Mended(ours(0), 3), Mended(ours(1), 1)];
    assert_eq!(events_of(&mut battle, Use(1, 1)), events);
    assert_eq!(decide(&battle, Player, Use(1, 1)), Err(Refusal::AlreadyUsed));
}

#[test]
fn rally_adds_to_its_neighbours_attack() {
    let mut battle =
        board(&[(0, plain(1, 1, 0)), (1, able(Rally, 2, plain(1, 1, 0))), (3, plain(1, 1, 0))], &[]);
    let shots = [(0, 3), (1, 1), (3, 1)].map(|(lane, damage)| shot(ours(lane), THEIR_FLAGSHIP, damage));
    assert_eq!(volley(&mut battle), shots);
}

#[test]
fn grapple_pulls_an_enemy_in_from_the_next_lane() {
    let mut battle = board(&[(2, able(Grapple, 1, hulk(3)))], &[(3, hulk(4)), (0, hulk(4))]);
    assert_eq!(decide(&battle, Player, Use(2, 0)), Err(Refusal::NoTarget));
    let pull = Moved { side: Opponent, from: 3, to: 2 };
    assert_eq!(
        events_of(&mut battle, Use(2, 3)),
        [Paid(1), Acted(Player, 2, Grapple), pull, Hurt(theirs(2), 1)]
    );
}

#[test]
fn shove_pushes_the_ship_ahead_aside_or_crashes_it() {
    let battle = board(&[(2, able(Shove, 2, hulk(3)))], &[(2, hulk(4)), (3, hulk(2))]);
    let push = [Paid(1), Acted(Player, 2, Shove), Moved { side: Opponent, from: 2, to: 1 }];
    assert_eq!(events_of(&mut battle.clone(), Use(2, 1)), push);
    let crash = [Paid(1), Acted(Player, 2, Shove), Hurt(theirs(2), 2), Hurt(theirs(3), 2), Sank(Opponent, 3)];
    assert_eq!(events_of(&mut battle.clone(), Use(2, 3)), crash);
}

#[test]
fn plunder_moves_energy_when_it_hits_the_flagship() {
    let mut battle = board(&[(4, able(Plunder, 1, plain(2, 1, 0)))], &[]);
    let theft = [Acted(Player, 4, Plunder), Credited(Opponent, -1), Credited(Player, 1)];
    assert_eq!(volley(&mut battle), [&[shot(ours(4), THEIR_FLAGSHIP, 2)], &theft[..]].concat());
}

#[test]
fn pierce_carries_what_is_left_over_to_the_flagship() {
    let mut battle = board(&[(0, able(Pierce, 0, plain(6, 1, 1)))], &[(0, hulk(2))]);
    let events =
        [shot(ours(0), theirs(0), 6), Acted(Player, 0, Pierce), Hurt(THEIR_FLAGSHIP, 4), Sank(Opponent, 0)];
    assert_eq!(volley(&mut battle), events);
}

#[test]
fn grow_adds_attack_and_hull_each_turn() {
    let mut battle = board(&[(0, able(Grow, 1, plain(1, 2, 0)))], &[]);
    assert_eq!(next_morning(&mut battle), [Acted(Player, 0, Grow), grew(0, 1, 1)]);
    assert_eq!(volley(&mut battle), [shot(ours(0), THEIR_FLAGSHIP, 2)]);
}

#[test]
fn regrow_mends_each_turn() {
    let mut battle = board(&[(0, able(Regrow, 3, hulk(9)))], &[(0, plain(2, 5, 0))]);
    assert_eq!(next_morning(&mut battle), [Acted(Player, 0, Regrow), Mended(ours(0), 3)]);
}

#[test]
fn pollen_adds_to_its_neighbours_attack_for_good() {
    let mut battle = board(&[(0, plain(1, 1, 0)), (1, able(Pollen, 1, hulk(1))), (3, plain(1, 1, 0))], &[]);
    assert_eq!(next_morning(&mut battle), [Acted(Player, 1, Pollen), grew(0, 1, 0)]);
}

#[test]
fn feed_grows_only_by_sinking_a_ship() {
    let eater = able(Feed, 1, plain(3, 5, 1));
    let mut battle = board(&[(0, eater), (1, eater)], &[(0, hulk(4)), (1, hulk(3))]);
    let shots = [0, 1].map(|lane| shot(ours(lane), theirs(lane), 3));
    assert_eq!(
        volley(&mut battle),
        [&shots[..], &[Acted(Player, 1, Feed), grew(1, 1, 1), Sank(Opponent, 1)]].concat()
    );
}

#[test]
fn decoy_holds_the_next_lane_for_one_shot() {
    let mut battle = board(&[(0, able(Decoy, 0, hulk(3)))], &[(1, plain(8, 5, 0))]);
    assert_eq!(
        events_of(&mut battle, Use(0, 1)),
        [Paid(1), Acted(Player, 0, Decoy), DecoyLaunched(Player, 1)]
    );
    assert_eq!(volley(&mut battle), [shot(theirs(1), ours(1), 8), Sank(Player, 1)]);
    assert_eq!(battle.fleets.player.waits, [None; 8], "a decoy never returns");
}

#[test]
fn swap_trades_places_with_any_ship() {
    let mut battle = board(&[(0, able(Swap, 0, hulk(3))), (4, hulk(7))], &[]);
    let events = [Paid(1), Acted(Player, 0, Swap), Moved { side: Player, from: 0, to: 4 }];
    assert_eq!(events_of(&mut battle, Use(0, 4)), events);
    assert_eq!([0, 4].map(|lane| battle.fleets.player.at(lane).unwrap().hull), [7, 3]);
}

#[test]
fn cloak_holds_its_lane_unhurt_and_turns_up_stronger() {
    let mut battle = board(&[], &[(0, plain(9, 9, 9))]);
    let slot = deal(&mut battle, able(Cloak, 2, plain(1, 1, 0)));
    events_of(&mut battle, Deploy(slot, 0));
    assert_eq!(volley(&mut battle), []);
    assert_eq!(next_morning(&mut battle), [TurnedUp(Player, 0), Acted(Player, 0, Cloak), grew(0, 2, 0)]);
    assert_eq!(battle.fleets.player.hull, 20);
}

#[test]
fn ambush_strikes_the_ship_ahead_as_it_turns_up_and_only_then() {
    let mut battle = board(&[], &[(0, hulk(9))]);
    let slot = deal(&mut battle, able(Ambush, 3, hulk(1)));
    events_of(&mut battle, Deploy(slot, 0));
    assert_eq!(
        next_morning(&mut battle),
        [TurnedUp(Player, 0), Acted(Player, 0, Ambush), Hurt(theirs(0), 3)]
    );
    assert_eq!(next_morning(&mut battle), []);
}

#[test]
fn a_flagships_rules_bend_its_shots() {
    let mut battle = board(&[(0, plain(4, 1, 0))], &[(2, hulk(9))]);
    battle.fleets.player.perks = Perks::of(&[Perk::Bounty, Perk::Lance]);
    let lance = [PerkActed(Player, Perk::Lance), shot(Spot::Flagship(Player), theirs(2), 2)];
    assert_eq!(volley(&mut battle.clone()), [&[shot(ours(0), THEIR_FLAGSHIP, 5)], &lance[..]].concat());
    battle.fleets.opponent.perks = Perks::of(&[Perk::Plating]);
    assert_eq!(volley(&mut battle)[0], shot(ours(0), THEIR_FLAGSHIP, 4));
}

#[test]
fn a_flagships_rules_start_its_turn() {
    let mut battle = Battle { turn: 4, ..board(&[(0, plain(1, 1, 0)), (3, plain(2, 1, 0))], &[]) };
    battle.fleets.opponent.perks = Perks::of(&[Perk::Treasury, Perk::Living, Perk::Phantoms]);
    let morning = [
        TurnBegan { side: Opponent, turn: 4, energy: 6 },
        PerkActed(Opponent, Perk::Living),
        Mended(THEIR_FLAGSHIP, 1),
        PerkActed(Opponent, Perk::Phantoms),
        DecoyLaunched(Opponent, 3),
    ];
    assert_eq!(events_of(&mut battle, EndTurn)[2..], morning);
}
