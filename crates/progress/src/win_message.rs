//! The message on a win's result, such as "3 wins in a row": the totals that include the win in, a few words out.

use minesweeper_text::{Text, text};
use minesweeper_words as words;

use crate::running_totals::Totals;

/// `None` unless that game is the latest win in the records, and there is something to say.
pub(crate) fn win_message(totals: &Totals, id: &str) -> Option<Text> {
    let win = totals.latest.last().filter(|win| win.id == id)?;
    let wins = totals.latest.len().max(totals.best.len());
    // A place in the slower half is not worth a mention.
    let place = totals.best.iter().position(|best| best.id == id).filter(|&place| place * 2 < wins);
    let gain = |slower_ms: u32| words::hundredths(f64::from(slower_ms - win.time_ms) / 1000.0);
    let is_slower = |ms: &u32| *ms >= win.time_ms.saturating_add(10);
    let old_best = totals.best.get(1).map(|best| best.time_ms).filter(is_slower);
    let nth_best = |place: usize| text!("progress-win-nth-best", place = place + 1);
    Some(match (place, old_best, totals.average_ms(5).filter(is_slower)) {
        _ if totals.won == 1 && wins == 1 => text!("progress-win-first"),
        (Some(0), Some(old_ms), _) => text!("progress-win-under-best", seconds = gain(old_ms)),
        (Some(place @ 1..=2), ..) => nth_best(place),
        _ if totals.streak > 1 => text!("progress-win-streak", count = totals.streak),
        (Some(place @ 1..), ..) => nth_best(place),
        (.., Some(average_ms)) => text!("progress-win-under-average", seconds = gain(average_ms)),
        _ if totals.played > 1 => text!("progress-win-tally", won = totals.won, played = totals.played),
        _ => return None,
    })
}
