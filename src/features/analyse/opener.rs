//! The ways in for a file or a text: dropped or pasted anywhere on the page, or picked or typed in a dialog.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_formats::{LARGEST_MB, read};

use super::state::{AnalysisState, refusal};
use crate::{
    platform::{
        dom,
        events::{Event, handler, on_window},
        files,
    },
    ui::{Button, Dialog, Keyed, Warning, changes, effect},
};

const KINDS: &str = "A replay (EVF, AVF, RMV, MVF, RAWVF), a board (MBF, a PTTACG link, a game ID of Tatham’s Mines), \
    or a position from JSMinesweeper or from here. It stays on this device. You can also drop or paste it on the page.";

#[component]
pub fn Opener(analysis: AnalysisState, open: RwSignal<bool>) -> impl IntoView {
    let take = move |bytes: &[u8]| match read(bytes) {
        Ok(content) => {
            open.set(false);
            analysis.open(content);
        }
        Err(error) => analysis.refusal.set(Some(refusal(&error))),
    };
    let receive = move |event: Event| {
        let Some(blob) = files::brought_by(&event) else { return };
        event.consume();
        spawn_local(async move {
            // One byte over the limit is enough to refuse it by.
            match files::read(blob, (LARGEST_MB << 20) + 1).await {
                _ if open.is_disposed() => {}
                Some(bytes) => take(&bytes),
                None => analysis
                    .refusal
                    .set(Some("That could not be read. Choose one file, not a folder.".to_owned())),
            }
        });
    };
    effect(move || {
        on_window("dragover", |event| event.consume());
        on_window("drop", receive);
        on_window("paste", move |event| {
            if !event.target().is_some_and(|target| target.matches("input, textarea")) {
                receive(event);
            }
        });
    });
    let pick = || dom::find("input[type=file]").into_iter().for_each(|picker| picker.click());
    let take_text =
        move || take(dom::find("dialog textarea").map(|field| field.value()).unwrap_or_default().as_bytes());
    view! {
        <Dialog title="Open a file" open>
            <div class="opener">
                <p>{KINDS}</p>
                <input type="file" hidden on:change=handler(receive) />
                <Button class="primary" on_press=pick>"Choose a file"</Button>
                <label>"Or paste a link, a game ID or rows"<textarea rows="4" spellcheck="false" autocapitalize="off"></textarea></label>
                <Keyed key=changes(move || analysis.refusal.get())>{analysis.refusal.get().map(|words| view! { <Warning words /> })}</Keyed>
                <Button on_press=take_text>"Open the text"</Button>
            </div>
        </Dialog>
    }
    .into_any()
}
