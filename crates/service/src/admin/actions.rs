//! What an administrator can do to an account. Each action takes who does it, or none for the command line, and
//! is logged in the same transaction if it changed anything.

use minesweeper_text::{Text, text};

use super::audit::{AuditAction, AuditEntry};
use crate::{
    accounts::{
        jobs,
        lifecycle::{self, insert_account, replace_password},
        lookup::{holder_of_name, read_player},
        names::{check_name, name_key},
        player::{AccountFlag, Player},
    },
    error::{Error, Result},
    races::seats::remove_everywhere,
    store::Store,
    tables::{self, audit_log, jobs::BackgroundJob},
};

/// The words for the flags that a player has.
pub fn labels(player: &Player) -> Vec<Text> {
    let all = [
        (player.hidden, text!("admin-standing-hidden")),
        (player.is_hidden_by_admin, text!("admin-standing-hidden-by-admin")),
        (player.is_banned, text!("admin-standing-banned")),
        (player.is_admin, text!("admin-standing-administrator")),
    ];
    all.into_iter().filter_map(|(has, label)| has.then_some(label)).collect()
}

pub async fn set_flag(
    store: &Store,
    actor: Option<&Player>,
    player: &Player,
    flag: AccountFlag,
    is_on: bool,
) -> Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    if !tables::players::set_flag(&mut transaction, player.id, flag, is_on).await? {
        return Ok(());
    }
    if flag == AccountFlag::Banned && is_on {
        tables::sessions::delete_all_of(&mut transaction, player.id).await?;
        remove_everywhere(&mut transaction, player.id).await?;
    }
    audit_log::insert(&mut transaction, AuditEntry::new(actor, AuditAction::setting(flag, is_on), player))
        .await?;
    Ok(jobs::commit_with_step(store, transaction, player.id, BackgroundJob::UpdateLeaderboards).await?)
}

/// The old name stays reserved for the account, so that nobody can take it and the change can be undone.
/// Returns the new name as it will be shown.
pub async fn rename(store: &Store, actor: Option<&Player>, player: &Player, name: &str) -> Result<String> {
    let name = check_name(name)?;
    let (key, mut transaction) = (name_key(&name), store.begin_exclusive().await?);
    if holder_of_name(&mut transaction, &key).await?.is_some_and(|holder| holder != player.id) {
        return Err(Error::NameTaken);
    }
    tables::former_names::keep_current_name(&mut transaction, player.id).await?;
    if tables::players::rename(&mut transaction, player.id, (&name, &key)).await? {
        let entry = AuditEntry {
            new_name: Some(name.clone()),
            ..AuditEntry::new(actor, AuditAction::Rename, player)
        };
        audit_log::insert(&mut transaction, entry).await?;
        transaction.commit().await?;
    }
    Ok(name)
}

/// Signs the account out everywhere, unless it has this hash already.
pub async fn reset_password(
    store: &Store,
    actor: Option<&Player>,
    player: &Player,
    hash: &str,
) -> Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    let now = read_player(&mut transaction, player.id).await?;
    if now.is_some_and(|now| now.password_hash.as_deref() == Some(hash)) {
        return Ok(());
    } else if !replace_password(&mut transaction, player, hash, "").await? {
        return Err(Error::Conflict("changed", text!("error-account-changed")));
    }
    audit_log::insert(&mut transaction, AuditEntry::new(actor, AuditAction::ResetPassword, player)).await?;
    Ok(transaction.commit().await?)
}

/// Only the command line makes an account. It gives the name as it will be shown.
pub async fn create_account(store: &Store, name: &str, hash: &str) -> Result<String> {
    let name = check_name(name)?;
    let mut transaction = store.begin_exclusive().await?;
    let id = insert_account(&mut transaction, (&name, &name_key(&name)), hash, None).await?;
    if let Some(player) = read_player(&mut transaction, id.ok_or(Error::NameTaken)?).await? {
        audit_log::insert(&mut transaction, AuditEntry::new(None, AuditAction::Create, &player)).await?;
    }
    transaction.commit().await?;
    Ok(name)
}

/// Only the command line can delete someone else's account. The name is erased from every log entry, this one included.
pub async fn delete_account(store: &Store, player: &Player) -> Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    audit_log::insert(&mut transaction, AuditEntry::new(None, AuditAction::Delete, player)).await?;
    Ok(lifecycle::commit_deletion(store, transaction, player.id).await?)
}
