//! Writes leaderboards. Each ladder keeps one best per player, and a tally of its scores by prefix, so
//! that neither a page nor a rank gets slower as games pile up.

use std::collections::BTreeMap;

use serde::Deserialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use crate::server::{
    calendar,
    games::contest::{Contest, Summary},
    store::{Id, Store, Transaction, placeholders},
};

/// A score is 48 bits, tallied in 8 levels of 6 bits: a rank sums at most 63 rows on each.
pub const LEVELS: i64 = 8;
pub const LEVEL_BITS: i64 = 6;
/// A player has up to five bests for each daily board that they won, so there can be thousands.
const LISTED_AT_ONCE: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[default]
    Time,
    Moves,
    Efficiency,
    /// 3BV per second.
    Speed,
    /// Time, among wins without a flag.
    NoFlags,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    All,
    /// Since Monday, 00:00 UTC.
    Week,
}

impl Measure {
    pub const ALL: [Self; 5] = [Self::Time, Self::Moves, Self::Efficiency, Self::Speed, Self::NoFlags];

    pub fn name(self) -> &'static str {
        ["time", "moves", "efficiency", "speed", "no_flags"][self as usize]
    }

    /// Lower is better. The low bits break ties: by moves for time, and by time for the others.
    fn score(self, game: &Summary) -> i64 {
        let (time, moves) = (game.time_ms.min((1 << 27) - 1), game.moves.clamp(1, (1 << 20) - 1));
        match self {
            Self::Time | Self::NoFlags => time << 20 | moves,
            Self::Moves => moves << 27 | time,
            Self::Efficiency => ((1 << 21) - 1 - game.bbbv * 100_000 / moves).max(0) << 27 | time,
            Self::Speed => ((1 << 21) - 1 - game.bbbv * 1_000_000 / time.max(1000)).max(0) << 27 | time,
        }
    }
}

fn week_prefix(at: i64) -> String {
    format!("week{:06}", calendar::week(at))
}

/// A leaderboard's key. It names the board itself, so editing a preset cannot mix results.
pub fn ladder(contest: &Contest, measure: Measure, period: Period, at: i64) -> String {
    let measure = measure.name();
    match (&contest.daily, period) {
        (Some(daily), _) => format!("daily {daily} {measure}"),
        (None, Period::All) => format!("all {} {measure}", contest.series()),
        (None, Period::Week) => format!("{} {} {measure}", week_prefix(at), contest.series()),
    }
}

/// The ladders that a game stands on, with its score on each.
fn scores(game: &Summary) -> Vec<(String, i64)> {
    let this_week = game.contest.daily.is_none()
        && calendar::week(game.finished_at) == calendar::week(calendar::now_ms());
    let periods = [(Period::All, true), (Period::Week, this_week)].into_iter();
    let periods = periods.filter(|&(_, on)| on && !game.is_late() && game.is_counted_win());
    let on = |(period, _)| {
        Measure::ALL.into_iter().filter(|&measure| measure != Measure::NoFlags || game.no_flags).map(
            move |measure| (ladder(&game.contest, measure, period, game.finished_at), measure.score(game)),
        )
    };
    periods.flat_map(on).collect()
}

pub fn bucket(level: i64, score: i64) -> i64 {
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

/// `is_listed` is whether the player is on the leaderboards. A best that is there already stays as
/// it is, for [`list`] to see to.
async fn offer_one(
    transaction: &mut Transaction,
    (player, is_listed): (Id, bool),
    ladder: &str,
    (score, game): (i64, Id),
) -> sqlx::Result<()> {
    let old = sqlx::query_as("SELECT score, listed FROM bests WHERE player_id = $1 AND ladder = $2");
    let old: Option<(i64, i64)> = old.bind(player.0).bind(ladder).fetch_optional(&mut **transaction).await?;
    match old {
        Some((old, _)) if old <= score => return Ok(()),
        Some((old, 1)) => tally(transaction, ladder, old, -1).await?,
        _ => {}
    }
    let listed = old.map_or(is_listed.into(), |(_, listed)| listed);
    let upsert = sqlx::query(
        "INSERT INTO bests (player_id, ladder, score, game_id, listed) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id, ladder) DO UPDATE SET score = excluded.score, game_id = excluded.game_id",
    );
    upsert
        .bind(player.0)
        .bind(ladder)
        .bind(score)
        .bind(game.0)
        .bind(listed)
        .execute(&mut **transaction)
        .await?;
    if listed == 1 {
        tally(transaction, ladder, score, 1).await?;
    }
    Ok(())
}

/// Keeps whichever of these games beat the player's bests.
pub async fn offer(
    transaction: &mut Transaction,
    player: Id,
    is_listed: bool,
    games: &[Summary],
) -> sqlx::Result<()> {
    let mut bests = BTreeMap::new();
    for game in games {
        for (ladder, score) in scores(game) {
            let best = bests.entry(ladder).or_insert((score, game.game));
            *best = (score, game.game).min(*best);
        }
    }
    for (ladder, best) in bests {
        offer_one(transaction, (player, is_listed), &ladder, best).await?;
    }
    Ok(())
}

/// Takes away whichever of the player's bests this game set.
pub async fn withdraw(transaction: &mut Transaction, player: Id, game: &Summary) -> sqlx::Result<()> {
    for (ladder, _) in scores(game) {
        let delete = sqlx::query_as(
            "DELETE FROM bests WHERE player_id = $1 AND ladder = $2 AND game_id = $3 RETURNING score, listed",
        );
        let delete = delete.bind(player.0).bind(&ladder).bind(game.game.0);
        if let Some((score, 1_i64)) = delete.fetch_optional(&mut **transaction).await? {
            tally(transaction, &ladder, score, -1).await?;
        }
    }
    Ok(())
}

/// Puts some of a player's bests on their leaderboards, or takes them off. It says whether that was all.
pub async fn list(transaction: &mut Transaction, player: Id, is_listed: bool) -> sqlx::Result<bool> {
    let (listed, change) = if is_listed { (1_i64, 1) } else { (0, -1) };
    let wrong = sqlx::query_as(
        "SELECT ladder, score FROM bests WHERE player_id = $1 AND listed <> $2 ORDER BY ladder LIMIT $3",
    );
    let wrong = wrong.bind(player.0).bind(listed).bind(LISTED_AT_ONCE as i64);
    let wrong: Vec<(String, i64)> = wrong.fetch_all(&mut **transaction).await?;
    for (ladder, score) in &wrong {
        let update = sqlx::query("UPDATE bests SET listed = $3 WHERE player_id = $1 AND ladder = $2");
        update.bind(player.0).bind(ladder).bind(listed).execute(&mut **transaction).await?;
        tally(transaction, ladder, *score, change).await?;
    }
    Ok(wrong.len() < LISTED_AT_ONCE)
}

impl Store {
    /// Drops one leaderboard at a time, so that moves get their turn.
    pub async fn drop_past_weeks(&self, now: i64) -> sqlx::Result<()> {
        loop {
            let past = sqlx::query_scalar(
                "SELECT ladder FROM bests WHERE listed IN (0, 1) AND ladder > 'week' AND ladder < $1 LIMIT 1",
            );
            let past: Option<String> = past.bind(week_prefix(now)).fetch_optional(&self.readers).await?;
            let Some(ladder) = past else { return Ok(()) };
            let mut transaction = self.begin_ranking().await?;
            for sql in [
                "DELETE FROM bests WHERE listed IN (0, 1) AND ladder = $1",
                "DELETE FROM tallies WHERE ladder = $1",
            ] {
                sqlx::query(sql).bind(&ladder).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
    }
}
