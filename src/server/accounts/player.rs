//! A player, named or not, and a session of theirs.

use sqlx::{FromRow, Row, any::AnyRow};

use crate::server::{calendar::DAY_MS, store::Id};

/// How long a session outlasts its use, which is the longest that browsers keep a cookie.
pub const SESSION_DAYS: i64 = 400;

/// What a guest is told of their games on the server.
pub fn guest_terms() -> String {
    format!(
        "As a guest, you keep your ranked games and races for as long as this browser keeps its cookie. \
         That is {SESSION_DAYS} days from your latest game, unless it is cleared. With a name, you keep them for good."
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    /// None for a guest.
    pub name: Option<String>,
    pub password_hash: Option<String>,
    /// Stays off the leaderboards, by their own wish.
    pub hidden: bool,
    /// An administrator has hidden them, which they cannot undo.
    pub is_concealed: bool,
    pub is_banned: bool,
    pub is_admin: bool,
    /// When the account was made, or 0 if that is not known.
    pub joined_at: i64,
}

impl Player {
    /// Whether others see their name: on the leaderboards, on a profile and on replays.
    pub fn is_public(&self) -> bool {
        self.name.is_some() && !(self.hidden || self.is_concealed || self.is_banned)
    }
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let is = |column| row.try_get::<i64, _>(column).map(|value| value != 0);
        Ok(Self {
            id: Id(row.try_get("id")?),
            name: row.try_get("name")?,
            password_hash: row.try_get("password_hash")?,
            hidden: is("hidden")?,
            is_concealed: is("concealed")?,
            is_banned: is("banned")?,
            is_admin: is("admin")?,
            joined_at: row.try_get("joined_at")?,
        })
    }
}

/// A statement that selects the columns of a [`Player`], and goes on with this.
macro_rules! players {
    ($rest:literal) => {
        concat!("SELECT id, name, password_hash, hidden, concealed, banned, admin, joined_at ", $rest)
    };
}
pub(crate) use players;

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
