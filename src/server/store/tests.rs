//! The storage tests. Each runs on SQLite and, when `MINESWEEPER_TEST_POSTGRES` names a server on
//! which it may create databases, on PostgreSQL too.

use minesweeper_core::{Action, Game, Layout, Shape};
use minesweeper_engine::seeded;
use rand::RngExt;
use sqlx::{AssertSqlSafe, Connection};

use super::{
    games::{Contest, LIVE_GAMES},
    ladders::{Measure, Period, ladder},
    moves::{Append, MoveWriter},
    *,
};
use crate::server::calendar::{DAY_MS, now_ms};

async fn locations(folder: &Path) -> Vec<Location> {
    let mut all = vec![Location::Sqlite(folder.join(format!("a b?#%é/{}.db", Id::random())))];
    if let Ok(server) = std::env::var("MINESWEEPER_TEST_POSTGRES") {
        sqlx::any::install_default_drivers();
        let (name, mut url) = (format!("test_{}", Id::random()), url::Url::parse(&server).unwrap());
        let mut admin = AnyConnection::connect(&server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
        url.set_path(&name);
        all.push(Location::Postgres(url.into()));
    }
    all
}

async fn on_each_database(test: impl AsyncFn(Store)) {
    let folder = tempfile::tempdir().unwrap();
    for location in locations(folder.path()).await {
        test(Store::open(location).await.unwrap()).await;
    }
}

fn layout() -> Layout {
    Layout::from_rows(Shape::Square, &[".*", ".*"]).unwrap()
}

fn contest() -> Contest {
    Contest { board: layout().board(), no_guess: false, daily: None }
}

/// The session's token is the name.
async fn account(store: &Store, name: &str, guest: Option<Id>) -> Id {
    store.add_account((name, name), "hash", name, guest).await.unwrap().unwrap()
}

async fn play(store: &Store, token: &str, contest: &Contest, opens: &[(&str, u32)]) -> Id {
    let player = store.player_of_session(token).await.unwrap().unwrap().id;
    let (id, writer) =
        (store.add_game(player, contest, None).await.unwrap(), MoveWriter::spawn(store.clone()));
    let mut game = Game::with_layout(layout());
    for (index, &(cell, at_ms)) in opens.iter().enumerate() {
        game.play(Action::Open.at(cell.parse().unwrap()), at_ms).unwrap();
        assert!(writer.append(Append::latest(id, token, &game, index == 0, now_ms())).await.unwrap());
    }
    id
}

async fn win(store: &Store, token: &str, time_ms: u32) -> Id {
    play(store, token, &contest(), &[("A1", 0), ("A2", time_ms)]).await
}

/// Every page of a ladder, as ranks, names and times.
async fn listed(
    store: &Store,
    contest: &Contest,
    measure: Measure,
    period: Period,
) -> Vec<(i64, String, i64)> {
    let (mut all, mut after) = (Vec::new(), None);
    loop {
        let page = store.standings(&ladder(contest, measure, period, now_ms()), after, None).await.unwrap();
        all.extend(page.entries.into_iter().map(|entry| (entry.rank, entry.name, entry.time_ms)));
        let Some((score, game)) = page.next.as_ref().and_then(|next| next.split_once('-')) else {
            return all;
        };
        after = Some((score.parse().unwrap(), game.parse().unwrap()));
    }
}

async fn times(store: &Store) -> Vec<i64> {
    listed(store, &contest(), Measure::Time, Period::All).await.into_iter().map(|entry| entry.2).collect()
}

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
                .append(Append::latest(id, token, &game, false, now_ms()))
                .await
                .unwrap()
        };
        assert!(!attempt("stranger", "A1").await);
        let (first, second) = tokio::join!(attempt("owner", "B1"), attempt("owner", "B2"));
        assert!(first != second);
        let moves = store.game(id).await.unwrap().unwrap().record.moves;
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
            writer.append(Append::latest(games[game], "owner", &flagged, false, now_ms()))
        };
        let moves = [(0, "A1"), (1, "B1"), (0, "B2"), (2, "A2")];
        let stored = futures_util::future::try_join_all(moves.map(flag)).await.unwrap();
        assert_eq!(stored, [true, true, false, true]);
        for (&id, timed) in games.iter().zip(["0fA1", "0fB1", "0fA2"]) {
            assert_eq!(store.game(id).await.unwrap().unwrap().record.moves, [timed.parse().unwrap()]);
        }
    })
    .await;
}

