//! What goes over the wire: compression, caching and sizes, and which pages exist.

use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::json;

use crate::support::{Server, assert_contains, capture, captures, is_release, skip};

fn unpack(coding: &str, mut packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    match coding {
        "" => plain.extend(packed),
        "br" => brotli::BrotliDecompress(&mut packed, &mut plain).unwrap(),
        "gzip" => {
            GzDecoder::new(packed).read_to_end(&mut plain).unwrap();
        }
        other => panic!("unknown coding {other}"),
    }
    plain
}

#[test]
fn assets_are_compressed_both_ways_addressed_by_content_and_cached_for_good() {
    let server = Server::start();
    let client = server.client();
    let get = |path: &str, offer: &str| client.get_with(path, &[("accept-encoding", offer)]);
    let prefix = capture(&get("/", "identity").text, r#"data-assets="([^"]+)""#);
    for name in ["minesweeper.js", "minesweeper_bg.wasm"] {
        let path = format!("{prefix}/{name}");
        let plain = get(&path, "identity");
        assert_eq!(plain.header("cache-control"), Some("public, max-age=31536000, immutable"));
        assert_eq!(plain.header("vary"), Some("accept-encoding"));
        for (offer, coding) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip")] {
            let packed = get(&path, offer);
            // A debug build has no time to compress.
            let coding = if is_release() { coding } else { "" };
            assert_eq!(packed.header("content-encoding").unwrap_or_default(), coding);
            assert!(unpack(coding, &packed.bytes) == plain.bytes, "{name} in {coding}");
        }
        let stale = get(&format!("/assets/00000000/{name}"), "br");
        assert_eq!((stale.status, stale.header("cache-control")), (404, Some("no-store")));
    }
}

#[test]
fn the_board_comes_in_one_small_response() {
    if !is_release() {
        skip("the limits hold for a release build, which MINESWEEPER_BIN would name");
    }
    let server = Server::start();
    // What browsers offer over HTTPS, and over plain HTTP.
    for offer in ["gzip, deflate, br", "gzip, deflate"] {
        for (path, cells) in [("/", 100), ("/?board=expert", 480), ("/?board=hard", 271)] {
            let reply = server.client().get_with(path, &[("accept-encoding", offer)]);
            // A new connection sends 14 KB at once. A large board in gzip takes a second round trip.
            let limit = if offer.contains("br") || path == "/" { 14_000 } else { 18_000 };
            if is_release() {
                assert!(reply.bytes.len() <= limit, "{path}, {offer}: {} bytes", reply.bytes.len());
            }
            let page =
                String::from_utf8(unpack(reply.header("content-encoding").unwrap(), &reply.bytes)).unwrap();
            assert_eq!(page.matches(r#"role="gridcell""#).count(), cells, "{path}, {offer}");
        }
    }
}

#[test]
fn pages_revalidate_and_private_pages_and_api_replies_are_never_stored() {
    let server = Server::start();
    let caching = |path: &str| {
        let reply = server.client().get_with(path, &[("accept-encoding", "br")]);
        reply.header("cache-control").unwrap_or_default().to_owned()
    };
    for path in ["/", "/sw.js", "/manifest.webmanifest"] {
        assert!(caching(path).contains("no-cache"), "{path}");
    }
    for path in ["/daily", "/leaderboards", "/api/v1/leaderboards"] {
        assert_eq!(caching(path), "no-store", "{path}");
    }
}

#[test]
fn a_lesson_that_does_not_exist_is_a_404() {
    let server = Server::start();
    server.client().get("/learn/nothing").expect(404);
    assert_contains(&server.client().get("/learn/1-2-1").text, "<title>1-2-1");
}

#[test]
fn a_title_stays_text() {
    let server = Server::builder().config(json!({"site": {"name": "</title><b>&"}})).start();
    for path in ["/", "/help", "/learn", "/analyse", "/offline"] {
        let page = server.client().get(path).text;
        assert_eq!(page.matches("</title>").count(), 1, "{path}");
        assert!(capture(&page, "<title>([^<]*)</title>").ends_with("&lt;/title&gt;&lt;b&gt;&amp;"), "{path}");
    }
}

#[test]
fn the_openapi_description_lists_the_routes_and_its_references_resolve() {
    let server = Server::start();
    let reply = server.client().get("/api/v1/openapi.json");
    for (method, route) in [
        ("post", "games"),
        ("post", "games/{id}/moves"),
        ("get", "games/{id}"),
        ("post", "games/{id}/give-up"),
        ("post", "accounts"),
        ("post", "session"),
        ("delete", "session"),
        ("post", "recovery"),
        ("delete", "account/devices/{id}"),
        ("get", "leaderboards"),
        ("post", "sync"),
    ] {
        let path = format!("/api/v1/{route}");
        assert!(reply.json["paths"][path.as_str()].get(method).is_some(), "{method} {path}");
    }
    let references = captures(&reply.text, r##""\$ref":"#(/[^"]+)""##);
    assert!(!references.is_empty());
    for reference in references {
        assert!(reply.json.pointer(&reference).is_some(), "{reference}");
    }
}
