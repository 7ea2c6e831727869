//! The addresses that `serve` listens on and `healthcheck` asks: text in, socket addresses out.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

pub const DEFAULT: &str = "127.0.0.1:3000";

pub fn parse(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut found| found.next());
    found.ok_or("expected an address and a port, such as 0.0.0.0:3000 or [::]:3000")
}

/// Where this machine finds a server that listens there. Either wildcard takes IPv4.
pub fn from_here(listening: SocketAddr) -> SocketAddr {
    if listening.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, listening.port()).into() } else { listening }
}
