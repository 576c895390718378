//! The rules that hold whatever the ships are.

use Command::{Deploy, EndTurn, Shift, Use};
use Event::*;
use pocket_arcade::card_duel::faction::Faction;
use pocket_arcade::card_duel::fleet::balance::random_fleet;
use pocket_arcade::card_duel::fleet::bots::pairing;
use pocket_arcade::card_duel::fleet::presets::{PRESETS, rival_fleet};
use pocket_arcade::card_duel::fleet::{designs, words};
use pocket_arcade::engine::random::Random;
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::cases;

#[test]
fn the_faster_ship_fires_first_and_a_sunk_one_does_not_fire_back() {
    let fight = |agility| volley(&mut board(&[(0, plain(3, 3, agility))], &[(0, plain(3, 3, 5))]));
    let (out, back) = (shot(ours(0), theirs(0), 3), shot(theirs(0), ours(0), 3));
    assert_eq!(fight(6), [out, Sank(Opponent, 0)]);
    assert_eq!(fight(4), [back, Sank(Player, 0)]);
    assert_eq!(fight(5), [out, back, Sank(Opponent, 0), Sank(Player, 0)]);
}

#[test]
fn only_the_side_that_ends_its_turn_fires_at_a_flagship_and_the_battle_stops_as_one_sinks() {
    let mut battle = board(&[(1, plain(20, 1, 0)), (2, plain(1, 1, 0))], &[(0, plain(20, 1, 0))]);
    assert_eq!(events_of(&mut battle, EndTurn), [shot(ours(1), THEIR_FLAGSHIP, 20), Ended(Winner::Player)]);
    assert_eq!(decide(&battle, Player, EndTurn), Err(Refusal::Finished));
}

#[test]
fn a_sunk_ship_waits_and_returns_dearer() {
    let mut battle = board(&[(0, plain(0, 1, 0))], &[(0, plain(1, 1, 0))]);
    assert_eq!(next_morning(&mut battle), []);
    assert_eq!(next_morning(&mut battle), [Returned(Player, 0), Drew(Player)]);
    assert_eq!(battle.deploy_cost(Player, 0, 0), 2);
}

#[test]
fn energy_grows_to_a_limit_and_a_little_is_saved() {
    let mut battle = pairing(0, &[plain(1, 1, 1); 8], &[plain(1, 1, 1); 8]).start();
    assert_eq!(
        pairing(0, &[plain(1, 1, 1); 4], &[]).start().mover().energy,
        2 + 1,
        "a small fleet has a head start"
    );
    let mut energies = Vec::new();
    for _ in 0..14 {
        energies.push(battle.mover().energy);
        let next = battle.next_energy(battle.to_move.other());
        events_of(&mut battle, EndTurn);
        assert_eq!(battle.mover().energy, next);
    }
    assert_eq!(energies, [2, 4, 5, 7, 7, 7, 8, 8, 9, 9, 9, 9, 9, 9]);
}

#[test]
fn the_storm_takes_the_weaker_flagship_first_and_equals_together() {
    let storm = |hulls: [u8; 2]| {
        let mut battle = Battle { turn: 11, to_move: Opponent, ..board(&[], &[]) };
        [battle.fleets.player.hull, battle.fleets.opponent.hull] = hulls;
        volley(&mut battle)
    };
    let (us, them) = (Hurt(Spot::Flagship(Player), 4), Hurt(THEIR_FLAGSHIP, 4));
    assert_eq!(storm([9, 5]), [StormBroke, them, us]);
    assert_eq!(storm([4, 3]), [StormBroke, them, Ended(Winner::Player)]);
    assert_eq!(storm([3, 3]), [StormBroke, us, them, Ended(Winner::Draw)]);
}

