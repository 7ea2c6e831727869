//! A daily game as midnight passes.

use super::{
    browser::{Browser, Tab},
    server::{DAY_LEFT_MS, Server, TestConnection},
};
use crate::ranked::connection::Call;

fn before_midnight() -> (Browser, Tab, TestConnection, Server) {
    let (browser, mut connection, mut server) =
        (Browser::default(), TestConnection::default(), Server::default());
    let mut tab = browser.open("daily=square");
    connection.exchange(&mut tab, &mut server);
    assert!(tab.words().starts_with("Today’s board"));
    (browser, tab, connection, server)
}

#[test]
fn an_unstarted_board_gives_way_to_the_new_days_however_the_tab_comes_to_notice() {
    for way in ["alarm", "look", "header", "expiry", "move", "reload", "visit"] {
        let (browser, mut tab, mut connection, mut server) = before_midnight();
        connection.exchange(tab.play("fC3"), &mut server);
        browser.wait(DAY_LEFT_MS);
        server.day += 1;
        match way {
            "alarm" => connection.settle(&mut tab, &mut server),
            "look" => tab.session.set_visible(true),
            "header" => tab.session.take_today(server.today()),
            "expiry" => {
                server.expired = Some(0);
                connection = TestConnection::default();
            }
            "move" => drop(tab.play("oA1")),
            "reload" => {
                tab.recover();
                connection = TestConnection::default();
            }
            _ => (tab, connection) = (browser.open(""), TestConnection::default()),
        }
        connection.exchange(&mut tab, &mut server);
        assert!(tab.words().starts_with("A new day"), "{way}: {}", tab.words());
        connection.exchange(tab.play("oA1"), &mut server);
        assert_eq!((server.moves(0), server.moves(1)), ("fC3".into(), "oA1".into()), "{way}");
        assert_eq!(tab.listed().len(), 1, "{way}");
    }
}

#[test]
fn a_game_that_has_begun_is_played_out_and_says_that_it_sets_no_score() {
    let (browser, mut tab, mut connection, mut server) = before_midnight();
    connection.settle(tab.play("oA1"), &mut server);
    assert_eq!(tab.words(), "");
    browser.wait(DAY_LEFT_MS);
    server.day += 1;
    connection.settle(tab.play("fC3"), &mut server);
    assert!(tab.words().contains("sets no score"));
    assert_eq!((server.games.len(), server.moves(0)), (1, "oA1 fC3".into()));
}

#[test]
fn a_board_from_a_zone_whose_day_has_ended_is_asked_for_again_before_its_first_move() {
    let (browser, mut connection, mut server) =
        (Browser::default(), TestConnection::default(), Server::default());
    server.day_left_ms = Some(DAY_LEFT_MS / 2);
    let mut tab = browser.open("daily=square");
    connection.exchange(&mut tab, &mut server);
    browser.wait(DAY_LEFT_MS / 2);
    tab.session.set_visible(true);
    connection.poll(&tab);
    assert!(matches!(connection.requests.back(), Some((_, Call::Create(_)))));
    connection.exchange(&mut tab, &mut server);
    connection.exchange(tab.play("oA1"), &mut server);
    assert_eq!((server.games.len(), server.moves(0), tab.words()), (1, "oA1".into(), String::new()));
}
