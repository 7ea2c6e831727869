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

fn picture(points: &[(Day, u32)], Scale { marks, trend }: &Scale, unit: &str) -> Option<AnyView> {
    let low = *marks.first()? as i64;
    let high = *marks.last()? as i64;
    let last = points.len() as i64 - 1;
    let x = |index: i64| LEFT + 6 + index * (RIGHT - LEFT - 12) / last;
    let y = |value: i64| BOTTOM - (value - low) * (BOTTOM - TOP) / (high - low);
    let text = |x: i64, y: i64, anchor: &'static str, words: &str| {
        view! {
            <text x=x y=y text-anchor=anchor>
                {words.to_owned()}
            </text>
        }
    };
    let rule = |mark: i64| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}H{RIGHT}", y(mark)) />
            {text(LEFT - 5, y(mark) + 4, "end", decimal(mark).trim_end_matches('0').trim_end_matches('.'))}
        }
    };
    let dot =
        |(index, &(_, value)): (i64, &(Day, u32))| view! { <circle cx=x(index) cy=y(value.into()) r="3" /> };
    let first_day = points.first()?.0.to_string();
    let last_day = points.last()?.0.to_string();
    let picture = view! {
        <svg viewBox="0 0 320 180">
            {text(4, 11, "start", unit)} {marks.iter().map(|&mark| rule(mark as i64)).collect_view()}
            <path class="axis" d=format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}") />
            {text(LEFT, BOTTOM + 16, "start", &first_day)}
            {text((LEFT + RIGHT) / 2, BOTTOM + 16, "middle", &format!("{} wins", points.len()))}
            {text(RIGHT, BOTTOM + 16, "end", &last_day)} {(0..).zip(points).map(dot).collect_view()}
            // The inner picture cuts off a line that leaves the plot.
            <svg y=TOP height=BOTTOM - TOP viewBox=format!("0 {TOP} 320 {}", BOTTOM - TOP)>
                <path class="trend" d=format!("M{} {}L{} {}", x(0), y(trend.0), x(last), y(trend.1)) />
            </svg>
        </svg>
    };
    Some(picture.into_any())
}

/// The values are hundredths of the `unit`, the oldest first. Fewer than two draw nothing.
#[component]
pub fn Chart(title: &'static str, unit: &'static str, points: Vec<(Day, u32)>) -> impl IntoView {
    let scale = Scale::of(&points.iter().map(|&(_, value)| value).collect::<Vec<u32>>())?;
    let trend = match scale.trend.1 - scale.trend.0 {
        0 => "level".to_owned(),
        rise => format!("{} {} {unit}", if rise > 0 { "up" } else { "down" }, decimal(rise.abs())),
    };
    let caption = format!("Trend over {} wins: {trend}", points.len());
    let picture = picture(&points, &scale, unit)?;
    let row = |&(day, value): &(Day, u32)| {
        view! {
            <tr>
                <td>{day.to_string()}</td>
                <td>{format!("{} {unit}", decimal(value.into()))}</td>
            </tr>
        }
    };
    let rows = points.iter().map(row).collect_view();
    let section = view! {
        <section>
            <h2>{title}</h2>
            <div class="plot" role="img" aria-label=format!("{title} of each win in {unit}. {caption}.")>
                {picture}
            </div>
            <small>{caption}</small>
            <Fold label="As a table">
                <Table label=title columns=&["Date", "Value"]>
                    {rows}
                </Table>
            </Fold>
        </section>
    };
    Some(section.into_any())
}
