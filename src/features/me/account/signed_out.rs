//! The page for a visitor with no account: the site's switches in, the ways in and a guest's data out.

use leptos::prelude::*;

use super::{
    entering::{Recover, SignIn, SignUp},
    guest::GuestData,
    state::AccountState,
};
use crate::{play::Play, ui::t};

#[component]
pub fn SignedOut(state: AccountState) -> impl IntoView {
    let site = expect_context::<Play>().site.read_value();
    let purpose = match (site.has_sign_up, site.has_sync, site.has_ranked) {
        (false, _, _) => t!("account-sign-up-closed"),
        (true, true, _) => t!("account-why-sync"),
        (true, false, true) => t!("account-why-leaderboards"),
        (true, false, false) => t!("account-no-name-needed"),
    };
    view! {
        <p>{purpose}</p>
        <div class="panels">
            {site.has_sign_up.then(|| view! { <SignUp state /> })} <div class="column">
                <SignIn state />
                <Recover state />
            </div>
        </div>
        <For each=move || state.player() key=String::clone let:player>
            <GuestData state player />
        </For>
    }
    .into_any()
}
