//! The pieces that the server's pages share.

use leptos::prelude::*;
use minesweeper_protocol::urls;
use minesweeper_words as words;

use super::visitor::Visitor;
use crate::server::state::Server;

impl Server {
    /// The links between the pages of ranked play and the account. `current` is a label, or empty.
    pub fn tabs(&self, current: &'static str, visitor: &Visitor) -> AnyView {
        let (has_ranked, mut tabs) = (self.site().has_ranked, Vec::new());
        if has_ranked {
            tabs.extend([("Scores", urls::leaderboards()), ("Daily", urls::daily())]);
            tabs.extend(visitor.caller.id().map(|id| ("Profile", urls::player(id))));
        }
        tabs.push((if visitor.caller.account().is_ok() { "Account" } else { "Sign in" }, urls::account()));
        tabs.extend(visitor.caller.admin().map(|_| ("Admin", urls::admin())));
        if tabs.len() == 1 {
            return ().into_any();
        }
        let tabs =
            tabs.into_iter().map(|(label, href)| view! { <Chip label href is_current=label == current /> });
        view! {
            <nav class="switch tabs" aria-label="Ranked play">
                {tabs.collect_view()}
            </nav>
        }
        .into_any()
    }
}

/// It takes the focus, which brings it and the fields below it into view, and has it read out.
pub fn warning(words: String) -> AnyView {
    view! {
        <p
            class="warning"
            role="alert"
            tabindex="-1"
            autofocus
            style="scroll-margin-bottom:18rem;outline:none"
        >
            {words}
        </p>
    }
    .into_any()
}

/// A field by which a form is known if it is sent again.
pub fn request_id() -> impl IntoView {
    view! { <input type="hidden" name="request_id" value=hex::encode(rand::random::<[u8; 16]>()) /> }
}

#[component]
pub fn Chip(#[prop(into)] label: String, href: String, is_current: bool) -> impl IntoView {
    view! {
        <a class="button" href=href aria-current=is_current.then_some("true")>
            {label}
        </a>
    }
    .into_any()
}

pub fn seconds(ms: i64) -> String {
    format!("{} s", words::seconds(ms.try_into().unwrap_or(u32::MAX)))
}
