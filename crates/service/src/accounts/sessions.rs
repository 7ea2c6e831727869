//! Sessions: a token in, the player that it stands for out.

use minesweeper_protocol::accounts::SESSION_DAYS;
use sha2::{Digest, Sha256};
use sqlx::{FromRow, Row};

use super::{
    player::{Player, players},
    user_agent::UserAgent,
};
use crate::{
    calendar::{DAY_MS, now_ms},
    store::{Id, Store, Transaction},
    tables,
};

pub(crate) const SESSION_MS: i64 = SESSION_DAYS * DAY_MS;

/// 256 random bits. Only its hash is stored, so a copy of the database signs nobody in.
#[derive(Clone)]
pub struct SessionToken(pub String);

impl SessionToken {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 32]>()))
    }

    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

#[derive(Clone)]
pub struct Session {
    pub player: Player,
    pub token_hash: String,
    pub expires_at: i64,
    /// What the player's list of devices calls it.
    pub device: Id,
}

impl Session {
    /// Once a day is enough, and spares nearly every request a write.
    pub fn is_due_for_renewal(&self, now: i64) -> bool {
        self.expires_at < now + SESSION_MS - DAY_MS
    }
}

/// A session that is about to begin.
#[derive(Clone, Copy)]
pub struct NewSession<'a> {
    pub token_hash: &'a str,
    pub agent: UserAgent,
}

pub(super) async fn begin(
    transaction: &mut Transaction,
    player: Id,
    session: NewSession<'_>,
) -> sqlx::Result<()> {
    let now = now_ms();
    tables::sessions::insert(transaction, player, session.token_hash, session.agent, now..now + SESSION_MS)
        .await
}

pub async fn find(store: &Store, token_hash: &str) -> sqlx::Result<Option<Session>> {
    let query = sqlx::query(players!(
        ", expires_at, device_id FROM sessions JOIN players ON id = player_id
         WHERE token_hash = $1 AND expires_at > $2"
    ));
    let Some(row) = query.bind(token_hash).bind(now_ms()).fetch_optional(&store.readers).await? else {
        return Ok(None);
    };
    Ok(Some(Session {
        player: Player::from_row(&row)?,
        token_hash: token_hash.to_owned(),
        expires_at: row.try_get("expires_at")?,
        device: Id(row.try_get("device_id")?),
    }))
}

/// An account's session that has no browser's name yet gets one. A guest's has no use for it.
pub async fn renew(store: &Store, session: &Session, agent: UserAgent, now: i64) -> sqlx::Result<()> {
    let agent = if session.player.name.is_some() { agent } else { UserAgent::default() };
    tables::sessions::renew(store, &session.token_hash, agent, now + SESSION_MS).await
}
