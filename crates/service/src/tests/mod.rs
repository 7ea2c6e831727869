//! The tests of the service, and what they share. Each runs on SQLite and, when `MINESWEEPER_TEST_POSTGRES`
//! names a server on which it may create databases, on PostgreSQL too.

mod backups;
mod contests;
mod daily;
mod daily_backups;
mod erasure;
mod games;
mod leaderboards;
mod moderation;
mod races;
mod records;
mod recount;
mod requests;
mod restores;
mod sites;
mod table_owners;
mod upgrades;
mod visibility;

use std::path::{Path, PathBuf};

use minesweeper_core::{Action, Game, Layout, Shape};
use minesweeper_protocol::leaderboards::{Measure, Period};
use minesweeper_text::Text;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::{
    accounts::{
        caller::Say,
        jobs,
        lifecycle::{self, SecretHashes},
        lookup,
        player::Player,
        sessions::{self, NewSession},
        user_agent::UserAgent,
    },
    admin::{actions, audit::AuditAction, lists, scores},
    backups::{
        backup,
        restore::{Report, Restore},
    },
    calendar::{self, DAY_MS, now_ms},
    games::{
        contest::{Contest, daily::Daily},
        daily_boards, daily_streak, endings,
        move_writer::MoveWriter,
        pending_move::PendingMove,
        player_day::PlayerDay,
        starting,
        stopwatch::Start,
        stored,
    },
    leaderboards::{bests, keys::leaderboard_key, pages},
    maintenance,
    profiles::{figures, history},
    races::{changes, queries, rounds, seats},
    store::{
        Access, Count, Id, Location, Store, StoredSite, files::Owner, opening, schema::MIGRATIONS, settings,
        wipe,
    },
    tables,
};

const ENGLISH: Say = Text::to_string;

/// A site on each database, neither of which has anything in it yet. Each has a new folder inside this one.
async fn sites(parent: &Path) -> Vec<StoredSite> {
    let mut all = vec![sqlite_site(&parent.join(format!("a b?#%é {}", Id::random())))];
    if let Ok(server) = std::env::var("MINESWEEPER_TEST_POSTGRES") {
        sqlx::any::install_default_drivers();
        let (name, mut url) = (format!("test_{}", Id::random()), url::Url::parse(&server).unwrap());
        let mut admin = AnyConnection::connect(&server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
        url.set_path(&name);
        all.push(StoredSite { location: Location::Postgres(url.into()), ..sqlite_site(&parent.join(name)) });
    } else {
        assert!(std::env::var("CI").unwrap_or_default().is_empty(), "MINESWEEPER_TEST_POSTGRES is not set");
    }
    all
}

fn sqlite_site(folder: &Path) -> StoredSite {
    StoredSite {
        folder: folder.to_owned(),
        location: Location::new(folder, None).unwrap(),
        config: String::new(),
    }
}

async fn on_each_site(test: impl AsyncFn(StoredSite)) {
    let folder = tempfile::tempdir().unwrap();
    for site in sites(folder.path()).await {
        test(site).await;
    }
}

async fn on_each_database(test: impl AsyncFn(Store)) {
    on_each_site(async |site| test(opening::open(&site).await.unwrap()).await).await;
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(name)
}

async fn restore(site: &StoredSite, backup: &Path, force: bool) -> anyhow::Result<Report> {
    Restore::prepare(site, backup, force).await?.commit().await
}

/// The names in a folder, in order. A missing one has none.
fn file_names(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
    names.sort();
    names
}

async fn names(store: &Store) -> Vec<String> {
    lookup::all_accounts(store).await.unwrap().into_iter().filter_map(|player| player.name).collect()
}

/// The accounts that come back when this backup is restored.
async fn names_in(backup: &Path) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let site = sqlite_site(folder.path());
    restore(&site, backup, false).await.unwrap();
    names(&opening::open(&site).await.unwrap()).await
}

