//! What a device can ask about its account's synced progress. The caller, the site's switch and the limits are
//! checked here.

use minesweeper_protocol::sync::{
    AccountIds, BATCH_ITEMS, Erased, Item, LARGEST_ITEM, MOST_ACCOUNT_IDS, RankedGames, SyncChoice,
    SyncReply, SyncRequest, SyncState,
};
use minesweeper_text::text;
use serde::de::IgnoredAny;

use super::{clearing, log, ranked_games, writing};
use crate::{
    accounts::{caller::Caller, jobs},
    calendar::now_ms,
    error::{Error, Result},
    games::summary::SortKey,
    service::Service,
    store::{Id, Store},
    tables::sync::Log,
};

const TURNED_OFF: Error = Error::Conflict("sync_off", text!("error-sync-off"));
/// Far beyond any clock, and well within what is stored.
const LATEST_ERASURE: u64 = 1 << 50;

fn check_site(service: &Service) -> Result<()> {
    if service.site.has_sync { Ok(()) } else { Err(Error::NotFound(text!("error-no-sync"))) }
}

/// Another tab may have signed in to another account, whose cookie this request then carries.
fn named_account(caller: &Caller, id: &str) -> Result<Id> {
    let own = caller.account()?.player.id;
    if id.parse() == Ok(own) {
        Ok(own)
    } else {
        Err(Error::Conflict("other_account", text!("error-other-account")))
    }
}

fn describe(service: &Service, log: Option<Log>) -> SyncState {
    let choice = match log {
        Some(Log { is_on: true, .. }) => SyncChoice::On,
        Some(Log { is_declined: true, .. }) => SyncChoice::Off,
        _ => SyncChoice::Unasked,
    };
    let used_bytes = log.map_or(0, |log| log.bytes + log.extra_bytes) as u64;
    SyncState { choice, used_bytes, quota_bytes: service.sync_quota_bytes }
}

pub async fn state(service: &Service, caller: &Caller) -> Result<SyncState> {
    check_site(service)?;
    Ok(describe(service, log::current(&service.store, caller.account()?.player.id).await?))
}

async fn set_on(store: &Store, player: Id, is_on: bool) -> Result<Log> {
    let (transaction, log) = log::lock(store, player).await?;
    match log {
        Some(log) if (log.is_on, log.is_declined) == (is_on, !is_on) => Ok(log),
        _ => Ok(clearing::commit_cleared(
            store,
            transaction,
            player,
            Log { is_on, is_declined: !is_on, ..log.unwrap_or_default() },
        )
        .await?),
    }
}

/// Turning it off deletes the server's copy, and no device's.
pub async fn switch(service: &Service, caller: &Caller, is_on: bool) -> Result<SyncState> {
    check_site(service)?;
    let session = caller.account()?;
    service.limits.whole_history(&session.token_hash)?;
    Ok(describe(service, Some(set_on(&service.store, session.player.id, is_on).await?)))
}

/// Erases the account's progress here, and so on each device as it next asks. It works with sync off too, since it also
/// keeps the ranked games so far out of the history.
pub async fn erase(service: &Service, caller: &Caller, account: &str) -> Result<Erased> {
    let player = named_account(caller, account)?;
    service.limits.whole_history(&caller.account()?.token_hash)?;
    let (transaction, log) = log::lock(&service.store, player).await?;
    let log = log.unwrap_or_default();
    let erased = Log { erased_at: now_ms().max(log.erased_at + 1), ..log };
    clearing::commit_cleared(&service.store, transaction, player, erased).await?;
    Ok(Erased { erased_at: erased.erased_at as u64 })
}

/// A backup from before an erasure has brought the erased items back.
async fn erase_again(store: &Store, player: Id, erased_at: i64) -> Result<Log> {
    let (transaction, log) = log::lock(store, player).await?;
    let log = log.ok_or(TURNED_OFF)?;
    if log.erased_at >= erased_at {
        return Ok(log);
    }
    Ok(clearing::commit_cleared(store, transaction, player, Log { erased_at, ..log }).await?)
}

