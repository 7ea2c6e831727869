//! Players and their sessions: guests, accounts, and what moves from one to the other.

use sqlx::{AnyConnection, FromRow, Row};

use super::{
    errands::Errand,
    player::{Player, SESSION_DAYS, Session, players},
};
use crate::server::{
    admin::deeds,
    calendar::{DAY_MS, now_ms},
    store::{Count, Id, Store, Transaction, run},
};

/// How long a guest is kept who has no game, or no session by which to come back to their games.
const GUEST_DAYS: i64 = 30;
const EXPIRED_AT_ONCE: usize = 100;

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

/// Ends a guest's sessions, and gives the guest unless another request has claimed them first.
async fn claim(transaction: &mut Transaction, guest: Option<Id>) -> sqlx::Result<Option<Id>> {
    let Some(guest) = guest else { return Ok(None) };
    let sign_out = "DELETE FROM sessions WHERE player_id = $1
        AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND name IS NULL)";
    Ok((run(transaction, sign_out, &[guest.0]).await? > 0).then_some(guest))
}

/// The account that has this name, or had it before it was renamed.
pub async fn holder_of_name(transaction: &mut Transaction, name_key: &str) -> sqlx::Result<Option<Id>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM players WHERE name_key = $1 UNION ALL SELECT player_id FROM former_names WHERE name_key = $1",
    );
    Ok(query.bind(name_key).fetch_optional(&mut **transaction).await?.map(Id))
}

pub async fn read_player(connection: &mut AnyConnection, id: Id) -> sqlx::Result<Option<Player>> {
    sqlx::query_as(players!("FROM players WHERE id = $1")).bind(id.0).fetch_optional(connection).await
}

/// Gives `None` if the name is taken. The transaction is a ranking one.
pub async fn insert_account(
    transaction: &mut Transaction,
    (name, name_key): (&str, &str),
    password_hash: &str,
    guest: Option<Id>,
) -> sqlx::Result<Option<Id>> {
    if holder_of_name(transaction, name_key).await?.is_some() {
        return Ok(None);
    }
    // A guest becomes the account, so none of their games has to move.
    let guest = claim(transaction, guest).await?;
    let id = guest.unwrap_or_else(Id::random);
    let upsert = sqlx::query(
        "INSERT INTO players (id, name, name_key, password_hash, seen_at, joined_at) VALUES ($1, $2, $3, $4, $5, $5)
         ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3, password_hash = $4, seen_at = $5, joined_at = $5",
    );
    upsert
        .bind(id.0)
        .bind(name)
        .bind(name_key)
        .bind(password_hash)
        .bind(now_ms())
        .execute(&mut **transaction)
        .await?;
    Count::Players.add(transaction, guest.is_none().into()).await?;
    Count::Accounts.add(transaction, 1).await?;
    Ok(Some(id))
}

/// Ends every session but the one with `kept_token_hash`. Gives false, and changes nothing, if
/// the password has changed since `account` was read.
pub async fn replace_password(
    transaction: &mut Transaction,
    account: &Player,
    password_hash: &str,
    kept_token_hash: &str,
) -> sqlx::Result<bool> {
    if !swap_password(transaction, account, Some(password_hash)).await? {
        return Ok(false);
    }
    let end_others = sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $2");
    end_others.bind(account.id.0).bind(kept_token_hash).execute(&mut **transaction).await?;
    Ok(true)
}

impl Store {
    pub async fn session(&self, token_hash: &str) -> sqlx::Result<Option<Session>> {
        let query = sqlx::query(players!(
            ", expires_at FROM sessions JOIN players ON id = player_id WHERE token_hash = $1 AND expires_at > $2"
        ));
        let Some(row) = query.bind(token_hash).bind(now_ms()).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        Ok(Some(Session {
            player: Player::from_row(&row)?,
            token_hash: token_hash.to_owned(),
            expires_at: row.try_get("expires_at")?,
        }))
    }

