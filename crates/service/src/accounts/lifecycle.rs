//! The life of a player in the database: becoming a guest, making an account, signing in, recovering, and being
//! deleted or expiring. The caller has checked the request already.

use super::{
    jobs,
    lookup::{holder_of_name, read_player},
    player::Player,
    sessions::{self, NewSession},
    user_agent::UserAgent,
};
use crate::{
    calendar::DAY_MS,
    store::{Count, Id, Store, Transaction},
    tables::{self, jobs::BackgroundJob, sync::Log},
};

/// How long a guest is kept if they have no game, or no session with which to come back to their games.
const GUEST_DAYS: i64 = 30;
const EXPIRED_AT_ONCE: usize = 100;

/// What is stored of a password and of the recovery code that goes with it.
pub struct SecretHashes {
    pub password: String,
    pub recovery_code: String,
}

pub async fn add_guest(store: &Store, token_hash: &str) -> sqlx::Result<Id> {
    let mut transaction = store.begin().await?;
    let id = tables::players::insert_guest(&mut transaction).await?;
    sessions::begin(&mut transaction, id, NewSession { token_hash, agent: UserAgent::default() }).await?;
    transaction.commit().await.map(|()| id)
}

/// Ends a guest's sessions, and gives the guest unless another request has claimed them first.
async fn claim(transaction: &mut Transaction, guest: Option<Id>) -> sqlx::Result<Option<Id>> {
    let Some(guest) = guest else { return Ok(None) };
    Ok(tables::sessions::delete_all_of_guest(transaction, guest).await?.then_some(guest))
}

/// Gives `None` if the name is taken. The transaction must be exclusive.
pub async fn insert_account(
    transaction: &mut Transaction,
    (name, name_key): (&str, &str),
    password_hash: &str,
    guest: Option<Id>,
) -> sqlx::Result<Option<Id>> {
    if holder_of_name(transaction, name_key).await?.is_some() {
        return Ok(None);
    }
    let guest = claim(transaction, guest).await?;
    tables::players::insert_account(transaction, (name, name_key), password_hash, guest).await.map(Some)
}

/// Makes an account and signs it in, or gives `None` if the name is taken.
pub async fn add_account(
    store: &Store,
    name_and_key: (&str, &str),
    hashes: &SecretHashes,
    session: NewSession<'_>,
    guest: Option<Id>,
    syncs: bool,
) -> sqlx::Result<Option<Id>> {
    let mut transaction = store.begin_exclusive().await?;
    let Some(id) = insert_account(&mut transaction, name_and_key, &hashes.password, guest).await? else {
        return Ok(None);
    };
    tables::players::set_recovery_hash(&mut transaction, id, &hashes.password, Some(&hashes.recovery_code))
        .await?;
    if syncs {
        tables::sync::set_log(&mut transaction, id, &Log { is_on: true, is_swept: true, ..Log::default() })
            .await?;
    }
    sessions::begin(&mut transaction, id, session).await?;
    jobs::commit_with_step(store, transaction, id, BackgroundJob::UpdateLeaderboards).await.map(|()| Some(id))
}

/// Gives false, and no session, if the account is banned or its password has changed since it was read.
pub async fn sign_in(
    store: &Store,
    account: &Player,
    session: NewSession<'_>,
    guest: Option<Id>,
) -> sqlx::Result<bool> {
    let mut transaction = store.begin_exclusive().await?;
    let is_banned = read_player(&mut transaction, account.id).await?.is_some_and(|now| now.is_banned);
    let same_hash = account.password_hash.as_deref();
    if is_banned || !tables::players::swap_password(&mut transaction, account, same_hash).await? {
        return Ok(false);
    }
    commit_sign_in(store, transaction, account.id, session, guest).await.map(|()| true)
}

/// Uses up a recovery code to set a password, and leaves the new session as the account's only one. Gives false, and
/// changes nothing, if the account is banned or no longer has that code.
pub async fn recover(
    store: &Store,
    account: Id,
    spent_hash: &str,
    new: &SecretHashes,
    session: NewSession<'_>,
    guest: Option<Id>,
) -> sqlx::Result<bool> {
    let mut transaction = store.begin_exclusive().await?;
    let hashes = (new.password.as_str(), new.recovery_code.as_str());
    if !tables::players::spend_recovery_code(&mut transaction, account, spent_hash, hashes).await? {
        return Ok(false);
    }
    tables::sessions::delete_all_of(&mut transaction, account).await?;
    commit_sign_in(store, transaction, account, session, guest).await.map(|()| true)
}

/// Begins the session, and starts to move the guest's games to the account.
async fn commit_sign_in(
    store: &Store,
    mut transaction: Transaction,
    account: Id,
    session: NewSession<'_>,
    guest: Option<Id>,
) -> sqlx::Result<()> {
    sessions::begin(&mut transaction, account, session).await?;
    match claim(&mut transaction, guest).await? {
        Some(guest) => {
            jobs::commit_with_step(store, transaction, guest, BackgroundJob::MoveGamesTo(account)).await
        }
        None => transaction.commit().await,
    }
}

