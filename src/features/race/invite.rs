//! The way into a race for others: its link, to copy, and its QR code.

use leptos::{html::Input, prelude::*, task::spawn_local};
use minesweeper_protocol::urls;

use super::room::Room;
use crate::{
    platform::{dom, feedback, history},
    ui::{Button, Icon, Words, t},
};

fn is_loopback(origin: &str) -> bool {
    ["://localhost", "://127.", "://[::1]"].iter().any(|host| origin.contains(host))
}

#[component]
pub fn Invite(room: Room) -> impl IntoView {
    let origin = history::origin();
    let link = format!("{origin}{}", urls::race(room.id.get_value()));
    let said = RwSignal::new(String::new());
    let field = NodeRef::<Input>::new();
    let to_copy = link.clone();
    let copy = move || {
        let link = to_copy.clone();
        spawn_local(async move {
            let is_copied = feedback::copy(&link).await;
            // Plain HTTP has no clipboard.
            if let Some(field) = field.try_get_untracked().flatten().filter(|_| !is_copied) {
                dom::focus_without_scrolling(&field);
            }
            said.try_set(if is_copied { t!("race-link-copied") } else { t!("race-link-selected") });
        });
    };
    view! {
        <div class="invite">
            <img src=room.url("/qr") width="222" height="222" alt=t!("race-qr-code") />
            <div class="link">
                <input
                    readonly
                    dir="ltr"
                    aria-label=t!("race-link")
                    data-testid="race-link"
                    value=link
                    node_ref=field
                    on:focus:target=|event| event.target().select()
                />
                <Button icon=Icon::Share on_press=copy>
                    {t!("race-copy")}
                </Button>
            </div>
            <small role="status">
                <Words text=move || said.get() />
            </small>
            {is_loopback(&origin).then(|| view! { <small>{t!("race-link-local")}</small> })}
        </div>
    }
}
