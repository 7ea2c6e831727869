//! Players and their sessions: guests, accounts, and what moves from one to the other.

use super::{Id, Store, Transaction, ladders, run};
use crate::server::calendar::{DAY_MS, now_ms};

/// The longest that browsers keep a cookie.
pub const SESSION_DAYS: i64 = 400;
const GUEST_DAYS: i64 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    /// None for a guest.
    pub name: Option<String>,
    pub password_hash: Option<String>,
    /// Stays off the leaderboards.
    pub hidden: bool,
}

type Row = (i64, Option<String>, Option<String>, i64);

fn player((id, name, password_hash, hidden): Row) -> Player {
    Player { id: Id(id), name, password_hash, hidden: hidden != 0 }
}

async fn add_session(transaction: &mut Transaction, player: Id, token_hash: &str) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO sessions (token_hash, player_id, expires_at) VALUES ($1, $2, $3)");
    insert
        .bind(token_hash)
        .bind(player.0)
        .bind(now_ms() + SESSION_DAYS * DAY_MS)
        .execute(&mut **transaction)
        .await
        .map(drop)
}

/// Stores a password's hash if the account still has the one that was checked, and locks the account.
/// Checking takes long enough for the owner to change a stolen password meanwhile.
async fn swap_password(
    transaction: &mut Transaction,
    account: &Player,
    hash: Option<&str>,
) -> sqlx::Result<bool> {
    let update = sqlx::query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    let update = update.bind(account.id.0).bind(account.password_hash.as_deref()).bind(hash);
    Ok(update.execute(&mut **transaction).await?.rows_affected() == 1)
}

/// Gives a guest's games to an account and removes the guest.
async fn adopt(transaction: &mut Transaction, account: Id, guest: Option<Id>) -> sqlx::Result<()> {
    let Some(guest) = guest else { return Ok(()) };
    run(transaction, "UPDATE games SET player_id = $1 WHERE player_id = $2", &[account.0, guest.0]).await?;
    run(transaction, "DELETE FROM players WHERE id = $1", &[guest.0]).await?;
    let only_first_attempts = "UPDATE games SET counted = 0 WHERE player_id = $1 AND daily IS NOT NULL AND EXISTS (
        SELECT 1 FROM games earlier WHERE earlier.player_id = $1 AND earlier.daily = games.daily
        AND earlier.started_at IS NOT NULL AND (games.started_at IS NULL OR earlier.started_at < games.started_at))";
    run(transaction, only_first_attempts, &[account.0]).await?;
    let untouched_twins =
        "DELETE FROM games WHERE player_id = $1 AND daily IS NOT NULL AND started_at IS NULL AND EXISTS (
        SELECT 1 FROM games other WHERE other.player_id = $1 AND other.daily = games.daily
        AND (other.started_at IS NOT NULL OR other.id < games.id))";
    run(transaction, untouched_twins, &[account.0]).await?;
    ladders::reseat(transaction, account).await
}

