//! A race on the page: keeping up with it, playing its game, and challenges and sites without ranked play.

use std::sync::Arc;

use minesweeper_core::{Action, Ground, Status};
use minesweeper_protocol::{
    games::NewGame,
    races::{MOST_PLAYERS, RaceStatus, RaceView, Racer, RacerStatus, time_limit_ms},
    site::Site,
};

use super::{
    browser::{Browser, wall},
    server::{RANKED, Server, TestConnection, refusal},
};
use crate::{
    choosing::request::Request,
    game::{challenge, setup::Setup},
    race::{
        feed::{Call, Feed, FeedState},
        words,
    },
    ranked::reply::Fault,
    session::Session,
};

/// Seats from 1 in order of standing, seen from the last.
fn view(players: u32, round: u32, status: RaceStatus, clock_ms: Option<i32>) -> RaceView {
    let racer = |seat: u32| Racer {
        seat,
        nickname: format!("p{seat}"),
        status: RacerStatus::Playing,
        progress: 0.0,
        time_ms: None,
        place: Some(seat),
        points: 0,
        has_left: false,
        replay: None,
    };
    RaceView {
        identical: false,
        id: "a".into(),
        board: "9x9/10".parse().unwrap(),
        status,
        round,
        start: None,
        game: None,
        clock_ms,
        limit_ms: 0,
        host: Some(1),
        you: Some(players),
        may_start: false,
        players: (1..=players).map(racer).collect(),
    }
}

fn running(clock_ms: i32) -> RaceView {
    view(2, 1, RaceStatus::Running, Some(clock_ms))
}

#[test]
fn it_asks_every_second_until_the_socket_speaks_and_again_once_that_is_silent() {
    let mut feed = Feed::default();
    assert_eq!([feed.tick(0.0), feed.tick(1000.0)], [vec![Call::Fetch], vec![]]);
    feed.fetched(Ok(running(0)), 1100.0);
    assert_eq!(feed.tick(2000.0), [Call::Fetch, Call::Listen]);
    feed.fetched(Ok(running(0)), 2100.0);
    assert_eq!(feed.tick(3000.0), [Call::Fetch]);
    feed.heard(&serde_json::to_string(&running(0)).unwrap(), 3050.0);
    feed.fetched(Err(Fault::Unreachable(None)), 3100.0);
    assert_eq!((feed.tick(15_000.0), &feed.feed_state), (vec![], &FeedState::Connected));
    assert_eq!(feed.tick(16_000.0), [Call::Fetch, Call::Listen]);
    feed.fetched(Err(Fault::Unreachable(None)), 16_100.0);
    assert_eq!((feed.tick(30_000.0), &feed.feed_state), (vec![Call::Fetch], &FeedState::Lost));
    feed.fetched(Err(refusal("not_found")), 30_100.0);
    assert_eq!(feed.tick(40_000.0), []);
}

#[test]
fn the_start_is_the_earliest_that_any_view_gives_and_an_old_view_changes_nothing() {
    let mut feed = Feed::default();
    feed.take(running(-3000), 1300.0);
    feed.take(running(-2000), 2050.0);
    feed.take(running(-1000), 3900.0);
    assert_eq!([4049.5, 4050.0].map(|now_ms| feed.clock_ms(now_ms)), [Some(-1), Some(0)]);
    feed.take(view(2, 1, RaceStatus::Finished, None), 9000.0);
    feed.take(running(100), 9001.0);
    assert_eq!(feed.view.as_ref().unwrap().status, RaceStatus::Finished);
    feed.take(view(2, 2, RaceStatus::Countdown, Some(-4000)), 20_000.0);
    assert_eq!(feed.clock_ms(20_000.0), Some(-4000));
}

#[test]
fn standings_reorder_the_players_unless_they_are_of_others() {
    let mut feed = Feed::default();
    feed.take(running(0), 0.0);
    for text in [
        r#"{"standings":[[2,1,0.58],[1,2,0.25]]}"#,
        r#"{"standings":[[1,1,0.9]]}"#,
        r#"{"standings":[[1,1,1],[3,2,0]]}"#,
        "?",
    ] {
        feed.heard(text, 0.0);
        let players = feed.view.as_ref().unwrap().players.iter();
        assert_eq!(
            players.map(|it| (it.seat, words::result(it).to_string())).collect::<Vec<_>>(),
            [(2, "58%".into()), (1, "25%".into())]
        );
    }
}

#[test]
fn the_bars_show_the_leader_the_player_and_whoever_is_just_ahead() {
    let nearby = |players| view(players, 1, RaceStatus::Running, None).nearby(3);
    assert_eq!([2, 3, 4, 50].map(nearby), [vec![1, 2], vec![1, 2, 3], vec![1, 3, 4], vec![1, 49, 50]]);
    assert_eq!(
        [1, 2, 3, 4, 11, 12, 13, 21, 42].map(|place| words::ordinal(place).to_string()).join(" "),
        "1st 2nd 3rd 4th 11th 12th 13th 21st 42nd"
    );
    let minutes = |board: &str| time_limit_ms(board.parse().unwrap()) / 60_000;
    assert_eq!(["9x9/10", "16x16/40", "30x16/99", "99x99/2000"].map(minutes), [5, 8, 20, 20]);
}

