//! The audit log's actions and entries. An entry keeps the names that people had at the time.

use sqlx::{FromRow, Row, any::AnyRow};

use crate::{
    accounts::player::{AccountFlag, Player},
    calendar::now_ms,
    store::Id,
};

/// How long an entry is kept.
pub(crate) const KEPT_DAYS: i64 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuditAction {
    Create,
    Promote,
    Demote,
    Ban,
    Unban,
    Hide,
    Unhide,
    Rename,
    ResetPassword,
    Delete,
    RemoveScore,
    RestoreScore,
    /// A win that looked machine-made keeps its score.
    Clear,
}

/// Each action with its key, which is stored and sent by forms, and the words that go before a name in the log.
const ACTIONS: [(AuditAction, &str, &str); 13] = [
    (AuditAction::Create, "create", "made the account"),
    (AuditAction::Promote, "promote", "promoted"),
    (AuditAction::Demote, "demote", "demoted"),
    (AuditAction::Ban, "ban", "banned"),
    (AuditAction::Unban, "unban", "lifted the ban on"),
    (AuditAction::Hide, "hide", "hid"),
    (AuditAction::Unhide, "unhide", "stopped hiding"),
    (AuditAction::Rename, "rename", "renamed"),
    (AuditAction::ResetPassword, "reset-password", "reset the password of"),
    (AuditAction::Delete, "delete", "deleted"),
    (AuditAction::RemoveScore, "remove-score", "removed a score of"),
    (AuditAction::RestoreScore, "restore-score", "put back a score of"),
    (AuditAction::Clear, "clear", "let stand a win of"),
];

impl AuditAction {
    pub fn key(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn words(self) -> &'static str {
        ACTIONS[self as usize].2
    }

    /// The action that turns a flag on or off.
    pub fn setting(flag: AccountFlag, is_on: bool) -> Self {
        let (on, off) = match flag {
            AccountFlag::Admin => (Self::Promote, Self::Demote),
            AccountFlag::Banned => (Self::Ban, Self::Unban),
            AccountFlag::HiddenByAdmin => (Self::Hide, Self::Unhide),
        };
        if is_on { on } else { off }
    }

    /// The inverse of [`AuditAction::setting`].
    pub fn flag_set(self) -> Option<(AccountFlag, bool)> {
        let mut all = AccountFlag::ALL.into_iter().flat_map(|flag| [(flag, true), (flag, false)]);
        all.find(|&(flag, is_on)| Self::setting(flag, is_on) == self)
    }

    /// Whether an administrator who did it to their own account would lose `/admin`.
    pub fn locks_out(self) -> bool {
        matches!(self, Self::Ban | Self::Demote | Self::ResetPassword)
    }

    /// Whether it is done to a game, and not to an account.
    pub fn is_on_a_score(self) -> bool {
        matches!(self, Self::RemoveScore | Self::RestoreScore | Self::Clear)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        ACTIONS.iter().find(|known| known.1 == key).map(|known| known.0)
    }
}

#[derive(Clone, Debug)]
pub struct AuditEntry {
    pub id: Id,
    pub done_at: i64,
    /// An administrator's name, or none for the command line. A deleted account's name is empty, here and below.
    pub actor: Option<String>,
    pub action: AuditAction,
    pub player: Id,
    pub subject: String,
    pub new_name: Option<String>,
    pub game: Option<Id>,
}

impl AuditEntry {
    pub fn new(actor: Option<&Player>, action: AuditAction, player: &Player) -> Self {
        Self {
            id: Id::random(),
            done_at: now_ms(),
            actor: actor.and_then(|actor| actor.name.clone()),
            action,
            player: player.id,
            subject: player.name.clone().unwrap_or_else(|| "a guest".to_owned()),
            new_name: None,
            game: None,
        }
    }
}

impl FromRow<'_, AnyRow> for AuditEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let key: String = row.try_get("deed")?;
        Ok(Self {
            id: Id(row.try_get("id")?),
            done_at: row.try_get("done_at")?,
            actor: row.try_get("actor")?,
            action: AuditAction::of_key(&key)
                .ok_or_else(|| sqlx::Error::Decode(format!("no action is {key}").into()))?,
            player: Id(row.try_get("player_id")?),
            subject: row.try_get("subject")?,
            new_name: row.try_get("new_name")?,
            game: row.try_get::<Option<i64>, _>("game_id")?.map(Id),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_action_has_its_own_row() {
        assert!(
            ACTIONS
                .iter()
                .all(|&(action, key, _)| action.key() == key && AuditAction::of_key(key) == Some(action))
        );
    }
}
