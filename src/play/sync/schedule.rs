//! When to sync: soon after a change, as the page is hidden or shown, and now and then while it is in sight.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_progress::round::SyncFailure;
use minesweeper_protocol::sync::SyncChoice;
use minesweeper_session::{ranked::reply::Fault, session::Session, storage::Owner, sync::PAUSE_MS};

use super::{AccountSync, Standing};
use crate::{platform::time, ui::set_if_changed};

/// Long enough for a result to be painted, and for a run of presses in the settings to end.
const AFTER_CHANGE_MS: u32 = 500;
const POLL_MS: u32 = 60_000;
/// It doubles with each failure, up to the usual wait.
const FIRST_RETRY_MS: u32 = 2000;
const LONGEST_FLUSH_MS: u32 = 3000;
const FLUSH_STEP_MS: u32 = 50;

impl AccountSync {
    /// Starts the work behind the page. It lasts as long as the screen that calls it.
    pub fn follow(self) {
        let Self { play, whoami, .. } = self;
        let identity = Memo::new(move |_| whoami.me.get().map(|me| (me.player, me.name)));
        Effect::watch(move || identity.get(), move |_, _, _| spawn_local(self.check_owner()), true);

        let game = Memo::new(move |_| play.summary.with(|now| (now.game_number, now.status, now.is_hidden)));
        let changes = move || (game.get(), play.settings.get(), play.edits.get());
        Effect::watch(changes, move |_, _, _| self.sync_in(AFTER_CHANGE_MS), false);
        let moves = Memo::new(move |_| play.summary.with(|now| (now.moves, now.origin)));
        let after_move =
            move || if play.peek(Session::clock).1 { PAUSE_MS + AFTER_CHANGE_MS } else { AFTER_CHANGE_MS };
        Effect::watch(move || moves.get(), move |_, _, _| self.sync_in(after_move()), false);

        // The game saves its clock on the same event, and a hidden page may get no more timers.
        let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| self.look_for_news());
        let _ = use_event_listener(use_window(), ev::online, move |_| self.sync_now());
        // Another tab may have given the answer that this one waits for.
        let _ = use_event_listener(use_window(), ev::storage, move |_| {
            if self.unclaimed.get_untracked() == Some(Owner::Guest)
                && play.peek(Session::owner).account().is_some()
            {
                spawn_local(self.check_owner());
            }
        });
        // The screen is drawn afresh for each owner, whom another tab may have brought.
        if play.summary.read_untracked().owner_number > 0 {
            self.start_afresh();
        }
    }

    /// A later call takes the place of an earlier one.
    fn sync_in(self, ms: u32) {
        if self.play.peek(Session::owner).account().is_some() {
            let mut run = self.run.write_value();
            run.after_change.cancel();
            run.after_change = time::after(ms, move || self.sync_now());
        }
    }

    /// As [`sync_now`](Self::sync_now), and it also looks for ranked games that were played with no page.
    pub fn refresh(self) {
        self.run.write_value().forget_what_is_done();
        self.sync_now();
    }

    fn look_for_news(self) {
        self.run.write_value().is_choice_stale = true;
        self.sync_now();
    }

    /// One run goes at a time. A call during it asks for one more.
    pub fn sync_now(self) {
        self.run.write_value().is_due_again = true;
        if std::mem::replace(&mut self.run.write_value().is_running, true) {
            return;
        }
        spawn_local(async move {
            while std::mem::take(&mut self.run.write_value().is_due_again) {
                self.sync_once().await;
            }
            self.run.write_value().is_running = false;
        });
    }

    /// Turns sync on or off for the account.
    pub async fn choose(self, on: bool) -> Result<(), Fault> {
        self.switch(on).await.map(|()| self.sync_now())
    }

    /// Sends what waits, for a few seconds at most. What it leaves goes when the account is next signed in here.
    pub async fn flush(self) {
        self.sync_now();
        for _ in 0..LONGEST_FLUSH_MS / FLUSH_STEP_MS {
            if !self.run.read_value().is_running {
                return;
            }
            time::sleep(FLUSH_STEP_MS).await;
        }
    }

    async fn sync_once(self) {
        let owner = self.play.peek(Session::owner);
        let Some(account) = owner.account() else { return };
        let joined = self.finish_joining().await.map_err(SyncFailure::Storage);
        let is_in_touch = self.is_in_touch(account).await;
        if !is_in_touch || self.state.get_untracked().is_some_and(|state| state.choice != SyncChoice::On) {
            // Each change is stamped with its own time, and not with that of the next round.
            self.play.act(Session::items_to_sync);
        }
        let standing = if is_in_touch { self.catch_up(account).await } else { Ok(Standing::Waiting) };
        let standing = match standing.and_then(|standing| joined.map(|()| standing)) {
            Ok(standing) => standing,
            Err(failure) => self.after_failure(failure).await,
        };
        if self.play.peek(Session::owner) == owner {
            self.poll_later(matches!(standing, Standing::Synced | Standing::Full));
            set_if_changed(self.standing, standing);
        }
    }

    /// Whether there is a connection, and the server has said that this account is signed in. If it says otherwise, the owner changes.
    async fn is_in_touch(self, account: &str) -> bool {
        let is_signed_in = || self.signed_in_account().flatten().is_some_and(|known| known.id == account);
        if !window().navigator().on_line() {
            return false;
        } else if !is_signed_in() && self.whoami.update().await && !is_signed_in() {
            self.check_owner().await;
        }
        is_signed_in()
    }

    fn poll_later(self, has_succeeded: bool) {
        let mut run = self.run.write_value();
        run.failures = if has_succeeded { 0 } else { run.failures + 1 };
        let wait_ms =
            if has_succeeded { POLL_MS } else { (FIRST_RETRY_MS << (run.failures - 1).min(5)).min(POLL_MS) };
        run.poll.cancel();
        run.poll = time::after(wait_ms, move || {
            if !document().hidden() {
                self.look_for_news();
            }
        });
    }
}
