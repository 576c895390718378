//! The WebSocket to the relay. Listeners only record, and the frame does the work.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, CloseEvent, MessageEvent, Url, WebSocket};

use crate::online::wire::{self, Heard, Packet};
use crate::platform::dom;

/// A hidden tab reads nothing. An honest friend sends this much in about half an hour.
const MAX_UNREAD: usize = 4000;

pub struct Socket {
    socket: WebSocket,
    heard: Rc<RefCell<Vec<Heard>>>,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(path: &str) -> Option<Self> {
        let socket = WebSocket::new(&address(path)?).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let heard = Rc::new(RefCell::new(Vec::new()));
        let ([inbox, on_close], [flooded, hidden]) =
            ([heard.clone(), heard.clone()], [socket.clone(), socket.clone()]);
        let listeners = [
            EventListener::new(&socket, "message", move |event| {
                let (data, mut inbox) = (event.unchecked_ref::<MessageEvent>().data(), inbox.borrow_mut());
                inbox.push(
                    data.as_string()
                        .map_or_else(|| Heard::Bytes(Uint8Array::new(&data).to_vec()), Heard::Notice),
                );
                if inbox.len() > MAX_UNREAD {
                    flooded.close().ok();
                }
            }),
            EventListener::new(&socket, "close", move |event| {
                on_close.borrow_mut().push(Heard::Closed(event.unchecked_ref::<CloseEvent>().code()));
            }),
            // No frame runs once the tab is hidden, so this cannot wait for one.
            EventListener::new(&dom::document(), "visibilitychange", move |_| {
                if dom::document().hidden() {
                    send(&hidden, &wire::write(&Packet::<()>::Away));
                }
            }),
        ];
        Some(Self { socket, heard, _listeners: listeners })
    }

    pub fn send(&self, bytes: &[u8]) {
        send(&self.socket, bytes);
    }

    pub fn take_heard(&self) -> Vec<Heard> {
        self.heard.take()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

fn send(socket: &WebSocket, bytes: &[u8]) {
    if socket.ready_state() == WebSocket::OPEN {
        socket.send_with_u8_array(bytes).ok();
    }
}

/// The relay is beside the page, unless its host names another.
fn address(path: &str) -> Option<String> {
    let named = dom::all(&dom::root(), "meta[name=relay]").find_map(|meta| meta.get_attribute("content"));
    let relay = named.as_deref().unwrap_or("relay").trim().trim_end_matches('/');
    let url = Url::new_with_base(&format!("{relay}/{path}"), &dom::window().location().href().ok()?).ok()?;
    url.set_protocol(&url.protocol().replace("http", "ws"));
    Some(url.href())
}
