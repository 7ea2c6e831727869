//! What releases have stored, from the fixtures that the browser tests open too.

use minesweeper_core::{Ground, Status};
use serde_json::{Value, json};

use super::browser::Browser;
use crate::bests;

const ONE_SLOT: &str = include_str!("../../../../end2end/fixtures/storage-v1.json");
const LIBRARY: &str = include_str!("../../../../end2end/fixtures/storage-library.json");
const SLOT: &str = "minesweeper.game";

fn planted(fixture: &str) -> Browser {
    let (browser, items) = (Browser::default(), serde_json::from_str::<Value>(fixture).unwrap());
    let items = items.as_object().unwrap().iter().map(|(key, value)| (key.clone(), value.to_string()));
    browser.shared().items.extend(items);
    browser
}

/// The fixture's game, as a tab of that release would save it after `edit`.
fn save_as_an_old_tab(browser: &Browser, edit: impl FnOnce(&mut Value)) {
    let mut slot = serde_json::from_str::<Value>(ONE_SLOT).unwrap()[SLOT].take();
    edit(&mut slot["data"]);
    browser.shared().items.insert(SLOT.into(), slot.to_string());
}

#[test]
fn the_one_slot_format_opens_whole_and_joins_the_library() {
    let browser = planted(ONE_SLOT);
    let mut tab = browser.open("");
    assert_eq!((tab.board(), tab.moves(), tab.session.clock()), ("hex4/8".into(), 3, (42_000, true)));
    assert_eq!(tab.session.preferences.settings().classic_mines, Some(18));
    tab.session.play_again();
    tab.play("fE5");
    assert_eq!(browser.open("").listed(), ["hex4/8 1", "hex4/8 3"]);

    let old = tab.session.unfinished().remove(1);
    tab.session.resume(&old);
    tab.finish(Ground::Safe);
    assert_eq!((tab.session.summary().status, browser.shared().scores), (Status::Won, 1));
    assert_eq!(bests::best(&*tab.device, old.setup).unwrap().time_ms, 12_345);
}

#[test]
fn the_game_that_the_slot_had_replaced_comes_along() {
    let browser = Browser::default();
    save_as_an_old_tab(&browser, |data| {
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
fn a_tab_of_the_old_release_plays_on_and_its_game_is_listed_once() {
    let browser = planted(ONE_SLOT);
    let mut tab = browser.open("board=expert");
    save_as_an_old_tab(&browser, |data| {
        data["moves"] = json!(4);
        data["record"]["moves"].as_array_mut().unwrap().push(json!("900fE1"));
    });
    tab.play("oA1");
    assert_eq!(tab.listed(), ["30x16/99 1", "hex4/8 4"]);
    save_as_an_old_tab(&browser, |_| {});
    assert_eq!(browser.open("").moves(), 4, "an older copy replaces no newer one");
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

#[test]
fn a_game_that_an_old_tab_stores_again_without_its_id_is_still_one_game() {
    let browser = Browser::default();
    let mut tab = browser.open("board=expert");
    let id = tab.play("oO8").session.snapshot().id;
    let slot = browser.shared().items[SLOT].replace(&format!("\"id\":\"{id}\","), "");
    assert!(!slot.contains(&id));
    browser.shared().items.insert(SLOT.into(), slot);
    assert_eq!(tab.listed(), ["30x16/99 1"]);
}
