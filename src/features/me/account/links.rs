//! Where the account page leads, for a guest and for an account alike.

use leptos::prelude::*;
use minesweeper_protocol::urls;

use crate::{
    play::Play,
    ui::{Words, t},
};

/// Progress, with its question about erasing everything already open.
pub fn erase_browser_url() -> String {
    urls::progress() + "?erase=all"
}

#[component]
pub fn ExportLink() -> impl IntoView {
    view! {
        <a href=urls::api("account") rel="external">
            {t!("account-export")}
        </a>
    }
    .into_any()
}

/// Without `public`, the address of one's own profile leads to Progress.
#[component]
pub fn ProfileLink(player: String, #[prop(into)] is_public: Signal<bool>) -> impl IntoView {
    let label =
        move || if is_public.get() { t!("account-public-profile") } else { t!("account-private-profile") };
    expect_context::<Play>().site.read_value().has_ranked.then(|| {
        view! {
            <a href=format!("{}?public=1", urls::player(player))>
                <Words text=label />
            </a>
        }
    })
}
