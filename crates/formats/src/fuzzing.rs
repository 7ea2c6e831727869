//! The body of the fuzz targets in `fuzz/`. It gives any bytes to one reader, panics if what that accepts does not
//! survive being written and read back, and otherwise says whether they were accepted.

use minesweeper_core::Action;

use crate::{
    Content, Format, position_query, read,
    readers::{READERS, TEXT_READERS},
};

pub fn reader(name: &str, bytes: &[u8]) -> bool {
    let binary = READERS.iter().find(|reader| reader.0 == name).map(|(_, read)| read(bytes));
    let text =
        || Some(TEXT_READERS.iter().find(|reader| reader.0 == name)?.1(&String::from_utf8_lossy(bytes)));
    binary.or_else(text).expect("a reader has that name").inspect(assert_round_trip).is_ok()
}

fn assert_round_trip(content: &Content) {
    let layout = match content {
        Content::Position(position) => {
            return assert_eq!(read(position_query(position).as_bytes()).as_ref(), Ok(content));
        }
        Content::Layout(layout) => Some(layout),
        Content::Replay(replay) => replay.game.layout(),
    };
    for written in Format::ALL.iter().filter_map(|format| format.write(content).ok()) {
        match (content, read(&written.bytes).expect("what was written can be read")) {
            (Content::Replay(old), Content::Replay(new)) => {
                assert_eq!((&old.game, old.time_ms()), (&new.game, new.time_ms()));
                assert_eq!((old.provenance.mode, old.dates()), (new.provenance.mode, new.dates()));
                for action in [Action::Open, Action::Flag, Action::Chord] {
                    assert_eq!(old.clicks(action), new.clicks(action));
                }
            }
            (_, Content::Layout(new)) => {
                let mines = |rows: Vec<String>| rows.join("/").replace('+', ".");
                assert_eq!(layout.map(|old| mines(old.rows())), Some(mines(new.rows())));
            }
            (_, other) => panic!("it came back as {other:?}"),
        }
    }
}
