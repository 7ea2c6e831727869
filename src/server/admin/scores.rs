//! Taking a score off the leaderboards and putting it back, and the wins that wait for that judgement.

use sqlx::{AnyConnection, FromRow, Row};

use super::deeds::{Deed, Entry};
use crate::server::{
    accounts::{player::Player, queries::read_player},
    error::{Error, Result},
    games::{
        contest::{Outcome, Summary, summaries},
        queries::ATTEMPTS,
        suspicion::Sign,
    },
    profiles::rescoring,
    store::{Id, Store, run},
};

const DROPPED_AT_ONCE: usize = 50;

pub struct Score {
    pub player: Id,
    pub game: Summary,
    /// False if it would not count whatever an administrator thought: it is a race's, a win whose time was
    /// unsure, or a late or second attempt at a daily board.
    may_count: bool,
}

async fn read(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Score>> {
    let query = sqlx::query(summaries!("SELECT player_id, untimed,", "FROM games WHERE id = $1")).bind(id.0);
    let Some(row) = query.fetch_optional(&mut *connection).await? else { return Ok(None) };
    let (player, game) = (Id(row.try_get("player_id")?), Summary::from_row(&row)?);
    let mut may_count =
        game.contest.race.is_none() && !game.is_late() && row.try_get::<i64, _>("untimed")? == 0;
    if let Some(daily) = &game.contest.daily {
        let first: i64 =
            sqlx::query_scalar(ATTEMPTS).bind(player.0).bind(daily).fetch_one(connection).await?;
        may_count &= first == id.0;
    }
    Ok(Some(Score { player, game, may_count }))
}

impl Store {
    /// None unless the game is a win that can be removed or put back.
    pub async fn score(&self, game: Id) -> sqlx::Result<Option<Score>> {
        let score = read(&mut *self.readers.acquire().await?, game).await?;
        Ok(score.filter(|score| score.may_count && score.game.status == Outcome::Won))
    }

    /// `deed` removes the score, puts it back or lets it stand. Each takes it off the list of suspects.
    pub async fn judge(&self, actor: Option<&Player>, id: Id, deed: Deed) -> Result<()> {
        let mut transaction = self.begin_ranking().await?;
        let score = read(&mut transaction, id).await?;
        let Score { player, game, may_count } =
            score.ok_or(Error::NotFound("There is no game with that id."))?;
        let was_suspect =
            run(&mut transaction, "DELETE FROM suspects WHERE game_id = $1", &[id.0]).await? > 0;
        match (deed, game.counted) {
            (Deed::RemoveScore, true) => rescoring::uncount(&mut transaction, player, &game).await?,
            (Deed::RestoreScore, false) if may_count => {
                rescoring::count_again(&mut transaction, player, &game).await?
            }
            (Deed::RestoreScore, false) => {
                return Err(Error::bad(
                    "That game sets no score: it is a race’s, a late or second try at a daily board, or untimed.",
                ));
            }
            (Deed::Clear, _) if was_suspect => {}
            _ => return Ok(transaction.commit().await?),
        }
        if let Some(player) = read_player(&mut transaction, player).await? {
            Entry { game: Some(id), ..Entry::new(actor, deed, &player) }.write(&mut transaction).await?;
        }
        transaction.commit().await?;
        self.errands.notify_one();
        Ok(())
    }

    /// A ban has judged them. The list leaves them out at once, and this spares it from passing over them for good.
    /// It finds them from the banned players, while moves go on, and deletes a few at a time.
    pub async fn drop_banned_suspects(&self) -> sqlx::Result<()> {
        let banned = sqlx::query_scalar::<_, i64>("SELECT id FROM players WHERE banned = 1");
        for player in banned.fetch_all(&self.readers).await? {
            let wins = sqlx::query_scalar(
                "SELECT id FROM games WHERE player_id = $1 AND (SELECT 1 FROM suspects WHERE game_id = games.id) = 1",
            );
            let wins: Vec<i64> = wins.bind(player).fetch_all(&self.readers).await?;
            for some in wins.chunks(DROPPED_AT_ONCE) {
                let mut transaction = self.begin_ranking().await?;
                for &game in some {
                    run(&mut transaction, "DELETE FROM suspects WHERE game_id = $1", &[game]).await?;
                }
                transaction.commit().await?;
            }
        }
        Ok(())
    }

    /// Looks over the bests that were set before wins were checked, one at a time so that moves get their turn.
    pub async fn check_older_wins(&self) -> sqlx::Result<()> {
        let next = || sqlx::query_scalar("SELECT game_id FROM suspects WHERE sign = 'unchecked' LIMIT 1");
        while let Some(id) = next().fetch_optional(&self.readers).await? {
            let game = self.game(Id(id)).await?.and_then(|stored| stored.record.game());
            let change = match game.as_ref().and_then(Sign::in_win) {
                Some(sign) => {
                    sqlx::query("UPDATE suspects SET sign = $2 WHERE game_id = $1").bind(id).bind(sign.name())
                }
                None => sqlx::query("DELETE FROM suspects WHERE game_id = $1").bind(id),
            };
            change.execute(self.writer()?).await?;
        }
        Ok(())
    }
}
