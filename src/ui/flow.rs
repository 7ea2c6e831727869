//! Parts of a view that come and go. A condition or keys go in; what is drawn keeps its elements,
//! and so the focus, until that changes.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use leptos::{either::Either, prelude::*};

use super::reactive::{Live, memo, tracked};

/// Draws its children afresh whenever `key` changes, and at no other time.
#[component]
pub fn Keyed(key: impl Fn() -> u32 + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    keyed(Box::new(key), Box::new(move |_| children()))
}

/// A key for [`Keyed`] that is new whenever the value is.
pub fn changes<T: PartialEq + Send + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
) -> impl Fn() -> u32 + Send + Sync + 'static {
    let last = Mutex::new((None, 0));
    move || {
        let (value, mut last) = (Some(read()), last.lock().unwrap_or_else(PoisonError::into_inner));
        if last.0 != value {
            *last = (value, last.1 + 1);
        }
        last.1
    }
}

/// Draws its children while `is` holds.
#[component]
pub fn When(is: impl Fn() -> bool + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView {
    keyed(
        Box::new(move || is().into()),
        Box::new(move |key| if key == 0 { ().into_any() } else { children() }),
    )
}

fn keyed(key: Live<u32>, draw: Box<dyn Fn(u32) -> AnyView + Send + Sync>) -> AnyView {
    let (key, is_left) = (memo(key), AtomicBool::new(false));
    tracked(move || {
        let key = key.get();
        let view = untrack(|| draw(key));
        // Leptos patches a view of the same type into the old one's text nodes, which a translator may
        // have swapped. Changing sides has it replaced.
        if is_left.fetch_not(Ordering::Relaxed) { Either::Left(view) } else { Either::Right(view) }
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
    erased(tracked(keys), Arc::new(draw))
}
