//! The server's periodic tasks, each of which repeats at its own interval.

use std::{fmt::Display, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use crate::{
    accounts::{jobs, lifecycle},
    admin::{audit, scores},
    backups::daily::Backups,
    calendar::{DAY_MS, now_ms},
    games::endings,
    leaderboards::bests,
    races::rounds,
    service::Service,
    store::{Store, StoredSite, settings, wipe},
    tables,
};

const MINUTE: Duration = Duration::from_secs(60);
/// A wipe holds up moves, so the next waits this many times as long as it took.
const REST_PER_WIPE: u32 = 100;

/// Removes whatever has expired at the time `now`.
pub(crate) async fn expire(store: &Store, now: i64) -> sqlx::Result<()> {
    endings::expire_games(store, now).await?;
    rounds::expire_races(store, now).await?;
    tables::audit_log::delete_before(store, now - audit::KEPT_DAYS * DAY_MS).await?;
    scores::drop_banned_suspects(store).await?;
    lifecycle::expire_players(store, now).await?;
    bests::drop_past_weeks(store, now).await
}

fn report(what: &str, result: Result<(), impl Display>) {
    if let Err(error) = result {
        tracing::warn!(%error, "could not {what}");
    }
}

/// It never returns.
pub async fn run(service: &Service, site: &StoredSite, backups: &Backups) {
    let store = &service.store;
    let expiry = async {
        loop {
            report("expire old games", expire(store, now_ms()).await);
            sleep(60 * MINUTE).await;
        }
    };
    // The one-minute timeout picks up jobs that a command or another replica has left, and those that failed.
    let background_jobs = async {
        loop {
            report("finish a background job", jobs::finish_all(store).await);
            let _ = timeout(MINUTE, store.jobs_waiting.notified()).await;
        }
    };
    let races = async {
        loop {
            report("end an overdue race", rounds::end_overdue(service).await);
            sleep(MINUTE).await;
        }
    };
    let daily_backups = async {
        // This comes first, since SQLite's journal cannot be emptied of its many writes while a backup reads.
        report("look over older wins", scores::check_older_wins(store).await);
        loop {
            report("take the daily backup", backups.ensure_daily(store, now_ms()).await);
            sleep(10 * MINUTE).await;
            // Another server may have been started on this database meanwhile, with other settings.
            report("note the settings", settings::record(store, site).await.map(drop));
        }
    };
    let wipes = async {
        loop {
            let began = Instant::now();
            report("wipe deleted players from the file", wipe::wipe_deleted(store).await);
            sleep((began.elapsed() * REST_PER_WIPE).min(60 * MINUTE)).await;
            let _ = timeout(MINUTE, store.deletions.notified()).await;
        }
    };
    let limits = async {
        loop {
            sleep(Duration::from_secs(10)).await;
            service.limits.tidy();
        }
    };
    // This also keeps a connection open, by which commands know that the site is in use. A failure
    // is not logged, since every request says the same.
    let clock = async {
        while !store.is_sqlite() {
            sleep(Duration::from_secs(1)).await;
            let _ = timeout(Duration::from_secs(5), service.referee.stopwatch.check_database_clock()).await;
        }
    };
    let uptime = async {
        loop {
            let is_read = sqlx::query("SELECT 1").execute(&store.readers).await.is_ok();
            if is_read && !service.referee.writer.has_failed_within(Duration::from_secs(15)) {
                store.uptime.note_working(now_ms());
            }
            sleep(Duration::from_secs(2)).await;
        }
    };
    tokio::join!(expiry, background_jobs, races, daily_backups, wipes, limits, clock, uptime);
}
