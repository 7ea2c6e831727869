//! The rows of a form: a checkbox, a switch beside its name, and a fold for the rare ones.

use leptos::prelude::*;

use super::button::Switch;

#[component]
pub fn Checkbox(
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=checked
                on:change:target=move |event| on_change.run(event.target().checked())
            />
            {children()}
        </label>
    }
    .into_any()
}

/// The children are the switch's toggles.
#[component]
pub fn Setting(
    label: String,
    /// Shown after the label, but no part of the switch's name.
    #[prop(optional)]
    note: String,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="setting">
            <p>{format!("{label} {note}")}</p>
            <Switch label children />
        </div>
    }
    .into_any()
}

/// Rows that are folded away until their name is pressed.
#[component]
pub fn Fold(label: String, children: Children) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>{label}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
    .into_any()
}
