//! Accepts connections and serves HTTP on them, within limits on their number and their pace,
//! until told to stop; then it lets the requests under way finish.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use futures_util::future::join_all;
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::{Domain, Socket, Type};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tower::ServiceExt;

use super::{connections::Connection, proxies::is_trusted};
use crate::server::state::Server;

/// For a request's head to arrive, and so also for an idle connection.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// A proxy must be the one to close an idle connection, or it may send a request down one that is
/// closing and answer 502. Caddy keeps them for two minutes.
const PROXY_HEAD_TIMEOUT: Duration = Duration::from_secs(150);
const LARGEST_HEAD: usize = 32 * 1024;
/// After this a connection takes no new request, which also ends one that never reads its reply.
const LONGEST_LIFE: Duration = Duration::from_secs(600);
const GRACE: Duration = Duration::from_secs(10);

/// Opens a port for each address, except one that a wildcard among them covers. `[::]` takes IPv4
/// too, whatever the system's default.
pub fn bind(addresses: &[SocketAddr]) -> Result<Vec<TcpListener>, (SocketAddr, io::Error)> {
    let open = |address: SocketAddr| {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if address.is_ipv6() && address.ip().is_unspecified() {
            socket.set_only_v6(false)?;
        }
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(4096)?;
        TcpListener::from_std(socket.into())
    };
    uncovered(addresses).into_iter().map(|address| open(address).map_err(|error| (address, error))).collect()
}

fn uncovered(addresses: &[SocketAddr]) -> Vec<SocketAddr> {
    let covers = |wide: &SocketAddr, narrow: &SocketAddr| {
        let is_wider = wide.ip().is_unspecified() && (wide.is_ipv6() || narrow.is_ipv4());
        wide.port() != 0 && wide.port() == narrow.port() && (is_wider || wide == narrow)
    };
    let mut kept: Vec<SocketAddr> = Vec::new();
    for address in addresses {
        if !kept.iter().any(|other| covers(other, address)) {
            kept.retain(|other| !covers(address, other));
            kept.push(*address);
        }
    }
    kept
}

/// Each listener has the router that answers on it.
pub async fn serve(server: &Arc<Server>, listeners: Vec<(TcpListener, Router)>) {
    join_all(listeners.into_iter().map(|(listener, router)| accept(server, listener, router))).await;
    server.tasks.close();
    let _ = timeout(GRACE, server.tasks.wait()).await;
}

async fn accept(server: &Arc<Server>, listener: TcpListener, router: Router) {
    while let Some(accepted) = server.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                let peer = peer.ip().to_canonical();
                let is_proxy = is_trusted(&server.options.trusted_proxies, peer);
                if let Some(connection) =
                    server.connections.admit(peer, server.service.limits.on && !is_proxy)
                {
                    server.tasks.spawn(handle(server.clone(), stream, Arc::new(connection), router.clone()));
                }
            }
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn handle(server: Arc<Server>, stream: TcpStream, connection: Arc<Connection>, router: Router) {
    // Nagle's algorithm would hold each small reply back for 40 ms.
    let _ = stream.set_nodelay(true);
    let is_proxy = is_trusted(&server.options.trusted_proxies, connection.peer);
    let head_timeout = if is_proxy { PROXY_HEAD_TIMEOUT } else { HEAD_TIMEOUT };
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(head_timeout).max_buf_size(LARGEST_HEAD);
    let mut serving = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if !matches!(
        timeout(LONGEST_LIFE, server.stopping.run_until_cancelled(serving.as_mut())).await,
        Ok(Some(_))
    ) {
        serving.as_mut().graceful_shutdown();
        let _ = timeout(GRACE, serving).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_another_covers_is_left_out() {
        for (given, kept) in [
            ("0.0.0.0:80 [::]:80 127.0.0.1:80", "[::]:80"),
            ("127.0.0.1:80 0.0.0.0:80 [::1]:80", "0.0.0.0:80 [::1]:80"),
            ("127.0.0.1:80 127.0.0.1:80 [::]:81", "127.0.0.1:80 [::]:81"),
            ("127.0.0.1:0 127.0.0.1:0", "127.0.0.1:0 127.0.0.1:0"),
        ] {
            let read =
                |list: &str| list.split(' ').map(|text| text.parse().unwrap()).collect::<Vec<SocketAddr>>();
            assert_eq!(uncovered(&read(given)), read(kept));
        }
    }
}
