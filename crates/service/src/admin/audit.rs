//! The audit log's actions and entries. An entry keeps the names that people had at the time.

use minesweeper_text::{Text, text};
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

/// Each action with its key, which is stored and sent by forms.
const ACTIONS: [(AuditAction, &str); 13] = [
    (AuditAction::Create, "create"),
    (AuditAction::Promote, "promote"),
    (AuditAction::Demote, "demote"),
    (AuditAction::Ban, "ban"),
    (AuditAction::Unban, "unban"),
    (AuditAction::Hide, "hide"),
    (AuditAction::Unhide, "unhide"),
    (AuditAction::Rename, "rename"),
    (AuditAction::ResetPassword, "reset-password"),
    (AuditAction::Delete, "delete"),
    (AuditAction::RemoveScore, "remove-score"),
    (AuditAction::RestoreScore, "restore-score"),
    (AuditAction::Clear, "clear"),
];

impl AuditAction {
    pub fn key(self) -> &'static str {
        ACTIONS[self as usize].1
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

/// Whom an entry is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Named(String),
    Guest,
    Deleted,
}

impl Subject {
    /// No name begins with a space.
    const GUEST: &str = " ";
    /// What earlier releases stored for a guest. Only a guest's scores can be acted on.
    const OLD_GUEST: &str = "a guest";

    pub(crate) fn stored(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Guest => Self::GUEST,
            Self::Deleted => "",
        }
    }

    fn read(stored: String, action: AuditAction) -> Self {
        match stored.as_str() {
            "" => Self::Deleted,
            Self::GUEST => Self::Guest,
            Self::OLD_GUEST if action.is_on_a_score() => Self::Guest,
            _ => Self::Named(stored),
        }
    }
}

#[derive(Clone, Debug)]
pub struct AuditEntry {
    pub id: Id,
    pub done_at: i64,
    /// An administrator's name, or none for the command line. A deleted account's name is empty.
    pub actor: Option<String>,
    pub action: AuditAction,
    pub player: Id,
    pub subject: Subject,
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
            subject: player.name.clone().map_or(Subject::Guest, Subject::Named),
            new_name: None,
            game: None,
        }
    }

    /// What was done, with the slots `actor`, `subject` and `new-name`.
    pub fn text(&self) -> Text {
        let [actor, subject, name] = ["actor", "subject", "new-name"].map(Text::slot);
        match self.action {
            AuditAction::Create => text!("admin-log-create", actor = actor, subject = subject),
            AuditAction::Promote => text!("admin-log-promote", actor = actor, subject = subject),
            AuditAction::Demote => text!("admin-log-demote", actor = actor, subject = subject),
            AuditAction::Ban => text!("admin-log-ban", actor = actor, subject = subject),
            AuditAction::Unban => text!("admin-log-unban", actor = actor, subject = subject),
            AuditAction::Hide => text!("admin-log-hide", actor = actor, subject = subject),
            AuditAction::Unhide => text!("admin-log-unhide", actor = actor, subject = subject),
            AuditAction::Rename if self.new_name.is_some() => {
                text!("admin-log-rename-to", actor = actor, subject = subject, name = name)
            }
            AuditAction::Rename => text!("admin-log-rename", actor = actor, subject = subject),
            AuditAction::ResetPassword => text!("admin-log-reset-password", actor = actor, subject = subject),
            AuditAction::Delete => text!("admin-log-delete", actor = actor, subject = subject),
            AuditAction::RemoveScore => text!("admin-log-remove-score", actor = actor, subject = subject),
            AuditAction::RestoreScore => text!("admin-log-restore-score", actor = actor, subject = subject),
            AuditAction::Clear => text!("admin-log-clear", actor = actor, subject = subject),
        }
    }
}

impl FromRow<'_, AnyRow> for AuditEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let key: String = row.try_get("deed")?;
        let action = AuditAction::of_key(&key)
            .ok_or_else(|| sqlx::Error::Decode(format!("no action is {key}").into()))?;
        Ok(Self {
            id: Id(row.try_get("id")?),
            done_at: row.try_get("done_at")?,
            actor: row.try_get("actor")?,
            action,
            player: Id(row.try_get("player_id")?),
            subject: Subject::read(row.try_get("subject")?, action),
            new_name: row.try_get("new_name")?,
            game: row.try_get::<Option<i64>, _>("game_id")?.map(Id),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_known_in_old_rows_and_new_and_is_not_an_account_of_that_name() {
        let read = |stored: &str, action| Subject::read(stored.to_owned(), action);
        for subject in [Subject::Guest, Subject::Deleted, Subject::Named("Ada".into())] {
            assert_eq!(read(subject.stored(), AuditAction::RemoveScore), subject);
        }
        assert_eq!(read("a guest", AuditAction::RemoveScore), Subject::Guest);
        assert_eq!(read("a guest", AuditAction::Ban), Subject::Named("a guest".into()));
    }

    #[test]
    fn each_action_has_its_own_row() {
        assert!(
            ACTIONS
                .iter()
                .all(|&(action, key)| action.key() == key && AuditAction::of_key(key) == Some(action))
        );
    }
}
