//! Online play, between two lines that a stand-in for the relay joins.

mod cards;
mod line;
mod wizards;

use std::cell::RefCell;
use std::collections::VecDeque;

use pocket_arcade::engine::random::Random;
use pocket_arcade::online::line::{Ask, Line, Ours, Status};
use pocket_arcade::online::room::Code;
use pocket_arcade::online::trouble::Trouble;
use pocket_arcade::online::wire::{self, Heard, Order, Packet};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cases;

const TICK: f32 = 1.0 / 60.0;

thread_local! {
    static SECRETS: RefCell<Random> = RefCell::new(Random::new(1, 0));
}

fn ours() -> Ours {
    let random = || SECRETS.with_borrow_mut(|random| std::array::from_fn(|_| random.below(256) as u8));
    Ours { game: "a-game", version: "1".into(), random }
}

/// A host's and a guest's, both about to connect.
fn lines<M: Serialize + DeserializeOwned>() -> [Line<M>; 2] {
    let mut host = Line::new(ours(), None);
    host.ask(Ask::OpenRoom);
    let guest = Line::new(ours(), Some(host.place().unwrap().room.clone()));
    [host, guest]
}

/// Keeps order, as TCP does. Times are in ticks.
struct Relay {
    delay: std::ops::RangeInclusive<u32>,
    stalled_until: u32,
    now: u32,
    seated: [bool; 2],
    on_the_way: [VecDeque<(u32, Heard)>; 2],
    random: Random,
}

impl Relay {
    fn new(delay: std::ops::RangeInclusive<u32>, seed: u32) -> Self {
        Self {
            delay,
            stalled_until: 0,
            now: 0,
            seated: [false; 2],
            on_the_way: Default::default(),
            random: Random::new(seed, 9),
        }
    }

    fn post(&mut self, seat: usize, heard: Heard) {
        let due = self.now + self.random.between(*self.delay.start(), *self.delay.end());
        self.on_the_way[seat].extend(self.seated[seat].then_some((due, heard)));
    }

    fn seat(&mut self, seat: usize, is_seated: bool) {
        self.seated[seat] = is_seated;
        self.on_the_way[seat].clear();
        let notice = if self.seated == [true; 2] { "paired" } else { "alone" };
        (0..2).for_each(|seat| self.post(seat, Heard::Notice(notice.into())));
    }

    /// One frame of one side's socket.
    fn serve<M: Serialize + DeserializeOwned>(&mut self, seat: usize, line: &mut Line<M>) {
        for order in line.take_orders() {
            match order {
                Order::Connect(_) => self.seat(seat, true),
                Order::Disconnect => self.seat(seat, false),
                Order::Send(bytes) => {
                    assert!(bytes.len() <= 2048, "the relay takes no more");
                    self.post(1 - seat, Heard::Bytes(bytes));
                }
            }
        }
        line.advance(TICK);
        let now = self.now;
        while let Some((_, heard)) =
            self.on_the_way[seat].pop_front_if(|(due, _)| (*due).max(self.stalled_until) <= now)
        {
            line.hear(heard);
        }
    }
}
