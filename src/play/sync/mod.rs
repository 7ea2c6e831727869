//! Keeps what the browser stores in step with who is signed in, and with their other devices. It works behind the game,
//! which never waits for it. `docs/sync.md` explains the method.

mod exchange;
mod host;
mod owner;
mod schedule;

use leptos::prelude::*;
use minesweeper_progress::StorageError;
use minesweeper_protocol::sync::{SyncChoice, SyncState};
use minesweeper_session::storage::Owner;
use minesweeper_text::Text;

use super::{me::Whoami, state::Play};
use crate::{platform::time::Timer, ui::LongLivedSignal};

/// How this device stands with an account that syncs.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    Syncing,
    Synced,
    /// The server cannot be reached.
    Waiting,
    /// The account is at its quota.
    Full,
    Failed(Text),
}

#[derive(Default)]
struct Run {
    is_running: bool,
    /// Something changed while it was running.
    is_due_again: bool,

    joining_error: Option<StorageError>,
    has_read_ranked_games: bool,
    /// Another device may have turned sync on.
    is_choice_stale: bool,
    /// In a row.
    failures: u32,
    /// For a change on this device, and for a look at what the others have done.
    after_change: Timer,
    poll: Timer,
}

impl Run {
    /// For what is done once for each owner, and again when the player opens Me.
    fn forget_what_is_done(&mut self) {
        self.joining_error = None;
        self.has_read_ranked_games = false;
        self.is_choice_stale = true;
    }
}

/// The application provides it as context.
#[derive(Clone, Copy)]
pub struct AccountSync {
    play: Play,
    whoami: Whoami,
    /// The owner's choice and quota, as the server last said. None for a guest, and on a site without sync.
    pub state: LongLivedSignal<Option<SyncState>>,
    pub standing: LongLivedSignal<Standing>,
    /// Someone is signed in, and has not said whether this owner's progress is theirs: the guest's, or a lost account's.
    pub unclaimed: LongLivedSignal<Option<Owner>>,
    /// The last account was signed out, and not by the player here.
    pub has_lost_session: LongLivedSignal<bool>,
    /// Counts the times that something has come from elsewhere.
    pub news: LongLivedSignal<u32>,
    run: StoredValue<Run>,
}

impl AccountSync {
    pub fn new(play: Play, whoami: Whoami) -> Self {
        Self {
            play,
            whoami,
            state: LongLivedSignal::default(),
            standing: LongLivedSignal::default(),
            unclaimed: LongLivedSignal::default(),
            has_lost_session: LongLivedSignal::default(),
            news: LongLivedSignal::default(),
            run: StoredValue::default(),
        }
    }

    pub fn choice(self) -> Option<SyncChoice> {
        self.state.get().map(|state| state.choice)
    }

    /// Whether the player has yet to answer something under Me before their progress can follow them.
    pub fn has_question(self) -> bool {
        self.play.site.read_value().has_sync
            && (self.unclaimed.get().is_some() || self.choice() == Some(SyncChoice::Unasked))
    }

    fn note_news(self) {
        self.news.update(|news| *news = news.wrapping_add(1));
    }
}
