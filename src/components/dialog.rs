//! A modal dialog. Its content exists only while it is open, so it costs the first paint nothing.

use leptos::{html, prelude::*};

use super::widgets::{button, effect, keyed, nothing};

pub fn dialog(
    title: &'static str,
    open: RwSignal<bool>,
    content: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    let body = move || {
        if !open.get() {
            return nothing();
        }
        effect(move || drop(element.get().map(|dialog| dialog.show_modal())));
        let close = button("bare", "close", "Close", move || open.set(false));
        view! { <div class="dialog-body"><div class="dialog-head"><h2>{title}</h2>{close}</div>{content()}</div> }.into_any()
    };
    effect(move || element.get().filter(|_| !open.get()).into_iter().for_each(|dialog| dialog.close()));
    // Only a click on the backdrop has the dialog itself as its target.
    let dismiss = move |event: web_sys::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            open.set(false);
        }
    };
    view! {
        <dialog aria-label=title node_ref=element on:close=move |_| open.set(false) on:click=dismiss>
            {keyed(move || open.get().into(), body)}
        </dialog>
    }
    .into_any()
}
