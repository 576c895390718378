//! The routes, and a clean shutdown.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::extract::rejection::QueryRejection;
use axum::extract::{ConnectInfo, Path, Query, State, WebSocketUpgrade};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;
use axum::routing::{get, get_service};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;
use tracing::info;

use crate::door::{self, Asked};
use crate::options::Options;
use crate::rooms::{Rooms, lock};
use crate::socket::{self, MAX_MESSAGE_BYTES};

const SWEEP_EVERY: Duration = Duration::from_secs(1);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(3);

struct Relay {
    options: Options,
    rooms: Mutex<Rooms>,
    sockets: TaskTracker,
    stopping: CancellationToken,
}

/// Returns once `stop` has come, and every socket has been told.
pub async fn serve(
    listener: TcpListener,
    options: Options,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    info!("listening on http://{}", listener.local_addr()?);
    let relay = Arc::new(Relay {
        options,
        rooms: Mutex::default(),
        sockets: TaskTracker::new(),
        stopping: CancellationToken::new(),
    });
    let service = routes(&relay).into_make_service_with_connect_info::<SocketAddr>();
    let server = axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), service)
        .with_graceful_shutdown(relay.stopping.clone().cancelled_owned());
    relay.sockets.spawn(server.into_future());
    tokio::select! {
        () = stop => {}
        () = sweep(&relay) => {}
    }
    info!(rooms = lock(&relay.rooms).count(), "shutting down");
    relay.stopping.cancel();
    relay.sockets.close();
    tokio::time::timeout(LONGEST_SHUTDOWN, relay.sockets.wait()).await.ok();
    Ok(())
}

fn routes(relay: &Arc<Relay>) -> Router {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/relay/{room}", get(enter))
        .with_state(Arc::clone(relay));
    let Some(site) = &relay.options.site else { return routes };
    // The page keeps its own copy for offline play, and must always be able to learn of a newer one.
    let always_ask = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let files = Router::new().fallback_service(get_service(ServeDir::new(site)));
    routes.fallback_service(files.layer(CompressionLayer::new()).layer(always_ask))
}

async fn sweep(relay: &Relay) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        lock(&relay.rooms).close_idle(Duration::from_secs(relay.options.idle_seconds));
    }
}

async fn health(State(relay): State<Arc<Relay>>) -> String {
    format!("ok, rooms: {}\n", lock(&relay.rooms).count())
}

/// A room's code is its only lock, so it is never logged.
async fn enter(
    State(relay): State<Arc<Relay>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(room): Path<String>,
    asked: Result<Query<Asked>, QueryRejection>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let visitor = door::admit(room, asked.ok().map(|query| query.0), &headers, peer.ip(), &relay.options);
    // The library's own buffers are 128 KiB for each socket.
    let upgrade = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(2 * MAX_MESSAGE_BYTES).max_message_size(2 * MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        let _counted = relay.sockets.token();
        let seat = visitor.and_then(|visitor| lock(&relay.rooms).seat(visitor, &relay.options));
        let dismissal = match seat {
            Ok(seat) => {
                info!(%peer, "seated");
                socket::attend(&mut socket, seat, &relay.stopping).await
            }
            Err(why) => Some(why),
        };
        info!(%peer, "closed: {}", dismissal.map_or("the client left", |why| why.reason()));
        if let Some(why) = dismissal {
            socket::see_off(socket, why).await;
        }
    })
}
