//! A line chart of winning times: milliseconds in, oldest first, and SVG out.

use leptos::prelude::*;

#[component]
pub fn Chart(name: String, times: Vec<i64>) -> impl IntoView {
    let top = (times.iter().max().copied().unwrap_or(0) / 2000 + 1) * 2000;
    let y = |ms: i64| 130 - ms * 120 / top;
    let points: Vec<(usize, i64)> =
        times.iter().enumerate().map(|(i, &ms)| (44 + (2 * i + 1) * 150 / times.len(), y(ms))).collect();
    let rule = |ms: i64| {
        view! {
            <line x1="44" x2="344" y1=y(ms) y2=y(ms)></line>
            <text x="38" y={y(ms) + 4} text-anchor="end">
                {format!("{} s", ms / 1000)}
            </text>
        }
    };
    view! {
        <h2>{format!("Winning times: {name}")}</h2>
        <svg
            class="chart"
            viewBox="0 0 350 140"
            role="img"
            aria-label=format!("The times of the last {} wins, oldest first", times.len())
        >
            {[0, top / 2, top].map(rule)}
            <polyline points={points.iter().map(|(x, y)| format!("{x},{y} ")).collect::<String>()}></polyline>
            {points.iter().map(|&(x, y)| view! { <circle cx=x cy=y r="3"></circle> }).collect_view()}
        </svg>
    }
    .into_any()
}
