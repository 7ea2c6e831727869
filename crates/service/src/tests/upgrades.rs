//! Sites of the released formats open whole, and long histories are worked through a step at a time.

use minesweeper_engine::seeded;
use rand::RngExt;

use super::*;
use crate::{
    accounts::jobs::GAMES_AT_ONCE,
    games::status::GameStatus,
    store::run,
    tests::{moderation::logged, recount::check_site},
};

#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("format-1.db"), folder.path().join("minesweeper.db")).unwrap();
    let store = opening::open(&sqlite_site(folder.path())).await.unwrap();
    bests::drop_past_weeks(&store, now_ms()).await.unwrap();
    assert_ne!(check_site(&store).await, (0, 0));
    let player = lookup::by_name(&store, "zoë").await.unwrap().unwrap();
    assert!(crate::accounts::passwords::verify("fixture password", player.password_hash.as_deref()));
    let contest = Contest::solo("9x9/10".parse().unwrap(), true);
    let page =
        pages::read(&store, &leaderboard_key(&contest, Measure::Time, Period::All, 0), None, Some(player.id))
            .await
            .unwrap();
    let own = page.own.unwrap();
    let game = stored::load(&store, own.game.parse().unwrap()).await.unwrap().unwrap().record.game().unwrap();
    assert_eq!(
        (own.rank, game.status(), i64::from(game.elapsed_ms())),
        (1, minesweeper_core::Status::Won, own.time_ms)
    );
}

#[tokio::test]
async fn a_backup_of_format_4_opens_whole_but_for_the_names_of_a_deleted_account() {
    on_each_site(async |site| {
        let report = restore(&site, &fixture("format-4.db"), false).await.unwrap();
        let store = opening::open(&site).await.unwrap();
        bests::drop_past_weeks(&store, now_ms()).await.unwrap();
        assert_eq!(
            (report.players, report.config, names(&store).await),
            (3, None, vec!["Adele".into(), "Zoë".into()])
        );
        assert_eq!(check_site(&store).await.0, 1);
        let race = queries::room(&store, queries::running_races(&store).await.unwrap()[0]).await.unwrap();
        assert_eq!(race.seats.iter().map(|seat| &*seat.nickname).collect::<Vec<_>>(), ["Host", "Guest"]);
        assert!(race.has_one_layout() && !race.is_identical);
        let log = [
            " hide Ada",
            " unhide Ada",
            "- delete ",
            "- promote ",
            "- promote Ada",
            "- rename ",
            "- rename Ada to Adele",
            "Ada hide Zoë",
            "Ada unhide Zoë",
        ];
        assert_eq!(logged(&store).await, log);
    })
    .await;
}

const GUEST: Id = Id(1);
const HIDDEN: Id = Id(2);
const GAMES_EACH: usize = 2 * GAMES_AT_ONCE + 50;

/// A guest and a hidden account as format 1 stored them. Their games interleave over a year, and
/// end in another order than they began.
async fn site_of_format_1(site: &StoredSite) -> Store {
    let store = opening::open_with(site, &MIGRATIONS[..1]).await.unwrap();
    let (mut transaction, mut rng, now) = (store.begin().await.unwrap(), seeded(3), now_ms());
    let players = "INSERT INTO players VALUES (1, NULL, NULL, NULL, 0, $1), (2, 'a', 'a', 'hash', 1, $1)";
    run(&mut transaction, players, &[now]).await.unwrap();
    run(&mut transaction, "INSERT INTO sessions VALUES ('guest', 1, $1)", &[now * 2]).await.unwrap();
    for (player, index) in [GUEST, HIDDEN]
        .into_iter()
        .flat_map(|player| (0..GAMES_EACH as i64).map(move |index| (player, index)))
    {
        // From midnight, so that the hour at which the test runs takes no daily game into the next day.
        let created_at = (now / DAY_MS - 1 - index) * DAY_MS;
        let ended_at = created_at + rng.random_range(0..DAY_MS / 4);
        let ended_at = if rng.random_ratio(1, 10) && index > 5 { ended_at + 3 * DAY_MS } else { ended_at };
        let daily = rng.random_ratio(1, 4).then(|| format!("{}/square", calendar::day(created_at)));
        let status = ["won", "won", "won", "won", "lost", "abandoned"][rng.random_range(0..6)];
        let insert = sqlx::query(
            "INSERT INTO games (id, player_id, board, no_guess, daily, counted, status, created_at, started_at,
             touched_at, log, time_ms, moves, bbbv) VALUES ($1, $2, '9x9/10', $3, $4, $5, $6, $7, $7, $8, $9, $10, $11, $12)",
        );
        let insert = insert
            .bind(rng.random_range(0..i64::MAX))
            .bind(player.0)
            .bind(i64::from(daily.is_some() || rng.random()));
        let insert = insert
            .bind(daily)
            .bind(i64::from(rng.random_ratio(9, 10)))
            .bind(status)
            .bind(created_at)
            .bind(ended_at)
            .bind(if rng.random() { " 0oF1" } else { " 0oA1 5fA2" });
        let figures = [rng.random_range(1..90_000_i64), rng.random_range(5..60), rng.random_range(2..40)];
        figures
            .into_iter()
            .fold(insert, |insert, figure| insert.bind(figure))
            .execute(&mut *transaction)
            .await
            .unwrap();
    }
    transaction.commit().await.unwrap();
    store
}

