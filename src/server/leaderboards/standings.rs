//! Reads a leaderboard: a ladder and a place in it in, a page of entries with their ranks out.

use serde::Serialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::ladders::{LEVEL_BITS, LEVELS, bucket};
use crate::server::store::{Id, Store, placeholders};

const PAGE: usize = 25;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Entry {
    /// Equal results share a rank.
    pub rank: i64,
    pub name: String,
    /// The id of the player's profile.
    pub player: String,
    pub time_ms: i64,
    pub moves: i64,
    pub bbbv: i64,
    pub game: String,
    #[serde(skip)]
    score: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Standings {
    pub entries: Vec<Entry>,
    /// Pass it as `after` for the next page.
    pub next: Option<String>,
    /// The caller's own best, wherever it stands.
    pub own: Option<Entry>,
}

/// The player is asked too, since taking all their bests off can last a moment. With no statistics PostgreSQL
/// takes `= 0` to be rare, and then reads every player.
macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT score, name, bests.player_id, time_ms, moves, bbbv, game_id FROM bests
             JOIN players ON players.id = bests.player_id JOIN games ON games.id = game_id
             WHERE listed = 1 AND ladder = $1 AND name IS NOT NULL
             AND hidden <> 1 AND concealed <> 1 AND banned <> 1 AND ",
            $rest
        )
    };
}

fn entry((score, name, player, time_ms, moves, bbbv, game): (i64, String, i64, i64, i64, i64, i64)) -> Entry {
    Entry {
        rank: 0,
        name,
        player: Id(player).to_string(),
        time_ms,
        moves,
        bbbv,
        game: Id(game).to_string(),
        score,
    }
}

impl Store {
    /// One more than the number of better scores. With each level's span as a parameter of its own condition,
    /// PostgreSQL would plan the statement again for every request.
    async fn rank(&self, ladder: &str, score: i64) -> sqlx::Result<i64> {
        let (spans, last) = (placeholders(LEVELS as usize, 2), LEVELS * 2 + 1);
        let sql = format!(
            "WITH spans (low, high) AS (VALUES {spans}) SELECT CAST(1 + COALESCE(SUM(
                 (SELECT SUM(entries) FROM tallies WHERE ladder = ${last} AND bucket >= low AND bucket < high)
             ), 0) AS BIGINT) FROM spans"
        );
        let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
        for own in (0..LEVELS).map(|level| bucket(level, score)) {
            query = query.bind(own >> LEVEL_BITS << LEVEL_BITS).bind(own);
        }
        query.bind(ladder).fetch_one(&self.readers).await
    }

    /// The page after a score and game, or the first.
    pub async fn standings(
        &self,
        ladder: &str,
        after: Option<(Id, Id)>,
        viewer: Option<Id>,
    ) -> sqlx::Result<Standings> {
        let (Id(score), Id(game)) = after.unwrap_or((Id(-1), Id(0)));
        let page = sqlx::query_as(entries!("(score, game_id) > ($2, $3) ORDER BY score, game_id LIMIT $4"));
        let page =
            page.bind(ladder).bind(score).bind(game).bind(PAGE as i64 + 1).fetch_all(&self.readers).await?;
        let mut entries: Vec<Entry> = page.into_iter().map(entry).collect();
        let has_more = entries.len() > PAGE;
        entries.truncate(PAGE);

        // A tie may reach back into the page before, so counting starts at the second score.
        let mut place = None;
        for index in 0..entries.len() {
            let (score, previous) = (entries[index].score, index.checked_sub(1).map(|index| &entries[index]));
            entries[index].rank = match (previous, place) {
                (Some(previous), _) if previous.score == score => previous.rank,
                (Some(_), Some(first)) => first + index as i64,
                _ => {
                    let rank = self.rank(ladder, score).await?;
                    place = (index > 0 || after.is_none()).then_some(rank - index as i64);
                    rank
                }
            };
        }
        let next =
            entries.last().filter(|_| has_more).map(|last| format!("{}-{}", Id(last.score), last.game));

        let own = sqlx::query_as(entries!("bests.player_id = $2"))
            .bind(ladder)
            .bind(viewer.map_or(-1, |viewer| viewer.0));
        let mut own = own.fetch_optional(&self.readers).await?.map(entry);
        if let Some(own) = &mut own {
            own.rank = self.rank(ladder, own.score).await?;
        }
        Ok(Standings { entries, next, own })
    }
}
