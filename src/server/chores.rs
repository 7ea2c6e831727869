//! What the server does unasked, each chore at its own pace for as long as it runs.

use std::{fmt::Display, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{calendar::now_ms, state::Server, store::Store};

const MINUTE: Duration = Duration::from_secs(60);
/// A wipe holds up moves, so the next waits this many times as long as it took.
const REST_PER_WIPE: u32 = 100;

/// Removes what has outlived its use at the time `now`.
pub async fn expire(store: &Store, now: i64) -> sqlx::Result<()> {
    store.expire_games(now).await?;
    store.expire_races(now).await?;
    store.expire_deeds(now).await?;
    store.drop_banned_suspects().await?;
    store.expire_players(now).await?;
    store.drop_past_weeks(now).await
}

fn report(what: &str, result: Result<(), impl Display>) {
    if let Err(error) = result {
        tracing::warn!(%error, "could not {what}");
    }
}

/// It never returns.
pub async fn run(server: &Server) {
    let store = &server.store;
    let expiry = async {
        loop {
            report("expire old games", expire(store, now_ms()).await);
            sleep(60 * MINUTE).await;
        }
    };
    // The minute is for those that a command or another replica has left, and those that failed.
    let errands = async {
        loop {
            report("finish an errand", store.finish_errands().await);
            let _ = timeout(MINUTE, store.errands.notified()).await;
        }
    };
    let races = async {
        loop {
            report("end an overdue race", server.end_overdue_rounds().await);
            sleep(MINUTE).await;
        }
    };
    let backups = async {
        // This comes first, since SQLite's journal cannot be emptied of its many writes while a backup reads.
        report("look over older wins", store.check_older_wins().await);
        loop {
            report("take the daily backup", server.options.backups.keep_up(store, now_ms()).await);
            sleep(10 * MINUTE).await;
            // Another server may have been started on this database meanwhile, with other settings.
            report("note the settings", store.record_settings(&server.options.site).await.map(drop));
        }
    };
    let wipes = async {
        loop {
            let began = Instant::now();
            report("wipe deleted players from the file", store.wipe_deleted().await);
            sleep((began.elapsed() * REST_PER_WIPE).min(60 * MINUTE)).await;
            let _ = timeout(MINUTE, store.deletions.notified()).await;
        }
    };
    let limits = async {
        loop {
            sleep(Duration::from_secs(10)).await;
            server.limits.tidy();
        }
    };
    // This also keeps a connection open, by which commands know that the site is in use. A failure
    // is not logged, since every request says the same.
    let clock = async {
        while !store.is_sqlite() {
            sleep(Duration::from_secs(1)).await;
            let _ = timeout(Duration::from_secs(5), server.referee.stopwatch.keep_watch()).await;
        }
    };
    let uptime = async {
        loop {
            let is_read = sqlx::query("SELECT 1").execute(&store.readers).await.is_ok();
            if is_read && !server.referee.writer.has_failed_within(Duration::from_secs(15)) {
                store.uptime.note_working(now_ms());
            }
            sleep(Duration::from_secs(2)).await;
        }
    };
    tokio::join!(expiry, errands, races, backups, wipes, limits, clock, uptime, server.watch_races());
}
