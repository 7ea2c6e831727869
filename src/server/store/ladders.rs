//! Leaderboards. Each ladder keeps one best per player, and a tally of its scores by prefix, so
//! that neither a page nor a rank gets slower as games pile up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Row};
use utoipa::ToSchema;

use super::{
    Id, Store, Transaction,
    games::{Contest, HISTORY, Summary, summary},
    placeholders, run,
};
use crate::server::calendar;

pub const PAGE: usize = 25;

/// A score is 48 bits, tallied in 8 levels of 6 bits: a rank sums at most 63 rows on each.
const LEVELS: i64 = 8;
const LEVEL_BITS: i64 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Time,
    Moves,
    Efficiency,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    All,
    /// Since Monday, 00:00 UTC.
    Week,
}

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

impl Measure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Moves, Self::Efficiency];

    pub fn name(self) -> &'static str {
        ["time", "moves", "efficiency"][self as usize]
    }

    /// Lower is better. The low bits break ties: by moves for time, and by time for the others.
    fn score(self, game: &Summary) -> i64 {
        let (time, moves) = (game.time_ms.min((1 << 27) - 1), game.moves.clamp(1, (1 << 20) - 1));
        match self {
            Self::Time => time << 20 | moves,
            Self::Moves => moves << 27 | time,
            Self::Efficiency => ((1 << 21) - 1 - game.bbbv * 100_000 / moves).max(0) << 27 | time,
        }
    }
}

fn week_prefix(at: i64) -> String {
    format!("week{:06}", calendar::week(at))
}

/// A leaderboard's key. It names the board itself, so editing a preset cannot mix results.
pub fn ladder(contest: &Contest, measure: Measure, period: Period, at: i64) -> String {
    let (measure, kind) = (measure.name(), if contest.no_guess { "no-guess" } else { "ordinary" });
    match (&contest.daily, period) {
        (Some(daily), _) => format!("daily {daily} {measure}"),
        (None, Period::All) => format!("all {} {kind} {measure}", contest.board),
        (None, Period::Week) => format!("{} {} {kind} {measure}", week_prefix(at), contest.board),
    }
}

/// The ladders that a game stands on, with its score on each.
fn scores(game: &Summary) -> Vec<(String, i64)> {
    let daily = game.contest.daily.as_deref();
    // Once its day is over, a daily board's replays are public.
    let in_time = daily.is_none_or(|daily| daily.starts_with(&calendar::day(game.finished_at)));
    let this_week = daily.is_none() && calendar::week(game.finished_at) == calendar::week(calendar::now_ms());
    let periods = [(Period::All, true), (Period::Week, this_week)].into_iter();
    let periods = periods.filter(|&(_, on)| on && in_time && game.counted && game.status == "won");
    let on = |(period, _)| {
        Measure::ALL
            .map(|measure| (ladder(&game.contest, measure, period, game.finished_at), measure.score(game)))
    };
    periods.flat_map(on).collect()
}

fn bucket(level: i64, score: i64) -> i64 {
    level << (LEVELS * LEVEL_BITS) | score >> (level * LEVEL_BITS)
}

