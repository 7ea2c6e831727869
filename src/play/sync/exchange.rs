//! The requests of sync: rounds until this device and the server agree, turning it on or off, and erasing.

use leptos::prelude::*;
use minesweeper_progress::round::{SyncFailure, fetch_ranked_games, round};
use minesweeper_protocol::{
    sync::{EraseRequest, Erased, SyncChoice, SyncState, SyncSwitch},
    urls,
};
use minesweeper_session::{ranked::reply::Fault, session::Session};
use minesweeper_text::Text;

use super::{AccountSync, Standing};
use crate::{platform::http, ui::set_if_changed};

impl AccountSync {
    fn is_owner(self, account: &str) -> bool {
        self.play.peek(Session::owner).account() == Some(account)
    }

    /// Asks for the account's choice and how much of its quota it uses.
    pub async fn update_state(self) -> Result<(), Fault> {
        let owner = self.play.peek(Session::owner);
        if let Some(account) = owner.account().filter(|_| self.play.site.read_value().has_sync) {
            let state: SyncState = http::get(&urls::api("sync")).await?;
            if self.is_owner(account) {
                set_if_changed(self.state, Some(state));
            }
        }
        Ok(())
    }

    pub(super) async fn switch(self, on: bool) -> Result<(), Fault> {
        let state: SyncState = http::put(&urls::api("sync"), &SyncSwitch { on }).await?;
        set_if_changed(self.state, Some(state));
        set_if_changed(self.standing, Standing::Syncing);
        Ok(())
    }

    /// Erases the owner's progress on the server, from which their other devices learn of it. A guest has none there.
    pub async fn erase_on_server(self) -> Result<(), Fault> {
        let Some(account) = self.play.peek(Session::owner).account().map(str::to_owned) else {
            return Ok(());
        };
        http::delete::<Erased>(&urls::api("sync"), &EraseRequest { account }).await.map(drop)
    }

    /// Gives whether the account is at its quota.
    async fn rounds(self, account: &str) -> Result<bool, SyncFailure> {
        while self.state.get_untracked().is_some_and(|state| state.choice == SyncChoice::On) {
            let round = round(&self.play, account).await?;
            if round.has_news {
                self.note_news();
            }
            if !round.has_more {
                return Ok(round.is_full);
            }
            set_if_changed(self.standing, Standing::Syncing);
        }
        Ok(false)
    }

    /// The ranked games come after the rounds, which bring most of them ready reviewed.
    pub(super) async fn catch_up(self, account: &str) -> Result<Standing, SyncFailure> {
        let is_stale = std::mem::take(&mut self.run.write_value().is_choice_stale);
        if self.state.get_untracked().is_none_or(|state| is_stale && state.choice != SyncChoice::On) {
            self.update_state().await.map_err(SyncFailure::Server)?;
        }
        let mut is_full = self.rounds(account).await?;
        if !self.run.read_value().has_read_ranked_games {
            while fetch_ranked_games(&self.play, account).await? {
                self.note_news();
                is_full = self.rounds(account).await?;
            }
            self.run.write_value().has_read_ranked_games = true;
        }
        Ok(if is_full { Standing::Full } else { Standing::Synced })
    }

    /// What a failure leaves the device with. A refusal means that something has changed on the server, so it asks again.
    pub(super) async fn after_failure(self, failure: SyncFailure) -> Standing {
        match failure {
            SyncFailure::Storage(error) => Standing::Failed(error.text()),
            SyncFailure::Server(Fault::Unreachable(_)) => Standing::Waiting,
            SyncFailure::OwnerChanged => Standing::Syncing,
            SyncFailure::Server(Fault::Refused(problem)) => {
                set_if_changed(self.state, None);
                self.whoami.update().await;
                Standing::Failed(Text::verbatim(problem.message))
            }
        }
    }
}
