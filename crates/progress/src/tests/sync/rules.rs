//! What follows a player from one device to another, and what does not.

use minesweeper_protocol::games::{MoveRequest, NewGame};
use minesweeper_service::games;

use super::{super::harness::entry, *};
use crate::round::fetch_ranked_games;

fn store_made_up(browser: &Browser, numbers: std::ops::Range<u64>) {
    let store = browser.store();
    let work = async {
        let mut archive = Archive::open(&*store, browser.device.date_ms()).await?;
        for number in numbers {
            archive.add(&entry(number, GameOutcome::Won), None).await?;
        }
        archive.close(&[]).await
    };
    work.now_or_never().unwrap().unwrap();
}

#[tokio::test]
async fn games_replays_bests_lessons_and_drills_follow_the_player() {
    let (_server, _, phone, laptop) = two_devices().await;
    let won = phone.win(12_000);
    phone.lose();
    phone.finish_lesson("1-2");
    let (drill, _) = phone.ask::<Practice>(Request::Practice).next.unwrap();
    sync_all(&[&phone, &laptop]).await;
    laptop.ask::<()>(Request::Drilled { id: drill, is_clean: true });
    sync_all(&[&laptop, &phone]).await;

    let overview = |browser: &Browser| {
        browser.device.date_ms.store(phone.device.date_ms(), Relaxed);
        browser.ask::<Overview>(Request::Overview(None))
    };
    assert_eq!(overview(&laptop), overview(&phone));
    assert_eq!((overview(&phone).drills.later, overview(&laptop).calendar.streak), (1, 1));
    assert!(laptop.ask::<Option<(Entry, KeptReplay)>>(Request::Replay(won)).is_some());
    assert_eq!((laptop.best_ms(), laptop.lessons()), (Some(12_000), vec!["1-2".to_owned()]));
}

#[tokio::test]
async fn a_best_takes_its_time_from_one_device_and_its_moves_from_another() {
    let (_server, _, phone, laptop) = two_devices().await;
    for (browser, time_ms, moves) in [(&phone, 10_000, 50), (&laptop, 12_000, 40)] {
        browser.act(|session| bests::merge(&session.storage(), &[bests::Best::new(setup(), time_ms, moves)]));
    }
    sync_all(&[&laptop, &phone]).await;
    for browser in [&phone, &laptop] {
        assert_eq!(
            browser.session(|session| bests::all(&session.storage())),
            [bests::Best::new(setup(), 10_000, 40)]
        );
    }
}

#[tokio::test]
async fn settings_merge_one_by_one_and_those_of_the_device_stay() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.act(|session| {
        session.change_settings(|it| (it.aids.dim_finished, it.cell_px, it.sound) = (true, Some(40), true))
    });
    laptop.act(|session| session.change_settings(|it| it.aids.question_marks = true));
    sync_all(&[&phone, &laptop]).await;
    let seen = |browser: &Browser| {
        let it = browser.session(|session| session.preferences().settings().clone());
        (it.aids.dim_finished, it.aids.question_marks, it.cell_px, it.sound)
    };
    assert_eq!([seen(&phone), seen(&laptop)], [(true, true, Some(40), true), (true, true, None, false)]);
}

#[tokio::test]
async fn a_later_change_wins_though_the_earlier_one_was_made_by_a_clock_years_ahead() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.skew_ms.set(3000 * DAY_MS as i64);
    phone.set_theme("dark");
    sync_all(&[&phone, &laptop]).await;
    laptop.set_theme("classic");
    sync_all(&[&laptop, &phone]).await;
    assert_eq!(phone.theme().as_deref(), Some("classic"));
}

#[tokio::test]
async fn an_unfinished_game_is_taken_up_and_ended_on_another_device_and_counts_once() {
    let (_server, _, phone, laptop) = two_devices().await;
    let id = phone.begin();
    sync_all(&[&phone, &laptop]).await;
    assert!(laptop.resume(&id));
    laptop.open(Ground::Safe, 100, 9000);
    sync_all(&[&laptop, &phone]).await;
    assert_eq!(phone.session(|session| session.mode().status()), Status::Won);
    assert_eq!((phone.unfinished().len(), phone.ids()), (0, vec![id]));
}

