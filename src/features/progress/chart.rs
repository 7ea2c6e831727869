//! A chart of wins: dated values in; axes, dots, a trend line and the same values as a table out.

use leptos::prelude::*;
use minesweeper_progress::{Day, Scale};
use minesweeper_words as words;

use super::games::Table;
use crate::ui::Fold;

/// The plot's edges in a picture of 320 by 180.
const LEFT: i64 = 40;
const RIGHT: i64 = 312;
const TOP: i64 = 24;
const BOTTOM: i64 = 156;

fn decimal(hundredths: i64) -> String {
    words::hundredths(hundredths as f64 / 100.0)
}

/// Only numbers and our own words go in, so it is written as markup.
fn picture(points: &[(Day, u32)], Scale { marks, trend }: &Scale, unit: &str) -> Option<String> {
    let (low, high, last) = (*marks.first()? as i64, *marks.last()? as i64, points.len() as i64 - 1);
    let x = |index: i64| LEFT + 6 + index * (RIGHT - LEFT - 12) / last;
    let y = |value: i64| BOTTOM - (value - low) * (BOTTOM - TOP) / (high - low);
    let text = |x: i64, y: i64, anchor: &str, words: &str| {
        format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
    };
    let mut svg = text(4, 11, "start", unit);
    for mark in marks.iter().map(|&mark| mark as i64) {
        svg += &format!(r#"<path class="rule" d="M{LEFT} {}H{RIGHT}"/>"#, y(mark));
        svg += &text(LEFT - 5, y(mark) + 4, "end", decimal(mark).trim_end_matches('0').trim_end_matches('.'));
    }
    svg += &format!(r#"<path class="axis" d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}"/>"#);
    svg += &text(LEFT, BOTTOM + 16, "start", &points.first()?.0.to_string());
    svg += &text((LEFT + RIGHT) / 2, BOTTOM + 16, "middle", &format!("{} wins", points.len()));
    svg += &text(RIGHT, BOTTOM + 16, "end", &points.last()?.0.to_string());
    for (index, &(_, value)) in (0..).zip(points) {
        svg += &format!(r#"<circle cx="{}" cy="{}" r="3"/>"#, x(index), y(value.into()));
    }
    // The inner picture cuts off a line that leaves the plot.
    let (plot, height) = (format!("0 {TOP} 320 {}", BOTTOM - TOP), BOTTOM - TOP);
    let line = format!(r#"<path class="trend" d="M{} {}L{} {}"/>"#, x(0), y(trend.0), x(last), y(trend.1));
    Some(format!(
        r#"<svg viewBox="0 0 320 180">{svg}<svg y="{TOP}" height="{height}" viewBox="{plot}">{line}</svg></svg>"#
    ))
}

/// The values are hundredths of the `unit`, the oldest first. Fewer than two draw nothing.
#[component]
pub fn Chart(title: &'static str, unit: &'static str, points: Vec<(Day, u32)>) -> impl IntoView {
    let scale = Scale::of(&points.iter().map(|&(_, value)| value).collect::<Vec<u32>>())?;
    let trend = match scale.trend.1 - scale.trend.0 {
        0 => "level".to_owned(),
        rise => format!("{} {} {unit}", if rise > 0 { "up" } else { "down" }, decimal(rise.abs())),
    };
    let (caption, markup) =
        (format!("Trend over {} wins: {trend}", points.len()), picture(&points, &scale, unit)?);
    let row = |&(day, value): &(Day, u32)| view! { <tr><td>{day.to_string()}</td><td>{format!("{} {unit}", decimal(value.into()))}</td></tr> };
    let rows = points.iter().map(row).collect_view();
    let section = view! {
        <section>
            <h2>{title}</h2>
            <div class="plot" role="img" aria-label=format!("{title} of each win in {unit}. {caption}.") inner_html=markup></div>
            <small>{caption}</small>
            <Fold label="As a table"><Table label=title columns=&["Date", "Value"]>{rows}</Table></Fold>
        </section>
    };
    Some(section.into_any())
}