fn check(request: &SyncRequest) -> Result<()> {
    let is_json = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
    let is_good =
        |item: &Item| item.is_valid() && is_json(&item.content) && item.extra.as_deref().is_none_or(is_json);
    if request.items.len() <= BATCH_ITEMS
        && request.items.iter().all(is_good)
        && request.erased_at < LATEST_ERASURE
    {
        return Ok(());
    }
    Err(Error::bad(text!("error-bad-sync-items", count = BATCH_ITEMS, kilobytes = LARGEST_ITEM / 1024)))
}

/// Gives the items that the device has not read. If there are no more, it also takes the device's own.
pub async fn exchange(service: &Service, caller: &Caller, request: SyncRequest) -> Result<SyncReply> {
    check_site(service)?;
    let (store, player) = (&service.store, named_account(caller, &request.account)?);
    check(&request)?;
    let mut log = log::current(store, player).await?.filter(|log| log.is_on).ok_or(TURNED_OFF)?;
    if request.erased_at as i64 > log.erased_at {
        log = erase_again(store, player, request.erased_at as i64).await?;
    }
    let read_to = match request.cursor {
        Some(cursor) if log::knows(store, player, &log, &cursor).await? => Some(cursor.read_to as i64),
        _ => None,
    };
    let (items, reached) = log::page(store, player, &log, read_to.unwrap_or(0)).await?;
    let mut reply = SyncReply {
        cursor: log::cursor(&log, reached),
        now_ms: now_ms() as u64,
        is_restart: read_to.is_none(),
        items,
        has_more: reached < log.head,
        settled: Vec::new(),
        is_full: false,
    };
    if reply.is_restart || reply.has_more || request.items.is_empty() {
        return Ok(reply);
    }
    service.limits.sync_upload(caller.address, request.items.iter().map(Item::bytes).sum())?;
    let (mut transaction, locked) = log::lock(store, player).await?;
    // Another device has written meanwhile, and this one must read that first.
    let Some(mut log) = locked.filter(|locked| locked.head == log.head) else {
        reply.has_more = true;
        return Ok(reply);
    };
    let written =
        writing::write(&mut transaction, player, &mut log, request.items, service.sync_quota_bytes).await?;
    transaction.commit().await?;
    Ok(SyncReply {
        cursor: log::cursor(&log, log.head),
        settled: written.settled,
        is_full: written.is_full,
        ..reply
    })
}

/// The next few ranked games that ended after a place, and after the last erasure.
pub async fn ranked_games(service: &Service, caller: &Caller, after: Option<&str>) -> Result<RankedGames> {
    let (store, player) = (&service.store, caller.account()?.player.id);
    let after = after.map(str::parse).transpose().map_err(|_| Error::bad(text!("error-bad-history-page")))?;
    let erased_at = log::current(store, player).await?.map_or(0, |log| log.erased_at);
    let erasure = SortKey { ended_at: erased_at, game: i64::MAX };
    jobs::finish_for(store, player).await?;
    Ok(ranked_games::after(store, player, after.map_or(erasure, |after| erasure.max(after))).await?)
}

/// Those of these accounts that have been deleted. It needs no session, since a deleted account has none.
pub async fn deleted_among(service: &Service, AccountIds { accounts }: AccountIds) -> Result<AccountIds> {
    if accounts.len() > MOST_ACCOUNT_IDS {
        return Err(Error::bad(text!("error-too-many-accounts", count = MOST_ACCOUNT_IDS)));
    }
    let mut deleted = Vec::new();
    for account in accounts {
        let Ok(Id(id)) = account.parse() else { continue };
        let query = sqlx::query("SELECT 1 FROM deleted_accounts WHERE id = $1").bind(id);
        deleted.extend(query.fetch_optional(&service.store.readers).await?.map(|_| account));
    }
    Ok(AccountIds { accounts: deleted })
}
