//! One socket, from its seat to its close.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, interval_at, timeout};
use tokio_util::sync::CancellationToken;

use crate::dismissal::Dismissal;
use crate::rooms::Seat;

pub const MAX_MESSAGE_BYTES: usize = 2048;
/// A duel sends about 130 a second, and a stalled connection delivers some seconds' worth at once.
pub const MAX_MESSAGES_IN_WINDOW: u32 = 600;
const WINDOW: Duration = Duration::from_secs(1);
const LONGEST_WRITE: Duration = Duration::from_secs(10);
const LONGEST_FAREWELL: Duration = Duration::from_secs(2);
/// Load balancers drop a connection that is silent for a minute.
const PING_EVERY: Duration = Duration::from_secs(25);

/// Returns why the relay has ended it, or nothing if the client has.
pub async fn attend(
    socket: &mut WebSocket,
    mut seat: Seat,
    stopping: &CancellationToken,
) -> Option<Dismissal> {
    let (mut window_end, mut count) = (Instant::now(), 0);
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    let mut stopped = std::pin::pin!(stopping.cancelled());
    loop {
        let outgoing = tokio::select! {
            () = &mut stopped => return Some(Dismissal::Restarting),
            why = &mut seat.dismissal => return why.ok(),
            message = seat.queue.recv() => message?,
            _ = pings.tick() => Message::Ping(Default::default()),
            incoming = socket.recv() => {
                if Instant::now() >= window_end {
                    (window_end, count) = (Instant::now() + WINDOW, 0);
                }
                count += 1;
                match incoming? {
                    _ if count > MAX_MESSAGES_IN_WINDOW => return Some(Dismissal::Flooding),
                    Ok(Message::Binary(bytes)) if bytes.len() <= MAX_MESSAGE_BYTES => seat.pass_on(Message::Binary(bytes)),
                    Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                    Ok(_) | Err(_) => return Some(Dismissal::Unreadable),
                }
                continue;
            }
        };
        tokio::select! {
            () = &mut stopped => return Some(Dismissal::Restarting),
            why = &mut seat.dismissal => return why.ok(),
            written = timeout(LONGEST_WRITE, socket.send(outgoing)) => match written {
                Ok(result) => result.ok()?,
                Err(_) => return Some(Dismissal::NotReading),
            },
        }
    }
}

/// Waits for the client's answer, because closing on unread bytes would throw the reason away.
pub async fn see_off(mut socket: WebSocket, why: Dismissal) {
    let farewell = async {
        socket.send(why.message()).await.ok();
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(LONGEST_FAREWELL, farewell).await.ok();
}
