//! Sync over HTTP: who may ask, how much a request may hold, and the host's switch.

use minesweeper_protocol::sync::{BATCH_BYTES, LARGEST_ITEM};
use serde_json::{Value, json};

use crate::support::{Client, Server, assert_has};

const SYNC: &str = "/api/v1/sync";

fn signed_up(server: &Server) -> (Client, Value) {
    let client = server.client();
    client.sign_up("Ada");
    let account = client.get("/api/v1/me").expect(200)["player"].take();
    (client, account)
}

/// Its content is all quotation marks and backslashes, each of which doubles on the wire.
fn item(key: &str, bytes: usize) -> Value {
    json!({"key": key, "rank": "1", "content": json!("\"".repeat(bytes / 2 - 8)).to_string()})
}

#[test]
fn the_largest_batch_is_taken_and_read_back_and_other_routes_keep_their_small_limit() {
    let server = Server::start();
    let (client, account) = signed_up(&server);
    let cursor = client.post(SYNC, &json!({"account": account})).expect(200)["cursor"].take();
    let items = json!([item("a", BATCH_BYTES), item("b", LARGEST_ITEM)]);
    let sent = client.post(SYNC, &json!({"account": account, "cursor": cursor, "items": items}));
    assert_has(&sent.expect(200), json!({"settled": ["a", "b"]}));
    assert_eq!(client.post(SYNC, &json!({"account": account})).expect(200)["items"], items);
    client.send("PUT", SYNC, &json!({"on": true, "more": "x".repeat(9000)})).expect_error(413, "too_large");
}

#[test]
fn a_guest_has_no_sync() {
    let server = Server::start();
    let guest = server.client();
    let account = guest.post("/api/v1/guest", &json!({})).expect(200)["player"].take();
    guest.get(SYNC).expect_error(401, "signed_out");
    guest.post(SYNC, &json!({"account": account})).expect_error(401, "signed_out");
    guest.get("/api/v1/sync/ranked-games").expect_error(401, "signed_out");
}

#[test]
fn a_host_sets_the_quota_or_turns_it_off() {
    let small = Server::builder().config(json!({"site": {"sync_quota_mb": 2}})).start();
    let state = signed_up(&small).0.get(SYNC).expect(200);
    assert_eq!(state, json!({"choice": "on", "used_bytes": 0, "quota_bytes": 2_000_000}));

    let without = Server::builder().config(json!({"site": {"sync": false}})).start();
    let (client, account) = signed_up(&without);
    client.post(SYNC, &json!({"account": account})).expect_error(404, "not_found");
    client.send("PUT", SYNC, &json!({"on": true})).expect_error(404, "not_found");
    client.send("DELETE", SYNC, &json!({"account": account})).expect(200);
}
