//! The page for an account: its details from the server in, a panel for each thing that can be changed out.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_protocol::{
    accounts::{AccountDetails, Confirmation, NewPassword, VisibilityChange},
    urls,
};
use minesweeper_session::ranked::reply::Fault;
use minesweeper_text::{Text, text};

use super::{
    devices::Devices,
    form::{Fields, Form, KnownName, NewPasswordField, PasswordField, Submit, is_refusal, sender},
    links::{ExportLink, ProfileLink},
    recovery_code::{CodeStanding, MakeCode},
    state::{AccountState, Notice},
    waiting::Waiting,
};
use crate::{
    features::me::sync::SyncSettings,
    platform::http,
    play::Play,
    ui::{Words, pause_presses, say, t},
};

#[derive(Clone, Copy)]
struct Details {
    state: AccountState,
    /// The latest that arrived, which a later failure leaves on the page.
    known: RwSignal<Option<AccountDetails>>,
    fault: RwSignal<Option<Fault>>,
}

impl Details {
    fn fetch(self) {
        self.fault.try_set(None);
        spawn_local(async move {
            match http::get(&urls::api("account/details")).await {
                Ok(details) => drop(self.known.try_set(Some(details))),
                Err(fault) => {
                    // Another device may have signed this one out.
                    if is_refusal(&fault, "signed_out") {
                        self.state.whoami.update().await;
                    }
                    self.fault.try_set(Some(fault));
                }
            }
        });
    }

    fn read<T: Default>(self, part: impl FnOnce(&AccountDetails) -> T) -> T {
        self.known.read().as_ref().map(part).unwrap_or_default()
    }
}

#[component]
pub fn SignedIn(state: AccountState, name: String) -> impl IntoView {
    let details = Details { state, known: RwSignal::new(None), fault: RwSignal::new(None) };
    details.fetch();
    let _ = use_event_listener(use_window(), ev::visibilitychange, move |_| {
        if !document().hidden() {
            details.fetch();
        }
    });
    let waiting = move || view! { <Waiting fault=details.fault on_retry=move || details.fetch() /> };
    view! {
        <Show when=move || details.known.read().is_some() fallback=waiting>
            <Panels state details name=name.clone() />
        </Show>
    }
    .into_any()
}

#[component]
fn Panels(state: AccountState, details: Details, name: String) -> impl IntoView {
    let has_ranked = expect_context::<Play>().site.read_value().has_ranked;
    let standing = move || {
        // It changes as a code is settled.
        state.new_code.track();
        match details.read(|details| details.has_recovery_code) {
            false => CodeStanding::Missing,
            true if state.is_code_unsaved() => CodeStanding::Unsaved,
            true => CodeStanding::Saved,
        }
    };
    let has_code = untrack(standing) == CodeStanding::Saved;
    // A new password ends the code. The form then says so where it stands.
    let make_code = move || {
        let name = name.clone();
        let form = move |standing| view! { <MakeCode state name=name.clone() standing /> };
        view! { <For each=move || [standing()] key=|&standing| standing children=form /> }
    };
    view! {
        <div class="panels" use:pause_presses>
            <div class="column">
                {(!has_code).then(&make_code)} <SyncSettings />
                <Devices state devices=move || details.read(|details| details.devices.clone()) />
                {has_ranked.then(|| view! { <Leaderboards details /> })}
                <section class="panel" aria-label=t!("account-data")>
                    <h2>{t!("account-data")}</h2>
                    <ExportLink />
                </section>
            </div>
            <div class="column">
                <ChangePassword details />
                {has_code.then(&make_code)}
                <DeleteAccount state />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Leaderboards(details: Details) -> impl IntoView {
    let is_hidden = move || details.read(|details| details.hidden);
    let may_choose = move || !details.read(|details| details.hidden_by_host);
    let send = sender(move |_| {
        let hidden = !untrack(is_hidden);
        async move {
            http::patch::<()>(&urls::api("account"), &VisibilityChange { hidden }).await?;
            details.known.try_update(|known| known.iter_mut().for_each(|known| known.hidden = hidden));
            Ok(())
        }
    });
    let standing = move || match (may_choose(), is_hidden()) {
        (false, _) => t!("account-hidden-by-host"),
        (true, true) => t!("account-hidden"),
        (true, false) => t!("account-listed"),
    };
    let button = move || if is_hidden() { t!("account-show-button") } else { t!("account-hide-button") };
    let player = untrack(|| details.state.player()).unwrap_or_default();
    view! {
        <Form label=t!("account-leaderboards") send>
            <p aria-live="polite">
                <Words text=standing />
            </p>
            <ProfileLink player is_public=move || may_choose() && !is_hidden() />
            <Show when=may_choose>
                <Submit>
                    <Words text=button />
                </Submit>
            </Show>
        </Form>
    }
    .into_any()
}

#[component]
fn ChangePassword(details: Details) -> impl IntoView {
    let said = RwSignal::new(String::new());
    let send = sender(move |fields: Fields| async move {
        said.try_set(String::new());
        let change = NewPassword {
            password: fields.get("password"),
            new_password: fields.get("new_password"),
            request_id: fields.request_id.clone(),
        };
        http::put::<()>(&urls::api("account/password"), &change).await?;
        fields.clear();
        details.state.settle_code();
        let had_code = details
            .known
            .try_with_untracked(|known| known.as_ref().is_some_and(|known| known.has_recovery_code));
        let code_ended = if had_code == Some(true) { text!("account-code-ended") } else { Text::Empty };
        said.try_set(say(&Text::sentences([text!("account-password-changed"), code_ended])));
        // The other devices and the recovery code have gone.
        details.fetch();
        Ok(())
    });
    view! {
        <Form label=t!("account-password") send>
            <KnownName />
            <PasswordField label=t!("account-current-password") />
            <NewPasswordField label=t!("account-new-password") name="new_password" />
            <div class="acts">
                <Submit>{t!("account-change-password")}</Submit>
                <p role="status">
                    <Words text=said />
                </p>
            </div>
        </Form>
    }
    .into_any()
}

#[component]
fn DeleteAccount(state: AccountState) -> impl IntoView {
    let send = sender(move |fields: Fields| async move {
        let confirmation = Confirmation { password: fields.get("password") };
        let notice = match http::delete(&urls::api("account"), &confirmation).await {
            Ok(()) => Notice::Deleted,
            // An earlier try may have succeeded, and lost its reply.
            Err(fault) if is_refusal(&fault, "signed_out") => Notice::AlreadyDeleted,
            Err(fault) => return Err(fault),
        };
        state.leave(Some(notice)).await;
        Ok(())
    });
    view! {
        <Form label=t!("account-delete-heading") send>
            <p>{t!("account-delete-everywhere")}</p>
            <KnownName />
            <PasswordField />
            <Submit class="warning">{t!("account-delete-button")}</Submit>
        </Form>
    }
    .into_any()
}