/// Closes a site in SQLite, and flips one bit of an account's name in the index of names.
async fn damage_index(store: Store, name: &str) {
    let Location::Sqlite(file) = &store.location else { panic!("only a file can be damaged") };
    let page = "SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_players_2'";
    let page: i64 = sqlx::query_scalar(page).fetch_one(&store.readers).await.unwrap();
    store.close().await;
    let mut bytes = std::fs::read(file).unwrap();
    let index = &mut bytes[(page as usize - 1) * 4096..][..4096];
    let at = index.windows(name.len()).position(|window| window == name.as_bytes()).unwrap();
    index[at] ^= 1;
    std::fs::write(file, bytes).unwrap();
}

async fn signed_in(store: &Store, token: &str) -> Option<Player> {
    sessions::find(store, token).await.unwrap().map(|session| session.player)
}

/// A refusal's code, or `ok`.
fn code<T>(result: crate::Result<T>) -> String {
    result.map_or_else(|error| error.code().to_owned(), |_| "ok".into())
}

fn layout() -> Layout {
    Layout::from_rows(Shape::Square, &[".*", ".*"]).unwrap()
}

fn contest() -> Contest {
    Contest::solo(layout().board(), false)
}

/// A day with one layout for all.
fn daily_with_key(key: String) -> Contest {
    Contest::Daily(Daily { board: layout().board(), key, is_matched: false, offset_minutes: Some(0) })
}

fn hashes() -> SecretHashes {
    SecretHashes { password: "hash".into(), recovery_code: "code's hash".into() }
}

fn new_session(token_hash: &str) -> NewSession<'_> {
    NewSession { token_hash, agent: UserAgent::default() }
}

/// By UTC.
async fn daily_streak_at(store: &Store, player: Id, now: i64) -> u32 {
    daily_streak::length(store, player, PlayerDay::at(now, 0), now).await.unwrap()
}

/// The session's token is the name.
async fn account(store: &Store, name: &str, guest: Option<Id>) -> Id {
    lifecycle::add_account(store, (name, name), &hashes(), new_session(name), guest, false)
        .await
        .unwrap()
        .unwrap()
}

/// Fails the test if the sign-in is refused.
async fn sign_in_from_guest(store: &Store, account: Id, token: &str, guest: Id) {
    let account = lookup::by_id(store, account).await.unwrap().unwrap();
    assert!(lifecycle::sign_in(store, &account, new_session(token), Some(guest)).await.unwrap());
}

fn start_at(wall_ms: i64) -> Start {
    Start { wall_ms, machine: None, shared_ms: None }
}

async fn expire(store: &Store, now: i64) {
    maintenance::expire(store, now).await.unwrap();
    jobs::finish_all(store).await.unwrap();
}

async fn play(store: &Store, token: &str, contest: &Contest, opens: &[(&str, u32)]) -> Id {
    let player = signed_in(store, token).await.unwrap().id;
    let (id, writer) =
        (starting::add_game(store, player, contest, None).await.unwrap(), MoveWriter::spawn(store.clone()));
    let mut game = Game::with_layout(layout());
    for (index, &(cell, at_ms)) in opens.iter().enumerate() {
        let (action, cell) = cell.strip_prefix('f').map_or((Action::Open, cell), |cell| (Action::Flag, cell));
        game.play(action.at(cell.parse().unwrap()), at_ms).unwrap();
        let start = (index == 0).then(|| start_at(now_ms()));
        assert!(writer.append(PendingMove::latest(id, token, &game, start, now_ms())).await.unwrap());
    }
    id
}

async fn win(store: &Store, token: &str, time_ms: u32) -> Id {
    play(store, token, &contest(), &[("A1", 0), ("A2", time_ms)]).await
}

/// Every page of a leaderboard, as ranks, names and times.
async fn listed(
    store: &Store,
    contest: &Contest,
    measure: Measure,
    period: Period,
) -> Vec<(i64, String, i64)> {
    let (mut all, mut after) = (Vec::new(), None);
    loop {
        let page = pages::read(store, &leaderboard_key(contest, measure, period, now_ms()), after, None)
            .await
            .unwrap();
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
