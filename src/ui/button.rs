//! What the player presses: buttons, links, and a switch made of buttons.

use leptos::{prelude::*, text_prop::TextProp};

use super::{
    focus::rescue_focus,
    icon::{Glyph, Icon},
};

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    /// `primary`, or `bare` for an icon whose label is only spoken.
    #[prop(optional)]
    class: &'static str,
    /// Makes it a toggle, which shows whether it is on.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Shows that it has nothing to do. It keeps its place and the focus.
    #[prop(optional, into)]
    idle: Option<Signal<bool>>,
    /// The id of the text that says what it acts on, where several have one label.
    #[prop(optional, into)]
    described_by: Option<String>,
    children: Children,
) -> impl IntoView {
    let click = move |_| {
        on_press.run(());
        request_animation_frame(rescue_focus);
    };
    let pressed = move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" });
    let idle = move || idle.is_some_and(|idle| idle.get()).then_some("true");
    view! {
        // Safari gives a pressed button the focus only if it has a `tabindex`.
        <button
            type="button"
            tabindex="0"
            class=class
            aria-pressed=pressed
            aria-disabled=idle
            aria-describedby=described_by
            on:click=click
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{children()}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn Link(
    #[prop(into)] href: TextProp,
    icon: Icon,
    /// With `button`, it looks like one.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <a class=class href=move || href.get()>
            <Glyph icon />
            <span>{children()}</span>
        </a>
    }
    .into_any()
}

/// A row of toggles of which one is on, under a name for screen readers.
#[component]
pub fn Switch(label: String, children: Children) -> impl IntoView {
    view! {
        <div class="switch" role="group" aria-label=label>
            {children()}
        </div>
    }
    .into_any()
}

/// A link in a row of links, which shows whether it leads to this page.
#[component]
pub fn Chip(#[prop(into)] label: String, href: String, is_current: bool) -> impl IntoView {
    view! {
        <a class="button" href=href aria-current=is_current.then_some("true")>
            {label}
        </a>
    }
    .into_any()
}
