//! What every request shares: the site's rules, the store, and this process's referee and limits.

use minesweeper_core::Board;
use minesweeper_protocol::site::Site;
use minesweeper_text::text;
use minesweeper_words as words;

use crate::{
    error::{Error, Result},
    games::referee::Referee,
    rate_limits::RateLimits,
    store::Store,
    worker_pool::WorkerPool,
};

/// Who may make an account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignUp {
    Open,
    Closed,
    WithCode(String),
}

pub struct Service {
    pub site: Site,
    pub sign_up: SignUp,
    /// The most that one account may keep in its log.
    pub sync_quota_bytes: u64,
    pub store: Store,
    pub(crate) referee: Referee,
    pub limits: RateLimits,
    /// Each password hash takes 19 MiB while it runs.
    pub(crate) hashers: WorkerPool,
}

impl Service {
    pub async fn new(site: Site, sign_up: SignUp, store: Store, limits: RateLimits) -> sqlx::Result<Self> {
        let referee = Referee::new(store.clone()).await?;
        Ok(Self {
            site,
            sign_up,
            sync_quota_bytes: crate::sync::DEFAULT_QUOTA_BYTES,
            store,
            referee,
            limits,
            hashers: WorkerPool::new(2),
        })
    }

    /// The board that a preset's name or its notation stands for. The server referees no other.
    pub(crate) fn preset(&self, text: &str) -> Result<Board> {
        let board = self.site.read_board(text)?.0;
        match self.site.preset_of(board) {
            Some(_) => Ok(board),
            None => Err(Error::bad(text!("error-not-a-preset", board = board))),
        }
    }

    /// For the routes and pages that only ranked play has.
    pub fn check_ranked(&self) -> Result<()> {
        if self.site.has_ranked { Ok(()) } else { Err(Error::NotFound(words::NO_RANKED)) }
    }

    pub fn check_races(&self) -> Result<()> {
        if self.site.has_races { Ok(()) } else { Err(Error::NotFound(words::NO_RACES)) }
    }
}
