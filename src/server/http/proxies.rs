//! Finds the client behind the host's proxies: a peer and its headers in, its address and scheme out.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The client's address, as far as it can be trusted.
#[derive(Clone, Copy)]
pub struct Address(pub IpAddr);

/// How the client reached the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Http,
    Https,
    /// Through a proxy that does not say.
    Unknown,
}

/// Only a trusted proxy can have spoken HTTPS for us. If it does not say so, a browser's `Origin` does.
pub fn client_scheme(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Scheme {
    if !is_trusted(proxies, peer) {
        return Scheme::Http;
    }
    // In a chain of proxies, the one that met the client comes first.
    let before = |name: &str, end: char| headers.get(name)?.to_str().ok()?.split(end).next().map(str::trim);
    let told = [before("x-forwarded-proto", ','), before("origin", ':')];
    if told.iter().flatten().any(|scheme| scheme.eq_ignore_ascii_case("https")) {
        Scheme::Https
    } else if told.iter().any(Option::is_some) {
        Scheme::Http
    } else {
        Scheme::Unknown
    }
}

pub fn is_trusted(proxies: &[IpNet], address: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

/// Some proxies add the client's port.
fn parse_entry(entry: &str) -> Option<IpAddr> {
    entry.parse().ok().or(entry.parse::<SocketAddr>().ok().map(|with_port| with_port.ip()))
}

/// Reads `X-Forwarded-For` from the right, believing each entry only if a trusted proxy wrote it.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut address = peer;
    for entry in lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')) {
        match parse_entry(String::from_utf8_lossy(entry).trim()) {
            Some(earlier) if is_trusted(proxies, address) => address = earlier.to_canonical(),
            _ => break,
        }
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &'static str)]) -> HeaderMap {
        pairs.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn forwarded_addresses_count_only_from_trusted_proxies() {
        let forwarded =
            headers(&[("x-forwarded-for", "192.0.2.1, 192.0.2.2"), ("x-forwarded-for", "127.0.0.2")]);
        let seen = |proxies: &[IpNet]| client_address([127, 0, 0, 1].into(), &forwarded, proxies).to_string();
        assert_eq!(seen(&[]), "127.0.0.1");
        assert_eq!(seen(&["127.0.0.1/32".parse().unwrap()]), "127.0.0.2");
        assert_eq!(seen(&["127.0.0.0/8".parse().unwrap()]), "192.0.2.2");
    }

    #[test]
    fn https_is_believed_only_from_a_trusted_proxy() {
        let (peer, trusted) = ([127, 0, 0, 1].into(), ["127.0.0.1/32".parse().unwrap()]);
        for (pairs, scheme) in [
            (&[("x-forwarded-proto", "HTTPS, http")][..], Scheme::Https),
            (&[("origin", "https://mines.test")], Scheme::Https),
            (&[("x-forwarded-proto", "http")], Scheme::Http),
            (&[("origin", "http://mines.test")], Scheme::Http),
            (&[], Scheme::Unknown),
        ] {
            assert_eq!(client_scheme(peer, &headers(pairs), &trusted), scheme);
            assert_eq!(client_scheme(peer, &headers(pairs), &[]), Scheme::Http);
        }
    }

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        let entries = ["192.0.2.1:4711", "[2001:db8::1]:4711", "2001:db8::1", "unknown"];
        let read =
            entries.map(|entry| parse_entry(entry).map(|address| address.to_string()).unwrap_or_default());
        assert_eq!(read, ["192.0.2.1", "2001:db8::1", "2001:db8::1", ""]);
    }
}
