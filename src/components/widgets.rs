//! The small parts that every panel is made of. Each is one erased type, which keeps the
//! WebAssembly small however often it is used.

use std::sync::Arc;

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};
use wasm_bindgen::JsCast;

/// A decorative icon; `style/` holds its SVG under `data-icon`.
pub fn icon(name: &'static str) -> AnyView {
    view! { <i data-icon=name aria-hidden="true"></i> }.into_any()
}

/// A button with an icon and a label, either of which may be empty.
pub fn button(class: &'static str, icon: &'static str, label: &str, press: impl Fn() + 'static) -> AnyView {
    any_button(class, icon, label.to_owned(), None, Box::new(press))
}

/// A button that shows whether it is on.
pub fn toggle(
    icon: &'static str,
    label: &str,
    on: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + 'static,
) -> AnyView {
    any_button("", icon, label.to_owned(), Some(Box::new(unsubscribing(on))), Box::new(press))
}

/// Gives the board the focus if it is nowhere, as it is after a button has removed itself.
pub fn rescue_focus() -> Option<()> {
    document().active_element().filter(|element| element.tag_name() == "BODY")?;
    focus_quietly(document().query_selector("[role=gridcell][tabindex='0']").ok()??)
}

pub fn cell_has_focus() -> bool {
    document().active_element().is_some_and(|focused| focused.has_attribute("data-cell"))
}

/// Focuses without scrolling.
pub fn focus_quietly(element: web_sys::Element) -> Option<()> {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_into::<web_sys::HtmlElement>().focus_with_options(&options).ok()
}

type Test = Box<dyn Fn() -> bool + Send + Sync>;

fn any_button(
    class: &'static str,
    name: &'static str,
    label: String,
    on: Option<Test>,
    press: Box<dyn Fn()>,
) -> AnyView {
    let click = move |_| {
        press();
        request_animation_frame(|| rescue_focus().unwrap_or_default());
    };
    let pressed = move || on.as_ref().map(|on| if on() { "true" } else { "false" });
    view! {
        <button type="button" class=class aria-pressed=pressed on:click=click>
            {(!name.is_empty()).then(|| icon(name))}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

pub fn link(class: &'static str, name: &'static str, label: &str, href: String) -> AnyView {
    view! { <a class=class href=href>{icon(name)}<span>{label.to_owned()}</span></a> }.into_any()
}

pub fn row(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// Controls that belong together, under a name for screen readers.
pub fn group(class: &'static str, name: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name>{children}</div> }.into_any()
}

pub fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    fn paragraph(class: &'static str, words: String) -> AnyView {
        view! { <p class=class>{words}</p> }.into_any()
    }
    paragraph(class, words.into())
}

pub fn heading(words: &'static str) -> AnyView {
    view! { <h3>{words}</h3> }.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Wraps a closure that reads signals which outlive its view. Leptos never takes a dropped effect
/// off its signals' lists, so each new game would leave some behind.
pub fn unsubscribing<T>(read: impl Fn() -> T + Send + Sync) -> impl Fn() -> T + Send + Sync {
    move || {
        unsubscribe_on_cleanup();
        read()
    }
}

fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// A part that is drawn again when a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(unsubscribing(draw));
    draw.into_any()
}

/// Like [`live`], but it keeps its elements, and so the focus, until the key changes.
pub fn keyed(
    key: impl Fn() -> u32 + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(key: Memo<u32>, draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        live(move || {
            key.with(|_| ());
            untrack(&draw)
        })
    }
    erased(memo(key), Box::new(draw))
}

/// A number that wakes its readers only when it changes.
pub fn memo(value: impl Fn() -> u32 + Send + Sync + 'static) -> Memo<u32> {
    fn erased(value: Box<dyn Fn() -> u32 + Send + Sync>) -> Memo<u32> {
        Memo::new(move |_| value())
    }
    erased(Box::new(unsubscribing(value)))
}

/// A part for each key. It is drawn when its key appears, and left alone until the key goes.
pub fn each(
    keys: impl Fn() -> Vec<u32> + Send + Sync + 'static,
    draw: impl Fn(u32) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        keys: Arc<dyn Fn() -> Vec<u32> + Send + Sync>,
        draw: Arc<dyn Fn(u32) -> AnyView + Send + Sync>,
    ) -> AnyView {
        view! { <For each=move || keys() key=|key| *key children=move |key| draw(key) /> }.into_any()
    }
    erased(Arc::new(unsubscribing(keys)), Arc::new(draw))
}

/// Runs `work` in the browser, and again when a signal that it reads changes.
pub fn effect(work: impl Fn() + 'static) {
    fn erased(work: Box<dyn Fn()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            work();
        });
    }
    erased(Box::new(work));
}

/// Listens to the window until the component goes. Call it from an effect.
pub fn on_window(event: &str, listener: impl Fn(web_sys::Event) + 'static) {
    fn erased(event: &str, listener: Box<dyn Fn(web_sys::Event)>) {
        let handle = window_event_listener_untyped(event, listener);
        on_cleanup(move || handle.remove());
    }
    erased(event, Box::new(listener));
}

pub fn checkbox(label: &'static str, on: Signal<bool>, change: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=unsubscribing(move || on.get()) on:change=move |event| change(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

/// A label and a figure, for a `<dl>`.
pub fn figure(label: &'static str, id: &'static str, value: Signal<String>) -> AnyView {
    view! { <div><dt>{label}</dt><dd data-testid=id>{unsubscribing(move || value.get())}</dd></div> }
        .into_any()
}
