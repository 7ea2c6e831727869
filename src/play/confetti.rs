//! A win's confetti: whether it set a best in, a shower that falls once out. It takes no press.

use leptos::prelude::*;

use crate::platform::events;

#[component]
pub fn Confetti(is_best: bool) -> impl IntoView {
    let is_falling = RwSignal::new(true);
    let count = if is_best { 90 } else { 32 };
    // Multiples of these primes scatter the pieces well enough without random numbers.
    let piece =
        |index: u32| view! { <i style=format!("--x:{};--y:{}", index * 37 % 101, index * 59 % 103)></i> };
    // The box's own animation outlasts those of its pieces.
    view! {
        <div
            class="confetti"
            aria-hidden="true"
            on:animationend=move |event| {
                if events::target_is(&event, ".confetti") {
                    is_falling.set(false);
                }
            }
        >
            <Show when=move || is_falling.get()>{(1..=count).map(piece).collect_view()}</Show>
        </div>
    }
}
