//! Storing moves, and the life of games and sessions.

use super::*;
use crate::games::{
    endings::GivenUp,
    starting::LIVE_GAMES,
    stopwatch::{Stopwatch, Timer},
};

#[tokio::test]
async fn of_two_racing_moves_one_is_stored_and_a_stranger_stores_none() {
    on_each_database(async |store| {
        account(&store, "owner", None).await;
        account(&store, "stranger", None).await;
        let id = play(&store, "owner", &contest(), &[]).await;
        let attempt = async |token: &str, cell: &str| {
            let mut game = Game::with_layout(layout());
            game.play(Action::Flag.at(cell.parse().unwrap()), 0).unwrap();
            MoveWriter::spawn(store.clone())
                .append(PendingMove::latest(id, token, &game, None, now_ms()))
                .await
                .unwrap()
        };
        assert!(!attempt("stranger", "A1").await);
        let (first, second) = tokio::join!(attempt("owner", "B1"), attempt("owner", "B2"));
        assert!(first != second);
        let moves = stored::load(&store, id).await.unwrap().unwrap().record.moves;
        assert_eq!(moves, [if first { "0fB1" } else { "0fB2" }.parse().unwrap()]);
    })
    .await;
}

#[tokio::test]
async fn a_batch_stores_one_move_for_each_of_its_games() {
    on_each_database(async |store| {
        account(&store, "owner", None).await;
        let (writer, mut games) = (MoveWriter::spawn(store.clone()), Vec::new());
        for _ in 0..3 {
            games.push(play(&store, "owner", &contest(), &[]).await);
        }
        let flag = |(game, cell): (usize, &str)| {
            let mut flagged = Game::with_layout(layout());
            flagged.play(Action::Flag.at(cell.parse().unwrap()), 0).unwrap();
            writer.append(PendingMove::latest(games[game], "owner", &flagged, None, now_ms()))
        };
        let moves = [(0, "A1"), (1, "B1"), (0, "B2"), (2, "A2")];
        let stored = futures_util::future::try_join_all(moves.map(flag)).await.unwrap();
        assert_eq!(stored, [true, true, false, true]);
        for (&id, timed) in games.iter().zip(["0fA1", "0fB1", "0fA2"]) {
            assert_eq!(
                stored::load(&store, id).await.unwrap().unwrap().record.moves,
                [timed.parse().unwrap()]
            );
        }
    })
    .await;
}

#[tokio::test]
async fn a_batch_that_waits_for_one_game_holds_no_other_and_so_cannot_deadlock() {
    on_each_database(async |store| {
        if store.is_sqlite() {
            return;
        }
        account(&store, "owner", None).await;
        let mut games =
            [play(&store, "owner", &contest(), &[]).await, play(&store, "owner", &contest(), &[]).await];
        games.sort_by_key(|game| game.0);
        let (writer, mut flagged) = (MoveWriter::spawn(store.clone()), Game::with_layout(layout()));
        flagged.play(Action::Flag.at("A1".parse().unwrap()), 0).unwrap();
        let lock =
            |game: Id| sqlx::query("SELECT id FROM games WHERE id = $1 FOR UPDATE NOWAIT").bind(game.0);
        let waiters =
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

        let mut ending = store.begin_exclusive().await.unwrap();
        lock(games[1]).execute(&mut *ending).await.unwrap();
        let batch =
            games.map(|game| writer.append(PendingMove::latest(game, "owner", &flagged, None, now_ms())));
        let take_the_other = async {
            while sqlx::query(waiters).fetch_optional(&store.readers).await.unwrap().is_none() {}
            lock(games[0]).execute(&mut *ending).await.unwrap();
            ending.commit().await
        };
        let batch = async { Ok(futures_util::future::try_join_all(batch).await.unwrap()) };
        assert_eq!(tokio::try_join!(batch, take_the_other).unwrap().0, [true; 2]);
    })
    .await;
}

#[tokio::test]
async fn a_password_checked_before_it_was_changed_opens_nothing() {
    on_each_database(async |store| {
        let id = account(&store, "a", None).await;
        let checked = lookup::by_id(&store, id).await.unwrap().unwrap();
        assert!(lifecycle::set_password(&store, &checked, "owner's", "a").await.unwrap());
        assert!(!lifecycle::sign_in(&store, &checked, new_session("thief"), None).await.unwrap());
        assert!(!lifecycle::set_password(&store, &checked, "thief's", "thief").await.unwrap());
        assert_eq!(signed_in(&store, "thief").await, None);
        assert_eq!(signed_in(&store, "a").await.unwrap().password_hash.unwrap(), "owner's");
    })
    .await;
}