async fn on_each_upgraded_site(test: impl AsyncFn(Store)) {
    on_each_site(async |site| {
        site_of_format_1(&site).await.close().await;
        let store = opening::open(&site).await.unwrap();
        bests::drop_past_weeks(&store, now_ms()).await.unwrap();
        test(store).await;
    })
    .await;
}

async fn count(store: &Store, table: &str) -> i64 {
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")))
        .fetch_one(&store.readers)
        .await
        .unwrap()
}

#[tokio::test]
async fn the_upgrade_counts_the_totals_streaks_and_bests_that_a_recount_finds() {
    on_each_upgraded_site(async |store| {
        assert_eq!(check_site(&store).await, (2 * GAMES_EACH, 0));
        assert_eq!(account(&store, "b", Some(GUEST)).await, GUEST);
        lifecycle::set_hidden(&store, HIDDEN, false).await.unwrap();
        assert_eq!(count(&store, "errands").await, 2);
        assert!(check_site(&store).await.1 > 200);
        // A score that the migration worked out must be comparable with one that the server does.
        let bests = "SELECT DISTINCT game_id FROM bests WHERE player_id = 1 AND ladder NOT LIKE 'daily%'";
        for game in sqlx::query_scalar(bests).fetch_all(&store.readers).await.unwrap() {
            scores::judge(&store, None, Id(game), AuditAction::RemoveScore).await.unwrap();
        }
        check_site(&store).await;
    })
    .await;
}

#[tokio::test]
async fn a_long_history_is_moved_hidden_and_deleted_in_steps_and_nothing_shows_meanwhile() {
    on_each_upgraded_site(async |store| {
        lifecycle::set_hidden(&store, HIDDEN, false).await.unwrap();
        sign_in_from_guest(&store, HIDDEN, "a", GUEST).await;
        assert_eq!(
            figures::of_player(&store, HIDDEN).await.unwrap().ended as usize,
            GAMES_EACH + GAMES_AT_ONCE
        );
        assert_eq!(check_site(&store).await.0, 2 * GAMES_EACH);
        assert_eq!(lookup::by_id(&store, GUEST).await.unwrap(), None);

        let last =
            "SELECT ladder, game_id FROM bests WHERE ladder LIKE 'daily%' ORDER BY ladder DESC LIMIT 1";
        let (leaderboard_key, game): (String, i64) =
            sqlx::query_as(last).fetch_one(&store.readers).await.unwrap();
        let entries = async || pages::read(&store, &leaderboard_key, None, None).await.unwrap().entries.len();
        assert_eq!(
            (entries().await, stored::load(&store, Id(game)).await.unwrap().unwrap().summary.status),
            (1, GameStatus::Won)
        );
        lifecycle::set_hidden(&store, HIDDEN, true).await.unwrap();
        assert_eq!((count(&store, "errands").await, entries().await), (1, 0));
        lifecycle::delete_player(&store, HIDDEN).await.unwrap();
        assert!(
            stored::load(&store, Id(game)).await.unwrap().is_none()
                && lookup::by_name(&store, "a").await.unwrap().is_none()
        );
        assert_ne!(count(&store, "games").await, 0);
        jobs::finish_all(&store).await.unwrap();
        for table in ["players", "sessions", "games", "bests", "tallies", "totals", "errands"] {
            assert_eq!(count(&store, table).await, 0, "{table}");
        }
    })
    .await;
}

#[tokio::test]
async fn deleting_an_account_takes_the_games_that_are_still_on_their_way_to_it() {
    on_each_upgraded_site(async |store| {
        sign_in_from_guest(&store, HIDDEN, "a", GUEST).await;
        lifecycle::delete_player(&store, HIDDEN).await.unwrap();
        jobs::finish_all(&store).await.unwrap();
        assert_eq!((count(&store, "players").await, count(&store, "games").await), (0, 0));
    })
    .await;
}
