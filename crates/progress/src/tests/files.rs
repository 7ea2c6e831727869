//! Export, import, the CSV and erasing.

use minesweeper_session::records::course::Course;

use super::{harness::Harness, playing::WALL};
use crate::*;

fn played(seed: u64) -> Harness {
    let mut harness = Harness::new(seed);
    harness.wait(seed);
    harness.win(10_000 * seed);
    harness.play(&WALL, "oA3 oB1");
    harness
}

fn file(harness: &mut Harness, request: Request) -> String {
    let Ok(Reply::File { text, .. }) = harness.send(request, "") else { panic!("no file") };
    text
}

fn export(harness: &mut Harness) -> String {
    file(harness, Request::Export(Course { done: vec!["1-1".into()], ..Course::default() }))
}

fn import(harness: &mut Harness, text: &str) -> Result<(u32, u32), String> {
    let Reply::Value(value) = harness.send(Request::Import, text).map_err(|error| error.to_string())? else {
        panic!("no value")
    };
    let imported: Imported = serde_json::from_value(value).unwrap();
    assert_eq!(imported.course.done, ["1-1"]);
    Ok((imported.added, imported.known))
}

#[test]
fn two_devices_that_swap_files_agree_and_a_second_import_adds_nothing() {
    let (mut phone, mut desktop) = (played(1), played(2));
    let (from_phone, from_desktop) = (export(&mut phone), export(&mut desktop));
    assert_eq!([(); 2].map(|()| import(&mut phone, &from_desktop)), [Ok((2, 0)), Ok((0, 2))]);
    assert_eq!(import(&mut desktop, &from_phone), Ok((2, 0)));
    assert_eq!(phone.overview(), desktop.overview());
    assert_eq!(phone.overview().tallies.iter().map(|tally| tally.played).sum::<u32>(), 4);
}

#[test]
fn the_files_hold_the_games_that_a_full_store_could_not_take() {
    let [with_room, full] = [false, true].map(|is_full| {
        let mut harness = played(1);
        harness.overview();
        harness.is_full = is_full;
        // The stored loss becomes a win, and a new game is lost.
        harness.session.undo();
        harness.play(&WALL, "oA1 oC1 oE1");
        harness.play(&["*...", ".*.*", "....", "...."], "oA4 oA1");
        let mut other = Harness::new(2);
        assert_eq!(import(&mut other, &export(&mut harness)), Ok((3, 0)));
        (other.overview(), file(&mut harness, Request::Csv))
    });
    assert_eq!(full, with_room);
}

#[test]
fn erasing_leaves_nothing_and_the_file_brings_it_all_back() {
    let mut harness = played(1);
    let (before, text) = (harness.overview(), export(&mut harness));
    harness.ask::<()>(Request::Erase);
    assert!(harness.store.items.borrow().is_empty());
    minesweeper_session::records::bests::erase(&harness.session.storage());
    import(&mut harness, &text).unwrap();
    assert_eq!(harness.overview(), before);
}

#[test]
fn a_bad_file_names_the_cause_and_changes_nothing() {
    let (good, mut harness) = (export(&mut played(2)), played(1));
    let csv = file(&mut harness, Request::Csv);
    let before = harness.store.items.borrow().clone();
    for (text, cause) in [
        (" \n", "empty"),
        (&csv, "not a progress file"),
        (r#"{"format":7,"games":[]}"#, "not a progress file"),
        (&"[".repeat(100_000), "not a progress file"),
        (&good[..good.len() - 9], "cut short"),
        (&good.replace(r#""version":1"#, r#""version":2"#), "later release"),
        (&good.replace(r#""outcome":"lost""#, r#""outcome":"drawn""#), "fault at line 1, column"),
        (&good.replace(r#""outcome":"lost""#, r#""outcome":"won""#), "does not agree with its replay"),
        (&good.replace(r#""id":"0"#, r#""id":"/"#), "bad id"),
        (&good.replace(r#""ended_ms":"#, r#""ended_ms":99"#), "bad id or date"),
        (&good.replace(r#""played":"B1""#, r#""played":"Z9""#), "drills"),
    ] {
        let words = import(&mut harness, text).unwrap_err();
        assert!(words.contains(cause) && words.ends_with("Nothing was changed."), "{words}");
        assert_eq!(*harness.store.items.borrow(), before);
    }
}

#[test]
fn no_number_in_a_file_makes_the_archive_panic() {
    let good = export(&mut played(1));
    let numbers = good
        .match_indices([':', '['])
        .map(|(at, _)| at + 1)
        .filter(|&at| good.as_bytes()[at].is_ascii_digit());
    for at in numbers {
        let rest = good[at..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        for number in ["0", "255", "-32768", "4294967295", "18446744073709551615"] {
            let mut harness = Harness::new(3);
            let is_taken = import(&mut harness, &format!("{}{number}{rest}", &good[..at])).is_ok();
            assert_eq!(file(&mut harness, Request::Csv).lines().count(), if is_taken { 3 } else { 1 });
            harness.overview();
            harness.ask::<Practice>(Request::Practice);
        }
    }
}

#[test]
fn the_csv_has_a_row_for_each_game_in_the_players_time() {
    let text = file(&mut played(1), Request::Csv);
    let rows: Vec<&str> = text.lines().collect();
    assert!(rows[1].starts_with("2024-10-04,01:00:11,9x9/20,,practice,won,10.000,"), "{text}");
    assert_eq!(rows[2], "2024-10-04,01:00:11,5x3/2,,practice,lost,0.100,2,4,,mistake,known layout,,yes");
    assert!(rows.iter().all(|row| row.split(',').count() == 14));
}

#[test]
fn the_first_format_opens_as_a_file_and_as_a_store() {
    let (mut from_file, mut from_store) = (Harness::new(5), Harness::new(5));
    assert_eq!(import(&mut from_file, include_str!("file-1.json")), Ok((2, 0)));
    from_store.store.items.replace(serde_json::from_str(include_str!("store-1.json")).unwrap());
    assert_eq!(from_store.overview(), from_file.overview());
    assert_eq!(from_store.totals().most_missed(), Some(("1-2-1", 1)));
    from_store.wait(60_000);
    from_store.win(5000);
    assert_eq!(from_store.totals().best.iter().map(|win| win.time_ms).collect::<Vec<_>>(), [5000, 10_000]);
    let Totals { best_rates, best_no_flags, .. } = from_store.totals();
    assert_eq!((best_rates.len(), best_no_flags.len()), (2, 2), "the stored win has its records too");
}

#[test]
fn a_damaged_replay_in_a_store_of_the_first_format_keeps_no_game_out() {
    let mut harness = Harness::new(5);
    harness.store.items.replace(serde_json::from_str(include_str!("store-1.json")).unwrap());
    for (_, text) in harness.store.items.borrow_mut().iter_mut().filter(|(key, _)| key.starts_with("replay/"))
    {
        *text = "{".to_owned();
    }
    harness.wait(60_000);
    harness.win(5000);
    assert_eq!(harness.totals().best.len(), 2);
}