#[tokio::test]
async fn ranks_match_a_plain_count_across_pages_and_ties() {
    on_each_database(async |store| {
        let (mut rng, mut bests) = (seeded(1), Vec::new());
        for player in 0..56 {
            let (name, times) = (format!("p{player}"), [0; 2].map(|_| 3_u32.pow(rng.random_range(0..14))));
            let id = account(&store, &name, None).await;
            for time in times {
                win(&store, &name, time).await;
            }
            bests.push((id, name, i64::from(times[0].min(times[1]))));
        }
        let rank = |time: i64| 1 + bests.iter().filter(|best| best.2 < time).count() as i64;
        let mut expected: Vec<_> =
            bests.iter().map(|(_, name, time)| (rank(*time), name.clone(), *time)).collect();
        expected.sort();
        for period in [Period::All, Period::Week] {
            let mut found = listed(&store, &contest(), Measure::Time, period).await;
            assert!(found.is_sorted_by_key(|entry| entry.0));
            found.sort();
            assert_eq!(found, expected);
        }
        for (id, _, time) in &bests {
            let page =
                store.standings(&ladder(&contest(), Measure::Time, Period::All, 0), None, Some(*id)).await;
            assert_eq!(page.unwrap().own.unwrap().rank, rank(*time));
        }
    })
    .await;
}

#[tokio::test]
async fn each_measure_has_its_own_best_and_losses_have_none() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        win(&store, "a", 900).await;
        play(&store, "a", &contest(), &[("A1", 0), ("A1", 1), ("A2", 500)]).await;
        play(&store, "a", &contest(), &[("A1", 0), ("B1", 5)]).await;
        for (measure, time) in Measure::ALL.into_iter().zip([500, 900, 900]) {
            assert_eq!(listed(&store, &contest(), measure, Period::All).await, [(1, "a".into(), time)]);
        }
        assert_eq!(
            listed(&store, &Contest { no_guess: true, ..contest() }, Measure::Time, Period::All).await,
            []
        );
    })
    .await;
}

#[tokio::test]
async fn places_follow_a_player_through_naming_hiding_striking_and_deleting() {
    on_each_database(async |store| {
        let guest = store.add_guest("guest").await.unwrap().id;
        let best = win(&store, "guest", 100).await;
        win(&store, "guest", 200).await;
        assert_eq!(times(&store).await, [0; 0]);
        let id = account(&store, "a", Some(guest)).await;
        assert_eq!((times(&store).await, store.player_of_session("guest").await.unwrap()), (vec![100], None));
        assert_eq!(store.add_account(("A", "a"), "hash", "other", None).await.unwrap(), None);
        store.set_hidden(id, true).await.unwrap();
        assert_eq!(times(&store).await, [0; 0]);
        store.set_hidden(id, false).await.unwrap();
        assert!(store.strike(best).await.unwrap());
        assert_eq!(times(&store).await, [200]);
        store.delete_player(id).await.unwrap();
        let tallies: i64 =
            sqlx::query_scalar("SELECT COUNT(*) FROM tallies").fetch_one(&store.readers).await.unwrap();
        assert_eq!((tallies, store.game(best).await.unwrap().is_none()), (0, true));
    })
    .await;
}

#[tokio::test]
async fn only_the_first_attempt_at_a_daily_board_counts_even_after_signing_in() {
    on_each_database(async |store| {
        let daily = Contest { daily: Some(format!("{}/square", calendar::day(now_ms()))), ..contest() };
        let (id, guest) = (account(&store, "a", None).await, store.add_guest("guest").await.unwrap().id);
        let first = play(&store, "a", &daily, &[("A1", 0), ("A2", 9000)]).await;
        tokio::time::sleep(Duration::from_millis(2)).await;
        play(&store, "guest", &daily, &[("A1", 0), ("A2", 10)]).await;
        assert!(
            store.sign_in(&store.player(id).await.unwrap().unwrap(), "again", Some(guest)).await.unwrap()
        );
        assert_eq!(listed(&store, &daily, Measure::Time, Period::All).await, [(1, "a".into(), 9000)]);
        assert_eq!(store.add_game(id, &daily, None).await.unwrap(), first);
    })
    .await;
}

