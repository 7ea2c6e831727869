//! The links between the pages under Me: who the player is in, a row of tabs out.

use leptos::prelude::*;
use minesweeper_protocol::{accounts::Me, urls};

use super::button::Chip;
use crate::platform::language::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MeTab {
    Progress,
    Account,
    Admin,
}

#[component]
pub fn MeTabs(current: MeTab, me: Me) -> impl IntoView {
    let tab = move |tab: MeTab, label: String, href: String| view! { <Chip label href is_current=tab == current /> };
    let account = if me.name.is_some() { t!("site-tab-account") } else { t!("site-tab-sign-in") };
    view! {
        <nav class="switch tabs" aria-label=t!("place-me")>
            {tab(MeTab::Progress, t!("site-tab-progress"), urls::progress())}
            {tab(MeTab::Account, account, urls::account())}
            {me.admin.then(|| tab(MeTab::Admin, t!("site-tab-admin"), urls::admin()))}
        </nav>
    }
    .into_any()
}
