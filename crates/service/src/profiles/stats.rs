//! Updates a player's running totals, streaks and bests as games join their history. It all happens inside an
//! exclusive transaction.

use std::collections::BTreeMap;

use sqlx::{FromRow, Row};

use crate::{
    accounts::player::{Player, players},
    games::{
        contest::columns::sets_scores_sql,
        status::GameStatus,
        summary::{GameSummary, SortKey},
    },
    leaderboards::bests,
    store::{Id, Transaction},
    tables::{self, totals::Totals},
};

/// The largest step back of the wall clock through which a player's games keep their order.
const LARGEST_STEP_MS: i64 = 60 * 60 * 1000;

/// A player's record as it stood when it was read.
pub struct PlayerStats {
    player: Id,
    pub is_listed: bool,
    streak: i64,
    latest: SortKey,
}

fn sort_key(found: Option<(i64, i64)>) -> Option<SortKey> {
    found.map(|(ended_at, game)| SortKey { ended_at, game })
}

impl PlayerStats {
    /// Read it before the games that are to be added are marked as this player's ended ones.
    pub async fn read(transaction: &mut Transaction, player: Id) -> sqlx::Result<Self> {
        let query = sqlx::query(players!(", streak FROM players WHERE id = $1")).bind(player.0);
        let row = query.fetch_one(&mut **transaction).await?;
        let latest = sqlx::query_as(
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND ended_at IS NOT NULL
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        let latest = sort_key(latest.bind(player.0).fetch_optional(&mut **transaction).await?);
        Ok(Self {
            player,
            is_listed: Player::from_row(&row)?.visibility().is_public(),
            streak: row.try_get("streak")?,
            latest: latest.unwrap_or(SortKey::BEFORE_ALL),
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

    /// `games` have just joined the history, and are in its order.
    pub async fn add_games(self, transaction: &mut Transaction, games: &[GameSummary]) -> sqlx::Result<()> {
        let games: Vec<GameSummary> =
            games.iter().filter(|game| game.contest.rules().sets_scores()).cloned().collect();
        if games.is_empty() {
            return Ok(());
        }
        self.count_streaks(transaction, &games).await?;
        let mut by_series: BTreeMap<String, Vec<GameSummary>> = BTreeMap::new();
        for game in &games {
            by_series.entry(game.contest.series()).or_default().push(game.clone());
        }
        for (series, games) in by_series {
            tables::totals::add(transaction, self.player, &series, Totals::of(&games)).await?;
        }
        bests::offer(transaction, self.player, self.is_listed, &games).await
    }

    /// Games at the end of the history carry on the current run of wins. An earlier one changes the
    /// run that it falls into, so that is counted again from the loss before it to the loss after.
    async fn count_streaks(&self, transaction: &mut Transaction, games: &[GameSummary]) -> sqlx::Result<()> {
        if games.iter().all(|game| game.sort_key() > self.latest) {
            return self.count_from(transaction, self.streak, self.latest, SortKey::AFTER_ALL).await;
        }
        let mut counted_through = SortKey::BEFORE_ALL;
        for game in games {
            if game.sort_key() >= counted_through {
                let (after, through) = self.losses_around(transaction, game.sort_key()).await?;
                self.count_from(transaction, 0, after, through).await?;
                counted_through = through;
            }
        }
        Ok(())
    }

    /// The nearest games on each side that were not won, or else the ends of the history.
    async fn losses_around(
        &self,
        transaction: &mut Transaction,
        at: SortKey,
    ) -> sqlx::Result<(SortKey, SortKey)> {
        const BEFORE: &str = concat!(
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND (ended_at, id) < ($2, $3)
            AND status <> 'won' AND ",
            sets_scores_sql!(),
            " ORDER BY ended_at DESC, id DESC LIMIT 1"
        );
        const AFTER: &str = concat!(
            "SELECT ended_at, id FROM games WHERE player_id = $1 AND (ended_at, id) > ($2, $3)
            AND status <> 'won' AND ",
            sets_scores_sql!(),
            " ORDER BY ended_at, id LIMIT 1"
        );
        let nearest = |sql| sqlx::query_as(sql).bind(self.player.0).bind(at.ended_at).bind(at.game);
        let before = sort_key(nearest(BEFORE).fetch_optional(&mut **transaction).await?);
        let after = sort_key(nearest(AFTER).fetch_optional(&mut **transaction).await?);
        Ok((before.unwrap_or(SortKey::BEFORE_ALL), after.unwrap_or(SortKey::AFTER_ALL)))
    }

    /// Stores the streaks in a range of the history, given a streak of `streak` wins at its start.
    async fn count_from(
        &self,
        transaction: &mut Transaction,
        mut streak: i64,
        after: SortKey,
        through: SortKey,
    ) -> sqlx::Result<()> {
        let games = sqlx::query_as(concat!(
            "SELECT id, status, streak_ended FROM games WHERE player_id = $1 AND ",
            sets_scores_sql!(),
            " AND (ended_at, id) > ($2, $3) AND (ended_at, id) <= ($4, $5) ORDER BY ended_at, id"
        ));
        let games = games
            .bind(self.player.0)
            .bind(after.ended_at)
            .bind(after.game)
            .bind(through.ended_at)
            .bind(through.game);
        let games: Vec<(i64, String, i64)> = games.fetch_all(&mut **transaction).await?;
        for (game, status, stored) in games {
            if status == GameStatus::Won.name() {
                streak += 1;
                continue;
            }
            if stored != streak {
                tables::games::set_streak_ended(transaction, Id(game), streak).await?;
            }
            streak = 0;
        }
        if through == SortKey::AFTER_ALL && streak != self.streak {
            tables::players::set_streak(transaction, self.player, streak).await?;
        }
        Ok(())
    }
}
