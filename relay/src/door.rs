//! Checks who is asking for a seat.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use serde::Deserialize;

use crate::dismissal::Dismissal;
use crate::options::Options;

#[derive(Deserialize)]
pub struct Asked {
    seat: usize,
    key: String,
}

pub struct Visitor {
    pub room: String,
    /// The first seat opens the room.
    pub seat: usize,
    /// Lets its holder take the seat again, while the relay still believes in their last socket.
    pub key: String,
    pub address: IpAddr,
}

pub fn admit(
    room: String,
    asked: Option<Asked>,
    headers: &HeaderMap,
    peer: IpAddr,
    options: &Options,
) -> Result<Visitor, Dismissal> {
    let header = |name| headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or("?"));
    // Only a browser sends an origin, and only a browser can be made to connect by another site.
    if header(ORIGIN.as_str())
        .is_some_and(|origin| !is_allowed(origin, header(HOST.as_str()), &options.allow_origin))
    {
        return Err(Dismissal::Origin);
    }
    let Asked { seat, key } = asked.ok_or(Dismissal::BadRequest)?;
    if seat > 1 || !is_code(&room) || !is_code(&key) {
        return Err(Dismissal::BadRequest);
    }
    let forwarded = header("x-forwarded-for").filter(|_| options.behind_proxy);
    let address = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer);
    Ok(Visitor { room, seat, key, address: household(address) })
}

fn is_code(text: &str) -> bool {
    (12..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn is_allowed(origin: &str, own_host: Option<&str>, allowed: &[String]) -> bool {
    let is_port = |rest: &str| rest.parse::<u16>().is_ok();
    let fits = |pattern: &String| match pattern.strip_suffix('*') {
        Some(start) => origin.strip_prefix(start).is_some_and(is_port),
        None => origin.eq_ignore_ascii_case(pattern.trim_end_matches('/')),
    };
    origin.split_once("://").is_some_and(|(_, host)| Some(host) == own_host) || allowed.iter().any(fits)
}

/// One home has a whole /64 of IPv6 to choose from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