#[tokio::test]
async fn a_discarded_game_leaves_the_other_board_and_comes_back_if_that_is_undone() {
    let (_server, _, phone, laptop) = two_devices().await;
    let id = phone.begin();
    sync_all(&[&phone, &laptop]).await;
    let discarded = laptop.act(|session| {
        let saved = session.unfinished().remove(0);
        session.discard(&saved)
    });
    sync_all(&[&laptop, &phone]).await;
    assert_eq!((phone.unfinished().len(), phone.session(|session| session.mode().moves())), (0, 0));
    laptop.act(|session| session.undo_discard(discarded));
    sync_all(&[&laptop, &phone]).await;
    assert!(phone.unfinished().contains_key(&id));
}

#[tokio::test]
async fn a_game_in_the_middle_of_a_run_of_moves_is_sent_at_the_next_pause() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.session(|session| {
        session.set_visible(true);
        session.choose(setup());
        session.play(Action::Open.at("E5".parse().unwrap()));
    });
    sync_all(&[&phone, &laptop]).await;
    assert!(laptop.unfinished().is_empty());
    phone.device.inner.now_ms.fetch_add(minesweeper_session::sync::PAUSE_MS.into(), Relaxed);
    sync_all(&[&phone, &laptop]).await;
    assert_eq!(laptop.unfinished().len(), 1);
}

#[tokio::test]
async fn an_erasure_reaches_a_device_that_was_away_and_spares_what_it_played_since() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.skew_ms.set(-5 * DAY_MS as i64);
    phone.win(8000);
    phone.finish_lesson("old");
    phone.set_theme("dark");
    sync_all(&[&phone, &laptop]).await;
    phone.win(7000);
    laptop.erase().await;
    let since = phone.win(20_000);
    phone.finish_lesson("new");
    phone.mishap.set(Some(Mishap::Sleep));
    sync_all(&[&phone, &laptop]).await;
    for browser in [&phone, &laptop] {
        assert_eq!((browser.ids(), browser.best_ms()), (vec![since.clone()], Some(20_000)));
        assert_eq!((browser.lessons(), browser.theme()), (vec!["new".to_owned()], Some("dark".to_owned())));
    }
}

#[tokio::test]
async fn erasing_everything_also_takes_the_unfinished_games_and_settings_of_other_devices() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.begin();
    phone.set_theme("dark");
    sync_all(&[&phone, &laptop]).await;
    laptop.session(Session::erase_everything);
    laptop.erase().await;
    sync_all(&[&phone, &laptop]).await;
    assert_eq!([&phone, &laptop].map(|it| (it.unfinished().len(), it.theme())), [(0, None), (0, None)]);
}

#[tokio::test]
async fn a_full_account_loses_nothing_and_takes_the_rest_once_it_has_room() {
    let (server, _, phone, laptop) = two_devices().await;
    server.set_quota(20_000);
    store_made_up(&phone, 0..100);
    assert!(phone.sync().await.is_full);
    laptop.sync().await;
    assert!(phone.ids().len() == 100 && (1..100).contains(&laptop.ids().len()));
    phone.traffic.set(0);
    assert!(phone.sync().await.is_full && phone.traffic.get() < 2000);

    server.set_quota(1_000_000);
    assert!(!phone.sync().await.is_full);
    laptop.sync().await;
    assert_eq!(laptop.ids().len(), 100);
}

#[tokio::test]
async fn a_reply_that_full_storage_refuses_is_asked_for_again() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.finish_lesson("1-2");
    let id = phone.begin();
    phone.sync().await;
    for refused in ["minesweeper", ".games."] {
        laptop.device.refused.lock().unwrap().replace(refused);
        for _ in 0..2 {
            assert!(matches!(laptop.round().await, Err(SyncFailure::Storage(StorageError::Full))));
        }
        laptop.reload();
    }
    laptop.device.refused.lock().unwrap().take();
    sync_all(&[&laptop, &phone]).await;
    assert_eq!(laptop.lessons(), ["1-2"]);
    assert!(laptop.unfinished().contains_key(&id) && phone.unfinished().contains_key(&id));
}

