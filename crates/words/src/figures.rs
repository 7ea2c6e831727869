//! Times, counts and shares, as they are shown.

use minesweeper_text::{Number, Text, text};

/// Seconds with three decimals.
pub fn seconds(ms: u32) -> Text {
    Text::Number(Number { units: ms.into(), places: 3 })
}

/// The clock of a game in play, which rounds down.
pub fn clock(ms: u32, shows_tenths: bool) -> Text {
    if shows_tenths {
        Text::Number(Number { units: (ms / 100).into(), places: 1 })
    } else {
        (ms / 1000).into()
    }
}

/// A wait, rounded up to the minute.
pub fn wait(ms: u32) -> Text {
    match ms.div_ceil(60_000) {
        minutes @ ..60 => text!("game-wait-minutes", minutes = minutes),
        minutes => text!("game-wait-hours", hours = minutes / 60, minutes = minutes % 60),
    }
}

pub fn moves(count: u32) -> Text {
    text!("moves-count", count = count)
}

pub fn hundredths(value: f64) -> Text {
    Text::decimal(value, 2)
}

/// A share as a whole percentage, such as `87%`.
pub fn percentage(share: f64) -> Text {
    text!("percent", value = Text::decimal(share * 100.0, 0))
}
