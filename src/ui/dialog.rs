//! A modal dialog. Its content exists only while it is open, so it costs the first paint nothing.

use leptos::{html, prelude::*};

use super::{button::Button, guard::pause_presses, icon::Icon};
use crate::platform::{back, events, language::t};

/// Context for what a dialog holds.
#[derive(Clone, Copy)]
pub struct DialogCloser(RwSignal<bool>);

impl DialogCloser {
    pub fn close(self) {
        self.0.set(false);
    }
}

#[component]
pub fn Dialog(title: String, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let title = StoredValue::new(title);
    let element = NodeRef::<html::Dialog>::new();
    back::closes(move || open.get(), move || open.set(false));
    Effect::new(move || {
        if !open.get()
            && let Some(dialog) = element.get_untracked().filter(|dialog| dialog.open())
        {
            dialog.close();
            // On a phone, Close lies over the button that would open the dialog again.
            if let Some(page) = document().body() {
                pause_presses(page.into());
            }
        }
    });
    let content = move || {
        // The browser moves the focus as a dialog opens, so that waits for the content.
        Effect::new(move || {
            if let Some(dialog) = element.get() {
                let _ = dialog.show_modal();
                pause_presses(dialog.into());
            }
        });
        provide_context(DialogCloser(open));
        untrack(|| children())
    };
    // The backdrop's events have the dialog as their target, but so has the click of a drag onto it.
    let began_within = StoredValue::new(false);
    view! {
        <dialog
            aria-label=title.get_value()
            node_ref=element
            on:close=move |_| open.set(false)
            on:pointerdown=move |event| began_within.set_value(!events::target_is(&event, "dialog"))
            on:click=move |event| {
                if events::target_is(&event, "dialog") && !began_within.get_value() {
                    open.set(false);
                }
            }
        >
            <Show when=move || open.get()>
                <div class="dialog-body">
                    <div class="dialog-head">
                        <h2>{title.get_value()}</h2>
                        <Button class="bare" icon=Icon::Close on_press=move || open.set(false)>
                            {t!("close")}
                        </Button>
                    </div>
                    {content()}
                </div>
            </Show>
        </dialog>
    }
    .into_any()
}
