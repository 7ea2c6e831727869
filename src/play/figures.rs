//! The figures that speed players compare, each with what it means, for the result and the review.

use leptos::prelude::*;
use minesweeper_session::review::figures::Figure;

use crate::ui::say;

#[component]
pub fn FigureList(figures: Vec<Figure>) -> impl IntoView {
    let row = |Figure { name, value, meaning }| {
        view! {
            <div>
                <dt>{say(&name)}</dt>
                <dd>{say(&value)}</dd>
                <dd>{say(&meaning)}</dd>
            </div>
        }
    };
    view! { <dl class="figure-list">{figures.into_iter().map(row).collect_view()}</dl> }.into_any()
}