#[test]
fn a_refusal_names_its_reason_and_changes_nothing() {
    let mut battle = board(&[(0, plain(1, 1, 1)), (1, plain(1, 1, 1)), (3, plain(1, 1, 1))], &[]);
    let dear = deal(&mut battle, Ship { cost: 6, ..plain(1, 1, 1) });
    events_of(&mut battle, Shift(3, 4));
    for (side, command, reason) in [
        (Opponent, EndTurn, Refusal::WrongTurn),
        (Player, Deploy(dear, 5), Refusal::NoSuchLane),
        (Player, Deploy(0, 2), Refusal::NotInHand),
        (Player, Deploy(dear, 0), Refusal::LaneTaken),
        (Player, Deploy(dear, 2), Refusal::Energy { cost: 6, held: 4 }),
        (Player, Shift(2, 3), Refusal::NoShip),
        (Player, Shift(0, 1), Refusal::LaneTaken),
        (Player, Shift(0, 2), Refusal::NotNextLane),
        (Player, Shift(4, 3), Refusal::AlreadyShifted),
        (Player, Use(0, 1), Refusal::NothingToUse),
    ] {
        let mut after = battle;
        assert_eq!(run(&mut after, side, command, &mut |event| panic!("{event:?}")), Err(reason));
        assert_eq!(after, battle);
    }
}

#[test]
fn every_card_is_a_ship_and_each_faction_has_four_abilities_of_its_own() {
    assert_eq!((designs::all().len(), Ability::VARIANTS.len()), (36, 24));
    for (faction, own) in Faction::ALL.into_iter().zip(Ability::VARIANTS.chunks(4)) {
        let held: Vec<_> = designs::of_faction(faction).iter().map(|ship| ship.ability.unwrap()).collect();
        assert!(
            own.iter().all(|it| held.contains(it)) && held.iter().all(|it| own.contains(it)),
            "{faction:?}"
        );
    }
    for ship in designs::all() {
        assert!(ship.hull > 0 && words::ships::ability(ship.ability.unwrap(), ship.power).1.len() <= 60);
    }
}

#[test]
fn the_presets_and_the_rivals_fleets_are_legal() {
    for preset in PRESETS {
        let ships = designs::named(preset.ships);
        assert_eq!((ships.len(), designs::flaw(&ships)), (preset.ships.len(), None), "{}", preset.name);
    }
    for (seed, budget) in (0..600).zip([10, 14, tuning::BUDGET].into_iter().cycle()) {
        let ships = rival_fleet(Faction::ALL[seed as usize / 3 % 6], budget, &mut Random::new(seed, 0));
        assert!(designs::flaw(&ships).is_none() && designs::cost(&ships) <= budget, "seed {seed}");
    }
}

fn assert_each_ship_is_in_one_place(fleet: &Fleet) {
    let afloat = fleet.lanes.iter().flatten().filter_map(|unit| unit.slot);
    let sunk = (0..).zip(fleet.waits).filter_map(|(slot, wait)| wait.map(|_| slot));
    let mut slots: Vec<_> = fleet.hand.into_iter().chain(fleet.deck).chain(afloat).chain(sunk).collect();
    slots.sort_unstable();
    assert_eq!(slots, (0..fleet.roster.len() as Slot).collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_battle_ends_and_its_preview_is_exact(seed: u32) {
        let mut setup = pairing(seed, &random_fleet(seed), &random_fleet(!seed));
        let mut random = Random::new(seed, 0);
        setup.player.perks = vec![random.pick(Perk::VARIANTS)];
        let mut battle = setup.start();
        while battle.winner.is_none() {
            let (before, view) = (battle, battle.view_for(battle.to_move));
            prop_assert_eq!(view.guess(&mut random).view_for(view.side), view);
            let mut commands = legal_commands(&view.board);
            prop_assert_eq!(commands, legal_commands(&battle));
            commands.push(EndTurn);
            let command = random.pick(&commands);
            let events = events_of(&mut battle, command);
            if command == EndTurn {
                let (preview, mut fired) = (view.preview(), before);
                let until_morning = events.iter().copied().take_while(|it| !matches!(it, TurnBegan { .. }));
                prop_assert_eq!(&preview.events, &until_morning.collect::<Vec<_>>());
                volley(&mut fired);
                for side in Side::BOTH {
                    let (was, is) = (before.fleets[side], fired.fleets[side]);
                    prop_assert_eq!(preview.flagships[side].damage, was.hull - is.hull);
                    for (lane, forecast) in lanes().zip(preview.ships[side]) {
                        prop_assert_eq!(forecast.sinks, was.at(lane).is_some() && is.at(lane).is_none());
                    }
                }
            }
            Side::BOTH.iter().for_each(|&side| assert_each_ship_is_in_one_place(&battle.fleets[side]));
            prop_assert!(battle.turn <= 17);
        }
    }
}
