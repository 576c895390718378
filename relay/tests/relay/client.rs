//! A client of the relay, for its tests and its load benchmark.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub type Client = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub fn path(room: usize, seat: usize, key: usize) -> String {
    format!("{room:016}?seat={seat}&key={key:016}")
}

pub async fn connect(relay: SocketAddr, path: &str, headers: &[(&'static str, &str)]) -> Client {
    let mut request = format!("ws://{relay}/relay/{path}").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let config = WebSocketConfig::default().read_buffer_size(4096);
    connect_async_with_config(request, Some(config), true).await.unwrap().0
}

pub async fn next(client: &mut Client) -> Message {
    let message = tokio::time::timeout(Duration::from_secs(60), client.next()).await;
    message.expect("the relay said nothing").expect("the socket has ended").unwrap()
}

pub async fn pair(relay: SocketAddr, room: usize) -> [Client; 2] {
    let mut host = connect(relay, &path(room, 0, 0), &[]).await;
    assert_eq!(next(&mut host).await, Message::text("alone"));
    let mut guest = connect(relay, &path(room, 1, 1), &[]).await;
    assert_eq!(
        [next(&mut host).await, next(&mut guest).await],
        [Message::text("paired"), Message::text("paired")]
    );
    [host, guest]
}

/// Reads on to the socket's close, and returns its code.
pub async fn close_code(client: &mut Client) -> u16 {
    loop {
        if let Message::Close(frame) = next(client).await {
            return frame.expect("a close has a reason").code.into();
        }
    }
}
