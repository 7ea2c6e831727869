//! Ranked sync: outages, reloads, other tabs, other devices and refusals.

use minesweeper_core::{Action, Status, Tile};
use minesweeper_protocol::games::MoveRequest;
use minesweeper_text::Text;

use super::{
    browser::{Browser, Tab},
    server::{RANKED, Server, TestConnection, refusal},
};
use crate::{
    game::{
        active::{OVERTAKEN, TOO_EARLY},
        setup::Setup,
        summary::Stage,
    },
    ranked::connection::Event,
};

pub fn ranked() -> Setup {
    Setup { ranked: true, ..Setup::practice(RANKED.parse().unwrap(), false) }
}

fn begun() -> (Browser, Tab, TestConnection, Server) {
    let (browser, mut connection, mut server) =
        (Browser::default(), TestConnection::default(), Server::default());
    let mut tab = browser.open("");
    tab.session.choose(ranked());
    connection.exchange(tab.play("oA1"), &mut server);
    assert_eq!(server.moves(0), "oA1");
    (browser, tab, connection, server)
}

#[test]
fn flags_placed_without_a_network_are_shown_and_sent_after_a_reload() {
    let (_, mut tab, mut connection, mut server) = begun();
    server.is_down = true;
    connection.settle(tab.play("fC3 fD3"), &mut server);
    tab.reload();
    let mut connection = TestConnection::default();
    connection.settle(&mut tab, &mut server);
    assert!(tab.words().starts_with("Reconnecting"));
    assert_eq!(&tab.play("fE3").rows()[2][..6], "##FFF#");
    server.is_down = false;
    connection.settle(&mut tab, &mut server);
    assert_eq!((server.moves(0), tab.words()), ("oA1 fC3 fD3 fE3".into(), String::new()));
}

#[test]
fn moves_whose_replies_were_lost_are_not_played_again() {
    let (_, mut tab, mut connection, mut server) = begun();
    connection.poll(tab.play("fC3 fD3 fC3"));
    (0..2).for_each(|_| connection.deliver(0, &mut server));
    tab.recover();
    TestConnection::default().settle(&mut tab, &mut server);
    assert_eq!((server.moves(0), tab.rows()), ("oA1 fC3 fD3 fC3".into(), server.games[0].position().rows()));
}

#[test]
fn a_resumed_game_takes_no_move_until_the_server_has_answered() {
    let (_, mut tab, _, mut server) = begun();
    tab.reload();
    TestConnection::default().settle(tab.play("oC3"), &mut server);
    assert_eq!((server.moves(0), tab.words()), ("oA1".into(), TOO_EARLY.to_string()));
}

#[test]
fn a_second_tab_leaves_the_sending_to_the_first_unless_that_falls_silent() {
    let (browser, mut first, _, mut server) = begun();
    let (mut second, mut connection) = (browser.open(""), TestConnection::default());
    connection.exchange(&mut second, &mut server);
    first.play("fC3");
    second.session.storage_changed();
    connection.exchange(&mut second, &mut server);
    assert_eq!((server.moves(0), second.moves()), ("oA1".into(), 2));
    connection.settle(&mut second, &mut server);
    assert_eq!(server.moves(0), "oA1 fC3");
}

#[test]
fn a_move_chosen_while_another_device_was_ahead_is_dropped_and_the_player_told() {
    let (_, mut tab, mut connection, mut server) = begun();
    server.play(0, MoveRequest { seq: 1, action: Action::Flag, cell: "H8".parse().unwrap() }).unwrap();
    connection.settle(tab.play("fC3"), &mut server);
    assert_eq!((server.moves(0), tab.words()), ("oA1 fH8".into(), OVERTAKEN.to_string()));
    connection.settle(tab.play("fC3"), &mut server);
    assert_eq!(server.moves(0), "oA1 fH8 fC3");
}

#[test]
fn a_refused_move_is_not_brought_back_from_the_library() {
    let (_, mut tab, mut connection, mut server) = begun();
    connection.poll(tab.play("fC3"));
    let (epoch, _) = connection.requests.pop_back().unwrap();
    connection.hear(&mut tab, epoch, Event::Replied(Err(refusal("bad_request"))));
    assert_eq!(tab.words(), "Refused: bad_request");
    tab.reload();
    TestConnection::default().settle(&mut tab, &mut server);
    assert_eq!((server.moves(0), tab.moves()), ("oA1".into(), 1));
}

