//! Loads a relay on loopback, and prints what it measured as JSON: `load PORT ROOMS SECONDS [rude]`.
//!
//! Both seats of each room send 60 messages a second. With `rude`, two more rooms hold a client that
//! floods and one that never reads.

#[path = "../tests/relay/client.rs"]
mod client;

use std::net::SocketAddr;
use std::time::Duration;

use client::*;
use futures_util::{SinkExt, StreamExt};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;

const TICK: Duration = Duration::from_micros(16_667);
/// About that of a duel's inputs.
const MESSAGE_BYTES: usize = 32;

/// Returns how many microseconds each message took, of those that came from this room and in order.
async fn play(mut client: Client, room: u64, start: Instant, offset: Duration, count: u64) -> Vec<u64> {
    let (mut ticks, mut sent, mut delays) = (interval_at(start + offset, TICK), 0, Vec::new());
    ticks.set_missed_tick_behavior(MissedTickBehavior::Burst);
    let now = || start.elapsed().as_micros() as u64;
    let exchange = async {
        while sent < count || (delays.len() as u64) < count {
            tokio::select! {
                _ = ticks.tick(), if sent < count => {
                    let mut bytes = [room, sent, now()].map(u64::to_le_bytes).concat();
                    bytes.resize(MESSAGE_BYTES, 0);
                    client.send(Message::binary(bytes)).await.ok()?;
                    sent += 1;
                }
                message = client.next() => if let Message::Binary(bytes) = message?.ok()? {
                    let word = |place: usize| u64::from_le_bytes(bytes[8 * place..][..8].try_into().unwrap());
                    delays.extend(((word(0), word(1)) == (room, delays.len() as u64)).then(|| now() - word(2)));
                }
            }
        }
        Some(())
    };
    timeout(TICK * count as u32 + Duration::from_secs(10), exchange).await.ok();
    delays
}

async fn flood(relay: SocketAddr, room: usize) -> bool {
    let [mut client, _partner] = pair(relay, room).await;
    for _ in 0..5000 {
        client.feed(Message::binary(vec![0; MESSAGE_BYTES])).await.ok();
    }
    client.flush().await.ok();
    close_code(&mut client).await == relay::Dismissal::Flooding as u16
}

async fn never_read(relay: SocketAddr, room: usize) -> bool {
    let [mut talker, _deaf] = pair(relay, room).await;
    for _ in 0..10_000 {
        talker.send(Message::binary(vec![0; relay::MAX_MESSAGE_BYTES])).await.ok();
        if let Ok(news) = timeout(Duration::from_millis(2), next(&mut talker)).await {
            return news == Message::text("alone");
        }
    }
    false
}

/// On a thread of their own, or their work would hold up the clients whose delays are being measured.
#[tokio::main(flavor = "current_thread")]
async fn be_rude(relay: SocketAddr, first_room: usize) -> bool {
    tokio::join!(flood(relay, first_room), never_read(relay, first_room + 1)) == (true, true)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let number = |place: usize| {
        words
            .get(place)
            .and_then(|word| word.parse::<usize>().ok())
            .expect("usage: load PORT ROOMS SECONDS [rude]")
    };
    let (relay, rooms, count) =
        (SocketAddr::from(([127, 0, 0, 1], number(0) as u16)), number(1), 60 * number(2));
    let mut clients = Vec::new();
    for room in 0..rooms {
        clients.extend(pair(relay, room).await.map(|client| (room as u64, client)));
    }
    let start = Instant::now();
    let players: Vec<_> = (0..)
        .zip(clients)
        .map(|(place, (room, client))| {
            tokio::spawn(play(client, room, start, TICK * place / (2 * rooms as u32), count as u64))
        })
        .collect();
    let rude_closed = words.len() > 3 && spawn_blocking(move || be_rude(relay, rooms)).await.unwrap();
    let mut delays = Vec::new();
    for player in players {
        delays.extend(player.await.unwrap());
    }
    delays.sort_unstable();
    let (sent, percentile) =
        (2 * rooms * count, |share: usize| delays[(delays.len() - 1) * share / 100] as f64 / 1000.0);
    let (lost, median, worst) = (sent - delays.len(), percentile(50), percentile(99));
    println!(r#"{{"sent":{sent},"lost":{lost},"median":{median},"p99":{worst},"rudeClosed":{rude_closed}}}"#);
}
