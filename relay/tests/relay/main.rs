//! The relay, over real sockets on loopback.

mod client;

use std::net::SocketAddr;
use std::time::Duration;

use clap::Parser;
use client::*;
use futures_util::{FutureExt, SinkExt};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use relay::{Dismissal, MAX_MESSAGE_BYTES, MAX_MESSAGES_IN_WINDOW, Options};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Message;

/// It stops when the sender is dropped.
async fn start(options: &[&str]) -> (SocketAddr, oneshot::Sender<()>) {
    let (listener, (running, stop)) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), oneshot::channel());
    let address = listener.local_addr().unwrap();
    tokio::spawn(relay::serve(
        listener,
        Options::parse_from(["relay"].iter().chain(options)),
        stop.map(drop),
    ));
    (address, running)
}

async fn assert_passes([from, to]: &mut [Client; 2]) {
    from.send(Message::binary(vec![1, 2, 3])).await.unwrap();
    assert_eq!(next(to).await, Message::binary(vec![1, 2, 3]));
}

async fn assert_refused(relay: SocketAddr, path: &str, headers: &[(&'static str, &str)], why: Dismissal) {
    assert_eq!(close_code(&mut connect(relay, path, headers).await).await, why as u16, "{path} {headers:?}");
}

async fn get(relay: SocketAddr, path: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(relay).await.unwrap(), String::new());
    stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    stream.read_to_string(&mut reply).await.unwrap();
    reply
}

#[tokio::test]
async fn a_third_visitor_is_refused_and_a_key_takes_its_seat_again() {
    let (relay, _running) = start(&[]).await;
    let [mut host, mut guest] = pair(relay, 1).await;
    assert_refused(relay, &path(1, 1, 2), &[], Dismissal::Full).await;
    assert_refused(relay, &path(1, 0, 2), &[], Dismissal::Full).await;
    let mut again = connect(relay, &path(1, 1, 1), &[]).await;
    assert_eq!(close_code(&mut guest).await, Dismissal::Replaced as u16);
    drop(guest);
    assert_eq!(
        [next(&mut host).await, next(&mut again).await],
        [Message::text("paired"), Message::text("paired")]
    );
    assert_passes(&mut [again, host]).await;
}

#[tokio::test]
async fn whoever_stays_is_told_and_a_room_waits_for_a_host_whose_socket_has_dropped() {
    let (relay, _running) = start(&[]).await;
    let [host, mut guest] = pair(relay, 1).await;
    drop(host);
    assert_eq!(next(&mut guest).await, Message::text("alone"));
    drop(guest);
    assert_eq!(next(&mut connect(relay, &path(1, 1, 1), &[]).await).await, Message::text("alone"));
    assert_refused(relay, &path(2, 1, 1), &[], Dismissal::NoRoom).await;
}

#[tokio::test]
async fn an_idle_room_expires_and_is_no_longer_counted() {
    let (relay, _running) = start(&["--idle-seconds=1", "--max-rooms-per-address=1"]).await;
    assert_refused(relay, &path(1, 0, 0), &[], Dismissal::Idle).await;
    assert_refused(relay, &path(1, 1, 1), &[], Dismissal::NoRoom).await;
    assert_eq!(next(&mut connect(relay, &path(2, 0, 0), &[]).await).await, Message::text("alone"));
}

#[tokio::test]
async fn rooms_are_limited_in_all_and_for_each_address() {
    let (relay, _running) = start(&["--max-rooms=2", "--max-rooms-per-address=1", "--behind-proxy"]).await;
    let from = |address| [("x-forwarded-for", address)];
    next(&mut connect(relay, &path(1, 0, 0), &from("192.0.2.9, 2001:db8::1")).await).await;
    assert_refused(relay, &path(2, 0, 0), &from("2001:db8::2"), Dismissal::TooManyRooms).await;
    let mut other = pair(relay, 2).await;
    assert_refused(relay, &path(3, 0, 0), &from("192.0.2.1"), Dismissal::Busy).await;
    assert_passes(&mut other).await;

    let (direct, _running) = start(&["--max-rooms-per-address=1"]).await;
    pair(direct, 1).await;
    assert_refused(direct, &path(2, 0, 0), &from("192.0.2.1"), Dismissal::TooManyRooms).await;
}

#[tokio::test]
async fn only_its_own_origin_and_those_allowed_may_connect() {
    let (relay, _running) =
        start(&["--allow-origin=https://games.example/", "--allow-origin=http://localhost:*"]).await;
    for (room, origin) in
        [&format!("http://{relay}"), "https://games.example", "http://localhost:9000"].into_iter().enumerate()
    {
        let mut client = connect(relay, &path(room, 0, 0), &[("origin", origin)]).await;
        assert_eq!(next(&mut client).await, Message::text("alone"), "{origin}");
    }
    for origin in ["null", "http://games.example", "https://games.example.test", "http://localhost:9.example"]
    {
        assert_refused(relay, &path(9, 0, 0), &[("origin", origin)], Dismissal::Origin).await;
    }
}

#[tokio::test]
async fn a_client_past_a_limit_is_told_why_and_other_rooms_go_on() {
    let (relay, _running) = start(&[]).await;
    let mut bystanders = pair(relay, 0).await;
    let flood = vec![Message::binary(vec![0]); 10 * MAX_MESSAGES_IN_WINDOW as usize];
    let offences = [
        (vec![Message::binary(vec![0; MAX_MESSAGE_BYTES + 1])], Dismissal::Unreadable),
        (vec![Message::text("paired")], Dismissal::Unreadable),
        (flood, Dismissal::Flooding),
    ];
    for (room, (messages, why)) in (1..).zip(offences) {
        let [mut offender, mut partner] = pair(relay, room).await;
        for message in messages {
            offender.feed(message).await.unwrap();
        }
        offender.flush().await.unwrap();
        assert_eq!(close_code(&mut offender).await, why as u16);
        while next(&mut partner).await != Message::text("alone") {}
        assert_passes(&mut bystanders).await;
    }
}

#[tokio::test]
async fn a_client_that_never_reads_loses_its_seat() {
    let (relay, _running) = start(&[]).await;
    let [mut talker, _deaf] = pair(relay, 1).await;
    // The system's own buffers take some megabytes first.
    for _ in 0..20_000 {
        talker.send(Message::binary(vec![0; MAX_MESSAGE_BYTES])).await.unwrap();
        if let Ok(news) = tokio::time::timeout(Duration::from_millis(2), next(&mut talker)).await {
            return assert_eq!(news, Message::text("alone"));
        }
    }
    panic!("it was never closed");
}

#[tokio::test]
async fn it_serves_a_site_and_its_health_and_tells_everyone_when_it_stops() {
    let (relay, running) = start(&["--site", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/site")]).await;
    let mut clients = pair(relay, 1).await;
    assert!(get(relay, "/health").await.ends_with("ok, rooms: 1\n"));
    let page = get(relay, "/").await;
    assert!(page.contains("cache-control: no-cache") && page.contains("A site"), "{page}");
    assert!(get(relay, "/../../Cargo.toml").await.contains(" 404 "));
    drop(running);
    for client in &mut clients {
        assert_eq!(close_code(client).await, Dismissal::Restarting as u16);
    }
}

fn on_a_relay<F: Future<Output = ()>>(test: impl FnOnce(SocketAddr) -> F) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let (relay, _running) = start(&[]).await;
        test(relay).await;
    });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes_arrive_whole_and_in_order(sent in prop::collection::vec((any::<bool>(), prop::collection::vec(any::<u8>(), 0..=MAX_MESSAGE_BYTES)), 0..20)) {
        on_a_relay(async |relay| {
            let mut clients = pair(relay, 1).await;
            for (by_guest, bytes) in &sent {
                clients[usize::from(*by_guest)].send(Message::binary(bytes.clone())).await.unwrap();
            }
            for (by_guest, bytes) in sent {
                assert_eq!(next(&mut clients[usize::from(!by_guest)]).await, Message::binary(bytes));
            }
        });
    }

    #[test]
    fn any_request_is_seated_or_told_why(room in "[0-9]{1,70}|[a-z_~]{1,20}", seat in "[012]|-1|x|", key in "[0-9]{0,20}") {
        on_a_relay(async |relay| {
            let is_sound = (12..=64).contains(&room.len()) && !room.contains(['_', '~']) && key.len() >= 12;
            let path = format!("{room}?seat={seat}&key={key}");
            match (is_sound, &*seat) {
                (true, "0") => assert_eq!(next(&mut connect(relay, &path, &[]).await).await, Message::text("alone")),
                (true, "1") => assert_refused(relay, &path, &[], Dismissal::NoRoom).await,
                _ => assert_refused(relay, &path, &[], Dismissal::BadRequest).await,
            }
        });
    }

    #[test]
    fn broken_frames_harm_no_other_room(noise in prop::collection::vec(any::<u8>(), 1..300)) {
        on_a_relay(async |relay| {
            let (mut bystanders, [mut noisy, mut partner]) = (pair(relay, 1).await, pair(relay, 2).await);
            noisy.get_mut().write_all(&noise).await.unwrap();
            drop(noisy);
            while next(&mut partner).await != Message::text("alone") {}
            assert_passes(&mut bystanders).await;
        });
    }
}
