//! The storage tests, and what they share. Each runs on SQLite and, when `MINESWEEPER_TEST_POSTGRES`
//! names a server on which it may create databases, on PostgreSQL too.

mod games;
mod leaderboards;
mod moderation;
mod races;
mod records;
mod recount;
mod sites;
mod upgrades;

use std::path::Path;

use minesweeper_core::{Action, Game, Layout, Shape};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{
    admin::deeds::Deed,
    calendar::{self, DAY_MS, now_ms},
    chores,
    games::{
        contest::Contest,
        moves::{Append, MoveWriter},
        stopwatch::Start,
    },
    leaderboards::ladders::{Measure, Period, ladder},
    store::{Access, Count, Id, Location, MIGRATIONS, Store, files::Owner},
};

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
        test(Store::open(location, Access::Shared).await.unwrap()).await;
    }
}

fn layout() -> Layout {
    Layout::from_rows(Shape::Square, &[".*", ".*"]).unwrap()
}

fn contest() -> Contest {
    Contest::solo(layout().board(), false)
}

/// The session's token is the name.
async fn account(store: &Store, name: &str, guest: Option<Id>) -> Id {
    store.add_account((name, name), "hash", Some(name), guest).await.unwrap().unwrap()
}

fn start_at(wall_ms: i64) -> Start {
    Start { wall_ms, machine: None, shared_ms: None }
}

async fn expire(store: &Store, now: i64) {
    chores::expire(store, now).await.unwrap();
    store.finish_errands().await.unwrap();
}

async fn play(store: &Store, token: &str, contest: &Contest, opens: &[(&str, u32)]) -> Id {
    let player = store.player_of_session(token).await.unwrap().unwrap().id;
    let (id, writer) =
        (store.add_game(player, contest, None).await.unwrap(), MoveWriter::spawn(store.clone()));
    let mut game = Game::with_layout(layout());
    for (index, &(cell, at_ms)) in opens.iter().enumerate() {
        let (action, cell) = cell.strip_prefix('f').map_or((Action::Open, cell), |cell| (Action::Flag, cell));
        game.play(action.at(cell.parse().unwrap()), at_ms).unwrap();
        let start = (index == 0).then(|| start_at(now_ms()));
        assert!(writer.append(Append::latest(id, token, &game, start, now_ms())).await.unwrap());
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
