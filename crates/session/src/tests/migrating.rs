//! What releases have stored, from the fixtures that the browser tests open too.

use minesweeper_core::{Ground, Status};
use serde_json::{Value, json};

use super::browser::Browser;
use crate::records::bests;

const ONE_SLOT: &str = include_str!("../../../../end2end/fixtures/storage-v1.json");
const LIBRARY: &str = include_str!("../../../../end2end/fixtures/storage-library.json");
const SLOT: &str = "minesweeper.game";

fn planted(fixture: &str) -> Browser {
    let (browser, items) = (Browser::default(), serde_json::from_str::<Value>(fixture).unwrap());
    let items = items.as_object().unwrap().iter().map(|(key, value)| (key.clone(), value.to_string()));
    browser.shared().items.extend(items);
    browser
}

/// The fixture's game, as that release stored it, after `edit`.
fn store_in_the_slot(browser: &Browser, edit: impl FnOnce(&mut Value)) {
    let mut slot = serde_json::from_str::<Value>(ONE_SLOT).unwrap()[SLOT].take();
    edit(&mut slot["data"]);
    browser.shared().items.insert(SLOT.into(), slot.to_string());
}

#[test]
fn the_one_slot_format_opens_whole_and_joins_the_library() {
    let browser = planted(ONE_SLOT);
    let mut tab = browser.open("");
    assert_eq!((tab.board(), tab.moves(), tab.session.clock()), ("hex4/8".into(), 3, (42_000, true)));
    assert_eq!(tab.session.preferences().settings().classic_mines, Some(18));
    tab.session.play_again();
    tab.play("fE5");
    assert_eq!(browser.open("").listed(), ["hex4/8 1", "hex4/8 3"]);

    let old = tab.session.unfinished().remove(1);
    tab.session.resume(&old);
    tab.finish(Ground::Safe);
    assert_eq!((tab.session.summary().status, browser.shared().scores), (Status::Won, 1));
    assert_eq!(bests::best(&tab.session.storage(), old.details.setup).unwrap().time_ms, 12_345);
}

#[test]
fn the_game_that_the_slot_had_replaced_comes_along() {
    let browser = Browser::default();
    store_in_the_slot(&browser, |data| {
        data["replaced"] = data.clone();
        data["moves"] = json!(0);
        data["record"] = json!({ "board": "hex4/8", "mines": "", "hints": "", "start": null, "moves": [] });
    });
    let mut tab = browser.open("");
    assert_eq!(tab.moves(), 0);
    tab.session.go_back();
    assert_eq!(tab.moves(), 3);
}

#[test]
fn tabs_that_migrate_at_the_same_moment_make_one_game() {
    let browser = planted(ONE_SLOT);
    let before = browser.shared().items.clone();
    browser.open("");
    let firsts = std::mem::replace(&mut browser.shared().items, before);
    browser.open("");
    browser.shared().items.extend(firsts);
    assert_eq!(browser.open("").listed(), ["hex4/8 3"]);
}

#[test]
fn the_library_format_opens_whole() {
    let mut tab = planted(LIBRARY).open("");
    assert_eq!(tab.listed(), ["9x9/10 3", "6x5/2 2"]);
    assert_eq!((tab.rows().concat().matches('F').count(), tab.session.summary().flag_mode), (2, true));
    assert!(tab.session.summary().setup.ranked);
}