/// Gives false, and changes nothing, if the password has changed since `account` was read.
pub async fn set_recovery_code(store: &Store, account: &Player, hash: &str) -> sqlx::Result<bool> {
    let mut transaction = store.begin().await?;
    let password_hash = account.password_hash.as_deref().unwrap_or_default();
    let is_set =
        tables::players::set_recovery_hash(&mut transaction, account.id, password_hash, Some(hash)).await?;
    transaction.commit().await.map(|()| is_set)
}

/// Ends every session but the one with `kept_token_hash`, and the recovery code too, since whoever had the old
/// password could have made that. Gives false, and changes nothing, if the password has changed since `account` was read.
pub async fn replace_password(
    transaction: &mut Transaction,
    account: &Player,
    password_hash: &str,
    kept_token_hash: &str,
) -> sqlx::Result<bool> {
    if !tables::players::swap_password(transaction, account, Some(password_hash)).await? {
        return Ok(false);
    }
    tables::players::set_recovery_hash(transaction, account.id, password_hash, None).await?;
    tables::sessions::delete_others_of(transaction, account.id, kept_token_hash).await.map(|()| true)
}

/// As [`replace_password`], in a transaction of its own.
pub async fn set_password(
    store: &Store,
    account: &Player,
    password_hash: &str,
    kept_token_hash: &str,
) -> sqlx::Result<bool> {
    let mut transaction = store.begin().await?;
    let is_set = replace_password(&mut transaction, account, password_hash, kept_token_hash).await?;
    transaction.commit().await.map(|()| is_set)
}

pub async fn set_hidden(store: &Store, id: Id, hidden: bool) -> sqlx::Result<()> {
    let mut transaction = store.begin_exclusive().await?;
    if !tables::players::set_hidden(&mut transaction, id, hidden).await? {
        return Ok(());
    }
    jobs::commit_with_step(store, transaction, id, BackgroundJob::UpdateLeaderboards).await
}

/// Deletes the player with their sessions, games and scores. Nothing of them shows from here on.
pub async fn delete_player(store: &Store, id: Id) -> sqlx::Result<()> {
    commit_deletion(store, store.begin_exclusive().await?, id).await
}

/// As [`delete_player`], but in the caller's exclusive transaction, which it commits.
pub async fn commit_deletion(store: &Store, mut transaction: Transaction, id: Id) -> sqlx::Result<()> {
    tables::audit_log::erase_names(&mut transaction, id).await?;
    Count::UnwipedDeletions.add(&mut transaction, 1).await?;
    tables::deleted_accounts::insert(&mut transaction, id).await?;
    tables::players::remove_name(&mut transaction, id).await?;
    tables::former_names::delete_all_of(&mut transaction, id).await?;
    tables::sessions::delete_all_of(&mut transaction, id).await?;
    tables::jobs::delete_guests_moving_to(&mut transaction, id).await?;
    jobs::commit_with_step(store, transaction, id, BackgroundJob::DeletePlayer).await?;
    store.deletions.notify_one();
    Ok(())
}

/// Ends the sessions that have expired at the time `now`, and begins to delete the expired guests.
pub async fn expire_players(store: &Store, now: i64) -> sqlx::Result<()> {
    macro_rules! expired_guests {
        ($rest:literal) => {
            concat!(
                "SELECT id FROM players WHERE name IS NULL AND seen_at < $1
                 AND NOT (EXISTS (SELECT 1 FROM sessions WHERE player_id = players.id)
                     AND EXISTS (SELECT 1 FROM games WHERE player_id = players.id)) ",
                $rest
            )
        };
    }
    // A guest whose games are being moved to an account has a job already.
    const STILL_EXPIRED: &str =
        expired_guests!("AND id = $2 AND NOT EXISTS (SELECT 1 FROM errands WHERE player_id = $2)");
    tables::sessions::delete_expired(store, now).await?;
    // Most old guests are kept, so the search does not hold up moves. Each guest that it finds is checked again.
    let long_ago = now - GUEST_DAYS * DAY_MS;
    let guests: Vec<i64> =
        sqlx::query_scalar(expired_guests!("")).bind(long_ago).fetch_all(&store.readers).await?;
    for some in guests.chunks(EXPIRED_AT_ONCE) {
        let mut transaction = store.begin_exclusive().await?;
        for &guest in some {
            let still_expired = sqlx::query(STILL_EXPIRED).bind(long_ago).bind(guest);
            if still_expired.fetch_optional(&mut *transaction).await?.is_some() {
                tables::jobs::set(&mut transaction, Id(guest), BackgroundJob::DeletePlayer).await?;
                tables::sessions::delete_all_of(&mut transaction, Id(guest)).await?;
            }
        }
        transaction.commit().await?;
    }
    store.jobs_waiting.notify_one();
    Ok(())
}
