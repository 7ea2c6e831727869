//! Making an ended game count for no best, or count again: the game in, its player's totals and bests out.
//!
//! Finding the next best means reading all their wins on that board. As with an errand, the request does one
//! step of that, and the rest is stored as a rescan.

use crate::server::{
    games::contest::{Place, Summary, summaries},
    leaderboards::ladders,
    profiles::ledger::Ledger,
    store::{Id, Store, Transaction, run},
};

pub const WINS_AT_ONCE: usize = 100;

/// Makes a game of this player's count for no best, so that their next best takes its place.
pub async fn uncount(transaction: &mut Transaction, player: Id, game: &Summary) -> sqlx::Result<()> {
    run(transaction, "UPDATE games SET counted = 0 WHERE id = $1", &[game.game.0]).await?;
    if !game.is_counted_win() {
        return Ok(());
    }
    let series = game.contest.series();
    let update = sqlx::query(
        "UPDATE totals SET counted_wins = counted_wins - 1, best_ms = NULLIF(best_ms, $3),
         fewest_moves = NULLIF(fewest_moves, $4) WHERE player_id = $1 AND series = $2",
    );
    update
        .bind(player.0)
        .bind(&series)
        .bind(game.time_ms)
        .bind(game.moves)
        .execute(&mut **transaction)
        .await?;
    ladders::withdraw(transaction, player, game).await?;
    rescan(transaction, player, &series, Place::AFTER_ALL).await
}

/// Undoes [`uncount`].
pub async fn count_again(transaction: &mut Transaction, player: Id, game: &Summary) -> sqlx::Result<()> {
    run(transaction, "UPDATE games SET counted = 1 WHERE id = $1", &[game.game.0]).await?;
    let (game, series) = (Summary { counted: true, ..game.clone() }, game.contest.series());
    if !game.is_counted_win() {
        return Ok(());
    }
    let update =
        sqlx::query("UPDATE totals SET counted_wins = counted_wins + 1 WHERE player_id = $1 AND series = $2");
    update.bind(player.0).bind(&series).execute(&mut **transaction).await?;
    offer(transaction, player, &series, &[game]).await
}

/// Keeps whichever of these wins beat the player's bests, on their profile and on the leaderboards.
async fn offer(
    transaction: &mut Transaction,
    player: Id,
    series: &str,
    wins: &[Summary],
) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE totals SET best_ms = CASE WHEN best_ms IS NULL OR $3 < best_ms THEN $3 ELSE best_ms END,
         fewest_moves = CASE WHEN fewest_moves IS NULL OR $4 < fewest_moves THEN $4 ELSE fewest_moves END
         WHERE player_id = $1 AND series = $2",
    );
    let (best_ms, fewest_moves) =
        (wins.iter().map(|win| win.time_ms).min(), wins.iter().map(|win| win.moves).min());
    update.bind(player.0).bind(series).bind(best_ms).bind(fewest_moves).execute(&mut **transaction).await?;
    let is_listed = Ledger::open(transaction, player).await?.is_listed;
    ladders::offer(transaction, player, is_listed, wins).await
}

/// Offers the newest wins before a place, and stores where to go on if there may be more.
async fn rescan(transaction: &mut Transaction, player: Id, series: &str, before: Place) -> sqlx::Result<()> {
    let wins = sqlx::query_as(summaries!(
        "SELECT",
        "FROM games WHERE player_id = $1 AND series = $2 AND status = 'won' AND counted = 1
         AND (ended_at, id) < ($3, $4) ORDER BY ended_at DESC, id DESC LIMIT $5"
    ));
    let wins = wins.bind(player.0).bind(series).bind(before.ended_at).bind(before.game);
    let wins: Vec<Summary> = wins.bind(WINS_AT_ONCE as i64).fetch_all(&mut **transaction).await?;
    offer(transaction, player, series, &wins).await?;
    let done = sqlx::query("DELETE FROM rescans WHERE player_id = $1 AND series = $2");
    done.bind(player.0).bind(series).execute(&mut **transaction).await?;
    if let Some(Place { ended_at, game }) = wins.get(WINS_AT_ONCE - 1).map(Summary::place) {
        let left =
            sqlx::query("INSERT INTO rescans (player_id, series, ended_at, game_id) VALUES ($1, $2, $3, $4)");
        left.bind(player.0).bind(series).bind(ended_at).bind(game).execute(&mut **transaction).await?;
    }
    Ok(())
}

impl Store {
    pub async fn finish_rescans(&self) -> sqlx::Result<()> {
        const NEXT: &str = "SELECT player_id, series, ended_at, game_id FROM rescans LIMIT 1";
        while sqlx::query(NEXT).fetch_optional(&self.readers).await?.is_some() {
            // Another replica may have got there first, so it is read again once the turn has come.
            let mut transaction = self.begin_ranking().await?;
            let next: Option<(i64, String, i64, i64)> =
                sqlx::query_as(NEXT).fetch_optional(&mut *transaction).await?;
            if let Some((player, series, ended_at, game)) = next {
                rescan(&mut transaction, Id(player), &series, Place { ended_at, game }).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }
}
