//! What `serve` prints as it starts: where the game is and, if other devices can reach it, a QR code for a phone.

use std::net::{IpAddr, SocketAddr};

use qrcode::{QrCode, render::unicode::Dense1x2};
use url::Url;

use super::address::from_here;

/// The addresses by which other devices reach this one.
fn outward(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return Vec::from_iter((!bound.ip().is_loopback()).then_some(bound));
    }
    let addresses = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let outward =
        addresses.filter(|ip| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local()));
    outward.map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

pub fn banner(bound: &[SocketAddr], public_url: Option<&Url>) -> String {
    let mut text: String =
        bound.iter().map(|&bound| format!("Minesweeper is at http://{}\n", from_here(bound))).collect();
    let network: Vec<String> = match public_url {
        Some(url) => vec![url.origin().ascii_serialization()],
        None => bound.iter().copied().flat_map(outward).map(|address| format!("http://{address}")).collect(),
    };
    if let Some(code) = network.first().and_then(|url| QrCode::new(url).ok()) {
        // Blocks are drawn in the text's colour, which is the light one on most terminals.
        let code = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        text += &format!("On a phone, open {}\n{code}\n", network.join(" or "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_network_address_gets_a_qr_code() {
        let (here, there) = ("127.0.0.1:3000".parse().unwrap(), "192.0.2.7:80".parse().unwrap());
        assert_eq!(banner(&[here], None), "Minesweeper is at http://127.0.0.1:3000\n");
        let text = banner(&[here, there], None);
        assert!(text.contains("On a phone, open http://192.0.2.7:80\n") && text.contains('█'));
    }
}
