//! The ways in for a file or a text: dropped or pasted anywhere on the page, or picked or typed in a dialog.

use gloo_file::Blob;
use leptos::{ev, html, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_formats::Content;
use web_sys::{DataTransfer, Event};

use super::{
    files::{read_bytes, read_file},
    state::AnalysisState,
};
use crate::{
    platform::{events, files},
    ui::{Button, Dialog, Warning},
};

const KINDS: &str = "A replay (EVF, AVF, RMV, MVF, RAWVF), a board (MBF, a PTTACG link, a game ID of Tatham’s Mines), \
    or a position from JSMinesweeper or from here. It stays on this device. You can also drop or paste it on the page.";

#[component]
pub fn Opener(analysis: AnalysisState, open: RwSignal<bool>) -> impl IntoView {
    let take = move |opened: Result<Content, String>| match opened {
        Ok(content) => {
            open.set(false);
            analysis.open(content);
        }
        Err(words) => analysis.refusal.set(Some(words)),
    };
    let receive = move |blob: Blob| {
        spawn_local(async move {
            let opened = read_file(&blob).await;
            if !open.is_disposed() {
                take(opened);
            }
        });
    };
    let receive_transfer = move |event: &Event, transfer: Option<DataTransfer>| {
        if let Some(blob) = transfer.as_ref().and_then(files::brought_by) {
            event.prevent_default();
            receive(blob);
        }
    };
    let _ = use_event_listener(use_window(), ev::dragover, |event| event.prevent_default());
    let _ = use_event_listener(use_window(), ev::drop, move |event| {
        receive_transfer(&event, event.data_transfer())
    });
    let _ = use_event_listener(use_window(), ev::paste, move |event| {
        if !events::target_is(&event, "input, textarea") {
            receive_transfer(&event, event.clipboard_data());
        }
    });
    let picker = NodeRef::<html::Input>::new();
    let field = NodeRef::<html::Textarea>::new();
    let pick = move || picker.get().into_iter().for_each(|picker| picker.click());
    let take_text = move || {
        let text = field.get().map(|field| field.value()).unwrap_or_default();
        take(read_bytes(text.as_bytes()));
    };
    view! {
        <Dialog title="Open a file" open>
            <div class="opener">
                <p>{KINDS}</p>
                <input
                    type="file"
                    hidden
                    node_ref=picker
                    on:change:target=move |event| {
                        files::take_picked(&event.target()).into_iter().for_each(receive)
                    }
                />
                <Button class="primary" on_press=pick>
                    "Choose a file"
                </Button>
                <label>
                    "Or paste a link, a game ID or rows"
                    <textarea node_ref=field rows="4" spellcheck="false" autocapitalize="off"></textarea>
                </label>
                {move || analysis.refusal.get().map(|words| view! { <Warning words /> })}
                <Button on_press=take_text>"Open the text"</Button>
            </div>
        </Dialog>
    }
    .into_any()
}
