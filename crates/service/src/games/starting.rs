//! Starts a game outside a race: a player and a contest in, a game's id out. It also keeps each player's
//! unfinished games within their limit.

use minesweeper_core::Layout;
use minesweeper_protocol::games::{BARELY_BEGUN, MOST_UNFINISHED};

use super::{
    contest::{Contest, columns::is_solo_sql},
    endings::{self, EndTime},
    status::GameStatus,
    stored::ATTEMPTS,
};
use crate::{
    store::{Id, Store},
    tables,
};

/// At this many unfinished games, starting another drops one that is barely begun. Daily games and races do not count.
pub const LIVE_GAMES: usize = 32;
/// At this many, any game may be dropped. It is more than a browser lists, so the player has been warned by then.
const MOST_LIVE_GAMES: usize = MOST_UNFINISHED + LIVE_GAMES;

/// A new game, or the player's first at a contest of one attempt. `layout` is for one with a marked start.
pub async fn add_game(
    store: &Store,
    player: Id,
    contest: &Contest,
    layout: Option<&Layout>,
) -> sqlx::Result<Id> {
    let one_attempt_key = contest.rules().one_attempt_key();
    if one_attempt_key.is_none() {
        make_room(store, player).await?;
    }
    let mut transaction = store.begin().await?;
    // This also locks the player, so that two requests cannot both be the first attempt.
    tables::players::set_seen(&mut transaction, player).await?;
    if let Some(key) = one_attempt_key {
        let first = sqlx::query_scalar(ATTEMPTS).bind(player.0).bind(key);
        if let Some(id) = first.fetch_optional(&mut *transaction).await? {
            return Ok(Id(id));
        }
    }
    let id = tables::games::insert(&mut transaction, player, contest, layout, None).await?;
    transaction.commit().await.map(|()| id)
}

/// Makes room for one more game. Games with no cell open go first, then the barely begun. Within each group,
/// the longest idle goes first.
async fn make_room(store: &Store, player: Id) -> sqlx::Result<()> {
    let live = sqlx::query_as(concat!(
        "SELECT id, moves FROM games WHERE player_id = $1 AND ended_at IS NULL AND ",
        is_solo_sql!(),
        " ORDER BY started_at IS NULL, moves < $2, touched_at DESC"
    ));
    let few = i64::from(BARELY_BEGUN);
    let live: Vec<(i64, i64)> = live.bind(player.0).bind(few).fetch_all(&store.readers).await?;
    for (index, (old, moves)) in live.into_iter().enumerate().skip(LIVE_GAMES - 1) {
        if moves >= few && index < MOST_LIVE_GAMES - 1 {
            continue;
        }
        let mut transaction = store.begin_exclusive().await?;
        endings::end(&mut transaction, Id(old), GameStatus::Abandoned, EndTime::LastMove).await?;
        transaction.commit().await?;
    }
    Ok(())
}
