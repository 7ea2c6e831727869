//! The three ways into an account: signing up, signing in and recovery. Each first asks whose the guest's games are.

use leptos::prelude::*;
use minesweeper_protocol::{
    accounts::{Account, Credentials, NewAccount, Recovery},
    urls,
};
use minesweeper_session::ranked::reply::Fault;

use super::{
    form::{CodeField, Fields, Form, NameField, NewPasswordField, PasswordField, Submit, sender},
    state::{AccountState, Notice},
};
use crate::{
    platform::http,
    play::Play,
    ui::{t, take_focus},
};

/// The values of the question's two buttons.
const KEEP: &str = "keep";
const LEAVE: &str = "leave";

#[derive(Clone, Copy, PartialEq)]
enum Way {
    SignUp,
    SignIn,
    Recovery,
}

impl Way {
    async fn request(self, fields: Fields, keep_guest_games: bool) -> Result<Account, Fault> {
        let name = fields.get("name");
        let password = fields.get("password");
        let request_id = fields.request_id.clone();
        match self {
            Self::SignUp => {
                let join_code = fields.get("join_code");
                let account = NewAccount { name, password, join_code, request_id, keep_guest_games };
                http::post(&urls::api("accounts"), &account).await
            }
            Self::SignIn => {
                http::post(&urls::api("session"), &Credentials { name, password, keep_guest_games }).await
            }
            Self::Recovery => {
                let recovery_code = fields.get("recovery_code");
                let new_password = fields.get("new_password");
                let recovery = Recovery { name, recovery_code, new_password, request_id, keep_guest_games };
                http::post(&urls::api("recovery"), &recovery).await
            }
        }
    }
}

#[component]
fn EnteringForm(
    state: AccountState,
    way: Way,
    label: String,
    button: String,
    children: Children,
) -> impl IntoView {
    // Each time that the question is put, it takes the focus again.
    let times_asked = RwSignal::new(0);
    let send = sender(move |fields: Fields| async move {
        let answer = fields.button.as_deref().map(|button| button == KEEP);
        if answer.is_none() && (untrack(|| state.player()).is_some() || state.sync.has_guest_progress().await)
        {
            times_asked.try_update(|times| *times += 1);
            return Ok(());
        }
        let keeps_guest_games = answer.unwrap_or(false);
        let account = way.request(fields, keeps_guest_games).await?;
        state.enter(account, keeps_guest_games, (way == Way::Recovery).then_some(Notice::Recovered)).await
    });
    let question = move || Some(times_asked.get()).filter(|&times| times > 0);
    view! {
        <Form label send is_part=way == Way::Recovery>
            {children()}
            <Submit class="primary">{button}</Submit>
            <For each=question key=|times| *times children=|_| view! { <WhoseGames /> } />
        </Form>
    }
    .into_any()
}

/// It comes after the form's own button, so neither a second Enter nor a second tap answers it.
#[component]
fn WhoseGames() -> impl IntoView {
    view! {
        <div class="question" role="group" aria-label=t!("account-whose-games") tabindex="-1" use:take_focus>
            <h3>{t!("account-whose-games")}</h3>
            <p>{t!("account-whose-games-note")}</p>
            <div class="acts">
                <button tabindex="0" value=KEEP>
                    {t!("account-games-mine")}
                </button>
                <button tabindex="0" value=LEAVE>
                    {t!("account-games-not-mine")}
                </button>
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn SignUp(state: AccountState) -> impl IntoView {
    let site = expect_context::<Play>().site;
    let needs_join_code = site.read_value().needs_join_code;
    let has_sync = site.read_value().has_sync;
    view! {
        <EnteringForm
            state
            way=Way::SignUp
            label=t!("account-sign-up-heading")
            button=t!("account-sign-up-button")
        >
            <NameField />
            <NewPasswordField label=t!("account-password") name="password" />
            {needs_join_code.then(|| view! { <CodeField label=t!("account-join-code") name="join_code" /> })}
            {has_sync.then(|| view! { <small>{t!("account-sign-up-kept")}</small> })}
        </EnteringForm>
    }
    .into_any()
}

#[component]
pub fn SignIn(state: AccountState) -> impl IntoView {
    let has_sync = expect_context::<Play>().site.read_value().has_sync;
    view! {
        <EnteringForm
            state
            way=Way::SignIn
            label=t!("account-sign-in-heading")
            button=t!("account-sign-in-button")
        >
            <NameField />
            <PasswordField />
            {has_sync.then(|| view! { <small>{t!("account-sign-in-kept")}</small> })}
        </EnteringForm>
    }
    .into_any()
}

#[component]
pub fn Recover(state: AccountState) -> impl IntoView {
    let has_sync = expect_context::<Play>().site.read_value().has_sync;
    view! {
        <details class="panel">
            <summary>{t!("account-forgot")}</summary>
            <EnteringForm
                state
                way=Way::Recovery
                label=t!("account-forgot")
                button=t!("account-recover-button")
            >
                <p>{t!("account-recover-note")}</p>
                <NameField />
                <CodeField label=t!("account-code") name="recovery_code" />
                <NewPasswordField label=t!("account-new-password") name="new_password" />
                {has_sync.then(|| view! { <small>{t!("account-sign-in-kept")}</small> })}
            </EnteringForm>
        </details>
    }
    .into_any()
}
