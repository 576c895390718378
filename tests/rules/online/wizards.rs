//! Rollback, from a tick to a rematch.

use ggrs::SessionBuilder;
use pocket_arcade::engine::cue::Cue;
use pocket_arcade::engine::link::Link;
use pocket_arcade::engine::save::Save;
use pocket_arcade::wizard_duels::bots::{Bot, EXPERT};
use pocket_arcade::wizard_duels::online::bout::{Bout, Fault};
use pocket_arcade::wizard_duels::online::meeting::{Meeting, PATIENCE_SECONDS, Upset};
use pocket_arcade::wizard_duels::online::timeline::{Keys, Rollback, Timeline};
use pocket_arcade::wizard_duels::progress::Progress;
use pocket_arcade::wizard_duels::rules::{Duel, Event, Intent, Phase, Side};
use pocket_arcade::wizard_duels::session::{Message, News, Session, Stage};
use pocket_arcade::wizard_duels::signatures::Signature;
use pocket_arcade::wizard_duels::terms::even_terms;
use pocket_arcade::wizard_duels::tuning::Spell;

use super::*;

const FIRE: Intent = Intent { cast: Some(Spell::Fire), shield: false, meditate: false, skip: false };

fn picks(seed: u32) -> [Option<Signature>; 2] {
    [seed, seed / 6 + 1 + seed].map(|place| Some(Signature::ALL[place as usize % 6]))
}

struct Friend {
    meeting: Meeting,
    session: Session,
    save: Save,
    /// With the frame in which each was.
    told: Vec<(u32, Event)>,
}

struct Room {
    relay: Relay,
    friends: [Friend; 2],
}

impl Room {
    /// 75 ms each way, with 30 ms of jitter.
    fn new(seed: u32) -> Self {
        let mut picks = picks(seed).into_iter();
        let friends = lines().map(|line| {
            let mut save = Save::scratch(Default::default());
            let session =
                Session::open(&Link::parse("#/wizard-duels/online").unwrap(), &mut save, || 0).unwrap();
            Friend { meeting: Meeting::new(line, picks.next().unwrap()), session, save, told: Vec::new() }
        });
        Self { relay: Relay::new(4..=6, seed), friends }
    }

    fn frame(&mut self, seat: usize, intent: impl FnOnce(&Duel) -> Intent) {
        let Friend { meeting, session, save, told } = &mut self.friends[seat];
        self.relay.serve(seat, &mut meeting.line);
        meeting.advance(TICK, session, save);
        let shown = session.duel().clone();
        meeting.tick(|| intent(&shown), session, save);
        let happened = |cue| if let Cue::Show(News::Happened(event)) = cue { Some(event) } else { None };
        told.extend(
            session.take_cues().into_iter().filter_map(happened).map(|event| (self.relay.now, event)),
        );
    }

    fn until(&mut self, done: impl Fn(&Friend) -> bool, mut intent: impl FnMut(usize, &Duel) -> Intent) {
        for _ in 0..60_000 {
            if self.friends.iter().all(&done) {
                return;
            }
            self.relay.now += 1;
            (0..2).for_each(|seat| self.frame(seat, |duel| intent(seat, duel)));
        }
        panic!(
            "it never came to that: {:?}",
            self.friends.each_ref().map(|it| (
                it.session.stage(),
                it.meeting.line.status(),
                it.meeting.upset
            ))
        );
    }

    fn fighting(seed: u32) -> Self {
        let mut room = Self::new(seed);
        room.until(
            |friend| friend.session.stage() == Stage::Match && friend.session.duel().tick > 0,
            |_, _| Intent::default(),
        );
        room
    }

    fn send(&mut self, seat: usize, message: Message) {
        let Friend { meeting, session, save, .. } = &mut self.friends[seat];
        meeting.handle(message, session, save);
    }
}

#[test]
fn rolling_back_on_every_tick_changes_nothing() {
    for seed in 0..6 {
        let mut ggrs =
            SessionBuilder::<Rollback>::new().with_check_distance(3).start_synctest_session().unwrap();
        let mut plain = Duel::new(even_terms(picks(seed)));
        let (mut timeline, mut bots) =
            (Timeline::new(plain.clone(), 1), Side::BOTH.map(|side| Bot::on(side, EXPERT, seed)));
        while plain.winner().is_none() {
            let intents = bots.each_mut().map(|bot| Intent { skip: true, ..bot.intent(&plain) });
            (0..2).for_each(|seat| ggrs.add_local_input(seat, intents[seat].into()).unwrap());
            timeline.fulfil(ggrs.advance_frame().unwrap());
            plain.step(intents);
            assert_eq!(timeline.now.duel, plain);
            assert_eq!(timeline.take_news(), plain.events());
        }
    }
}