#[test]
fn a_win_counts_once_though_a_second_tab_and_a_reload_see_it() {
    let (browser, mut first, mut connection, mut server) = begun();
    let mut second = browser.open("");
    connection.settle(first.play("oB1"), &mut server);
    first.reload();
    assert_eq!(first.rows(), server.games[0].position().rows(), "it shows before the server answers");
    for tab in [&mut first, &mut second] {
        TestConnection::default().settle(tab, &mut server);
        assert_eq!((tab.session.summary().stage, tab.session.summary().status), (Stage::Result, Status::Won));
    }
    assert_eq!(browser.shared().scores, 1);
}

#[test]
fn a_daily_link_finds_its_unsent_moves_and_drops_those_made_blind() {
    let (browser, mut server) = (Browser::default(), Server::default());
    let mut first = browser.open("daily=square");
    let mut connection = TestConnection::default();
    connection.settle(&mut first, &mut server);
    connection.settle(first.play("oA1"), &mut server);
    first.play("fC3");
    first.close();
    let mut second = browser.open("daily=square");
    TestConnection::default().settle(second.play("oH8"), &mut server);
    assert_eq!((server.moves(0), second.listed()), ("oA1 fC3".into(), vec![format!("{RANKED} 2")]));
}

#[test]
fn a_game_that_the_server_no_longer_gives_makes_way_for_a_new_one() {
    let (_, mut tab, _, mut server) = begun();
    server.expired = Some(0);
    tab.reload();
    TestConnection::default().exchange(&mut tab, &mut server);
    assert!(tab.words().contains("expired"));
    assert_eq!((tab.moves(), tab.session.unfinished()[0].state.is_refused), (0, true));
}

#[test]
fn a_server_restored_from_a_backup_has_the_last_word() {
    let (_, mut tab, mut connection, mut server) = begun();
    let backup = server.games.clone();
    connection.settle(tab.play("fC3 fD3"), &mut server);
    server.games = backup;
    tab.reload();
    let mut connection = TestConnection::default();
    connection.settle(&mut tab, &mut server);
    connection.settle(tab.play("fE3"), &mut server);
    assert_eq!((server.moves(0), tab.moves()), ("oA1 fE3".into(), 2));
}

#[test]
fn a_sealed_loss_shows_only_the_mine_that_was_hit_and_opens_once_the_server_does() {
    let (browser, mut tab, mut connection, mut server) = begun();
    server.is_sealed = true;
    connection.settle(tab.play("fD4 oC3"), &mut server);
    for _ in 0..2 {
        assert_eq!(tab.session.ended_games().len(), 1);
        browser.wait(1000);
        let (summary, position) = (tab.session.summary(), tab.session.mode().position());
        assert_eq!((summary.stage, summary.status, summary.moves), (Stage::Result, Status::Lost, 3));
        assert_eq!(position.tiles()["C3".parse().unwrap()], Tile::Exploded);
        assert_eq!(tab.rows().concat().replace('#', ""), "2*F");
        assert!(tab.session.mode().finished().is_none() && tab.session.unfinished().is_empty());
        tab.reload();
        TestConnection::default().settle(&mut tab, &mut server);
    }
    server.is_sealed = false;
    tab.reload();
    TestConnection::default().settle(&mut tab, &mut server);
    assert_eq!(tab.session.mode().finished().unwrap().game, server.games[0]);
}

#[test]
fn a_sealed_win_is_whole_since_the_player_has_seen_it_all() {
    let (_, mut tab, mut connection, mut server) = begun();
    server.is_sealed = true;
    connection.settle(tab.play("fD4 oB1"), &mut server);
    let outcome = tab.session.mode().finished().unwrap();
    assert_eq!((&outcome.game, outcome.ranked_details.as_ref().unwrap().is_sealed), (&server.games[0], true));
}

#[test]
fn a_win_whose_time_is_not_trusted_says_so_and_is_no_best_here_either() {
    for unscored in [None, Some("No score.".to_owned())] {
        let (_, mut tab, mut connection, mut server) = begun();
        (server.unscored, server.is_untimed) = (unscored.clone(), unscored.is_some());
        connection.settle(tab.play("oB1"), &mut server);
        let outcome = tab.session.mode().finished().unwrap();
        assert_eq!(
            (outcome.new_bests.time, &outcome.ranked_details.as_ref().unwrap().unscored),
            (unscored.is_none(), &unscored.map(Text::verbatim))
        );
    }
}
