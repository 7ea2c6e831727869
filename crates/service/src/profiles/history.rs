//! Reads a player's history: a cursor in, a page of games out, at a cost that does not grow with the history.

use minesweeper_protocol::games::is_quick_restart;

use crate::{
    games::{
        status::GameStatus,
        summary::{GameSummary, SortKey, summaries},
    },
    store::{Id, Store},
};

pub const PAGE: usize = 20;
const MOST_WITH_RESTARTS: usize = 200;

/// Which page of a history.
#[derive(Clone, Copy)]
pub enum PageCursor {
    Before(SortKey),
    After(SortKey),
}

/// Newest first.
pub struct HistoryPage {
    pub games: Vec<GameSummary>,
    pub has_newer: bool,
    pub has_older: bool,
}

/// The games that have a cell open and have not ended, the last played first.
pub async fn unfinished(store: &Store, player: Id) -> sqlx::Result<Vec<GameSummary>> {
    let sql = summaries!(
        "SELECT",
        "FROM games WHERE player_id = $1 AND ended_at IS NULL AND started_at IS NOT NULL ORDER BY touched_at DESC"
    );
    sqlx::query_as(sql).bind(player.0).fetch_all(&store.readers).await
}

pub async fn page(store: &Store, player: Id, cursor: PageCursor) -> sqlx::Result<HistoryPage> {
    const OLDER: &str = summaries!(
        "SELECT",
        "FROM games WHERE player_id = $1 AND (ended_at, id) < ($2, $3) ORDER BY ended_at DESC, id DESC LIMIT $4"
    );
    const NEWER: &str = summaries!(
        "SELECT",
        "FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3) ORDER BY ended_at, id LIMIT $4"
    );
    let read = |sql, from: SortKey| {
        let query = sqlx::query_as::<_, GameSummary>(sql).bind(player.0).bind(from.ended_at).bind(from.game);
        query.bind(PAGE as i64 + 1).fetch_all(&store.readers)
    };
    let before = match cursor {
        PageCursor::Before(sort_key) => sort_key,
        // The page ends below the first game that does not fit on it. If all fit, it is the first page.
        PageCursor::After(sort_key) => {
            read(NEWER, sort_key).await?.get(PAGE).map_or(SortKey::AFTER_ALL, GameSummary::sort_key)
        }
    };
    let mut games = read(OLDER, before).await?;
    let has_older = games.len() > PAGE;
    games.truncate(PAGE);
    Ok(HistoryPage { games, has_newer: before != SortKey::AFTER_ALL, has_older })
}

/// A page, with as many of the next as it takes to fill it with games other than quick restarts. A speed player has
/// hundreds of those between two wins.
pub async fn filled_page(store: &Store, player: Id, cursor: PageCursor) -> sqlx::Result<HistoryPage> {
    let mut filled = page(store, player, cursor).await?;
    // What follows a newer page is what the player has just seen.
    let most_games = if matches!(cursor, PageCursor::Before(_)) { MOST_WITH_RESTARTS } else { PAGE };
    while filled.has_older
        && filled.games.len() < most_games
        && filled.games.iter().filter(|game| !was_restarted(game)).count() < PAGE
        && let Some(last) = filled.games.last()
    {
        let next = page(store, player, PageCursor::Before(last.sort_key())).await?;
        filled.games.extend(next.games);
        filled.has_older = next.has_older;
    }
    Ok(filled)
}

pub fn was_restarted(game: &GameSummary) -> bool {
    let whole = |count: i64| count.try_into().unwrap_or(u32::MAX);
    game.status == GameStatus::Abandoned && is_quick_restart(whole(game.moves), whole(game.time_ms))
}

/// The sort key that a numbered page of the history comes before. Pages count from 0.
pub async fn start_of_page(store: &Store, player: Id, page: u16) -> sqlx::Result<SortKey> {
    if page == 0 {
        return Ok(SortKey::AFTER_ALL);
    }
    let skipped = i64::from(page) * PAGE as i64 - 1;
    let query = sqlx::query_as(
        "SELECT ended_at, id FROM games WHERE player_id = $1 AND ended_at IS NOT NULL
         ORDER BY ended_at DESC, id DESC LIMIT 1 OFFSET $2",
    );
    let found = query.bind(player.0).bind(skipped).fetch_optional(&store.readers).await?;
    Ok(found.map_or(SortKey::AFTER_ALL, |(ended_at, game)| SortKey { ended_at, game }))
}