    pub async fn renew_session(&self, token_hash: &str, now: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE sessions SET expires_at = $2 WHERE token_hash = $1");
        update.bind(token_hash).bind(now + SESSION_DAYS * DAY_MS).execute(self.writer()?).await.map(drop)
    }

    pub async fn player_named(&self, name_key: &str) -> sqlx::Result<Option<Player>> {
        sqlx::query_as(players!("FROM players WHERE name_key = $1"))
            .bind(name_key)
            .fetch_optional(&self.readers)
            .await
    }

    /// As [`Store::player_named`], or else the account that had this name before it was renamed.
    pub async fn player_once_named(&self, name_key: &str) -> sqlx::Result<Option<Player>> {
        let query = sqlx::query_as(players!(
            "FROM players WHERE id IN (
                 SELECT id FROM players WHERE name_key = $1 UNION SELECT player_id FROM former_names WHERE name_key = $1)"
        ));
        query.bind(name_key).fetch_optional(&self.readers).await
    }

    /// As keys, and so in lower case. An account that has been given an old name back has that one among them.
    pub async fn former_names(&self, player: Id) -> sqlx::Result<Vec<String>> {
        let query =
            sqlx::query_scalar("SELECT name_key FROM former_names WHERE player_id = $1 ORDER BY name_key");
        query.bind(player.0).fetch_all(&self.readers).await
    }

    pub async fn player(&self, id: Id) -> sqlx::Result<Option<Player>> {
        read_player(&mut *self.readers.acquire().await?, id).await
    }

    pub async fn accounts(&self) -> sqlx::Result<Vec<Player>> {
        sqlx::query_as(players!("FROM players WHERE name IS NOT NULL ORDER BY name_key"))
            .fetch_all(&self.readers)
            .await
    }

    pub async fn add_guest(&self, token_hash: &str) -> sqlx::Result<Id> {
        let (id, mut transaction) = (Id::random(), self.begin().await?);
        run(&mut transaction, "INSERT INTO players (id, seen_at) VALUES ($1, $2)", &[id.0, now_ms()]).await?;
        add_session(&mut transaction, id, token_hash).await?;
        Count::Players.add(&mut transaction, 1).await?;
        transaction.commit().await.map(|()| id)
    }

    /// Makes an account and signs it in, or gives `None` if the name is taken.
    pub async fn add_account(
        &self,
        (name, name_key): (&str, &str),
        password_hash: &str,
        token_hash: &str,
        guest: Option<Id>,
    ) -> sqlx::Result<Option<Id>> {
        let mut transaction = self.begin_ranking().await?;
        let Some(id) = insert_account(&mut transaction, (name, name_key), password_hash, guest).await? else {
            return Ok(None);
        };
        add_session(&mut transaction, id, token_hash).await?;
        self.commit_with(transaction, id, Errand::List).await.map(|()| Some(id))
    }

    /// Gives false, and no session, if the account is banned or its password has changed since it was read.
    pub async fn sign_in(&self, account: &Player, token_hash: &str, guest: Option<Id>) -> sqlx::Result<bool> {
        let mut transaction = self.begin_ranking().await?;
        let banned = sqlx::query("SELECT id FROM players WHERE id = $1 AND banned = 1").bind(account.id.0);
        let is_banned = banned.fetch_optional(&mut *transaction).await?.is_some();
        if is_banned || !swap_password(&mut transaction, account, account.password_hash.as_deref()).await? {
            return Ok(false);
        }
        add_session(&mut transaction, account.id, token_hash).await?;
        match claim(&mut transaction, guest).await? {
            Some(guest) => self.commit_with(transaction, guest, Errand::Move(account.id)).await?,
            None => transaction.commit().await?,
        }
        Ok(true)
    }

    pub async fn sign_out(&self, token_hash: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE token_hash = $1")
            .bind(token_hash)
            .execute(self.writer()?)
            .await
            .map(drop)
    }

    /// As [`replace_password`].
    pub async fn set_password(
        &self,
        account: &Player,
        password_hash: &str,
        kept_token_hash: &str,
    ) -> sqlx::Result<bool> {
        let mut transaction = self.begin().await?;
        let is_set = replace_password(&mut transaction, account, password_hash, kept_token_hash).await?;
        transaction.commit().await.map(|()| is_set)
    }

    pub async fn set_hidden(&self, id: Id, hidden: bool) -> sqlx::Result<()> {
        let mut transaction = self.begin_ranking().await?;
        let update = "UPDATE players SET hidden = $2 WHERE id = $1 AND name IS NOT NULL";
        if run(&mut transaction, update, &[id.0, hidden.into()]).await? == 0 {
            return Ok(());
        }
        self.commit_with(transaction, id, Errand::List).await
    }

    /// Deletes the player with their sessions, games and scores. Nothing of them shows from here on.
    pub async fn delete_player(&self, id: Id) -> sqlx::Result<()> {
        self.commit_deletion(self.begin_ranking().await?, id).await
    }

    /// The same, along with whatever else a ranking transaction has done.
    pub(in crate::server) async fn commit_deletion(
        &self,
        mut transaction: Transaction,
        id: Id,
    ) -> sqlx::Result<()> {
        deeds::erase_names(&mut transaction, id).await?;
        Count::UnwipedDeletions.add(&mut transaction, 1).await?;
        let unname = "UPDATE players SET name = NULL, name_key = NULL, password_hash = NULL WHERE id = $1 AND name IS NOT NULL";
        let accounts = run(&mut transaction, unname, &[id.0]).await?;
        Count::Accounts.add(&mut transaction, -(accounts as i64)).await?;
        for sql in [
            "DELETE FROM former_names WHERE player_id = $1",
            "DELETE FROM sessions WHERE player_id = $1",
            "UPDATE errands SET kind = 'delete', heir_id = NULL WHERE heir_id = $1",
        ] {
            run(&mut transaction, sql, &[id.0]).await?;
        }
        self.commit_with(transaction, id, Errand::Delete).await?;
        self.deletions.notify_one();
        Ok(())
    }

    /// Ends the sessions, and begins to delete the guests, that have outlived their use at the time `now`.
    pub async fn expire_players(&self, now: i64) -> sqlx::Result<()> {
        macro_rules! expired {
            ($before:literal, $after:literal) => {
                concat!(
                    $before,
                    " FROM players WHERE name IS NULL AND seen_at < $1
                     AND NOT (EXISTS (SELECT 1 FROM sessions WHERE player_id = players.id)
                         AND EXISTS (SELECT 1 FROM games WHERE player_id = players.id)) ",
                    $after
                )
            };
        }
        const DELETE: &str = expired!(
            "INSERT INTO errands (player_id, kind) SELECT id, 'delete'",
            "AND id = $2 ON CONFLICT DO NOTHING"
        );
        sqlx::query("DELETE FROM sessions WHERE expires_at < $1").bind(now).execute(self.writer()?).await?;
        // Most old guests stay, so the search is made while moves go on, and each find is checked again.
        let long_ago = now - GUEST_DAYS * DAY_MS;
        let guests: Vec<i64> =
            sqlx::query_scalar(expired!("SELECT id", "")).bind(long_ago).fetch_all(&self.readers).await?;
        for some in guests.chunks(EXPIRED_AT_ONCE) {
            let mut transaction = self.begin_ranking().await?;
            for &guest in some {
                if run(&mut transaction, DELETE, &[long_ago, guest]).await? > 0 {
                    run(&mut transaction, "DELETE FROM sessions WHERE player_id = $1", &[guest]).await?;
                }
            }
            transaction.commit().await?;
        }
        self.errands.notify_one();
        Ok(())
    }
}
