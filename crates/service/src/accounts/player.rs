//! A player, named or not: a row of `players` in; their flags, and who may see them, out.

use sqlx::{FromRow, Row, any::AnyRow};

use crate::store::Id;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    /// None for a guest.
    pub name: Option<String>,
    pub password_hash: Option<String>,
    /// Stays off the leaderboards, by their own wish.
    pub hidden: bool,
    /// An administrator has hidden them, which they cannot undo.
    pub is_hidden_by_admin: bool,
    pub is_banned: bool,
    pub is_admin: bool,
    /// When the account was made, or 0 if that is not known.
    pub joined_at: i64,
}

/// What an administrator can turn on or off for an account. None of them changes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountFlag {
    Admin,
    Banned,
    HiddenByAdmin,
}

impl AccountFlag {
    pub const ALL: [Self; 3] = [Self::HiddenByAdmin, Self::Banned, Self::Admin];
}

/// Who may see a player: the strictest level that their stored flags call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Guest,
    HiddenByChoice,
    HiddenByAdmin,
    Banned,
}

impl Visibility {
    /// Whether they are on the leaderboards, and anyone may see their profile.
    pub fn is_public(self) -> bool {
        self == Self::Public
    }

    /// Whether the replay of their race carries their nickname. A nickname does not give an account away.
    pub fn shows_nickname(self) -> bool {
        !matches!(self, Self::HiddenByAdmin | Self::Banned)
    }
}

/// [`Visibility::is_public`] as a condition on a row of `players`. It avoids `= 0`: with no statistics
/// PostgreSQL assumes that few rows match that, and picks a plan that reads every player.
macro_rules! is_public_sql {
    () => {
        "name IS NOT NULL AND hidden <> 1 AND concealed <> 1 AND banned <> 1"
    };
}
pub(crate) use is_public_sql;

impl Player {
    pub fn has(&self, flag: AccountFlag) -> bool {
        match flag {
            AccountFlag::Admin => self.is_admin,
            AccountFlag::Banned => self.is_banned,
            AccountFlag::HiddenByAdmin => self.is_hidden_by_admin,
        }
    }

    pub fn visibility(&self) -> Visibility {
        if self.is_banned {
            Visibility::Banned
        } else if self.is_hidden_by_admin {
            Visibility::HiddenByAdmin
        } else if self.hidden {
            Visibility::HiddenByChoice
        } else if self.name.is_none() {
            Visibility::Guest
        } else {
            Visibility::Public
        }
    }

    /// Whether the viewer may see their profile, and their name on a replay.
    pub fn is_visible_to(&self, viewer: Option<Id>) -> bool {
        viewer == Some(self.id) || self.visibility().is_public()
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
            is_hidden_by_admin: is("concealed")?,
            is_banned: is("banned")?,
            is_admin: is("admin")?,
            joined_at: row.try_get("joined_at")?,
        })
    }
}

/// A statement that selects the columns of a [`Player`], followed by the given SQL.
macro_rules! players {
    ($rest:literal) => {
        concat!("SELECT id, name, password_hash, hidden, concealed, banned, admin, joined_at ", $rest)
    };
}
pub(crate) use players;
