//! A file that is dropped on any page: a replay, a board or a position in; the page that shows it, or the reason, out.

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::hooks::use_location;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_protocol::urls;
use minesweeper_text::{Text, text};

use crate::{
    features::analyse::OPEN_DROPPED,
    platform::{files, history},
    play::Play,
    ui::{Dialog, Warning, say, t},
};

#[component]
pub fn DroppedFiles(play: Play) -> impl IntoView {
    let go = history::use_go();
    let path = use_location().pathname;
    let refusal = StoredValue::new(Text::Empty);
    let is_refused = RwSignal::new(false);
    let done = Callback::new(move |opened: Result<String, Text>| match opened {
        Ok(address) => go.run(address),
        Err(words) => {
            refusal.set_value(words);
            is_refused.set(true);
        }
    });
    let _ = use_event_listener(use_window(), ev::dragover, |event| {
        if event.data_transfer().as_ref().is_some_and(files::has_file) {
            event.prevent_default();
        }
    });
    let _ = use_event_listener(use_window(), ev::drop, move |event| {
        // The analysis board takes a position into its own editor.
        let transfer =
            event.data_transfer().filter(|it| files::has_file(it) && path.get_untracked() != urls::analyse());
        let Some(file) = transfer.as_ref().and_then(files::brought_by) else { return };
        event.prevent_default();
        is_refused.set(false);
        spawn_local(async move {
            match OPEN_DROPPED.load().await {
                Some(open) => open(play, file, done),
                None => done.run(Err(text!("site-unloaded-file-reader"))),
            }
        });
    });
    view! {
        <Dialog title=t!("site-open-file") open=is_refused>
            <Warning words=say(&refusal.read_value()) />
        </Dialog>
    }
}
