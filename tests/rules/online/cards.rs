//! Fair dice, a reload, and a friend who cheats.

use pocket_arcade::card_duel::duel::{Duel, Front, PerSide, Side};
use pocket_arcade::card_duel::online::account::{Account, Deed, Foul, promise_of};
use pocket_arcade::card_duel::online::meeting::{Meeting, REVEAL_SECONDS};
use pocket_arcade::card_duel::online::reckoning::reckon;
use pocket_arcade::card_duel::progress::Progress;
use pocket_arcade::card_duel::session::{Message, pool, table};
use serde_json::json;

use super::*;

const CONFIRM: Message = Message::Pool(pool::Message::Confirm);
const TOGGLE: Message = Message::Pool(pool::Message::ToggleFronts);

struct Room {
    relay: Relay,
    friends: [Meeting; 2],
}

impl Room {
    fn new(seed: u32) -> Self {
        let friends = lines().map(|line| Meeting::new(line, &Progress::default()));
        let mut room = Self { relay: Relay::new(1..=9, seed), friends };
        room.wait(60, &[0, 1]);
        room
    }

    fn wait(&mut self, ticks: u32, seats: &[usize]) {
        for _ in 0..ticks {
            self.relay.now += 1;
            for &seat in seats {
                self.relay.serve(seat, &mut self.friends[seat].line);
                self.friends[seat].advance(TICK);
                self.friends[seat].session.take_cues();
            }
        }
    }

    fn reload(&mut self, seat: usize) {
        let bookmark = json!(self.friends[seat].bookmark());
        self.relay.seat(seat, false);
        self.friends[seat] = Meeting::new(Line::new(ours(), None), &Progress::default());
        self.friends[seat].return_to(serde_json::from_value(bookmark).unwrap());
    }

    fn duel(&self, seat: usize) -> Option<&Duel> {
        self.friends[seat].session.mode().table().map(|table| table.duel())
    }

    /// The host leads, because the hands are alike.
    fn with_a_card_down() -> Self {
        let mut room = Self::new(0);
        room.friends.iter_mut().for_each(|friend| friend.handle(CONFIRM));
        room.wait(30, &[0, 1]);
        room.friends[0].handle(Message::Table(table::Message::LayOwn(0)));
        room.wait(30, &[0, 1]);
        room
    }
}

#[test]
fn random_presses_and_reloads_bring_both_to_the_same_results_duel_after_duel() {
    let mut kinds = Vec::new();
    for seed in 0..8 {
        let (mut room, mut random) = (Room::new(seed), Random::new(seed, 0));
        for _ in 0..2 {
            let is_over = |room: &Room| (0..2).all(|seat| room.friends[seat].state()["phase"] == "resolved");
            for _ in 0..3000 {
                let (seat, ship) = (random.below(2) as usize, random.pick(&["wisp", "nova", "anvil"]));
                match random.below(24) {
                    _ if is_over(&room) => break,
                    0 => room.reload(seat),
                    1..4 => room.friends[seat].handle(TOGGLE),
                    4..6 => room.friends[seat].handle(Message::Pool(pool::Message::Toggle(ship.into()))),
                    6..9 => room.friends[seat].handle(CONFIRM),
                    9 => room.friends[seat].handle(Message::Table(table::Message::NextFront)),
                    10..14 => room.friends[seat].handle(Message::Table(table::Message::Continue)),
                    _ => room.friends[seat]
                        .handle(Message::Table(table::Message::LayOwn(random.below(4) as usize))),
                }
                room.wait(random.below(8), &[0, 1]);
                assert_eq!(room.friends.each_ref().map(Meeting::forfeit), [None, None], "seed {seed}");
            }
            assert!(is_over(&room), "seed {seed}");
            assert_eq!(room.friends[0].state()["events"], room.friends[1].state()["events"]);
            assert_eq!(
                room.duel(0).unwrap().state().wins().player,
                room.duel(1).unwrap().state().wins().opponent
            );
            kinds.push(room.duel(0).unwrap().state().fronts.is_some());
            room.friends.iter_mut().for_each(|friend| friend.handle(Message::Table(table::Message::Finish)));
        }
    }
    assert!(kinds.contains(&true) && kinds.contains(&false));
}