#[test]
fn a_match_through_delay_and_a_stall_ends_alike_tells_nothing_twice_and_has_a_rematch() {
    for seed in 0..6 {
        let (mut room, mut random) = (Room::fighting(seed), Random::new(seed, 1));
        room.relay.stalled_until = room.relay.now + 120;
        let mut mash =
            |_, _: &Duel| Intent::from(Keys(if random.percent(12) { random.below(64) as u8 } else { 16 }));
        room.until(|friend| friend.session.stage() == Stage::Result, &mut mash);
        let [host, guest] = &mut room.friends;
        let seen = |friend: &Friend, side| friend.session.duel().seen_by(side, &[]);
        assert_eq!(seen(host, Side::Player), seen(guest, Side::Opponent));
        assert_eq!(
            host.meeting.state(&host.session)["wizards"],
            guest.meeting.state(&guest.session)["wizards"]
        );
        for friend in [host, guest] {
            let (outcome, record) =
                (*friend.session.outcome().unwrap(), friend.save.read::<Progress>().record("online"));
            assert_eq!(
                (record.wins, record.wins + record.losses),
                (u32::from(outcome.winner == Side::Player), 1)
            );
            let count = |is_it: &dyn Fn(&Event) -> bool| {
                friend.told.iter().filter(|(_, event)| is_it(event)).count() as u32
            };
            assert_eq!(
                count(&|event| matches!(event, Event::RoundEnded(Some(_)))),
                outcome.wins[0] + outcome.wins[1]
            );
            // A cast may be told and then taken back, as when a late knockout turns out to have come first.
            assert!(
                count(&|event| matches!(event, Event::Cast(..)))
                    >= outcome.tallies[0].casts + outcome.tallies[1].casts
            );
            for (place, &(frame, event)) in friend
                .told
                .iter()
                .enumerate()
                .filter(|(_, (_, it))| matches!(it, Event::Cast(..) | Event::Shielded(_)))
            {
                // Neither can come again within 20 ticks.
                assert!(
                    !friend.told[..place]
                        .iter()
                        .any(|&(earlier, told)| told == event && frame - earlier < 20),
                    "{event:?} at {frame}"
                );
            }
        }
        (0..2).for_each(|seat| room.send(seat, Message::Play));
        room.until(
            |friend| friend.session.duel().phase == Phase::Fighting && friend.session.duel().wins == [0, 0],
            &mut mash,
        );
    }
}

#[test]
fn a_cast_shows_at_once_on_its_own_side_and_is_never_guessed_again() {
    let mut room = Room::fighting(0);
    room.frame(1, |_| FIRE);
    assert_eq!(room.friends[1].session.duel().arena.projectiles[0].owner, Side::Player);
    room.until(|friend| friend.session.duel().tick > 200, |_, _| Intent::default());
    assert_eq!(
        room.friends[0]
            .told
            .iter()
            .filter(|(_, event)| matches!(event, Event::Cast(..) | Event::Refused(..)))
            .count(),
        1
    );
}

#[test]
fn a_friend_who_goes_silent_is_waited_for_and_then_given_up() {
    let mut room = Room::fighting(0);
    for tick in 0..(PATIENCE_SECONDS / TICK) as u32 + 60 {
        room.relay.now += 1;
        room.frame(0, |_| FIRE);
        assert!(tick != 100 || room.friends[0].meeting.warning().unwrap().contains("ends in 19 s"));
    }
    room.until(
        |friend| friend.meeting.upset == Some(Upset::Stalled) && friend.session.stage() == Stage::Menu,
        |_, _| FIRE,
    );
    assert_eq!(room.friends[0].save.read::<Progress>(), Progress::default());
}

/// Returns the first fault that the host finds. `alter` has each of the guest's packets, with its number.
fn exchange(duels: [Duel; 2], mut alter: impl FnMut(usize, &mut Vec<u8>)) -> Option<Fault> {
    let (mut duels, mut count) = (duels.into_iter(), 0);
    let [mut host, mut guest] = Side::BOTH.map(|side| Bout::new(duels.next().unwrap(), side));
    for tick in 0..200_u8 {
        guest.tick(|| Keys(tick).into()).ok();
        for mut packet in guest.take_packets() {
            alter(count, &mut packet);
            count += 1;
            if let Err(fault) = host.receive(&packet) {
                return Some(fault);
            }
        }
        if let Err(fault) = host.tick(|| FIRE) {
            return Some(fault);
        }
        host.take_packets().iter().for_each(|packet| _ = guest.receive(packet));
    }
    None
}

#[test]
fn games_that_come_apart_are_noticed() {
    let duel = |seed| Duel::new(even_terms(picks(seed)));
    assert_eq!(exchange([duel(0), duel(0)], |_, _| {}), None);
    assert_eq!(exchange([duel(0), duel(1)], |_, _| {}), Some(Fault::Desync));
}

proptest! {
    #![proptest_config(cases(1500))]

    /// The test is that ggrs, which asserts freely, never panics.
    #[test]
    fn altered_packets_never_panic(
        first in prop_oneof![0..20_usize, 0..300_usize],
        run in 1..30_usize,
        place in 3..14_usize,
        bytes in prop::collection::vec(prop_oneof![0..8_u8, any::<u8>()], 1..4),
        replaces in 0..4_usize,
    ) {
        let duel = Duel::new(even_terms([None; 2]));
        let fault = exchange([duel.clone(), duel], |count, packet| {
            if (first..first + run).contains(&count) && place <= packet.len() {
                packet.splice(place..packet.len().min(place + replaces), bytes.iter().copied());
            }
        });
        prop_assert!(matches!(fault, None | Some(Fault::Nonsense | Fault::Desync)));
    }
}
