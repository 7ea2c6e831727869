//! The session's events about accounts: whose data this is, and keeping it in step with their other devices.

use minesweeper_protocol::sync::{Item, SyncReply};
use minesweeper_text::text;

use super::Session;
use crate::{
    storage::Owner,
    sync::{KnownAccount, NewCode, OwnItems, board, ledger, owners, recovery_code},
};

impl Session {
    pub fn owner(&self) -> Owner {
        self.context.ownership.owner()
    }

    /// Takes up an owner that another tab has stored.
    pub fn follow_owner(&mut self) {
        if self.context.ownership.follow_stored_owner() {
            self.show_new_owner();
        }
    }

    /// Whether the owner has games, bests or lessons outside the history.
    pub fn has_progress(&self) -> bool {
        owners::has_progress(&self.context)
    }

    /// The accounts that have data in this browser.
    pub fn known_accounts(&self) -> Vec<KnownAccount> {
        owners::known_accounts(&self.storage())
    }

    /// Makes an account the owner. If it `keeps_guest_progress`, the same person is playing, and the board stays as it is.
    pub fn sign_in(&mut self, account: &KnownAccount, keeps_guest_progress: bool) {
        self.follow_owner();
        owners::remember(&self.context, account);
        let (old, new) = (self.owner(), Owner::Account(account.id.clone()));
        if old != new {
            owners::change(&self.context, &new);
        }
        let has_changed = self.context.ownership.follow_stored_owner();
        if keeps_guest_progress && self.owner() == new {
            self.take_over(&Owner::Guest);
        }
        if has_changed && !(keeps_guest_progress && old == Owner::Guest) {
            self.show_new_owner();
        }
        recovery_code::follow_owner(&self.context);
    }

    pub fn sign_out(&mut self) {
        self.follow_owner();
        if self.owner() != Owner::Guest {
            owners::change(&self.context, &Owner::Guest);
            self.follow_owner();
        }
        recovery_code::follow_owner(&self.context);
    }

    /// The same when the player has not asked for it here, so the board says why it has changed.
    pub fn lose_session(&mut self) {
        self.sign_out();
        self.game.notice = Some(text!("sync-signed-out"));
    }

    /// Keeps it in this tab until it is saved, or its account is signed out.
    pub fn keep_recovery_code(&mut self, new: NewCode) {
        recovery_code::keep(&self.context, new);
    }

    pub fn new_recovery_code(&self) -> Option<NewCode> {
        recovery_code::follow_owner(&self.context)
    }

    /// Moves another owner's data to this one. Their history must follow: see [`Session::joining`].
    pub fn take_over(&mut self, other: &Owner) {
        owners::take_over(&self.context, other);
        self.storage_changed();
    }

    /// The owner whose history has yet to be moved to this one.
    pub fn joining(&self) -> Option<Owner> {
        owners::joining(&self.storage())
    }

    pub fn end_joining(&mut self) {
        owners::end_joining(&self.context);
    }

    /// A signed-out account with the owner's name. A restore from an older backup loses the accounts made since, and their
    /// players sign up again.
    pub fn lost_account(&self) -> Option<Owner> {
        owners::lost_account(&self.context)
    }

    /// The player has said that it is not theirs.
    pub fn disclaim_lost_account(&mut self) {
        owners::disclaim_lost_account(&self.context);
    }

    /// Erases all but the history of an account that is not the owner.
    pub fn forget_account(&mut self, id: &str) {
        owners::forget(&self.context, id);
    }

    /// The last owner's game was saved at its last move, and must not be saved again under this one.
    fn show_new_owner(&mut self) {
        self.context.forget_games_and_settings();
        self.context.preferences.read_settings();
        self.context.preferences.read_flag_mode();
        self.context.owner_number += 1;
        recovery_code::follow_owner(&self.context);
        self.switcher().put_usual_on_board();
    }

    /// None if storage is full.
    pub fn items_to_sync(&mut self) -> Option<OwnItems> {
        let busy_game = board::busy_game(&self.game, &self.context);
        ledger::outgoing(&mut self.context, busy_game)
    }

    /// It gives false if storage is full, and the reply must then be asked for again.
    pub fn take_sync_reply(&mut self, reply: &SyncReply, asked_ms: u64) -> bool {
        let is_stored = board::take_reply(&mut self.game, &mut self.context, reply, asked_ms);
        self.storage_changed();
        is_stored
    }

    /// The server has these of the [items](Session::items_to_sync).
    pub fn settle_synced<'a>(&mut self, items: impl Iterator<Item = &'a Item>) {
        ledger::settle(&self.context, items);
    }

    /// Erases the bests and the course.
    pub fn erase_progress(&mut self) {
        ledger::erase_progress(&self.context);
    }
}
