//! The computer sees only what a person would, and thinks the same however it is sliced.

use pocket_arcade::card_duel::fleet::bots::{Bot, pairing};
use pocket_arcade::card_duel::fleet::captain::{Captain, Style};
use pocket_arcade::card_duel::fleet::designs;
use pocket_arcade::engine::random::Random;

use super::*;

/// Every position in which the opponent is to plan, in a battle with face-down ships in it.
fn positions(seed: u32) -> Vec<Battle> {
    let ours = designs::named(&["wisp", "shard", "eclipse", "manta", "scout", "raider", "spark", "phoenix"]);
    let theirs = designs::named(&["courier", "anvil", "gunship", "kestrel", "cinder", "tendril", "mirage"]);
    let (mut battle, mut seen) = (pairing(seed, &ours, &theirs).start(), Vec::new());
    while battle.winner.is_none() {
        seen.extend((battle.to_move == Opponent).then_some(battle));
        for command in Bot::GREEDY.orders(&battle, seed, &mut Random::new(0, 0)) {
            events_of(&mut battle, command);
        }
    }
    seen
}

/// The same battle with every secret from the opponent changed.
fn with_other_secrets(mut battle: Battle) -> Battle {
    battle.fleets.opponent.deck.reverse();
    let ours = &mut battle.fleets.player;
    if let (Some(held), Some(waiting)) = (ours.hand.first_mut(), ours.deck.last_mut()) {
        std::mem::swap(held, waiting);
    }
    ours.deck.reverse();
    for unit in ours.lanes.iter_mut().flatten().filter(|unit| unit.face_down) {
        if let Some(slot) = ours.hand.iter_mut().chain(&mut ours.deck).find(|slot| **slot < 3) {
            let (ship, other) =
                (ours.roster[usize::from(*slot)], std::mem::replace(slot, unit.slot.unwrap()));
            *unit = Unit { ship, slot: Some(other), hull: ship.hull, ..*unit };
        }
    }
    battle
}

#[test]
fn another_hand_deck_or_face_down_ship_gets_the_same_move() {
    let (mut changed, mut turned) = (0, 0);
    for battle in (0..6).flat_map(positions) {
        let other = with_other_secrets(battle);
        changed += u32::from(other.fleets.player.hand != battle.fleets.player.hand);
        turned += u32::from(other.fleets.player.lanes != battle.fleets.player.lanes);
        assert_eq!(other.view_for(Opponent), battle.view_for(Opponent));
        for bot in [Bot::EASY, Bot::GREEDY, Bot::HARD] {
            let [one, another] = [battle, other].map(|it| bot.orders(&it, 7, &mut Random::new(0, 0)));
            assert_eq!(one, another);
        }
    }
    assert!(changed >= 10 && turned >= 3, "only {changed} hands and {turned} ships were changed");
}

#[test]
fn thinking_in_slices_gives_the_same_plan_within_a_second_of_frames() {
    for battle in (0..4).flat_map(positions) {
        let mut captain = Captain::new(battle.view_for(Opponent), Style::HARD, 1);
        let whole = captain.clone().think(u32::MAX);
        assert_eq!((0..60).find_map(|_| captain.think(100)), whole);
    }
}

#[test]
fn the_search_allocates_nothing() {
    let mut captain = Captain::new(positions(0)[2].view_for(Opponent), Style::HARD, 1);
    let counted = allocation_counter::measure(|| assert_eq!(captain.think(500), None));
    assert_eq!(counted.count_total, 0);
}

#[test]
fn it_shifts_into_an_open_lane_to_win() {
    let mut battle = board(&[(0, plain(20, 1, 0))], &[(0, plain(9, 30, 9))]);
    for command in Bot::GREEDY.orders(&battle, 0, &mut Random::new(0, 0)) {
        events_of(&mut battle, command);
    }
    assert_eq!(battle.winner, Some(Winner::Player));
}
