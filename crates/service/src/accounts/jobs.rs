//! Background jobs on a player's whole history: putting their bests on the leaderboards or taking them off,
//! moving a guest's games to an account, and deleting it all.
//!
//! A request does one step, which is all of it for most players. The rest is stored and done a step at a time,
//! so it holds up neither that request nor anyone's moves, and outlives a crash.

use crate::{
    games::{status::GameStatus, summary::GameSummary},
    profiles::{rescoring, stats::PlayerStats},
    races::seats::{move_seats, remove_everywhere},
    store::{Id, Store, Transaction},
    sync::clearing,
    tables::{self, jobs::BackgroundJob},
};

pub(crate) const GAMES_AT_ONCE: usize = 200;

/// Does one step of a job, and returns what is left to do.
async fn step(
    transaction: &mut Transaction,
    player: Id,
    job: BackgroundJob,
) -> sqlx::Result<Option<BackgroundJob>> {
    let is_done = match job {
        BackgroundJob::UpdateLeaderboards => {
            let is_listed = PlayerStats::read(transaction, player).await?.is_listed;
            tables::bests::set_listed(transaction, player, is_listed).await?
        }
        BackgroundJob::MoveGamesTo(account) => {
            if !move_some(transaction, player, account).await? {
                return Ok(Some(job));
            }
            return Ok((!delete_some(transaction, player).await?).then_some(BackgroundJob::DeletePlayer));
        }
        BackgroundJob::DeletePlayer => delete_some(transaction, player).await?,
    };
    Ok((!is_done).then_some(job))
}

/// Moves the race seats, the unfinished games and the oldest finished ones. Returns whether nothing is left.
async fn move_some(transaction: &mut Transaction, guest: Id, account: Id) -> sqlx::Result<bool> {
    // This locks out a new attempt at a daily board, which would not see the one that is being moved.
    tables::players::lock(transaction, account).await?;
    move_seats(transaction, guest, account).await?;
    let stats = PlayerStats::read(transaction, account).await?;
    let unfinished = tables::games::move_unfinished(transaction, guest, account).await?;
    let ended = tables::games::move_oldest(transaction, guest, account, GAMES_AT_ONCE).await?;
    stats.add_games(transaction, &ended).await?;
    for game in unfinished.iter().chain(&ended) {
        keep_one_attempt(transaction, account, game).await?;
    }
    Ok(ended.len() < GAMES_AT_ONCE)
}

/// Decides which attempt counts when a guest and their account both have a game on one daily board. The
/// account's does, unless it has no cell open and the guest's has begun and is not lost.
async fn keep_one_attempt(
    transaction: &mut Transaction,
    account: Id,
    game: &GameSummary,
) -> sqlx::Result<()> {
    let Some(key) = game.contest.rules().one_attempt_key() else { return Ok(()) };
    let own = sqlx::query_scalar("SELECT id FROM games WHERE player_id = $1 AND daily = $2 AND id <> $3");
    let own: Vec<i64> = own.bind(account.0).bind(key).bind(game.game.0).fetch_all(&mut **transaction).await?;
    let Some(&first) = own.first() else { return Ok(()) };
    let may_replace = own.len() == 1 && matches!(game.status, GameStatus::Playing | GameStatus::Won);
    if tables::games::delete_if_unopened(transaction, game.game).await?
        || (may_replace && tables::games::delete_if_unopened(transaction, Id(first)).await?)
    {
        return Ok(());
    }
    tables::games::set_extra_attempt(transaction, game.game).await?;
    rescoring::uncount(transaction, account, game).await.map(drop)
}

/// Deletes a batch of a player's rows, and the player too if nothing is left. Returns whether the player is gone.
async fn delete_some(transaction: &mut Transaction, player: Id) -> sqlx::Result<bool> {
    remove_everywhere(transaction, player).await?;
    let is_all = tables::bests::delete_some_of(transaction, player, GAMES_AT_ONCE).await?
        && tables::games::delete_some_of(transaction, player, GAMES_AT_ONCE).await?
        && tables::sync::delete_some_items(transaction, player, i64::MAX, clearing::ITEMS_AT_ONCE).await?;
    if is_all {
        tables::players::delete(transaction, player).await?;
    }
    Ok(is_all)
}

/// Does a step of a job, in place of any other that the player had, and commits.
pub(crate) async fn commit_with_step(
    store: &Store,
    mut transaction: Transaction,
    player: Id,
    job: BackgroundJob,
) -> sqlx::Result<()> {
    let left = step(&mut transaction, player, job).await?;
    match left {
        Some(job) => tables::jobs::set(&mut transaction, player, job).await?,
        None => tables::jobs::delete(&mut transaction, player).await?,
    }
    transaction.commit().await?;
    if left.is_some() {
        store.jobs_waiting.notify_one();
    }
    Ok(())
}

/// Another replica may have got there first, so the job is read inside the transaction.
async fn step_job_of(store: &Store, player: Id) -> sqlx::Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    let job = sqlx::query_as("SELECT kind, heir_id FROM errands WHERE player_id = $1").bind(player.0);
    match job.fetch_optional(&mut *transaction).await? {
        Some(job) => commit_with_step(store, transaction, player, job).await,
        None => Ok(()),
    }
}

pub(crate) async fn finish_all(store: &Store) -> sqlx::Result<()> {
    let next = || sqlx::query_scalar("SELECT player_id FROM errands LIMIT 1");
    while let Some(player) = next().fetch_optional(&store.readers).await? {
        step_job_of(store, Id(player)).await?;
    }
    rescoring::finish_rescans(store).await?;
    clearing::finish_sweeps(store).await
}

/// Finishes a player's jobs now, for a request that must show their whole record even straight after signing in.
pub async fn finish_for(store: &Store, player: Id) -> sqlx::Result<()> {
    let next =
        || sqlx::query_scalar("SELECT player_id FROM errands WHERE player_id = $1 OR heir_id = $1 LIMIT 1");
    while let Some(player) = next().bind(player.0).fetch_optional(&store.readers).await? {
        step_job_of(store, Id(player)).await?;
    }
    Ok(())
}
