//! Makes whoever is signed in the owner of what the page shows: the server's word in; a change of owner, or a question
//! for the player, out. It also erases the accounts that have been deleted.

use leptos::prelude::*;
use minesweeper_progress::{Overview, Request, StorageError};
use minesweeper_protocol::{
    sync::{AccountIds, MOST_ACCOUNT_IDS},
    urls,
};
use minesweeper_session::{session::Session, storage::Owner, sync::KnownAccount};

use super::{AccountSync, Standing};
use crate::{platform::http, play::archive, ui::set_if_changed};

impl AccountSync {
    /// As the server last said. The outer `None` is for a server that has not answered.
    pub(super) fn signed_in_account(self) -> Option<Option<KnownAccount>> {
        self.whoami
            .me
            .get_untracked()
            .map(|me| me.player.zip(me.name).map(|(id, name)| KnownAccount { id, name }))
    }

    /// As it is stored, which another tab may have just changed.
    fn owner(self) -> Owner {
        self.play.act(|session| {
            session.follow_owner();
            session.owner()
        })
    }

    /// Whether this browser has games, bests or lessons that are no account's.
    pub async fn has_guest_progress(self) -> bool {
        if self.owner() != Owner::Guest {
            return false;
        }
        let history = archive::ask::<Overview>(self.play, Request::Overview(None)).await.answer;
        // A history that cannot be read now may still be someone's.
        let has_history =
            history.map_or_else(|error| error != StorageError::Blocked, |all| !all.tallies.is_empty());
        has_history || self.play.peek(Session::has_progress)
    }

    /// Call it once the server has signed the player in.
    pub async fn signed_in(self, keeps_guest_progress: bool) {
        // With nothing to keep, the settings and the board are still this person's.
        let keeps =
            self.owner() == Owner::Guest && (keeps_guest_progress || !self.has_guest_progress().await);
        if self.whoami.update().await {
            self.make_owner(keeps).await;
        }
    }

    /// Makes the signed-in account the owner, with or without what the guest has played.
    async fn make_owner(self, keeps_guest_progress: bool) {
        let Some(Some(account)) = self.signed_in_account() else { return };
        self.play.act(|session| session.sign_in(&account, keeps_guest_progress));
        set_if_changed(self.has_lost_session, false);
        self.start_afresh();
        self.sync_now();
        self.look_at_signed_out_accounts().await;
    }

    /// The player's answer to whether the [`unclaimed`](Self::unclaimed) progress is theirs.
    pub async fn claim(self, is_theirs: bool) {
        match self.unclaimed.get_untracked() {
            None => {}
            Some(Owner::Guest) => self.make_owner(is_theirs).await,
            Some(lost) => {
                // One history is moved at a time. If the guest's cannot be, it stays the guest's.
                let _ = self.finish_joining().await;
                if self.unclaimed.get_untracked().as_ref() != Some(&lost) {
                    return;
                }
                self.play.act(|session| {
                    if is_theirs { session.take_over(&lost) } else { session.disclaim_lost_account() }
                });
                self.start_afresh();
                self.sync_now();
            }
        }
    }

    /// Call it once the server has signed the player out, or deleted them.
    pub async fn signed_out(self) {
        self.whoami.update().await;
        self.disown().await;
    }

    async fn disown(self) {
        self.play.act(Session::sign_out);
        self.start_afresh();
        self.erase_deleted_accounts().await;
    }

    pub(super) fn start_afresh(self) {
        set_if_changed(self.unclaimed, None);
        set_if_changed(self.state, None);
        set_if_changed(self.standing, Standing::Syncing);
        self.run.write_value().forget_what_is_done();
    }

    /// Brings the owner into line with the server's word. A session can end elsewhere, and can outlive this browser's storage.
    pub(super) async fn check_owner(self) {
        let owner = self.owner();
        let agrees =
            |account: &Option<KnownAccount>| account.as_ref().map(|it| it.id.as_str()) == owner.account();
        let Some(mut account) = self.signed_in_account() else { return };
        // Another tab may have signed in or out since the server said that.
        if !agrees(&account) {
            if !self.whoami.update().await || self.owner() != owner {
                return;
            }
            account = self.signed_in_account().flatten();
        }
        match &account {
            Some(known) if agrees(&account) => {
                self.play.act(|session| session.sign_in(known, false));
                self.sync_now();
                self.look_at_signed_out_accounts().await;
            }
            None if owner != Owner::Guest => {
                self.play.act(Session::lose_session);
                set_if_changed(self.has_lost_session, true);
                self.disown().await;
            }
            None => self.disown().await,
            Some(_) if owner != Owner::Guest => self.make_owner(false).await,
            Some(_) if self.has_guest_progress().await => {
                // The form that signed in may have had its answer meanwhile.
                if self.owner() == Owner::Guest {
                    set_if_changed(self.unclaimed, Some(Owner::Guest));
                }
            }
            Some(_) if self.owner() == Owner::Guest => self.make_owner(true).await,
            Some(_) => {}
        }
    }

    /// Moves the history of the owner whose other data has been taken over. It reads all of that, so a failure is not tried again at once.
    pub(super) async fn finish_joining(self) -> Result<(), StorageError> {
        let Some(other) = self.play.peek(Session::joining) else { return Ok(()) };
        if let Some(error) = self.run.read_value().joining_error.clone() {
            return Err(error);
        }
        let (owner, moved) =
            (self.owner(), archive::ask::<()>(self.play, Request::TakeOver(other.clone())).await.answer);
        if self.owner() == owner && self.play.peek(Session::joining) == Some(other) {
            self.run.write_value().joining_error = moved.clone().err();
            if moved.is_ok() {
                self.play.act(Session::end_joining);
                self.note_news();
            }
        }
        moved
    }

    /// Erases those that have been deleted, and then asks the player about one that the site has lost.
    async fn look_at_signed_out_accounts(self) {
        let is_up_to_date = self.erase_deleted_accounts().await;
        set_if_changed(self.unclaimed, self.play.peek(Session::lost_account).filter(|_| is_up_to_date));
    }

    /// Of those that are signed out here. It says whether none is left that the server has deleted.
    async fn erase_deleted_accounts(self) -> bool {
        let owner = self.owner();
        let known = self.play.peek(Session::known_accounts).into_iter().map(|known| known.id);
        let signed_out: Vec<String> = known.filter(|id| owner.account() != Some(id)).collect();
        for some in signed_out.chunks(MOST_ACCOUNT_IDS) {
            let asked = AccountIds { accounts: some.to_vec() };
            let Ok(deleted) = http::post::<AccountIds>(&urls::api("sync/deleted-accounts"), &asked).await
            else {
                return false;
            };
            for id in deleted.accounts {
                if archive::erase_of(&Owner::Account(id.clone())).await.is_err() {
                    return false;
                }
                self.play.act(|session| session.forget_account(&id));
            }
        }
        true
    }
}
