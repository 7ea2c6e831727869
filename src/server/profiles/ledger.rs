//! Keeps a player's running totals, streaks and bests true as games join their history: ended games
//! in, changed rows out. It all happens inside a ranking transaction.

use std::collections::BTreeMap;

use sqlx::{FromRow, Row};

use crate::server::{
    accounts::player::{Player, players},
    games::contest::{Outcome, Place, Summary},
    leaderboards::ladders,
    store::{Id, Transaction, run},
};

/// The largest step back of the wall clock through which a player's games keep their order.
const LARGEST_STEP_MS: i64 = 60 * 60 * 1000;

/// A player's record as it stood when it was opened.
pub struct Ledger {
    player: Id,
    pub is_listed: bool,
    streak: i64,
    latest: Place,
}

fn place(found: Option<(i64, i64)>) -> Option<Place> {
    found.map(|(ended_at, game)| Place { ended_at, game })
}

impl Ledger {
    /// Open it before the games that it is to enter are marked as this player's ended ones.
    pub async fn open(transaction: &mut Transaction, player: Id) -> sqlx::Result<Self> {
        let query = sqlx::query(players!(", streak FROM players WHERE id = $1")).bind(player.0);
        let row = query.fetch_one(&mut **transaction).await?;
        let latest = sqlx::query_as(
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        let latest = place(latest.bind(player.0).fetch_optional(&mut **transaction).await?);
        Ok(Self {
            player,
            is_listed: Player::from_row(&row)?.is_public(),
            streak: row.try_get("streak")?,
            latest: latest.unwrap_or(Place::BEFORE_ALL),
        })
    }

    /// The time for a game that ends now, which puts it after those that have ended already.
    pub fn next_end(&self, now: i64) -> i64 {
        if (now..now + LARGEST_STEP_MS).contains(&self.latest.ended_at) {
            self.latest.ended_at + 1
        } else {
            now
        }
    }

    /// `games` have just joined the history, and are in its order. Those of races count for nothing, since
    /// someone else can end them.
    pub async fn enter(self, transaction: &mut Transaction, games: &[Summary]) -> sqlx::Result<()> {
        let games =
            &games.iter().filter(|game| game.contest.race.is_none()).cloned().collect::<Vec<Summary>>();
        if games.is_empty() {
            return Ok(());
        }
        self.count_streaks(transaction, games).await?;
        let mut by_series: BTreeMap<String, Vec<&Summary>> = BTreeMap::new();
        for game in games {
            by_series.entry(game.contest.series()).or_default().push(game);
        }
        for (series, games) in by_series {
            self.add_totals(transaction, &series, &games).await?;
        }
        ladders::offer(transaction, self.player, self.is_listed, games).await
    }

    async fn add_totals(
        &self,
        transaction: &mut Transaction,
        series: &str,
        games: &[&Summary],
    ) -> sqlx::Result<()> {
        let wins = || games.iter().filter(|game| game.is_counted_win());
        sqlx::query(
            "INSERT INTO totals (player_id, series, ended, won, counted_wins, best_ms, fewest_moves)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id, series) DO UPDATE SET
             ended = totals.ended + $3, won = totals.won + $4, counted_wins = totals.counted_wins + $5,
             best_ms = CASE WHEN totals.best_ms IS NULL OR $6 < totals.best_ms THEN $6 ELSE totals.best_ms END,
             fewest_moves = CASE WHEN totals.fewest_moves IS NULL OR $7 < totals.fewest_moves
                 THEN $7 ELSE totals.fewest_moves END",
        )
        .bind(self.player.0)
        .bind(series)
        .bind(games.len() as i64)
        .bind(games.iter().filter(|game| game.status == Outcome::Won).count() as i64)
        .bind(wins().count() as i64)
        .bind(wins().map(|game| game.time_ms).min())
        .bind(wins().map(|game| game.moves).min())
        .execute(&mut **transaction)
        .await
        .map(drop)
    }

    /// Games at the end of the history carry on the current run of wins. An earlier one changes the
    /// run that it falls into, so that is counted again from the loss before it to the loss after.
    async fn count_streaks(&self, transaction: &mut Transaction, games: &[Summary]) -> sqlx::Result<()> {
        if games.iter().all(|game| game.place() > self.latest) {
            return self.count_from(transaction, self.streak, self.latest, Place::AFTER_ALL).await;
        }
        let mut counted_through = Place::BEFORE_ALL;
        for game in games {
            if game.place() >= counted_through {
                let (after, through) = self.losses_around(transaction, game.place()).await?;
                self.count_from(transaction, 0, after, through).await?;
                counted_through = through;
            }
        }
        Ok(())
    }

    /// The nearest games on each side that were not won, or else the ends of the history.
    async fn losses_around(&self, transaction: &mut Transaction, at: Place) -> sqlx::Result<(Place, Place)> {
        const BEFORE: &str =
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND (ended_at, id) < ($2, $3)
            AND status <> 'won' AND race IS NULL ORDER BY ended_at DESC, id DESC LIMIT 1";
        const AFTER: &str =
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3)
            AND status <> 'won' AND race IS NULL ORDER BY ended_at, id LIMIT 1";
        let nearest = |sql| sqlx::query_as(sql).bind(self.player.0).bind(at.ended_at).bind(at.game);
        let before = place(nearest(BEFORE).fetch_optional(&mut **transaction).await?);
        let after = place(nearest(AFTER).fetch_optional(&mut **transaction).await?);
        Ok((before.unwrap_or(Place::BEFORE_ALL), after.unwrap_or(Place::AFTER_ALL)))
    }

    /// Stores the runs in a stretch of the history, which is entered with a run of `streak` wins.
    async fn count_from(
        &self,
        transaction: &mut Transaction,
        mut streak: i64,
        after: Place,
        through: Place,
    ) -> sqlx::Result<()> {
        let games = sqlx::query_as(
            "SELECT id, status, streak_ended FROM games WHERE player_id = $1 AND race IS NULL
             AND (ended_at, id) > ($2, $3) AND (ended_at, id) <= ($4, $5) ORDER BY ended_at, id",
        );
        let games = games
            .bind(self.player.0)
            .bind(after.ended_at)
            .bind(after.game)
            .bind(through.ended_at)
            .bind(through.game);
        let games: Vec<(i64, String, i64)> = games.fetch_all(&mut **transaction).await?;
        for (game, status, stored) in games {
            if status == Outcome::Won.name() {
                streak += 1;
                continue;
            }
            if stored != streak {
                run(transaction, "UPDATE games SET streak_ended = $2 WHERE id = $1", &[game, streak]).await?;
            }
            streak = 0;
        }
        if through == Place::AFTER_ALL && streak != self.streak {
            run(transaction, "UPDATE players SET streak = $2 WHERE id = $1", &[self.player.0, streak])
                .await?;
        }
        Ok(())
    }
}
