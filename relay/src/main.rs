use std::process::ExitCode;

use clap::Parser;
use relay::Options;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt().with_target(false).init();
    let (address, port) = (options.address, options.port);
    let served = match TcpListener::bind((address, port)).await {
        Ok(listener) => relay::serve(listener, options, asked_to_stop()).await,
        Err(error) => Err(error),
    };
    if let Err(error) = served {
        eprintln!("error: the relay cannot serve on port {port} of {address}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(unix)]
async fn asked_to_stop() {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate()).expect("a program may listen for signals");
    tokio::select! {
        _ = tokio::signal::ctrl_c() => {}
        _ = terminate.recv() => {}
    }
}

#[cfg(not(unix))]
async fn asked_to_stop() {
    tokio::signal::ctrl_c().await.ok();
}
