//! What a host can choose.

use std::net::IpAddr;
use std::path::PathBuf;

/// Pairs two players of Pocket Arcade by a room code, and can serve the site too.
#[derive(Debug, Clone, clap::Parser)]
pub struct Options {
    /// Give 0.0.0.0 to be reached from other machines
    #[arg(long, default_value = "127.0.0.1")]
    pub address: IpAddr,
    /// 0 takes any free port, which the log names
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// A built site to serve
    #[arg(long, value_parser = built_site)]
    pub site: Option<PathBuf>,
    /// Another origin whose pages may connect, as in https://games.example. A port of * is any port
    #[arg(long)]
    pub allow_origin: Vec<String>,
    /// Take a player's address from the last entry of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    #[arg(long, default_value_t = 5000)]
    pub max_rooms: usize,
    #[arg(long, default_value_t = 20)]
    pub max_rooms_per_address: usize,
    /// A room closes when nothing has passed through it for this long
    #[arg(long, default_value_t = 600)]
    pub idle_seconds: u64,
}

fn built_site(folder: &str) -> Result<PathBuf, &'static str> {
    let folder = PathBuf::from(folder);
    folder.join("index.html").is_file().then_some(folder).ok_or("that folder has no index.html")
}