#[tokio::test]
async fn a_game_that_is_damaged_on_one_device_is_fetched_again() {
    let (_server, _, phone, laptop) = two_devices().await;
    let id = phone.begin();
    sync_all(&[&phone, &laptop]).await;
    for key in laptop.device.keys(StorageArea::Shared).iter().filter(|key| key.contains(".games.")) {
        laptop.device.write(StorageArea::Shared, key, "{");
    }
    laptop.reload();
    sync_all(&[&laptop, &phone]).await;
    assert!(laptop.unfinished().contains_key(&id) && phone.unfinished().contains_key(&id));
}

#[tokio::test]
async fn a_game_that_still_waited_for_the_history_is_erased_with_the_rest() {
    let (_server, _, phone, laptop) = two_devices().await;
    phone.begin();
    phone.session(|session| {
        let mine = layout_of(session).cells_with(Ground::Mine).next().unwrap();
        session.play(Action::Open.at(mine));
    });
    laptop.erase().await;
    sync_all(&[&phone, &laptop]).await;
    assert!(phone.ids().is_empty() && laptop.ids().is_empty());
}

#[tokio::test]
async fn turning_sync_off_and_on_again_loses_nothing() {
    let (server, ada, phone, laptop) = two_devices().await;
    phone.win(9000);
    phone.sync().await;
    requests::switch(&server.service(), &ada.caller, false).await.unwrap();
    phone.win(8000);
    assert!(matches!(phone.round().await, Err(SyncFailure::Server(Fault::Refused(_)))));
    requests::switch(&server.service(), &ada.caller, true).await.unwrap();
    sync_all(&[&phone, &laptop]).await;
    assert_eq!(laptop.ids().len(), 2);
}

/// It counts bytes, on the line and in the stores. `bench/` has the time.
#[tokio::test]
async fn a_new_game_costs_no_more_in_a_long_history() {
    let cost = async |games| {
        let (_server, _, phone, laptop) = two_devices().await;
        store_made_up(&phone, 0..games);
        sync_all(&[&phone, &laptop]).await;
        phone.win(9000);
        let total =
            || [&phone, &laptop].map(|it| it.traffic.get() + it.store().traffic.get()).iter().sum::<usize>();
        let before = total();
        sync_all(&[&phone, &laptop]).await;
        assert_eq!(
            laptop.store().items.borrow().keys().filter(|key| key.starts_with("game/")).count() as u64,
            games + 1
        );
        total() - before
    };
    let (short, long) = (cost(200).await, cost(3000).await);
    assert!(long < short * 11 / 10, "{short} and {long}");
}

#[tokio::test]
async fn ranked_games_that_no_device_has_join_the_history_once_and_not_after_an_erasure() {
    let (server, ada, phone, laptop) = two_devices().await;
    let service = server.service();
    let new = NewGame { board: "expert".into(), ..NewGame::default() };
    let (game, _) = games::requests::start(&service, &ada.caller, new).await.unwrap();
    for (seq, cell) in (0..).zip(game.board.grid().cells()) {
        let request = MoveRequest { seq, action: Action::Open, cell };
        if games::requests::play(&service, &ada.caller, game.id.parse().unwrap(), request)
            .await
            .unwrap()
            .record
            .is_some()
        {
            break;
        }
    }
    let fetch = async |browser: &Browser| fetch_ranked_games(browser, &ada.account.id).await.unwrap();
    assert!(fetch(&phone).await && !fetch(&phone).await);
    sync_all(&[&phone, &laptop]).await;
    assert!(!fetch(&laptop).await);
    let entries = laptop.entries();
    assert!(
        entries.len() == 1 && entries[0].id == game.id && entries[0].ranked && laptop.replay_count() == 1
    );

    laptop.erase().await;
    assert!(!fetch(&laptop).await && laptop.ids().is_empty());
}

#[tokio::test]
async fn a_reply_from_before_an_erasure_brings_nothing_back() {
    let (_server, _, phone, laptop) = two_devices().await;
    laptop.win(9000);
    laptop.finish_lesson("1-2");
    laptop.sync().await;
    phone.mishap.set(Some(Mishap::Erased));
    phone.round().await.unwrap();
    assert_eq!((phone.ids().len(), phone.lessons().len(), phone.best_ms()), (0, 0, None));
}
