//! A win's confetti: whether it set a best in, a shower that falls once out. It takes no press.

use leptos::prelude::*;

use crate::{platform::events::handler, ui::live};

#[component]
pub fn Confetti(is_best: bool) -> impl IntoView {
    // Multiples of these primes scatter the pieces well enough without random numbers.
    let piece = |index: u32| format!("<i style=\"--x:{};--y:{}\"></i>", index * 37 % 101, index * 59 % 103);
    let pieces = RwSignal::new((1..=if is_best { 90 } else { 32 }).map(piece).collect::<String>());
    // The box's own animation outlasts those of its pieces.
    let clear = handler(move |event| {
        if event.target().is_some_and(|target| target.matches(".confetti")) {
            pieces.set(String::new());
        }
    });
    view! { <div class="confetti" aria-hidden="true" on:animationend=clear inner_html=live(move || pieces.get())></div> }
}
