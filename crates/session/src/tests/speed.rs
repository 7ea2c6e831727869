//! What speed players use: the quick restart, levels, pausing, the sitting and the pointer's path.

use minesweeper_core::{Ground, Point};
use minesweeper_protocol::site::Site;

use super::{
    browser::{Browser, Tab, wall},
    ranking::ranked,
    server::{Server, TestConnection},
};
use crate::{
    choosing::request::Request, effect::Effect, game::summary::Stage, input::gesture::Gesture,
    records::sitting::Sitting,
};

fn begun(browser: &Browser) -> Tab {
    let mut tab = browser.open(&wall());
    tab.play("oA1");
    tab
}

#[test]
fn a_quick_restart_leaves_no_stub_and_no_message_and_is_counted() {
    let mut tab = begun(&Browser::default());
    tab.session.restart();
    assert_eq!((tab.listed(), tab.session.summary().can_go_back), (vec![], false));
    assert!(!tab.words().contains("unfinished"));
    assert_eq!((tab.session.ended_games().len(), Sitting::read(&tab.session.storage()).played), (1, 1));
}

#[test]
fn a_restart_keeps_a_game_with_real_progress() {
    let browser = Browser::default();
    let mut tab = begun(&browser);
    browser.wait(20_000);
    tab.play("fE1 fE2 fE3 fE4").session.restart_at_level(2);
    assert_eq!(tab.board(), "30x16/99");
    tab.play("oA1").session.restart();
    assert_eq!(tab.listed(), ["6x5/2 5"]);
    let kept = tab.session.unfinished().remove(0);
    tab.session.resume(&kept);
    tab.play("fE2").finish(Ground::Mine);
    assert_eq!(Sitting::read(&tab.session.storage()).played, 2, "the game that was left counts once");
}

#[test]
fn a_quick_restart_gives_a_ranked_game_up_on_the_server() {
    let (mut tab, mut connection) = (Browser::default().open(""), TestConnection::default());
    tab.session.choose(ranked());
    connection.exchange(tab.play("oA1"), &mut Server::default());
    tab.session.restart();
    assert_eq!(tab.solve().iter().filter(|effect| matches!(effect, Effect::GiveUp(_))).count(), 1);
    assert!(tab.listed().is_empty());
}

#[test]
fn a_pause_or_a_dialog_stops_the_clock_and_hides_the_board() {
    let toggles: [fn(&mut Tab, bool); 2] =
        [|tab, _| tab.session.toggle_pause(), |tab, is_on| tab.session.set_under_dialog(is_on)];
    for toggle in toggles {
        let browser = Browser::default();
        let mut tab = begun(&browser);
        browser.wait(1000);
        toggle(&mut tab, true);
        browser.wait(60_000);
        tab.session.gesture(Gesture::Flag, "E2".parse().unwrap());
        assert_eq!(
            (tab.session.clock(), tab.moves(), tab.session.summary().is_hidden),
            ((1000, false), 1, true)
        );
        toggle(&mut tab, false);
        browser.wait(500);
        assert_eq!((tab.session.clock(), tab.session.summary().is_hidden), ((1500, true), false));
    }
}

#[test]
fn a_ranked_game_cannot_be_paused() {
    let (mut tab, mut connection) = (Browser::default().open(""), TestConnection::default());
    tab.session.choose(ranked());
    connection.exchange(tab.play("oA1"), &mut Server::default());
    tab.session.toggle_pause();
    tab.session.set_under_dialog(true);
    assert_eq!((tab.session.clock().1, tab.session.summary().is_hidden), (true, false));
}

#[test]
fn going_back_to_a_finished_game_keeps_its_result() {
    let mut tab = begun(&Browser::default());
    tab.finish(Ground::Safe);
    tab.session.come_back(&Request::read(&Site::sample(), &wall()).unwrap());
    assert_ne!(tab.session.summary().stage, Stage::Playing);
    assert_eq!(Sitting::read(&tab.session.storage()).won, 1);
}

#[test]
fn the_pointers_path_outlives_a_reload_and_stays_with_its_game() {
    let browser = Browser::default();
    let mut tab = begun(&browser);
    browser.wait(100);
    tab.session.note_pointer(Point { x: 2.0, y: 1.5 });
    tab.reload();
    let points: Vec<_> =
        tab.session.pointer_path().points().iter().map(|at| (at.at_ms, at.x, at.y)).collect();
    assert_eq!(points, [(100, 32, 24)]);
    tab.session.restart();
    assert!(tab.session.pointer_path().is_empty());
}

#[test]
fn the_pointers_path_waits_with_a_game_that_is_left_and_goes_on_in_another_tab() {
    let browser = Browser::default();
    let mut tab = begun(&browser);
    tab.session.note_pointer(Point { x: 2.0, y: 1.5 });
    tab.visit("board=expert");
    tab.play("oA1").session.note_pointer(Point { x: 9.0, y: 9.0 });
    tab.finish(Ground::Mine);
    tab.close();
    let mut other = browser.open(&wall());
    assert_eq!(other.session.pointer_path().points().iter().map(|at| at.x).collect::<Vec<_>>(), [32]);
    other.finish(Ground::Safe);
    assert!(!browser.shared().items.keys().any(|key| key.contains("paths.")));
}
