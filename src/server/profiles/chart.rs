//! A line chart of winning times: milliseconds in, oldest first, and SVG out.

use leptos::prelude::*;
use minesweeper_text::Text;

use crate::ui::t;

#[component]
pub fn Chart(name: Text, times: Vec<i64>) -> impl IntoView {
    let top = (times.iter().max().copied().unwrap_or(0) / 2000 + 1) * 2000;
    let y = |ms: i64| 130 - ms * 120 / top;
    let points: Vec<(usize, i64)> =
        times.iter().enumerate().map(|(i, &ms)| (44 + (2 * i + 1) * 150 / times.len(), y(ms))).collect();
    let rule = |ms: i64| {
        view! {
            <line x1="44" x2="344" y1=y(ms) y2=y(ms)></line>
            <text x="38" y={y(ms) + 4} text-anchor="end">
                <tspan unicode-bidi="plaintext">{t!("seconds-short", seconds = ms / 1000)}</tspan>
            </text>
        }
    };
    view! {
        <h2>{t!("profile-chart", board = name)}</h2>
        <svg
            class="chart"
            viewBox="0 0 350 140"
            direction="ltr"
            role="img"
            aria-label=t!("profile-chart-description", count = times.len())
        >
            {[0, top / 2, top].map(rule)}
            <polyline points={points.iter().map(|(x, y)| format!("{x},{y} ")).collect::<String>()}></polyline>
            {points.iter().map(|&(x, y)| view! { <circle cx=x cy=y r="3"></circle> }).collect_view()}
        </svg>
    }
    .into_any()
}