impl Store {
    pub async fn player_of_session(&self, token_hash: &str) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query_as(
            "SELECT id, name, password_hash, hidden FROM sessions JOIN players ON id = player_id
             WHERE token_hash = $1 AND expires_at > $2",
        );
        Ok(query.bind(token_hash).bind(now_ms()).fetch_optional(&self.readers).await?.map(player))
    }

    pub async fn player_named(&self, name_key: &str) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query_as("SELECT id, name, password_hash, hidden FROM players WHERE name_key = $1");
        Ok(query.bind(name_key).fetch_optional(&self.readers).await?.map(player))
    }

    pub async fn player(&self, id: Id) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query_as("SELECT id, name, password_hash, hidden FROM players WHERE id = $1");
        Ok(query.bind(id.0).fetch_optional(&self.readers).await?.map(player))
    }

    pub async fn accounts(&self) -> sqlx::Result<Vec<Player>> {
        let query = sqlx::query_as(
            "SELECT id, name, password_hash, hidden FROM players WHERE name IS NOT NULL ORDER BY name_key",
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(player).collect())
    }

    pub async fn add_guest(&self, token_hash: &str) -> sqlx::Result<Player> {
        let (id, mut transaction) = (Id::random(), self.begin().await?);
        run(&mut transaction, "INSERT INTO players (id, seen_at) VALUES ($1, $2)", &[id.0, now_ms()]).await?;
        add_session(&mut transaction, id, token_hash).await?;
        transaction.commit().await?;
        Ok(Player { id, name: None, password_hash: None, hidden: false })
    }

    /// Makes an account with a session, or gives `None` if the name is taken.
    pub async fn add_account(
        &self,
        (name, name_key): (&str, &str),
        password_hash: &str,
        token_hash: &str,
        guest: Option<Id>,
    ) -> sqlx::Result<Option<Id>> {
        let (id, mut transaction) = (Id::random(), self.begin_ranking().await?);
        let insert = sqlx::query(
            "INSERT INTO players (id, name, name_key, password_hash, seen_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (name_key) DO NOTHING",
        );
        let insert = insert.bind(id.0).bind(name).bind(name_key).bind(password_hash).bind(now_ms());
        if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(None);
        }
        add_session(&mut transaction, id, token_hash).await?;
        adopt(&mut transaction, id, guest).await?;
        transaction.commit().await.map(|()| Some(id))
    }

    /// Gives false, and no session, if the password has changed since `account` was read.
    pub async fn sign_in(&self, account: &Player, token_hash: &str, guest: Option<Id>) -> sqlx::Result<bool> {
        let mut transaction = self.begin_ranking().await?;
        if !swap_password(&mut transaction, account, account.password_hash.as_deref()).await? {
            return Ok(false);
        }
        add_session(&mut transaction, account.id, token_hash).await?;
        adopt(&mut transaction, account.id, guest).await?;
        transaction.commit().await.map(|()| true)
    }

    pub async fn sign_out(&self, token_hash: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
            .bind(token_hash)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// Ends every session but the one with `kept_token_hash`. Gives false, and changes nothing, if
    /// the password has changed since `account` was read.
    pub async fn set_password(
        &self,
        account: &Player,
        password_hash: &str,
        kept_token_hash: &str,
    ) -> sqlx::Result<bool> {
        let mut transaction = self.begin().await?;
        if !swap_password(&mut transaction, account, Some(password_hash)).await? {
            return Ok(false);
        }
        let end_others = sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $2");
        end_others.bind(account.id.0).bind(kept_token_hash).execute(&mut *transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    pub async fn set_hidden(&self, id: Id, hidden: bool) -> sqlx::Result<()> {
        let mut transaction = self.begin_ranking().await?;
        run(&mut transaction, "UPDATE players SET hidden = $2 WHERE id = $1", &[id.0, hidden.into()]).await?;
        ladders::reseat(&mut transaction, id).await?;
        transaction.commit().await
    }

    /// Deletes the player with their sessions, games and scores.
    pub async fn delete_player(&self, id: Id) -> sqlx::Result<()> {
        let mut transaction = self.begin_ranking().await?;
        ladders::unseat(&mut transaction, id).await?;
        run(&mut transaction, "DELETE FROM players WHERE id = $1", &[id.0]).await?;
        transaction.commit().await
    }

    /// Removes what has outlived its use at the time `now`.
    pub async fn expire(&self, now: i64) -> sqlx::Result<()> {
        let mut transaction = self.begin_ranking().await?;
        let idle = [now - DAY_MS];
        run(
            &mut transaction,
            "DELETE FROM games WHERE status = 'playing' AND started_at IS NULL AND touched_at < $1",
            &idle,
        )
        .await?;
        run(
            &mut transaction,
            "UPDATE games SET status = 'abandoned' WHERE status = 'playing' AND touched_at < $1",
            &idle,
        )
        .await?;
        run(
            &mut transaction,
            "DELETE FROM players WHERE name IS NULL AND seen_at < $1",
            &[now - GUEST_DAYS * DAY_MS],
        )
        .await?;
        run(&mut transaction, "DELETE FROM sessions WHERE expires_at < $1", &[now]).await?;
        ladders::drop_past_weeks(&mut transaction, now).await?;
        transaction.commit().await
    }
}
