//! A new recovery code: how long its tab keeps it, and the mark that it leaves.

use super::browser::{Browser, Tab};
use crate::sync::{KnownAccount, NewCode};

fn account(name: &str) -> KnownAccount {
    KnownAccount { id: name.to_lowercase(), name: name.into() }
}

fn code(code: &str) -> NewCode {
    NewCode { name: "Ada".into(), code: code.into() }
}

/// The page is reloaded between the server's reply and the change of owner.
fn signed_up(browser: &Browser) -> Tab {
    let mut tab = browser.open("");
    tab.session.keep_recovery_code(code("first"));
    tab.reload();
    tab.session.sign_in(&account("Ada"), true);
    tab
}

#[test]
fn a_code_outlasts_a_reload_until_it_is_saved_and_other_tabs_see_only_its_mark() {
    let browser = Browser::default();
    let mut tab = signed_up(&browser);
    let other = browser.open("");
    assert!(other.session.storage().is_code_unsaved() && other.session.new_recovery_code().is_none());
    tab.reload();
    assert_eq!(tab.session.new_recovery_code(), Some(code("first")));
    tab.session.storage().settle_code();
    assert!(!tab.session.storage().is_code_unsaved() && tab.session.new_recovery_code().is_none());
}

#[test]
fn a_sign_out_in_any_tab_drops_the_code_and_the_mark_waits_for_its_account() {
    for is_elsewhere in [false, true] {
        let browser = Browser::default();
        let mut tab = signed_up(&browser);
        if is_elsewhere {
            browser.open("").session.sign_out();
            tab.reload();
        }
        tab.session.sign_out();
        assert!(!tab.session.storage().is_code_unsaved());
        tab.session.sign_in(&account("Ada"), false);
        assert!(tab.session.storage().is_code_unsaved() && tab.session.new_recovery_code().is_none());
    }
}

#[test]
fn a_later_code_or_another_account_drops_it() {
    let browser = Browser::default();
    let mut tab = signed_up(&browser);
    browser.open("").session.keep_recovery_code(code("second"));
    tab.reload();
    assert_eq!(tab.session.new_recovery_code(), None);

    let mut tab = Browser::default().open("");
    tab.session.keep_recovery_code(code("first"));
    tab.session.sign_in(&account("Bo"), true);
    assert!(!tab.session.storage().is_code_unsaved() && tab.session.new_recovery_code().is_none());
}
