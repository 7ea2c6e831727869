//! The devices on which a player is signed in: the player in, a list of their sessions out.

use minesweeper_protocol::accounts::SignedInDevice;
use sqlx::{Row, any::AnyRow};

use super::sessions::SESSION_MS;
use crate::{
    calendar::now_ms,
    store::{Id, Store},
};

/// A script may sign in afresh on every run. A new password ends the sessions that are not listed too.
pub const MOST_LISTED: i64 = 100;

/// The `current` one comes first, so it is never left out.
pub async fn list(store: &Store, player: Id, current: Option<Id>) -> sqlx::Result<Vec<SignedInDevice>> {
    let now = now_ms();
    let device = |row: &AnyRow| {
        let id = Id(row.try_get("device_id")?);
        let is_current = Some(id) == current;
        // Use renews a session, so its expiry says when that was.
        let renewed_at = row.try_get::<i64, _>("expires_at")? - SESSION_MS;
        let seen_at = if is_current { now } else { renewed_at.min(now) };
        Ok(SignedInDevice {
            id: id.to_string(),
            browser: row.try_get("browser_name")?,
            system: row.try_get("system_name")?,
            signed_in_at: row.try_get::<Option<i64>, _>("signed_in_at")?.and_then(|at| at.try_into().ok()),
            seen_at: seen_at.try_into().unwrap_or_default(),
            is_current,
        })
    };
    let query = sqlx::query(
        "SELECT device_id, browser_name, system_name, signed_in_at, expires_at FROM sessions
         WHERE player_id = $1 AND expires_at > $2 ORDER BY device_id <> $3, expires_at DESC, device_id LIMIT $4",
    );
    let query = query.bind(player.0).bind(now).bind(current.map(|id| id.0)).bind(MOST_LISTED);
    query.fetch_all(&store.readers).await?.iter().map(device).collect()
}
