//! The page's layout: who is signed in goes in; the screen for them, and what a form has just done, out.

use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_query_map;
use minesweeper_protocol::{games::GameView, urls};
use minesweeper_session::{ranked::reply::Fault, sync::NewCode};

use super::{
    links::erase_browser_url,
    recovery_code::ShowCode,
    signed_in::SignedIn,
    signed_out::SignedOut,
    state::{AccountState, Notice},
    waiting::Waiting,
};
use crate::{
    features::me::frame::MeFrame,
    platform::{history, http},
    play::{Play, Whoami},
    ui::{MeTab, pause_presses, t, take_focus},
};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Screen {
    /// The server has yet to say who this is.
    Unknown,
    SignedOut,
    NewCode(NewCode),
    SignedIn {
        name: String,
    },
}

fn screen(state: AccountState) -> Screen {
    let Some(me) = state.whoami.me.get() else { return Screen::Unknown };
    let Some(name) = me.name else { return Screen::SignedOut };
    match state.new_code.get() {
        Some(new_code) if new_code.name == name => Screen::NewCode(new_code),
        _ => Screen::SignedIn { name },
    }
}

pub fn account() -> AnyView {
    let state = AccountState::new();
    let draw = move |screen| {
        let content = match screen {
            Screen::Unknown => view! { <AskingWho whoami=state.whoami /> }.into_any(),
            Screen::SignedOut => view! { <SignedOut state /> }.into_any(),
            Screen::NewCode(new_code) => view! { <ShowCode state new_code /> }.into_any(),
            Screen::SignedIn { name } => {
                go_on_to_leaderboard();
                view! { <SignedIn state name /> }.into_any()
            }
        };
        view! {
            <div class="column" use:pause_presses>
                {content}
            </div>
        }
    };
    // Another tab may have signed in or out since, and a notice is not for whoever comes next.
    let notice = move || state.notice.get().filter(|notice| notice.is_for_account() == state.is_signed_in());
    view! {
        <MeFrame current=MeTab::Account>
            <div class="account column">
                <For each=notice key=|notice| *notice let:notice>
                    <Done notice />
                </For>
                <For each=move || [screen(state)] key=Screen::clone children=draw />
            </div>
        </MeFrame>
    }
    .into_any()
}

/// A guest's win leads here with `game`, and its player on to where it is now listed.
fn go_on_to_leaderboard() {
    let has_ranked = expect_context::<Play>().site.read_value().has_ranked;
    let is_id = |text: &String| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let Some(id) = use_query_map().read_untracked().get("game").filter(|id| has_ranked && is_id(id)) else {
        return;
    };
    let replace = history::use_replace();
    spawn_local(async move {
        if let Ok(game) = http::get::<GameView>(&urls::api(&format!("games/{id}"))).await {
            // It does nothing if the player has left meanwhile.
            replace.try_run(match game.daily {
                Some(_) => urls::daily(),
                None => urls::leaderboard(game.board, game.no_guess),
            });
        }
    });
}

#[component]
fn AskingWho(whoami: Whoami) -> impl IntoView {
    let fault = RwSignal::new(None);
    let ask = move || {
        fault.set(None);
        spawn_local(async move {
            if !whoami.update().await {
                fault.try_set(Some(Fault::Unreachable(None)));
            }
        });
    };
    ask();
    view! { <Waiting fault on_retry=ask /> }
}

#[component]
fn Done(notice: Notice) -> impl IntoView {
    let words = match notice {
        Notice::Recovered => t!("account-recovered"),
        Notice::Deleted => t!("account-deleted"),
        Notice::AlreadyDeleted => t!("account-already-deleted"),
        Notice::GuestDeleted => t!("account-guest-deleted"),
        Notice::GuestAlreadyDeleted => t!("account-guest-already-deleted"),
        Notice::NoLongerGuest => t!("account-no-longer-guest"),
    };
    let erase = matches!(notice, Notice::GuestDeleted | Notice::GuestAlreadyDeleted).then(|| {
        view! {
            <p>{t!("account-browser-untouched")}</p>
            <a class="button" href=erase_browser_url()>
                {t!("account-erase-button")}
            </a>
        }
    });
    view! {
        <div class="panel" tabindex="-1" use:take_focus>
            <p role="status">{words}</p>
            {erase}
        </div>
    }
    .into_any()
}
