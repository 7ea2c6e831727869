//! What every page under Me has around it: who the player is in; their name, the tabs and the host's links out.

use leptos::prelude::*;

use super::sync::{SyncQuestions, SyncStatus};
use crate::{
    play::{Play, Whoami},
    ui::{Glyph, HostLinks, Icon, MeTab, MeTabs, Words, t},
};

#[component]
pub fn MeFrame(current: MeTab, children: Children) -> impl IntoView {
    let links = expect_context::<Play>().site.read_value().links.clone();
    let whoami = expect_context::<Whoami>();
    whoami.refresh();
    let name = move || match whoami.me.get() {
        Some(me) => me.name.unwrap_or_else(|| t!("account-guest")),
        None => t!("place-me"),
    };
    let standing = move || [whoami.me.get().map(|me| (me.name.is_some(), me.admin)).unwrap_or_default()];
    let tabs = move |_| view! { <MeTabs current me=whoami.me.get_untracked().unwrap_or_default() /> };
    view! {
        <main class="page me" class:progress=current == MeTab::Progress>
            <div class="me-head">
                <Glyph icon=Icon::User />
                <div class="me-name">
                    <h1>
                        <bdi translate="no">
                            <Words text=name />
                        </bdi>
                    </h1>
                    <SyncStatus />
                </div>
                <For each=standing key=|standing| *standing children=tabs />
            </div>
            <SyncQuestions />
            {children()}
            <HostLinks links />
        </main>
    }
    .into_any()
}
