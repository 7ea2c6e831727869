//! One exchange with the server, between the page's values and the archive's history. It may stop at any step, and two
//! tabs may run it at once: whatever was not finished is done again by the next.

use minesweeper_protocol::sync::{Batch, Item, RankedGames, SyncReply, SyncRequest};
use minesweeper_session::{
    ranked::reply::Fault,
    records::bests::{self, Best},
    session::Session,
};
use serde::de::DeserializeOwned;

use crate::{
    request::Request,
    store::StorageError,
    sync::{
        incoming::{Incoming, Taken},
        outgoing::Outgoing,
    },
};

#[derive(Clone, Debug)]
pub enum SyncFailure {
    Storage(StorageError),
    Server(Fault),
    /// Someone has signed in or out meanwhile.
    OwnerChanged,
}

type Result<T> = std::result::Result<T, SyncFailure>;

/// What a round needs of the page.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Host {
    fn session<T>(&self, event: impl FnOnce(&mut Session) -> T) -> T;
    /// It asks the archive of the session's present owner.
    async fn archive<T: DeserializeOwned>(&self, request: Request) -> std::result::Result<T, StorageError>;
    async fn exchange(&self, request: &SyncRequest) -> std::result::Result<SyncReply, Fault>;
    async fn ranked_games(&self, after: Option<String>) -> std::result::Result<RankedGames, Fault>;
}

/// A host, for as long as one account is its owner.
struct Account<'a, H> {
    host: &'a H,
    id: &'a str,
}

impl<H: Host> Account<'_, H> {
    fn session<T>(&self, event: impl FnOnce(&mut Session) -> T) -> Result<T> {
        let as_owner =
            |session: &mut Session| (session.owner().account() == Some(self.id)).then(|| event(session));
        self.host.session(as_owner).ok_or(SyncFailure::OwnerChanged)
    }

    fn merge_bests(&self, others: &[Best]) -> Result<()> {
        if others.is_empty() {
            Ok(())
        } else {
            self.session(|session| _ = bests::merge(&session.storage(), others))
        }
    }

    async fn archive<T: DeserializeOwned>(&self, request: Request) -> Result<T> {
        self.session(|_| ())?;
        self.host.archive(request).await.map_err(SyncFailure::Storage)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// Another round should follow at once.
    pub has_more: bool,
    /// Something on this device may have changed.
    pub has_news: bool,
    /// The account is at its quota.
    pub is_full: bool,
}

pub async fn round(host: &impl Host, account: &str) -> Result<Round> {
    const FULL: SyncFailure = SyncFailure::Storage(StorageError::Full);
    let device = Account { host, id: account };
    let Outgoing { progress, items } = device.archive(Request::Outgoing).await?;
    let own = device.session(Session::items_to_sync)?.ok_or(FULL)?;
    // If either half of the browser's storage is new, both start from the beginning.
    let shared_progress = progress.filter(|_| own.contact.is_some());
    let own_keys: Vec<String> = own.items.iter().map(|item| item.key.clone()).collect();
    let mut batch = Batch::default();
    if shared_progress.is_some_and(|progress| progress.is_caught_up) {
        batch.fill(own.items.into_iter().chain(items));
    }
    let contacts = own.contact.into_iter().chain(progress.map(|progress| progress.contact));
    let request = SyncRequest {
        account: account.to_owned(),
        cursor: shared_progress.map(|progress| progress.cursor),
        erased_at: contacts.map(|contact| contact.erased_at).max().unwrap_or_default(),
        items: batch.items,
    };
    let reply = host.exchange(&request).await.map_err(SyncFailure::Server)?;

    // The page goes first, since the archive moves the cursor that both share.
    if !device.session(|session| session.take_sync_reply(&reply, own.asked_ms))? {
        return Err(FULL);
    }
    let has_news = reply.is_restart || !reply.items.is_empty();
    // What has come may have merged into something new to send.
    let has_more = reply.has_more || has_news;
    let settled = request.items.into_iter().filter(|item| reply.settled.contains(&item.key));
    let (own_settled, settled): (Vec<Item>, Vec<Item>) =
        settled.map(|item| Item { extra: None, ..item }).partition(|item| own_keys.contains(&item.key));
    let incoming = Incoming {
        old_cursor: progress.map(|progress| progress.cursor),
        asked_ms: own.asked_ms,
        reply,
        settled,
    };
    let Taken::Stored { has_waiting, is_full, bests } = device.archive(Request::Incoming(incoming)).await?
    else {
        return Ok(Round { has_more: true, has_news, is_full: false });
    };
    device.session(|session| session.settle_synced(own_settled.iter()))?;
    device.merge_bests(&bests)?;
    let has_waiting = has_waiting || own_settled.len() < own_keys.len();
    Ok(Round { has_more: has_more || (has_waiting && !is_full), has_news, is_full })
}

/// Adds the account's next few ranked games to its history, and says whether there were any.
pub async fn fetch_ranked_games(host: &impl Host, account: &str) -> Result<bool> {
    let device = Account { host, id: account };
    let after = device.archive(Request::RankedPlace).await?;
    let page = host.ranked_games(after).await.map_err(SyncFailure::Server)?;
    if page.account != account {
        return Err(SyncFailure::OwnerChanged);
    } else if page.games.is_empty() {
        return Ok(false);
    }
    let bests: Vec<Best> = device.archive(Request::AddRanked(page)).await?;
    device.merge_bests(&bests).map(|()| true)
}
