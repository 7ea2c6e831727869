//! What an administrator can do to an account. Each action takes who does it, or none for the command line, and
//! is logged in the same transaction if it changed anything.

use sqlx::AssertSqlSafe;

use super::deeds::{Deed, Entry};
use crate::server::{
    accounts::{
        credentials::{check_name, name_key},
        errands::Errand,
        player::Player,
        queries::{holder_of_name, insert_account, read_player, replace_password},
    },
    error::{Error, Result},
    races::seats::remove_everywhere,
    store::{Store, run},
};

/// What an account has or has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Admin,
    Banned,
    Concealed,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Concealed, Self::Banned, Self::Admin];

    fn column(self) -> &'static str {
        match self {
            Self::Admin => "admin",
            Self::Banned => "banned",
            Self::Concealed => "concealed",
        }
    }

    pub fn is_on(self, player: &Player) -> bool {
        match self {
            Self::Admin => player.is_admin,
            Self::Banned => player.is_banned,
            Self::Concealed => player.is_concealed,
        }
    }

    /// The deed that puts it on, or takes it off.
    pub fn deed(self, is_on: bool) -> Deed {
        let (on, off) = match self {
            Self::Admin => (Deed::Promote, Deed::Demote),
            Self::Banned => (Deed::Ban, Deed::Unban),
            Self::Concealed => (Deed::Hide, Deed::Unhide),
        };
        if is_on { on } else { off }
    }

    /// Undoes [`Mark::deed`].
    pub fn set_by(deed: Deed) -> Option<(Self, bool)> {
        let mut all = Self::ALL.into_iter().flat_map(|mark| [(mark, true), (mark, false)]);
        all.find(|&(mark, is_on)| mark.deed(is_on) == deed)
    }
}

/// The words for the marks that a player has.
pub fn labels(player: &Player) -> Vec<&'static str> {
    let all = [
        (player.hidden, "hidden"),
        (player.is_concealed, "hidden by an administrator"),
        (player.is_banned, "banned"),
        (player.is_admin, "administrator"),
    ];
    all.into_iter().filter_map(|(has, label)| has.then_some(label)).collect()
}

impl Store {
    pub async fn mark(&self, actor: Option<&Player>, player: &Player, mark: Mark, is_on: bool) -> Result<()> {
        let (mut transaction, column) = (self.begin_ranking().await?, mark.column());
        let sql =
            format!("UPDATE players SET {column} = $2 WHERE id = $1 AND name IS NOT NULL AND {column} <> $2");
        let update = sqlx::query(AssertSqlSafe(sql)).bind(player.id.0).bind(i64::from(is_on));
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        if mark == Mark::Banned && is_on {
            run(&mut transaction, "DELETE FROM sessions WHERE player_id = $1", &[player.id.0]).await?;
            remove_everywhere(&mut transaction, player.id).await?;
        }
        Entry::new(actor, mark.deed(is_on), player).write(&mut transaction).await?;
        Ok(self.commit_with(transaction, player.id, Errand::List).await?)
    }

    /// The old name stays the account's, so that nobody can take it up and the change can be undone. It gives the
    /// new one as it will be shown.
    pub async fn rename(&self, actor: Option<&Player>, player: &Player, name: &str) -> Result<String> {
        let name = check_name(name)?;
        let (key, mut transaction) = (name_key(&name), self.begin_ranking().await?);
        if holder_of_name(&mut transaction, &key).await?.is_some_and(|holder| holder != player.id) {
            return Err(Error::NameTaken);
        }
        let keep_old = "INSERT INTO former_names (name_key, player_id)
            SELECT name_key, id FROM players WHERE id = $1 AND name IS NOT NULL ON CONFLICT DO NOTHING";
        run(&mut transaction, keep_old, &[player.id.0]).await?;
        let update = sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND name <> $2");
        if update.bind(player.id.0).bind(&name).bind(&key).execute(&mut *transaction).await?.rows_affected()
            > 0
        {
            let entry = Entry { new_name: Some(name.clone()), ..Entry::new(actor, Deed::Rename, player) };
            entry.write(&mut transaction).await?;
            transaction.commit().await?;
        }
        Ok(name)
    }

    /// It signs the account out everywhere, unless the hash is the one that it has.
    pub async fn reset_password(&self, actor: Option<&Player>, player: &Player, hash: &str) -> Result<()> {
        let mut transaction = self.begin_ranking().await?;
        let now = read_player(&mut transaction, player.id).await?;
        if now.is_some_and(|now| now.password_hash.as_deref() == Some(hash)) {
            return Ok(());
        } else if !replace_password(&mut transaction, player, hash, "").await? {
            return Err(Error::Conflict("changed", "The account changed meanwhile. Try again."));
        }
        Entry::new(actor, Deed::ResetPassword, player).write(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Only the command line makes an account. It gives the name as it will be shown.
    pub async fn create_account(&self, name: &str, hash: &str) -> Result<String> {
        let name = check_name(name)?;
        let mut transaction = self.begin_ranking().await?;
        let id = insert_account(&mut transaction, (&name, &name_key(&name)), hash, None).await?;
        if let Some(player) = read_player(&mut transaction, id.ok_or(Error::NameTaken)?).await? {
            Entry::new(None, Deed::Create, &player).write(&mut transaction).await?;
        }
        transaction.commit().await?;
        Ok(name)
    }

    /// Only the command line deletes another's account. Its entry loses the name with all the others.
    pub async fn delete_account(&self, player: &Player) -> Result<()> {
        let mut transaction = self.begin_ranking().await?;
        Entry::new(None, Deed::Delete, player).write(&mut transaction).await?;
        Ok(self.commit_deletion(transaction, player.id).await?)
    }
}