#[tokio::test]
async fn a_daily_game_costs_no_other() {
    on_each_database(async |store| {
        let (id, mut games) = (account(&store, "a", None).await, Vec::new());
        for _ in 0..LIVE_GAMES {
            games.push(starting::add_game(&store, id, &contest(), None).await.unwrap());
        }
        starting::add_game(&store, id, &daily_with_key("2026-12-25/hex".into()), None).await.unwrap();
        for game in games {
            assert!(stored::load(&store, game).await.unwrap().is_some());
        }
    })
    .await;
}

#[tokio::test]
async fn idle_games_old_guests_and_past_weeks_expire() {
    on_each_database(async |store| {
        let (id, guest) =
            (account(&store, "a", None).await, lifecycle::add_guest(&store, "guest").await.unwrap());
        win(&store, "a", 100).await;
        let idle = play(&store, "a", &contest(), &[("A1", 0)]).await;
        let untouched = play(&store, "a", &contest(), &[]).await;
        for _ in 0..LIVE_GAMES {
            play(&store, "a", &contest(), &[]).await;
        }
        expire(&store, now_ms()).await;
        assert!(
            stored::load(&store, idle).await.unwrap().is_some()
                && stored::load(&store, untouched).await.unwrap().is_none()
        );
        expire(&store, now_ms() + 8 * DAY_MS).await;
        assert!(
            stored::load(&store, idle).await.unwrap().is_none()
                && lookup::by_id(&store, guest).await.unwrap().is_some()
        );
        assert_eq!(listed(&store, &contest(), Measure::Time, Period::Week).await, []);
        expire(&store, now_ms() + 31 * DAY_MS).await;
        assert_eq!((lookup::by_id(&store, guest).await.unwrap(), times(&store).await), (None, vec![100]));
        assert_eq!(figures::of_player(&store, id).await.unwrap().ended, 2);
    })
    .await;
}

#[tokio::test]
async fn only_its_owner_gives_a_game_up_and_only_a_begun_one_counts() {
    on_each_database(async |store| {
        let (id, stranger) = (account(&store, "a", None).await, account(&store, "b", None).await);
        let (won, untouched) = (win(&store, "a", 5).await, play(&store, "a", &contest(), &[]).await);
        let begun = play(&store, "a", &contest(), &[("A1", 0)]).await;
        for (game, player, expected) in [
            (begun, stranger, GivenUp::NoSuchGame),
            (won, id, GivenUp::TooLate),
            (untouched, id, GivenUp::Deleted),
            (begun, id, GivenUp::Abandoned),
            (begun, id, GivenUp::Abandoned),
        ] {
            assert_eq!(endings::give_up(&store, game, player).await.unwrap(), expected);
        }
        let figures = figures::of_player(&store, id).await.unwrap();
        assert_eq!((figures.ended, figures.won, figures.streak, figures.best_streak), (2, 1, 0, 1));
    })
    .await;
}

#[tokio::test]
async fn a_start_on_another_machine_is_trusted_only_by_a_replica_that_has_watched_since() {
    on_each_database(async |store| {
        let (first, second) =
            (Stopwatch::new(store.clone()).await.unwrap(), Stopwatch::new(store.clone()).await.unwrap());
        let (start, Timer::Trusted(truth)) = first.start().await.unwrap() else { panic!() };
        let timer = Timer::Trusted(truth);
        assert!(timer.agrees_with(timer.elapsed_ms()) && !timer.agrees_with(timer.elapsed_ms() + 40_000));
        let elsewhere = Start { machine: Some(("elsewhere".into(), 0)), ..start.clone() };
        match second.resume(&elsewhere).await.unwrap() {
            Timer::Trusted(moment) => assert!(!store.is_sqlite() && moment <= truth),
            Timer::Guessed(_) => assert!(store.is_sqlite()),
        }
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        let restarted = Stopwatch::new(store.clone()).await.unwrap();
        assert!(matches!(restarted.resume(&elsewhere).await.unwrap(), Timer::Guessed(_)));
        let is_exact =
            matches!(restarted.resume(&start).await.unwrap(), Timer::Trusted(moment) if moment == truth);
        assert_eq!(is_exact, cfg!(target_os = "linux"));
    })
    .await;
}

