//! Counts the open connections, and turns away those past the limits: a peer in, a place or none out.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::limits::household;

const MOST_CONNECTIONS: usize = 10_000;
const MOST_PER_ADDRESS: usize = 1000;

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

#[derive(Default)]
pub struct Census(Mutex<Counts>);

/// A place in the census. A WebSocket keeps it after the HTTP connection has handed over.
pub struct Connection {
    pub peer: IpAddr,
    census: Arc<Census>,
}

impl Census {
    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self) -> usize {
        self.lock().all
    }

    /// `is_capped` is whether the limit for one address applies to this peer.
    pub fn admit(self: &Arc<Self>, peer: IpAddr, is_capped: bool) -> Option<Connection> {
        let mut counts = self.lock();
        let from_peer = counts.by_address.get(&household(peer)).copied().unwrap_or(0);
        if counts.all >= MOST_CONNECTIONS || (is_capped && from_peer >= MOST_PER_ADDRESS) {
            return None;
        }
        counts.all += 1;
        counts.by_address.insert(household(peer), from_peer + 1);
        Some(Connection { peer, census: self.clone() })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let (mut counts, address) = (self.census.lock(), household(self.peer));
        counts.all -= 1;
        if let Some(open @ 2..) = counts.by_address.remove(&address) {
            counts.by_address.insert(address, open - 1);
        }
    }
}
