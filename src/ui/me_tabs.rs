//! The links between the pages under Me: who the player is in, a row of tabs out.

use leptos::prelude::*;
use minesweeper_protocol::{accounts::Me, urls};

use super::button::Chip;
use crate::platform::language::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MeTab {
    Progress,
    Profile,
    Account,
    Admin,
}

#[component]
pub fn MeTabs(current: MeTab, me: Me, has_ranked: bool) -> impl IntoView {
    let tab = move |tab: MeTab, label: String, href: String| view! { <Chip label href is_current=tab == current /> };
    let profile = me.player.filter(|_| has_ranked).map(urls::player);
    let account = if me.name.is_some() { t!("site-tab-account") } else { t!("site-tab-sign-in") };
    view! {
        <nav class="switch tabs" aria-label=t!("place-me")>
            {tab(MeTab::Progress, t!("site-tab-progress"), urls::progress())}
            {profile.map(|href| tab(MeTab::Profile, t!("site-tab-profile"), href))}
            {tab(MeTab::Account, account, urls::account())}
            {me.admin.then(|| tab(MeTab::Admin, t!("site-tab-admin"), urls::admin()))}
        </nav>
    }
    .into_any()
}
