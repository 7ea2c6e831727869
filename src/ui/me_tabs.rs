//! The links between the pages under Me: who the player is in, a row of tabs out.

use leptos::prelude::*;
use minesweeper_protocol::{accounts::Me, urls};

use super::button::Chip;

/// `current` is a tab's label.
#[component]
pub fn MeTabs(current: &'static str, me: Me, has_ranked: bool) -> impl IntoView {
    let mut tabs = vec![("Progress", urls::progress())];
    tabs.extend(me.player.filter(|_| has_ranked).map(|id| ("Profile", urls::player(id))));
    tabs.push((if me.name.is_some() { "Account" } else { "Sign in" }, urls::account()));
    tabs.extend(me.admin.then(|| ("Admin", urls::admin())));
    let tab = |(label, href): (&str, String)| view! { <Chip label href is_current=label == current /> };
    view! {
        <nav class="switch tabs" aria-label="Me">
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
    .into_any()
}
