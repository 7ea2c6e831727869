//! The rows of a form: a checkbox, a switch beside its name, and a fold for the rare ones.

use leptos::prelude::*;

use super::{
    button::Switch,
    props::{Handler, Reader},
    reactive::live,
};
use crate::platform::events::handler;

#[component]
pub fn Checkbox(
    #[prop(into)] checked: Reader<bool>,
    #[prop(into)] on_change: Handler<bool>,
    children: Children,
) -> impl IntoView {
    let change = handler(move |event| on_change.run(event.target().is_some_and(|input| input.is_checked())));
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=live(move || checked.get()) on:change=change />
            {children()}
        </label>
    }
    .into_any()
}

/// The children are the switch's toggles.
#[component]
pub fn Setting(
    label: &'static str,
    /// Shown after the label, but no part of the switch's name.
    #[prop(optional)]
    note: &'static str,
    children: Children,
) -> impl IntoView {
    view! { <div class="setting"><p>{format!("{label}{note}")}</p><Switch label children /></div> }.into_any()
}

/// Rows that are folded away until their name is pressed.
#[component]
pub fn Fold(label: &'static str, children: Children) -> impl IntoView {
    view! { <details class="fold"><summary>{label}</summary><div class="stack">{children()}</div></details> }
        .into_any()
}
