//! The listener, and what each address leads to.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use walris_net::RoomCode;
use walris_net::wire::LONGEST_MESSAGE;

use crate::limits::Limits;
use crate::rooms::Rooms;
use crate::site::Site;
use crate::socket;

/// The longest that a connection may take over the site's files.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(900);
const TOO_MANY_CONNECTIONS: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n";
const NO_SITE: &str =
    "This is a Walris relay. It serves no site, so join from the desktop's program.\n";

struct Shared {
    rooms: Mutex<Rooms>,
    site: Option<Site>,
    limits: Limits,
}

/// Counts a connection against [`Limits::connections`]. It is shared, because a WebSocket outlives its request.
type ConnectionPermit = Arc<OwnedSemaphorePermit>;

/// A relay that runs on a thread of its own, until it is dropped.
#[derive(Debug)]
pub struct Relay {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Relay {
    /// Listens on `address`, and there alone.
    pub fn start(address: SocketAddr, site: Option<Site>, limits: Limits) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let address = listener.local_addr()?;
        let rooms = Mutex::new(Rooms::new(limits, Instant::now()));
        runtime.spawn(accept_all(listener, Shared { rooms, site, limits }));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || _ = runtime.block_on(stopped))?;
        Ok(Self { address, stop: Some(stop), thread: Some(thread) })
    }

    /// Where it listens, with the real port if it was given port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Runs until the program is ended.
    pub fn wait(mut self) {
        self.join();
    }

    fn join(&mut self) {
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stop = None;
        self.join();
    }
}

/// Stands in for `axum::serve`, which limits neither the connections nor the time for a request.
async fn accept_all(listener: TcpListener, shared: Shared) {
    let limits = shared.limits;
    let permits = Arc::new(Semaphore::new(limits.connections));
    let routes = Router::new().route("/r/{code}", get(room)).fallback(get(file));
    let routes = routes.with_state(Arc::new(shared));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The process has run out of files. Trying again at once would only spin.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        match Arc::clone(&permits).try_acquire_owned() {
            Ok(permit) => {
                let routes = routes.clone().layer(Extension(Arc::new(permit)));
                tokio::spawn(answer(stream, routes, limits.greeting_time));
            }
            Err(_) => _ = stream.into_std().and_then(|mut it| it.write(TOO_MANY_CONNECTIONS)),
        }
    }
}

async fn answer(stream: TcpStream, routes: Router, greeting_time: Duration) {
    _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(greeting_time)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    _ = tokio::time::timeout(LONGEST_DOWNLOAD, connection).await;
}

/// Answers a room's link: with a WebSocket if the request asks for one, and otherwise with the site's page.
async fn room(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    Extension(permit): Extension<ConnectionPermit>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(code) = code.parse::<RoomCode>() else {
        return (StatusCode::NOT_FOUND, "A room's code is 8 to 16 letters and digits.\n")
            .into_response();
    };
    match (upgrade, &shared.site) {
        (Ok(upgrade), _) => upgrade
            .read_buffer_size(4096)
            .write_buffer_size(0)
            .max_write_buffer_size(2 * LONGEST_MESSAGE)
            .max_frame_size(LONGEST_MESSAGE)
            .max_message_size(LONGEST_MESSAGE)
            .on_upgrade(async move |socket| {
                socket::serve(socket, code, &shared.rooms, &shared.limits).await;
                drop(permit);
            }),
        (Err(_), Some(site)) => site.page_of_room().await,
        (Err(_), None) => NO_SITE.into_response(),
    }
}

async fn file(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    match &shared.site {
        Some(site) => site.serve(request).await,
        None if request.uri().path() == "/" => NO_SITE.into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
