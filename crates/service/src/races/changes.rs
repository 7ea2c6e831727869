//! Tells this process which races have changed, on any replica or by a command: each change is numbered in its
//! transaction, and one query finds those since the last. So a room in which nothing happens costs no query.

use crate::store::{Id, Store, Transaction};

/// The races in which a player has a seat, or had one in the latest round.
pub(crate) async fn races_of(transaction: &mut Transaction, player: Id) -> sqlx::Result<Vec<Id>> {
    let races = sqlx::query_scalar(
        "SELECT race_id FROM seats WHERE player_id = $1 UNION SELECT race_id FROM former_seats WHERE player_id = $1",
    );
    Ok(races.bind(player.0).fetch_all(&mut **transaction).await?.into_iter().map(Id).collect())
}

/// The races that have changed after `revision`, which is brought up to date.
pub async fn changed_races(store: &Store, revision: &mut i64) -> sqlx::Result<Vec<Id>> {
    let query = sqlx::query_as("SELECT id, revision FROM races WHERE revision > $1 ORDER BY revision");
    let changed: Vec<(i64, i64)> = query.bind(*revision).fetch_all(&store.readers).await?;
    *revision = changed.last().map_or(*revision, |&(_, latest)| latest);
    Ok(changed.into_iter().map(|(id, _)| Id(id)).collect())
}
