//! The pieces that the server's pages share.

use leptos::prelude::*;

use minesweeper_text::{Text, text};
use minesweeper_words as words;

use super::visitor::Visitor;
use crate::{
    server::state::Server,
    ui::{MeTab, MeTabs},
};

impl Server {
    pub fn tabs(&self, current: MeTab, visitor: &Visitor) -> AnyView {
        view! { <MeTabs current me=visitor.caller.describe() /> }.into_any()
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

pub fn seconds(ms: i64) -> Text {
    text!("seconds-short", seconds = words::seconds(ms.try_into().unwrap_or(u32::MAX)))
}