#[tokio::test]
async fn a_daily_streak_runs_back_to_the_first_day_without_a_win_but_a_late_win_is_no_best() {
    on_each_database(async |store| {
        let (id, now) = (account(&store, "a", None).await, now_ms());
        let on = |days_ago: i64, shape: &str| {
            daily_with_key(format!("{}/{shape}", calendar::day(now - days_ago * DAY_MS)))
        };
        let win = [("A1", 0), ("A2", 500)];
        for days_ago in (1..=40).chain([42]) {
            play(&store, "a", &on(days_ago, if days_ago % 2 == 0 { "hex" } else { "square" }), &win).await;
        }
        play(&store, "a", &on(2, "square"), &win).await;
        play(&store, "a", &on(41, "square"), &[("A1", 0), ("B1", 500)]).await;
        assert_eq!(daily_streak_at(&store, id, now).await, 40);
        assert_eq!(daily_streak_at(&store, id, now + DAY_MS).await, 0);
        let in_time = play(&store, "a", &on(0, "hex"), &[("A1", 0), ("A2", 900)]).await;
        assert_eq!(daily_streak_at(&store, id, now).await, 41);

        // All the other wins came after their days.
        let late = play(&store, "a", &on(1, "hex"), &win).await;
        let bests = figures::of_player(&store, id).await.unwrap().bests;
        assert_eq!(bests.iter().map(|best| (best.wins, best.time_ms)).collect::<Vec<_>>(), [(1, 900)]);
        assert!(
            scores::find(&store, in_time).await.unwrap().is_some()
                && scores::find(&store, late).await.unwrap().is_none()
        );
    })
    .await;
}

#[tokio::test]
async fn a_session_is_renewed_once_a_day_and_then_outlasts_its_first_400_days() {
    on_each_database(async |store| {
        let (now, _) = (now_ms(), account(&store, "idle", None).await);
        account(&store, "regular", None).await;
        let session = sessions::find(&store, "regular").await.unwrap().unwrap();
        assert_eq!(
            [now + DAY_MS / 2, now + 2 * DAY_MS].map(|at| session.is_due_for_renewal(at)),
            [false, true]
        );
        sessions::renew(&store, &session, UserAgent::default(), now + 25 * DAY_MS).await.unwrap();
        expire(&store, now + 410 * DAY_MS).await;
        assert!(signed_in(&store, "regular").await.is_some() && signed_in(&store, "idle").await.is_none());
    })
    .await;
}

#[tokio::test]
async fn a_guest_keeps_their_games_for_as_long_as_they_can_come_back_to_them() {
    on_each_database(async |store| {
        let (kept, signed_out) = (
            lifecycle::add_guest(&store, "kept").await.unwrap(),
            lifecycle::add_guest(&store, "out").await.unwrap(),
        );
        let (game, _) = (win(&store, "kept", 100).await, win(&store, "out", 100).await);
        tables::sessions::delete(&store, "out").await.unwrap();
        expire(&store, now_ms() + 399 * DAY_MS).await;
        assert!(
            stored::load(&store, game).await.unwrap().is_some() && signed_in(&store, "kept").await.is_some()
        );
        assert_eq!(lookup::by_id(&store, signed_out).await.unwrap(), None);
        expire(&store, now_ms() + 401 * DAY_MS).await;
        assert_eq!(lookup::by_id(&store, kept).await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn a_game_with_work_in_it_makes_no_room_for_others() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        let moves = [("A1", 0), ("fB1", 1), ("fB2", 2), ("fB1", 3), ("fB2", 4)];
        let first = play(&store, "a", &contest(), &moves).await;
        for _ in 0..LIVE_GAMES + 1 {
            play(&store, "a", &contest(), &moves).await;
        }
        assert!(stored::load(&store, first).await.unwrap().is_some());
    })
    .await;
}

#[tokio::test]
async fn the_schema_refuses_to_end_a_game_without_the_time_that_the_totals_go_by() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        let game = play(&store, "a", &contest(), &[("A1", 0)]).await;
        let status_alone = sqlx::query("UPDATE games SET status = 'lost' WHERE id = $1").bind(game.0);
        let refusal = status_alone.execute(store.writer().unwrap()).await.unwrap_err().to_string();
        assert!(refusal.to_lowercase().contains("check constraint"), "{refusal}");
    })
    .await;
}