#[test]
fn a_races_game_leaves_the_browser_as_it_was_and_is_never_replaced_by_another() {
    for is_refused in [false, true] {
        let (browser, mut server, mut connection) =
            (Browser::default(), Server::default(), TestConnection::default());
        let mut tab = browser.open(&wall());
        tab.play("oA1");
        let before = browser.shared().items.clone();
        let id = server.create(&NewGame { no_guess: true, ..NewGame::default() });
        (server.is_sealed, server.expired) = (true, is_refused.then_some(id));
        tab.session = tab.session.for_race(RANKED.parse().unwrap(), id.to_string());
        connection.settle(&mut tab, &mut server);
        if !is_refused {
            tab.play("oA1 oB1");
            connection.settle(&mut tab, &mut server);
            assert_eq!(tab.session.summary().status, Status::Won);
        }
        assert_eq!((server.games.len(), tab.session.summary().setup.ranked), (1, !is_refused));
        assert_eq!(browser.shared().items, before);
    }
}

#[test]
fn a_racers_unsent_moves_and_flag_mode_outlast_a_reload_but_not_their_round() {
    for (round, expected) in [(0, ["oA1 fC1 oB1", ""]), (1, ["oA1", ""])] {
        let (browser, mut server, mut connection) =
            (Browser::default(), Server::default(), TestConnection::default());
        let new = NewGame { no_guess: true, ..NewGame::default() };
        let rounds = [server.create(&new), server.create(&new)];
        let mut tab = browser.open(&wall());
        let practice = tab.play("oA1").rows();
        tab.session = tab.session.for_race(RANKED.parse().unwrap(), rounds[0].to_string());
        connection.settle(tab.play("oA1"), &mut server);
        server.is_down = true;
        connection.settle(tab.play("fC1 oB1"), &mut server);
        tab.session.set_flag_mode(true);

        tab.recover();
        assert_eq!((tab.rows(), tab.session.summary().flag_mode), (practice, false));
        server.is_down = false;
        tab.session = tab.session.for_race(RANKED.parse().unwrap(), rounds[round].to_string());
        TestConnection::default().settle(&mut tab, &mut server);
        assert_eq!(rounds.map(|id| server.moves(id)), expected);
        assert_eq!(tab.session.summary().flag_mode, round == 0);
    }
}

#[test]
fn a_wins_link_carries_its_time_through_a_reload_and_a_retry() {
    let play_for = |tab: &mut super::browser::Tab, browser: &Browser, ms| {
        tab.play("oA1");
        browser.wait(ms);
        tab.reload();
        tab.finish(Ground::Safe);
        tab.session.mode().finished().unwrap().game.clone()
    };
    let (mine, friends) = (Browser::default(), Browser::default());
    let mut tab = mine.open(&wall());
    tab.play("oA1");
    mine.wait(12_345);
    tab.finish(Ground::Safe);
    let link = challenge::link(&tab.session.mode().finished().unwrap().game).unwrap();
    assert!(link.ends_with("&beat=12345"), "{link}");

    let mut tab = friends.open(&link[2..]);
    assert_eq!(tab.words(), "A challenge: clear this board in under 12.345\u{a0}s.");
    let game = play_for(&mut tab, &friends, 0);
    assert_eq!(
        challenge::verdict(&game, tab.session.beat_ms().unwrap()).to_string(),
        "You beat 12.345\u{a0}s, by 12.345\u{a0}s."
    );
    assert_eq!(challenge::verdict(&game, 0).to_string(), "A dead heat with 0.000\u{a0}s.");
    tab.session.practise(&minesweeper_core::Game::with_layout(game.layout().unwrap().clone()));
    tab.session.play(Action::Open.at("E2".parse().unwrap()));
    assert_eq!(tab.session.beat_ms(), Some(12_345));
    assert!(!challenge::link(&tab.session.mode().finished().unwrap().game).unwrap().contains("beat"));
    tab.session.play_again();
    assert_eq!(tab.session.beat_ms(), None);
}

#[test]
fn once_ranked_play_is_off_a_player_who_chose_it_gets_practice() {
    let (browser, site) = (Browser::default(), Site { has_ranked: false, ..Site::sample() });
    let mut tab = browser.open("");
    tab.session.choose(Setup { ranked: true, ..Setup::usual(&site) });
    let device: Arc<dyn crate::storage::Device> = tab.device.clone();
    let mut session = Session::new(device, site.clone(), Setup::usual(&site));
    session.wake();
    session.visit(&Request::default(), true);
    assert!(!session.summary().setup.ranked && !session.summary().next.ranked);
    assert!(
        ["ranked=1", "daily=hex"]
            .iter()
            .all(|query| Request::read(&site, query).unwrap_err().to_string().contains("no ranked"))
    );
    assert!(Request::read(&site, "ranked=0").is_ok());
}

#[test]
fn the_news_names_who_came_and_who_finished_and_counts_a_crowd() {
    let news = |now: &RaceView| words::news(&running(0), now).to_string();
    let mut now = view(3, 1, RaceStatus::Running, Some(0));
    now.players[1].status = RacerStatus::Lost;
    let said = news(&now);
    assert!(said.contains(" hit a mine. ") && said.ends_with(" joined."), "{said}");
    assert_eq!(news(&running(500)), "");
    assert!(news(&view(9, 1, RaceStatus::Running, Some(0))).ends_with("news of 5 others in the standings."));
}

/// The catalogue lists the places that do not end in "th", so it has to keep up with the size of a race.
#[test]
fn every_place_in_a_full_race_has_its_english_ending() {
    for place in (21..=MOST_PLAYERS as u32).filter(|place| matches!(place % 10, 1..=3)) {
        assert!(!words::ordinal(place).to_string().ends_with("th"), "{place}");
    }
}
