//! Counts the open connections, and turns away those past the limits: a peer in; a [`Connection`], or none, out.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use minesweeper_service::rate_limits::client_network;

const MOST_CONNECTIONS: usize = 10_000;
const MOST_PER_ADDRESS: usize = 1000;

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

#[derive(Default)]
pub struct ConnectionLimiter(Mutex<Counts>);

/// One of the connections that are counted. A WebSocket keeps it after the HTTP connection has handed over.
pub struct Connection {
    pub peer: IpAddr,
    connections: Arc<ConnectionLimiter>,
}

impl ConnectionLimiter {
    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self) -> usize {
        self.lock().all
    }

    /// `is_capped` is whether the limit for one address applies to this peer.
    pub fn admit(self: &Arc<Self>, peer: IpAddr, is_capped: bool) -> Option<Connection> {
        let mut counts = self.lock();
        let from_peer = counts.by_address.get(&client_network(peer)).copied().unwrap_or(0);
        if counts.all >= MOST_CONNECTIONS || (is_capped && from_peer >= MOST_PER_ADDRESS) {
            return None;
        }
        counts.all += 1;
        counts.by_address.insert(client_network(peer), from_peer + 1);
        Some(Connection { peer, connections: self.clone() })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let (mut counts, address) = (self.connections.lock(), client_network(self.peer));
        counts.all -= 1;
        if let Some(open @ 2..) = counts.by_address.remove(&address) {
            counts.by_address.insert(address, open - 1);
        }
    }
}