#[tokio::test]
async fn a_password_checked_before_it_was_changed_opens_nothing() {
    on_each_database(async |store| {
        let id = account(&store, "a", None).await;
        let checked = store.player(id).await.unwrap().unwrap();
        assert!(store.set_password(&checked, "owner's", "a").await.unwrap());
        assert!(!store.sign_in(&checked, "thief", None).await.unwrap());
        assert!(!store.set_password(&checked, "thief's", "thief").await.unwrap());
        assert_eq!(store.player_of_session("thief").await.unwrap(), None);
        assert_eq!(store.player_of_session("a").await.unwrap().unwrap().password_hash.unwrap(), "owner's");
    })
    .await;
}

#[tokio::test]
async fn a_daily_game_costs_no_other() {
    on_each_database(async |store| {
        let (id, mut games) = (account(&store, "a", None).await, Vec::new());
        for _ in 0..LIVE_GAMES {
            games.push(store.add_game(id, &contest(), None).await.unwrap());
        }
        store
            .add_game(id, &Contest { daily: Some("2026-12-25/hex".into()), ..contest() }, None)
            .await
            .unwrap();
        for game in games {
            assert!(store.game(game).await.unwrap().is_some());
        }
    })
    .await;
}

#[tokio::test]
async fn idle_games_old_guests_and_past_weeks_expire() {
    on_each_database(async |store| {
        let (id, guest) = (account(&store, "a", None).await, store.add_guest("guest").await.unwrap().id);
        win(&store, "a", 100).await;
        let idle = play(&store, "a", &contest(), &[("A1", 0)]).await;
        let untouched = play(&store, "a", &contest(), &[]).await;
        for _ in 0..LIVE_GAMES {
            play(&store, "a", &contest(), &[]).await;
        }
        store.expire(now_ms()).await.unwrap();
        assert!(store.game(idle).await.unwrap().is_some() && store.game(untouched).await.unwrap().is_none());
        store.expire(now_ms() + 8 * DAY_MS).await.unwrap();
        assert!(store.game(idle).await.unwrap().is_none() && store.player(guest).await.unwrap().is_some());
        assert_eq!(listed(&store, &contest(), Measure::Time, Period::Week).await, []);
        store.expire(now_ms() + 31 * DAY_MS).await.unwrap();
        assert_eq!((store.player(guest).await.unwrap(), times(&store).await), (None, vec![100]));
        assert_eq!(store.history(id, 10).await.unwrap().len(), 2);
    })
    .await;
}

#[tokio::test]
async fn a_backup_loads_into_either_database_and_never_overwrites() {
    on_each_database(async |store| {
        let (folder, id) = (tempfile::tempdir().unwrap(), account(&store, "a", None).await);
        let (game, file) = (win(&store, "a", 100).await, folder.path().join("site.backup"));
        store.back_up(&file).await.unwrap();
        assert!(store.back_up(&file).await.unwrap_err().to_string().contains("exists already"));
        let backup = Store::open_backup(&file, folder.path()).await.unwrap();
        on_each_database(async |target| {
            account(&target, "replaced", None).await;
            target.load(&backup).await.unwrap();
            assert_eq!(
                (target.accounts().await.unwrap(), times(&target).await),
                (store.accounts().await.unwrap(), vec![100])
            );
            assert_eq!(
                target.game(game).await.unwrap().unwrap().record,
                store.game(game).await.unwrap().unwrap().record
            );
            assert_eq!(target.player_of_session("a").await.unwrap().unwrap().id, id);
        })
        .await;
    })
    .await;
}

#[tokio::test]
async fn a_copy_takes_every_column_of_every_table() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Location::Sqlite(folder.path().join("site.db"))).await.unwrap();
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' ORDER BY 1";
    let schema: Vec<String> = sqlx::query_scalar(sql).fetch_all(&store.readers).await.unwrap();
    let columns = |(table, a, b): (&'static str, &'static str, &'static str)| {
        a.split_whitespace().chain(b.split_whitespace()).map(move |column| format!("{table}.{column}"))
    };
    let mut copied: Vec<String> = transfer::TABLES.into_iter().flat_map(columns).collect();
    copied.sort();
    assert_eq!(copied, schema);
}

