//! Fetches the puzzles that short links name, from SudokuPad's server and no other.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Error};

const SERVER: &str = "https://sudokupad.app";
const PATIENCE: Duration = Duration::from_secs(10);
/// As much as a link may unpack to.
const LARGEST_REPLY: u64 = 1 << 20;
/// Between requests, so that a long file is no burden.
const PAUSE: Duration = Duration::from_millis(500);

/// It takes its proxy from the environment, and follows no redirect, which could lead anywhere.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let tls = match cfg!(windows) {
        true => TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier),
        false => TlsConfig::builder(),
    };
    let config =
        Agent::config_builder().timeout_global(Some(PATIENCE)).max_redirects(0).tls_config(tls.build());
    config.user_agent(concat!("ninefold/", env!("CARGO_PKG_VERSION"))).build().into()
});

/// The text at a path on the server.
pub fn fetch(path: &str) -> Result<String, String> {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let server = std::env::var("NINEFOLD_SUDOKUPAD").ok().filter(|server| !server.is_empty());
    let address = format!("{}{path}", server.as_deref().unwrap_or(SERVER).trim_end_matches('/'));
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.inspect(|last| std::thread::sleep(PAUSE.saturating_sub(last.elapsed())));
    let text = AGENT.get(&address).call().and_then(|mut reply| match reply.status().as_u16() {
        200 => reply.body_mut().with_config().limit(LARGEST_REPLY).read_to_string(),
        status => Err(Error::StatusCode(status)),
    });
    *last = Some(Instant::now());
    text.map_err(|error| match error {
        Error::StatusCode(404) => format!("SudokuPad has no puzzle at {address}"),
        Error::StatusCode(status) => format!("{address} answered with the status {status}, and no puzzle"),
        Error::BodyExceedsLimit(_) => format!("the reply from {address} is over the limit of 1 MiB"),
        Error::Timeout(_) => format!("{address} gave no answer in {} seconds", PATIENCE.as_secs()),
        _ => format!("could not reach {address} ({error}); check the connection, or open it and give the text that it shows"),
    })
}
