//! What the parts of the account page share: a change of who is signed in goes in, and what to tell the player out.

use leptos::prelude::*;
use minesweeper_protocol::accounts::Account;
use minesweeper_session::{ranked::reply::Fault, session::Session, sync::NewCode};

use crate::{
    play::{AccountSync, Play, Whoami},
    ui::{lasting_signal, pause_after_answer},
};

/// What a form did before it left the page.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Notice {
    Recovered,
    Deleted,
    AlreadyDeleted,
    GuestDeleted,
    GuestAlreadyDeleted,
    NoLongerGuest,
}

impl Notice {
    pub fn is_for_account(self) -> bool {
        matches!(self, Self::Recovered | Self::NoLongerGuest)
    }
}

/// Signing in or out draws the whole screen afresh, so its signals are lasting ones, and are set before that.
#[derive(Clone, Copy)]
pub struct AccountState {
    play: Play,
    pub whoami: Whoami,
    pub sync: AccountSync,
    /// It shows only while its account is signed in.
    pub new_code: RwSignal<Option<NewCode>>,
    pub notice: RwSignal<Option<Notice>>,
}

impl AccountState {
    pub fn new() -> Self {
        let play = expect_context::<Play>();
        Self {
            play,
            whoami: expect_context(),
            sync: expect_context(),
            new_code: lasting_signal("account-new-code", play.peek(Session::new_recovery_code)),
            notice: lasting_signal("account-notice", None),
        }
    }

    pub fn is_signed_in(self) -> bool {
        self.whoami.me.with(|me| me.as_ref().is_some_and(|me| me.name.is_some()))
    }

    /// The id that the server knows the visitor by, as a guest or as an account.
    pub fn player(self) -> Option<String> {
        self.whoami.me.with(|me| me.as_ref()?.player.clone())
    }

    /// The server has made a code. It is kept even if the player has gone to another page meanwhile.
    pub fn show_code(self, new_code: NewCode) {
        self.play.act(|session| session.keep_recovery_code(new_code.clone()));
        self.new_code.try_set(Some(new_code));
    }

    pub fn is_code_unsaved(self) -> bool {
        self.play.storage().is_code_unsaved()
    }

    /// The player has saved the code, or it has ended.
    pub fn settle_code(self) {
        self.play.storage().settle_code();
        self.new_code.try_set(None);
    }

    /// The server has signed this browser in.
    pub async fn enter(
        self,
        account: Account,
        keeps_guest_games: bool,
        notice: Option<Notice>,
    ) -> Result<(), Fault> {
        let Account { name, recovery_code } = account;
        self.prepare(recovery_code.map(|code| NewCode { name, code }), notice);
        self.sync.signed_in(keeps_guest_games).await;
        // If the line has just dropped, the form is still there, and can be sent again.
        if untrack(|| self.is_signed_in()) { Ok(()) } else { Err(Fault::Unreachable(None)) }
    }

    /// The server has signed this browser out.
    pub async fn leave(self, notice: Option<Notice>) {
        self.prepare(None, notice);
        self.sync.signed_out().await;
        // If the line has just dropped, the server's last word still names them.
        if untrack(|| self.is_signed_in()) {
            self.whoami.me.set(None);
        }
    }

    fn prepare(self, new_code: Option<NewCode>, notice: Option<Notice>) {
        match new_code {
            Some(new_code) => self.show_code(new_code),
            None => {
                self.play.storage().drop_new_code();
                self.new_code.try_set(None);
            }
        }
        // The player may have gone to another page meanwhile.
        let is_here = self.notice.try_set(notice).is_none();
        if is_here {
            pause_after_answer();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}
