//! The history for a spreadsheet: entries in, a row for each out. No field is the player's own text, and
//! programs read them, so the file is the same in every language.

use csv::{Terminator, WriterBuilder};
use minesweeper_session::game::setup::Origin;

use crate::{
    calendar::Day,
    entry::{Entry, GameOutcome, Loss},
};

const HEADER: [&str; 14] = [
    "date",
    "time",
    "board",
    "options",
    "mode",
    "result",
    "seconds",
    "moves",
    "3bv",
    "3bv_per_second",
    "loss",
    "not_in_records",
    "efficiency",
    "no_flags",
];

pub(crate) fn csv(mut entries: Vec<Entry>) -> String {
    entries.sort_by_key(|entry| entry.ended_ms);
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for record in [HEADER.map(str::to_owned)].into_iter().chain(entries.iter().map(row)) {
        writer.write_record(record).expect("all rows have one length");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("every field is text")
}

fn row(entry: &Entry) -> [String; HEADER.len()] {
    let Entry { kind, ended_ms, offset_minutes, time_ms, bbbv, .. } = *entry;
    let second = entry.local_seconds().rem_euclid(86_400);
    let result = match entry.outcome {
        GameOutcome::Won => "won",
        GameOutcome::Lost => "lost",
        GameOutcome::GivenUp => "given up",
    };
    let loss = match entry.loss {
        None => "",
        Some(Loss::Mistake) => "mistake",
        Some(Loss::AvoidableGuess) => "avoidable guess",
        Some(Loss::BadLuck) => "bad luck",
    };
    let not_in_records = match entry.origin {
        Origin::Fresh if entry.is_too_easy => "too easy for a best",
        Origin::Fresh => "",
        Origin::Helped => "with help",
        Origin::Known => "known layout",
    };
    [
        Day::of(ended_ms, offset_minutes).to_string(),
        format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60),
        kind.board.to_string(),
        kind.option_keys().join(" + "),
        if entry.ranked { "ranked" } else { "practice" }.to_owned(),
        result.to_owned(),
        format!("{}.{:03}", time_ms / 1000, time_ms % 1000),
        entry.moves.to_string(),
        if bbbv > 0 { bbbv.to_string() } else { String::new() },
        entry.rate().map(hundredths).unwrap_or_default(),
        loss.to_owned(),
        not_in_records.to_owned(),
        entry.efficiency().map(hundredths).unwrap_or_default(),
        if entry.no_flags { "yes" } else { "" }.to_owned(),
    ]
}

/// Two decimals, without the float formatter, which is large in WebAssembly.
fn hundredths(value: f64) -> String {
    let hundredths = (value * 100.0).round() as u32;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use minesweeper_core::Logic;

    use super::*;
    use crate::{entry::Kind, tests::harness::entry};

    #[test]
    fn every_cell_keeps_its_spelling() {
        let lost = |number, loss| Entry { loss: Some(loss), ..entry(number, GameOutcome::Lost) };
        let won = Entry { ranked: true, is_too_easy: true, no_flags: true, ..entry(0, GameOutcome::Won) };
        let kind = Kind { no_guess: Some(Logic::Pairs), hint_tiles: true, ..won.kind };
        let entries = vec![
            won,
            Entry { origin: Origin::Helped, ..lost(1, Loss::AvoidableGuess) },
            Entry { origin: Origin::Known, ..lost(2, Loss::BadLuck) },
            Entry { kind, offset_minutes: -90, ..entry(3, GameOutcome::GivenUp) },
        ];
        let expected = [
            "date,time,board,options,mode,result,seconds,moves,3bv,3bv_per_second,loss,not_in_records,efficiency,no_flags",
            "2022-01-08,00:00:00,9x9/20,,ranked,won,20.000,30,25,1.25,,too easy for a best,0.83,yes",
            "2022-01-08,00:01:00,9x9/20,,practice,lost,27.919,30,25,,avoidable guess,with help,,",
            "2022-01-08,00:02:00,9x9/20,,practice,lost,35.838,30,25,,bad luck,known layout,,",
            "2022-01-07,22:33:00,9x9/20,no guess up to pairs + hint tiles,practice,given up,43.757,30,25,,,,,",
        ];
        assert_eq!(csv(entries), expected.join("\r\n") + "\r\n");
    }
}
