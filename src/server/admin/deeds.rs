//! The log of who did what: a deed in, and rows that name everyone as they were then named out.
//! An entry is written in the transaction of what it records, so there is never one without the other.

use sqlx::{FromRow, Row, any::AnyRow};

use crate::server::{
    accounts::player::Player,
    calendar::{DAY_MS, now_ms},
    store::{Id, Store, Transaction, run},
};

const KEPT_DAYS: i64 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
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
    /// A win that looked machine-made is let stand.
    Clear,
}

/// Each with its key, which is stored and is a form's action, and the words that go before a name.
const DEEDS: [(Deed, &str, &str); 13] = [
    (Deed::Create, "create", "made the account"),
    (Deed::Promote, "promote", "promoted"),
    (Deed::Demote, "demote", "demoted"),
    (Deed::Ban, "ban", "banned"),
    (Deed::Unban, "unban", "lifted the ban on"),
    (Deed::Hide, "hide", "hid"),
    (Deed::Unhide, "unhide", "stopped hiding"),
    (Deed::Rename, "rename", "renamed"),
    (Deed::ResetPassword, "reset-password", "reset the password of"),
    (Deed::Delete, "delete", "deleted"),
    (Deed::RemoveScore, "remove-score", "removed a score of"),
    (Deed::RestoreScore, "restore-score", "put back a score of"),
    (Deed::Clear, "clear", "let stand a win of"),
];

impl Deed {
    pub fn key(self) -> &'static str {
        DEEDS[self as usize].1
    }

    pub fn words(self) -> &'static str {
        DEEDS[self as usize].2
    }

    pub fn of_key(key: &str) -> Option<Self> {
        DEEDS.iter().find(|known| known.1 == key).map(|known| known.0)
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: Id,
    pub done_at: i64,
    /// An administrator's name, or none for the command line. A deleted account's name is empty, here and below.
    pub actor: Option<String>,
    pub deed: Deed,
    pub player: Id,
    pub subject: String,
    pub new_name: Option<String>,
    pub game: Option<Id>,
}

impl Entry {
    pub fn new(actor: Option<&Player>, deed: Deed, player: &Player) -> Self {
        Self {
            id: Id::random(),
            done_at: now_ms(),
            actor: actor.and_then(|actor| actor.name.clone()),
            deed,
            player: player.id,
            subject: player.name.clone().unwrap_or_else(|| "a guest".to_owned()),
            new_name: None,
            game: None,
        }
    }

    pub async fn write(self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let insert = sqlx::query(
            "INSERT INTO deeds (id, done_at, actor, deed, player_id, subject, new_name, game_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        );
        let insert = insert.bind(self.id.0).bind(self.done_at).bind(self.actor).bind(self.deed.key());
        let insert = insert.bind(self.player.0).bind(self.subject).bind(self.new_name);
        insert.bind(self.game.map(|game| game.0)).execute(&mut **transaction).await.map(drop)
    }
}

impl FromRow<'_, AnyRow> for Entry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let key: String = row.try_get("deed")?;
        Ok(Self {
            id: Id(row.try_get("id")?),
            done_at: row.try_get("done_at")?,
            actor: row.try_get("actor")?,
            deed: Deed::of_key(&key)
                .ok_or_else(|| sqlx::Error::Decode(format!("no deed is {key}").into()))?,
            player: Id(row.try_get("player_id")?),
            subject: row.try_get("subject")?,
            new_name: row.try_get("new_name")?,
            game: row.try_get::<Option<i64>, _>("game_id")?.map(Id),
        })
    }
}

/// Takes all of an account's names out of the log, before it is deleted.
pub async fn erase_names(transaction: &mut Transaction, player: Id) -> sqlx::Result<()> {
    // Whatever it was called when it acted, it still is, or else the log has its renaming since.
    let as_actor = "UPDATE deeds SET actor = '' WHERE actor IN (
        SELECT name FROM players WHERE id = $1 UNION SELECT subject FROM deeds WHERE player_id = $1 AND deed = 'rename')";
    run(transaction, as_actor, &[player.0]).await?;
    run(transaction, "UPDATE deeds SET subject = '', new_name = NULL WHERE player_id = $1", &[player.0])
        .await
        .map(drop)
}

impl Store {
    pub async fn expire_deeds(&self, now: i64) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM deeds WHERE done_at < $1");
        delete.bind(now - KEPT_DAYS * DAY_MS).execute(self.writer()?).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deed_has_its_own_row() {
        assert!(DEEDS.iter().all(|&(deed, key, _)| deed.key() == key && Deed::of_key(key) == Some(deed)));
    }
}
