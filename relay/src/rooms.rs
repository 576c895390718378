//! Who is in which room. Passing a message on locks only its own room.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::dismissal::Dismissal;
use crate::door::Visitor;
use crate::options::Options;

/// As many as the other seat may send at once, so that an honest burst never fills it.
const QUEUE_MESSAGES: usize = 640;
/// The only text that the relay sends.
const PAIRED: &str = "paired";
const ALONE: &str = "alone";

struct Occupant {
    key: String,
    queue: mpsc::Sender<Message>,
    dismissal: oneshot::Sender<Dismissal>,
}

struct Room {
    opener: IpAddr,
    seats: [Option<Occupant>; 2],
    last_used: Instant,
}

impl Room {
    fn tell(&mut self, seat: usize, message: Message) {
        if let Some(Err(TrySendError::Full(_))) =
            self.seats[seat].as_ref().map(|it| it.queue.try_send(message))
        {
            self.dismiss(seat, Dismissal::NotReading);
            self.tell(1 - seat, Message::text(ALONE));
        }
    }

    fn dismiss(&mut self, seat: usize, why: Dismissal) {
        if let Some(occupant) = self.seats[seat].take() {
            occupant.dismissal.send(why).ok();
        }
    }
}

/// One socket's place in a room, which it leaves when this is dropped.
pub struct Seat {
    room: Arc<Mutex<Room>>,
    number: usize,
    own_queue: mpsc::Sender<Message>,
    pub queue: mpsc::Receiver<Message>,
    pub dismissal: oneshot::Receiver<Dismissal>,
}

impl Seat {
    pub fn pass_on(&self, message: Message) {
        if let Some(mut room) = self.room_if_still_seated() {
            room.last_used = Instant::now();
            room.tell(1 - self.number, message);
        }
    }

    fn room_if_still_seated(&self) -> Option<MutexGuard<'_, Room>> {
        let is_own = |occupant: &Occupant| occupant.queue.same_channel(&self.own_queue);
        Some(lock(&self.room)).filter(|room| room.seats[self.number].as_ref().is_some_and(is_own))
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        if let Some(mut room) = self.room_if_still_seated() {
            room.seats[self.number] = None;
            room.tell(1 - self.number, Message::text(ALONE));
        }
    }
}

/// A room outlasts its sockets until it is idle, because a phone drops its own while the link is being sent.
#[derive(Default)]
pub struct Rooms {
    by_code: HashMap<String, Arc<Mutex<Room>>>,
    opened_from: HashMap<IpAddr, usize>,
}

impl Rooms {
    pub fn count(&self) -> usize {
        self.by_code.len()
    }

    pub fn seat(&mut self, visitor: Visitor, options: &Options) -> Result<Seat, Dismissal> {
        let shared = match self.by_code.get(&visitor.room) {
            Some(room) => Arc::clone(room),
            None => self.open(&visitor, options)?,
        };
        let (Visitor { seat: number, key, .. }, mut room) = (visitor, lock(&shared));
        if room.seats[number].as_ref().is_some_and(|occupant| occupant.key != key) {
            return Err(Dismissal::Full);
        }
        room.dismiss(number, Dismissal::Replaced);
        let ((own_queue, queue), (dismisser, dismissal)) =
            (mpsc::channel(QUEUE_MESSAGES), oneshot::channel());
        room.seats[number] = Some(Occupant { key, queue: own_queue.clone(), dismissal: dismisser });
        room.last_used = Instant::now();
        let news = if room.seats[1 - number].is_some() { PAIRED } else { ALONE };
        (0..2).for_each(|seat| room.tell(seat, Message::text(news)));
        drop(room);
        Ok(Seat { room: shared, number, own_queue, queue, dismissal })
    }

    pub fn close_idle(&mut self, limit: Duration) {
        self.by_code.retain(|_, room| {
            let mut room = lock(room);
            let is_idle = room.last_used.elapsed() >= limit;
            if is_idle {
                (0..2).for_each(|seat| room.dismiss(seat, Dismissal::Idle));
                self.opened_from.entry(room.opener).and_modify(|count| *count -= 1);
            }
            !is_idle
        });
        self.opened_from.retain(|_, count| *count > 0);
    }

    fn open(&mut self, visitor: &Visitor, options: &Options) -> Result<Arc<Mutex<Room>>, Dismissal> {
        if visitor.seat != 0 {
            return Err(Dismissal::NoRoom);
        }
        if self.count() >= options.max_rooms {
            return Err(Dismissal::Busy);
        }
        let opened = self.opened_from.entry(visitor.address).or_default();
        if *opened >= options.max_rooms_per_address {
            return Err(Dismissal::TooManyRooms);
        }
        *opened += 1;
        let room = Room { opener: visitor.address, seats: [None, None], last_used: Instant::now() };
        Ok(Arc::clone(self.by_code.entry(visitor.room.clone()).or_insert(Arc::new(Mutex::new(room)))))
    }
}

/// A panic in one socket's task must not take the others with it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
