//! A modal dialog. Its content exists only while it is open, so it costs the first paint nothing.

use leptos::{html, prelude::*};

use super::{button::Button, flow::When, icon::Icon, reactive::effect};
use crate::platform::{
    dom::Element,
    events::{Event, handler},
};

/// Context for what a dialog holds.
#[derive(Clone, Copy)]
pub struct DialogCloser(RwSignal<bool>);

impl DialogCloser {
    pub fn close(self) {
        self.0.set(false);
    }
}

#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let (element, children) = (NodeRef::<html::Dialog>::new(), StoredValue::new(children));
    let set_modal = move |is_open| {
        if let Some(dialog) = Element::of(element) {
            dialog.set_modal(is_open);
        }
    };
    effect(move || {
        if !open.get() {
            set_modal(false);
        }
    });
    let content = move || {
        // The browser moves the focus as a dialog opens, so that waits for the content.
        effect(move || set_modal(true));
        provide_context(DialogCloser(open));
        children.get_value()()
    };
    // The backdrop's events have the dialog as their target, but so has the click of a drag onto it.
    let is_backdrop = |event: Event| event.target().is_some_and(|target| target.matches("dialog"));
    let began_within = StoredValue::new(false);
    let press = handler(move |event| began_within.set_value(!is_backdrop(event)));
    let dismiss = handler(move |event| {
        if is_backdrop(event) && !began_within.get_value() {
            open.set(false);
        }
    });
    view! {
        <dialog aria-label=title node_ref=element on:close=handler(move |_| open.set(false)) on:pointerdown=press on:click=dismiss>
            <When is=move || open.get()>
                <div class="dialog-body">
                    <div class="dialog-head">
                        <h2>{title}</h2>
                        <Button class="bare" icon=Icon::Close on_press=move || open.set(false)>"Close"</Button>
                    </div>
                    {content()}
                </div>
            </When>
        </dialog>
    }
    .into_any()
}
