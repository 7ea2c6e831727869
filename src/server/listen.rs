//! Accepts connections and serves HTTP on them, within limits on their number and their pace,
//! until told to stop; then it lets the requests under way finish.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tower::ServiceExt;

use super::{Server, guard::is_trusted, limits::household};

const MOST_CONNECTIONS: usize = 10_000;
const MOST_PER_ADDRESS: usize = 1000;
/// For a request's head to arrive, and so also for an idle connection.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
const LARGEST_HEAD: usize = 32 * 1024;
/// After this a connection takes no new request, which also ends one that never reads its reply.
const LONGEST_LIFE: Duration = Duration::from_secs(600);
const GRACE: Duration = Duration::from_secs(10);

/// The open connections: in all, and by address.
#[derive(Default)]
pub struct Census(Mutex<(usize, HashMap<IpAddr, usize>)>);

impl Census {
    fn lock(&self) -> std::sync::MutexGuard<'_, (usize, HashMap<IpAddr, usize>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self) -> usize {
        self.lock().0
    }
}

/// A place in the census. A WebSocket keeps it after the HTTP connection has handed over.
pub struct Connection {
    pub peer: IpAddr,
    server: Arc<Server>,
}

impl Connection {
    fn admit(server: &Arc<Server>, peer: IpAddr) -> Option<Self> {
        let mut census = server.census.lock();
        let capped = server.limits.on && !is_trusted(&server.options.trusted_proxies, peer);
        if census.0 >= MOST_CONNECTIONS
            || (capped && census.1.get(&household(peer)) >= Some(&MOST_PER_ADDRESS))
        {
            return None;
        }
        census.0 += 1;
        *census.1.entry(household(peer)).or_default() += 1;
        Some(Self { peer, server: server.clone() })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let (mut census, address) = (self.server.census.lock(), household(self.peer));
        census.0 -= 1;
        if let Some(open @ 2..) = census.1.remove(&address) {
            census.1.insert(address, open - 1);
        }
    }
}

pub async fn serve(listener: TcpListener, server: Arc<Server>, router: Router) {
    while let Some(accepted) = server.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                if let Some(connection) = Connection::admit(&server, peer.ip().to_canonical()) {
                    server.tasks.spawn(converse(stream, Arc::new(connection), router.clone()));
                }
            }
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    server.tasks.close();
    let _ = timeout(GRACE, server.tasks.wait()).await;
}

async fn converse(stream: TcpStream, connection: Arc<Connection>, router: Router) {
    // Nagle's algorithm would hold each small reply back for 40 ms.
    let _ = stream.set_nodelay(true);
    let stopping = connection.server.stopping.clone();
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(LARGEST_HEAD);
    let mut conversation =
        std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if !matches!(
        timeout(LONGEST_LIFE, stopping.run_until_cancelled(conversation.as_mut())).await,
        Ok(Some(_))
    ) {
        conversation.as_mut().graceful_shutdown();
        let _ = timeout(GRACE, conversation).await;
    }
}
