//! The page, as a round of sync needs it: the session, the archive's worker and the server.

use minesweeper_progress::{Request, StorageError, round::Host};
use minesweeper_protocol::{
    sync::{RankedGames, SyncReply, SyncRequest},
    urls,
};
use minesweeper_session::{ranked::reply::Fault, session::Session};
use serde::de::DeserializeOwned;

use crate::{
    platform::http,
    play::{archive, state::Play},
};

impl Host for Play {
    fn session<T>(&self, event: impl FnOnce(&mut Session) -> T) -> T {
        self.act(event)
    }

    async fn archive<T: DeserializeOwned>(&self, request: Request) -> Result<T, StorageError> {
        archive::ask(*self, request).await.answer
    }

    async fn exchange(&self, request: &SyncRequest) -> Result<SyncReply, Fault> {
        http::post(&urls::api("sync"), request).await
    }

    async fn ranked_games(&self, after: Option<String>) -> Result<RankedGames, Fault> {
        let query = after.map(|after| format!("?after={after}")).unwrap_or_default();
        http::get(&urls::api(&format!("sync/ranked-games{query}"))).await
    }
}
