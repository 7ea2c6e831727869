//! The message on a win's result, such as "3 wins in a row": the totals that include the win in, a few words out.

use minesweeper_words as words;

use crate::running_totals::{BEST, Totals};

const ORDINALS: [&str; BEST - 1] =
    ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// `None` unless that game is the latest win in the records, and there is something to say.
pub(crate) fn win_message(totals: &Totals, id: &str) -> Option<String> {
    let win = totals.latest.last().filter(|win| win.id == id)?;
    let wins = totals.latest.len().max(totals.best.len());
    // A place in the slower half is not worth a mention.
    let place = totals.best.iter().position(|best| best.id == id).filter(|&place| place * 2 < wins);
    let gain = |slower_ms: u32| words::hundredths(f64::from(slower_ms - win.time_ms) / 1000.0);
    let is_slower = |ms: &u32| *ms >= win.time_ms.saturating_add(10);
    let old_best = totals.best.get(1).map(|best| best.time_ms).filter(is_slower);
    Some(match (place, old_best, totals.average_ms(5).filter(is_slower)) {
        _ if totals.won == 1 && wins == 1 => "Your first win on this board".to_owned(),
        (Some(0), Some(old_ms), _) => format!("{} s under your old best", gain(old_ms)),
        (Some(place @ 1..=2), ..) => format!("Your {} best", ORDINALS[place - 1]),
        _ if totals.streak > 1 => format!("{} wins in a row", totals.streak),
        (Some(place @ 1..), ..) => format!("Your {} best", ORDINALS[place - 1]),
        (.., Some(average_ms)) => format!("{} s under your average", gain(average_ms)),
        _ if totals.played > 1 => format!("{} of {} won on this board", totals.won, totals.played),
        _ => return None,
    })
}