async fn tally(transaction: &mut Transaction, ladder: &str, score: i64, change: i64) -> sqlx::Result<()> {
    let rows: Vec<String> = (0..LEVELS).map(|level| format!("($1, ${}, $2)", level + 3)).collect();
    let sql = format!(
        "INSERT INTO tallies (ladder, bucket, entries) VALUES {}
         ON CONFLICT (ladder, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries",
        rows.join(", ")
    );
    let query = sqlx::query(AssertSqlSafe(sql)).bind(ladder).bind(change);
    (0..LEVELS)
        .fold(query, |query, level| query.bind(bucket(level, score)))
        .execute(&mut **transaction)
        .await?;
    if change < 0 {
        let (buckets, last) = (placeholders(1, LEVELS as usize), LEVELS + 1);
        let sql =
            format!("DELETE FROM tallies WHERE bucket IN {buckets} AND ladder = ${last} AND entries = 0");
        (0..LEVELS)
            .fold(sqlx::query(AssertSqlSafe(sql)), |query, level| query.bind(bucket(level, score)))
            .bind(ladder)
            .execute(&mut **transaction)
            .await?;
    }
    Ok(())
}

async fn offer(
    transaction: &mut Transaction,
    player: Id,
    ladder: &str,
    score: i64,
    game: Id,
) -> sqlx::Result<()> {
    let old = sqlx::query_scalar("SELECT score FROM bests WHERE player_id = $1 AND ladder = $2")
        .bind(player.0)
        .bind(ladder);
    match old.fetch_optional(&mut **transaction).await? {
        Some(old) if old <= score => return Ok(()),
        Some(old) => tally(transaction, ladder, old, -1).await?,
        None => {}
    }
    let upsert = sqlx::query(
        "INSERT INTO bests (player_id, ladder, score, game_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, ladder) DO UPDATE SET score = excluded.score, game_id = excluded.game_id",
    );
    upsert.bind(player.0).bind(ladder).bind(score).bind(game.0).execute(&mut **transaction).await?;
    tally(transaction, ladder, score, 1).await
}

pub(super) async fn enter_win(transaction: &mut Transaction, game: Id) -> sqlx::Result<()> {
    let query = sqlx::query(
        "SELECT games.id, player_id, board, no_guess, daily, status, counted, touched_at, time_ms, moves, bbbv
         FROM games JOIN players ON players.id = player_id WHERE games.id = $1 AND name IS NOT NULL AND hidden = 0",
    );
    let Some(row) = query.bind(game.0).fetch_optional(&mut **transaction).await? else { return Ok(()) };
    let player = Id(row.try_get("player_id")?);
    for (ladder, score) in scores(&summary(&row)?) {
        offer(transaction, player, &ladder, score, game).await?;
    }
    Ok(())
}

pub(super) async fn unseat(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    let removed =
        sqlx::query_as("DELETE FROM bests WHERE player_id = $1 RETURNING ladder, score").bind(player.0);
    let removed: Vec<(String, i64)> = removed.fetch_all(&mut **transaction).await?;
    for (ladder, score) in removed {
        tally(transaction, &ladder, score, -1).await?;
    }
    Ok(())
}

/// Works out a player's places again from their games.
pub(super) async fn reseat(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    unseat(transaction, player).await?;
    let is_listed = "UPDATE players SET hidden = hidden WHERE id = $1 AND name IS NOT NULL AND hidden = 0";
    if run(transaction, is_listed, &[player.0]).await? == 0 {
        return Ok(());
    }
    let mut bests = BTreeMap::new();
    for row in sqlx::query(HISTORY).bind(player.0).bind(i64::MAX).fetch_all(&mut **transaction).await? {
        let game = Id(row.try_get("id")?);
        for (ladder, score) in scores(&summary(&row)?) {
            let best = bests.entry(ladder).or_insert((score, game));
            *best = (score, game).min(*best);
        }
    }
    for (ladder, (score, game)) in bests {
        offer(transaction, player, &ladder, score, game).await?;
    }
    Ok(())
}

pub(super) async fn drop_past_weeks(transaction: &mut Transaction, now: i64) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM bests WHERE ladder > 'week' AND ladder < $1",
        "DELETE FROM tallies WHERE ladder > 'week' AND ladder < $1",
    ] {
        sqlx::query(sql).bind(week_prefix(now)).execute(&mut **transaction).await?;
    }
    Ok(())
}

macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT score, name, bests.player_id, time_ms, moves, bbbv, game_id FROM bests
             JOIN players ON players.id = bests.player_id JOIN games ON games.id = game_id WHERE ladder = $1 AND ",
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
    /// One more than the number of better scores.
    async fn rank(&self, ladder: &str, score: i64) -> sqlx::Result<i64> {
        let sum = |level| {
            let (low, high) = (level * 2 + 2, level * 2 + 3);
            format!(
                "(SELECT COALESCE(SUM(entries), 0) FROM tallies WHERE ladder = $1 AND bucket >= ${low} AND bucket < ${high})"
            )
        };
        let sql =
            format!("SELECT CAST(1 + {} AS BIGINT)", (0..LEVELS).map(sum).collect::<Vec<_>>().join(" + "));
        let query = (0..LEVELS)
            .map(|level| bucket(level, score))
            .fold(sqlx::query_scalar(AssertSqlSafe(sql)).bind(ladder), |query, own| {
                query.bind(own >> LEVEL_BITS << LEVEL_BITS).bind(own)
            });
        query.fetch_one(&self.readers).await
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
