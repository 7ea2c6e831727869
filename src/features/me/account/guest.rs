//! What the server keeps of a guest: their id in; its terms, its export and its deletion out.

use leptos::prelude::*;
use minesweeper_protocol::{
    accounts::{Confirmation, SESSION_DAYS},
    urls,
};
use minesweeper_text::{Text, text};

use super::{
    form::{Form, Submit, is_refusal, sender},
    links::{ExportLink, ProfileLink, erase_browser_url},
    state::{AccountState, Notice},
};
use crate::{
    platform::http,
    ui::{sentence, t},
};

/// A guest has no password to confirm with, so the button is one step further in.
#[component]
pub fn GuestData(state: AccountState, player: String) -> impl IntoView {
    let send = sender(move |_| async move {
        let notice =
            match http::delete(&urls::api("account"), &Confirmation { password: String::new() }).await {
                Ok(()) => Notice::GuestDeleted,
                Err(fault) if is_refusal(&fault, "signed_out") => Notice::GuestAlreadyDeleted,
                // Another tab has signed in since this one last asked.
                Err(fault) if is_refusal(&fault, "wrong_password") => Notice::NoLongerGuest,
                Err(fault) => return Err(fault),
            };
        state.notice.try_set(Some(notice));
        state.whoami.update().await;
        Ok(())
    });
    let link = view! { <a href=erase_browser_url()>{t!("account-what-stays-link")}</a> };
    let what_stays =
        sentence(&text!("account-what-stays", link = Text::slot("link")), [("link", link.into_any())]);
    view! {
        <section class="panel" aria-label=t!("account-guest-heading")>
            <h2>{t!("account-guest-heading")}</h2>
            <p>{t!("account-guest-terms", days = SESSION_DAYS)}</p>
            <ProfileLink player is_public=false />
            <ExportLink />
            <details>
                <summary>{t!("account-guest-delete-summary")}</summary>
                <Form label=t!("account-guest-delete-summary") send is_part=true>
                    <small>{t!("account-guest-delete-caution")}" "{what_stays}</small>
                    <Submit class="warning">{t!("account-guest-delete-button")}</Submit>
                </Form>
            </details>
        </section>
    }
    .into_any()
}
