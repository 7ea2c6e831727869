//! Reads the lists that `/admin` shows, a page at a time and the newest rows first.

use sqlx::{Any, FromRow, Row, any::AnyRow};

use super::audit::AuditEntry;
use crate::{
    accounts::{
        lookup,
        names::name_key,
        player::{Player, players},
    },
    games::{
        summary::{GameSummary, SortKey, summaries},
        suspicion::Suspicion,
    },
    store::{Id, Store},
};

pub const MOST_FOUND: usize = 25;
/// Only this many of the newest accounts are searched by any part of the name. Older ones are sure to be
/// found only by its beginning.
pub const NEWEST_SEARCHED: i64 = 1000;

pub struct ListedGame {
    pub game: GameSummary,
    pub player: Id,
    pub name: Option<String>,
    /// Why it looks machine-made, if it waits to be judged.
    pub suspicion: Option<Suspicion>,
    pub sort_key: SortKey,
}

impl FromRow<'_, AnyRow> for ListedGame {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let game = GameSummary::from_row(row)?;
        Ok(Self {
            player: Id(row.try_get("player_id")?),
            name: row.try_get("name")?,
            suspicion: row.try_get::<Option<String>, _>("sign")?.as_deref().and_then(Suspicion::named),
            sort_key: SortKey { ended_at: row.try_get("listed_at")?, game: game.game.0 },
            game,
        })
    }
}

/// Where a list is to begin, and how many rows it may have.
#[derive(Clone, Copy)]
pub struct PageRange {
    pub before: SortKey,
    pub rows: usize,
}

/// `sql` takes the range as `$1` to `$3`, and the player, if there is one, as `$4`.
async fn list<T>(
    store: &Store,
    sql: &'static str,
    range: PageRange,
    player: Option<Id>,
) -> sqlx::Result<Vec<T>>
where
    T: for<'row> FromRow<'row, AnyRow> + Send + Unpin,
{
    let values = [range.before.ended_at, range.before.game, range.rows as i64]
        .into_iter()
        .chain(player.map(|id| id.0));
    values
        .fold(sqlx::query_as::<Any, T>(sql), |query, value| query.bind(value))
        .fetch_all(&store.readers)
        .await
}

pub async fn recent_games(
    store: &Store,
    range: PageRange,
    player: Option<Id>,
) -> sqlx::Result<Vec<ListedGame>> {
    const ALL: &str = summaries!(
        "SELECT player_id, (SELECT name FROM players WHERE players.id = player_id) AS name,
         (SELECT sign FROM suspects WHERE game_id = games.id) AS sign, ended_at AS listed_at,",
        "FROM games WHERE ended_at IS NOT NULL AND (ended_at, id) < ($1, $2) ORDER BY ended_at DESC, id DESC LIMIT $3"
    );
    const OWN: &str = summaries!(
        "SELECT player_id, (SELECT name FROM players WHERE players.id = player_id) AS name,
         (SELECT sign FROM suspects WHERE game_id = games.id) AS sign, ended_at AS listed_at,",
        "FROM games WHERE player_id = $4 AND (ended_at, id) < ($1, $2) ORDER BY ended_at DESC, id DESC LIMIT $3"
    );
    list(store, if player.is_some() { OWN } else { ALL }, range, player).await
}

pub async fn suspects(store: &Store, range: PageRange) -> sqlx::Result<Vec<ListedGame>> {
    const SUSPECTS: &str = summaries!(
        "SELECT player_id, (SELECT name FROM players WHERE players.id = player_id) AS name, sign, won_at AS listed_at,",
        "FROM suspects JOIN games ON id = game_id WHERE sign <> 'unchecked' AND (won_at, game_id) < ($1, $2)
         AND (SELECT banned FROM players WHERE players.id = player_id) = 0 ORDER BY won_at DESC, game_id DESC LIMIT $3"
    );
    list(store, SUSPECTS, range, None).await
}

pub async fn sign_ups(store: &Store, range: PageRange) -> sqlx::Result<Vec<Player>> {
    const ACCOUNTS: &str = players!(
        "FROM players WHERE name IS NOT NULL AND (joined_at, id) < ($1, $2) ORDER BY joined_at DESC, id DESC LIMIT $3"
    );
    list(store, ACCOUNTS, range, None).await
}

pub async fn audit_entries(store: &Store, range: PageRange) -> sqlx::Result<Vec<AuditEntry>> {
    let sql = "SELECT * FROM deeds WHERE (done_at, id) < ($1, $2) ORDER BY done_at DESC, id DESC LIMIT $3";
    list(store, sql, range, None).await
}

/// Finds the player with this id, and the accounts whose current or former name contains this text, the
/// shortest name first. It reads only the newest names and those that sort just after the text, so it costs
/// the same on any site. It avoids `LIKE`, which would treat a % or _ in the text as a pattern.
pub async fn find_players(store: &Store, text: &str) -> sqlx::Result<Vec<Player>> {
    let query = sqlx::query_as(players!(
        "FROM players WHERE id IN (SELECT id FROM (
             SELECT * FROM (SELECT id, name_key FROM players WHERE name IS NOT NULL
                 ORDER BY joined_at DESC, id DESC LIMIT $3) AS newest
             UNION SELECT * FROM (SELECT id, name_key FROM players WHERE name_key >= $1
                 ORDER BY name_key LIMIT $2) AS onward
             UNION SELECT * FROM (SELECT player_id, name_key FROM former_names ORDER BY name_key LIMIT $3) AS former
             UNION SELECT * FROM (SELECT player_id, name_key FROM former_names WHERE name_key >= $1
                 ORDER BY name_key LIMIT $2) AS former_onward
         ) AS candidates WHERE REPLACE(name_key, $1, '') <> name_key ORDER BY LENGTH(name_key), name_key LIMIT $2)
         ORDER BY LENGTH(name_key), name_key"
    ));
    let key = name_key(text);
    let query = query.bind(key.clone()).bind(MOST_FOUND as i64).bind(NEWEST_SEARCHED);
    let mut found: Vec<Player> = query.fetch_all(&store.readers).await?;
    if let Ok(id) = key.parse() {
        found.splice(..0, lookup::by_id(store, id).await?);
    }
    Ok(found)
}
