//! Parts of a view that come and go. A condition or keys go in; what is drawn keeps its elements,
//! and so the focus, until that changes.

use std::sync::Arc;

use leptos::prelude::*;

use super::reactive::{Live, live, memo};

/// Draws its children afresh whenever `key` changes, and at no other time.
#[component]
pub fn Keyed(key: impl Fn() -> u32 + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    keyed(memo(key), Box::new(move |_| children()))
}

/// Draws its children while `is` holds.
#[component]
pub fn When(is: impl Fn() -> bool + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    keyed(memo(move || is().into()), Box::new(move |key| if key == 0 { ().into_any() } else { children() }))
}

fn keyed(key: Memo<u32>, draw: Box<dyn Fn(u32) -> AnyView + Send + Sync>) -> AnyView {
    live(move || {
        let key = key.get();
        untrack(|| draw(key))
    })
    .into_any()
}

/// Draws a part when its key appears, and leaves it alone until the key goes.
#[component]
pub fn Each(
    keys: impl Fn() -> Vec<u32> + Send + Sync + 'static,
    draw: impl Fn(u32) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    fn erased(keys: Live<Vec<u32>>, draw: Arc<dyn Fn(u32) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=keys key=|key| *key children=move |key| draw(key) /> }.into_any()
    }
    erased(live(keys), Arc::new(draw))
}
