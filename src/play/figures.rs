//! The figures that speed players compare, each with what it means, for the result and the review.

use leptos::prelude::*;
use minesweeper_session::review::figures::Figure;

#[component]
pub fn FigureList(figures: Vec<Figure>) -> impl IntoView {
    let row = |Figure { name, value, meaning }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
                <dd>{meaning}</dd>
            </div>
        }
    };
    view! { <dl class="figure-list">{figures.into_iter().map(row).collect_view()}</dl> }.into_any()
}
