//! The history for a spreadsheet: entries in, a row for each out. No field is the player's own text.

use csv::{Terminator, WriterBuilder};
use minesweeper_words as words;

use crate::{
    calendar::Day,
    entry::{Entry, Loss},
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
    let [hour, minute, second] = entry.time_of_day();
    [
        Day::of(ended_ms, offset_minutes).to_string(),
        format!("{hour:02}:{minute:02}:{second:02}"),
        kind.board.to_string(),
        kind.options().join(" + "),
        if entry.ranked { "ranked" } else { "practice" }.to_owned(),
        entry.result().to_lowercase(),
        words::seconds(time_ms),
        entry.moves.to_string(),
        if bbbv > 0 { bbbv.to_string() } else { String::new() },
        entry.rate().map(words::hundredths).unwrap_or_default(),
        entry.loss.map(Loss::name).unwrap_or_default().to_owned(),
        entry.caveat().unwrap_or_default().to_owned(),
        entry.efficiency().map(words::hundredths).unwrap_or_default(),
        if entry.no_flags { "yes" } else { "" }.to_owned(),
    ]
}
