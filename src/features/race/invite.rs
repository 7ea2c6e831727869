//! The way into a race for others: its link, to copy, and its QR code.

use leptos::{html::Input, prelude::*, task::spawn_local};
use minesweeper_protocol::urls;

use super::room::Room;
use crate::{
    platform::{dom, feedback, history},
    ui::{Button, Icon, Words},
};

const ONLY_HERE: &str = "This address works only on this computer. Open the site by its address on your network, \
    and the link will work on phones too.";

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
            said.try_set(String::from(if is_copied {
                "The link is copied."
            } else {
                "Copy the selected link."
            }));
        });
    };
    view! {
        <div class="invite">
            <img src=room.url("/qr") width="222" height="222" alt="A QR code of the race’s link" />
            <div class="link">
                <input
                    readonly
                    aria-label="The race’s link"
                    data-testid="race-link"
                    value=link
                    node_ref=field
                    on:focus:target=|event| event.target().select()
                />
                <Button icon=Icon::Share on_press=copy>
                    "Copy"
                </Button>
            </div>
            <small role="status">
                <Words text=move || said.get() />
            </small>
            {is_loopback(&origin).then(|| view! { <small>{ONLY_HERE}</small> })}
        </div>
    }
}
