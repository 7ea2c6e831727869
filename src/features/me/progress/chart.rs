//! A chart of wins: dated values in; axes, dots, a trend line and the same values as a table out.

use leptos::prelude::*;
use minesweeper_progress::{Day, Scale};
use minesweeper_text::{DateStyle, Text, text};
use minesweeper_words as words;

use super::games::Table;
use crate::ui::{Fold, say, t};

/// The plot's edges in a picture of 320 by 180.
const LEFT: i64 = 40;
const RIGHT: i64 = 312;
const TOP: i64 = 24;
const BOTTOM: i64 = 156;

/// What a chart shows of each win.
#[derive(Clone, Copy)]
pub enum Measure {
    Time,
    Speed,
}

impl Measure {
    fn title(self) -> Text {
        match self {
            Self::Time => text!("progress-time"),
            Self::Speed => text!("progress-speed"),
        }
    }

    fn unit(self) -> Text {
        match self {
            Self::Time => text!("progress-chart-seconds"),
            Self::Speed => text!("progress-bbbv-per-second"),
        }
    }

    fn amount(self, hundredths: i64) -> Text {
        let value = words::hundredths(hundredths as f64 / 100.0);
        match self {
            Self::Time => text!("seconds-short", seconds = value),
            Self::Speed => text!("progress-speed-amount", speed = value),
        }
    }

    fn description(self, trend: Text) -> Text {
        match self {
            Self::Time => text!("progress-chart-of-time", trend = trend),
            Self::Speed => text!("progress-chart-of-speed", trend = trend),
        }
    }
}

/// A mark on the axis, with no more decimals than it needs.
fn mark_label(hundredths: i64) -> Text {
    let places = u8::from(hundredths % 100 != 0) + u8::from(hundredths % 10 != 0);
    Text::decimal(hundredths as f64 / 100.0, places)
}

fn picture(points: &[(Day, u32)], Scale { marks, trend }: &Scale, unit: &Text) -> Option<AnyView> {
    let low = *marks.first()? as i64;
    let high = *marks.last()? as i64;
    let last = points.len() as i64 - 1;
    let x = |index: i64| LEFT + 6 + index * (RIGHT - LEFT - 12) / last;
    let y = |value: i64| BOTTOM - (value - low) * (BOTTOM - TOP) / (high - low);
    // The chart runs left to right in every language, but the words on it keep their own direction.
    let label = |x: i64, y: i64, anchor: &'static str, text: &Text| {
        view! {
            <text x=x y=y text-anchor=anchor>
                <tspan unicode-bidi="plaintext">{say(text)}</tspan>
            </text>
        }
    };
    let rule = |mark: i64| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}H{RIGHT}", y(mark)) />
            {label(LEFT - 5, y(mark) + 4, "end", &mark_label(mark))}
        }
    };
    let dot =
        |(index, &(_, value)): (i64, &(Day, u32))| view! { <circle cx=x(index) cy=y(value.into()) r="3" /> };
    let first_day = points.first()?.0.text(DateStyle::Day);
    let last_day = points.last()?.0.text(DateStyle::Day);
    let picture = view! {
        <svg viewBox="0 0 320 180">
            {label(4, 11, "start", unit)} {marks.iter().map(|&mark| rule(mark as i64)).collect_view()}
            <path class="axis" d=format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}") />
            {label(LEFT, BOTTOM + 16, "start", &first_day)}
            {label(
                (LEFT + RIGHT) / 2,
                BOTTOM + 16,
                "middle",
                &text!("progress-chart-wins", count = points.len()),
            )} {label(RIGHT, BOTTOM + 16, "end", &last_day)} {(0..).zip(points).map(dot).collect_view()}
            // The inner picture cuts off a line that leaves the plot.
            <svg y=TOP height=BOTTOM - TOP viewBox=format!("0 {TOP} 320 {}", BOTTOM - TOP)>
                <path class="trend" d=format!("M{} {}L{} {}", x(0), y(trend.0), x(last), y(trend.1)) />
            </svg>
        </svg>
    };
    Some(picture.into_any())
}

/// The values are hundredths of the measure's unit, the oldest first. Fewer than two draw nothing.
#[component]
pub fn Chart(measure: Measure, points: Vec<(Day, u32)>) -> impl IntoView {
    let scale = Scale::of(&points.iter().map(|&(_, value)| value).collect::<Vec<u32>>())?;
    let count = points.len();
    let trend = match scale.trend.1 - scale.trend.0 {
        0 => text!("progress-trend-level", count = count),
        rise @ 1.. => text!("progress-trend-up", count = count, amount = measure.amount(rise)),
        rise => text!("progress-trend-down", count = count, amount = measure.amount(-rise)),
    };
    let picture = picture(&points, &scale, &measure.unit())?;
    let row = |&(day, value): &(Day, u32)| {
        view! {
            <tr>
                <td>{say(&day.text(DateStyle::Day))}</td>
                <td>{say(&measure.amount(value.into()))}</td>
            </tr>
        }
    };
    let rows = points.iter().map(row).collect_view();
    let section = view! {
        <section>
            <h2>{say(&measure.title())}</h2>
            <div class="plot" dir="ltr" role="img" aria-label=say(&measure.description(trend.clone()))>
                {picture}
            </div>
            <small>{say(&trend)}</small>
            <Fold label=t!("progress-as-a-table")>
                <Table label=say(&measure.title()) columns=vec![t!("progress-date"), t!("progress-value")]>
                    {rows}
                </Table>
            </Fold>
        </section>
    };
    Some(section.into_any())
}