#[tokio::test]
async fn an_upgrade_backs_up_first_and_the_older_release_then_refuses() {
    on_each_database(async |store| {
        account(&store, "a", None).await;
        let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
        Store::open_with(store.location.clone(), &later).await.unwrap();
        let refusal = Store::open(store.location.clone()).await.err().unwrap().to_string();
        assert!(refusal.contains("from a newer release"), "{refusal}");
        if let Location::Sqlite(file) = &store.location {
            let mut files =
                std::fs::read_dir(file.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
            let backup = files.find(|path| path.to_string_lossy().contains(".v1-")).unwrap();
            assert_eq!(
                Store::open(Location::Sqlite(backup)).await.unwrap().accounts().await.unwrap().len(),
                1
            );
        }
    })
    .await;
}

#[tokio::test]
async fn a_tool_neither_makes_a_site_nor_upgrades_one() {
    let folder = tempfile::tempdir().unwrap();
    let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
    for location in locations(folder.path()).await {
        let refusal = async |migrations| {
            Store::open_existing_with(location.clone(), migrations).await.err().unwrap().to_string()
        };
        assert!(refusal(MIGRATIONS).await.contains("there is no site"));
        let store = Store::open(location.clone()).await.unwrap();
        assert!(refusal(&later).await.contains("older release"));
        assert_eq!(store.version().await, MIGRATIONS.len() as i64);
        Store::open_with(location.clone(), &later).await.unwrap();
        assert!(refusal(MIGRATIONS).await.contains("newer release"));
    }
}

#[test]
fn a_sqlite_url_names_its_file() {
    for (url, file) in [
        ("sqlite:a.db", "a.db"),
        ("sqlite://a.db?mode=rwc", "a.db"),
        ("sqlite:///srv/a.db", "/srv/a.db"),
        ("sqlite:////srv/a.db", "/srv/a.db"),
    ] {
        let location = Location::new(Path::new("data"), Some(url)).unwrap();
        assert!(matches!(location, Location::Sqlite(path) if path == Path::new(file)), "{url}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_scratch_copy_of_a_read_only_backup_can_be_written() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept.db");
    Store::open(Location::Sqlite(folder.path().join("site.db"))).await.unwrap().back_up(&file).await.unwrap();
    std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o400)).unwrap();
    let Location::Sqlite(copy) = Store::open_backup(&file, folder.path()).await.unwrap().location else {
        panic!()
    };
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[tokio::test]
async fn a_failed_backup_or_restore_names_the_file_that_was_asked_for() {
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let later = [MIGRATIONS, &[("later", "ALTER TABLE players ADD COLUMN later TEXT")]].concat();
    let store = Store::open_with(Location::Sqlite(folder.path().join("site.db")), &later).await.unwrap();

    let beneath_a_file = folder.path().join("site.db/kept.db");
    let refusal = store.back_up(&beneath_a_file).await.unwrap_err().to_string();
    assert!(refusal.starts_with(&format!("cannot write {}: ", beneath_a_file.display())), "{refusal}");

    let file = folder.path().join("kept.db");
    store.back_up(&file).await.unwrap();
    let refusal = Store::open_backup(&file, scratch.path()).await.err().unwrap().to_string();
    assert!(refusal.starts_with(&format!("cannot use {}: it is from a newer", file.display())), "{refusal}");
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1.db");
    let store = Store::open_backup(&fixture, folder.path()).await.unwrap();
    let player = store.player_named("zoë").await.unwrap().unwrap();
    assert!(crate::server::credentials::verify("fixture password", player.password_hash.as_deref()));
    let contest = Contest { board: "9x9/10".parse().unwrap(), no_guess: true, daily: None };
    let page = store
        .standings(&ladder(&contest, Measure::Time, Period::All, 0), None, Some(player.id))
        .await
        .unwrap();
    let own = page.own.unwrap();
    let game = store.game(own.game.parse().unwrap()).await.unwrap().unwrap().record.game().unwrap();
    assert_eq!(
        (own.rank, game.status(), i64::from(game.elapsed_ms())),
        (1, minesweeper_core::Status::Won, own.time_ms)
    );
}
