//! Taking a score off the leaderboards and putting it back, and the wins that wait for that judgement.

use minesweeper_text::text;
use sqlx::{AnyConnection, FromRow, Row};

use super::audit::{AuditAction, AuditEntry};
use crate::{
    accounts::{lookup::read_player, player::Player},
    error::{Error, Result},
    games::{
        status::GameStatus,
        stored::{self, ATTEMPTS},
        summary::{GameSummary, summaries},
        suspicion::Suspicion,
    },
    profiles::rescoring,
    store::{Id, Store},
    tables::{self, audit_log},
};

const DROPPED_AT_ONCE: usize = 50;

pub struct Score {
    pub player: Id,
    pub game: GameSummary,
    /// False if it would not count whatever an administrator thought: it is a race's, a win whose time was
    /// unsure, or a late or second attempt at a daily board.
    may_count: bool,
}

async fn read(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Score>> {
    let query = sqlx::query(summaries!("SELECT player_id, untimed,", "FROM games WHERE id = $1")).bind(id.0);
    let Some(row) = query.fetch_optional(&mut *connection).await? else { return Ok(None) };
    let (player, game) = (Id(row.try_get("player_id")?), GameSummary::from_row(&row)?);
    let mut may_count =
        game.contest.rules().sets_scores() && !game.is_late() && row.try_get::<i64, _>("untimed")? == 0;
    if let Some(key) = game.contest.rules().one_attempt_key() {
        let first: i64 = sqlx::query_scalar(ATTEMPTS).bind(player.0).bind(key).fetch_one(connection).await?;
        may_count &= first == id.0;
    }
    Ok(Some(Score { player, game, may_count }))
}

/// None unless the game is a win that can be removed or put back.
pub async fn find(store: &Store, game: Id) -> sqlx::Result<Option<Score>> {
    let score = read(&mut *store.readers.acquire().await?, game).await?;
    Ok(score.filter(|score| score.may_count && score.game.status == GameStatus::Won))
}

/// `action` removes the score, puts it back or accepts it. Each takes the win off the list of suspects.
pub async fn judge(store: &Store, actor: Option<&Player>, id: Id, action: AuditAction) -> Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    let score = read(&mut transaction, id).await?;
    let Score { player, game, may_count } = score.ok_or(Error::NotFound(text!("error-no-game-with-id")))?;
    let was_suspect = tables::suspects::delete(&mut transaction, id).await?;
    let mut has_left_rescan = false;
    match (action, game.counted) {
        (AuditAction::RemoveScore, true) => {
            has_left_rescan = rescoring::uncount(&mut transaction, player, &game).await?
        }
        (AuditAction::RestoreScore, false) if may_count => {
            rescoring::count_again(&mut transaction, player, &game).await?
        }
        (AuditAction::RestoreScore, false) => {
            return Err(Error::bad(text!("error-sets-no-score")));
        }
        (AuditAction::Clear, _) if was_suspect => {}
        _ => return Ok(transaction.commit().await?),
    }
    if let Some(player) = read_player(&mut transaction, player).await? {
        audit_log::insert(
            &mut transaction,
            AuditEntry { game: Some(id), ..AuditEntry::new(actor, action, &player) },
        )
        .await?;
    }
    transaction.commit().await?;
    if has_left_rescan {
        store.jobs_waiting.notify_one();
    }
    Ok(())
}

/// Deletes the suspect wins of banned players. The list hides them already, but would have to skip them on
/// every read. It searches from the banned players without holding up moves, and deletes a few at a time.
pub(crate) async fn drop_banned_suspects(store: &Store) -> sqlx::Result<()> {
    let banned = sqlx::query_scalar::<_, i64>("SELECT id FROM players WHERE banned = 1");
    for player in banned.fetch_all(&store.readers).await? {
        let wins = sqlx::query_scalar(
            "SELECT id FROM games WHERE player_id = $1 AND (SELECT 1 FROM suspects WHERE game_id = games.id) = 1",
        );
        let wins: Vec<i64> = wins.bind(player).fetch_all(&store.readers).await?;
        for some in wins.chunks(DROPPED_AT_ONCE) {
            let mut transaction = store.begin_exclusive().await?;
            for &game in some {
                tables::suspects::delete(&mut transaction, Id(game)).await?;
            }
            transaction.commit().await?;
        }
    }
    Ok(())
}

/// Looks over the bests that were set before wins were checked, one at a time so that moves are not held up.
pub(crate) async fn check_older_wins(store: &Store) -> sqlx::Result<()> {
    let next = || sqlx::query_scalar("SELECT game_id FROM suspects WHERE sign = 'unchecked' LIMIT 1");
    while let Some(id) = next().fetch_optional(&store.readers).await? {
        let game = stored::load(store, Id(id)).await?.and_then(|stored| stored.record.game());
        let mut connection = store.writer()?.acquire().await?;
        if let Some(suspicion) = game.as_ref().and_then(Suspicion::in_win) {
            tables::suspects::set_suspicion(&mut connection, Id(id), suspicion).await?;
        } else {
            tables::suspects::delete(&mut connection, Id(id)).await?;
        }
    }
    Ok(())
}