#[test]
fn no_secret_is_sent_until_both_cards_are_down() {
    let mut room = Room::new(0);
    room.friends.iter_mut().for_each(|friend| friend.handle(CONFIRM));
    room.wait(30, &[0, 1]);
    room.friends[0].line.take_orders();
    room.friends[0].handle(Message::Table(table::Message::LayOwn(0)));
    let [Order::Send(bytes)] = &room.friends[0].line.take_orders()[..] else { panic!() };
    let Some(Packet::Say(Account { deeds, .. })) = wire::read(bytes) else { panic!() };
    assert!(matches!(deeds[..], [Deed::Lay { .. }]));
}

#[test]
fn a_reveal_that_never_comes_forfeits_and_both_are_told() {
    let mut room = Room::with_a_card_down();
    room.friends[1].handle(Message::Table(table::Message::LayOwn(0)));
    room.wait(120, &[1]);
    assert!(room.friends[1].warning().unwrap().contains("forfeit in"));
    room.wait((REVEAL_SECONDS / TICK) as u32, &[1]);
    assert!(room.friends[1].forfeit().unwrap().words().contains("never came"));
    room.wait(30, &[0, 1]);
    assert!(room.friends[0].forfeit().unwrap().words().starts_with("You forfeit"));
    room.friends.iter_mut().for_each(|friend| friend.handle(Message::Play));
    room.wait(30, &[0, 1]);
    assert_eq!(
        room.friends.each_ref().map(|friend| friend.state()["phase"].clone()),
        ["card_pool", "card_pool"]
    );
}

#[test]
fn a_friend_who_comes_afresh_starts_a_new_duel() {
    let mut room = Room::with_a_card_down();
    let code = room.friends[0].line.place().unwrap().room.clone();
    room.friends[1] = Meeting::new(Line::new(ours(), Some(code)), &Progress::default());
    room.wait(60, &[0, 1]);
    assert_eq!(
        room.friends.each_ref().map(|friend| (friend.forfeit(), friend.needs_lobby())),
        [(None, false); 2]
    );
    assert!(room.duel(0).is_none());
}

fn account(promised: u8, revealed: u8) -> Account {
    let lay = Deed::Lay { card: 0, front: Front::Attack, promise: promise_of(&[promised; 32]) };
    Account {
        pick: Some(["wisp", "nova", "anvil"].map(String::from)),
        deeds: vec![lay, Deed::Reveal([revealed; 32])],
        ..Account::default()
    }
}

#[test]
fn either_secret_alone_decides_nothing_and_a_false_one_is_a_foul() {
    for (fixed, varied) in [(Side::Player, Side::Opponent), (Side::Opponent, Side::Player)] {
        let mut faces = [[0; 6]; 2];
        for secret in 0..=255 {
            let accounts =
                PerSide::from_fn(|side| if side == fixed { account(7, 7) } else { account(secret, secret) });
            let duel = reckon(PerSide::from_fn(|side| &accounts[side])).unwrap().unwrap().duel;
            let roll = &duel.state().round_results[0];
            faces[0][usize::from(roll.player_roll - 1)] += 1;
            faces[1][usize::from(roll.opponent_roll - 1)] += 1;
        }
        faces.as_flattened().iter().for_each(|&count| crate::assert_within(count, 22..=64));
        let accounts = PerSide::from_fn(|side| account(7, if side == varied { 8 } else { 7 }));
        assert_eq!(reckon(PerSide::from_fn(|side| &accounts[side])), Err((varied, Foul::FalseReveal)));
    }
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let lay = (0..5_u8, prop::sample::select(&Front::ALL[..])).prop_map(|(card, front)| Deed::Lay {
        card,
        front,
        promise: promise_of(&[0; 32]),
    });
    prop_oneof![lay, (0..2_u8).prop_map(|byte| Deed::Reveal([byte; 32]))]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_account_that_a_friend_sends_panics_or_takes_back_a_card(
        lies in prop::collection::vec((prop::option::of(prop::sample::select(vec!["wisp", "nova", "<b>"])), prop::collection::vec(any_deed(), 0..5), 0..3_u32), 1..4),
    ) {
        let mut room = Room::with_a_card_down();
        let honest: Account = serde_json::from_value(json!(room.friends[1].bookmark())["ledger"]["mine"].clone()).unwrap();
        for (ship, deeds, number) in lies {
            let (before, mut lie) = (room.duel(0).unwrap().log().events.clone(), Account { deeds, number: number / 2, ..honest.clone() });
            ship.into_iter().for_each(|ship| lie.pick.as_mut().unwrap()[0] = ship.into());
            room.friends[0].line.hear(Heard::Bytes(wire::write(&Packet::Say(lie))));
            room.friends[0].advance(TICK);
            prop_assert!(room.duel(0).unwrap().log().events.starts_with(&before));
        }
    }
}
