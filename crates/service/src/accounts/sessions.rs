//! Sessions: a token in, the player that it stands for out.

use minesweeper_text::{Text, text};
use sha2::{Digest, Sha256};
use sqlx::{FromRow, Row};

use super::player::{Player, players};
use crate::{
    calendar::{DAY_MS, now_ms},
    store::{Id, Store, Transaction},
    tables,
};

/// How long a session lasts after its latest use. It is the longest that browsers keep a cookie.
pub const SESSION_DAYS: i64 = 400;

/// What a guest is told of their games on the server.
pub fn guest_terms() -> Text {
    text!("account-guest-terms", days = SESSION_DAYS)
}

/// 256 random bits. Only its hash is stored, so a copy of the database signs nobody in.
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
}

impl Session {
    /// Once a day is enough, and spares nearly every request a write.
    pub fn is_due_for_renewal(&self, now: i64) -> bool {
        self.expires_at < now + (SESSION_DAYS - 1) * DAY_MS
    }
}

pub(super) async fn begin(transaction: &mut Transaction, player: Id, token_hash: &str) -> sqlx::Result<()> {
    tables::sessions::insert(transaction, player, token_hash, now_ms() + SESSION_DAYS * DAY_MS).await
}

pub async fn find(store: &Store, token_hash: &str) -> sqlx::Result<Option<Session>> {
    let query = sqlx::query(players!(
        ", expires_at FROM sessions JOIN players ON id = player_id WHERE token_hash = $1 AND expires_at > $2"
    ));
    let Some(row) = query.bind(token_hash).bind(now_ms()).fetch_optional(&store.readers).await? else {
        return Ok(None);
    };
    Ok(Some(Session {
        player: Player::from_row(&row)?,
        token_hash: token_hash.to_owned(),
        expires_at: row.try_get("expires_at")?,
    }))
}

pub async fn renew(store: &Store, token_hash: &str, now: i64) -> sqlx::Result<()> {
    tables::sessions::set_expiry(store, token_hash, now + SESSION_DAYS * DAY_MS).await
}
