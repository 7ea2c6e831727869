//! The ways in for a file or a text: dropped or pasted anywhere on the page, or picked or typed in a dialog.

use gloo_file::Blob;
use leptos::{ev, html, prelude::*, task::spawn_local};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_formats::Content;
use minesweeper_text::Text;
use web_sys::{DataTransfer, Event};

use super::{
    files::{read_bytes, read_file},
    state::AnalysisState,
};
use crate::{
    platform::{events, files},
    ui::{Button, Dialog, Warning, say, t},
};

#[component]
pub fn Opener(analysis: AnalysisState, open: RwSignal<bool>) -> impl IntoView {
    let take = move |opened: Result<Content, Text>| match opened {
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
        <Dialog title=t!("analyse-open-file") open>
            <div class="opener">
                <p>{t!("analyse-file-kinds")}</p>
                <input
                    type="file"
                    hidden
                    node_ref=picker
                    on:change:target=move |event| {
                        files::take_picked(&event.target()).into_iter().for_each(receive)
                    }
                />
                <Button class="primary" on_press=pick>
                    {t!("analyse-choose-file")}
                </Button>
                <label>
                    {t!("analyse-paste")}
                    <textarea
                        node_ref=field
                        rows="4"
                        dir="ltr"
                        spellcheck="false"
                        autocapitalize="off"
                    ></textarea>
                </label>
                {move || analysis.refusal.get().map(|words| view! { <Warning words=say(&words) /> })}
                <Button on_press=take_text>{t!("analyse-open-text")}</Button>
            </div>
        </Dialog>
    }
    .into_any()
}
